// How long a player waits for slow work in Chromium, and what memory it leaves behind.
// These use only links, keys and dropped files, so that they can measure any release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "../e2e/lib/player.js";
import { playing } from "../e2e/lib/ways.js";
import { compare, reportEach, SITES } from "./beside.js";
import { quantile, report, sum } from "./figures.js";
import { largestPack, level } from "./scenes.js";

/** Of the first file in BENCH_LEVELS, every so-manieth level is asked about. */
const LEVEL_STRIDE = 5;
const PATIENCE_MS = 300_000;
const LONG_HINT_SECONDS = 15;
/** Time for the worker's download, and for a browser to give back what it has freed. */
const REST_MS = 3000;

/** The game's own listeners keep these events to themselves, so this must come before them. */
function noteInputTimes() {
  for (const name of ["keydown", "drop"]) addEventListener(name, () => (window.inputTime = performance.now()), { capture: true });
}

function inChromium(folder, play) {
  const prepare = (page) => page.addInitScript(noteInputTimes);
  return playing("desktop browser", { folder, prepare, size: [1280, 800], density: 1 }, async (game) => {
    await sleep(REST_MS);
    return play(game);
  });
}

async function open(game, link) {
  const before = (await game.look()).link;
  await game.read(`location.hash = ${JSON.stringify(encodeURIComponent(link))}`);
  await game.until((screen) => screen.link && screen.link !== before);
}

/** By the page's own clock, from a key or a drop until the screen matches. Returns a function that waits for that. */
async function startTiming(game, wanted) {
  const start = (source) => {
    window.timing = new Promise((resolve) => {
      const watch = () => (new RegExp(source, "m").test(window.probe.screen) ? resolve(performance.now() - window.inputTime) : setTimeout(watch, 5));
      watch();
    });
  };
  await game.page.evaluate(start, wanted.source);
  return async () => {
    const milliseconds = await Promise.race([game.page.evaluate(() => window.timing), sleep(PATIENCE_MS, undefined, { ref: false })]);
    assert.ok(milliseconds, `waited for ${wanted}, but saw:\n${await game.describe()}`);
    return milliseconds / 1000;
  };
}

function boardsOf(file) {
  const boards = readFileSync(file, "utf8").replaceAll("\r", "").match(/(?:^ *#[ #$.@*+]*\n)+/gm);
  return boards.map((board) => `sokoban:${board.trimEnd().replaceAll(" ", "-").replaceAll("\n", "|")}`);
}

/** The hint is asked for as soon as the level is open. One that runs out of patience has no time. */
async function secondsToHint(game, link) {
  await open(game, link);
  const seconds = await startTiming(game, / to go|^widget\tClose/);
  await game.key("h");
  const time = await seconds();
  if ((await game.look()).status.includes(" to go")) return time;
  await game.key("Escape");
}

export async function hints() {
  const file = process.env.BENCH_LEVELS?.split(",")[0];
  if (!file) return report("Time to a hint", "needs BENCH_LEVELS");
  const links = boardsOf(file).filter((_, index) => index % LEVEL_STRIDE === 0);
  const times = [];
  for (const folder of SITES) {
    times.push([]);
    await inChromium(folder, async (game) => {
      for (const link of links) times.at(-1).push(await secondsToHint(game, link));
    });
  }
  report(`Hints found at the first asking, of ${links.length}`, times.map((each) => each.filter(Boolean).length).join(", beside "));
  const shared = times.map((each) => each.filter((_, index) => times.every((other) => other[index])));
  reportEach(`Time to the ${shared[0].length} hints that every build found`, "s", shared.map(sum));
  reportEach("Their median", "s", shared.map((each) => quantile(each, 0.5)));
}

export async function pack() {
  const file = largestPack(scratch());
  await compare("Opening a pack of 16 MB", "s", 3, (folder) =>
    inChromium(folder, async (game) => {
      // Only an input can be given a file from the disk.
      const input = await game.page.evaluateHandle(() => Object.assign(document.createElement("input"), { type: "file" }));
      await input.setInputFiles(file);
      const seconds = await startTiming(game, /^mark\tboard/);
      await input.evaluate(({ files }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(files[0]);
        dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      });
      return seconds();
    }),
  );
}

/** Of the processes that hold pages and their workers. Only Linux has these files. */
async function residentMegabytes(game) {
  const session = await game.browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const kilobytes = ({ id }) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(/^RssAnon:\s*(\d+)/m)[1]);
  return sum(processInfo.filter(({ type }) => type === "renderer").map(kilobytes)) / 1000;
}

export async function hintMemory() {
  // With a budget a hint must be the fewest pushes, which for so many boxes takes longer than anyone waits.
  const link = `${level("30x30", 20)};budget=9999`;
  const figures = [];
  for (const folder of SITES) {
    await inChromium(folder, async (game) => {
      // What any level needs is not counted against the hint.
      await open(game, "sokoban:8#|#@-$--.#|8#");
      await sleep(REST_MS);
      const before = await residentMegabytes(game);
      await open(game, link);
      await game.key("h");
      let most = 0;
      for (let second = 0; second < LONG_HINT_SECONDS; second++) {
        await sleep(1000);
        most = Math.max(most, await residentMegabytes(game));
        if ((await game.look()).widgets.some(({ label }) => label === "Keep thinking")) await game.press("Keep thinking");
      }
      await open(game, "sokoban:6#|#@$-.#|6#");
      await sleep(REST_MS);
      figures.push({ during: most - before, after: (await residentMegabytes(game)) - before });
    });
  }
  reportEach("More memory held during a long hint", "MB", figures.map(({ during }) => during));
  reportEach("More memory held after it", "MB", figures.map(({ after }) => after));
}
