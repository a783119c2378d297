// Reads the lists of screens, whose form home.txt describes, and walks a real window to each.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { center, root, within } from "../e2e/lib/player.js";
import { Window } from "../e2e/lib/window.js";
import { exportWithWins } from "./wins.js";

const MOST_SCROLLS = 12;
const MOST_ESCAPES = 10;
/** Some screens never come to rest. */
const SETTLING_MS = 2500;
/** Sooner, a tap could be dropped as the second half of a double tap. */
const BETWEEN_TAPS_MS = 400;

/** Each `.txt` of a folder, as its lines of `name = value`. */
function readFolder(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".txt"));
  return files.map((file) => {
    const lines = readFileSync(join(folder, file), "utf8").matchAll(/^([\w.-]+) *= *(.*)$/gm);
    return { name: basename(file, ".txt"), entries: [...lines].map((match) => match.slice(1)) };
  });
}

export function readLists() {
  return readFolder(import.meta.dirname).map(({ name: list, entries }) => {
    const screens = [];
    for (const [name, route] of entries) {
      const steps = route.split(";").map((step) => step.trim()).filter(Boolean);
      const after = steps[0] === "then" ? screens.at(-1) : undefined;
      screens.push({ name, path: `${list}/${name}`, after, steps: steps.slice(after ? 1 : 0) });
    }
    return { name: list, screens };
  });
}

export class Tour {
  static async start(size, density, lang) {
    const texts = new Map(readFolder(join(root, "assets/text", lang)).flatMap((file) => file.entries));
    const window = await Window.open({ way: "mouse", size, density, lang });
    const whole = { x: 0, y: 0, w: size[0] * density, h: size[1] * density };
    return Object.assign(new Tour(), { window, texts, whole, reached: undefined });
  }

  async visit(screen) {
    if (screen.after && screen.after !== this.reached) throw new Error(`it goes on from ${screen.after.name}`);
    if (!screen.after) await this.returnToTitle();
    for (const step of screen.steps) {
      const [verb, ...words] = step.split(/ +/);
      await this.take(verb, words);
      await this.window.catchUp();
    }
    await this.settle();
    // The window shows a frame after it has described it.
    await this.window.catchUp();
    this.reached = screen;
  }

  take(verb, words) {
    switch (verb) {
      case "press":
        return this.press(words.join(" "));
      case "open":
        return this.window.paste(words.join(" ").replaceAll("\\n", "\n")).then(() => this.settle());
      case "win":
        return this.window.paste(exportWithWins(words[0], Number(words[1] ?? Infinity))).then(() => this.settle());
      case "key":
        return this.window.key(...words);
      case "arrows":
        return this.window.arrows(words.join(""));
      case "tap":
        return this.window.tap(within(this.whole, ...words.map(Number)));
      case "wait":
        return sleep(words[0] * 1000);
      default:
        throw new Error(`there is no step called ${verb}`);
    }
  }

  async press(key) {
    const label = this.texts.get(key) ?? key;
    for (let scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
      const { widgets } = await this.settle();
      const widget = widgets.find((each) => each.label === label && each.h > 30);
      if (widget) return this.window.tap(center(widget)).then(() => sleep(BETWEEN_TAPS_MS));
      await this.window.move(center(this.whole));
      await this.window.xdotool("click", "--repeat", 3, "--delay", 2, 5);
    }
    const { widgets } = await this.window.look();
    throw new Error(`no "${label}" among ${widgets.map((each) => each.label).join(", ")}`);
  }

  async returnToTitle() {
    for (let escapes = 0; escapes < MOST_ESCAPES; escapes++) {
      const { status, widgets } = await this.window.look();
      const hasSettings = widgets.some((each) => each.label === this.texts.get("settings"));
      if (status.startsWith(this.texts.get("menu.status")) && hasSettings) return;
      await this.window.key("Escape");
      await this.window.catchUp();
    }
    throw new Error("Escape does not lead back to the title");
  }

  async settle() {
    await this.window.catchUp();
    const deadline = Date.now() + SETTLING_MS;
    return this.window.until((screen) => screen.still || Date.now() > deadline);
  }
}
