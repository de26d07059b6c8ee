// Loads the game, and starts it.

import { fetchModule, instantiate } from "./game.js";
import { prepareWorkers } from "./jobs.js";
import { listenToKeys } from "./keys.js";
import { keepForOffline } from "./offline.js";
import { element, listen, showFailure, showProgress, tell } from "./page.js";
import { openStore } from "./store.js";
import { listenToFields } from "./widgets.js";
import { chooseLanguage, say } from "./words.js";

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
  listenToFields();
  // Without this the game still runs, but only with a network.
  keepForOffline(element("script").dataset.files?.split(" ") ?? []).catch(console.warn);
  game.play(location.href);
  // Reloading leaves the room, and must not knock at it again.
  history.replaceState(null, "", location.pathname + location.search);
}

chooseLanguage();
element("#status").textContent = say("page-loading");
if (hasWebGl2()) {
  start().catch((error) => showFailure(String(error?.message ?? error)));
} else {
  showFailure(say("page-no-webgl"));
}
