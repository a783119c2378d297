// Loads the game, and answers what `src/platform/web/` asks of the page.

import { attachControls, claimKey } from "./controls.js";
import { element, hasFailed, showFailure, showProgress } from "./cover.js";
import { compileModule } from "./download.js";
import { attachExchange, canShare, copy, download, paste, pick, share } from "./exchange.js";
import { nextEvent, startFrames, wakeIn } from "./frames.js";
import { endJob, fetchWorker, jobReport, jobState, keepRunning, startJob } from "./jobs.js";
import { fetchLateAssets, lateAssets } from "./later.js";
import { decode, decoded, forgetDecoded } from "./photos.js";
import { address, followAddress, showPlace } from "./places.js";
import { openPrompt, promptAnswer } from "./prompt.js";
import { hasShareSheet, sharePicture, shareText } from "./sharing.js";
import { add, filesRevision, isWriting, list, openStorage, persist, read, remove, write } from "./storage.js";
import { showWidgets } from "./widgets.js";

/** Why there is no answer. */
const [NOTHING, FULL, REFUSED] = [-1, -2, -3];
const decoder = new TextDecoder();

/** @param {boolean} holds */
const yes = (holds) => (holds ? "" : undefined);

/** @type {Record<string, (argument: string, bytes: Uint8Array<ArrayBuffer>) => Uint8Array | string | undefined | void>} */
const TOPICS = {
  read,
  write,
  add: (names, bytes) => add(names.trim().split(" "), bytes),
  remove,
  list,
  filesRevision,
  isWriting: () => yes(isWriting()),
  persist,
  randomSeed: () => String(crypto.getRandomValues(new BigUint64Array(1))[0]),
  decode,
  decoded,
  forgetDecoded,
  startJob: (_, request) => startJob(request),
  keepRunning,
  jobReport,
  jobState,
  endJob,
  lateAssets,
  download,
  share,
  canShare: () => yes(canShare()),
  hasShareSheet: () => yes(hasShareSheet()),
  shareText: (_, text) => shareText(decoder.decode(text)),
  sharePicture: (_, text) => sharePicture(decoder.decode(text)),
  claimKey,
  stopwatch: () => (performance.now() / 1000).toFixed(6),
  // miniquad does not pass on when an event happened, and a solve is timed by that.
  eventTime: () => ((window.event?.timeStamp ?? performance.now()) / 1000).toFixed(6),
  event: nextEvent,
  pick: (_, accept) => pick(decoder.decode(accept)),
  copy: (_, text) => void copy(decoder.decode(text)),
  paste: () => void paste(),
  prompt: (question, text) => openPrompt(question, decoder.decode(text)),
  promptAnswer,
  wake: (seconds) => wakeIn(Number(seconds)),
  place(argument, fragment) {
    const [depth, ...bookmark] = argument.split(" ");
    showPlace(Number(depth), decoder.decode(fragment), bookmark.join(" "));
  },
  status: (language, status) => showStatus(language, decoder.decode(status)),
  widgets: (_, list) => showWidgets(decoder.decode(list)),
  panic: (_, message) => showFailure("crash", decoder.decode(message)),
  locale: () => navigator.language,
  today: () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10),
  address,
  density: () => devicePixelRatio.toFixed(9),
  matches: (query) => yes(mediaQuery(query).matches),
  hasSound: () => yes("AudioContext" in window && (navigator.userActivation?.hasBeenActive ?? true)),
  canVibrate: () => yes(canVibrate()),
  vibrate(millis) {
    // Before the first tap a browser refuses, and logs an error.
    if (canVibrate() && navigator.userActivation?.hasBeenActive) navigator.vibrate(Number(millis));
  },
  isProbed: () => yes(new URLSearchParams(location.search).has("probe")),
  probe(seconds, screen) {
    window.probe ??= { screen: "", frames: [] };
    window.probe.screen = decoder.decode(screen);
    window.probe.frames.push(Number(seconds));
  },
};

/** @type {Record<string, MediaQueryList>} */
const queries = {};

/** @param {string} query */
function mediaQuery(query) {
  return (queries[query] ??= matchMedia(query));
}

/** A desktop browser has the call too, but nothing to shake. */
function canVibrate() {
  return "vibrate" in navigator && mediaQuery("(pointer: coarse)").matches;
}

/**
 * @param {string} language
 * @param {string} status
 */
function showStatus(language, status) {
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  if (element("#status").textContent !== status) element("#status").textContent = status;
}

/** @type {Uint8Array} */
let answer = new Uint8Array();

/**
 * @param {number} start
 * @param {number} length
 */
const memory = (start, length) => new Uint8Array(wasm_memory.buffer, start >>> 0, length);

/**
 * @param {number} topicStart
 * @param {number} topicLength
 * @param {number} start
 * @param {number} length
 * @returns {number} The length of the answer, or why there is none.
 */
function ask(topicStart, topicLength, start, length) {
  const [topic, ...argument] = decoder.decode(memory(topicStart, topicLength)).split(" ");
  try {
    const result = TOPICS[topic](argument.join(" "), memory(start, length).slice());
    if (result === undefined) return NOTHING;
    answer = typeof result === "string" ? new TextEncoder().encode(result) : result;
    return answer.length;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED;
  }
}

/** @param {number} start */
function takeAnswer(start) {
  memory(start, answer.length).set(answer);
  answer = new Uint8Array();
}

function downloadGame() {
  // A compressed response does not say how long it will be.
  const total = Number(element("[data-wasm-bytes]").dataset.wasmBytes);
  return compileModule(window.gameResponse, (received) => showProgress(received / total));
}

/**
 * gl.js reports by `alert`, in English. The game has no depth texture to miss; anything else is a failure.
 * @param {string} message
 */
function heedEngine(message) {
  if (!message.includes("WEBGL_depth_texture")) throw new Error(message);
}

/** A browser takes several frames' time to open its first sound device, which is better spent during the download. */
function warmUpSound() {
  if ("AudioContext" in window) new AudioContext().close().catch(() => {});
}

async function start() {
  if (hasFailed()) return;
  window.alert = heedEngine;
  document.documentElement.lang = navigator.language;
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) return showFailure("webgl");
  const downloading = downloadGame().catch((error) => showFailure("download", error));
  warmUpSound();
  const [game] = await Promise.all([downloading, openStorage()]);
  if (!game) return;
  register_plugins(plugins);
  Object.assign(importObject.env, { fangge_ask: ask, fangge_take_answer: takeAnswer, sapp_schedule_update: () => wakeIn(0) });
  // A missing import fails here, where gl.js's own loader would only warn.
  const instance = await WebAssembly.instantiate(game, importObject);
  wasm_exports = /** @type {Engine} */ (/** @type {unknown} */ (instance.exports));
  wasm_memory = wasm_exports.memory;
  followAddress();
  wasm_exports.main();
  attachExchange();
  attachControls();
  element("#cover").hidden = true;
  startFrames();
  // The service worker fetches these too, so it waits until the browser has them in its cache.
  await Promise.all([fetchLateAssets(), fetchWorker()]);
  // Without one the game only loses offline play.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

start().catch((error) => showFailure("crash", error));
