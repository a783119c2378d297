// What is particular to the web page: links, history, storage, offline play, and failing readably.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzippedSize, site } from "./lib/browser.js";
import { center, eventually, root, scratch } from "./lib/player.js";
import { playing, testBy } from "./lib/ways.js";

const TWO_PUSHES = "sokoban:6#|#@$-.#|6#";
const CLASSIC = "huarong:ACCBACCBDEEFDGHFI..J";
const DESKTOP = ["desktop browser"];

const statusLine = (game) => game.page.textContent("#status");
const gamesWon = async (game) => (await game.read("Object.values(localStorage).join('')")).match(/(?<=^best )\w+/gm).sort();

// The first limit only ever goes down.
test("at most 900 KB gzipped come before the worker, and 1,600 KB in all", () => {
  const { first, whole } = gzippedSize();
  assert.ok(first <= 900_000, `${first} bytes first`);
  assert.ok(whole <= 1_600_000, `${whole} bytes in all`);
});

testBy(DESKTOP, "a link opens, survives a reload, and is copied; keys and Cmd arrive", { open: TWO_PUSHES }, async (game) => {
  await game.arrows("RLR");
  await game.key("Meta+z");
  await game.until("Moves 2");
  await game.reload();
  await game.until("Moves 2");
  await game.press("More");
  await game.press("Tools");
  await game.press("Copy link");
  assert.equal(decodeURIComponent(await game.clipboard()), `${game.address}#${TWO_PUSHES}`);
  assert.doesNotMatch(await statusLine(game), /Solved/);
  await game.arrows("RR");
  await game.until("Solved");
  assert.match(await statusLine(game), /Solved/);
  await game.paste(CLASSIC);
  await game.until((screen) => screen.link === CLASSIC);
});

testBy(DESKTOP, "a link that is followed is not undone by a frame that comes before the browser tells of it", { open: TWO_PUSHES }, async (game) => {
  await game.page.evaluate((link) => {
    history.pushState(null, "", `#${link}`);
    window.wasm_exports.frame();
    dispatchEvent(new PopStateEvent("popstate"));
  }, CLASSIC);
  await game.until((screen) => screen.link === CLASSIC);
});

/** Whether the game kept this key from the browser. */
function isClaimed(game, key) {
  return game.page.evaluate((key) => !dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })), key);
}

testBy(DESKTOP, "letters go by their labels, and the browser keeps the keys that the game has no use for", { open: TWO_PUSHES }, async (game) => {
  await game.arrows("RL");
  await game.until("Moves 2");
  const presses = [
    [{ code: "KeyY", key: "z" }, "Moves 1"],
    [{ code: "KeyZ", key: "y" }, "Moves 2"],
    [{ code: "KeyY", key: "z", ctrlKey: true }, "Moves 1"],
    [{ code: "KeyA", key: "ф" }, "Moves 2"],
    [{ code: "KeyZ", key: "Process" }, "Moves 1"],
  ];
  for (const [key, status] of presses) {
    assert.ok(await isClaimed(game, key), key.key);
    await game.until(status);
  }
  assert.ok(await isClaimed(game, { code: "Tab", key: "Tab" }));
  const browsersOwn = [
    { code: "F5", key: "F5" },
    { code: "KeyR", key: "r", ctrlKey: true },
    { code: "KeyV", key: "v", ctrlKey: true },
    { code: "ArrowLeft", key: "ArrowLeft", altKey: true },
  ];
  for (const key of browsersOwn) assert.ok(!(await isClaimed(game, key)), key.code);
});

testBy(["touch"], "Back goes back a screen, and the fragment leads the game", {}, async (game) => {
  await game.press("Settings");
  await game.press("About");
  await game.until("About");
  for (const status of ["Settings", "Choose a game"]) {
    await game.page.evaluate(() => history.back());
    await game.until(status);
  }
  await game.page.evaluate((id) => (location.hash = id), CLASSIC);
  await game.until((screen) => screen.link === CLASSIC);
  await game.page.evaluate(() => (location.hash = "<img src=x onerror=alert(1)>"));
  await game.until((screen) => /Choose a game.*is not a Fangge puzzle/.test(screen.status));
  assert.equal(await game.page.locator("#status *").count(), 0);
  await eventually(async () => (await game.read("location.hash")) === "");
});

testBy(["touch"], "Back closes a dialog before it leaves the game", { open: CLASSIC }, async (game) => {
  const hasDialog = (screen) => screen.widgets.some((widget) => widget.label === "Close");
  await game.press("More");
  await game.press("Close");
  await game.press("More");
  await game.until(hasDialog);
  await game.page.evaluate(() => history.back());
  await game.until((screen) => !hasDialog(screen) && screen.link === CLASSIC);
  await game.page.evaluate(() => history.back());
  await game.until("Choose a game");
});

testBy(["touch"], "it keeps its place through a rotation, stays sharp, and does not scroll", { open: CLASSIC, density: 2.625 }, async (game) => {
  const upright = await game.mark("board");
  await game.drag([[500, 300], [500, 200], [500, 20]]);
  await game.page.setViewportSize({ width: 844, height: 390 });
  await game.until((screen) => center(screen.marks.board)[1] < center(upright)[1] / 1.5);
  const sizes = await game.read("[canvas.width, Math.round(canvas.getBoundingClientRect().width * devicePixelRatio), scrollY]");
  assert.deepEqual(sizes, [2215, 2215, 0]);
});

testBy(["touch"], "a still screen is drawn ten times a second and then at most twice", { open: CLASSIC }, async (game) => {
  // Each late download wakes the game, and the service worker comes after them all.
  await eventually(() => game.read("Boolean(navigator.serviceWorker.controller)"));
  await game.settle();
  // The test owns the page's clock, so the frames are those that the game schedules, however busy the machine.
  const { clock } = game.page;
  await clock.install();
  await game.page.evaluate(() => dispatchEvent(new Event("resize")));
  await clock.pauseAt((await game.read("Date.now()")) + 2000);
  const framesIn = async (seconds) => {
    const before = (await game.frames()).length;
    await clock.runFor(seconds * 1000);
    return (await game.frames()).length - before;
  };
  // The scenery moves for a while after the last input, so that input must come on the test's clock too.
  await game.page.evaluate(() => dispatchEvent(new MouseEvent("mousemove", { clientX: 5, clientY: 5 })));
  await clock.runFor(1000);
  const moving = await framesIn(3);
  assert.ok(moving > 6 && moving <= 31, `the scenery was drawn ${moving} times in three seconds`);
  await clock.fastForward(20_000);
  const asleep = await framesIn(3);
  assert.ok(asleep <= 6, `the sleeping page was drawn ${asleep} times in three seconds`);
});

testBy(["touch"], "sound starts with the first touch, and stops when the page is left", { open: CLASSIC }, async (game) => {
  await game.until((screen) => screen.still);
  assert.equal(await game.read("typeof audio_context"), "undefined");
  await game.press("More");
  const isPhrasePlaying = "playbacks.some((each) => each.sound_key && each.source.buffer?.duration > 3)";
  await eventually(() => game.read(`audio_context?.state === 'running' && ${isPhrasePlaying}`));
  await game.page.evaluate(() => dispatchEvent(new Event("blur")));
  assert.equal(await game.read(isPhrasePlaying), false);
});

testBy(["touch"], "the language follows the browser", { lang: "zh" }, async (game) => {
  await game.until("请选择游戏");
  assert.equal(await game.read("document.documentElement.lang"), "zh");
});

testBy(DESKTOP, "two tabs keep each other's bests, and an export carries them", { open: TWO_PUSHES }, async (game) => {
  const first = { page: game.page, touches: game.touches };
  await game.openTab("jigsaw:1,2,3/4,5,6/7,0,8");
  await game.arrows("L");
  await game.until("Solved");
  Object.assign(game, first);
  await game.page.bringToFront();
  await game.arrows("RR");
  await game.until("Solved");
  assert.deepEqual(await gamesWon(game), ["jigsaw", "sokoban"]);

  await game.settle();
  for (const label of ["More", "Settings"]) await game.press(label);
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Export")]);
  const exported = await download.path();
  await playing("touch", {}, async (phone) => {
    await phone.press("Settings");
    await phone.pick("Import", exported);
    await phone.until("Progress imported");
    assert.deepEqual(await gamesWon(phone), ["jigsaw", "sokoban"]);
  });
});

testBy(["touch"], "a level file in GBK keeps its Chinese title", {}, async (game) => {
  const file = join(scratch(), "关卡.txt");
  writeFileSync(file, Buffer.from("######\n#@$ .#\n######\nTitle: \xb7\xbd\xb8\xf1\n", "latin1"));
  await game.press("Settings");
  await game.press("Open");
  await game.pick("Choose a file", file);
  await game.until("1. 方格");
});

const blockStorage = (page) =>
  page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
  });

testBy(DESKTOP, "blocked storage gives a notice, and play goes on", { open: TWO_PUSHES, prepare: blockStorage }, async (game) => {
  await game.until("Progress cannot be saved: access is not allowed");
  await game.arrows("RR");
  await game.until("Solved");
});

testBy(DESKTOP, "a lost WebGL context saves and reloads", { open: TWO_PUSHES }, async (game) => {
  await game.arrows("RL");
  await game.until("Moves 2");
  const lose = () => canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
  await Promise.all([game.page.waitForEvent("load"), game.page.evaluate(lose)]);
  game.noise = game.noise.filter((line) => !line.includes("CONTEXT_LOST"));
  await game.until("Moves 2");
});

/** A copy of the site under another release's name. */
function nextRelease() {
  const [folder, release] = [scratch(), readdirSync(site).find((name) => /^r\d+$/.test(name))];
  cpSync(site, folder, { recursive: true });
  renameSync(join(folder, release), join(folder, "r0"));
  for (const page of ["index.html", "offline.js"].map((name) => join(folder, name))) {
    writeFileSync(page, readFileSync(page, "utf8").replaceAll(release, "r0"));
  }
  return folder;
}

testBy(DESKTOP, "it can be installed, takes a new release whole, and plays offline", { open: TWO_PUSHES }, async (game) => {
  await game.page.evaluate(() => navigator.serviceWorker.ready);
  const { installabilityErrors } = await game.touches.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);

  game.server.folder = nextRelease();
  await game.reload();
  const folders = await game.read("performance.getEntriesByType('resource').flatMap((each) => each.name.match(/\\/r\\d+\\//) ?? [])");
  assert.deepEqual([...new Set(folders)], ["/r0/"]);
  await eventually(async () => /^[^,]* r0$/.test(await game.page.evaluate(async () => String(await caches.keys()))));

  game.server.close();
  game.server.closeAllConnections();
  await game.reload();
  await game.arrows("RR");
  await game.until("Solved");
});

const FAILURES = {
  "needs WebGL": (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)),
  "could not be downloaded": (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 503 })),
  "the game has stopped": (page) =>
    page.addInitScript(() => (WebGLRenderingContext.prototype.getShaderParameter = () => false)),
};
for (const [message, prepare] of Object.entries(FAILURES)) {
  testBy(DESKTOP, `a page that fails says "${message}"`, { prepare, isBroken: true }, async (game) => {
    await game.page.locator("#cover p", { hasText: message }).waitFor();
    await game.page.close();
    game.noise = [];
  });
}

test("the daily puzzles are the same natively and on the web", async () => {
  const dailies = async (game) => {
    const links = [];
    await game.press("Daily");
    for (const name of ["Sokoban", "Huarong Dao", "Jigsaw"]) {
      await game.press(name);
      links.push((await game.until((screen) => screen.link)).link);
      await game.press("Back");
    }
    return { day: new Date().toDateString(), links };
  };
  // Twice, if midnight comes in between.
  for (const day = new Date().toDateString(); ; ) {
    const [native, web] = [await playing("mouse", {}, dailies), await playing("touch", {}, dailies)];
    if (web.day === day || native.day !== day) return assert.deepEqual(web, native);
  }
});

testBy(DESKTOP, "a click lands where it is aimed after a move to a monitor of another density", {}, async (game) => {
  for (const density of [2, 1.5]) {
    await game.touches.send("Emulation.setDeviceMetricsOverride", { width: 960, height: 600, deviceScaleFactor: density, mobile: false });
    game.density = density;
    await eventually(() => game.read(`document.querySelector("canvas").width === ${960 * density}`));
    await game.press("Settings");
    await game.until((screen) => screen.widgets.some(({ label }) => label === "Export"));
    await game.press("Back");
  }
});

testBy(DESKTOP, "an import is not announced before it is stored", {}, async (game) => {
  await game.settle();
  // A transaction that goes on asking makes every other one wait.
  await game.page.evaluate(async () => {
    const database = await new Promise((resolve) => (indexedDB.open("fangge").onsuccess = (event) => resolve(event.target.result)));
    const store = database.transaction("files", "readwrite").objectStore("files");
    const ask = () => window.isReleased || (store.count().onsuccess = ask);
    ask();
  });
  await game.paste(readFileSync(join(root, "tests/saves/version-3-export.txt"), "utf8"));
  await game.until((screen) => screen.widgets.some(({ label }) => label === "Town"));
  await game.catchUp();
  assert.doesNotMatch((await game.look()).status, /Progress imported/);
  await game.page.evaluate(() => (window.isReleased = true));
  await game.until("Progress imported");
  assert.ok((await game.storedNames()).some((name) => name.startsWith("packs/")));
});
