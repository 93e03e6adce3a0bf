/** What is in a hex besides units, in words, for the side panel and the hover card. */

import { distance, hexesBeside } from "../../board/hexes.js";
import { bottlenecksOf, commandsOf, weakBridgesOf } from "../../state/systems.js";
import { counted, isolated, SIDE_NAMES, WORK_NAMES } from "../../widgets/words.js";
import { fact } from "./facts.js";

/** @import { Hex } from "../../board/scene.js" */
/** @import { Page } from "../../main.js" */
/** @import { State } from "../../state/store.js" */
/** @import { Fact } from "./facts.js" */

const TRAFFIC = "Bottlenecks and weak bridges";

/** @param {Page} page @param {State} state @param {Hex} hex @returns {Fact[]} */
export function hexFacts({ geography }, state, hex) {
  const { position, briefing } = state;
  const { finished, building } = position.works.get(hex) ?? {};
  const ledgers = [...position.ledgers.values()];
  const stock = ledgers.find((ledger) => ledger.depots && hex in ledger.depots)?.depots?.[hex];
  const wall = position.destroyed_walls.has(hex) ? "West Wall, destroyed" : "West Wall";
  const ground = [
    ...geography.features(hex),
    geography.map.west_wall.includes(hex) && wall,
    finished && WORK_NAMES[finished],
    building && `${WORK_NAMES[building]} being dug`,
    ledgers.some((ledger) => ledger.mines?.includes(hex)) && "Mined",
    stock !== undefined && `Depot: ${counted(stock, "turn")}`,
    briefing?.army?.sources?.includes(hex) && "Supply source",
  ];
  return [
    ...ground.flatMap((text) => (text ? { text } : [])),
    ...worth(state, hex),
    ...roads(state, hex),
    ...commandsOf(state).flatMap(({ name, headquarters, placed }) =>
      fact(headquarters === hex, `${isolated(name)} HQ${placed ? ", placed" : ""}`, "Command"),
    ),
  ];
}

/** @param {State} state @param {Hex} hex */
function worth({ briefing, position, agenda }, hex) {
  const { points = 0, by } = briefing?.objectives.find((place) => place.hex === hex) ?? {};
  const exit = briefing?.exits.find((zone) => zone.hexes.includes(hex));
  const isPast = (by ?? Infinity) < position.clock.turn;
  const [value, date] = [counted(points, "point"), briefing?.turn_labels[by ?? -1]];
  return [
    fact(points && !date, `Worth ${value}`),
    fact(date, `${isPast ? "Was worth" : "Worth"} ${value} at the end of ${date}`, "Victory"),
    fact(exit, exit?.most ? `Exit, for up to ${counted(exit.most, "point")}` : "Exit"),
    fact(!isPast && agenda?.uncounted?.includes(hex), "Not scoring: no open road", "Held ground"),
  ].flat();
}

/** @param {State} state @param {Hex} hex */
function roads(state, hex) {
  const { briefing, position } = state;
  const [dump, guard] = [position.dumps.get(hex), briefing?.checkpoints?.[hex]];
  const narrows = bottlenecksOf(state).find((each) => each.hex === hex);
  const room = narrows && `${narrows.left} of ${counted(narrows.battalions, "mech battalion")}`;
  const overhead = [...position.interdiction].filter(([centre]) => distance(centre, hex) <= 1);
  const weak = weakBridgesOf(state).map(hexesBeside);
  return [
    ...[...new Set(overhead.map(([, side]) => side))].map((side) =>
      fact(true, `Interdicted by ${SIDE_NAMES[side]} aircraft`, "Air"),
    ),
    fact(dump, `Fuel dump: ${counted(dump ?? 0, "point")}`, "Fuel"),
    fact(briefing?.junctions?.includes(hex), "Fuel junction", "Fuel"),
    fact(guard, `${guard && SIDE_NAMES[guard]} checkpoint: stops enemy supply`, "Supply"),
    fact(narrows, `Bottleneck: ${room} left`, TRAFFIC),
    ...weak.map(([a, b]) =>
      fact(hex === a || hex === b, `Weak bridge to ${hex === a ? b : a}`, TRAFFIC),
    ),
  ].flat();
}
