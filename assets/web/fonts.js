// Fonts, fetched from the page's own folder when a text needs one.

import { fetchKept } from "./offline.js";

const RETRY_AFTER = 10_000;

/**
 * Null while one is on its way, and empty if it could not be had.
 * @type {Map<string, Uint8Array | null>}
 */
const fonts = new Map();

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
async function load(name) {
  fonts.set(name, null);
  try {
    const response = await fetchKept(`fonts/${name}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    // Some hosts answer for a missing file with a page, and call that a success.
    if (new TextDecoder().decode(bytes.subarray(0, 4)) !== "OTTO") {
      throw new Error(`${name} is no font`);
    }
    fonts.set(name, bytes);
  } catch {
    fonts.set(name, new Uint8Array());
    setTimeout(() => fonts.delete(name), RETRY_AFTER);
  }
}

/**
 * The game asks in every frame, until it has the font.
 * @param {string} name
 * @returns {Uint8Array | undefined}
 */
export function takeFont(name) {
  if (!fonts.has(name)) {
    void load(name);
  }
  return fonts.get(name) ?? undefined;
}
