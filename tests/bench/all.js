// Prints the figures of docs/performance.md. Name parts to run only those; the slow ones run only when named.
// BENCH_BESIDE names another checkout, built for release and the web, to measure in the same run.

import { runBeside } from "./beside.js";
import { commands } from "./commands.js";
import { download, memory } from "./footprint.js";
import { frames, startUp } from "./frames.js";
import { hintMemory, hints, pack } from "./jobs.js";
import { link, phone } from "./phone.js";
import { importing, save } from "./save.js";

const QUICK = { download, link, start: startUp, window: () => frames("mouse"), browser: () => frames("desktop browser"), phone };
const PARTS = { ...QUICK, hints, pack, "hint-memory": hintMemory, commands, save, import: importing, memory };
/** These go through menus, so the other checkout's own bench has to find the way. */
const BY_MENUS = ["window", "browser", "phone"];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(QUICK);
if (!wanted.every((name) => name in PARTS)) {
  console.error(`the parts are: ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}
for (const name of wanted) {
  console.log(`\n== ${name}`);
  await PARTS[name]();
  if (BY_MENUS.includes(name)) runBeside(name);
}
