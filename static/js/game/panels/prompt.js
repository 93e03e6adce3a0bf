/** The line that always says who must do what, and the buttons beside it. */

import { routeTo } from "../commander.js";
import { button, byId, el, fill, icon } from "../dom.js";
import { labelsOf } from "../position.js";
import { isOwnPhase } from "../store.js";
import { capitalised, counted, SIDE_NAMES } from "../words.js";
import { confirmed } from "./dialog.js";
import { offerButton } from "./offers.js";

/** @import { Page } from "../main.js" */
/** @import { State } from "../store.js" */

const MOVE = ["Move your units.", "Click a stack, then where it should go."];
const ASSAULT = ["Make your assaults.", "Click an enemy outlined in red to see the odds."];
/** @type {Record<string, string[]>} */
const INSTRUCTIONS = {
  mode: ["Set modes.", "Click a stack to change its mode or standing orders, or end the phase."],
  construction: [
    "Dig in.",
    "Click a stack to start a fieldwork, or engineers to work on a bridge.",
  ],
  movement: MOVE,
  barrage: ["Fire your barrages.", "Click an enemy outlined in red."],
  assault: ASSAULT,
  exploitation: ["Exploit.", "Units in Exploit Mode may move and assault again."],
  "extended movement": [MOVE[0], "Each unit that acts tonight gains a level of fatigue."],
  "extended assault": ASSAULT,
};
const URGENT_ORDERS = ["advance", "mine"];

/** @param {Page} page */
export function startPrompt(page) {
  const { store } = page;
  /** @type {(keyof State)[]} */
  const shared = ["position", "backlog", "rewound", "table", "agenda", "pinned", "curtain"];
  store.watch([...shared, "selection", "choices", "targeting"], (state) => {
    if (!state.audience) return fill(byId("prompt"), !state.curtain && "Connecting…");
    const [what, how] = wording(page, state);
    fill(byId("prompt"), chip(state), el("p", {}, el("strong", {}, what), ` ${how}`));
  });
  store.watch(shared, (state) => fill(byId("controls"), controls(page, state)));
}

/** Ends the phase, after asking about anything important left undone. @param {Page} page */
export async function endPhase({ store, commander }) {
  const { agenda, number } = store.state;
  if (!agenda?.end) return;
  if (agenda.end.refusal) return store.set({ refusal: agenda.end.refusal });
  const warnings = agenda.warnings ?? [];
  if (warnings.length > 0 && !(await confirmed("End this phase?", warnings, "End it"))) return;
  if (store.state.number === number) await commander.give(agenda.end.order);
}

/** @param {State} state */
function chip({ position: { clock } }) {
  const idle = { setup: "Set-up", over: "Game over" }[clock.phase];
  const text = idle ?? `${SIDE_NAMES[clock.side]} turn`;
  return el("span", { class: `side-chip ${idle ? "" : clock.side}` }, text);
}

/** @param {Page} page @param {State} state @returns {string[]} What must be done, and how. */
function wording(page, state) {
  const { position, table, audience } = state;
  const { side, phase, outcome } = position.clock;
  if (state.rewound) return ["You are looking back.", `This is the ${capitalised(phase)} Phase.`];
  if (outcome) return [`${outcome.name}.`, "Everything is now shown."];
  if (phase === "setup") return ["Waiting for a second player.", "The game starts when they join."];
  if (isOwnPhase(state)) return ownWording(page, state);
  const player = table?.players[side];
  const who = player?.bot ? "The computer" : player?.name || `The ${SIDE_NAMES[side]} player`;
  const next = audience === "spectator" ? "You are watching." : "Your turn comes next.";
  return [`${who} is playing the ${capitalised(phase)} Phase.`, next];
}

/** @param {Page} page @param {State} state */
function ownWording({ geography }, state) {
  const { position, agenda, selection, choices, targeting, pinned, audience } = state;
  const { phase } = position.clock;
  const names = labelsOf(position, selection);
  if (pinned) return [`Move ${names} to ${geography.name(pinned)}?`, "Click it again to go."];
  if (choices?.refusal) return [choices.refusal, ""];
  if (choices?.reach) {
    const stuck = Object.keys(choices.reach.ends).length === 0;
    if (stuck) return [`${names} can go no further.`, "Pick other units, or end the phase."];
    return [`Click a lit hex to move ${names}.`, "Untick units on the right to leave them behind."];
  }
  if (targeting?.attack?.odds)
    return ["Check the odds on the right.", "Then give the order there."];
  if (agenda?.urgent) {
    const urgent = labelsOf(position, agenda.urgent);
    return [`${urgent} must assault or withdraw.`, "Click an enemy to attack, or the unit to go."];
  }
  if (phase === "barrage" && !agenda?.targets && position.ledgers.get(position.clock.side)?.air) {
    return ["No target can be hit.", "Click a road to interdict it, or end the phase."];
  }
  if (agenda?.end && !agenda.ready && !agenda.targets && audience) {
    return [`Nothing more to do in the ${capitalised(phase)} Phase.`, "End it when you are ready."];
  }
  return INSTRUCTIONS[phase];
}

/** @param {Page} page @param {State} state */
function controls(page, state) {
  const { commander, inbox } = page;
  const { agenda, pinned, backlog, choices } = state;
  if (backlog) return [button(`Skip ${counted(backlog, "update")}`, () => inbox.skip())];
  if (!isOwnPhase(state)) return [];
  if (pinned && routeTo(choices?.reach, pinned).length > 0) {
    return [
      button("Select that hex", () => commander.inspect(pinned)),
      button("Move there", () => commander.moveTo(pinned), { class: "primary" }),
    ];
  }
  const pressing = agenda?.offers?.filter(({ order }) => URGENT_ORDERS.includes(order.type)) ?? [];
  const noUndo = agenda?.undo_refusal;
  return [
    ...pressing.slice(-1).map((offer) => offerButton(page, offer, "primary")),
    button([icon("undo"), "Undo"], () => commander.give({ type: "undo" }), {
      "aria-disabled": Boolean(noUndo) && "true",
      title: noUndo,
    }),
    button(["End phase", icon("next")], () => endPhase(page), {
      class: "end",
      disabled: !agenda?.end,
    }),
  ];
}
