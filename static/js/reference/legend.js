/** The map key. Each picture is painted by the code that paints the board. */

import { contactSprite, counterSprite } from "../board/counter.js";
import { boxAround, centreOf } from "../board/geometry.js";
import { INTERDICTION } from "../board/layers/areas.js";
import { DEPOT } from "../board/layers/logistics.js";
import { TARGET } from "../board/layers/orders.js";
import { MARCH_GOAL } from "../board/layers/pending.js";
import { countSprite } from "../board/layers/stacks.js";
import { exitSprite, objectiveSprite, sourceSprite } from "../board/layers/tokens.js";
import {
  bridgeSprite,
  CHARGE,
  earthworksSprite,
  MINES,
  RUINED_WALL,
} from "../board/layers/works.js";
import { PALETTES, seasonOf } from "../board/palette.js";
import { swatch } from "../board/swatch.js";
import { paintTile, survey } from "../board/terrain/tile.js";
import { el } from "../widgets/dom.js";
import { ruleLink } from "../widgets/rule-links.js";
import { capitalised, MODE_NAMES, ROAD_NAMES, WORK_NAMES } from "../widgets/words.js";
import { systemEntries, traitEntries } from "./legend-systems.js";
import { note } from "./table.js";
import { WATER_NAMES } from "./terrain.js";

/** @import { Season } from "../board/palette.js" */
/** @import { MapData, Piece, PieceKind } from "../board/scene.js" */
/** @import { Sprite } from "../board/stage.js" */
/** @import { Page } from "../main.js" */
/** @import { Briefing } from "../state/protocol.js" */
/** @typedef {[picture: Sprite, name: string, rule?: string]} Entry */

const SWATCH_PX = 60;
const MIDDLE = "0202";
const BANK = ["0102-0202", "0103-0202", "0202-0203", "0203-0303"];
/** @type {Piece} */
const SAMPLE = {
  id: "",
  side: "us",
  label: "1/110",
  colour: "#9c2430",
  kind: "infantry",
  size: "battalion",
  steps: 3,
  fullSteps: 3,
  figures: "6-6-6",
  mode: "tactical",
};
/** @type {PieceKind[]} */
const KINDS = [
  "infantry",
  "armoured infantry",
  "armour",
  "tank destroyer",
  "reconnaissance",
  "engineer",
  "artillery",
];

/** @param {Briefing} briefing @param {Page} page */
export function legendLeaf(briefing, { store }) {
  const season = seasonOf(store.state.position.clock.ground);
  return [
    ...group("Counters", [...counters(), ...traitEntries(store.state, counter)]),
    note(
      "The figures are attack, defence and movement; on artillery, barrage, range and movement. " +
        "Pips are steps, hollow when lost. The stripe is the formation's colour.",
      "Units",
    ),
    ...group("Badges and outlines", badges()),
    ...group("In this battle", systemEntries(briefing, store.state, counter)),
    ...group("Works and markers", markers(season)),
    ...group("Terrain", terrain(season)),
    note("Greyed ground is out of your sight. Amber ground is where the selected units can go."),
  ];
}

/** @param {string} title @param {Entry[]} entries */
function group(title, entries) {
  const items = entries.map(([sprite, name, rule]) =>
    el("li", {}, swatch(sprite, SWATCH_PX), rule ? ruleLink(rule, name) : name),
  );
  return items.length > 0 ? [el("h3", {}, title), el("ul", { class: "legend" }, items)] : [];
}

/** @param {Partial<Piece>} changes */
function counter(changes) {
  return {
    ...counterSprite({ ...SAMPLE, ...changes }, "full"),
    width: SWATCH_PX,
    height: SWATCH_PX,
  };
}

/** @returns {Entry[]} */
function counters() {
  /** @type {Piece} */
  const german = { ...SAMPLE, side: "german", label: "I/77", colour: "#e8e8e0" };
  return [
    ...KINDS.map((kind) => /** @type {Entry} */ ([counter({ kind }), capitalised(kind)])),
    [counter(german), "German unit"],
    [{ ...contactSprite(german, "full"), width: SWATCH_PX }, "Last seen here", "What you know"],
    [countSprite(3), "Units in the stack"],
  ];
}

/** @returns {Entry[]} */
function badges() {
  return [
    [counter({ mode: "prepared" }), MODE_NAMES.prepared, "Modes"],
    [counter({ mode: "strat" }), MODE_NAMES.strat, "Modes"],
    [counter({ mode: "exploit" }), MODE_NAMES.exploit, "Modes"],
    [counter({ disrupted: true }), "Disrupted", "Barrage"],
    [counter({ unsupplied: true }), "Out of supply", "Supply"],
    [counter({ fatigued: true }), "Fatigued", "Extended Night Activity and fatigue"],
    [counter({ kind: "artillery", empty: true }), "No ammunition", "Barrage"],
    [counter({ marching: true }), "Marching", "March orders"],
    [counter({ handed: true }), "Handed to the computer"],
    [counter({ urgent: true }), "Must assault or withdraw", "Mandatory combat"],
    [counter({ selected: true }), "Selected"],
    [counter({ spent: true }), "Has acted"],
  ];
}

/** @param {Season} season @returns {Entry[]} */
function markers(season) {
  return [
    [earthworksSprite({ finished: "ip", building: null }), WORK_NAMES.ip, "16.2.1"],
    [earthworksSprite({ finished: "et", building: null }), WORK_NAMES.et, "16.3.1"],
    [earthworksSprite({ finished: null, building: "ip" }), "Being dug", "16.1.1"],
    [MINES, "Your minefield", "16.3.3"],
    [ground(season, ".", { west_wall: [MIDDLE] }), "West Wall", "16.4"],
    [RUINED_WALL, "West Wall, destroyed", "16.4"],
    [CHARGE, "Wired bridge", "Bridges"],
    [bridgeSprite(BANK[0], false, PALETTES[season]), "Blown bridge", "Bridges"],
    [bridgeSprite(BANK[0], true, PALETTES[season]), "Built bridge", "Bridges"],
    [INTERDICTION, "Interdiction", "Air"],
    [objectiveSprite({ hex: MIDDLE, points: 5, holder: "us" }), "US-held objective", "Victory"],
    [
      objectiveSprite({ hex: MIDDLE, points: 5, holder: "german" }),
      "German-held objective",
      "Victory",
    ],
    [exitSprite(0), "Exit hex", "Victory"],
    [sourceSprite(0), "Supply source", "Supply"],
    [DEPOT, "Depot", "Supply"],
    [MARCH_GOAL, "Goal of a march", "March orders"],
    [TARGET, "Can be attacked"],
  ];
}

/** @param {Season} season @returns {Entry[]} */
function terrain(season) {
  /** @param {string} name @param {string} letter @param {object} [features] @returns {Entry} */
  const entry = (name, letter, features) => [ground(season, letter, features), name];
  const plain = { Clear: ".", Rough: "r", Woods: "w", Forest: "f", Town: "t", City: "c" };
  return [
    ...Object.entries(plain).map(([name, letter]) => entry(name, letter)),
    entry("Village", ".", { places: [{ name: "", hex: MIDDLE, kind: "village" }] }),
    entry("Soft ground", ".", { soft: [MIDDLE] }),
    entry("Vantage point", ".", { vantage: [MIDDLE] }),
    ...Object.entries(ROAD_NAMES).map(([kind, name]) =>
      entry(name, ".", { roads: [{ kind, hexes: ["0102", MIDDLE, "0303"] }] }),
    ),
    ...Object.entries(WATER_NAMES).map(([kind, name]) =>
      entry(name, ".", { rivers: [{ name, kind, hexsides: BANK }] }),
    ),
  ];
}

/** The middle of a map three hexes square. @param {Season} season @param {string} letter @returns {Sprite} */
function ground(season, letter, features = {}) {
  /** @type {MapData} */
  const map = {
    ...{ title: "", credit: "", columns: 3, rows: 3, terrain: ["...", `.${letter}.`, "..."] },
    ...{ elevation: [], soft: [], vantage: [], west_wall: [], bridges: [], borders: [] },
    ...{ places: [], rivers: [], roads: [], regions: [], ...features },
  };
  const [side, scale] = [70, 2];
  const box = boxAround([centreOf(MIDDLE)], side / 2);
  const order = { key: "", box, pixels: side * scale, season, zoom: 1, scale, detailed: true };
  return {
    key: "",
    width: side,
    height: side,
    paint(pen) {
      const tile = paintTile(survey(map), order);
      pen.drawImage(tile, 0, 0, order.pixels, order.pixels, -side / 2, -side / 2, side, side);
    },
  };
}
