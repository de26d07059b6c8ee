// The page around the canvas: its cover, its keys, and files in and out.

import { receive } from "./store.js";

/** Past the largest file that the game opens, so that the game's own limits do the refusing. */
const MOST_BYTES = 65 << 20;

/** @type {[string, string][]} */
const news = [];
let hasFailed = false;

/**
 * @param {"file" | "trouble" | "hidden"} kind
 * @param {string} text
 * @returns {void}
 */
export function tell(kind, text) {
  news.push([kind, text]);
}

/** @returns {[string, string] | undefined} */
export function nextNews() {
  return news.shift();
}

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
function element(selector) {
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
    element("#cover p").textContent = `Sparmino cannot run: ${cause}`;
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
      files.set(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    } catch (error) {
      tell("trouble", `${file.name}: cannot read: ${error}`);
    }
  }
  // MisaMino's keys are read with the misamino.ini beside them.
  const paths = receive(files).filter((path) => files.size === 1 || !/\.cfg$/i.test(path));
  paths.forEach((path) => tell("file", path));
}

/** @returns {void} */
export function pickFiles() {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.accept = ".ron,.ini,.cfg,.ttc,.ttrm,.ttr";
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
 * A page without HTTPS, as on a home network, has only the old way to copy.
 * @param {string} text
 * @returns {Promise<void>}
 */
async function copyPlainly(text) {
  /** @type {(event: ClipboardEvent) => void} */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("copy", fill, true);
  document.execCommand("copy");
  removeEventListener("copy", fill, true);
}

/** @returns {void} */
export function listen() {
  addEventListener("keydown", (event) => {
    // The browser keeps copying, pasting and reloading. F5 is one of the game's keys.
    const isShortcut = (event.ctrlKey || event.metaKey) && /^[cvxr]$/i.test(event.key);
    if (!isShortcut && !["F11", "F12"].includes(event.key)) {
      event.preventDefault();
    }
  }, true);
  for (const kind of ["contextmenu", "dragover", "wheel"]) {
    addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  }
  addEventListener("drop", (event) => {
    event.preventDefault();
    element("canvas").focus();
    open(event.dataTransfer?.files ?? []);
  });
  document.addEventListener("visibilitychange", () => document.hidden && tell("hidden", ""));
  // Another room's link differs only after the #, which by itself would load nothing.
  addEventListener("hashchange", () => location.reload());
  element("canvas").addEventListener("webglcontextlost", () => showFailure("the graphics driver was reset. Reload the page."));
  if (!navigator.clipboard) {
    Object.defineProperty(navigator, "clipboard", { value: { writeText: copyPlainly } });
  }
}
