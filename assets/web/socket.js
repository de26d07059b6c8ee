// A WebSocket that can be written to before it is open, and keeps a hidden tab's seat.

/** In milliseconds: an opening that took this long may have outlasted the server's patience. */
const SLOW_OPENING = 4000;
/** In a hidden tab, so much silence calls for a ping, and as much again for a new socket. */
const QUIET_TIME = 4000;
const RETRY_TIME = 1000;
/** By then the seat is lost. */
const MOST_TRIES = 20;

export class Connection {
  #url;
  #longest;
  #hear;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {string[]} */
  #early = [];
  #closed = new AbortController();
  /** @type {{ unready: string, ping: string, hello: string } | undefined} */
  #words;
  /** The game has been told of the end. Any later socket only stands in until it makes its own. */
  #hasEnded = false;
  #isRefused = false;
  #tries = 0;
  #timer = 0;

  /**
   * @param {string} url
   * @param {number} longest
   * @param {(text: string, isEnd: boolean) => void} hear At the end, the text is the cause.
   */
  constructor(url, longest, hear) {
    this.#url = url;
    this.#longest = longest;
    this.#hear = hear;
    const changed = () => {
      if (document.hidden && this.#words) this.send(this.#words.unready);
      this.#watch();
    };
    document.addEventListener("visibilitychange", changed, { signal: this.#closed.signal });
    try {
      this.#open();
    } catch (error) {
      this.#isRefused = true;
      hear(location.protocol === "https:" ? "a page with HTTPS may reach only servers with HTTPS" : String(error), true);
    }
  }

  /** @returns {void} */
  #open() {
    this.#hangUp();
    const began = performance.now();
    const socket = (this.#socket = new WebSocket(this.#url));
    let cause = "no Sparmino server answers there";
    let mayBeTooLate = false;
    socket.onopen = () => {
      cause = "the server closed the connection";
      mayBeTooLate = performance.now() - began > SLOW_OPENING;
      this.#early.forEach((text) => socket.send(text));
    };
    socket.onmessage = ({ data }) => {
      if (typeof data !== "string" || data.length > this.#longest) return socket.close();
      const isRefusal = data.startsWith('{"refused"');
      if (isRefusal && mayBeTooLate) return this.#open();
      [mayBeTooLate, this.#isRefused, this.#tries] = [false, isRefusal, 0];
      if (!this.#hasEnded) this.#hear(data, false);
      this.#watch();
    };
    socket.onclose = () => (mayBeTooLate ? this.#open() : this.#end(cause));
    this.#watch();
  }

  /**
   * @param {string} cause
   * @returns {void}
   */
  #end(cause) {
    this.#hangUp();
    if (!this.#hasEnded) this.#hear(cause, true);
    this.#hasEnded = true;
    this.#watch();
  }

  /**
   * A hidden tab gets no frames, so the game can neither notice a drop nor return.
   * @returns {void}
   */
  #watch() {
    clearTimeout(this.#timer);
    const words = this.#words;
    if (!document.hidden || !words || this.#isRefused) return;
    if (this.#socket) {
      this.#timer = setTimeout(() => {
        this.send(words.ping);
        this.#timer = setTimeout(() => this.#end("it does not answer"), QUIET_TIME);
      }, QUIET_TIME);
    } else if (this.#tries++ < MOST_TRIES) {
      this.#early = [words.hello, words.unready];
      this.#timer = setTimeout(() => this.#open(), RETRY_TIME);
    }
  }

  /** @returns {void} */
  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
    else if (this.#socket?.readyState === WebSocket.CONNECTING) this.#early.push(text);
  }

  /**
   * @param {string} unready
   * @param {string} ping
   * @param {string} hello
   * @returns {void}
   */
  standInWhenHidden(unready, ping, hello) {
    this.#words = { unready, ping, hello };
  }

  /** @returns {void} */
  close() {
    this.#closed.abort();
    this.#hangUp();
  }
}
