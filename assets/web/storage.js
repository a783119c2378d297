// The latest progress lives in localStorage, which is written at once and so survives a discarded tab.
// The rest (older progress, packs, pictures) needs more room: it lives in IndexedDB, with a copy in memory
// for the game to read, which follows what other tabs do. Progress goes to either if the other refuses it.

import { outcome, stored, transact } from "./database.js";
import { deliver, wakeIn } from "./frames.js";
import { address, isFramed } from "./places.js";

const PREFIX = "fangge/";
/** Changing this tells other tabs to read again. BroadcastChannel would, but Safari 15 has none. */
const SIGNAL = "fangge-files-changed";
const OPEN_PATIENCE_MS = 4000;
const RETRY_MS = 5000;
/** A larger file would soon fill localStorage. */
const MOST_LOCAL_BYTES = 100_000;

/**
 * What the game has asked for and IndexedDB has not yet done. A change without bytes is a removal.
 * @type {Map<string, { bytes?: Uint8Array, hasFailed?: boolean }>}
 */
const changes = new Map();
let hasLoaded = false;
let revision = 0;
/**
 * Why IndexedDB refused progress that is still waiting to be stored.
 * @type {DOMException | undefined}
 */
let refusal;

/**
 * The others are named for their content, or are written once.
 * @param {string} name
 */
const mayBeRewritten = (name) => name.startsWith("packs/");

/**
 * @param {Uint8Array} one
 * @param {Uint8Array | undefined} other
 */
function isSame(one, other) {
  if (one.length !== other?.length) return false;
  // A callback for each byte of a large pack would stall the page.
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

/** Reads the whole store at one moment, so that no file goes before the one that replaces it has come. */
async function refresh() {
  const files = await transact("readonly", async (store) => {
    const names = (await outcome(store.getAllKeys())).map(String);
    /** @type {(name: string) => Promise<[string, Uint8Array]>} */
    const load = async (name) => [name, (!mayBeRewritten(name) && stored.get(name)) || (await outcome(store.get(name)))];
    return Promise.all(names.map(load));
  });
  hasLoaded = true;
  const isKnown = files.every(([name, bytes]) => bytes === stored.get(name) || isSame(bytes, stored.get(name)));
  if (isKnown && files.length === stored.size) return;
  stored.clear();
  for (const [name, bytes] of files) stored.set(name, bytes);
  revision++;
  wakeIn(0);
}

/** Where it fails, what is in memory stands until the next time. */
const tryToRefresh = () => refresh().catch(() => {});

/** Never fails, but tells the player if what is stored could not be read. */
export async function openStorage() {
  addEventListener("storage", (event) => event.key === SIGNAL && tryToRefresh());
  // A tab that was frozen has missed the signal.
  addEventListener("focus", tryToRefresh);
  document.addEventListener("visibilitychange", () => document.hidden || tryToRefresh());
  await Promise.race([tryToRefresh(), new Promise((giveUp) => setTimeout(giveUp, OPEN_PATIENCE_MS))]);
  if (!hasLoaded) deliver(isFramed && !localStorageIfAllowed() ? "no-storage-in-frame" : "no-database", address());
}

function tellOtherTabs() {
  try {
    localStorage.setItem(SIGNAL, String(Math.random()));
  } catch {
    // They also look when they get the focus.
  }
}

/**
 * Where another tab has just given the name to other bytes, these are numbered as the game numbers copies.
 * @param {IDBObjectStore} store
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function freeName(store, name, bytes) {
  for (let copy = 1; ; copy++) {
    const free = copy === 1 ? name : name.replace("/", `/(${copy}) `);
    const other = await outcome(store.get(free));
    if (!other || isSame(bytes, other)) return free;
  }
}

/**
 * @param {DOMException | null} error
 * @param {string} name
 */
function tellOfFailure(error, name) {
  deliver(error?.name === "QuotaExceededError" ? "full" : "not-kept", name);
}

/**
 * @param {string} name
 * @param {Uint8Array} [bytes] With none, the file is removed.
 */
function change(name, bytes) {
  if (!hasLoaded) throw new Error("IndexedDB is blocked");
  const isNew = read(name) === undefined;
  const asked = { bytes, hasFailed: false };
  changes.set(name, asked);
  const forget = () => changes.get(name) === asked && changes.delete(name);

  /** @param {IDBObjectStore} store */
  async function work(store) {
    const free = bytes && isNew ? await freeName(store, name, bytes) : name;
    if (bytes) store.put(bytes, free);
    else store.delete(free);
    return free;
  }

  /** @param {string} free */
  function succeed(free) {
    if (bytes) stored.set(free, bytes);
    else stored.delete(free);
    forget();
    if (free !== name) tryToRefresh();
    tellOtherTabs();
    wakeIn(0);
  }

  /** @param {DOMException | null} error */
  function fail(error) {
    asked.hasFailed = true;
    // A pack or a picture lasts for this sitting.
    if (bytes && /^(packs|pictures)\//.test(name)) tellOfFailure(error, name);
    else forget();
  }

  transact("readwrite", work).then(succeed, fail);
}

/** A browser that blocks localStorage throws at any mention of it. */
function localStorageIfAllowed() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @param {string[]} replaces
 * @returns {unknown} The error, if it failed.
 */
function addLocally(name, bytes, replaces) {
  try {
    localStorage.setItem(PREFIX + name, new TextDecoder().decode(bytes));
  } catch (error) {
    return error;
  }
  replaces.forEach(removeReplaced);
  return undefined;
}

/**
 * Goes on trying both stores until one has the file.
 * @param {string} name
 * @param {Uint8Array} bytes
 * @param {string[]} replaces
 */
async function addToDatabase(name, bytes, replaces) {
  changes.set(name, { bytes });
  for (let isFirstTry = true; ; isFirstTry = false) {
    try {
      await transact("readwrite", async (store) => void store.put(bytes, name));
      stored.set(name, bytes);
      replaces.forEach(removeReplaced);
      tellOtherTabs();
      break;
    } catch (error) {
      const isStoredLocally = !addLocally(name, bytes, replaces);
      // The files that it would have replaced still hold everything.
      if (isStoredLocally || replaces.length > 0) break;
      if (isFirstTry) tellOfFailure(/** @type {DOMException | null} */ (error), name);
      refusal = error instanceof DOMException ? error : new DOMException("refused");
      await new Promise((retry) => setTimeout(retry, RETRY_MS));
      refusal = undefined;
    }
  }
  changes.delete(name);
  wakeIn(0);
}

/** @param {string} name */
function removeReplaced(name) {
  localStorageIfAllowed()?.removeItem(PREFIX + name);
  if (stored.has(name)) change(name);
}

/**
 * Adds a file of progress, and once it is safely stored removes the files that it replaces.
 * @param {string[]} names Its own name, and then theirs.
 * @param {Uint8Array} bytes
 */
export function add([name, ...replaces], bytes) {
  const canUseDatabase = hasLoaded && !refusal;
  if (!canUseDatabase || (replaces.length === 0 && bytes.length <= MOST_LOCAL_BYTES)) {
    const error = addLocally(name, bytes, replaces);
    if (!error) return;
    if (!canUseDatabase) throw refusal ?? error;
  }
  void addToDatabase(name, bytes, replaces);
}

/**
 * @param {string} name
 * @returns {Uint8Array | string | undefined}
 */
export function read(name) {
  if (changes.has(name)) return changes.get(name)?.bytes;
  return stored.get(name) ?? localStorageIfAllowed()?.getItem(PREFIX + name) ?? undefined;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function write(name, bytes) {
  change(name, bytes);
}

/** @param {string} name */
export function remove(name) {
  change(name);
}

/**
 * @param {string} folder
 * @returns {string} A name a line.
 */
export function list(folder) {
  const keys = Object.keys(localStorageIfAllowed() ?? {}).filter((key) => key.startsWith(PREFIX));
  const names = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...stored.keys(), ...changes.keys()]);
  const isBeingRemoved = (/** @type {string} */ name) => changes.has(name) && !read(name);
  const inside = [...names].filter((name) => name.startsWith(`${folder}/`) && !isBeingRemoved(name));
  return inside.map((name) => name.slice(folder.length + 1)).join("\n");
}

/** Whether closing the page now would lose something that can still be stored. */
export function isWriting() {
  return [...changes.values()].some(({ bytes, hasFailed }) => bytes && !hasFailed);
}

/** Goes up when another tab has changed the files. */
export function filesRevision() {
  return String(revision);
}

/** Asks the browser not to erase the site's storage when it wants room, or after a week away. */
export function persist() {
  navigator.storage?.persist?.().catch(() => {});
}
