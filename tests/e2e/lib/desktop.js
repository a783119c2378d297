// The native game on a desktop, where its window has a frame and a size of its own choosing.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Display } from "./display.js";
import { eventually, scratch } from "./player.js";
import { Window, binary } from "./window.js";

/** `play` is given a desktop on which nothing runs yet. See `Display.open`. */
export async function onDesktop({ size = [1280, 800], flags }, play) {
  const display = await Display.open(size, flags);
  try {
    return await play(display);
  } finally {
    await display.close();
  }
}

export class DesktopWindow extends Window {
  way = "mouse";
  probe = join(scratch(), "screen.txt");

  /** `command` starts the game; `title` is that of the X window that shows it. */
  static async open(display, { command = [binary], title = "Fangge", open, data = scratch(), env } = {}) {
    const player = Object.assign(new DesktopWindow(), { env: display.env, data });
    const words = [...command.slice(1), ...(open ? ["play", open] : []), "--data-dir", data, "--lang", "en"];
    player.game = display.start(command[0], words, { FANGGE_PROBE: player.probe, LP_NUM_THREADS: "0", ...env });
    await player.until(() => existsSync(player.probe));
    player.id = await findWindow(player, title);
    await player.locate();
    return player;
  }

  get noise() {
    return this.game.output;
  }

  /** Must be called again once the window has moved. */
  async locate() {
    const { stdout } = await this.xdotool("mousemove", "--window", this.id, 0, 0, "getmouselocation");
    this.corner = stdout.match(/x:(\d+) y:(\d+)/).slice(1).map(Number);
  }

  onScreen([x, y]) {
    return [x + this.corner[0], y + this.corner[1]];
  }

  /** Waits for the window to have a size such as "800x600". */
  untilSize(wanted) {
    const size = async () => (await this.xdotool("getwindowgeometry", this.id)).stdout.match(/\d+x\d+/)[0];
    return eventually(async () => (await size()) === wanted, async () => `the window is ${await size()}, not ${wanted}`);
  }

  /** Kills the game, and fails if it has printed anything. */
  async close() {
    this.game.kill("SIGKILL");
    await this.game.ended;
    assert.equal(this.noise, "");
  }
}

/** The ID of the X window with this in its title or class, once there is one. */
export function findWindow(player, title) {
  const search = () => player.xdotool("search", "--onlyvisible", "--name", "--class", title).then(({ stdout }) => parseInt(stdout), () => 0);
  return eventually(search, () => `no window is called ${title}`);
}
