/** The parts from which every chart is made. */

import { el } from "../widgets/dom.js";
import { figuresTable } from "../widgets/figures-table.js";
import { ruleLink, withRuleLinks } from "../widgets/rule-links.js";

/** @import { Child } from "../widgets/dom.js" */

/**
 * @param {string} title @param {string[]} headings @param {Child[][]} rows
 * @param {{kind?: string, current?: number}} [manner] `current` is the row in force now.
 */
export function chart(title, headings, rows, { kind = "", current = -1 } = {}) {
  // A wide table scrolls on a phone, and a keyboard must be able to scroll it too.
  return el(
    "div",
    { class: `chart ${kind}`, role: "group", "aria-label": title, tabindex: 0 },
    figuresTable({}, headings, rows, { caption: title, current }),
  );
}

/** @param {string} text @param {string} [rule] */
export function note(text, rule) {
  return el(
    "p",
    { class: "soft" },
    withRuleLinks(text),
    rule && [" ", ruleLink(rule, "Read the rule")],
  );
}

/** Side by side where there is room. @param {Child[][]} columns */
export function abreast(...columns) {
  return el(
    "div",
    { class: "abreast" },
    columns.map((column) => el("div", {}, column)),
  );
}
