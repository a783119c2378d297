// Text comes through the browser's own prompt, since a canvas cannot raise a phone's keyboard.

import { wakeIn } from "./frames.js";

/** @type {string | undefined} */
let answer;

/**
 * It opens after the frame, since the game must not be entered again while it waits. Cancel keeps the text.
 * @param {string} question
 * @param {string} text
 */
export function openPrompt(question, text) {
  answer = undefined;
  setTimeout(() => {
    answer = prompt(question, text) ?? text;
    wakeIn(0);
  });
}

/** Nothing until the prompt has closed. */
export function promptAnswer() {
  return answer;
}
