// A WebSocket that can be written to before it is open.

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {string[]} */
  #early = [];
  #closed = new AbortController();

  /**
   * @param {string} url
   * @param {number} longest
   * @param {(text: string, isEnd: boolean) => void} hear At the end, the text is the cause.
   */
  constructor(url, longest, hear) {
    try {
      const socket = (this.#socket = new WebSocket(url));
      let cause = "no Sparmino server answers there";
      socket.onopen = () => {
        cause = "the server closed the connection";
        this.#early.splice(0).forEach((text) => socket.send(text));
      };
      socket.onmessage = ({ data }) => (typeof data === "string" && data.length <= longest ? hear(data, false) : socket.close());
      socket.onclose = () => hear(cause, true);
    } catch (error) {
      hear(location.protocol === "https:" ? "a page with HTTPS may reach only servers with HTTPS" : String(error), true);
    }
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
   * @param {string} text
   * @returns {void}
   */
  sendWhenHidden(text) {
    document.addEventListener("visibilitychange", () => document.hidden && this.send(text), { signal: this.#closed.signal });
  }

  /** @returns {void} */
  close() {
    this.#closed.abort();
    this.#socket?.close();
  }
}
