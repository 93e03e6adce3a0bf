/** Randomness from this browser. The server mixes it into the dice, so cannot pick them alone. */

import { recalled, remember } from "./memory.js";

export function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Randomness for the seat that is about to be taken, kept until that seat's page opens. */
export function contribute() {
  const contribution = entropy();
  remember("contribution", contribution);
  return contribution;
}

/** What this browser sent for a seat, so that the record can be checked for it. @param {string} seat */
export function contributionTo(seat) {
  const name = `contribution.${seat}`;
  remember(name, recalled(name) ?? recalled("contribution"));
  remember("contribution", null);
  return recalled(name);
}
