// What the frames are measured on. One game goes through the scenes in order; `before` is not measured.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "../e2e/lib/player.js";
import { run } from "./commands.js";

const PACK_LEVELS = 1000;
/** With so many empty rows in each, they come to just under 16 MB. */
const LARGEST_PACK = { levels: 49_000, emptyRows: 12 };

const generate = (order) => run(`generate ${order} --seed 1`).text;

/** The ID of a generated level. */
export function level(size, boxes) {
  const rows = generate(`sokoban --size ${size} --boxes ${boxes} --difficulty 10`).split("\nTitle")[0];
  return `sokoban:${rows.replaceAll(" ", "-").replaceAll("\n", "|")}`;
}

/** A save with a snake that winds through all but the top two rows of the largest garden. */
export function saveWithFullSnake() {
  const body = Array.from({ length: 62 }, (_, row) => (row % 2 ? "L" : "R").repeat(63)).join("D");
  return `fangge-save 1\nunfinished\tsnake:64x64\t1\t=\tSnake\tsnake:64x64 0,2 ${body} 63,0 - 0 1 alone\nend\n`;
}

function pack() {
  const board = "########\n#@ $  .#\n#  $  .#\n#      #\n########\n";
  return Array.from({ length: PACK_LEVELS }, (_, index) => `${board}Title: 仓库 ${index + 1}\n`).join("\n");
}

export function largestPack(folder) {
  const row = (inside) => `#${inside.padEnd(18)}#\n`;
  const board = row("#".repeat(18)) + row("@ $  .") + row("").repeat(LARGEST_PACK.emptyRows) + row("#".repeat(18));
  const levels = Array.from({ length: LARGEST_PACK.levels }, (_, index) => `${board}Title: 仓库 ${index + 1}\n`);
  const file = join(folder, "largest.sok");
  writeFileSync(file, levels.join("\n"));
  return file;
}

/** Twelve megapixels, in `folder`. */
function photo(folder) {
  const file = join(folder, "photo.jpg");
  mkdirSync(folder, { recursive: true });
  execFileSync("convert", ["rose:", "-sample", "4000x3000!", file]);
  return file;
}

async function pressAll(game, ...labels) {
  for (const label of labels) await game.press(label);
}

async function backToTitle(game) {
  while ((await game.look()).widgets.some(({ label }) => label === "Back")) await game.press("Back");
}

async function open(game, text) {
  const before = await game.look();
  await game.paste(text);
  await game.until((screen) => screen.link && screen.link !== before.link);
  await game.catchUp();
}

async function keysInTurn(game, names, pauseMs) {
  for (const name of names) {
    await game.key(name);
    await sleep(pauseMs);
  }
}

const walkAbout = (game) => keysInTurn(game, Array(3).fill(["Left", "Left", "Up", "Up", "Right", "Right", "Down", "Down"]).flat(), 80);

async function hint(game) {
  await game.key("h");
  await game.until(({ status }) => / to go|No answer/.test(status));
}

/** Natively it is chosen from the `pic` folder, and in a browser it is picked. */
async function openPhoto(game) {
  if (game.data) return pressAll(game, "Custom", "Choose a picture", "photo");
  await game.pick("Use my photo", photo(scratch()));
  await game.mark("photo");
}

/** Natively it is chosen in the game's own file browser. */
async function openLargestPack(game) {
  if (game.data) await pressAll(game, "Open file", "Data", "largest.sok");
  else await game.pick("Open file", largestPack(scratch()));
  await waitForBoard(game);
}

/** A slow phone takes longer over the largest pack than a test would wait. */
async function waitForBoard(game) {
  const isLoading = ({ widgets }) => widgets.some(({ label }) => label === "Cancel");
  let screen = await game.until((screen) => screen.marks.board || isLoading(screen));
  for (; isLoading(screen); screen = await game.look()) await sleep(200);
  await game.mark("board");
}

export const SCENES = {
  "The first key, and its sound": {
    // A browser opens its sound device at the first gesture, and to wake the page would be one.
    async before(game) {
      await sleep(1500);
      if (!game.data) assert.equal(await game.read("navigator.userActivation.hasBeenActive"), false);
    },
    act: (game) => keysInTurn(game, ["x"], 1500),
  },
  "Opening a menu and its map": { act: (game) => pressAll(game, "Sokoban", "Campaign") },
  "Through the map's countries": { act: (game) => keysInTurn(game, Array(9).fill("Next"), 250) },
  "Opening a level of the campaign": {
    async act(game) {
      await game.key("Return");
      await game.mark("board");
    },
  },
  "Walking about in it": { act: walkAbout },
  "Making a room": {
    before: (game) => pressAll(game, "Back", "Back", "Free play", "Random rooms", "Medium"),
    async act(game) {
      await game.press("Start");
      await game.until((screen) => screen.link);
    },
  },
  "Opening a photo of 12 megapixels": {
    async before(game) {
      if (game.data) photo(join(game.data, "pic"));
      await pressAll(game, "Back", "Back", "Back", "Jigsaw", "Pictures");
    },
    act: openPhoto,
  },
  "A 100x100 cave": { before: (game) => open(game, level("100x100", 1)), act: walkAbout },
  "A Sokoban hint on 20 boxes": { before: (game) => open(game, level("30x30", 20)), act: hint },
  "A Huarong Dao hint": { before: (game) => open(game, "huarong:ABDECCFECCFG.HHG.IJJ"), act: hint },
  "A jigsaw hint at 10x10": {
    before: (game) => open(game, `jigsaw:${generate("jigsaw --size 10x10").trim().replaceAll(" ", ",")}`),
    act: hint,
  },
  [`Opening a pack of ${PACK_LEVELS} levels`]: { act: (game) => open(game, pack()) },
  "Opening a pack of 16 MB": {
    async before(game) {
      if (game.data) largestPack(game.data);
      await backToTitle(game);
      await pressAll(game, "Sokoban", "Workshop", "Level files");
    },
    act: openLargestPack,
  },
  "Leaving it, and continuing": {
    // One of these is a move, whichever way up the board is shown.
    before: (game) => game.arrows("RDLU"),
    async act(game) {
      await backToTitle(game);
      await game.press("Continue");
      await waitForBoard(game);
    },
  },
  "A full 64x64 snake": {
    async before(game) {
      await open(game, "snake:64x64");
      await game.key("space");
    },
    async act(game) {
      await game.arrows("UR");
      await sleep(3000);
    },
  },
};
