// The worker in real browsers: hints, dailies and level files, offline too, and a worker that is late, missing or dead.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ENGINES, Engine } from "./lib/engines.js";
import { eventually, root } from "./lib/player.js";
import { playing, testBy } from "./lib/ways.js";

const DESKTOP = ["desktop browser"];
const CORRIDOR = "sokoban:8#|#@-$--.#|8#";
/** Fifteen boxes in a maze of pillars, to be solved in the fewest pushes. No search here comes to its end. */
const BAFFLING = `sokoban:19#|#@15-.#|${Array(5).fill("#-$-#-$-#-$-#-.-#-#|#17-#").join("|")}|#9.8-#|19#;budget=999`;
const DAILIES = readFileSync(join(root, "tests/fixtures/dailies.txt"), "utf8").split("\n");
const BIG5_PACK = readFileSync(join(root, "tests/fixtures/levels/enc-big5.xsb"));

const follow = (game, link) => game.read(`location.hash = ${JSON.stringify(encodeURIComponent(link))}`);

function drop(game, name, bytes) {
  const dispatch = (name, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    return dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  };
  return game.read(`(${dispatch})("${name}", [${bytes.join()}])`);
}

/** A link is taken for a day's puzzle only if the worker makes that very board of the date. */
async function useEveryKindOfJob(game, { corridor, daily, pack }) {
  await follow(game, corridor);
  await game.until(({ link }) => link === corridor);
  await game.key("h");
  await game.until("to go, the shortest way");

  const [day, link] = DAILIES.find((line) => line.startsWith(daily)).split(" ");
  await follow(game, `${link};daily=${day}`);
  await game.until(`Daily · December ${Number(day.slice(-2))}`);

  await drop(game, pack.name, pack.bytes);
  await game.until("倉庫第一關");
}

async function playOnlineAndOffline(game) {
  await useEveryKindOfJob(game, { corridor: CORRIDOR, daily: "2026-12-21 sokoban", pack: { name: "one.xsb", bytes: BIG5_PACK } });
  await eventually(() => game.read("Boolean(navigator.serviceWorker.controller)"));
  game.server.isOffline = true;
  await game.reload();
  const longer = Buffer.from(BIG5_PACK.toString("latin1").replaceAll("#####", "######").replace("$.", "$ ."), "latin1");
  await useEveryKindOfJob(game, { corridor: "sokoban:9#|#@-$3-.#|9#", daily: "2026-12-21 huarong", pack: { name: "two.xsb", bytes: longer } });
}

test("Chromium gives hints, makes dailies and reads level files, offline too", () => playing("desktop browser", {}, playOnlineAndOffline));

for (const name of ENGINES) {
  test(`${name} gives hints, makes dailies and reads level files, offline too`, async () => {
    const game = new Engine();
    try {
      await game.launch(name);
      await playOnlineAndOffline(game);
    } finally {
      await game.close();
    }
  });
}

test("a campaign level is won before the worker has come, and a hint waits for it with a word", async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const prepare = (page) => page.route("**/{worker.wasm,later.txt}", (route) => released.then(() => route.continue()));
  await playing("desktop browser", { open: "sokoban:7#|#@-$-.#|7#", prepare }, async (game) => {
    await game.until("First push");
    await game.arrows("RRR");
    await game.until((screen) => screen.won);
    await follow(game, CORRIDOR);
    await game.until(({ link }) => link === CORRIDOR);
    await game.key("h");
    await game.until("Downloading the solver");
    release();
    await game.until("3 pushes to go");
  });
});

for (const file of ["worker.wasm", "worker.js"]) {
  const prepare = (page) => page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
  test(`without ${file} the game says so, play goes on, and the next hint tries again`, () =>
    playing("desktop browser", { open: CORRIDOR, prepare, settings: { serviceWorkers: "block" }, expectedNoise: /503|blocked by Playwright/ }, async (game) => {
      await game.key("h");
      await game.until("The solver could not be downloaded");
      await game.arrows("RR");
      await game.until("Pushes 1");
      await game.page.unroute(`**/${file}`);
      await game.key("h");
      await game.until("2 pushes to go");
    }));
}

/** Counts the workers' reports in `window.reports`. */
const countReports = (page) =>
  page.addInitScript(() => {
    window.reports = 0;
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", () => window.reports++);
      }
    };
  });

/** Whether any worker reports within a second, which is many of its turns. */
async function isSearching(game) {
  const before = await game.read("reports");
  await sleep(1000);
  return (await game.read("reports")) > before;
}

testBy(DESKTOP, "a hidden page does no searching, and leaving ends the workers", { open: BAFFLING, prepare: countReports }, async (game) => {
  const hide = (value) => game.read(`Object.defineProperty(document, "hidden", { value: ${value}, configurable: true }).hidden`);
  await game.key("h");
  await eventually(() => isSearching(game));
  await hide(true);
  await eventually(async () => !(await isSearching(game)));
  await hide(false);
  await eventually(async () => {
    if ((await game.look()).widgets.some(({ label }) => label === "Keep thinking")) await game.press("Keep thinking");
    return isSearching(game);
  });
  await follow(game, "snake:6x6");
  await game.until(({ link }) => link.startsWith("snake"));
  // One that has finished its job may be kept for the next.
  await eventually(async () => game.page.workers().length <= 1 && !(await isSearching(game)));
});

testBy(DESKTOP, "a worker that dies is reported, and the next hint has a new one", { open: BAFFLING }, async (game) => {
  const runOutOfMemory = () => {
    Uint8Array.prototype.slice = () => {
      throw new RangeError("out of memory");
    };
  };
  await game.key("h");
  await eventually(async () => {
    // A worker may end while it is being told.
    for (const worker of game.page.workers()) await worker.evaluate(runOutOfMemory).catch(() => {});
    const { status, widgets } = await game.look();
    if (widgets.some(({ label }) => label === "Keep thinking")) await game.press("Keep thinking");
    return status.includes("The solver has stopped");
  });
  await follow(game, CORRIDOR);
  await game.until(({ link }) => link === CORRIDOR);
  await game.key("h");
  await game.until("3 pushes to go");
});
