/** Each side's victory points, where they come from, and the margins that decide the battle. */

import { el } from "./dom.js";
import { figuresTable } from "./figures-table.js";
import { ruleLink } from "./rule-links.js";
import { counted, margin, SIDE_NAMES, SIDES, signed } from "./words.js";

/** @import { Geography } from "../state/geography.js" */
/** @import { Briefing, Score, VictoryLevel } from "../state/protocol.js" */
/** @import { State } from "../state/store.js" */

const WINNERS = { us: "US wins", draw: "Draw", german: "Germans win" };

/** @param {State} state @param {Geography} geography */
export function scoreTable({ agenda, briefing, position }, geography) {
  if (!agenda || !briefing) return null;
  const { scores, uncounted = [] } = agenda;
  const { outcome, turn } = position.clock;
  const lead = total(scores.german) - total(scores.us);
  const lost = uncounted.map((hex) => geography.name(hex)).join(", ");
  const dated = briefing.objectives
    .flatMap(({ hex, by }) => (by === null || by < turn || outcome ? [] : { hex, by }))
    .sort((one, other) => one.by - other.by)
    .map(({ hex, by }) => `${geography.name(hex)} after ${briefing.turn_labels[by]}`);
  return el(
    "div",
    { class: "score" },
    points(scores),
    scale(briefing.levels, lead),
    !outcome &&
      el("p", {}, `As far as you know, the Germans are ${margin(lead)}. `, aim(briefing.levels)),
    lost &&
      el(
        "p",
        { "data-score": "uncounted" },
        el("strong", {}, ruleLink("Held ground", "Not counted")),
        `, for want of a road: ${lost}.`,
      ),
    dated.length > 0 && el("p", { class: "soft" }, `Scored once, on a date: ${dated.join("; ")}.`),
    el("p", { class: "soft" }, sources(briefing), " ", ruleLink("Victory", "Rule")),
  );
}

/** @param {Score} score */
export function total({ places, steps, exits }) {
  return places + steps + exits;
}

/** @param {Record<string, Score>} scores */
function points(scores) {
  const headings = ["Points", "Places", "Steps", "Exits", "Total"];
  const rows = SIDES.map((side) => {
    const { places, steps, exits } = scores[side];
    return [SIDE_NAMES[side], places, steps, exits, total(scores[side])];
  });
  return figuresTable({ class: "scores" }, headings, rows);
}

/** A band for each level, from the best for the US, and a mark at the German lead. @param {VictoryLevel[]} levels @param {number} lead */
function scale(levels, lead) {
  const rising = [...levels].reverse();
  const bands = rising.map(({ winner, name, from }) =>
    el("span", { class: winner, title: name }, from !== null && el("small", {}, figure(from))),
  );
  const mark = el("b", {}, figure(lead));
  mark.style.left = `${100 * placeOnScale(levels, lead)}%`;
  const ends = [rising[0], levels[0]].map(({ winner }) => el("span", {}, WINNERS[winner]));
  return el(
    "div",
    { class: "margins", role: "img", "aria-label": `The German lead is ${figure(lead)}` },
    el("p", { class: "row soft" }, ends),
    el("div", {}, bands, mark),
  );
}

/** From 0 to 1. Every level is as wide as the next, and one with no limit is marked in its middle. @param {VictoryLevel[]} levels @param {number} lead */
export function placeOnScale(levels, lead) {
  const index = levels.findIndex(({ from }) => from === null || lead >= from);
  const [from, to] = [levels[index].from, levels[index - 1]?.from ?? null];
  const within = from === null || to === null ? 0.5 : (lead - from + 0.5) / (to - from);
  return (levels.length - 1 - index + within) / levels.length;
}

/** @param {VictoryLevel[]} levels */
function aim(levels) {
  const least = levels.filter(({ winner }) => winner === "german").at(-1)?.from ?? null;
  return least === null ? "" : `They win if they finish ${margin(least)} or better.`;
}

/** @param {Briefing} briefing */
function sources({ step_points: worth, exits }) {
  const each =
    worth.us === worth.german
      ? counted(worth.us, "point")
      : `${worth.us} to the US and ${worth.german} to the Germans`;
  const rates = [...new Set(exits.map(({ points }) => points))].sort((a, b) => a - b).join(" or ");
  const caps = exits.flatMap(({ most }) => most ?? []);
  const cap = caps.length > 0 ? `, up to ${[...new Set(caps)].join(" or ")} at an exit` : "";
  const leaving = rates
    ? `${rates} for each step that leaves the map by its side's exit${cap}`
    : "this battle has none";
  return `Steps: ${each} for each enemy step destroyed. Exits: ${leaving}.`;
}

/** @param {number} lead */
function figure(lead) {
  return lead ? signed(lead) : "0";
}
