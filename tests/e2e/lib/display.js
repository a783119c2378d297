// An X server with a window manager, for programs that need the focus or a frame.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { eventually, scratch } from "./player.js";

const running = new Set();

/** Ends a program and its children. An X server has files to remove first. */
function end(program) {
  running.delete(program);
  try {
    process.kill(-program.pid, program.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

// Each program leads a process group of its own, which an interrupted run would otherwise leave behind.
process.on("exit", () => running.forEach(end));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export class Display {
  #programs = [];

  /** `size` is [width, height]; `flags` are for the server. */
  static async open(size, flags = []) {
    const display = new Display();
    const home = scratch();
    display.env = { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home, XDG_RUNTIME_DIR: home };
    const server = display.start("Xvfb", ["-displayfd", "1", "-screen", "0", `${size.join("x")}x24`, "-nolisten", "tcp", "-noreset", ...flags]);
    const [number] = await once(server.stdout, "data");
    display.env.DISPLAY = `:${parseInt(number)}`;
    const ready = join(home, "managed");
    display.start("openbox", ["--sm-disable", "--startup", `touch ${ready}`]);
    await eventually(() => existsSync(ready));
    return display;
  }

  /** What the program prints gathers in its `output`. It ends, with its children, when the display closes. */
  start(name, words, env) {
    const program = spawn(name, words, { env: { ...this.env, ...env }, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    program.output = "";
    for (const stream of [program.stdout, program.stderr]) stream.on("data", (text) => (program.output += text));
    program.ended = once(program, "exit");
    this.#programs.unshift(program);
    running.add(program);
    return program;
  }

  async close() {
    for (const program of this.#programs.splice(0)) {
      end(program);
      await program.ended;
      for (const stream of [program.stdout, program.stderr]) stream.destroy();
    }
  }
}
