import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { Engine } from "./lib/engines.js";
import { within } from "./lib/player.js";
import { testBy } from "./lib/ways.js";
import { binary } from "./lib/window.js";

const STEPS = { L: [-1, 0], U: [0, -1], R: [1, 0], D: [0, 1] };
const THREE_TO_GO = "jigsaw:1,2,3,0/5,6,7,4/9,10,11,8/13,14,15,12;timed=yes";

/** Of the time that follows a label in the status. */
function hundredths(status, label) {
  const [, minutes = 0, seconds] = status.match(new RegExp(`${label} (?:(\\d+):)?(\\d+\\.\\d\\d)`));
  return Math.round(6000 * Number(minutes) + 100 * Number(seconds));
}

/** The cells that the gap goes through, from its corner, as points on the screen. */
function pathOfGap(board, line) {
  let [x, y] = [3, 3];
  const point = () => within(board, (x + 0.5) / 4, (y + 0.5) / 4);
  const step = (letter) => {
    [x, y] = [x - STEPS[letter][0], y - STEPS[letter][1]];
    return point();
  };
  return [point(), ...[...line].map(step)];
}

function solutionOf(link) {
  return execFileSync(binary, ["solve", "jigsaw", link.split(/[:;]/)[1], "--time-limit", "0.3"]).toString().trim().split("\t").at(-1);
}

/** Deals a scramble and solves it. Returns the status at the win. */
async function solve(game, { byKeys }) {
  const before = await game.look();
  await game.key("space");
  const { link, marks } = await game.until((screen) => screen.link !== before.link && screen.status.includes("Moves 0"));
  const line = solutionOf(link);
  // Only the corners are reported, as when a finger outruns the screen.
  const corners = pathOfGap(marks.board, line).filter((_, index) => line[index - 1] !== line[index]);
  const started = performance.now();
  await (byKeys ? game.arrows(line) : game.drag(corners));
  const { status } = await game.until("Solved");
  assert.match(status, new RegExp(`Moves ${line.length}\\.`));
  assert.ok(10 * hundredths(status, "Time") <= performance.now() - started, status);
  return status;
}

function average(times) {
  const sum = times.reduce((all, time) => all + time);
  return Math.round((sum - Math.min(...times) - Math.max(...times)) / (times.length - 2));
}

testBy(["mouse"], "twelve 4×4s by tracing and by keys give the averages of their times", { open: THREE_TO_GO }, async (game) => {
  const times = [];
  while (times.length < 12) {
    const status = await solve(game, { byKeys: times.length % 2 === 1 });
    times.push(hundredths(status, "Time"));
    assert.equal(hundredths(status, "Best"), Math.min(...times));
    for (const count of [5, 12].filter((count) => count <= times.length)) {
      assert.equal(hundredths(status, `Ao${count}`), average(times.slice(-count)), `${times}`);
    }
  }
});

testBy(["touch"], "a 4×4 is traced, and its time outlives a reload", { open: THREE_TO_GO }, async (game) => {
  const time = hundredths(await solve(game, { byKeys: false }), "Time");
  await game.reload();
  assert.equal(hundredths((await game.until("Practice")).status, "Best"), time);
});

testBy(["touch"], "a solve is timed by the browser's stamps on its inputs", { open: THREE_TO_GO }, async (game) => {
  const board = await game.mark("board");
  // A stamp from before the page was loaded would read as nought.
  await game.page.waitForFunction(() => performance.now() > 3500);
  const timestamp = Date.now() / 1000 - 3;
  const tap = async (row, seconds) => {
    const [x, y] = within(board, 7 / 8, (row + 0.5) / 4).map((pixels) => pixels / game.density);
    for (const [type, touchPoints] of Object.entries({ touchStart: [{ x, y }], touchEnd: [] })) {
      await game.touches.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: timestamp + seconds });
    }
  };
  await tap(1, 0);
  await tap(3, 2.345);
  assert.equal(hundredths((await game.until("Solved")).status, "Time"), 234);
});

testBy(["desktop browser"], "a solve is raced from its link in Firefox", { open: THREE_TO_GO }, async (game) => {
  const time = hundredths(await solve(game, { byKeys: true }), "Time");
  await game.settle();
  await game.press("Solves");
  const isSolve = ({ label }) => label.startsWith("#1 ");
  await game.press((await game.until(({ widgets }) => widgets.some(isSolve))).widgets.find(isSolve).label);
  for (const label of ["More", "Copy result"]) await game.press(label);
  const link = decodeURIComponent((await game.clipboard()).split("#").at(-1));

  const friend = new Engine();
  try {
    await friend.launch("Firefox", link);
    assert.equal(hundredths((await friend.until("Ghost")).status, "Ghost"), time);
    await friend.arrows(solutionOf(link));
    await friend.until(({ won, status }) => won && status.includes("ghost"));
  } finally {
    await friend.close();
  }
});
