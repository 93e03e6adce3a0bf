/** What a finished rated game did to its players' ratings. */

import { request } from "../requests.js";
import { el, fill } from "../widgets/dom.js";
import { SIDE_NAMES, SIDES } from "../widgets/words.js";

/** @import { Side } from "../board/scene.js" */
/** @import { Page } from "../main.js" */

/** @typedef {Partial<Record<Side, { before: number, after: number }>>} Changes */

/** It fills itself in when the server answers. @param {Page} page @param {Side | null} reader */
export function ratingChanges({ game, chair }, reader) {
  const figures = el("p", { id: "rating" }, "The game is rated.");
  /** @param {Changes} changes */
  const show = (changes) => {
    const lines = (reader ? [reader] : SIDES).map((side) => {
      if (!changes[side]) return "";
      const { before, after } = changes[side];
      const whose = reader ? "Your" : SIDE_NAMES[side];
      return `${whose} rating: ${after} (${after < before ? "−" : "+"}${Math.abs(after - before)}). `;
    });
    fill(figures, lines.join(""));
  };
  request(`/api/games/${game}/${chair}/ratings`).then(show, () => null); // the lobby shows it too
  return figures;
}
