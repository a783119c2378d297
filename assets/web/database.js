// IndexedDB as one store of named bytes, whose transactions take turns and outlive a closed connection.

const STORE = "files";

/** @type {IDBDatabase | undefined} */
let connection;
/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * What the store held after the last transaction.
 * @type {Map<string, Uint8Array>}
 */
export const stored = new Map();

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const opening = indexedDB.open("fangge", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore(STORE);
    // If the browser has erased the database under a running game, this puts it back.
    stored.forEach((bytes, name) => store.put(bytes, name));
  };
  const opened = await outcome(opening);
  opened.onversionchange = () => opened.close();
  return opened;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function attempt(mode, work) {
  connection ??= await connect();
  const transaction = connection.transaction(STORE, mode, { durability: "strict" });
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([work(transaction.objectStore(STORE)), committed]);
  return result;
}

/**
 * Gives what `work` gives, once it is on disk. A browser may close a connection unasked, so a failure is
 * tried once more on a new one.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
export function transact(mode, work) {
  const again = () => {
    connection?.close();
    connection = undefined;
    return attempt(mode, work);
  };
  const turn = lastTurn.then(() => attempt(mode, work).catch(again));
  lastTurn = turn.catch(() => {});
  return turn;
}
