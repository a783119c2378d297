// The Windows program, under Wine.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { DesktopWindow, findWindow, onDesktop } from "../e2e/lib/desktop.js";
import { center, eventually, root, scratch } from "../e2e/lib/player.js";

const WINE = "/usr/lib/wine/wine64";
const WINE_SERVER = "/usr/lib/wine/wineserver64";
const PROGRAM = process.env.FANGGE_BINARY ?? join(root, "target/cross/x86_64-pc-windows-gnu/debug/fangge.exe");
const PREFIX = join(root, "target/cross/wine");
const WINE_ENV = { WINEPREFIX: PREFIX, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe,winealsa.drv=" };
const TWO_PUSHES = "sokoban:6#|#@$-.#|6#";

const env = { PATH: process.env.PATH, HOME: scratch(), LANG: "C.UTF-8", ...WINE_ENV };
const wine = (...words) => execFileSync(WINE, words, { env, stdio: "ignore" });
/** Ends all that runs in the test's prefix. */
const stopWine = () => ["-k", "-w"].forEach((flag) => spawnSync(WINE_SERVER, [flag], { env }));

before(() => {
  wine("wineboot");
  // Left alone, its server would end a few seconds later, and fail a program that starts just then.
  stopWine();
  const shim = join(PREFIX, "drive_c/windows/system32/bcryptprimitives.dll");
  execFileSync("x86_64-w64-mingw32-gcc", ["-shared", "-o", shim, join(import.meta.dirname, "shim.c"), "-ladvapi32"]);
});

/** `play` is given the desktop, and a way to start the game on it. */
function onWindows({ dpi = 96, ...desktop }, play) {
  wine("reg", "add", "HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", String(dpi), "/f");
  stopWine();
  return onDesktop(desktop, async (display) => {
    // Wine's services print to the program that starts them, and its driver host sometimes crashes. So not the game.
    const booting = { env: { ...display.env, ...WINE_ENV }, stdio: "ignore" };
    execFileSync(WINE_SERVER, ["-p"], booting);
    execFileSync(WINE, ["cmd", "/c", "exit"], booting);
    const start = async (options) => {
      const game = await DesktopWindow.open(display, { command: [WINE, PROGRAM], ...options, env: { ...WINE_ENV, ...options?.env } });
      // Wine takes the keyboard some time after its window shows.
      await eventually(() => game.xdotool("getwindowfocus").then(({ stdout }) => parseInt(stdout) === game.id, () => false));
      await game.catchUp();
      return game;
    };
    await play(start, display).finally(stopWine);
  });
}

test("a level is won by keys and mouse, and its record is kept under today's date", () =>
  onWindows({}, async (start) => {
    const game = await start({ open: TWO_PUSHES });
    await game.arrows("RLR");
    await game.key("z");
    await game.until("Moves 2");
    await game.press("Redo");
    await game.arrows("R");
    await game.until("Solved");
    assert.ok((await game.countColors()) > 30, "the picture is blank");
    await game.key("Escape");
    await game.until("Choose a game");
    for (const label of ["Settings", "Export"]) await game.press(label);
    await game.until(`fangge-${new Date().toLocaleDateString("sv")}.txt`);
    assert.match(String(execFileSync(WINE, [PROGRAM, "records", "--data-dir", game.data], { env })), /^sokoban\t/m);
    await game.close();
  }));

test("a dropped folder is named, a dropped file opens, and a release outside the window counts", () =>
  onWindows({}, async (start) => {
    const folder = scratch();
    const request = join(scratch(), "drop");
    const game = await start({ env: { FANGGE_DROP: request } });
    const drop = (path) => {
      writeFileSync(`${request}.draft`, `Z:${path.replaceAll("/", "\\")}`, "utf16le");
      renameSync(`${request}.draft`, request);
    };
    drop(folder);
    await game.until("it is a folder");
    writeFileSync(join(folder, "关卡.txt"), "huarong:ACCBACCBDEEFDGHFI..J");
    drop(join(folder, "关卡.txt"));
    await game.until("Moves 0");

    const board = await game.mark("board");
    const [x] = center({ ...board, w: board.w * 0.75 });
    await game.drag([[x, board.y + board.h * 0.7], [x, board.y + board.h * 0.9], [x, 735]]);
    // A piece that had stuck to the pointer would go back with it.
    await game.move([x, board.y + board.h * 0.7]);
    await game.settle();
    await game.until("Moves 1");
    await game.close();
  }));

test("an ID is pasted, and another is copied", () =>
  onWindows({}, async (start) => {
    const game = await start({ open: TWO_PUSHES });
    for (const label of ["More", "Tools", "Copy puzzle ID"]) await game.press(label);
    await game.until("Copied.");
    await eventually(async () => (await game.clipboard().catch(() => "")).startsWith(TWO_PUSHES));
    await game.paste("snake:8x6");
    // Wine takes a moment to notice the X server's clipboard.
    await eventually(async () => (await game.look()).link === "snake:8x6" || game.key("ctrl+v").then(() => game.catchUp()));
    await game.close();
  }));

test("the tune moves to a new default device, and leaves the old one", () =>
  onWindows({}, async (start, display) => {
    const file = (name) => join(display.env.HOME, `${name}.raw`);
    const device = (name) => `pcm.!${name} { type file; slave.pcm { type null }; file "${file(name)}"; format "raw" }\n`;
    writeFileSync(join(display.env.HOME, ".asoundrc"), device("default") + device("headphones"));
    /** Whether anything sounds in about the last second, or undefined if too little has been played. */
    const sounds = (name) => {
      const last = existsSync(file(name)) ? readFileSync(file(name)).subarray(-400_000) : [];
      return last.length === 400_000 ? last.some((byte) => byte !== 0) : undefined;
    };
    const DRIVER = "HKCU\\Software\\Wine\\Drivers\\winealsa.drv";
    const set = (key, name, type, value) => wine("reg", "add", key, "/v", name, "/t", type, "/d", value, "/f");
    set(DRIVER, "ALSAOutputDevices", "REG_MULTI_SZ", "headphones");
    set(`${DRIVER}\\devices\\0,headphones`, "guid", "REG_BINARY", "11".repeat(16));
    set(DRIVER, "DefaultOutput", "REG_SZ", "none");

    const game = await start({ env: { WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe,winepulse.drv=" } });
    await eventually(() => sounds("default"));
    set(DRIVER, "DefaultOutput", "REG_SZ", "{0.0.0.00000000}.{11111111-1111-1111-1111-111111111111}");
    await eventually(() => sounds("headphones") && sounds("default") === false);
    await game.close();
  }));

test("at 200% the window is twice the pixels, and it goes to full screen and back", () =>
  onWindows({ size: [1600, 1200], dpi: 192 }, async (start) => {
    const data = scratch();
    writeFileSync(join(data, "window.txt"), "600x400");
    const game = await start({ data });
    await game.untilSize("1200x800");
    await game.key("F11");
    await game.untilSize("1600x1200");
    await game.key("F11");
    await game.untilSize("1200x800");
    await game.close();
  }));

test("without OpenGL, a double-click brings up a message", () =>
  onWindows({ flags: ["-extension", "GLX"] }, async (_, display) => {
    display.start(WINE, ["start", "/unix", PROGRAM, "--data-dir", scratch()], WINE_ENV);
    const player = Object.assign(new DesktopWindow(), { env: display.env });
    const box = await findWindow(player, "Fangge");
    await eventually(async () => /Geometry: \d{3}x\d{2,3}$/m.test((await player.xdotool("getwindowgeometry", box)).stdout));
  }));

test("the program has the icon", () => {
  const resources = join(scratch(), "resources");
  execFileSync("x86_64-w64-mingw32-objcopy", ["-O", "binary", "-j", ".rsrc", PROGRAM, resources]);
  assert.ok(readFileSync(resources).includes(readFileSync(join(root, "assets/web/icon-192.png"))));
});
