// The game's own work in each frame: update, drawing and saving, but not what the GPU does afterwards.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../e2e/lib/player.js";
import { playing } from "../e2e/lib/ways.js";
import { quantile, report } from "./figures.js";
import { SCENES, saveWithFullSnake } from "./scenes.js";

/** `slowDown` is given a browser's page before it loads. */
export async function frames(way, { size = [1280, 800], slowDown } = {}) {
  const data = scratch();
  const save = saveWithFullSnake();
  writeFileSync(join(data, "save.txt"), save);
  async function prepare(page) {
    await page.addInitScript((text) => (localStorage["fangge/save.txt"] = text), save);
    await slowDown?.(page);
  }
  await playing(way, { size, data, prepare, density: 1 }, async (game) => {
    for (const [name, { before, act }] of Object.entries(SCENES)) {
      await before?.(game);
      const first = (await game.frames()).length;
      await act(game);
      await game.catchUp();
      const ms = (await game.frames()).slice(first).map((seconds) => seconds * 1000);
      const [median, most, worst] = [0.5, 0.95, 1].map((share) => quantile(ms, share).toFixed(1));
      report(name, `median ${median} ms, 95% ${most}, worst ${worst}, of ${ms.length} frames`);
    }
  });
}

export async function startUp() {
  const times = [];
  for (let turn = 0; turn < 7; turn++) times.push(await playing("keys", {}, (game) => game.startUpMs));
  report("From launch to the menu's first frame, natively", `median ${quantile(times, 0.5).toFixed(0)} ms`);
}
