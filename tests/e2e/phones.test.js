// What phones meet: an old browser, plain HTTP, a failing host, a chat app's preview, a screen reader.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { site } from "./lib/browser.js";
import { center, eventually, scratch } from "./lib/player.js";
import { testBy } from "./lib/ways.js";

const TWO_PUSHES = "sokoban:6#|#@$-.#|6#";
const ONE_SLIDE = "jigsaw:1,2,3/4,5,6/7,0,8";
const DESKTOP = ["desktop browser"];

const lackingWasmFeatures = (page) => page.addInitScript(() => (WebAssembly.validate = () => false));

testBy(DESKTOP, "a browser that is too old is told so", { prepare: lackingWasmFeatures, isBroken: true }, async (game) => {
  assert.match(await game.page.textContent("#cover p"), /too old.*iOS 15.*\n浏览器版本太旧/);
  assert.ok(await game.page.isHidden("#cover progress"));
});

testBy(DESKTOP, "a 404 does not hide the kept copy, and a broken worker does not hide the network", { open: TWO_PUSHES }, async (game) => {
  await eventually(() => game.read("Boolean(navigator.serviceWorker.controller)"));
  game.server.folder = scratch();
  await game.reload();

  cpSync(site, game.server.folder, { recursive: true });
  appendFileSync(join(game.server.folder, "offline.js"), "caches.match = () => { throw new TypeError('broken'); };\n");
  await game.page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await game.reload();
  await game.arrows("RR");
  await game.until("Solved");
  // The browser's own look for a new worker may have met the 404.
  game.noise = game.noise.filter((line) => !line.includes("404"));
});

const PLAIN_HTTP = { host: "phone.test", open: TWO_PUSHES, settings: { permissions: [] } };

testBy(["touch"], "the browser's Back closes the paste field, and nothing under it", PLAIN_HTTP, async (game) => {
  for (const label of ["More", "Tools", "Paste"]) await game.press(label);
  const field = game.page.getByRole("textbox");
  await field.waitFor();
  await eventually(() => game.read("history.state.depth === 2"));
  await game.page.goBack();
  await field.waitFor({ state: "hidden" });
  assert.equal((await game.settle()).link, TWO_PUSHES);
});

testBy(["touch"], "a reload comes back to the same game, and Back then leads to its map", {}, async (game) => {
  for (const label of ["Sokoban", "Campaign", "Play"]) await game.press(label);
  const { link } = await game.until((screen) => screen.link);
  await eventually(() => game.read("Boolean(history.state.bookmark)"));
  await game.reload();
  await game.until((screen) => screen.link === link);
  await game.page.goBack();
  await game.until("First push. ★ 0");
  await game.press("Back");
  await game.press("Campaign");
});

testBy(["touch"], "over plain HTTP there is a field to copy from and one to paste into", PLAIN_HTTP, async (game) => {
  const field = game.page.getByRole("textbox");
  await game.press("More");
  await game.press("Tools");
  await game.press("Copy link");
  await game.until("Copied");
  assert.ok(await field.isHidden());

  await game.page.evaluate(() => (document.execCommand = () => false));
  await game.press("More");
  await game.press("Tools");
  await game.press("Copy link");
  assert.equal(decodeURIComponent(await field.inputValue()), `${game.address}#${TWO_PUSHES}`);
  await game.key("ctrl+c", "Escape");

  await game.press("More");
  await game.press("Tools");
  await game.press("Paste");
  await field.pressSequentially(ONE_SLIDE);
  await game.page.locator("#field").getByRole("button", { name: "Open" }).tap();
  await game.until((screen) => screen.link === ONE_SLIDE);

  await game.press("More");
  await game.press("Tools");
  await game.press("Paste");
  await field.press("Control+v");
  await game.until((screen) => screen.link === TWO_PUSHES);
  assert.ok(await field.isHidden());
});

testBy(DESKTOP, "a screen reader finds the widgets, hears their state and presses them", {}, async (game) => {
  const button = (name) => game.page.getByRole("button", { name, exact: true });
  await button("Settings").dispatchEvent("click");
  await game.until("Settings");
  assert.equal(await button("Sound").getAttribute("aria-pressed"), "true");
  await button("Sound").focus();
  await game.until((screen) => screen.focus === "Sound");
  await game.key("space");
  await game.page.getByRole("button", { name: "Sound", pressed: false }).waitFor();
  await game.key("Tab");
  await eventually(() => game.read("document.activeElement.textContent === 'Effects -'"));

  await button("On-screen arrow pad").focus();
  await game.until((screen) => screen.widgets.find((widget) => widget.label === "On-screen arrow pad").h > 30);
  await button("About").focus();
  await button("About").dispatchEvent("click");
  await game.until("About");
  await game.key("Escape");
  await game.until("Settings");
});

test("the link's picture, the icons and the screenshots are there, at their stated sizes", () => {
  const page = readFileSync(join(site, "index.html"), "utf8");
  const tag = (name) => page.match(`property="og:${name}" content="([^"]+)"`)[1];
  const { icons, screenshots } = JSON.parse(readFileSync(join(site, "manifest.json"), "utf8"));
  const preview = { src: tag("image").replace(/.*(?=previews)/, ""), sizes: `${tag("image:width")}x${tag("image:height")}` };
  for (const { src, sizes } of [preview, ...icons, ...screenshots]) {
    const png = readFileSync(join(site, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes, src);
  }
  assert.ok(icons.some((icon) => icon.purpose === "maskable"));
  assert.match(tag("title") + tag("description"), /Fangge.*Sokoban/);
});

testBy(["touch"], "a touch that the system cancels presses nothing and logs nothing", {}, async (game) => {
  const { widgets } = await game.settle();
  await game.down(center(widgets.find(({ label }) => label === "Settings")));
  await game.fingers("touchCancel", []);
  assert.match((await game.settle()).status, /Choose a game/);
  await game.press("Settings");
  await game.until((screen) => screen.widgets.some(({ label }) => label === "Back"));
});

testBy(["touch"], "the file input is in the document, where iOS heeds it", {}, async (game) => {
  await game.press("Settings");
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser", { timeout: 60_000 }), game.press("Import")]);
  assert.ok(await chooser.element().evaluate((input) => input.isConnected));
});
