// The Linux program on Wayland, under Weston.

import assert from "node:assert/strict";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DesktopWindow, onDesktop } from "../e2e/lib/desktop.js";
import { eventually, scratch } from "../e2e/lib/player.js";
import { playing } from "../e2e/lib/ways.js";

const SIZE = [960, 600];

async function openUnderWeston(display, open, data) {
  const words = ["--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=game", `--width=${SIZE[0]}`, `--height=${SIZE[1]}`];
  display.start("weston", words);
  await eventually(() => existsSync(join(display.env.XDG_RUNTIME_DIR, "game")));
  const game = await DesktopWindow.open(display, { open, data, title: "Weston", env: { DISPLAY: "", WAYLAND_DISPLAY: "game" } });
  // Weston gives the keyboard to a window only once it has shown a frame.
  await game.settle();
  await game.catchUp();
  return game;
}

/** How far a notch of the wheel scrolls the settings. */
async function notch(game) {
  const top = (screen) => screen.widgets.find((widget) => widget.label === "Music").y;
  await game.key("Escape");
  await game.until("Choose a game");
  await game.press("Settings");
  const before = top(await game.until("Settings"));
  await game.xdotool("click", 5);
  return before - top(await game.until((screen) => top(screen) !== before));
}

test("under Weston a level is won in full screen, nothing is printed, and the wheel goes as far as on X11", () =>
  onDesktop({}, async (display) => {
    const open = "sokoban:6#|#@$-.#|6#";
    const game = await openUnderWeston(display, open);
    const fits = (screen) => screen.widgets.every(({ x, w }) => x + w <= SIZE[0]);
    assert.ok(!fits(await game.look()));
    await game.key("F11");
    await game.until(fits);
    await game.arrows("RR");
    await game.until("Solved");
    assert.ok((await game.countColors()) > 30, "the picture is blank");
    assert.equal(await notch(game), await playing("mouse", { open, size: SIZE }, notch));
    await game.close();
  }));

test("under Weston a copy is confirmed, and can be pasted", () =>
  onDesktop({}, async (display) => {
    const game = await openUnderWeston(display, "sokoban:6#|#@$-.#|6#");
    game.way = "keys";
    for (const label of ["More", "Tools", "Copy puzzle ID"]) await game.press(label);
    await game.until("Copied.");
    await game.press("Back");
    await game.until("Choose a game");
    await game.key("ctrl+v");
    await game.until("Moves 0");
    await game.close();
  }));

/** Copies the moves of a game of so many steps, which has been pasted in on X11 and saved. */
async function copyMoves(display, steps) {
  const open = "sokoban:7#|#@-$-.#|7#";
  const data = scratch();
  const onX11 = await DesktopWindow.open(display, { open, data });
  await onX11.paste("rl".repeat(steps / 2));
  await onX11.until(`Moves ${steps}`);
  const sizes = () => readdirSync(data, { recursive: true }).map((name) => statSync(join(data, name), { throwIfNoEntry: false })?.size);
  await eventually(() => sizes().some((size) => size > steps));
  await onX11.close();
  const game = await openUnderWeston(display, open, data);
  game.way = "keys";
  for (const label of ["More", "Tools", "Copy moves"]) await game.press(label);
  return game;
}

test("under Weston the longest copy can be pasted", () =>
  onDesktop({}, async (display) => {
    const game = await copyMoves(display, 60_000);
    await game.until("Copied.");
    await game.press("Restart");
    await game.until("Moves 0");
    await game.key("ctrl+v");
    await game.until("Moves 60000");
    await game.close();
  }));

test("under Weston a longer copy is refused", () =>
  onDesktop({}, async (display) => {
    const game = await copyMoves(display, 70_000);
    await game.until("can copy at most 60 KB");
    await game.close();
  }));
