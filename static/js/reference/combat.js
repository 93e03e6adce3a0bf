/** The Barrage and Assault Tables, with their results and modifiers. */

import { el } from "../widgets/dom.js";
import { columnNames } from "../widgets/odds.js";
import {
  capitalised,
  counted,
  MODE_NAMES,
  SIDE_NAMES,
  SIDES,
  shift,
  signed,
  WORK_NAMES,
} from "../widgets/words.js";
import { abreast, chart, note } from "./table.js";

/** @import { Briefing, Result, ResultTable } from "../state/protocol.js" */

/** @type {Record<string, string>} */
const NAMES = { ...WORK_NAMES, ...MODE_NAMES, west_wall: "West Wall" };
const ANY_ODDS = { attack: 0, base: 0, column: 0 };

/** @param {Briefing} briefing */
export function barrageLeaf(briefing) {
  const { barrage, air } = briefing.charts;
  const modifiers = [
    ...named(barrage.shelter, signed),
    ...named(barrage.terrain, signed),
    ...named(barrage.target_mode, signed, "Target in "),
    [`Every unit has armour ${barrage.armoured_from} or more`, signed(barrage.armoured)],
    [`${barrage.dense_from} or more stacking points`, signed(barrage.dense)],
    ["Night", signed(barrage.night)],
  ];
  const spotters = [
    ...SIDES.flatMap((side) => named(barrage.batteries[side], String, `${SIDE_NAMES[side]} `)),
    ...named(barrage.extra_batteries, signed),
    ["On a vantage point", signed(barrage.vantage_batteries)],
  ];
  const { army } = briefing;
  const ammunition = army
    ? ` Your batteries run out on an ammunition roll over ${army.ammunition}.`
    : "";
  return [
    note(
      `The factors give the column, and a modified d10 the row. An Air Point adds ` +
        `${counted(air.factors_per_point, "factor")}, up to ${air.most_per_barrage} points a hex.${ammunition}`,
      "Barrage",
    ),
    abreast(
      results(
        "Barrage Table",
        columnNames(briefing, ANY_ODDS),
        barrage.table,
        briefing.results.barrage,
      ),
      [
        chart("Modifiers to the roll", ["Target", "Roll"], modifiers),
        chart("Spotting", ["Spotter", "Batteries"], spotters),
      ],
    ),
  ];
}

/** @param {Briefing} briefing */
export function assaultLeaf(briefing) {
  const { assault } = briefing.charts;
  const left = (/** @type {number} */ columns) => shift(-columns);
  const own = briefing.army?.defending_batteries ?? null;
  const ownLimit = own === null ? "" : ` (yours: ${own})`;
  const shifts = [
    ...named(assault.shelter, left),
    ...named(assault.terrain, left),
    ["Village", left(assault.village)],
    ["Water", "See Terrain"],
    ["Night", left(assault.night)],
    [`Each defending battery, up to ${assault.defending_batteries}${ownLimit}`, left(1)],
    ...named(assault.attacker_mode, shift, "Attacker in "),
    ...named(assault.target_mode, shift, "Defender in "),
    ["Defender disrupted", shift(assault.disruption)],
    ["Engineers against works", shift(assault.engineer)],
  ];
  const modifiers = [
    ["Proficiency Rating", `Up to ±${assault.most_for_proficiency}`],
    ["Armour", `Up to ±${assault.most_for_armour}`],
  ];
  const columns = columnNames(briefing, { ...ANY_ODDS, defence: 0 });
  return [
    note("The odds, once shifted, give the column, and a modified d10 the row.", "Assault"),
    abreast(results("Assault Table", columns, assault.table, briefing.results.assault), [
      chart("Column shifts", ["Cause", "Columns"], shifts),
      chart("Modifiers to the roll", ["Difference in", "Roll"], modifiers),
    ]),
  ];
}

/** @param {Record<string, number>} figures @param {(figure: number) => string} print */
function named(figures, print, prefix = "") {
  return Object.entries(figures).map(([key, figure]) => [
    prefix + (NAMES[key] ?? (prefix ? key : capitalised(key))),
    print(figure),
  ]);
}

/** @param {string} title @param {string[]} columns @param {ResultTable} table @param {Record<string, string>} meanings */
function results(title, columns, { first_roll, rows, results: effects }, meanings) {
  const body = rows.map((codes, index) => [
    `${{ 0: "≤ ", [rows.length - 1]: "≥ " }[index] ?? ""}${first_roll + index}`.replace("-", "−"),
    ...codes.map((code) => el("td", { class: tone(effects[code]), title: meanings[code] }, code)),
  ]);
  const key = Object.entries(meanings).map(([code, meaning]) => [
    code,
    el("td", { class: "prose" }, meaning),
  ]);
  return [
    chart(title, ["Roll", ...columns], body, { kind: "results" }),
    chart("Results", ["Code", "Meaning"], key),
  ];
}

/** @param {Result} result */
function tone({ attacker_steps, defender_steps, retreat, disrupts }) {
  if (attacker_steps) return "repulse";
  if (defender_steps) return "success";
  return retreat || disrupts ? "shaken" : "";
}
