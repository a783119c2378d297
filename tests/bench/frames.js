// The game's own work in each frame: update, drawing and saving, but not what the GPU does afterwards.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "../e2e/lib/player.js";
import { playing } from "../e2e/lib/ways.js";
import { run } from "./commands.js";
import { quantile, report } from "./figures.js";

/** The ID of a generated level. */
function level(size, boxes) {
  const rows = run(`generate sokoban --size ${size} --boxes ${boxes} --difficulty 10 --seed 1`).text.split("\nTitle")[0];
  return `sokoban:${rows.replaceAll(" ", "-").replaceAll("\n", "|")}`;
}

/** A save with a snake that winds through all but the top two rows of the largest garden. */
function saveWithFullSnake() {
  const body = Array.from({ length: 62 }, (_, row) => (row % 2 ? "L" : "R").repeat(63)).join("D");
  return `fangge-save 1\nunfinished\tsnake:64x64\t1\t=\tSnake\tsnake:64x64 0,2 ${body} 63,0 - 0 1 alone\nend\n`;
}

async function walkAbout(game) {
  for (let step = 0; step < 40; step++) {
    await game.arrows("LURD"[(step >> 1) % 4]);
    await sleep(90);
  }
}

async function hint(game) {
  await game.key("h");
  await game.settle();
}

async function startGenerator(game) {
  await game.press("Start");
  await game.until((screen) => screen.link);
}

const SCENES = {
  "A 100x100 cave, all in view": { open: () => level("100x100", 1), act: walkAbout },
  "A full 64x64 snake": {
    open: () => "snake:64x64",
    async before(game) {
      await game.until("Score 39660");
      await game.key("space");
    },
    async act(game) {
      await game.arrows("UR");
      await sleep(5000);
    },
  },
  "A Sokoban hint on 20 boxes": { open: () => level("30x30", 20), act: hint },
  "A Huarong Dao hint": { open: () => "huarong:ABDECCFECCFG.HHG.IJJ", act: hint },
  "A jigsaw hint at 10x10": { open: () => `jigsaw:${run("generate jigsaw --size 10x10 --seed 1").text.trim().replaceAll(" ", ",")}`, act: hint },
  "Making a room": {
    async before(game) {
      for (const label of ["Sokoban", "Random rooms"]) await game.press(label);
    },
    act: startGenerator,
  },
};

export async function frames(way) {
  for (const [name, { open, before, act }] of Object.entries(SCENES)) {
    const [data, save] = [scratch(), saveWithFullSnake()];
    writeFileSync(join(data, "save.txt"), save);
    const prepare = (page) => page.addInitScript((text) => (localStorage["fangge/save.txt"] = text), save);
    await playing(way, { open: open?.(), size: [1280, 800], data, prepare }, async (game) => {
      // A first key starts the sound, which is not what is being measured.
      await game.key("x");
      await sleep(2000);
      await before?.(game);
      const first = (await game.frames()).length;
      await act(game);
      const ms = (await game.frames()).slice(first).map((seconds) => seconds * 1000);
      const [median, most, worst] = [0.5, 0.95, 1].map((share) => quantile(ms, share).toFixed(1));
      report(name, `median ${median} ms, 95% ${most}, worst ${worst}, of ${ms.length} frames`);
    });
  }
}

export async function startUp() {
  const times = [];
  for (let turn = 0; turn < 7; turn++) times.push(await playing("keys", {}, (game) => game.startUpMs));
  report("From launch to the menu's first frame, natively", `median ${quantile(times, 0.5).toFixed(0)} ms`);
}
