// The user's files. The game needs them at once, so they are held here and copied to IndexedDB.

/** @typedef {{ bytes: Uint8Array, modified: number }} Stored */

const DATABASE = "sparmino";
const VERSION = 1;
const TABLE = "files";
/** What was last picked or dropped. It is not kept. */
const INBOX = "/opened/";
const ADVICE = "Play goes on, but what is new will be gone after a reload, so export the replays that you want.";

/** @type {Map<string, Stored>} */
const files = new Map();
/** @type {Set<string>} */
const changed = new Set();
/** Those to be tried again once a file is deleted. @type {Set<string>} */
const refused = new Set();
/** @type {{ database: IDBDatabase, otherTabs: BroadcastChannel, complain: (text: string) => void } | undefined} */
let keeper;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {(text: string) => void} complain
 * @returns {Promise<void>}
 */
export async function openStore(complain) {
  try {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    const database = await answerTo(opening);
    const otherTabs = new BroadcastChannel(DATABASE);
    otherTabs.onmessage = ({ data: [path, file] }) => (file ? files.set(path, file) : files.delete(path));
    const table = database.transaction(TABLE).objectStore(TABLE);
    const [paths, stored] = await Promise.all([answerTo(table.getAllKeys()), answerTo(table.getAll())]);
    paths.forEach((path, index) => files.set(String(path), stored[index]));
    keeper = { database, otherTabs, complain };
  } catch (error) {
    complain(`This browser lets the game store nothing (${error}). ${ADVICE}`);
  }
}

/**
 * All or none, so that a move cannot lose its file.
 * @param {string[]} paths
 * @returns {void}
 */
function keep(paths) {
  if (!keeper) return;
  const { database, otherTabs, complain } = keeper;
  /** @type {(error: unknown) => void} */
  const fail = (error) => {
    if (refused.size === 0) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      complain(`This browser's storage ${isFull ? "is full" : `has failed (${error})`}. ${ADVICE}`);
    }
    paths.forEach((path) => refused.add(path));
  };
  try {
    const change = database.transaction(TABLE, "readwrite");
    change.onabort = () => fail(change.error);
    change.oncomplete = () => paths.forEach((path) => refused.delete(path));
    for (const path of paths) {
      const file = files.get(path);
      if (file) change.objectStore(TABLE).put(file, path);
      else change.objectStore(TABLE).delete(path);
      otherTabs.postMessage([path, file]);
    }
    // The page may be closing.
    change.commit();
  } catch (error) {
    fail(error);
  }
}

/**
 * All that one frame does to the files is stored in one step.
 * @param {string} path
 * @returns {void}
 */
function note(path) {
  if (changed.size === 0) {
    queueMicrotask(() => {
      keep([...changed]);
      if (refused.size > 0 && [...changed].some((path) => !files.has(path))) keep([...refused]);
      changed.clear();
    });
  }
  changed.add(path);
}

/**
 * @param {Map<string, Uint8Array>} given
 * @returns {string[]} Where the game finds them.
 */
export function receive(given) {
  paths().filter((path) => path.startsWith(INBOX)).forEach((path) => files.delete(path));
  given.forEach((bytes, name) => files.set(INBOX + name, { bytes, modified: Date.now() }));
  return [...given.keys()].map((name) => INBOX + name);
}

/** @returns {string[]} */
export function paths() {
  return [...files.keys()];
}

/**
 * @param {string} path
 * @param {number} from
 * @param {number} most
 * @returns {Uint8Array | undefined}
 */
export function read(path, from, most) {
  return files.get(path)?.bytes.subarray(from, from + most);
}

/**
 * @param {string} path
 * @returns {Float64Array | undefined}
 */
export function facts(path) {
  const file = files.get(path);
  return file && Float64Array.of(file.bytes.length, file.modified);
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {void}
 */
export function write(path, bytes) {
  files.set(path, { bytes: bytes.slice(), modified: Date.now() });
  note(path);
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function remove(path) {
  note(path);
  return files.delete(path);
}
