// The socket to a table. It comes back by itself after a lost network, a sleeping phone or a restarted server.

import { data } from "../shared/page.js";
import { request } from "../shared/requests.js";

const SILENCE = 10_000; // the server pings far more often
const [FIRST_WAIT, LONGEST_WAIT] = [250, 4000];
const TRIES = 3; // with no news, before the cause is looked for
/** @type {Record<number, string>} */
const FINAL_CODES = { 4404: "gone", 4409: "other_tab" };

export class TableSocket {
  /** @type {WebSocket} */
  #socket = null;
  #timer = 0;
  #wait = FIRST_WAIT;
  #heard = 0;
  #failures = 0;
  #isUp = false;
  #isFinal = false;

  /**
   * @param {string} table
   * @param {Listener} listener
   */
  constructor(table, listener) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.url = `${scheme}://${location.host}${data.base}/api/tables/${table}/live`;
    this.listener = listener;
    addEventListener("online", () => this.#revive());
    document.addEventListener("visibilitychange", () => this.#revive());
    this.open();
  }

  open() {
    this.#drop();
    const socket = (this.#socket = new WebSocket(this.url));
    socket.onopen = () => this.send({ type: "hello", key: this.listener.key(), lang: data.lang });
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lost(FINAL_CODES[event.code]);
    this.#expectNews();
  }

  /** @param {Message} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {{ type: "ping" | "state" | "error" | "landings", id?: number }} message */
  #receive(message) {
    [this.#failures, this.#isUp] = [0, false];
    this.#expectNews();
    if (message.type === "ping") this.send({ type: "pong", id: message.id });
    else this.listener[message.type]?.(/** @type {any} */ (message));
    if (message.type === "state") this.#wait = FIRST_WAIT;
  }

  #expectNews() {
    this.#heard = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), SILENCE);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {string} [why] */
  #lost(why) {
    this.#drop();
    this.#isFinal = Boolean(why);
    this.listener.lost(why);
    if (this.#isFinal) return;
    if (++this.#failures >= TRIES) this.#findTheCause();
    // A little at random, so that a whole class does not come back in the same instant.
    this.#timer = setTimeout(() => this.open(), this.#wait * (0.5 + Math.random()));
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
  }

  async #findTheCause() {
    const failures = this.#failures;
    // A server that has just come back answers too, but then the next try gets through.
    const wasUp = this.#isUp;
    this.#isUp = !(await request("/healthz")).errors;
    if (wasUp && this.#isUp && this.#failures >= failures) this.listener.lost("no_sockets");
  }

  // Timers stand still while a phone sleeps, so the wall clock says whether the connection may have died.
  #revive() {
    if (!this.#isFinal && !document.hidden && (!this.#socket || Date.now() - this.#heard > SILENCE)) this.open();
  }
}
