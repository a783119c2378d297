// Photographs the screens that the lists beside this file name, and makes contact sheets in target/shots/.
// Each argument narrows the run: a size, a language, or part of a screen's name such as `snake` or `home/title`.

import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "../e2e/lib/player.js";
import { Tour, readLists } from "./tour.js";

const OUT = join(root, "target/shots");
const SHEET_WIDTH = 1600;
const MARGIN = 4;
const LANGUAGES = readdirSync(join(root, "assets/text"));
const SIZES = [
  { name: "320x568", density: 2, columns: 5, rows: 2 },
  { name: "390x844", density: 2, columns: 5, rows: 2 },
  { name: "844x390", density: 2, columns: 2, rows: 4 },
  { name: "1280x800", density: 1, columns: 2, rows: 3 },
];

const run = promisify(execFile);
const filters = process.argv.slice(2);
const nameFilters = filters.filter((word) => !LANGUAGES.includes(word) && !SIZES.some((size) => size.name === word));
const someOrAll = (all, isChosen) => (all.some(isChosen) ? all.filter(isChosen) : all);
const isWanted = (screen) => nameFilters.length === 0 || nameFilters.some((word) => screen.path.includes(word));

function complain(words) {
  console.error(words);
  process.exitCode = 1;
}

/** One window serves a whole list. A screen that is not wanted is still visited if a wanted one goes on from it. */
async function photograph({ list, size, lang }) {
  const tour = await Tour.start(size.name.split("x").map(Number), size.density, lang);
  const isNeeded = (screen) => isWanted(screen) || list.screens.some((later) => later.after === screen && isNeeded(later));
  const photos = [];
  for (const screen of list.screens.filter(isNeeded)) {
    const file = join(OUT, "screens", `${list.name}-${screen.name}-${size.name}-${lang}.png`);
    try {
      await tour.visit(screen);
      if (!isWanted(screen)) continue;
      await tour.window.screenshot(file);
      photos.push({ file, label: screen.name });
    } catch (error) {
      complain(`cannot reach ${screen.path} at ${size.name} in ${lang}: ${error.message}`);
    }
  }
  await tour.window.close().catch(() => complain(`${list.name}: the game said: ${tour.window.noise}`));
  return photos;
}

async function makeSheets({ list, size, lang }, photos) {
  const width = SHEET_WIDTH / size.columns - 2 * MARGIN;
  const perSheet = size.columns * size.rows;
  for (let page = 0; page * perSheet < photos.length; page++) {
    const sheet = join(OUT, `${list.name}-${size.name}-${lang}-${page + 1}.png`);
    const tiles = photos.slice(page * perSheet, (page + 1) * perSheet).flatMap(({ file, label }) => ["-label", label, file]);
    const grid = ["-scale", `${width}x`, "-geometry", `+${MARGIN}+${MARGIN}`, "-tile", `${size.columns}x`];
    await run("montage", ["-pointsize", "14", ...tiles, ...grid, "-depth", "8", "-quality", "10", sheet]);
    console.log(sheet);
  }
}

const lists = readLists().filter((list) => list.screens.some(isWanted));
const sizes = someOrAll(SIZES, (size) => filters.includes(size.name));
const languages = someOrAll(LANGUAGES, (lang) => filters.includes(lang));
const jobs = lists.flatMap((list) => sizes.flatMap((size) => languages.map((lang) => ({ list, size, lang }))));
if (jobs.length === 0) complain(`no screen in tests/shots/ is named like: ${nameFilters.join(", ")}`);
if (filters.length === 0) rmSync(OUT, { recursive: true, force: true });
mkdirSync(join(OUT, "screens"), { recursive: true });

async function work() {
  for (let job = jobs.shift(); job; job = jobs.shift()) await makeSheets(job, await photograph(job));
}

// A window spends much of its time waiting, so there are more of them than cores.
await Promise.all(Array.from({ length: 2 * availableParallelism() }, work));
