// The native window's size and full screen, under a window manager.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DesktopWindow, onDesktop } from "./lib/desktop.js";
import { eventually } from "./lib/player.js";

test("the window remembers its size and full screen, which has a key and a setting", () =>
  onDesktop({}, async (display) => {
    const first = await DesktopWindow.open(display);
    const { data } = first;
    const isSaved = (name, text) => existsSync(join(data, name)) && text.test(readFileSync(join(data, name), "utf8"));
    await first.untilSize("1120x720");
    await first.xdotool("windowsize", first.id, 700, 500);
    await eventually(() => isSaved("window.txt", /700x500/));
    await first.key("F11");
    await first.untilSize("1280x800");
    await eventually(() => existsSync(join(data, "archive")) && readdirSync(join(data, "archive")).some((name) => isSaved(`archive/${name}`, /full-screen/)));
    await first.close();

    const second = await DesktopWindow.open(display, { data });
    await second.untilSize("1280x800");
    await second.locate();
    await second.press("Settings");
    await second.press("Full screen");
    await second.untilSize("700x500");
    await second.close();
  }));
