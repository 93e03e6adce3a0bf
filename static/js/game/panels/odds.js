/** Itemised odds, the same before an attack as in the log after it. */

import { el, row } from "../dom.js";
import { signed } from "../words.js";

/** @import { Briefing, Modifier, Odds } from "../protocol.js" */

/** The headings of the table on which these odds are read. @param {Briefing} briefing @param {Odds} odds */
export function columnNames({ charts }, odds) {
  if (odds.defence !== undefined) {
    return /** @type {number[][]} */ (charts.assault.columns).map((ratio) => ratio.join(":"));
  }
  return /** @type {number[]} */ (charts.barrage.columns).map((least, index, all) =>
    index + 1 < all.length ? `${least}–${all[index + 1] - 1}` : `${least}+`,
  );
}

/** @param {Briefing} briefing @param {Odds} odds */
export function itemised(briefing, odds) {
  const names = columnNames(briefing, odds);
  const strengths =
    odds.defence === undefined
      ? row("Barrage factors", odds.attack)
      : row(`Attack ${odds.attack} against defence ${odds.defence}`, names[odds.base]);
  const shift = (/** @type {number} */ by) => `${Math.abs(by)} ${by < 0 ? "left" : "right"}`;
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

/** @param {Modifier} modifier @param {string} effect */
function line({ value, reason, rule }, effect, kind = value < 0 ? "bad" : "good") {
  return row(rule ? `${reason} (${rule})` : reason, effect, kind);
}
