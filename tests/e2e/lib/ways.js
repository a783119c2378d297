// The ways that people play, so that a test is written once for them all.

import { test } from "node:test";
import { Page } from "./browser.js";
import { Window } from "./window.js";

export const WAYS = ["keys", "mouse", "touch"];

/** Keys and mouse get the native window; touch gets Chromium as a 390×844 phone. */
export function start(way, options = {}) {
  if (way === "desktop browser") return Page.open({ way: "mouse", ...options });
  return (way === "touch" ? Page : Window).open({ way, ...options });
}

/** `play` is given a game that is running, and that must end without complaint. */
export async function playing(way, options, play) {
  const game = await start(way, options);
  try {
    return await play(game);
  } finally {
    await game.close();
  }
}

/** One test for each of `ways`. */
export function testBy(ways, name, options, play) {
  for (const way of ways) test(`${name}, by ${way}`, () => playing(way, options, play));
}
