/**
 * Keeps the server's copy up to date. A save names the revision that it replaces. If another tab
 * got there first, its changes are merged in, and this tab saves again.
 */

import { messageOf, Refused, request } from "../../../requests.js";
import { merged } from "./merge.js";
import { same, withValue } from "./values.js";

/** @import { Draft } from "./draft.js" */
/** @import { Doc, Path } from "./values.js" */

/**
 * @typedef {object} SaverListeners
 * @property {(text: string, isTrouble: boolean) => void} onStatus
 * @property {() => void} onSaved
 * @property {(copy: string) => void} onClash The id of a draft that holds the other tab's version.
 * @property {() => void} beforeMerge
 */

const PARTS = /** @type {const} */ (["scenario", "map", "charts"]);
const PAUSE_MS = 300;
const ROUND_MS = 5000;

export class Saver {
  /** @type {Doc | null} What a save that got no answer may have stored. */
  #unanswered = null;
  #queue = Promise.resolve();
  #timer = 0;
  #stored;
  #draft;
  #listeners;

  /** @param {string} id @param {number} revision @param {Draft} draft @param {SaverListeners} listeners */
  constructor(id, revision, draft, listeners) {
    this.id = id;
    this.revision = revision;
    this.#draft = draft;
    this.#stored = draft.doc;
    this.#listeners = listeners;
    const attempt = () => this.save().catch(() => {}); // the status says why, and it is tried again
    draft.watch(() => {
      listeners.onStatus("Saving…", false);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(attempt, PAUSE_MS);
    });
    setInterval(() => (this.isSaved && document.hidden) || attempt(), ROUND_MS);
    document.addEventListener("visibilitychange", attempt);
  }

  get address() {
    return `/api/drafts/${this.id}`;
  }

  get isSaved() {
    return this.#draft.doc === this.#stored;
  }

  /** Settles when the server has all that was done before the call. */
  save() {
    const saving = this.#queue.then(() => this.#exchange());
    this.#queue = saving.then(
      () => this.#listeners.onStatus(this.isSaved ? "Saved" : "Saving…", false),
      (error) => {
        const state = this.isSaved ? "Saved" : "Not saved yet";
        this.#listeners.onStatus(`${state}. ${messageOf(error)}`, true);
      },
    );
    return saving;
  }

  async #exchange() {
    if (this.isSaved) await this.#catchUp();
    while (!this.isSaved) {
      const doc = this.#draft.doc;
      const parts = PARTS.filter((part) => doc[part] !== this.#stored[part]);
      const changed = Object.fromEntries(parts.map((part) => [part, doc[part]]));
      try {
        const body = { revision: this.revision, ...changed };
        this.#note((await request(this.address, "PUT", body)).revision, doc);
      } catch (error) {
        const status = error instanceof Refused ? error.status : 0;
        if (status === 409) await this.#catchUp();
        else if (status === 404) await this.#saveAsNew(doc);
        else {
          this.#unanswered ??= doc;
          throw error;
        }
      }
    }
  }

  async #catchUp() {
    const { revision, document: theirs } = await request(`${this.address}?since=${this.revision}`);
    if (!theirs) return;
    const base = same(theirs, this.#unanswered) ? theirs : this.#stored;
    /** @type {Path[]} */
    const clashes = [];
    this.#listeners.beforeMerge();
    merged(base, this.#draft.doc, theirs, clashes);
    if (clashes.length > 0) {
      const title = `${String(theirs.scenario.title ?? "").slice(0, 100)} (other tab)`;
      const copy = withValue(theirs, ["scenario", "title"], title);
      this.#listeners.onClash((await request("/api/drafts", "POST", copy)).id);
    }
    const joined = merged(base, this.#draft.doc, theirs);
    this.#note(revision, same(joined, theirs) ? joined : theirs);
    this.#draft.adopt(joined);
  }

  /** It was deleted elsewhere, and is still being worked on here. @param {Doc} doc */
  async #saveAsNew(doc) {
    this.id = (await request("/api/drafts", "POST", doc)).id;
    history.replaceState(null, "", `/editor/${this.id}`);
    this.#note(1, doc);
  }

  /** @param {number} revision @param {Doc} stored */
  #note(revision, stored) {
    this.revision = revision;
    this.#stored = stored;
    this.#unanswered = null;
    this.#listeners.onSaved();
  }
}
