/** How a finished game went, turn by turn: the score, losses and ground held. */

import { el } from "../widgets/dom.js";
import { lineChart } from "../widgets/line-chart.js";
import { SIDE_NAMES, SIDES } from "../widgets/words.js";

/** @import { Briefing, Review, VictoryLevel } from "../state/protocol.js" */
/** @import { Zone } from "../widgets/line-chart.js" */

const WINS = { us: "US wins", german: "Germans win" };

/** @param {Review} review @param {Briefing} briefing */
export function reviewCharts({ lead, losses, ground, swings }, briefing) {
  const labels = ["Start", ...briefing.turn_labels.slice(0, lead.length - 1)];
  const bySide = (/** @type {Record<string, number[]>} */ values) =>
    SIDES.map((side) => ({ name: SIDE_NAMES[side], kind: side, values: values[side] }));
  const marks = swings.map(({ turn }, index) => ({ index: turn + 1, name: String(index + 1) }));
  return el(
    "div",
    { class: "review-cards" },
    lineChart(
      "Score",
      "The German lead in points, after each turn.",
      labels,
      [{ name: "German lead", kind: "lead", values: lead }],
      { zones: winningZones(briefing.levels), marks },
    ),
    lineChart("Losses", "Steps lost so far.", labels, bySide(losses)),
    lineChart(
      "Ground held",
      "Points for the places in hand. The score also goes by their supply and their dates.",
      labels,
      bySide(ground),
    ),
  );
}

/** The leads at which each side wins. @param {VictoryLevel[]} levels From the best for the Germans down. */
export function winningZones(levels) {
  /** @type {Zone[]} */
  const zones = [];
  levels.forEach(({ winner, from }, index) => {
    if (winner === "draw") return;
    // A lead is a whole number, so each border falls between two.
    const [low, high] = [(from ?? -Infinity) - 0.5, (levels[index - 1]?.from ?? Infinity) - 0.5];
    if (levels[index - 1]?.winner === winner) zones[zones.length - 1].from = low;
    else zones.push({ name: WINS[winner], kind: winner, from: low, to: high });
  });
  return zones;
}
