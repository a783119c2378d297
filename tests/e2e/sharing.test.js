// What the page hands to the phone: a picture for the share sheet, and a tick for the hand.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, root } from "./lib/player.js";
import { testBy } from "./lib/ways.js";

const TWO_PUSHES = "sokoban:6#|#@$-.#|6#";

const withShareSheet = (page) =>
  page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => {
      window.shared = { text, bytes: [...new Uint8Array(await files[0].arrayBuffer())] };
    };
  });

/** Returns the words that went with the picture. */
async function expectSharedPicture(game) {
  const { text, bytes } = await eventually(() => game.read("window.shared"));
  const [width, height, colours] = execFileSync("identify", ["-format", "%w %h %k", "png:-"], { input: Buffer.from(bytes) }).toString().split(" ").map(Number);
  assert.deepEqual([width, height], [390, 844]);
  assert.ok(colours > 20, `a blank picture, of ${colours} colours`);
  return text;
}

testBy(["touch"], "a win is shared as a picture of the screen", { open: TWO_PUSHES, density: 1, prepare: withShareSheet }, async (game) => {
  await game.arrows("RR");
  await game.until((screen) => screen.widgets.some((widget) => widget.label === "Again"));
  for (const label of ["More", "Share as a picture"]) await game.press(label);
  assert.match(await expectSharedPicture(game), /#sokoban:/);
});

testBy(["touch"], "the town is shared as a picture", { density: 1, prepare: withShareSheet }, async (game) => {
  await game.paste(readFileSync(join(root, "tests/saves/version-3-export.txt"), "utf8"));
  for (const label of ["Town", "Share"]) await game.press(label);
  assert.match(await expectSharedPicture(game), /My town in Fangge/);
});

const withVibration = (page) => page.addInitScript(() => (navigator.vibrate = (millis) => (window.vibration = millis)));

testBy(["touch"], "a phone vibrates for a win, and not for a push", { open: TWO_PUSHES, prepare: withVibration }, async (game) => {
  await game.arrows("R");
  await game.settle();
  assert.equal(await game.read("window.vibration"), undefined);
  await game.arrows("R");
  await eventually(() => game.read("window.vibration > 0"));
});
