/** The tabs that are only forms: each lists its keys, and Battle takes all that are left. */

import { el } from "../../../widgets/dom.js";
import { windowTool } from "../canvas/map-tools.js";
import { toolButton } from "../forms/controls.js";
import { formFor, group, record } from "../forms/form.js";
import { keysOf } from "../forms/grid.js";

/** @import { Path } from "../document/values.js" */
/** @import { Editor } from "../editor.js" */

const both = (/** @type {string} */ key) => [`us.${key}`, `german.${key}`];

/** @type {Record<string, string[]>} */
const KEYS = {
  Marks: [
    ...["improved_positions", "entrenchments", ...both("mines"), "destroyed_west_wall"],
    ...["blown_bridges", ...both("wired"), "weak_bridges", "major_bridging", "bottlenecks"],
  ],
  Supply: [
    ...[...both("sources"), ...both("depots"), ...both("checkpoints")],
    ...["cut_off", "fuel", "fuel_supply"],
  ],
  Victory: ["objectives", "exits", ...both("step_points"), "levels"],
  Table: ["units"],
  Formations: ["formations", "later_orders"],
  Turns: ["weather"],
};
const FIRST = ["title", "window", "first_turn", "last_turn", "summary"];
const LAST = ["id", "order", "suggested"];

/** The tab on which a value is set. @param {Path} path */
export function tabFor([part, ...keys]) {
  if (part !== "scenario") return part === "map" ? "Map" : "Charts";
  const name = `${keys.join(".")}.`;
  const tab = Object.keys(KEYS).find((each) =>
    KEYS[each].some((key) => name.startsWith(`${key}.`)),
  );
  const isSide = keys[0] === "us" || keys[0] === "german";
  return tab ?? (isSide ? (keys.length === 1 ? "Supply" : "Sides") : "Battle");
}

/** @param {Editor} editor @param {string} tab */
export function settingsTab(editor, tab) {
  return KEYS[tab].map((key) => formFor(editor, ["scenario", ...key.split(".")]));
}

/** @param {Editor} editor */
export function battleTab(editor) {
  const others = keysOf(editor.shapeAt(["scenario"])).filter(
    (key) => tabFor(["scenario", key]) === "Battle" && ![...FIRST, ...LAST].includes(String(key)),
  );
  return [...FIRST, ...others, ...LAST].map((key) => {
    const path = ["scenario", key];
    if (key !== "window") return formFor(editor, path);
    const drag = toolButton(editor, windowTool(editor), "Drag out the window");
    return group(path, "Window", el("p", { class: "whole" }, drag), record(editor, path));
  });
}

/** @param {Editor} editor */
export function sidesTab(editor) {
  return ["us", "german"].flatMap((side) =>
    keysOf(editor.shapeAt(["scenario", side]))
      .map((key) => ["scenario", side, key])
      .filter((path) => tabFor(path) === "Sides")
      .map((path) => formFor(editor, path)),
  );
}
