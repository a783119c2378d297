// Measures this build and the one in BENCH_BESIDE by turns, so that a busy machine slows both alike.

import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { site } from "../e2e/lib/browser.js";
import { quantile, report } from "./figures.js";

const other = process.env.BENCH_BESIDE && resolve(process.env.BENCH_BESIDE);

/** The folders of the web builds, this one first. */
export const SITES = other ? [site, join(other, "target/web")] : [site];

/** Prints a figure for each of `SITES`. */
export function reportEach(what, unit, figures) {
  const [ours, theirs] = figures.map((figure) => `${figure.toFixed(figure < 100 ? 2 : 0)} ${unit}`);
  report(what, other ? `${ours}, beside ${theirs}: ${(figures[0] / figures[1]).toFixed(2)} of it` : ours);
}

/** Prints the median of what `measure` gives for a site's folder. */
export async function compare(what, unit, turns, measure) {
  const figures = SITES.map(() => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, folder] of SITES.entries()) figures[index].push(await measure(folder));
  }
  reportEach(what, unit, figures.map((each) => quantile(each, 0.5)));
}

/** Runs a part of the other checkout's own bench. */
export function runBeside(part) {
  if (!other) return;
  console.log(`\n== ${part}, in ${other}`);
  const env = { ...process.env, BENCH_BESIDE: "", FANGGE_BINARY: join(other, "target/release/fangge") };
  spawnSync(process.execPath, [join(other, "tests/bench/all.js"), part], { env, stdio: "inherit" });
}
