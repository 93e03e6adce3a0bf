/** Starting the tutorial afresh, as a new game. */

import { contribute } from "../entropy.js";
import { request } from "../requests.js";
import { button } from "../widgets/dom.js";

/** @import { Store } from "../state/store.js" */

/** @param {Store} store @param {Record<string, string>} [attributes] */
export function restartButton(store, attributes = {}) {
  const control = button("Start the tutorial again", restart, attributes);

  async function restart() {
    control.disabled = true;
    const terms = { scenario: "tutorial", entropy: contribute() };
    const game = await request("/api/games", "POST", terms).catch(() => null);
    if (game) return location.assign(`/games/${game.id}`);
    control.disabled = false;
    store.set({ refusal: "A new game could not be started. Please try again in a moment." });
  }
  return control;
}
