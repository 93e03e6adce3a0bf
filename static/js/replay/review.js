/** The review of a finished game, which the server works out: its course, its swings, its dice. */

import { request } from "../requests.js";
import { button, el, fill } from "../widgets/dom.js";
import { reviewCharts } from "./review-charts.js";
import { diceReview } from "./review-dice.js";
import { swingReview } from "./review-swings.js";

/** @import { Page } from "../main.js" */
/** @import { Briefing, Review } from "../state/protocol.js" */
/** @import { Visit } from "./review-swings.js" */

const UNREACHABLE = "The review could not be loaded.";

/** @type {WeakMap<Page, Review>} */
const loaded = new WeakMap();

/**
 * It fills itself in when the server answers, and at once if it has been shown before.
 *
 * @param {Page} page
 * @param {Briefing} briefing
 * @param {Visit} visit
 */
export function reviewOf(page, briefing, visit) {
  const section = el("section", { class: "review", "aria-label": "Review" });
  /** @param {Review} review */
  const draw = (review) => {
    loaded.set(page, review);
    const swings = swingReview(review.swings, briefing, visit);
    fill(section, reviewCharts(review, briefing), swings, diceReview(review.dice));
  };
  /** @param {string} text @param {HTMLElement} [retry] */
  const say = (text, retry) =>
    fill(section, el("div", { class: "review-to-come" }, el("p", { role: "status" }, text), retry));
  const load = () => {
    say("Reviewing the game…");
    request(`/api/games/${page.game}/${page.chair}/review`).then(draw, ({ message }) =>
      say(`${UNREACHABLE} ${message}`, button("Try again", load)),
    );
  };
  const review = loaded.get(page);
  if (review) draw(review);
  else load();
  return section;
}
