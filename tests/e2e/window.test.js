// What is particular to the native window: processes, the disk, the clipboard and the sound device.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { constants, openSync, readdirSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { eventually, scratch } from "./lib/player.js";
import { playing, testBy } from "./lib/ways.js";
import { binary } from "./lib/window.js";

const TWO_PUSHES = "sokoban:6#|#@$-.#|6#";
const ONE_SLIDE = "jigsaw:1,2,3/4,5,6/7,0,8";

test("with no display it says so in one line", () => {
  const { status, stderr } = spawnSync(binary, ["--data-dir", scratch()], { env: { LANG: "C" }, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /^fangge: cannot open a window: there is no display[^\n]*\n$/);
});

testBy(["keys", "mouse"], "Quit ends the program", {}, async (game) => {
  await game.press("Quit");
  assert.deepEqual(await game.exited, [0, null]);
});

test("a killed game continues where it was, with its undo", async () => {
  const data = scratch();
  await playing("keys", { data, open: TWO_PUSHES }, async (game) => {
    await game.arrows("RLR");
    await game.until("Moves 3");
    await sleep(1000);
  });
  await playing("keys", { data }, async (game) => {
    await game.press("Continue");
    await game.key("z");
    await game.until("Moves 2");
  });
});

test("two windows keep each other's bests", async () => {
  const data = scratch();
  await playing("keys", { data, open: TWO_PUSHES }, (one) =>
    playing("keys", { data, open: ONE_SLIDE }, async (two) => {
      await one.arrows("RR");
      await one.until("Solved");
      await two.arrows("L");
      await two.until("Solved");
      assert.deepEqual((await one.records()).map(([game, , best]) => `${game} ${best}`), ["sokoban 2", "jigsaw 1"]);
    }),
  );
});

test("a data directory that cannot be written gives a notice, and play goes on", async () => {
  const file = join(scratch(), "file");
  writeFileSync(file, "");
  await playing("keys", { data: join(file, "data"), open: TWO_PUSHES, env: { HOME: scratch() } }, async (game) => {
    await game.until("Progress cannot be saved");
    await game.arrows("RR");
    await game.until("Solved");
  });
});

testBy(["mouse"], "an ID is pasted and copied, and progress is exported", {}, async (game) => {
  await game.paste(TWO_PUSHES);
  await game.press("More");
  await game.press("Tools");
  await game.press("Copy puzzle ID");
  await game.until("Copied.");
  assert.match(await game.clipboard("TARGETS"), /^UTF8_STRING$/m);
  assert.match(await game.clipboard(), /^sokoban:6#\|#@\$-\.#\|6#/);
  for (const label of ["More", "Settings", "Export"]) await game.press(label);
  await game.until(`Exported as ${game.data}`);
  assert.equal(readdirSync(game.data).filter((name) => /^fangge-\d{4}-\d\d-\d\d\.txt$/.test(name)).length, 1);
});

testBy(["keys"], "every one of many quick pastes arrives", {}, async (game) => {
  for (let side = 6; side <= 30; side += 2) {
    await game.paste(`snake:${side}x6`);
    await game.until((screen) => screen.link === `snake:${side}x6`);
  }
});

testBy(["keys"], "a Chinese name is pasted", { open: TWO_PUSHES }, async (game) => {
  for (const label of ["More", "Tools", "Edit this", "Keep", "Level 1", "Name"]) await game.press(label);
  await game.until("Name this level");
  await game.paste("横刀立马");
  await game.until("横刀立马");
  await game.press("Done");
  await game.until((screen) => screen.widgets.some(({ label }) => label === "横刀立马"));
});

testBy(["keys"], "Chinese is copied as it is shown", { open: "huarong:ACCBACCBDEEFDGHFI..J", lang: "zh" }, async (game) => {
  await game.paste("G:D");
  for (const label of ["更多", "工具", "棋谱"]) await game.press(label);
  await game.until("1. 左兵下");
  await game.press("复制棋谱");
  await game.until("已复制。");
  assert.equal(await game.clipboard(), "1. 左兵下");
});

testBy(["keys"], "a file that was copied in a file manager opens when it is pasted", {}, async (game) => {
  const file = join(scratch(), "我的 关卡.txt");
  await game.paste(`${pathToFileURL(file)}\r\n`, "text/uri-list");
  await game.until("there is no such file");
  writeFileSync(file, "snake:8x6");
  await game.key("ctrl+v");
  await game.until((screen) => screen.link === "snake:8x6");
});

testBy(["keys"], "a paste that is empty or is not valid text says so", {}, async (game) => {
  await game.key("ctrl+v");
  await game.until("There is no text on the clipboard.");
  await game.paste(Buffer.from([0xff, 0xfe]));
  await game.until("Nothing was pasted: what is on the clipboard is not valid text.");
});

/** Has ALSA write into a pipe, which is read at the pace of a sound card. */
function listenIn(home) {
  const pipe = join(home, "sound.raw");
  execFileSync("mkfifo", [pipe]);
  writeFileSync(join(home, ".asoundrc"), `pcm.!default { type file; slave.pcm "null"; file "${pipe}"; format "raw" }\n`);
  const file = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
  const samples = new Float32Array((2 * 44_100) / 50);
  const ear = { peak: 0, heard: 0 };
  ear.timer = setInterval(() => {
    try {
      const count = readSync(file, samples) / 4;
      ear.peak = samples.subarray(0, count).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), ear.peak);
      ear.heard += count / 2 / 44_100;
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }, 20);
  ear.peakOver = async (seconds) => {
    Object.assign(ear, { peak: 0, heard: 0 });
    await eventually(() => ear.heard >= seconds);
    return ear.peak;
  };
  return ear;
}

test("the tune and the effects are heard, never clip, and stop when muted", async () => {
  const data = scratch();
  writeFileSync(join(data, "save.txt"), "fangge-save 1\nsetting\tvolume.effects\t1\t10\nsetting\tvolume.music\t1\t10\nend\n");
  const ear = listenIn(data);
  await playing("keys", { data, open: TWO_PUSHES }, async (game) => {
    await eventually(() => ear.peak > 0.01);
    const tune = await ear.peakOver(1.5);
    const [together] = await Promise.all([ear.peakOver(3), game.arrows("LLRLLUDRR")]);
    assert.ok(tune < together && together < 1, `the tune peaks at ${tune}, and with effects at ${together}`);
    await game.key("m");
    await eventually(async () => (await ear.peakOver(0.5)) === 0);
  }).finally(() => clearInterval(ear.timer));
});

test("sound that cannot start is reported, and play goes on", async () => {
  const data = scratch();
  // It opens, but does not take floating-point samples.
  writeFileSync(join(data, ".asoundrc"), 'pcm.!default { type linear; slave { pcm { type null }; format S16_LE } }\n');
  await playing("keys", { data, open: TWO_PUSHES }, async (game) => {
    await game.until("The sound device cannot be started.");
    await game.arrows("RR");
    await game.until("Solved");
  });
});
