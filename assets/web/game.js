// The compiled game.

import { fetchKept } from "./offline.js";
import { say } from "./words.js";

/**
 * @typedef {object} Game
 * @property {(address: string) => void} play
 * @property {(entry: number, work: number, input: Uint8Array) => void} runJob
 */

/**
 * It comes compressed, since not every host would do that, and under a name that none unpacks.
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<WebAssembly.Module>}
 */
export async function fetchModule(onProgress) {
  const response = await fetchKept("sparmino.pack").catch(() => Promise.reject(new Error(say("page-no-network"))));
  if (!response.ok || !response.body) {
    throw new Error(say("page-server-answers", { status: response.status, address: response.url }));
  }
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      onProgress((bytes += chunk.length));
      onward.enqueue(chunk);
    },
  });
  const code = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "content-type": "application/wasm" } }));
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Game>}
 */
export async function instantiate(module) {
  const bindings = await import(new URL("sparmino.js", import.meta.url).href);
  await bindings.default({ module_or_path: module });
  return bindings;
}
