// The built site in Chromium, served from a sub-path on this machine.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join, normalize } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { Player, root } from "./player.js";

export const site = join(root, "target/web");
export const FOLDER = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png", ".wasm": "application/wasm" };
const KEYS = { Return: "Enter", space: "Space", Left: "ArrowLeft", Right: "ArrowRight", Up: "ArrowUp", Down: "ArrowDown", Prior: "PageUp", Next: "PageDown", ctrl: "Control", shift: "Shift" };
const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--host-resolver-rules=MAP phone.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"];
/** What the page fetches only after its first frame, or never by itself. */
const LATE_FILES = ["worker.js", "worker.wasm", "later.txt", "offline.js", "icon-512.png", "icon-maskable.png", "LICENSES.txt"];
/** Chromium's own remarks on rendering in software. */
const NOT_OURS = /GL Driver Message|GPU stall|software WebGL/;

/** All that a player downloads, by name. The previews are for chat apps and install sheets. */
function gzippedFiles(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.includes(".") && !name.startsWith("previews"));
  return new Map(files.map((name) => [name, gzipSync(readFileSync(join(folder, name)))]));
}

/** In bytes: all of a site, and all but what is fetched after the first frame. */
export function gzippedSize(folder = site) {
  const sum = (files) => files.reduce((total, [, bytes]) => total + bytes.length, 0);
  const files = [...gzippedFiles(folder)];
  return { whole: sum(files), first: sum(files.filter(([name]) => !LATE_FILES.includes(basename(name)))) };
}

/**
 * Serves `server.folder`, which a test may change, and with `server.isOffline` hangs up on every request for a file.
 * `onPost` turns the body of a POST into its answer.
 */
export async function serve(onPost) {
  const server = createServer(async (request, response) => {
    if (request.method === "POST") return response.end(await text(request).then(onPost, () => ""));
    if (server.isOffline) return request.socket.destroy();
    const path = normalize(new URL(request.url, "http://127.0.0.1").pathname).replace(FOLDER, "") || "index.html";
    const body = server.gzipped?.get(path) ?? (await readFile(join(server.folder, path)).catch(() => undefined));
    if (server.gzipped?.has(path)) response.setHeader("content-encoding", "gzip");
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
  });
  server.folder = site;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export class Page extends Player {
  /**
   * `open` is an ID; `prepare` is given the Playwright page and the site's address before it loads.
   * `expectedNoise` matches what the console may complain of.
   * With the `host` "phone.test" the page is no secure context, as on a home network.
   */
  static async open({ way = "touch", size, density, lang = "en", open, prepare, settings, isBroken, isGzipped, expectedNoise, folder = site, host = "127.0.0.1", flags = [] } = {}) {
    const isTouch = way === "touch";
    const [width, height] = size ?? (isTouch ? [390, 844] : [960, 600]);
    const executablePath = execFileSync("which", [process.env.CHROMIUM ?? "chromium"]).toString().trim();
    const [server, browser] = await Promise.all([serve(), chromium.launch({ executablePath, args: [...FLAGS, ...flags] })]);
    server.folder = folder;
    if (isGzipped) server.gzipped = gzippedFiles(folder);
    const deviceScaleFactor = density ?? (isTouch ? 2 : 1);
    const context = await browser.newContext({
      viewport: { width, height },
      deviceScaleFactor,
      hasTouch: isTouch,
      isMobile: isTouch,
      locale: lang === "zh" ? "zh-CN" : "en-US",
      permissions: ["clipboard-read", "clipboard-write"],
      ...settings,
    });
    const address = `http://${host}:${server.address().port}${FOLDER}`;
    const player = Object.assign(new Page(), { way, server, browser, context, address, density: deviceScaleFactor, noise: [], expectedNoise });
    try {
      await player.openTab(open, prepare, isBroken);
    } catch (error) {
      // A browser that is left open keeps the tests from ending.
      await player.close();
      throw error;
    }
    return player;
  }

  /** Another tab of the same browser, which is then the one that is played. */
  async openTab(id, prepare, isBroken) {
    this.page = await this.context.newPage();
    this.touches = await this.context.newCDPSession(this.page);
    this.page.on("pageerror", (error) => this.noise.push(String(error)));
    this.page.on("console", (message) => {
      const isExpected = [NOT_OURS, this.expectedNoise].some((pattern) => pattern?.test(message.text()));
      if (["error", "warning"].includes(message.type()) && !isExpected) this.noise.push(message.text());
    });
    this.page.on("request", (request) => {
      const isOurs = request.url() === this.host || request.url().replace("blob:", "").startsWith(new URL(this.address).origin);
      if (!isOurs) this.noise.push(`asked for ${request.url()}`);
    });
    await prepare?.(this.page, this.address);
    await this.page.goto(`${this.address}?probe${id ? `#${encodeURIComponent(id)}` : ""}`);
    if (!isBroken) await this.until((screen) => screen.status);
  }

  /** Goes to a page of another site, and plays the game in its frame. */
  async goToHost(address) {
    this.host = address;
    await this.page.goto(address);
    await this.until((screen) => screen.status);
  }

  /** The frame that holds the game. */
  get frame() {
    return this.page.frames().at(-1);
  }

  async reload() {
    await this.page.reload();
    await this.until((screen) => screen.status);
  }

  /** The names in IndexedDB itself, where a file arrives a moment after the game has it. */
  storedNames() {
    return this.page.evaluate(async () => {
      const outcome = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await outcome(indexedDB.open("fangge"));
      const names = await outcome(database.transaction("files").objectStore("files").getAllKeys());
      database.close();
      return names;
    });
  }

  /** Reads the page without counting as a gesture, as Playwright's `evaluate` would. */
  async read(expression) {
    // Another site's frame is out of that session's reach.
    if (this.host) return this.frame.evaluate(expression).catch(() => undefined);
    const answer = await this.touches.send("Runtime.evaluate", { expression, returnByValue: true }).catch(() => undefined);
    return answer?.result.value;
  }

  async describe() {
    assert.deepEqual(this.noise, []);
    return (await this.read("window.probe?.screen")) ?? "";
  }

  /** The seconds of the game's own work in each frame so far. */
  async frames() {
    return (await this.read("window.probe?.frames")) ?? [];
  }

  /** A still page sleeps, so it is not waited for but woken. */
  catchUp() {
    return this.frame.evaluate(async () => {
      dispatchEvent(new Event("touchmove"));
      await new Promise(requestAnimationFrame);
    });
  }

  async key(...names) {
    for (const name of names) await this.page.keyboard.press(name.split("+").map((part) => KEYS[part] ?? part).join("+"));
  }

  /** `type` is Chromium's name for the event; `points` has a point for each finger that is down. */
  fingers(type, points) {
    const touchPoints = points.map(([x, y], id) => ({ id, x: x / this.density, y: y / this.density }));
    return this.touches.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async down(point) {
    if (this.way === "touch") return this.fingers("touchStart", [point]);
    await this.move(point);
    await this.page.mouse.down();
  }

  move([x, y]) {
    return this.way === "touch" ? this.fingers("touchMove", [[x, y]]) : this.page.mouse.move(x / this.density, y / this.density);
  }

  up() {
    return this.way === "touch" ? this.fingers("touchEnd", []) : this.page.mouse.up();
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.key("ctrl+v");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Presses a button that opens the browser's picker, and picks this file. */
  async pick(label, path) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser", { timeout: 60_000 }), this.press(label)]);
    await chooser.setFiles(path);
  }

  screenshot(path) {
    return this.page.screenshot({ path });
  }

  /** Fails if the console has had an error or a warning. */
  async close() {
    await this.browser.close();
    this.server.close();
    assert.deepEqual(this.noise, []);
  }
}
