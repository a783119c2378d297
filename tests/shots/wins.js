// Exports in which a campaign is won, for the screens that must be earned.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, scratch } from "../e2e/lib/player.js";
import { binary } from "../e2e/lib/window.js";

const LEVELS = join(root, "assets/levels");

/** Three stars for the board in this column of each line of a level file. */
function winsOfLines(game, column) {
  const lines = readFileSync(join(LEVELS, `${game}.txt`), "utf8").match(/^[^#\s].*/gm);
  const ids = lines.map((line) => `${game}:${line.split(/ +/)[column]}`);
  return ids.map((id) => `solved\t${game}\t${id}\nmost\tstars\t${id}\t3`);
}

/** Sokoban's level files hold their solutions, so the game itself makes this export. */
function sokobanExport() {
  const data = scratch();
  const fangge = (...words) => execFileSync(binary, [...words, "--data-dir", data], { encoding: "utf8" });
  for (const chapter of readdirSync(join(LEVELS, "sokoban"))) fangge("import", join(LEVELS, "sokoban", chapter), "--mine");
  return fangge("export");
}

/** The lines of a save, by game. */
const WINS = {
  huarong: () => winsOfLines("huarong", 0),
  jigsaw: () => winsOfLines("jigsaw", 1),
  lanterns() {
    const chapters = readdirSync(join(LEVELS, "lanterns")).map((name) => readFileSync(join(LEVELS, "lanterns", name), "utf8"));
    const boards = chapters.flatMap((chapter) => chapter.split("\n\n").slice(1)).map((room) => room.split("\nTitle")[0]);
    const ids = boards.map((board) => `lanterns:${board.replaceAll(" ", ",").replaceAll("\n", "/")}`);
    return ids.map((id) => `solved\tlanterns\t${id}\nmost\tstars\t${id}\t3`);
  },
  snake() {
    const gardens = readFileSync(join(root, "assets/text/en/snake-gardens.txt"), "utf8").matchAll(/^snake\.garden\.(\S+)/gm);
    return [...gardens].map(([, keyword]) => `most\tstars\tsnake:garden-${keyword}\t3`);
  },
};

export function exportWithWins(game, count) {
  if (game === "sokoban") return sokobanExport();
  return ["fangge-save 2", ...WINS[game]().slice(0, count), "end", ""].join("\n");
}
