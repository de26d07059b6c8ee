// The first message is the game's code, and each of the others a job.

import { instantiate } from "./game.js";

onmessage = ({ data: module }) => {
  const game = instantiate(module);
  onmessage = async ({ data: [entry, work, input] }) => {
    try {
      (await game).runJob(entry, work, input);
      postMessage(undefined);
    } catch (error) {
      reportError(error);
    }
  };
};
