// The page around the canvas: its cover, its comings and goings, and files in and out.

import { receive } from "./store.js";
import { say } from "./words.js";

/** Past the largest file that the game opens, so that the game's own limits do the refusing. */
const [MOST_BYTES, MOST_ZIP_BYTES] = [65 << 20, 501 << 20];

/** @type {[string, string][]} */
const news = [];
let hasFailed = false;

/**
 * @param {"file" | "trouble" | "notice" | "hidden" | "changed" | "touch" | "typed"} kind
 * @param {string} text
 * @returns {void}
 */
export function tell(kind, text) {
  if (kind !== "changed" || news.at(-1)?.[0] !== kind) news.push([kind, text]);
  // For screen readers, to which the canvas says nothing.
  if (kind === "trouble" || kind === "notice") element("#said").textContent = text;
}

/** @returns {[string, string] | undefined} */
export function nextNews() {
  return news.shift();
}

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {number} bytes
 * @returns {void}
 */
export function showProgress(bytes) {
  element("progress").setAttribute("value", String(bytes));
}

/**
 * The game names its screen in the first frame, which lifts the cover.
 * @param {string} title
 * @returns {void}
 */
export function setTitle(title) {
  document.title = title;
  if (!hasFailed && !element("#cover").hidden) {
    element("#cover").hidden = true;
    element("canvas").focus();
  }
}

/**
 * @param {string} cause
 * @returns {void}
 */
export function showFailure(cause) {
  if (typeof document === "undefined") {
    console.error(cause);
  } else if (!hasFailed) {
    hasFailed = true;
    element("#cover").hidden = false;
    element("progress").hidden = true;
    element("#cover p").textContent = say("page-cannot-run", { cause });
  }
}

/**
 * @param {Iterable<File>} given
 * @returns {Promise<void>}
 */
async function open(given) {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  for (const file of [...given]) {
    try {
      const most = /\.zip$/i.test(file.name) ? MOST_ZIP_BYTES : MOST_BYTES;
      files.set(file.name, new Uint8Array(await file.slice(0, most).arrayBuffer()));
    } catch (error) {
      tell("trouble", say("page-cannot-read", { name: file.name, cause: error }));
    }
  }
  // MisaMino's keys are read with the misamino.ini beside them.
  const paths = receive(files).filter((path) => files.size === 1 || !/\.cfg$/i.test(path));
  paths.forEach((path) => tell("file", path));
}

/** @returns {void} */
export function pickFiles() {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  // A phone would offer no file of a kind that it does not know.
  if (!matchMedia("(pointer: coarse)").matches) picker.accept = ".ron,.ini,.cfg,.ttc,.ttrm,.ttr,.zip";
  picker.addEventListener("change", () => open(picker.files ?? []));
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array} contents
 * @returns {void}
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The game's loop follows these events. A `persisted` pagehide gives it one last frame until the
 * next pageshow; any other ends it, which saves what a closing window would.
 * @param {"pagehide" | "pageshow"} kind
 * @param {boolean} persisted
 * @returns {void}
 */
function pretend(kind, persisted) {
  dispatchEvent(new PageTransitionEvent(kind, { persisted }));
}

/**
 * A page in the back/forward cache, like a hidden one, may be thrown away without another word.
 * @returns {void}
 */
function keepWorkOnLeaving() {
  let hasLeft = false;
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden || hasLeft) return;
    tell("hidden", "");
    pretend("pagehide", true);
    pretend("pageshow", true);
  });
  addEventListener("pagehide", (event) => {
    hasLeft ||= event.isTrusted;
    if (!event.isTrusted || !event.persisted) return;
    event.stopImmediatePropagation();
    pretend("pagehide", false);
  }, true);
  addEventListener("pageshow", (event) => {
    if (!hasLeft) return;
    event.stopImmediatePropagation();
    location.reload();
  }, true);
}

/** @returns {void} */
export function listen() {
  if (matchMedia("(pointer: coarse)").matches) tell("touch", "");
  // Safari pinches and shows its magnifier whatever the style says.
  for (const kind of ["contextmenu", "dragover", "wheel", "gesturestart", "dblclick"]) {
    addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  }
  addEventListener("drop", (event) => {
    event.preventDefault();
    element("canvas").focus();
    open(event.dataTransfer?.files ?? []);
  });
  keepWorkOnLeaving();
  // Another room's link differs only after the #, which by itself would load nothing.
  addEventListener("hashchange", () => location.reload());
  element("canvas").addEventListener("webglcontextlost", () => showFailure(say("page-graphics-reset")));
}
