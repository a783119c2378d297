// The size of the download, and memory over a long run.

import { execFileSync } from "node:child_process";
import { gzippedSize } from "../e2e/lib/browser.js";
import { root } from "../e2e/lib/player.js";
import { compare } from "./beside.js";
import { report } from "./figures.js";

export async function download() {
  await compare("Fetched before the worker, gzipped", "KB", 1, (folder) => gzippedSize(folder).first / 1000);
  await compare("The whole site, gzipped", "KB", 1, (folder) => gzippedSize(folder).whole / 1000);
}

export function memory() {
  const test = "test --quiet --bin fangge -- --ignored --nocapture memory_under_random_input";
  const printed = execFileSync("cargo", test.split(" "), { cwd: root, encoding: "utf8" });
  report("Resident MB after each 10,000 random inputs", printed.match(/resident MB: \[(.*)\]/)[1]);
}
