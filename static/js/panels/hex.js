/** The selected hex: its ground, its units, and what they can be ordered to do. */

import { formationOf } from "../orders/columns.js";
import { counterOf, unitsIn } from "../state/position.js";
import { button, byId, el, fill, row } from "../widgets/dom.js";
import { ruleLink } from "../widgets/rule-links.js";
import { isolated, movementPoints } from "../widgets/words.js";
import { handOverButton } from "./assistance/section.js";
import { offerGroups } from "./offers.js";
import { linked } from "./status/facts.js";
import { hexFacts } from "./status/hex-facts.js";
import { unitRow } from "./unit.js";

/** @import { Hex } from "../board/scene.js" */
/** @import { Page } from "../main.js" */
/** @import { State } from "../state/store.js" */

/** @param {Page} page */
export function startHexPanel(page) {
  const section = byId("hex");
  page.store.watch(["hex", "selection", "choices", "targeting", "position", "agenda"], (state) => {
    section.hidden = !state.hex;
    fill(section, state.hex ? contents(page, state, state.hex) : []);
  });
}

/** @param {Page} page @param {State} state @param {Hex} hex */
function contents(page, state, hex) {
  const { position, selection, choices, targeting } = state;
  const height = page.geography.height(hex);
  const elsewhere = selection.flatMap((id) => position.units.get(id) ?? []);
  const units = [...new Set([...unitsIn(position, hex), ...elsewhere])];
  const offers = [...(choices?.offers ?? []), ...(targeting?.offers ?? [])];
  const [urgent, standing] = [false, true].map((wanted) =>
    offers.filter(({ order }) => (order.type === "stand") === wanted),
  );
  return [
    el(
      "p",
      { class: "row" },
      el("span", { class: "eyebrow" }, "Selected hex"),
      el("span", { class: "soft" }, height === undefined ? hex : `${hex} · ${height} m`),
    ),
    el("h2", {}, page.geography.name(hex)),
    el(
      "ul",
      { class: "chips" },
      ...hexFacts(page, state, hex).map((fact) => el("li", {}, linked(fact))),
    ),
    el("ul", {}, ...units.map((unit) => unitRow(page, state, unit))),
    ...lastSeen(state, hex),
    ...offerGroups(page, urgent),
    allowances(state),
    formationButton(page, state),
    ...offerGroups(page, standing),
    handOverButton(page, state),
  ];
}

/** @param {State} state @param {Hex} hex */
function lastSeen({ position, briefing }, hex) {
  const contacts = [...position.contacts.values()].filter(({ unit }) => unit.hex === hex);
  return contacts.map(({ unit, turn }) => {
    const { name } = counterOf(position, unit.id);
    return el(
      "p",
      { class: "soft" },
      `${isolated(name)} was last seen here, ${briefing?.turn_labels[turn]}.`,
    );
  });
}

/** Units with the same working share a line. @param {State} state */
function allowances({ choices, position }) {
  const all = choices?.allowances ?? [];
  if (all.length === 0) return null;
  /** @type {Map<string, typeof all>} */
  const alike = new Map();
  for (const line of all) {
    const key = JSON.stringify([line.route, line.working, line.left]);
    alike.set(key, [...(alike.get(key) ?? []), line]);
  }
  const lines = [...alike.values()].flatMap((group) => {
    const { route, points, left, working, rule } = group[0];
    const who = group.length > 3 ? `${group.length} units` : group.map(labelOf).join(", ");
    const figure = left === points ? `${points} MP` : `${movementPoints(left)} of ${points} MP`;
    return [
      row(`${who} ${route}`, figure),
      el("p", { class: "soft working" }, ruleLink(rule, working)),
    ];
  });
  return el("div", {}, el("h3", { class: "eyebrow" }, "Allowance"), lines);

  /** @param {{unit: string}} line */
  function labelOf({ unit }) {
    return isolated(counterOf(position, unit).label);
  }
}

/** @param {Page} page @param {State} state */
function formationButton({ commander }, state) {
  const { position, selection, choices } = state;
  if (!choices || position.clock.phase !== "mode") return null;
  const { formation } = counterOf(position, selection[0]);
  const members = formationOf(state, selection[0]).map((unit) => unit.id);
  if (members.every((id) => selection.includes(id))) return null;
  return button(`Select all of ${isolated(formation)}`, () => commander.select(members));
}
