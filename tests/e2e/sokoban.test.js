// Sokoban played to the end by keys, mouse and touch: the campaign, a cave, a room and a player's own file.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { center, eventually, scratch, within } from "./lib/player.js";
import { WAYS, testBy } from "./lib/ways.js";

const WAY_OF = { L: [-1, 0], U: [0, -1], R: [1, 0], D: [0, 1] };
const SWIPE = 120;

/** By arrow keys, or a swipe for each step. */
async function walk(game, lurd) {
  if (game.way === "keys") return game.arrows(lurd);
  const [x, y] = center(await game.mark("board"));
  for (const [across, down] of [...lurd.toUpperCase()].map((letter) => WAY_OF[letter])) {
    await game.drag([[x, y], [x + across * SWIPE, y + down * SWIPE]]);
  }
}

/** The middles of some cells, on a board of `columns` by `rows`. */
async function cells(game, [columns, rows], ...wanted) {
  const board = await game.mark("board");
  return wanted.map(([x, y]) => within(board, (x + 0.5) / columns, (y + 0.5) / rows));
}

async function pressAll(game, ...labels) {
  for (const label of labels) await game.press(label);
}

testBy(WAYS, "the campaign's first levels", {}, async (game) => {
  await pressAll(game, "Sokoban", "Campaign", "1. First push");
  await walk(game, "rRR");
  await game.until("Solved! 2 pushes");
  await game.press("Next");
  await game.until("2. Round the corner");
  const [box, corner, goal] = await cells(game, [6, 6], [2, 2], [3, 2], [3, 4]);
  if (game.way === "keys") await walk(game, "dRurDD");
  else if (game.way === "mouse") for (const leg of [[box, corner], [corner, goal]]) await game.drag(leg);
  else for (const cell of [box, corner, corner, goal]) await game.tap(cell);
  await game.until("Solved! 3 pushes");
  if (game.way !== "touch") assert.deepEqual((await game.records()).map((row) => row[2]).sort(), ["2", "3"]);
});

testBy(WAYS, "a cave is lost, retried and won", { open: "sokoban:7#|#@$-.-#|#5-#|#5-#|7#;budget=2" }, async (game) => {
  await walk(game, "RdrruL");
  await game.until("The pushes have run out");
  await game.press("Retry");
  await walk(game, "RR");
  await game.until("Solved! 2 pushes");
});

testBy(WAYS, "a cave and a room are made, and a hint plays the room", {}, async (game) => {
  await pressAll(game, "Sokoban", "Free play", "Cave challenge", "Start");
  await game.until("Cave · Easy");
  await pressAll(game, "Back", "Random rooms", "Medium", "Adjust", "Boxes -", "Boxes -", "Start");
  await game.until("Room 8×8");
  await pressAll(game, "Hint", "Show");
  await game.until("With help");
});

const pack = join(scratch(), "我的关卡.xsb");
writeFileSync(pack, "#####\n#@$.#\n#####\nTitle: Mine\n");

testBy(["keys"], "a file from the command line", { open: pack }, async (game) => {
  await game.until("1. Mine");
  await game.paste("R");
  await game.until("Solved!");
});

testBy(["touch"], "a file from the picker is still there after a reload", {}, async (game) => {
  await pressAll(game, "Sokoban", "Workshop", "Level files");
  await game.pick("Open file", pack);
  await game.until("1. Mine");
  await eventually(async () => (await game.storedNames()).length === 1);
  await game.reload();
  await game.until("1. Mine");
  await walk(game, "R");
  await game.until("Solved!");
});
