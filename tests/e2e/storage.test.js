// What the web page keeps: through full storage, other tabs, closed connections, and browsers that refuse.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, root, scratch } from "./lib/player.js";
import { testBy } from "./lib/ways.js";

const DESKTOP = ["desktop browser"];
const TWO_PUSHES = "sokoban:6#|#@$-.#|6#";
const released = (name) => readFileSync(join(root, "tests/saves", name), "utf8");

const packTitled = (title) => `######\n#@$ .#\n######\nTitle: ${title}\n`;
/** Lists the fields of each record of one kind, in an export of any version. */
function recordsOf(text, kind) {
  const [header, ...lines] = text.split("\n");
  const fieldsOf = (record) => record.trim().split(/\s+/).map(decodeField);
  const records = / [12]$/.test(header) ? lines.map((line) => line.split("\t")) : lines.join("\n").split(" ;\n").map(fieldsOf);
  return records.filter(([first]) => first === kind);
}

const decodeField = (word) => (word === "%" ? "" : decodeURIComponent(word));
const oldFilesIn = (text) => Object.fromEntries(recordsOf(text, "file").map((fields) => fields.slice(1)));
const filesIn = (text) => Object.fromEntries(recordsOf(text, "file").map(([, name, , ...lines]) => [name, lines.join("")]));
const localProgress = (game) => game.read("Object.values(localStorage).join('')");
const storedFiles = async (game) => (await game.storedNames()).filter((name) => !name.startsWith("archive/"));

/** A save of the first version with this many levels solved, each taking about a kilobyte. */
function saveWithBests(count) {
  const best = (_, level) => `best\tsokoban\tsokoban:${level + 7}#|#@$-.#|6#\t2\t1002\t713\t=\t${"RL".repeat(500)}RR\n`;
  return `fangge-save 1\n${Array.from({ length: count }, best).join("")}end\n`;
}

/** Fills the browser as the first two releases did, before the game has ever run. The files are in Base64. */
const storedByRelease = (save, files = {}) => async (page, address) => {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await page.goto(`${address}blank`);
  const fill = async ([save, files]) => {
    localStorage["fangge/save.txt"] = save;
    const opening = indexedDB.open("fangge", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("files");
      for (const [name, base64] of Object.entries(files)) store.put(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), name);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  };
  await page.evaluate(fill, [save, files]);
};

function drop(game, name, bytes) {
  const dropFile = ([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  return game.page.evaluate(dropFile, [name, [...Buffer.from(bytes)]]);
}

async function goTo(game, id) {
  await game.page.evaluate((id) => (location.hash = id), id);
  await game.until((screen) => screen.link);
}

/** Leaves the game on the dialog that follows the download. */
async function exported(game) {
  await game.page.evaluate(() => (location.hash = "#"));
  const { status } = await game.until((screen) => !screen.link && screen.widgets.length > 0);
  if (!status.includes("Export a copy")) await game.press("Settings");
  const [download] = await Promise.all([game.page.waitForEvent("download", { timeout: 60_000 }), game.press("Export")]);
  return readFileSync(await download.path(), "utf8");
}

/** Gives a function that goes back to the tab that was being played. */
async function openSecondTab(game, id) {
  const first = { page: game.page, touches: game.touches };
  await game.openTab(id);
  return () => Object.assign(game, first).page.bringToFront();
}

const VOLUME = "archive/1798226665745-ddd5e47e3713226d.txt";
/** The second release moved older progress into IndexedDB, and kept only the latest in localStorage. */
const RELEASES = [
  { version: 1, save: released("version-1.txt"), volumes: {} },
  { version: 2, save: released("version-2/save.txt"), volumes: { [VOLUME]: released(`version-2/${VOLUME}`) } },
];

for (const { version, save, volumes } of RELEASES) {
  const files = oldFilesIn(released(`version-${version}-export.txt`));
  const archive = Object.entries(volumes).map(([name, text]) => [name, Buffer.from(text).toString("base64")]);
  const prepare = storedByRelease(save, { ...files, ...Object.fromEntries(archive) });

  testBy(DESKTOP, `a store left by release ${version} opens whole`, { prepare }, async (game) => {
    await goTo(game, "huarong:ACCBACCBDEEFDGHFI..J");
    await game.until("Moves 2");
    await game.reload();
    const text = await exported(game);
    assert.deepEqual(filesIn(text), files);
    for (const kind of ["best", "solved", "shortened", "daily", "setting", "attempt", "most", "least", "item"]) {
      const kept = recordsOf(text, kind);
      const old = [save, ...Object.values(volumes)].flatMap((file) => recordsOf(file, kind));
      for (const [, first] of old) assert.ok(kept.some((fields) => fields[1] === first), `${kind} ${first}`);
      assert.ok(kept.length >= old.length, kind);
    }
    assert.equal(recordsOf(text, "play").filter((fields) => fields.includes("live")).length, 5);
  });
}

const NEARLY_FULL = { open: TWO_PUSHES, prepare: storedByRelease(saveWithBests(4800)) };

testBy(DESKTOP, "progress outgrows localStorage, and a win outlives a tab that is killed at once", NEARLY_FULL, async (game) => {
  await eventually(async () => (await localProgress(game)).length < 100_000);
  const more = join(scratch(), "more.txt");
  writeFileSync(more, saveWithBests(6000));
  await game.press("More");
  await game.press("Settings");
  await game.pick("Import", more);
  await game.until("1200");
  await eventually(async () => (await localProgress(game)).length < 100_000);
  await game.reload();
  await goTo(game, TWO_PUSHES);
  await game.arrows("RR");
  await game.until("Solved");
  // A crash, like a discarded tab, gives the page no last word.
  await Promise.all([game.page.waitForEvent("crash"), void game.touches.send("Page.crash").catch(() => {})]);
  await game.openTab();
  assert.equal(recordsOf(await exported(game), "best").length, 6001);
});

testBy(DESKTOP, "two tabs that win at the same instant keep both wins", {}, async (game) => {
  const first = game.page;
  await game.openTab();
  const tabs = [first, game.page];
  const shows = (page, text) => page.waitForFunction((text) => window.probe.screen.includes(text), text);
  const pushAt = async (time) => {
    await new Promise((resolve) => setTimeout(resolve, time - Date.now()));
    for (const type of ["keydown", "keyup"]) document.querySelector("canvas").dispatchEvent(new KeyboardEvent(type, { code: "ArrowRight", key: "ArrowRight", bubbles: true }));
  };
  for (let round = 0; round < 3; round++) {
    for (const [index, page] of tabs.entries()) {
      const width = 5 + 2 * round + index;
      await page.evaluate((id) => (location.hash = id), `sokoban:${width}#|#@$.${"-".repeat(width - 5)}#|${width}#`);
      await shows(page, "Moves 0");
    }
    const time = Date.now() + 300;
    await Promise.all(tabs.map((page) => page.evaluate(pushAt, time)));
    await Promise.all(tabs.map((page) => shows(page, "Solved")));
  }
  await first.close();
  await game.reload();
  assert.equal(recordsOf(await exported(game), "best").length, 6);
});

/** Another site of the same origin does this, as on GitHub Pages. */
const fillLocalStorage = (page) =>
  page.addInitScript(() => {
    for (let length = 1 << 23; length >= 1; length /= 2) {
      try {
        localStorage.other = (localStorage.other ?? "") + "x".repeat(length);
      } catch {
        // A shorter piece may still fit.
      }
    }
  });

testBy(DESKTOP, "a win is kept though another site has filled localStorage", { open: TWO_PUSHES, prepare: fillLocalStorage }, async (game) => {
  await game.arrows("RR");
  assert.doesNotMatch((await game.until("Solved")).status, /be saved/);
  // This read waits its turn behind the game's write.
  await eventually(async () => (await game.storedNames()).length > 0);
  await game.settle();
  await game.reload();
  assert.deepEqual(await game.read("Object.keys(localStorage)"), ["other"]);
  assert.equal(recordsOf(await exported(game), "best").length, 1);
});

const refuseWrites = (page) =>
  page.addInitScript(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });

testBy(DESKTOP, "what IndexedDB will not take stays in localStorage, or is named", {
  prepare: (page, address) => storedByRelease(saveWithBests(500))(page, address).then(() => refuseWrites(page)),
}, async (game) => {
  await drop(game, "pack.xsb", packTitled("One"));
  await game.until("pack.xsb");
  await game.reload();
  assert.deepEqual(await game.storedNames(), []);
  assert.equal(recordsOf(await exported(game), "best").length, 500);
});

testBy(DESKTOP, "a win that neither store takes is told of, and is kept once there is room", {
  open: TWO_PUSHES,
  prepare: (page) => fillLocalStorage(page).then(() => refuseWrites(page)),
}, async (game) => {
  await game.arrows("RR");
  await game.until("be saved");
  await game.page.evaluate(() => localStorage.removeItem("other"));
  await eventually(async () => /^best /m.test(await localProgress(game)));
});

testBy(DESKTOP, "a tab sees another's pack and photo, and exports them", {}, async (game) => {
  const backToFirst = await openSecondTab(game);
  await drop(game, "pack.xsb", packTitled("One"));
  await game.until("1. One");
  await drop(game, "photo.png", readFileSync(join(root, "tests/fixtures/photos/palette.png")));
  await game.until("Frame your photo");
  for (const label of ["Next", "Fully", "Start"]) await game.press(label);
  const { link } = await game.until((screen) => screen.link.includes("picture=photo-"));
  await eventually(async () => (await storedFiles(game)).length === 2);
  await backToFirst();
  await drop(game, "pack.xsb", packTitled("Two"));
  await game.press("Keep both");
  await game.until("1. Two");
  await goTo(game, link);
  // A board that comes by a link may lose its `deal`, and with it the right to a record.
  const withoutDeal = (id) => id.replace(/;deal=\w+/, "");
  await game.until((screen) => withoutDeal(screen.link) === withoutDeal(link));
  assert.match(Object.keys(filesIn(await exported(game))).join(), /^packs\/\(2\) pack.xsb,packs\/pack.xsb,pictures\/\w+.jpg$/);
});

testBy(DESKTOP, "a game goes on naming a photo that is not here", {}, async (game) => {
  const link = "jigsaw:1,2,3/4,5,6/0,7,8;picture=photo-0123456789abcdef";
  await goTo(game, link);
  await game.arrows("L");
  await game.until("Moves 1");
  assert.ok((await exported(game)).includes(link));
});

const hearNoOtherTab = (page) =>
  page.addInitScript(() => {
    for (const name of ["storage", "focus", "visibilitychange"]) addEventListener(name, (event) => event.stopImmediatePropagation(), true);
  });

testBy(DESKTOP, "two packs of one name are both kept, even by tabs that have not heard of each other", { prepare: hearNoOtherTab }, async (game) => {
  const backToFirst = await openSecondTab(game);
  await drop(game, "pack.xsb", packTitled("One"));
  await eventually(async () => (await storedFiles(game)).length === 1);
  await backToFirst();
  await drop(game, "pack.xsb", packTitled("Two"));
  await game.until("1. Two");
  await eventually(async () => (await storedFiles(game)).length === 2);
  const packs = Object.values(filesIn(await exported(game))).map(atob);
  assert.deepEqual(packs.sort(), ["One", "Two"].map(packTitled));
});

testBy(DESKTOP, "a database that the browser has closed and erased is opened and filled again", {}, async (game) => {
  await drop(game, "one.xsb", packTitled("One"));
  await eventually(async () => (await storedFiles(game)).length === 1);
  await game.touches.send("Storage.clearDataForOrigin", { origin: new URL(game.address).origin, storageTypes: "indexeddb" });
  await drop(game, "two.xsb", packTitled("Two"));
  await game.until("1. Two");
  await eventually(async () => (await game.page.evaluate(() => indexedDB.databases())).length === 1);
  await eventually(async () => String(await storedFiles(game)) === "packs/one.xsb,packs/two.xsb");
});

const hangDatabase = (page) => page.addInitScript(() => (IDBFactory.prototype.open = () => ({})));

testBy(DESKTOP, "a database that never opens is told of, and play goes on", { open: TWO_PUSHES, prepare: hangDatabase }, async (game) => {
  await game.until("older bests, packs and pictures may be missing");
  await game.arrows("RR");
  await game.until("Solved");
});

const countPersisting = (page) =>
  page.addInitScript(() => {
    window.timesAsked = 0;
    navigator.storage.persist = async () => ++window.timesAsked < 0;
  });

testBy(["touch"], "the first win asks for lasting storage, and the tenth brings advice, once", { open: TWO_PUSHES, prepare: countPersisting }, async (game) => {
  assert.equal(await game.read("timesAsked"), 0);
  await game.arrows("RR");
  await eventually(async () => (await game.read("timesAsked")) === 1);
  await game.press("Back");
  assert.doesNotMatch((await game.settle().then(() => game.until("Choose a game"))).status, /Export a copy/);
  await drop(game, "progress.txt", saveWithBests(9));
  await game.until("Export a copy");
  await game.press("Not now");
  await game.until("Choose a game");
  await eventually(async () => (await localProgress(game)).includes("advised"));
  await game.reload();
  await game.press("Settings");
  await game.until((screen) => screen.widgets.some(({ label }) => label === "Import"));
});

/** As inside a chat app: a link to a blob does nothing, but there is a share sheet. */
const embed = (page) =>
  page.addInitScript(() => {
    HTMLAnchorElement.prototype.click = () => {};
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (window.shared) throw new DOMException("refused", "NotAllowedError");
      window.shared = await files[0].text();
    };
  });

testBy(["touch"], "where nothing downloads, Export claims nothing and offers to share or copy", { open: TWO_PUSHES, prepare: embed }, async (game) => {
  await game.arrows("RR");
  await game.until("Solved");
  for (const label of ["Back", "Settings", "Export"]) await game.press(label);
  assert.doesNotMatch((await game.until("If it is not there")).status, /Exported/);
  await game.press("Share");
  assert.equal(recordsOf(await eventually(() => game.read("window.shared")), "best").length, 1);
  await game.press("Copy as text");
  await game.until("Copied.");
  assert.equal(await game.clipboard(), await game.read("window.shared"));
  await game.press("Share");
  await game.until("did not allow sharing");
});

const refuseClipboard = (page) =>
  page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
    document.execCommand = () => false;
  });

testBy(DESKTOP, "a copy that is refused is not called copied", { open: TWO_PUSHES, prepare: refuseClipboard }, async (game) => {
  await game.press("More");
  await game.press("Tools");
  await game.press("Copy link");
  assert.equal(decodeURIComponent(await game.page.getByRole("textbox").inputValue()), `${game.address}#${TWO_PUSHES}`);
  assert.doesNotMatch((await game.settle()).status, /Copied/);
});

testBy(DESKTOP, "without the modern clipboard, the old way copies", { open: TWO_PUSHES }, async (game) => {
  await game.page.evaluate(() => void (navigator.clipboard.writeText = undefined));
  await game.press("More");
  await game.press("Tools");
  await game.press("Copy link");
  await game.until("Copied.");
  assert.equal(decodeURIComponent(await game.clipboard()), `${game.address}#${TWO_PUSHES}`);
});
