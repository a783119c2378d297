// The solvers and generators, through the command line.
// BENCH_LEVELS (Sokoban files, joined by commas) and BENCH_BOARDS (a file of jigsaw boards) add public test sets.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { root } from "../e2e/lib/player.js";
import { binary } from "../e2e/lib/window.js";
import { mean, quantile, report, sum } from "./figures.js";

export function run(command, ...operands) {
  const start = performance.now();
  const text = execFileSync(binary, [...command.split(" "), ...operands], { encoding: "utf8", maxBuffer: 1 << 28 });
  return { text, ms: performance.now() - start };
}

function table(command, ...operands) {
  const [header, ...rows] = run(command, ...operands).text.trimEnd().split("\n").map((row) => row.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}

const column = (rows, name) => rows.map((row) => Number(row[name]));
const solved = (rows) => `${rows.filter((row) => row.cost).length} of ${rows.length} in ${(sum(column(rows, "ms")) / 1000).toFixed(1)} s`;
const shuffles = (size, count) => run(`generate jigsaw --size ${size} --seed 1 --count ${count}`).text.trim().split("\n");

function sokoban() {
  for (const [size, boxes, difficulty, count] of [["100x100", 1, 10, 20], ["8x8", 4, 1, 15], ["8x8", 4, 5, 15], ["8x8", 4, 10, 15], ["30x30", 20, 10, 3]]) {
    const { text, ms } = run(`generate sokoban --size ${size} --boxes ${boxes} --difficulty ${difficulty} --seed 1 --count ${count}`);
    const pars = [...text.matchAll(/^Par: (\d+)/gm)].map((match) => Number(match[1]));
    report(`Make Sokoban ${size}, boxes ${boxes}, difficulty ${difficulty}`, `${(ms / count).toFixed(1)} ms, median ${quantile(pars, 0.5)} pushes`);
  }
  const campaign = join(root, "assets/levels/sokoban");
  const proofs = readdirSync(campaign).flatMap((name) => table("solve sokoban --optimal", join(campaign, name)));
  report("Prove the campaign's pars", solved(proofs));
  for (const file of process.env.BENCH_LEVELS?.split(",") ?? []) {
    const rows = table("solve sokoban --time-limit 2", file);
    report(`Solve ${basename(file)}, 2 s each`, solved(rows));
    shorten(file, rows);
  }
}

/** Gives `improve` the solver's own solutions. */
function shorten(file, rows) {
  const boards = run("levels", file).text.split("\n\n").filter((level) => /^Title: /m.test(level));
  const given = boards.flatMap((board, index) => (rows[index].solution ? [`${board}\nSolution\n${rows[index].solution}\n`] : []));
  const pack = join(mkdtempSync(join(tmpdir(), "fangge-")), "given.sok");
  writeFileSync(pack, given.join("\n"));
  const pushes = sum(column(table("improve sokoban --time-limit 1", pack), "cost"));
  report(`Shorten ${basename(file)}, 1 s each`, `${sum(column(rows, "cost"))} pushes to ${pushes}`);
  rmSync(dirname(pack), { recursive: true });
}

export function commands() {
  sokoban();
  const classic = table("solve huarong", ...Array(50).fill("ACCBACCBDEEFDGHFI..J"));
  report("Solve Huarong Dao's 81-move classic", `${mean(column(classic, "ms")).toFixed(2)} ms`);
  report("Make a 60-move layout", `${(run("generate huarong --moves 60 --seed 1 --count 20").ms / 20).toFixed(1)} ms`);

  report("Prove random 4x4 jigsaws, tables included", solved(table("solve jigsaw --optimal --time-limit 30", ...shuffles("4x4", 100))));
  if (process.env.BENCH_BOARDS) {
    const boards = readFileSync(process.env.BENCH_BOARDS, "utf8").match(/\d[\d ]*(\/[\d ]+)+/g);
    report(`Prove ${basename(process.env.BENCH_BOARDS)}, tables included`, solved(table("solve jigsaw --optimal --time-limit 30", ...boards)));
  }
  report("Solve random 5x5 jigsaws, 0.2 s each", `mean ${mean(column(table("solve jigsaw --time-limit 0.2", ...shuffles("5x5", 50)), "cost"))} moves`);
  report("A hint on a 10x10 jigsaw", `at most ${Math.max(...column(table("solve jigsaw --hint", ...shuffles("10x10", 10)), "ms"))} ms`);

  report("Autopilot fills 30x30", `mean ${mean(column(table("autoplay snake --size 30x30 --seed 1 --games 50"), "steps"))} steps`);
  const slowest = column(table("autoplay snake --size 46x46 --seed 1 --games 5 --timing"), "slowest_ms");
  report("Autopilot's slowest step at 46x46", `${Math.max(...slowest)} ms`);
}
