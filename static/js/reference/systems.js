/** The rules that this battle adds, each with its sentence and its figures. */

import { el } from "../widgets/dom.js";
import { capitalised, counted, shift, signed } from "../widgets/words.js";
import { chart, note } from "./table.js";

/** @import { Page } from "../main.js" */
/** @import { Briefing, System } from "../state/protocol.js" */
/** @typedef {(string | number)[][]} Figures */

const hexes = (/** @type {number} */ number) => counted(number, "hex", "hexes");

/** @type {Partial<Record<System, (briefing: Briefing, page: Page) => Figures>>} */
const FIGURES = {
  command: ({ charts: { command, assault } }) => [
    ...Object.entries(command.range).map(([echelon, range]) => [
      `${capitalised(echelon)} headquarters' range`,
      hexes(range),
    ]),
    ["Assault by more than one division", shift(-assault.mixed_formations)],
  ],
  isolation: ({ charts }) => [["Assault on an isolated stack", shift(charts.assault.isolated)]],
  overruns: ({ charts: { overrun, assault } }) => [
    ["Least armour rating", overrun.armour],
    ["Least final odds", assault.columns[overrun.column].join(":")],
    ["Cost", `${overrun.cost} MP`],
    ["Target's terrain", overrun.terrain.map(capitalised).sort().join(", ")],
  ],
  reserves: ({ charts }) =>
    Object.entries(charts.reserves.range).map(([mobility, range]) => [
      `A ${mobility} reserve's reach`,
      hexes(range),
    ]),
  fuel: ({ charts: { fuel }, junctions, daily_fuel: daily }, { geography }) => [
    ["Road for each extra point of need", hexes(fuel.hexes_a_point)],
    ...junctions.map((hex) => [
      `While the US holds ${geography.name(hex)}`,
      `+${hexes(fuel.junction_hexes)}`,
    ]),
    ...Object.entries(fuel.percent).map(([level, percent]) => [
      `Allowance when ${level}`,
      `${percent}%`,
    ]),
    ...(daily.length > 0 ? [["Points each day, the last repeating", daily.join(", ")]] : []),
  ],
  trucks: ({ charts, army }) => [
    ["Allowance in trucks", `×${charts.movement.truck_factor}`],
    ...(army?.trucks ? [["Your units that can ride at once", army.trucks]] : []),
  ],
  traffic: ({ charts, bottlenecks, weak_bridges: weak }, { geography }) => [
    ...bottlenecks.map(({ hex, battalions }) => [
      `Bottleneck at ${geography.name(hex)}`,
      counted(battalions, "battalion"),
    ]),
    ...weak.map((side) => [
      `Weak bridge at ${geography.name(side.slice(0, 4))}`,
      `Bars armour ${charts.bridges.weak_from} and up`,
    ]),
  ],
  replacements: ({ army }) =>
    army?.replacements ? [["Your steps each Night", army.replacements]] : [],
};

/** @param {Briefing} briefing @param {Page} page */
export function systemsLeaf(briefing, page) {
  const sections = briefing.systems.map(({ system, rule, text }) => {
    const rows = (FIGURES[system]?.(briefing, page) ?? []).map(([name, figure]) => [
      name,
      el("td", { class: "prose" }, figure),
    ]);
    return el(
      "section",
      { "data-system": system },
      el("h3", {}, rule),
      note(text, rule),
      rows.length > 0 && chart(rule, ["What", "Figure"], rows, { kind: "figures" }),
    );
  });
  const counters = [...page.store.state.position.counters.values()];
  const flak = `Flak in a hex gives ${signed(briefing.charts.barrage.flak)} to a barrage with aircraft.`;
  return [
    el("div", { class: "systems" }, sections),
    counters.some(({ trait }) => trait === "flak") && note(flak, "Air"),
  ];
}
