// In each editor, a level is made by touch on a phone, shared by link, and won on another device.

import assert from "node:assert/strict";
import { center, eventually, within } from "./lib/player.js";
import { playing, testBy } from "./lib/ways.js";

async function pressAll(game, ...labels) {
  for (const label of labels) await game.press(label);
}

/** Paints through these cells of the paper. */
async function stroke(game, brush, ...cells) {
  await game.press(brush);
  const { cell } = (await game.settle()).marks;
  await game.drag(cells.map(([x, y]) => within(cell, x + 0.5, y + 0.5)));
}

async function sharedId(game) {
  await pressAll(game, "More", "Tools", "Copy link");
  const link = new URL(await eventually(() => game.clipboard()));
  return decodeURIComponent(link.hash.slice(1));
}

testBy(["touch"], "a Sokoban level is drawn, shared, won and named", {}, async (game) => {
  await pressAll(game, "Sokoban", "Workshop", "New level", "More", "Tools", "Clear all");
  await stroke(game, "Wall", [-3, -1], [3, -1], [3, 1], [-3, 1], [-3, 0]);
  await stroke(game, "Keeper", [-2, 0]);
  await stroke(game, "Box", [0, 0]);
  await stroke(game, "Goal", [2, 0]);
  await game.until("Solvable: par is 2 pushes.");

  await playing("touch", { open: await sharedId(game) }, async (friend) => {
    await friend.arrows("RRR");
    await friend.until("Solved! 2 pushes");
  });

  game.page.once("dialog", (prompt) => prompt.accept("长廊 <b>"));
  await pressAll(game, "Keep", "Level 1", "Name");
  await game.until((screen) => screen.widgets.some((widget) => widget.label === "长廊 <b>"));
});

testBy(["touch"], "a Huarong Dao layout is set out, shared and won", {}, async (game) => {
  await pressAll(game, "Huarong Dao", "Workshop", "New level");
  const at = (board, x, y) => within(board, x / 4, y / 5);
  const { widgets, marks } = await game.settle();
  const slot = (label) => center(widgets.find((widget) => widget.label === label));
  await game.drag([slot("Cao Cao"), at(marks.board, 2, 1)]);
  await game.drag([slot("Guard"), at(marks.board, 1.5, 3.5)]);
  await game.until("Solvable: par is 2 moves.");

  await playing("touch", { open: await sharedId(game) }, async (friend) => {
    const board = await friend.mark("board");
    await friend.drag([at(board, 1.5, 3.5), at(board, 0.5, 3.5)]);
    await friend.drag([1, 2, 3, 4].map((y) => at(board, 2, y)));
    await friend.until("Solved! 2 moves");
  });
});

testBy(["mouse"], "a level is named from the keyboard", { open: "sokoban:5#|#@$.#|5#" }, async (game) => {
  await pressAll(game, "More", "Tools", "Edit this", "Keep", "Level 1", "Name");
  await game.key("shift+m", "a", "z", "e", "x", "BackSpace", "space", "2", "Return");
  const { status } = await game.until((screen) => screen.widgets.some((widget) => widget.label === "Maze 2"));
  assert.doesNotMatch(status, /Sound off/);
});
