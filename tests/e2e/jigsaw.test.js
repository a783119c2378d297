import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, scratch, within } from "./lib/player.js";
import { WAYS, testBy } from "./lib/ways.js";
import { binary } from "./lib/window.js";

const STEPS = { L: [-1, 0], U: [0, -1], R: [1, 0], D: [0, 1] };
/** The photo's quarters when it is upright, in reading order. */
const QUARTERS = ["ff0000", "00ff00", "0000ff", "ffff00"];

/** Twelve megapixels as a phone writes them: on their side, with a note to turn them clockwise. */
function phonePhoto(folder) {
  const pixels = Buffer.from(QUARTERS.join(""), "hex");
  const order = ["-size", "2x2", "-depth", "8", "rgb:-", "-rotate", "-90", "-sample", "4000x3000!", "jpg:-"];
  const jpeg = execFileSync("convert", order, { input: pixels });
  const exif = Buffer.from("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000".replaceAll(" ", ""), "hex");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "假期.JPG"), Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]));
  return join(folder, "假期.JPG");
}

/** Plays the shortest line: by arrows, or by tapping and dragging in turn. Returns its length. */
async function solve(game) {
  const { link } = await game.until((screen) => screen.link && screen.marks.board);
  const notation = link.split(/[:;]/)[1];
  const line = execFileSync(binary, ["solve", "jigsaw", notation, "--time-limit", "1"]).toString().trim().split("\t").at(-1);
  const rows = notation.split("/").map((row) => row.split(","));
  let y = rows.findIndex((row) => row.includes("0"));
  let x = rows[y].indexOf("0");
  const board = await game.mark("board");
  const gap = () => within(board, (x + 0.5) / rows[0].length, (y + 0.5) / rows.length);
  if (game.way === "keys") await game.arrows(line);
  for (const [index, letter] of [...(game.way === "keys" ? "" : line)].entries()) {
    const to = gap();
    [x, y] = [x - STEPS[letter][0], y - STEPS[letter][1]];
    await game.drag(index % 4 ? [gap()] : [gap(), to]);
  }
  await game.until(`Solved! ${line.length} move`);
  return line.length;
}

async function assertUpright(game) {
  const [{ marks }, shot] = [await game.settle(), join(scratch(), "won.png")];
  await game.screenshot(shot);
  const colorAt = (quarter) => {
    const [x, y] = within(marks.board, quarter % 2 ? 0.8 : 0.2, quarter < 2 ? 0.2 : 0.8).map(Math.round);
    return execFileSync("convert", [shot, "-crop", `1x1+${x}+${y}`, "-posterize", "2", "-depth", "8", "rgb:-"]).toString("hex");
  };
  assert.deepEqual([0, 1, 2, 3].map(colorAt), QUARTERS);
}

async function openGalleryAtTwoByThree(game) {
  for (const label of ["Jigsaw", "Pictures", "Custom", "Columns -", "Columns -", "Rows -", "Choose a picture"]) await game.press(label);
}

testBy(WAYS, "an easy jigsaw is played from the menu to the whole picture", {}, async (game) => {
  await game.press("Jigsaw");
  await game.press("3×3");
  const moves = await solve(game);
  if (game.way !== "touch") assert.deepEqual((await game.records())[0].slice(0, 3), ["jigsaw", "3x3", String(moves)]);
  await game.press("Next");
  await game.until("Moves 0");
});

testBy(["keys"], "a turned photo named on the command line is played upright", { open: phonePhoto(scratch()) }, async (game) => {
  for (const label of ["Next", "Start"]) await game.press(label);
  await solve(game);
  await assertUpright(game);
});

testBy(["mouse"], "a turned photo in the pic folder appears by itself", {}, async (game) => {
  phonePhoto(join(game.data, "pic"));
  await openGalleryAtTwoByThree(game);
  await game.press("假期");
  await game.press("Start");
  await solve(game);
  await assertUpright(game);
});

testBy(["touch"], "a portrait from the picker is framed, outlives a reload and is solved", {}, async (game) => {
  for (const label of ["Jigsaw", "Pictures"]) await game.press(label);
  await game.pick("Use my photo", phonePhoto(scratch()));
  const photo = await game.mark("photo");
  const pair = (spread) => [within(photo, 0.5 - spread, 0.5), within(photo, 0.5 + spread, 0.5)];
  await game.fingers("touchStart", pair(0.3));
  await game.fingers("touchMove", pair(0.24));
  await game.fingers("touchEnd", []);
  await game.drag([within(photo, 0.5, 0.5), within(photo, 0.5, 0.4), within(photo, 0.5, 0.1)]);
  for (const label of ["Next", "Start"]) await game.press(label);
  await game.until((screen) => /picture=photo-.*frame=\d+,0,[78]\d\d$/.test(screen.link));
  await game.until("3×4");
  await eventually(async () => (await game.storedNames()).length === 1);
  await game.reload();
  await solve(game);
  await assertUpright(game);
});
