// Huarong Dao from the menu to a win, and the classic's 81 moves by dragging.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { within } from "./lib/player.js";
import { WAYS, testBy } from "./lib/ways.js";
import { binary } from "./lib/window.js";

const CLASSIC = "ACCBACCBDEEFDGHFI..J";
const FIRST_LESSON = "ACCBACCB.DE.........";
const [WIDTH, HEIGHT] = [4, 5];
const OFFSETS = { L: -1, R: 1, U: -WIDTH, D: WIDTH };

/** Drags each move of the command line's solution, through every cell on its way. */
async function dragOut(game, board) {
  const row = execFileSync(binary, ["solve", "huarong", board], { encoding: "utf8" }).split("\n")[1];
  const area = await game.mark("board");
  const middleOf = (cell) => within(area, ((cell % WIDTH) + 0.5) / WIDTH, (Math.floor(cell / WIDTH) + 0.5) / HEIGHT);
  const cells = {};
  for (const [piece, ways] of row.split("\t")[4].split(" ").map((move) => move.split(":"))) {
    const path = [(cells[piece] ??= board.indexOf(piece))];
    for (const way of ways) path.push((cells[piece] += OFFSETS[way]));
    await game.drag(path.map(middleOf));
  }
}

testBy(WAYS, "Huarong Dao's first lesson leads to the second", {}, async (game) => {
  await game.press("Huarong Dao");
  for (const label of ["Play", "Next", "Skip"]) await game.press(label);
  await game.until("Make Way");
  // One guard goes left; E chooses the other, who goes right; Q goes back past the first to Cao Cao.
  if (game.way === "keys") await game.key("Left", "e", "Right", "q", "q", "Down", "Down", "Down");
  else await dragOut(game, FIRST_LESSON);
  await game.until("Solved! 3 moves");
  if (game.way !== "touch") assert.deepEqual((await game.records())[0].slice(0, 3), ["huarong", `huarong:${FIRST_LESSON}`, "3"]);
  await game.press("Next");
  await game.until("Round the Corner");
});

testBy(["mouse"], "the classic is dragged out in 81 moves", { open: `huarong:${CLASSIC}` }, async (game) => {
  await dragOut(game, CLASSIC);
  assert.match((await game.until("Solved")).status, /Moves 81\./);
});
