// Prints the figures of docs/performance.md. Name parts to run only those; the slow ones run only when named.

import { commands } from "./commands.js";
import { download, memory } from "./footprint.js";
import { frames, startUp } from "./frames.js";
import { phone } from "./phone.js";
import { importing, save } from "./save.js";

const QUICK = { download, start: startUp, window: () => frames("mouse"), browser: () => frames("desktop browser"), phone };
const PARTS = { ...QUICK, commands, save, import: importing, memory };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(QUICK);
if (!wanted.every((name) => name in PARTS)) {
  console.error(`the parts are: ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}
for (const name of wanted) {
  console.log(`\n== ${name}`);
  await PARTS[name]();
}
