// What saving costs with 5,000 solved levels.

import { execFileSync } from "node:child_process";
import { root } from "../e2e/lib/player.js";
import { quantile, report } from "./figures.js";

export function save() {
  const test = "test --quiet --bin fangge -- --ignored --nocapture cost_of_saving";
  const printed = execFileSync("cargo", test.split(" "), { cwd: root, encoding: "utf8" });
  const figure = (name) => JSON.parse(printed.match(new RegExp(`^${name}: (.*)`, "m"))[1]);
  const [median, most] = [0.5, 0.95].map((share) => quantile(figure("move ms"), share).toFixed(2));
  report("Written in six idle seconds, 5,000 levels solved", `${Math.round(figure("idle bytes") / 1000)} KB`);
  report("Saving a move to disk", `median ${median} ms, 95% ${most}`);
  report("Opening that save", `${figure("open ms")} ms`);
}
