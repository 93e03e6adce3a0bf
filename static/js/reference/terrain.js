/** The Terrain Effects Chart. */

import {
  capitalised,
  counted,
  MODE_NAMES,
  movementPoints,
  ROAD_NAMES,
  shift,
  signed,
} from "../widgets/words.js";
import { abreast, chart, note } from "./table.js";

/** @import { Briefing, Mode } from "../state/protocol.js" */
/** @typedef {{leg?: number, mech?: number}} Cost */

/** @type {Record<string, string>} */
export const WATER_NAMES = { stream: "Stream", river: "River", major: "Major river" };

/** @param {Cost} cost */
function costs({ leg, mech }, sign = "") {
  return [leg, mech].map((mp) =>
    mp === undefined ? "Barred" : mp ? sign + movementPoints(mp) : "–",
  );
}

/** @param {Briefing} briefing */
export function terrainLeaf({ charts: { movement, assault, barrage, observation, stacking } }) {
  const ground = Object.entries(movement.terrain).map(([kind, cost]) => [
    capitalised(kind),
    ...costs(cost),
    shift(-assault.terrain[kind]),
    barrage.terrain[kind] ? signed(barrage.terrain[kind]) : "–",
    observation.concealing.some((each) => each === kind) ? "Blocks" : "–",
    assault.covering.some((each) => each === kind) ? "Yes" : "–",
  ]);
  const features = [
    ["Village", "–", "–", `At least ${shift(-assault.village)}`, "–", "–", "Yes"],
    ["Soft ground", ...costs(movement.soft, "+"), "–", "–", "–", "–"],
    ["Vantage point", "–", "–", "–", "–", `Blocks; sees ${observation.vantage_range}`, "–"],
  ];
  const water = Object.entries(movement.water).map(([kind, cost]) => [
    WATER_NAMES[kind],
    ...costs(cost, "+"),
    shift(-assault.water[kind]),
    shift(-assault.bridged_water[kind]),
  ]);
  const roads = Object.entries(movement.road).map(([kind, cost]) => [
    ROAD_NAMES[kind],
    ...costs(cost),
  ]);
  const extras = [
    ["Next to an enemy", ...costs(movement.next_to_enemy, "+")],
    ["Traffic", ...costs(movement.traffic, "+")],
    ["Interdicted road", ...costs(movement.interdiction, "+")],
    ["Off road at Night", ...costs(movement.night_off_road, "+")],
  ];
  const allowances = [
    ...Object.entries(movement.mode_percent).map(([mode, percent]) => [
      MODE_NAMES[/** @type {Mode} */ (mode)],
      `${percent}%`,
    ]),
    ...Object.entries(movement.night_percent).map(([kind, percent]) => [
      `Night, ${kind}`,
      `${percent}%`,
    ]),
  ];
  const { limit, points, artillery } = stacking;
  const headings = ["Terrain", "Leg MP", "Mech MP", "Assault", "Barrage roll", "Sight", "Cover"];
  return [
    note(
      "A step costs the terrain entered plus any extras, or else the rate of its road.",
      "Movement",
    ),
    chart("Terrain Effects Chart", headings, [...ground, ...features]),
    abreast(
      [
        chart("Water", ["Hexside", "Leg", "Mech", "Assault", "By bridge"], water),
        chart("Allowances", ["When", "Allowance"], allowances),
      ],
      [chart("Roads and extras", ["Step", "Leg", "Mech"], [...roads, ...extras])],
    ),
    note(
      `A hex holds ${counted(limit, "stacking point")}: a battalion is ${points.battalion}, ` +
        `a company ${points.company} and a battery ${artillery}.`,
      "Units",
    ),
  ];
}
