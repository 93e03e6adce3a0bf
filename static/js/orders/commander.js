/** Turns the player's choices into questions and orders. It holds no rules: the server answers. */

import { unitsIn } from "../state/position.js";
import { isAwaited, isOwnPhase, isProceeding, NO_ROUTE, NO_SELECTION } from "../state/store.js";
import { isInTeam, mateOver, teamOf } from "../state/team.js";
import { prefer, prefers } from "./preferences.js";

/** @import { Hex } from "../board/scene.js" */
/** @import { Connection, Message } from "../state/socket.js" */
/** @import { Order, Proceed, Reach, Waypoint } from "../state/protocol.js" */
/** @import { State, Store } from "../state/store.js" */

/** After these, the selection has done its job. */
const CLEARING = [
  "move",
  "move_column",
  "assault",
  "overrun",
  "barrage",
  "advance",
  "withdraw",
  "exit",
  "end_phase",
  "undo",
];

export class Commander {
  /** @type {(order: Order) => Promise<boolean> | null} May ask the player whether to go on. */
  caution = () => null;
  /** @type {((hex: Hex) => boolean)[]} */
  #interceptors = [];
  #store;
  #connection;
  /** @type {Map<string, number>} How often each kind of question was asked: only the last counts. */
  #asked = new Map();
  #phase = "";
  #unanswered = 0;
  #isGiving = false;
  /** The number of the last update that the agenda takes in. */
  #agendaAt = -1;

  /** @param {Store} store @param {Connection} connection */
  constructor(store, connection) {
    this.#store = store;
    this.#connection = connection;
    store.watch(["position", "number", "backlog", "rewound"], () => this.#refresh());
    let handed = "";
    store.watch(["table"], (state) => {
      const [before, { directives = [] }] = [handed, state.table ?? {}];
      const team = teamOf(state).map(({ id, taken, formations, air }) => [
        id,
        taken,
        formations,
        air,
      ]);
      const isShared = directives.length > 0 || team.length > 0;
      handed = isShared ? JSON.stringify([directives, team, isProceeding(state)]) : "";
      if (handed !== before) this.#refresh();
    });
  }

  /** Whether every question has had its answer. */
  get isUpToDate() {
    return this.#unanswered === 0;
  }

  /** Lets a feature take a click for itself, by returning true. @param {(hex: Hex) => boolean} claim */
  intercept(claim) {
    this.#interceptors.push(claim);
  }

  /**
   * A click on the map.
   * @param {Hex} hex
   * @param {{shift?: boolean, tentative?: boolean}} [how] A tentative pick shows a move first.
   */
  pick(hex, { shift = false, tentative = false } = {}) {
    if (!shift && this.#interceptors.some((claim) => claim(hex))) return;
    const state = this.#store.state;
    const { reach, later, caution } = state.choices ?? {};
    const own = unitsIn(state.position, hex).filter((unit) => unit.side === state.audience);
    if (shift && own.length > 0) {
      this.select([...new Set([...state.selection, ...own.map((unit) => unit.id)])], hex);
    } else if (reach && hex in reach.ends && !(later && own.length > 0)) {
      const doubtful = tentative || caution || own.length > 0 || (later && !isFirstEverMove(state));
      if (state.pinned === hex || !doubtful) this.moveTo(hex);
      else this.#store.set({ ...NO_ROUTE, pinned: hex });
    } else if (hex === state.hex) {
      this.clear();
    } else {
      this.inspect(hex);
    }
  }

  /** Selects a hex, with those own units in it that can still act. @param {Hex} hex */
  inspect(hex) {
    const { position, audience, agenda, selection } = this.#store.state;
    const ours = unitsIn(position, hex).flatMap((unit) =>
      unit.side === audience ? [unit.id] : [],
    );
    const mine = ours.filter((id) => !mateOver(this.#store.state, id));
    const own = mine.length > 0 ? mine : ours;
    const ready = own.filter((id) => agenda?.ready?.includes(id));
    const attackers = position.clock.phase !== "barrage" && agenda?.targets?.includes(hex);
    this.select(ready.length > 0 ? ready : own, hex);
    if (attackers && selection.length > 0) this.#aimWith(selection);
    else this.aim();
  }

  /** @param {string[]} selection @param {Hex | null} [hex] */
  select(selection, hex = this.#store.state.hex) {
    const keep = hex === this.#store.state.hex ? { targeting: this.#store.state.targeting } : {};
    this.#store.set({ ...NO_SELECTION, ...keep, hex, selection, refusal: "" });
    this.#askChoices();
  }

  clear() {
    this.#store.set({ ...NO_SELECTION, draft: null, sketch: null, refusal: "" });
  }

  /**
   * Previews an attack on the selected hex; without units, the strongest.
   * @param {string[]} [units]
   * @param {number} [air]
   * @param {string} [spotter] Of a barrage; left out, the best.
   */
  async aim(units, air = 0, spotter) {
    const { hex } = this.#store.state;
    if (!hex || !isOwnPhase(this.#store.state) || !mayBeTarget(this.#store.state, hex)) return;
    const targeting = await this.ask({ type: "ask_target", hex, units, air, spotter });
    if (targeting && this.#store.state.hex === hex) this.#store.set({ targeting });
  }

  /** @param {Hex} hex */
  async moveTo(hex) {
    const { choices, selection } = this.#store.state;
    const path = routeTo(choices?.reach, hex).map(([step]) => step);
    if (path.length > 0) await this.march({ type: "move", units: selection, path });
  }

  /** An order to move. Any phases before Movement end with it, or not at all. @param {Order} order */
  async march(order) {
    await this.give(order, { skip: Boolean(this.#store.state.choices?.later) });
  }

  /** @param {Order} order @returns {Promise<boolean>} Whether it was carried out. */
  async give(order, { skip = false } = {}) {
    const { busy, number, position, table } = this.#store.state;
    if (busy) return false;
    const isShared = Boolean(table?.directives.length) || isInTeam(this.#store.state);
    if (isShared && order.type === "end_phase") return this.proceed("phase");
    if (isShared && skip) return (await this.#reachMovement()) && this.give(order);
    const asking = this.caution(order);
    if (asking && !(await asking)) return false;
    this.#store.set({ busy: true, highlight: null });
    const { turn, phase } = position.clock;
    this.#isGiving = true;
    const giving = this.request({ type: "order", order, seen: number, turn, phase, skip });
    const asked = this.#askAgenda(); // It is answered after the order, in the same round trip.
    const reply = await giving;
    this.#isGiving = false;
    this.#store.set({ busy: false, notice: "" });
    if (reply && !prefers("practised")) prefer("practised", true);
    if (reply && CLEARING.includes(order.type)) this.clear();
    if (this.#store.state.number !== number) this.#askOfSelection();
    asked.then(() => this.#agendaAt === this.#store.state.number || this.#refresh());
    return reply !== null;
  }

  /**
   * Ends phases by way of the computer, which first orders the formations that it has.
   * @param {Proceed["through"]} through
   */
  async proceed(through) {
    const { busy, number, position } = this.#store.state;
    if (busy) return false;
    this.#store.set({ busy: true, thinking: null });
    const { turn, phase } = position.clock;
    const reply = await this.request({ type: "proceed", through, seen: number, turn, phase });
    this.#store.set({ busy: false });
    if (reply) this.clear();
    return reply !== null;
  }

  /** Sends anything. A refusal is shown, and gives null. @param {Message} message */
  async request(message) {
    this.#store.set({ refusal: "" });
    const reply = await this.#connection.request(message);
    if (reply.type !== "refused") return reply;
    const { reason: text, rule, units, hex } = reply;
    this.#store.set({ refusal: { text, rule, units, hex } });
    return null;
  }

  /** @param {Message} question @returns {Promise<any>} Null if it is refused, or overtaken. */
  async ask(question) {
    const count = (this.#asked.get(question.type) ?? 0) + 1;
    this.#asked.set(question.type, count);
    const { audience } = this.#store.state;
    this.#unanswered += 1;
    const reply = await this.#connection.request(question);
    this.#unanswered -= 1;
    const now = this.#store.state;
    const current = reply.number === now.number && audience === now.audience;
    return current && this.#asked.get(question.type) === count ? reply.answer : null;
  }

  async #reachMovement() {
    if (!(await this.proceed("construction"))) return false;
    await this.#store.until((state) => !isProceeding(state));
    return this.#store.state.position.clock.phase === "movement";
  }

  /** Units that were selected first lead the attack, if they can. @param {string[]} units */
  async #aimWith(units) {
    await this.aim();
    const attack = this.#store.state.targeting?.attack;
    const able = units.filter((id) => attack && Object.hasOwn(attack.candidates, id));
    if (able.length > 0) await this.aim(able);
  }

  /** A team-mate's order must not unpick the attack that the player is putting together. */
  #aimAgain() {
    const { state } = this.#store;
    const order = isInTeam(state) ? state.targeting?.attack?.order : undefined;
    if (order?.type === "barrage") this.aim(order.units, order.air, order.spotter || undefined);
    else this.aim(order?.units);
  }

  /** The position has changed, so every answer is out of date. */
  #refresh() {
    const { audience, backlog, position, selection, rewound } = this.#store.state;
    const { turn, side, phase, decision } = position.clock;
    const now = `${audience} ${turn} ${side} ${phase} ${decision?.question}`;
    if (now === this.#phase) {
      this.#store.set({ selection: selection.filter((id) => position.units.has(id)) });
    } else {
      this.#store.set({ ...NO_SELECTION, visited: null, agenda: withoutOrders(this.#store.state) });
    }
    this.#phase = now;
    if (this.#isGiving) return;
    this.#askOfSelection();
    const { state } = this.#store;
    const stands = state.agenda && !isAwaited(state) && this.#agendaAt >= state.outlookSince;
    if (audience && !backlog && !rewound && !isProceeding(state) && !stands) this.#askAgenda();
  }

  async #askAgenda() {
    const agenda = await this.ask({ type: "ask_agenda" });
    if (!agenda) return;
    this.#agendaAt = this.#store.state.number;
    this.#store.set({ agenda });
  }

  #askOfSelection() {
    this.#askChoices();
    if (this.#store.state.targeting) this.#aimAgain();
  }

  async #askChoices() {
    const units = this.#store.state.selection;
    if (units.length === 0 || !isOwnPhase(this.#store.state)) return;
    const choices = await this.ask({ type: "ask_choices", units });
    if (choices && this.#store.state.selection === units) this.#store.set({ choices });
  }
}

/**
 * Skipping to Movement cannot be undone, so it takes a second click. But a newcomer, in the first
 * turn against the computer, has nothing to lose by it and need not learn the phases first.
 * @param {State} state
 */
export function isFirstEverMove({ table, position }) {
  return (
    table?.mode === "computer" && !table.teams && position.clock.turn === 0 && !prefers("practised")
  );
}

/** The steps to a hex, if it is in reach. @param {Reach | undefined} reach @param {Hex | null} hex */
export function routeTo(reach, hex) {
  /** @type {Waypoint[]} */
  const route = [];
  for (let at = (hex ? reach?.ends[hex] : null) ?? -1; reach && at >= 0; at = route[0][1]) {
    route.unshift(reach.waypoints[at]);
  }
  return route;
}

/** Aircraft can be sent to any hex, but all else needs an enemy. @param {State} state @param {Hex} hex */
function mayBeTarget({ position, audience }, hex) {
  return (
    position.clock.phase === "barrage" ||
    unitsIn(position, hex).some((unit) => unit.side !== audience)
  );
}

/** The score may stand until the new phase's agenda comes. @param {State} state */
function withoutOrders({ agenda }) {
  return (
    agenda && { scores: agenda.scores, standing: agenda.standing, uncounted: agenda.uncounted }
  );
}
