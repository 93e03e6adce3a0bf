/** What each side's rolls gave, beside what their odds led it to expect. */

import { el } from "../widgets/dom.js";
import { figuresTable } from "../widgets/figures-table.js";
import { SIDE_NAMES, SIDES } from "../widgets/words.js";

/** @import { DiceRow, Luck, SideDice } from "../state/protocol.js" */

const CAUTION =
  "This counts what the tables gave, and not when: one roll at the right place can outweigh " +
  "all the rest. With four verdicts, fair dice earn at least one “lucky” or “unlucky” in up to " +
  "a third of games.";

/** @param {Record<string, SideDice>} dice */
export function diceReview(dice) {
  const heading = el("h3", {}, "How the dice ran");
  if (SIDES.every((side) => dice[side].rows.length === 0)) {
    return [heading, el("p", {}, "Neither side rolled a die.")];
  }
  const cards = SIDES.map((side) => {
    const { rows, attacks, others } = dice[side];
    const title = `${SIDE_NAMES[side]} dice`;
    const figures = rows.length > 0 && table(title, rows);
    return el("div", { class: "luck" }, el("h4", {}, title), [attacks, others].map(told), figures);
  });
  return [
    heading,
    el("div", { class: "review-cards" }, cards),
    el("p", { class: "soft" }, CAUTION),
  ];
}

/** @param {Luck} luck */
function told({ verdict, text }) {
  return el("p", {}, verdict && el("strong", {}, `${verdict} `), text);
}

/** @param {string} title @param {DiceRow[]} rows */
function table(title, rows) {
  const headings = ["Result", "Rolls", "Got", "Expected"];
  const lines = rows.map(({ text, rolls, got, expected }) => [
    text,
    rolls,
    got,
    expected.toFixed(1),
  ]);
  return figuresTable({ "aria-label": title }, headings, lines);
}
