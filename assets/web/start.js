// Loads the game, and starts it.

import { fetchModule, instantiate } from "./game.js";
import { prepareWorkers } from "./jobs.js";
import { listenToKeys } from "./keys.js";
import { listen, showFailure, showProgress, tell } from "./page.js";
import { openStore } from "./store.js";

/** @returns {boolean} */
function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** @returns {Promise<void>} */
async function start() {
  const [module] = await Promise.all([fetchModule(showProgress), openStore(tell)]);
  prepareWorkers(module);
  const game = await instantiate(module);
  listen();
  listenToKeys();
  game.play(location.href);
  // Reloading leaves the room, and must not knock at it again.
  history.replaceState(null, "", location.pathname + location.search);
}

if (hasWebGl2()) {
  start().catch((error) => showFailure(String(error?.message ?? error)));
} else {
  showFailure("this browser has no WebGL2. Turn hardware acceleration on in its settings, or try another browser.");
}
