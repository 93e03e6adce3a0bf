/** The entries of the map key that only some battles need. */

import { headquartersSprite } from "../board/layers/headquarters.js";
import { bottleneckSprite, CHECKPOINT, dumpSprite, JUNCTION } from "../board/layers/logistics.js";
import { DECISION } from "../board/layers/pending.js";
import { exitSprite, objectiveSprite } from "../board/layers/tokens.js";
import { WEAK_BRIDGE } from "../board/layers/works.js";
import { uses } from "../state/systems.js";

/** @import { Objective, Piece } from "../board/scene.js" */
/** @import { Sprite } from "../board/stage.js" */
/** @import { Briefing } from "../state/protocol.js" */
/** @import { State } from "../state/store.js" */
/** @typedef {[picture: Sprite, name: string, rule?: string]} Entry */
/** @typedef {(changes: Partial<Piece>) => Sprite} Sample */

const TRAFFIC = "Bottlenecks and weak bridges";
const STRIPE = "#9c2430";
/** @type {Objective} */
const PLACE = { hex: "", points: 5, holder: "german" };
const TRAITS = /** @type {const} */ ([
  ["paratroops", "infantry", "Paratroops"],
  ["heavy", "armour", "Heavy armour"],
  ["anti-tank", "tank destroyer", "Anti-tank guns"],
  ["flak", "tank destroyer", "Flak"],
]);

/** Those on counters that this seat knows of. @param {State} state @param {Sample} counter @returns {Entry[]} */
export function traitEntries({ position }, counter) {
  const known = new Set([...position.counters.values()].map(({ trait }) => trait));
  return TRAITS.filter(([trait]) => known.has(trait)).map(([trait, kind, name]) => [
    counter({ trait, kind }),
    name,
  ]);
}

/** @param {Briefing} briefing @param {State} state @param {Sample} counter @returns {Entry[]} */
export function systemEntries(briefing, { position, table }, counter) {
  const [command, fuel, held] = /** @type {const} */ (["command", "fuel", "held ground"]).map(
    (system) => uses(briefing, system),
  );
  const dated = briefing.objectives.some(({ by }) => by != null);
  const leaving = Object.keys(briefing.withdrawals).length;
  /** @type {[unknown, ...Entry][]} */
  const entries = [
    [
      command,
      headquartersSprite({ colour: STRIPE, echelon: "division" }),
      "Division headquarters",
      "Command",
    ],
    [
      command,
      headquartersSprite({ colour: STRIPE, echelon: "corps" }),
      "Corps or army headquarters",
      "Command",
    ],
    [command, counter({ uncommanded: true }), "Out of command", "Command"],
    [command, counter({ host: "#1f3a6e" }), "Attached to the division of that colour", "Command"],
    [fuel, counter({ fuel: "low" }), "Low on fuel", "Fuel"],
    [fuel, counter({ fuel: "dry" }), "Out of fuel", "Fuel"],
    [position.dumps.size, dumpSprite(2), "Fuel dump, and its points", "Fuel"],
    [briefing.junctions.length, JUNCTION, "Fuel junction", "Fuel"],
    [Object.keys(briefing.checkpoints ?? {}).length, CHECKPOINT, "Checkpoint", "Supply"],
    [uses(briefing, "isolation"), counter({ isolated: true }), "Isolated", "Isolation"],
    [uses(briefing, "trucks"), counter({ riding: true }), "In trucks", "Trucks"],
    [uses(briefing, "reserves"), counter({ reserve: true }), "In reserve", "Reserves"],
    [
      uses(briefing, "roadblocks"),
      counter({ short: true, steps: 2 }),
      "Has a company out",
      "Roadblocks",
    ],
    [leaving, counter({ leaving: true }), "Soon withdrawn", "Replacements and withdrawals"],
    [briefing.bottlenecks.length, bottleneckSprite(3), "Bottleneck, and battalions left", TRAFFIC],
    [briefing.weak_bridges.length, WEAK_BRIDGE, "Weak bridge", TRAFFIC],
    [dated, objectiveSprite({ ...PLACE, date: "due" }), "Scored on a date", "Victory"],
    [dated, objectiveSprite({ ...PLACE, date: "past" }), "Its date has passed", "Victory"],
    [
      held,
      objectiveSprite({ ...PLACE, uncounted: true }),
      "Place with no open road",
      "Held ground",
    ],
    [held && briefing.exits.length, exitSprite(0, true), "Exit with no open road", "Held ground"],
    [table?.options.live_defence, DECISION, "The defender is deciding", "Live defence"],
  ];
  return entries.filter(([needed]) => needed).map(([, ...entry]) => entry);
}
