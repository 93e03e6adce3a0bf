/** Works out what the board should show from what the page knows. */

import { emptyScene } from "../board/scene.js";
import { routeTo } from "../orders/commander.js";
import { pieceFor } from "../state/pieces.js";
import { sideOf } from "../state/store.js";
import { bottlenecksOf, commandsOf, weakBridgesOf } from "../state/systems.js";
import { columnNames } from "../widgets/odds.js";
import { movementPoints, SIDE_NAMES } from "../widgets/words.js";

/** @import { Hex, Piece, Scene } from "../board/scene.js" */
/** @import { State } from "../state/store.js" */

/** All but what follows the pointer. @param {State} state @returns {Scene} */
export function sceneFor(state) {
  const { position, briefing, table, agenda, choices } = state;
  if (!briefing) return emptyScene();
  const { clock } = position;
  const side = sideOf(state);
  const ledgers = [...position.ledgers.values()];
  const fogged = side && table?.options.fog && !clock.outcome;
  return {
    ...emptyScene(),
    ground: clock.ground,
    night: briefing.turns[clock.turn].time === "night",
    sight: fogged ? position.sight : null,
    stacks: stacksOf(state),
    contacts: [...position.contacts.values()].map(({ unit, turn }) => ({
      hex: unit.hex,
      piece: pieceFor(state, unit),
      caption: `seen ${briefing.turn_labels[turn]}`,
    })),
    works: new Map(
      [...position.works].map(([hex, { finished = null, building = null }]) => [
        hex,
        { finished, building },
      ]),
    ),
    mines: ledgers.flatMap((ledger) => ledger.mines ?? []),
    destroyedWall: new Set(position.destroyed_walls.keys()),
    bridges: position.bridges,
    charges: ledgers.flatMap((ledger) => Object.keys(ledger.charges ?? {})),
    interdicted: [...position.interdiction.keys()],
    objectives: objectivesOf(state),
    depots: ledgers.flatMap((ledger) => Object.keys(ledger.depots ?? {})),
    sources: briefing.army?.sources ?? [],
    exits: briefing.exits.flatMap((zone) => zone.hexes),
    shutExits: agenda?.uncounted ?? [],
    headquarters: commandsOf(state).flatMap(({ headquarters: hex, colour, echelon }) =>
      hex ? { hex, colour, echelon } : [],
    ),
    dumps: [...position.dumps].map(([hex, points]) => ({ hex, points })),
    junctions: briefing.junctions,
    checkpoints: Object.keys(briefing.checkpoints ?? {}),
    bottlenecks: bottlenecksOf(state),
    weakBridges: weakBridgesOf(state),
    marches: marchesOf(state),
    decision: decisionOf(state),
    selected: state.hex,
    reach: new Set(Object.keys(choices?.reach?.ends ?? {})),
    targets: new Set(agenda?.targets),
    attack: attackOf(state),
  };
}

/** @param {Scene} scene @param {State} state @returns {Scene} */
export function withPointer(scene, state) {
  const { highlight } = state;
  return {
    ...scene,
    hover: state.hover,
    path: pathOf(state),
    selected: highlight?.hex ?? scene.selected,
    hexside: highlight?.hexside ?? null,
  };
}

/** @param {State} state @returns {Scene["objectives"]} */
export function objectivesOf({ briefing, position, agenda }) {
  return (briefing?.objectives ?? []).map(({ hex, points, by }) => {
    const date = by == null ? undefined : by < position.clock.turn ? "past" : "due";
    const uncounted = date !== "past" && agenda?.uncounted?.includes(hex);
    return { hex, points, holder: position.holders.get(hex) ?? null, date, uncounted };
  });
}

/** Of the selected units, or of those in the selected hex. @param {State} state */
function marchesOf({ position, selection, hex }) {
  const routes = [...position.units.values()]
    .filter((unit) => (selection.length > 0 ? selection.includes(unit.id) : unit.hex === hex))
    .map((unit) => [unit.hex, ...(position.statuses.get(unit.id)?.march_to ?? [])])
    .filter((route) => route.length > 1);
  return [...new Map(routes.map((route) => [route.join(), route])).values()];
}

/** @param {State} state @returns {Scene["decision"]} */
function decisionOf({ position: { clock }, audience }) {
  if (!clock.decision) return null;
  const { side, question, hex } = clock.decision;
  const who = side === audience ? "You decide" : `${SIDE_NAMES[side]} side decides`;
  return { hex, caption: `${who}: ${question}` };
}

/** Selected units, then the strongest, go on top. @param {State} state */
function stacksOf(state) {
  /** @type {Map<Hex, Piece[]>} */
  const stacks = new Map();
  const height = (/** @type {Piece} */ piece) =>
    piece.steps + (piece.selected ? 100 : 0) + (piece.urgent ? 20 : 0) + (piece.spent ? 0 : 10);
  for (const unit of state.position.units.values()) {
    stacks.set(unit.hex, [...(stacks.get(unit.hex) ?? []), pieceFor(state, unit)]);
  }
  for (const stack of stacks.values()) {
    stack.sort((a, b) => height(a) - height(b) || (a.id < b.id ? 1 : -1));
  }
  return stacks;
}

/** @param {State} state @returns {Scene["path"]} */
function pathOf({ choices, hover, pinned, position, selection }) {
  const route = routeTo(choices?.reach, pinned ?? hover);
  const from = position.units.get(selection[0])?.hex;
  const end = route.at(-1);
  if (!end || !from) return null;
  const [, , spent, allowance, halts] = end;
  const cost =
    spent > allowance ? "One-hex minimum" : `${movementPoints(spent)} of ${allowance} MP`;
  return {
    from,
    steps: route.map(([hex, , points]) => ({ hex, cost: movementPoints(points) })),
    caption: halts ? `${cost}, must stop` : cost,
  };
}

/** @param {State} state @returns {Scene["attack"]} */
function attackOf({ targeting, position, briefing }) {
  const { order, odds } = targeting?.attack ?? {};
  if (!order || !odds || !briefing) return null;
  const from = (order.units ?? []).flatMap((id) => position.units.get(id)?.hex ?? []);
  const barrage = odds.defence === undefined;
  const caption = barrage ? `${odds.attack} factors` : columnNames(briefing, odds)[odds.column];
  return { from: [...new Set(/** @type {Hex[]} */ (from))], target: order.target, caption };
}
