// Which keys the browser keeps, and the clipboard.

import { tell } from "./page.js";
import { say } from "./words.js";

/** A text of at most this length is shown, to be typed out, when it cannot be copied. */
const LONGEST_SHOWN = 120;

/** @returns {boolean} */
export function isMac() {
  return /Mac/.test(navigator.userAgent);
}

/**
 * Copying, pasting and reloading. F5 is one of the game's keys. A text field gets them all.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForBrowser({ key, code, ctrlKey, metaKey, shiftKey, target }) {
  if (target instanceof HTMLInputElement) return true;
  // In a script without Latin letters, shortcuts go by place.
  const letter = /^[ -~]$/.test(key) ? key : code.replace("Key", "");
  const isShortcut = (ctrlKey || metaKey) && /^[cvxr]$/i.test(letter);
  return isShortcut || (key === "Insert" && (ctrlKey || shiftKey)) || ["F11", "F12"].includes(key);
}

/**
 * The old way, which is all that a page has without HTTPS or within another site's frame.
 * @param {string} text
 * @returns {boolean}
 */
function copyPlainly(text) {
  let isFilled = false;
  /** @type {(event: ClipboardEvent) => void} */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    isFilled = event.clipboardData !== null;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("copy", fill, true);
  const isDone = document.execCommand("copy") && isFilled;
  removeEventListener("copy", fill, true);
  return isDone;
}

/**
 * The game copies through `navigator.clipboard`, and hears of no refusal from it. A trouble takes
 * the place of its "copied".
 * @returns {void}
 */
function guardClipboard() {
  const { clipboard } = navigator;
  /** @type {(text: string) => Promise<void>} */
  const writeText = async (text) => {
    try {
      if (!copyPlainly(text)) await clipboard.writeText(text);
    } catch {
      tell("trouble", text.length > LONGEST_SHOWN ? say("page-not-copied") : say("page-not-copied-text", { text }));
    }
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

/** @returns {void} */
export function listenToKeys() {
  addEventListener("keydown", (event) => isForBrowser(event) || event.preventDefault(), true);
  // On a Mac no key comes up while Command is down, and so it would stay held.
  addEventListener("keydown", ({ key, code, metaKey, target }) => {
    if (isMac() && metaKey && !["Meta", "Shift", "Alt", "Control"].includes(key)) {
      target?.dispatchEvent(new KeyboardEvent("keyup", { key, code, metaKey }));
    }
  });
  guardClipboard();
}
