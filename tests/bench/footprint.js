// The size of the download, and memory over a long run.

import { execFileSync } from "node:child_process";
import { gzippedSize } from "../e2e/lib/browser.js";
import { root } from "../e2e/lib/player.js";
import { report } from "./figures.js";

export function download() {
  report("The whole site, gzipped", `${Math.round(gzippedSize() / 1000)} KB`);
}

export function memory() {
  const test = "test --quiet --bin fangge -- --ignored --nocapture memory_under_random_input";
  const printed = execFileSync("cargo", test.split(" "), { cwd: root, encoding: "utf8" });
  report("Resident MB after each 10,000 random inputs", printed.match(/resident MB: \[(.*)\]/)[1]);
}
