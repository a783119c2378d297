// The built site in Firefox and WebKit, as a player starts them: in a window, under real keys and a real mouse.
// No driver is involved. The page is served with one more script, which reports to the test.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FOLDER, serve, site } from "./browser.js";
import { Display } from "./display.js";
import { eventually, scratch } from "./player.js";
import { Window } from "./window.js";

const SIZE = [900, 640];

/** No network beyond the test's server, and nothing in front of the page. */
const FIREFOX_PREFERENCES = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.proxy.type": 0,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "dom.ipc.processPrelaunch.enabled": false,
  "permissions.default.persistent-storage": 1,
  "webgl.force-enabled": true,
};

const LAUNCHERS = {
  Firefox(display, address) {
    const profile = scratch();
    const lines = Object.entries(FIREFOX_PREFERENCES).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
    writeFileSync(join(profile, "user.js"), lines.join(""));
    return display.start("firefox-esr", ["--no-remote", "--profile", profile, "--kiosk", address]);
  },
  WebKit(display, address) {
    const browser = readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
    const words = [`--geometry=${SIZE.join("x")}`, "--enable-write-console-messages-to-stdout=true", address];
    return display.start("dbus-run-session", ["--", browser, ...words], { NO_AT_BRIDGE: "1" });
  },
};

export const ENGINES = Object.keys(LAUNCHERS);

/** Runs in the page, before all else. */
function report() {
  const state = { load: Math.random(), noise: [] };
  for (const name of ["error", "warn"]) console[name] = (...words) => state.noise.push(words.join(" "));
  addEventListener("error", (event) => state.noise.push(event.message));
  addEventListener("unhandledrejection", (event) => state.noise.push(String(event.reason)));
  addEventListener("mousemove", (event) => (state.corner = [event.screenX - event.clientX, event.screenY - event.clientY]));
  addEventListener("load", async () => {
    for (;;) {
      const body = JSON.stringify({ ...state, ...window.probe });
      const question = await fetch("report", { method: "POST", body }).then((response) => response.text(), () => "");
      // A question comes again until its answer has arrived, and may have effects.
      if (question && question !== state.answer?.question) state.answer = { question, value: (0, eval)(question) };
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  });
}

function siteThatReports() {
  const folder = scratch();
  cpSync(site, folder, { recursive: true });
  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<title>", `<script>(${report})()</script><title>`));
  return folder;
}

export class Engine extends Window {
  way = "mouse";
  state = {};
  question = "";
  complaints = new Set();

  /** `name` is one of `ENGINES`, and `open` an ID. */
  async launch(name, open) {
    this.server = await serve((body) => {
      this.state = JSON.parse(body);
      this.state.noise.forEach((line) => this.complaints.add(line));
      return this.question;
    });
    this.server.folder = siteThatReports();
    this.display = await Display.open(SIZE);
    this.env = this.display.env;
    const address = `http://127.0.0.1:${this.server.address().port}${FOLDER}?probe${open ? `#${encodeURIComponent(open)}` : ""}`;
    this.game = LAUNCHERS[name](this.display, address);
    await this.until((screen) => screen.status);
    await this.#findCorner();
  }

  /** Where the page lies on the screen shows only in a mouse event. */
  async #findCorner() {
    let wiggle = 0;
    await eventually(async () => {
      await this.xdotool("mousemove", SIZE[0] / 2 + (wiggle ^= 1), SIZE[1] / 2);
      return this.state.corner;
    });
  }

  get noise() {
    return this.game.output;
  }

  describe() {
    assert.ok(!this.hasEnded, `the browser has ended: ${this.noise}`);
    assert.deepEqual([...this.complaints], []);
    return this.state.screen ?? "";
  }

  frames() {
    return this.state.frames ?? [];
  }

  /** Reports come late, so the count of frames must first be a fresh one. */
  async catchUp() {
    await this.read("0");
    await super.catchUp();
  }

  /** The value of an expression in the page. */
  async read(expression) {
    this.question = `${expression} // ${Math.random()}`;
    const answer = await eventually(() => this.state.answer?.question === this.question && this.state.answer);
    this.question = "";
    return answer.value;
  }

  async reload() {
    const before = this.state.load;
    await this.key("F5");
    await eventually(() => this.state.load !== before);
    await this.until((screen) => screen.status);
    await this.#findCorner();
  }

  onScreen([x, y]) {
    return [x + this.state.corner[0], y + this.state.corner[1]];
  }

  /** Fails if the console has had an error or a warning. */
  async close() {
    await this.display?.close();
    this.server.close();
    this.server.closeAllConnections();
    // WebKit prints its console. It counts a report that a reload has cut off as an error.
    const printed = this.noise.split("\n").filter((line) => /CONSOLE .*(ERROR|WARN)/.test(line) && !line.includes(`${FOLDER}report`));
    assert.deepEqual([...this.complaints, ...printed], []);
  }
}
