/** What the board shows of a document. A value that is at fault is left out. */

import { distance, hexesBeside } from "../../../board/hexes.js";
import { emptyScene } from "../../../board/scene.js";
import { findFormation, formationsOf, unitsOf } from "../document/forces.js";
import { turnLabel } from "../document/turns.js";
import { isHex, listAt } from "../document/values.js";

/** @import { Piece, Scene, Works } from "../../../board/scene.js" */
/** @import { Path, Row } from "../document/values.js" */
/** @import { Editor } from "../editor.js" */

/** @param {Editor} editor @param {Row[]} formations @returns {(unit: Row) => Piece} */
export function pieceMaker(editor, formations) {
  /** @type {Map<string, string>} */
  const colours = new Map();
  const fields = editor.shapeAt(["scenario", "units", 0]).fields ?? {};
  return (unit) => {
    /** @param {string} key @returns {any} */
    const choice = (key) => fields[key].choices?.find((each) => each === unit[key]);
    const figure = (/** @type {string} */ key) => Math.min(99, Number(unit[key]) || 0);
    const fullSteps = Math.max(1, Math.min(3, figure("steps")));
    const home = `${unit.side} ${unit.formation}`;
    const colour =
      colours.get(home) ??
      findFormation(formations, unit.side, unit.formation)?.colour ??
      "#45494d";
    colours.set(home, colour);
    const printed = unit.kind === "artillery" ? ["barrage", "range"] : ["attack", "defence"];
    return {
      id: unit.id,
      side: choice("side") ?? "us",
      label: String(unit.label ?? "").slice(0, 8),
      colour,
      kind: choice("kind") ?? "infantry",
      size: choice("size") ?? "battalion",
      steps: Math.max(1, Math.min(fullSteps, fullSteps - figure("lost"))),
      fullSteps,
      figures: [...printed, "allowance"].map(figure).join("-"),
      mode: choice("mode") ?? "tactical",
      trait: choice("trait"),
    };
  };
}

/** @param {unknown} side */
function isHexside(side) {
  const [one, other] = hexesBeside(String(side));
  return isHex(one) && isHex(other) && distance(one, other) === 1;
}

/** @param {Editor} editor @returns {Scene} */
export function sceneOf(editor) {
  const list = (/** @type {Path} */ ...keys) => listAt(editor.doc.scenario, keys);
  const hexes = (/** @type {Path} */ ...keys) => list(...keys).filter(isHex);
  const rows = (/** @type {Path} */ ...keys) => list(...keys).filter((row) => isHex(row?.hex));
  const both = (/** @type {string} */ key) => [...list("us", key), ...list("german", key)];
  /** @param {string} key @param {"ip" | "et"} finished @returns {[string, Works][]} */
  const works = (key, finished) => hexes(key).map((hex) => [hex, { finished, building: null }]);
  const tags = new Map([
    ...tagged(hexes("us", "sources"), "US supply"),
    ...tagged(hexes("german", "sources"), "German supply"),
    ...tagged(hexes("cut_off"), "Cut off"),
    ...arrivals(editor),
  ]);
  return {
    ...emptyScene(),
    stacks: stacksOf(editor),
    works: new Map([...works("improved_positions", "ip"), ...works("entrenchments", "et")]),
    mines: both("mines").filter(isHex),
    destroyedWall: new Set(hexes("destroyed_west_wall")),
    bridges: new Map(list("blown_bridges").flatMap((s) => (isHexside(s) ? [[s, false]] : []))),
    charges: both("wired").filter(isHexside),
    weakBridges: list("weak_bridges").filter(isHexside),
    objectives: rows("objectives").map(({ hex, points, holder, by }) => ({
      hex,
      points: Number(points) || 0,
      holder: holder === "us" || holder === "german" ? holder : null,
      date: by ? "due" : undefined,
    })),
    depots: both("depots").flatMap((depot) => (isHex(depot?.hex) ? depot.hex : [])),
    sources: both("sources").filter(isHex),
    exits: list("exits").flatMap((_, index) => hexes("exits", index, "hexes")),
    dumps: rows("fuel_supply", "dumps").map(({ hex, points }) => ({ hex, points: points ?? 0 })),
    junctions: hexes("fuel_supply", "junctions"),
    checkpoints: both("checkpoints").filter(isHex),
    bottlenecks: rows("bottlenecks").map(({ hex, battalions }) => ({ hex, left: battalions ?? 0 })),
    plan: { moves: [], attacks: [], tags: [...tags].map(([hex, text]) => ({ hex, text })) },
  };
}

/** @param {string[]} hexes @param {string} text @returns {[string, string][]} */
function tagged(hexes, text) {
  return hexes.map((hex) => [hex, text]);
}

/** The first arrival in each entry hex. @param {Editor} editor @returns {[string, string][]} */
function arrivals({ doc }) {
  const order = (/** @type {Row} */ unit) => String(unit.arrives).replace("night", "z");
  return unitsOf(doc)
    .filter((unit) => unit.arrives && isHex(unit.hex))
    .sort((a, b) => order(b).localeCompare(order(a)))
    .map((unit) => [unit.hex, `from ${turnLabel(unit.arrives).slice(0, 14)}`]);
}

/** Reinforcements lie dimmed under the rest, and the selected on top. @param {Editor} editor */
function stacksOf(editor) {
  /** @type {Map<string, Piece[]>} */
  const stacks = new Map();
  const pieceOf = pieceMaker(editor, formationsOf(editor.doc));
  for (const unit of unitsOf(editor.doc).filter(({ hex }) => isHex(hex))) {
    const marks = { selected: editor.selected.has(unit.id), spent: Boolean(unit.arrives) };
    stacks.set(unit.hex, [...(stacks.get(unit.hex) ?? []), { ...pieceOf(unit), ...marks }]);
  }
  const height = (/** @type {Piece} */ piece) => (piece.selected ? 2 : piece.spent ? 0 : 1);
  for (const stack of stacks.values()) stack.sort((a, b) => height(a) - height(b));
  return stacks;
}
