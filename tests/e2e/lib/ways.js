// The three ways that people play, so that a test is written once for them all.

import { test } from "node:test";
import { Window } from "./window.js";

export const WAYS = ["keys", "mouse", "touch"];

/** Keys and mouse get the native window; touch gets Chromium as a 390×844 phone. */
export async function start(way, options = {}) {
  return way === "touch" ? (await import("./browser.js")).Page.open({ way, ...options }) : Window.open({ way, ...options });
}

/** One test for each of `ways`. `play` is given a game that is running, and that must end without complaint. */
export function testBy(ways, name, options, play) {
  for (const way of ways) {
    test(`${name}, by ${way}`, async () => {
      const game = await start(way, options);
      try {
        await play(game);
      } finally {
        await game.close();
      }
    });
  }
}
