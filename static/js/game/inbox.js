/** Puts what the server sends into the store, showing the enemy's moves at a human pace. */

import { blankPosition, patched } from "./position.js";
import { emptySeat, NO_SELECTION } from "./store.js";

/** @import { Message } from "./connection.js" */
/** @import { Update } from "./protocol.js" */
/** @import { Store } from "./store.js" */

const KEPT_REPORTS = 300;
/** How long the page lingers on each kind of news. */
const PAUSES_MS = new Map([
  ["move", 450],
  ["barrage", 900],
  ["air", 900],
  ["assault", 1200],
  ["mine struck", 1200],
]);
/** A longer queue than this is played proportionately faster. */
const UNHURRIED = 30;

export class Inbox {
  /** @type {Update[]} */
  #queue = [];
  #timer = 0;
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {Message} message */
  receive(message) {
    const store = this.#store;
    switch (message.type) {
      case "view":
        return this.#showView(message);
      case "update":
        return this.enqueue([/** @type {any} */ (message)]);
      case "curtain":
        this.#clear();
        return store.set({ ...emptySeat(), curtain: { side: message.side, turn: message.turn } });
      case "table":
        return store.set({ table: /** @type {any} */ (message) });
      case "chat":
        return store.set({ chat: [...(message.afresh ? [] : store.state.chat), ...message.lines] });
      case "presence":
        return store.set({ presence: { sides: message.sides, spectators: message.spectators } });
      case "notice":
        return store.set({ notice: message.text });
    }
  }

  /** @param {Update[]} updates */
  enqueue(updates) {
    this.#queue.push(...updates);
    if (this.#timer) this.#store.set({ backlog: this.#queue.length });
    else this.#play();
  }

  /** Shows at once all that is waiting. */
  skip() {
    const waiting = this.#queue;
    this.#clear();
    for (const update of waiting) this.#show(update);
    this.#store.set({ backlog: 0, news: [] });
  }

  /** @param {Message} view */
  #showView({ audience, briefing, number, patch, reports }) {
    this.#clear();
    const position = patched(blankPosition(), patch);
    const whole = { audience, briefing, number, position, reports, news: [], backlog: 0 };
    this.#store.set({ ...NO_SELECTION, ...whole, agenda: null, curtain: null, notice: "" });
  }

  #play() {
    this.#timer = 0;
    while (this.#queue.length > 0 && !this.#timer) {
      const update = /** @type {Update} */ (this.#queue.shift());
      const pause = this.#pauseAfter(update);
      this.#show(update);
      if (pause) this.#timer = setTimeout(() => this.#play(), pause);
    }
    this.#store.set({ backlog: this.#queue.length });
  }

  /** @param {Update} update */
  #pauseAfter({ reports = [] }) {
    const { audience, position } = this.#store.state;
    if (position.clock.side === audience || document.hidden) return 0;
    const longest = Math.max(0, ...reports.map((report) => PAUSES_MS.get(report.topic) ?? 0));
    return longest * Math.min(1, UNHURRIED / (this.#queue.length + 1));
  }

  /** @param {Update} update */
  #show({ number, patch, reports: news = [] }) {
    const { position, reports } = this.#store.state;
    const log = news.length > 0 ? [...reports, ...news].slice(-KEPT_REPORTS) : reports;
    this.#store.set({ number, position: patched(position, patch), reports: log, news, notice: "" });
  }

  #clear() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#queue = [];
  }
}
