// Prints the figures of docs/performance.md. Name parts to run only those.

import { commands } from "./commands.js";
import { download, memory } from "./footprint.js";
import { frames, startUp } from "./frames.js";
import { save } from "./save.js";

const PARTS = { commands, window: () => frames("mouse"), browser: () => frames("desktop browser"), start: startUp, save, download, memory };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!wanted.every((name) => name in PARTS)) {
  console.error(`the parts are: ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}
for (const name of wanted) {
  console.log(`\n== ${name}`);
  await PARTS[name]();
}
