// Lantern Night from the title to its second room, with a reload in midstream.

import { center } from "./lib/player.js";
import { testBy } from "./lib/ways.js";

const STEPS = { L: [-1, 0], U: [0, -1], R: [1, 0], D: [0, 1] };
const SWIPE_PIXELS = 120;

async function walk(game, lurd) {
  if (game.way === "keys") return game.arrows(lurd);
  const [x, y] = center(await game.mark("board"));
  for (const letter of lurd) {
    const [across, down] = STEPS[letter];
    await game.drag([[x, y], [x + across * SWIPE_PIXELS, y + down * SWIPE_PIXELS]]);
  }
}

async function crossTheRiver(game) {
  for (const label of ["Lantern Night", "Play"]) await game.press(label);
  await walk(game, "RRDRR");
  await game.until("The ferry. Moves 3.");
  await game.reload();
  await game.until("The ferry. Moves 3.");
  await walk(game, "LURR");
  await game.until("Solved! 5 moves · par 5");
  await game.press("Next");
  await game.until("A place to stand");
}

testBy(["touch"], "a lantern is ferried across a reload", { density: 1 }, crossTheRiver);
// Only a page can be reloaded, so the keys are a browser's.
testBy(["desktop browser"], "a lantern is ferried by keys across a reload", { way: "keys" }, crossTheRiver);
