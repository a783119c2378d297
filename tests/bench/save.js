// What saving costs with 5,000 solved levels, and importing with 50,000.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Page } from "../e2e/lib/browser.js";
import { root, scratch } from "../e2e/lib/player.js";
import { quantile, report } from "./figures.js";

const IMPORTED_LEVELS = 50_000;
const PATIENCE = { timeout: 300_000 };

/** Each number has a room of its own: its bits are pillars. */
function room(number) {
  const pillars = number.toString(2).padStart(16, "0").replaceAll("0", "-").replaceAll("1", "#");
  return ["#".repeat(18), `#-@$.${"-".repeat(12)}#`, `#${pillars}#`, "#".repeat(18)];
}

const levels = (spell) => Array.from({ length: IMPORTED_LEVELS }, (_, number) => spell(room(number))).join("");
const best = (rows) => `best sokoban sokoban:${rows.join("|")} 1 1101 60000 = ${"LR".repeat(550)}R ;\n`;
const solvedLevel = (rows) => `${rows.join("\n")}\nSolution: ${"lr".repeat(110)}R\n\n`;

/** Wasm memory never shrinks, so its size afterwards is its peak. */
async function measureImport(what, text, finish) {
  const file = join(scratch(), "levels.txt");
  writeFileSync(file, text);
  const game = await Page.open({ way: "mouse" });
  const shows = (text) => game.page.waitForFunction((text) => window.probe?.screen.includes(text), text, PATIENCE);
  const megabytes = async () => Math.round((await game.read("wasm_memory.buffer.byteLength")) / 1e6);
  try {
    await game.press("Settings");
    await game.pick("Import", file);
    await finish(game, shows);
    const peak = await megabytes();
    // The files reach IndexedDB one after another.
    for (let before, count; (count = (await game.storedNames()).length) !== before; before = count) await sleep(2000);
    await game.page.reload(PATIENCE);
    await shows("status");
    report(`Wasm memory to import ${what} of ${Math.round(text.length / 1e6)} MB`, `${peak} MB; at the next start ${await megabytes()}`);
  } finally {
    await game.close();
  }
}

export async function importing() {
  await measureImport("an export", `fangge-save 3\n${levels(best)}end ;\n`, (_, shows) => shows(`${IMPORTED_LEVELS} bests`));
  const old = levels(best).replaceAll(" ;", "").replaceAll(" ", "\t");
  await measureImport("an old export", `fangge-save 2\n${old}end\n`, (_, shows) => shows(`${IMPORTED_LEVELS} bests`));
  await measureImport("a pack", levels(solvedLevel), async (game, shows) => {
    await shows("Are they your own");
    await game.press("Yes, they are mine");
    await shows("Levels with a solution of yours");
  });
}

export function save() {
  const test = "test --quiet --bin fangge -- --ignored --nocapture cost_of_saving";
  const printed = execFileSync("cargo", test.split(" "), { cwd: root, encoding: "utf8" });
  const figure = (name) => JSON.parse(printed.match(new RegExp(`^${name}: (.*)`, "m"))[1]);
  const [median, most] = [0.5, 0.95].map((share) => quantile(figure("move ms"), share).toFixed(2));
  report("Written in six idle seconds, 5,000 levels solved", `${Math.round(figure("idle bytes") / 1000)} KB`);
  report("Saving a move to disk", `median ${median} ms, 95% ${most}`);
  report("Opening that save", `${figure("open ms")} ms`);
}
