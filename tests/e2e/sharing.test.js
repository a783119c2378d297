// What the page hands to the system's share sheet.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { eventually } from "./lib/player.js";
import { testBy } from "./lib/ways.js";

const withShareSheet = (page) =>
  page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => {
      window.shared = { text, bytes: [...new Uint8Array(await files[0].arrayBuffer())] };
    };
  });

testBy(["touch"], "a win is shared as a picture of the screen", { open: "sokoban:6#|#@$-.#|6#", density: 1, prepare: withShareSheet }, async (game) => {
  await game.arrows("RR");
  await game.until((screen) => screen.widgets.some((widget) => widget.label === "Again"));
  for (const label of ["More", "Share as a picture"]) await game.press(label);
  const { text, bytes } = await eventually(() => game.read("window.shared"));
  assert.match(text, /#sokoban:/);
  const [width, height, colours] = execFileSync("identify", ["-format", "%w %h %k", "png:-"], { input: Buffer.from(bytes) }).toString().split(" ").map(Number);
  assert.deepEqual([width, height], [390, 844]);
  assert.ok(colours > 20, `a blank picture, of ${colours} colours`);
});
