// Plays the sounds that the game has made.

import { tell } from "./page.js";
import { say } from "./words.js";

/** How long a gamepad is given to start the sound by itself, in milliseconds. */
const PAD_WAIT = 2000;

/**
 * @param {Float32Array} samples Left and right in turn.
 * @param {number} sampleRate
 * @returns {AudioBuffer}
 */
export function soundOf(samples, sampleRate) {
  const sound = new AudioBuffer({ length: samples.length / 2, numberOfChannels: 2, sampleRate });
  const [left, right] = [sound.getChannelData(0), sound.getChannelData(1)];
  for (let frame = 0; frame < left.length; frame++) {
    left[frame] = samples[2 * frame];
    right[frame] = samples[2 * frame + 1];
  }
  return sound;
}

/**
 * @param {GainNode} loop
 * @param {number} gain
 * @param {number} seconds
 * @returns {void}
 */
export function fade(loop, gain, seconds) {
  loop.gain.cancelScheduledValues(0).setTargetAtTime(gain, loop.context.currentTime, seconds / 3);
}

export class Speaker {
  #context = new AudioContext({ latencyHint: "interactive" });
  #limiter = new DynamicsCompressorNode(this.#context, { threshold: -6, ratio: 12, knee: 0, attack: 0.0005 });
  /** A browser allows sound only after a key, a click or a tap; some, after a gamepad's button. @type {Promise<void>} */
  #allowed;

  constructor() {
    // The limiter adds gain of its own, which this takes back.
    this.#limiter.connect(new GainNode(this.#context, { gain: 0.68 })).connect(this.#context.destination);
    this.#allowed = new Promise((allow) => {
      const follow = () => {
        if (document.hidden) this.#context.suspend();
        else if (navigator.userActivation.hasBeenActive) this.#context.resume().then(allow);
      };
      ["keydown", "pointerup", "touchend", "visibilitychange"].forEach((kind) => addEventListener(kind, follow, true));
      // A gamepad's buttons send no events, but its first use does.
      addEventListener("gamepadconnected", () => {
        const ask = () => document.hidden || this.#context.resume().then(allow);
        const asking = setInterval(ask, 250);
        const advising = setTimeout(tell, PAD_WAIT, "notice", say("page-sound"));
        this.#allowed.then(() => {
          clearInterval(asking);
          clearTimeout(advising);
        });
        ask();
      }, { once: true });
    });
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {number} gain
   * @param {number} pan
   * @returns {void}
   */
  play(buffer, gain, pan) {
    if (this.#context.state !== "running") return;
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(new GainNode(this.#context, { gain })).connect(new StereoPannerNode(this.#context, { pan })).connect(this.#limiter);
    source.start();
  }

  /**
   * @param {AudioBuffer} buffer
   * @returns {GainNode}
   */
  startLoop(buffer) {
    const [source, loop] = [new AudioBufferSourceNode(this.#context, { buffer, loop: true }), new GainNode(this.#context, { gain: 0 })];
    source.connect(loop).connect(this.#limiter);
    this.#allowed.then(() => source.start());
    return loop;
  }
}
