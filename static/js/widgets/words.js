/** The players' words for what the protocol says in code. */

export const SIDES = /** @type {const} */ (["us", "german"]);
export const SIDE_NAMES = { us: "US", german: "German", spectator: "Spectator" };
export const WORK_NAMES = { ip: "Improved Position", et: "Entrenchment" };
/** @type {Record<string, string>} The best first. */
export const ROAD_NAMES = { primary: "Primary road", secondary: "Secondary road", trail: "Trail" };
export const MODE_NAMES = {
  tactical: "Tactical",
  prepared: "Prepared Assault",
  strat: "Strat Mode",
  exploit: "Exploit Mode",
};

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * A name from a player or a scenario, made safe to put in a sentence: one that is written from
 * right to left neither turns the sentence round nor draws in the figures beside it.
 * @param {string} name
 */
export function isolated(name) {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {string} text */
export function capitalised(text) {
  return text.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** @param {number} number @param {string} noun */
export function counted(number, noun, plural = `${noun}s`) {
  return `${number} ${number === 1 ? noun : plural}`;
}

/** @param {number} number */
export function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}

/** @param {number | undefined} columns Positive favours the attacker. */
export function shift(columns) {
  return columns ? `${Math.abs(columns)} ${columns < 0 ? "left" : "right"}` : "–";
}

/** How a side stands that has this lead. @param {number} lead */
export function margin(lead) {
  if (lead === 0) return "level";
  return `${counted(Math.abs(lead), "point")} ${lead > 0 ? "ahead" : "behind"}`;
}

/** @param {number} points Movement points, in halves. */
export function movementPoints(points) {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ""}½`;
}

/** For searching, so that "sankt vith" finds St-Vith, and "butgenbach" Bütgenbach. @param {string} text */
export function folded(text) {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const spelt = plain.replaceAll("ß", "ss").replaceAll("œ", "oe");
  return spelt
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .replace(/\b(sainte?|sankt|ste)\b/g, "st")
    .trim();
}
