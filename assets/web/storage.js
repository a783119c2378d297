// The save lives in localStorage, which is written at once and so survives a discarded tab.
// Packs and pictures need more room: they live in IndexedDB, with a copy in memory for the game to read.

import { deliver } from "./frames.js";

const PREFIX = "fangge/";
const STORE = "files";
const OPEN_PATIENCE_MS = 4000;

/** @type {Map<string, Uint8Array>} */
const files = new Map();
/** @type {IDBDatabase | undefined} */
let database;

/** @param {string} name */
const isLarge = (name) => /^(packs|pictures)\//.test(name);

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function loadFiles() {
  const opening = indexedDB.open("fangge", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const opened = await outcome(opening);
  const store = opened.transaction(STORE).objectStore(STORE);
  const [names, contents] = await Promise.all([outcome(store.getAllKeys()), outcome(store.getAll())]);
  names.forEach((name, index) => files.set(String(name), contents[index]));
  database = opened;
}

/** Never fails: where storage is blocked, the game hears of it when it writes. */
export async function openStorage() {
  await Promise.race([loadFiles().catch(() => {}), new Promise((giveUp) => setTimeout(giveUp, OPEN_PATIENCE_MS))]);
}

/**
 * @param {string} name
 * @returns {IDBObjectStore}
 */
function storeFor(name) {
  if (!database) throw new Error("IndexedDB is blocked");
  const transaction = database.transaction(STORE, "readwrite");
  transaction.onabort = () => deliver("full", name.split("/")[1]);
  return transaction.objectStore(STORE);
}

/**
 * @param {string} name
 * @returns {Uint8Array | string | undefined}
 */
export function read(name) {
  return isLarge(name) ? files.get(name) : (localStorage.getItem(PREFIX + name) ?? undefined);
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function write(name, bytes) {
  if (!isLarge(name)) return localStorage.setItem(PREFIX + name, new TextDecoder().decode(bytes));
  storeFor(name).put(bytes, name);
  files.set(name, bytes);
}

/** @param {string} name */
export function remove(name) {
  storeFor(name).delete(name);
  files.delete(name);
}

/**
 * @param {string} folder
 * @returns {string} A name a line.
 */
export function list(folder) {
  const inside = [...files.keys()].filter((name) => name.startsWith(`${folder}/`));
  return inside.map((name) => name.slice(folder.length + 1)).join("\n");
}
