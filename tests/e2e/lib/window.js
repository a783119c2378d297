// The real native window, on an X server of its own.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Player, eventually, root, scratch } from "./player.js";

export const binary = process.env.FANGGE_BINARY ?? join(root, "target/debug/fangge");
const run = promisify(execFile);
const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");

export class Window extends Player {
  /** `size` is in CSS pixels; `open` is an ID or a file; `data` is the data directory. */
  static async open({ way = "keys", size = [960, 600], density = 1, lang = "en", open, data = scratch(), env } = {}) {
    const pixels = size.map((side) => side * density).join("x");
    const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", `${pixels}x24`, "-nolisten", "tcp", "-terminate"]);
    const [display] = await once(server.stdout, "data");
    const probe = join(scratch(), "screen.txt");
    const settings = { DISPLAY: `:${parseInt(display)}`, FANGGE_PROBE: probe, FANGGE_WINDOW: `${pixels}@${density}` };
    // A home of its own keeps the test away from the real save and the real sound set-up.
    const player = Object.assign(new Window(), { way, server, probe, data, noise: "" });
    player.env = { ...process.env, HOME: data, LP_NUM_THREADS: "0", ...settings, ...env };
    const launched = performance.now();
    player.game = spawn(binary, [...(open ? ["play", open] : []), "--data-dir", data, "--lang", lang], { env: player.env });
    player.exited = once(player.game, "close");
    for (const stream of [player.game.stdout, player.game.stderr]) stream.on("data", (text) => (player.noise += text));
    await eventually(() => read(probe) || player.hasEnded);
    return Object.assign(player, { startUpMs: performance.now() - launched });
  }

  get hasEnded() {
    return this.game.exitCode !== null;
  }

  describe() {
    assert.ok(!this.hasEnded, `the game has ended: ${this.noise}`);
    return read(this.probe);
  }

  /** The seconds of the game's own work in each frame so far. */
  frames() {
    return read(this.probe.replace(/txt$/, "work")).split("\n").slice(0, -1).map(Number);
  }

  xdotool(...words) {
    return run("xdotool", words.map(String), { env: this.env });
  }

  /** X11 names, such as `z`, `Return`, `Escape`, `space` and `ctrl+c`. */
  key(...names) {
    return this.xdotool("key", "--delay", 2, ...names);
  }

  /** Where a point of the game is on the X screen. */
  onScreen(point) {
    return point;
  }

  down(point) {
    return this.xdotool("mousemove", ...this.onScreen(point).map(Math.round), "mousedown", 1);
  }

  move(point) {
    return this.xdotool("mousemove", "--", ...this.onScreen(point).map(Math.round));
  }

  up() {
    return this.xdotool("mouseup", 1);
  }

  /** `target` is the form in which the text is offered. */
  async paste(text, target = "UTF8_STRING") {
    const clip = spawn("xclip", ["-selection", "clipboard", "-t", target], { env: this.env, stdio: ["pipe", "ignore", "ignore"] });
    clip.stdin.end(text);
    await once(clip, "exit");
    await eventually(async () => (await this.clipboard(target).catch(() => "")) === String(text));
    await this.key("ctrl+v");
  }

  async clipboard(target = "UTF8_STRING") {
    return (await run("xclip", ["-selection", "clipboard", "-t", target, "-o"], { env: this.env })).stdout;
  }

  /** The rows of `fangge records`, split into columns. */
  async records() {
    const { stdout } = await run(binary, ["records", "--data-dir", this.data]);
    return stdout.trim().split("\n").slice(1).map((row) => row.split("\t"));
  }

  screenshot(path) {
    return run("import", ["-window", "root", path], { env: this.env });
  }

  async countColors() {
    const { stdout } = await run("import", ["-window", "root", "-crop", "50%x50%+200+200", "-format", "%k", "info:"], { env: this.env });
    return Number(stdout);
  }

  /** Kills the game, and fails if it has printed anything. */
  async close() {
    this.game.kill("SIGKILL");
    await this.exited;
    this.server.kill();
    assert.equal(this.noise, "");
  }
}
