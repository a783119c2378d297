// A short game in the two engines that the other tests do not use.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGINES, Engine } from "./lib/engines.js";
import { eventually } from "./lib/player.js";

for (const name of ENGINES) {
  test(`${name} loads, draws, plays the tune, wins and reloads, with a clean console`, async () => {
    const game = new Engine();
    try {
      await game.launch(name, "sokoban:6#|#@$-.#|6#");
      await game.tap([5, 300]);
      await game.arrows("RLR");
      await game.until("Moves 3");
      await game.press("Undo");
      await game.until("Moves 2");
      await eventually(() => game.read("playbacks.some((each) => each.source.buffer?.duration > 3)"));
      assert.ok((await game.countColors()) > 30, "the picture is blank");

      await game.reload();
      await game.until("Moves 2");
      await game.arrows("RR");
      await game.until("Solved");
      await game.reload();
      assert.match(await game.read("Object.values(localStorage).join('')"), /^best sokoban/m);
      assert.equal(await game.read("gl.getError()"), 0);
    } finally {
      await game.close();
    }
  });
}
