/** The turns that moved the score most. Each cause is a button that shows it on the board. */

import { button, el, icon } from "../widgets/dom.js";
import { SIDE_NAMES } from "../widgets/words.js";

/** @import { Briefing, Swing, SwingCause } from "../state/protocol.js" */

/** @typedef {(cause: SwingCause) => Promise<void>} Visit Shows a cause on the board. */

/** @param {Swing[]} swings @param {Briefing} briefing @param {Visit} visit */
export function swingReview(swings, briefing, visit) {
  const heading = el("h3", {}, "Where it swung");
  if (swings.length === 0) return [heading, el("p", {}, "No turn moved the score.")];
  const cards = swings.map(({ turn, text, causes }, index) =>
    el(
      "li",
      { class: "swing" },
      el("h4", {}, el("span", { "aria-hidden": "true" }, index + 1), briefing.turn_labels[turn]),
      el("p", {}, text),
      causes.map((cause) => causeButton(cause, visit)),
    ),
  );
  return [
    heading,
    el("p", { class: "soft" }, "The turns that moved the score most. Pick a cause to see it."),
    el("ol", { class: "review-cards" }, cards),
  ];
}

/** @param {SwingCause} cause @param {Visit} visit */
function causeButton(cause, visit) {
  const gain = `${SIDE_NAMES[cause.change > 0 ? "german" : "us"]} +${Math.abs(cause.change)}`;
  const words = el("span", {}, cause.text);
  // The first to look back at a long game waits while the server reads it.
  const show = async () => {
    words.textContent = "Loading…";
    await visit(cause);
    words.textContent = cause.text ?? "";
  };
  const label = [icon("sight"), words, el("strong", {}, gain)];
  return button(label, show, { title: "See this on the map" });
}
