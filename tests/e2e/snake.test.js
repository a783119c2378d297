// Snake from the menu to the end of a run: a crash, and a garden filled by the autopilot.

import assert from "node:assert/strict";
import { center } from "./lib/player.js";
import { WAYS, testBy } from "./lib/ways.js";

const STEPS = { L: [-1, 0], U: [0, -1], R: [1, 0], D: [0, 1] };
const SWIPE_PIXELS = 120;

/** The way from one marked cell to another, along whichever axis `isLevel` says. */
function way(from, to, isLevel) {
  const cells = Math.round((isLevel ? to.x - from.x : to.y - from.y) / from.w);
  return cells === 0 ? undefined : (isLevel ? "LR" : "UD")[Number(cells > 0)];
}

/** By this player's means alone. */
function turn(game, { head, board }, letter) {
  const from = ([x, y], pixels) => [x + STEPS[letter][0] * pixels, y + STEPS[letter][1] * pixels];
  if (game.way === "keys") return game.arrows(letter);
  if (game.way === "mouse") return game.tap(from(center(head), head.w));
  return game.drag([center(board), from(center(board), SWIPE_PIXELS)]);
}

/** Waits for some words. A slow machine may stall the game, which then rightly pauses. */
async function playUntil(game, words) {
  for (;;) {
    const screen = await game.until(({ status }) => status.includes(words) || status.includes("Paused"));
    if (screen.status.includes(words)) return screen;
    await game.press("Resume");
  }
}

testBy(WAYS, "Snake is steered into the hedge, recorded, retried and won", {}, async (game) => {
  await game.press("Snake");
  await game.press("Endless");
  const { marks } = await game.settle();
  const wasLevel = way(marks.neck, marks.head, true) !== undefined;
  const letter = wasLevel ? "U" : "L";
  await turn(game, marks, letter);

  const crash = await playUntil(game, "Game over");
  assert.match(crash.status, /You hit the hedge|\d+ points/);
  assert.equal(way(crash.marks.neck, crash.marks.head, !wasLevel), letter);
  if (game.way !== "touch") {
    // A run sets a record only if it has met a peach on the way.
    const expected = crash.status.includes("Score 0.") ? [] : [["snake", "snake:endless"]];
    const kept = (await game.records()).map(([name, puzzle]) => [name, puzzle]);
    assert.deepEqual(kept, expected);
  }

  await game.press("Retry");
  await game.until("Score 0.");
  await game.press("Auto");
  for (let notch = 0; notch < 3; notch++) await game.press("Faster");
  assert.match((await game.until("Solved")).status, /no record/);
});
