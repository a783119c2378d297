// The site inside another site's frame, as on itch.io.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FOLDER, site } from "./lib/browser.js";
import { eventually, scratch } from "./lib/player.js";
import { testBy } from "./lib/ways.js";

const TWO_PUSHES = "sokoban:6#|#@$-.#|6#";
const SITE_URL = "https://example.org/fangge/";

/** Serves the game from 127.0.0.1 inside a long page on localhost, which is another site. */
async function embed(game, { link = "", siteUrl = "" } = {}) {
  const folder = (game.server.folder = scratch());
  cpSync(site, folder, { recursive: true });
  const page = readFileSync(join(site, "index.html"), "utf8");
  writeFileSync(join(folder, "index.html"), page.replace('data-site=""', `data-site="${siteUrl}"`));
  writeFileSync(
    join(folder, "host.html"),
    `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body style="margin: 0; height: 3000px">
    <iframe src="${game.address}?probe#${encodeURIComponent(link)}" style="display: block; border: 0; width: 100%; height: 90vh"></iframe><input>`,
  );
  await game.goToHost(`http://localhost:${game.server.address().port}${FOLDER}host.html`);
}

/** The frame has its own process, which hears of a change of focus later than of input. So each change is waited for. */
async function focusHostThen(game, comeBack) {
  await game.page.focus("input");
  await eventually(() => game.read("!document.hasFocus()"));
  await comeBack();
  await eventually(() => game.page.evaluate(() => document.activeElement.tagName === "IFRAME"));
  await eventually(() => game.read("document.hasFocus()"));
}

/** The tab opens on a blank page, so that the game first runs inside the frame. */
const blank = scratch();
writeFileSync(join(blank, "index.html"), '<link rel="icon" href="data:,">');
const EMBEDDED = {
  isBroken: true,
  folder: blank,
  // An emulated density does not reach another site's frame.
  density: 1,
  // This replaces Playwright's list, which turns off the storage that Chromium gives such a frame.
  flags: ["--disable-features="],
  // A frame may not use the clipboard, so the page copies through its text field.
  expectedNoise: /permissions policy/i,
  settings: { permissions: [] },
};

testBy(["desktop browser"], "in a frame, keys play without scrolling the host, and progress outlasts a reload", EMBEDDED, async (game) => {
  await embed(game, { link: TWO_PUSHES });
  await focusHostThen(game, () => game.tap([5, 300]));
  await game.arrows("DRD");
  await game.key("space", "z");
  await game.until("Moves 1");
  assert.equal(await game.page.evaluate(() => scrollY), 0);
  await game.reload();
  await game.until("Moves 1");
  await game.arrows("R");
  await game.until("Solved");
});

testBy(["desktop browser"], "in a frame that may store nothing, the player is told where progress would be kept", { ...EMBEDDED, flags: [] }, async (game) => {
  await embed(game, { link: TWO_PUSHES });
  await game.until(`open ${game.address}`);
});

testBy(["touch"], "in a frame, a touch takes the focus back from the host", EMBEDDED, async (game) => {
  await embed(game);
  await focusHostThen(game, () => game.press("Settings"));
});

testBy(["touch"], "in a frame, Back goes back a screen at a time, and the game's own Back never leaves the host", EMBEDDED, async (game) => {
  await embed(game);
  const host = game.page.url();
  for (const label of ["Sokoban", "Campaign"]) await game.press(label);
  await eventually(() => game.read("history.state.depth === 2"));
  await game.page.evaluate(() => history.back());
  await game.until((screen) => screen.widgets.some(({ label }) => label === "Campaign"));
  await game.press("Back");
  await game.until("Choose a game");
  await eventually(() => game.read("history.state.depth === 0"));
  assert.equal(game.page.url(), host);
});

for (const siteUrl of ["", SITE_URL]) {
  testBy(["desktop browser"], `in a frame, a copied link leads to ${siteUrl ? "the game's own site" : "the frame's page"}`, EMBEDDED, async (game) => {
    await embed(game, { link: TWO_PUSHES, siteUrl });
    for (const label of ["More", "Tools", "Copy link"]) await game.press(label);
    await game.until("Copied");
    await game.page.click("input");
    await game.key("ctrl+v");
    assert.equal(decodeURIComponent(await game.page.inputValue("input")), `${siteUrl || game.address}#${TWO_PUSHES}`);
  });
}
