// What a test can do with a running game, be it in a window or a browser. Points are [x, y] in device pixels.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;
/** A little longer than the game takes two taps for a double tap. */
const DOUBLE_TAP_MS = 400;

export const root = join(import.meta.dirname, "../../..");
export const center = ({ x, y, w, h }) => [x + w / 2, y + h / 2];
/** The point that far across and down a rectangle, each from 0 to 1. */
export const within = ({ x, y, w, h }, across, down) => [x + w * across, y + h * down];

const scratchRoot = mkdtempSync(join(tmpdir(), "fangge-"));
process.on("exit", () => rmSync(scratchRoot, { recursive: true, force: true }));
export const scratch = () => mkdtempSync(join(scratchRoot, "t"));

/** Polls until `read` gives something truthy. */
export async function eventually(read, complain = () => `never true: ${read}`) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(10)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(await complain());
}

/** Subclasses give `describe`, `frames`, `key`, `down`, `move`, `up`, `paste`, `clipboard`, `screenshot` and `close`. */
export class Player {
  /** When the game had seen the last tap on a widget. */
  #pressedAt = 0;

  /** The game's own account of its screen. */
  async look() {
    const screen = { status: "", link: "", still: false, won: false, widgets: [], marks: {} };
    for (const line of (await this.describe()).split("\n")) {
      const [kind, name, ...numbers] = line.split("\t");
      const [x, y, w, h] = numbers.map(Number);
      if (kind === "widget") screen.widgets.push({ label: name, x, y, w, h });
      else if (kind === "mark") screen.marks[name] = { x, y, w, h };
      else if (kind === "still" || kind === "won") screen[kind] = name === "true";
      else if (kind) screen[kind] = name;
    }
    return screen;
  }

  /** Waits for the status to hold some words, or for the screen to pass a test. */
  until(wanted) {
    const test = typeof wanted === "string" ? (screen) => screen.status.includes(wanted) : wanted;
    const read = () => this.look().then((screen) => test(screen) && screen);
    return eventually(read, async () => `waited for ${wanted}, but saw:\n${await this.describe()}`);
  }

  /** Waits until all input so far has been through a frame. */
  async catchUp() {
    const before = (await this.frames()).length;
    await eventually(async () => this.hasEnded || (await this.frames()).length >= before + 2);
  }

  /** Waits until nothing moves. */
  async settle() {
    await this.catchUp();
    return this.until((screen) => screen.still);
  }

  async mark(name) {
    return (await this.until((screen) => screen.marks[name])).marks[name];
  }

  /** Arrow keys, spelt as LURD. */
  arrows(lurd) {
    return this.key(...[...lurd.toUpperCase()].map((letter) => ({ L: "Left", U: "Up", R: "Right", D: "Down" })[letter]));
  }

  tap(point) {
    return this.drag([point]);
  }

  async drag([first, ...rest]) {
    await sleep(Math.max(0, this.#pressedAt + DOUBLE_TAP_MS - Date.now()));
    await this.down(first);
    for (const point of rest) await this.move(point);
    await this.up();
  }

  /** Works the widget with this label by this player's means alone: Tab and Enter, or the pointer. */
  async press(label) {
    await this.catchUp();
    for (let tries = 0; tries < 200; tries++) {
      const { widgets, focus } = await this.until((screen) => screen.widgets.length > 0);
      const widget = widgets.find((each) => each.label === label);
      if (this.way === "keys" ? focus === label : widget?.h > 30) {
        await (this.way === "keys" ? this.key("Return") : this.tap(center(widget)));
        await this.catchUp();
        if (this.way !== "keys") this.#pressedAt = Date.now();
        return;
      }
      if (this.way === "keys") await this.key("Tab");
      else if (widget || tries > 20) await this.scrollDown(widgets);
      await this.catchUp();
    }
    throw new Error(`no ${label} on this screen:\n${await this.describe()}`);
  }

  async scrollDown(widgets) {
    const shown = widgets.filter((widget) => widget.h > 30).map(center);
    // A button in the heading does not scroll the page below it.
    const [x, y] = shown.findLast(([, y]) => y > 200) ?? shown.at(-1);
    await this.down([x, y]);
    await this.move([x, y - 80]);
    await this.move([x, y - 200]);
    // Resting before the release leaves no fling.
    await this.catchUp();
    await sleep(100);
    await this.catchUp();
    await this.up();
    await this.settle();
  }
}
