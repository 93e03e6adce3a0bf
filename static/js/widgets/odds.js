/** Itemised odds, the same before an attack as in the log after it. */

import { el, row } from "./dom.js";
import { isPrinted, ruleLink } from "./rule-links.js";
import { shift, signed } from "./words.js";

/** @import { Briefing, Modifier, Odds } from "../state/protocol.js" */

/** The headings of the table on which these odds are read. @param {Briefing} briefing @param {Odds} odds */
export function columnNames({ charts }, odds) {
  if (odds.defence !== undefined) {
    return charts.assault.columns.map((ratio) => ratio.join(":"));
  }
  return charts.barrage.columns.map((least, index, all) =>
    index + 1 < all.length ? `${least}–${all[index + 1] - 1}` : `${least}+`,
  );
}

/** @param {Briefing} briefing @param {Odds} odds */
export function itemised(briefing, odds) {
  const names = columnNames(briefing, odds);
  const section = odds.defence === undefined ? "Barrage" : "Assault";
  const strengths =
    odds.defence === undefined
      ? row(ruleLink(section, "Barrage factors"), odds.attack)
      : row(
          ruleLink(section, `Attack ${odds.attack} against defence ${odds.defence}`),
          names[odds.base],
        );
  /** @param {Modifier} modifier @param {string} effect */
  const line = (modifier, effect, kind = modifier.value < 0 ? "bad" : "good") =>
    row(reasonFor(modifier, section), effect, kind);
  return [
    el("div", {}, strengths, ...(odds.shifts ?? []).map((item) => line(item, shift(item.value)))),
    el(
      "ol",
      { class: "columns", "aria-label": "Column" },
      names.map((name, index) =>
        el("li", { "aria-current": index === odds.column && "true" }, name),
      ),
    ),
    el(
      "div",
      {},
      (odds.modifiers ?? []).map((item) => line(item, `${signed(item.value)} to roll`)),
      (odds.ammunition ?? []).map((item) => line(item, `${signed(item.value)} ammo roll`, "bad")),
    ),
  ];
}

/** @param {Modifier} modifier @param {string} section Where the attack's own rules are. */
function reasonFor({ reason = "", rule }, section) {
  return ruleLink(rule ?? section, rule && isPrinted(rule) ? `${reason} (${rule})` : reason);
}
