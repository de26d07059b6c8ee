// The user's files. The game needs them at once, so they are held here and copied to IndexedDB.

import { say } from "./words.js";

/** @typedef {{ bytes: Uint8Array, modified: number }} Stored */
/** @typedef {(kind: "trouble" | "notice" | "changed", text: string) => void} Tell */

const DATABASE = "sparmino";
const VERSION = 1;
const TABLE = "files";
/** What was last picked or dropped. It is not kept. */
const INBOX = "/opened/";

/** @type {Map<string, Stored>} */
const files = new Map();
/** @type {Set<string>} */
const changed = new Set();
/** Those to be tried again once a file is deleted. @type {Set<string>} */
const refused = new Set();
/** @type {{ database: IDBDatabase, otherTabs: BroadcastChannel, tell: Tell } | undefined} */
let keeper;
/** The files that this tab is still writing. @type {Set<string>} */
const claimed = new Set();
/** Whether the browser has promised to keep the files; undefined until it answers. @type {boolean | undefined} */
let isPromised;
let hasWarned = false;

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

/** @returns {boolean} */
export function isLasting() {
  return isPromised === true;
}

/**
 * Once, when there is something to lose and no match is being played.
 * @returns {void}
 */
function warnIfUnpromised() {
  if (hasWarned || isPromised !== false || claimed.size > 0) return;
  hasWarned = paths().some((path) => path !== "/settings.ron" && !path.startsWith(INBOX));
  if (hasWarned) keeper?.tell("notice", say("page-no-promise"));
}

/**
 * Without HTTPS a page cannot even ask.
 * @returns {Promise<void>}
 */
async function askToKeep() {
  isPromised = (await navigator.storage?.persist().catch(() => false)) ?? false;
  warnIfUnpromised();
}

/**
 * Takes on another tab's change.
 * @param {string} path
 * @param {Stored | undefined} file
 * @returns {void}
 */
function hear(path, file) {
  const before = files.get(path)?.bytes;
  if (file) files.set(path, file);
  else files.delete(path);
  // A match in progress grows every second.
  const isOldNews = file && before && (path.startsWith("/replays/") || indexedDB.cmp(before.slice(), file.bytes.slice()) === 0);
  if (!isOldNews) keeper?.tell("changed", "");
}

/**
 * @param {Tell} tell
 * @returns {Promise<void>}
 */
export async function openStore(tell) {
  try {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    const database = await answerTo(opening);
    const otherTabs = new BroadcastChannel(DATABASE);
    /** @type {[string, Stored | undefined][]} */
    const early = [];
    otherTabs.onmessage = ({ data }) => early.push(data);
    const table = database.transaction(TABLE).objectStore(TABLE);
    const [paths, stored] = await Promise.all([answerTo(table.getAllKeys()), answerTo(table.getAll())]);
    paths.forEach((path, index) => files.set(String(path), stored[index]));
    early.forEach(([path, file]) => hear(path, file));
    otherTabs.onmessage = ({ data: [path, file] }) => hear(path, file);
    keeper = { database, otherTabs, tell };
    askToKeep();
  } catch (error) {
    tell("trouble", say("page-storage-denied", { cause: error }));
  }
}

/**
 * All or none, so that a move cannot lose its file.
 * @param {string[]} paths
 * @returns {void}
 */
function keep(paths) {
  if (!keeper) return;
  const { database, otherTabs, tell } = keeper;
  /** @type {(error: unknown) => void} */
  const fail = (error) => {
    if (refused.size === 0) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      tell("trouble", isFull ? say("page-storage-full") : say("page-storage-failed", { cause: error }));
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
      warnIfUnpromised();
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

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isClaimed(path) {
  return claimed.has(path);
}

/**
 * @param {string} path
 * @param {boolean} isHeld
 * @returns {void}
 */
export function claim(path, isHeld) {
  if (isHeld) claimed.add(path);
  else if (claimed.delete(path)) queueMicrotask(warnIfUnpromised);
}
