/** What keys and choices are called on the page, and a line of help for those that need one. */

/** @import { Path } from "../document/values.js" */

/** @type {Record<string, string>} */
const NAMES = {
  us: "US",
  ip: "IP",
  et: "ET",
  attack_pr: "Attack PR",
  defence_pr: "Defence PR",
  west_wall: "West Wall",
  destroyed_west_wall: "Destroyed West Wall",
  improved_positions: "Improved Positions",
  wired: "Wired bridges",
  sources: "Supply sources",
  levels: "Victory levels",
  to: "Up to",
  holder: "Held by",
  by: "Scored on",
  air_percent: "Air, percent",
};

/** @type {Record<string, string[]>} The cells of a row of fixed length. */
const PLACES = {
  window: ["North-west", "South-east"],
  columns: ["Attack", "Defence"],
};
const TIMES = ["AM", "PM", "Night"];

/** @type {Record<string, string>} By the key, or for the charts by its path. */
const HELP = {
  id: "Names its files: letters, digits and hyphens.",
  window: "The part of the map that is in play.",
  first_side: "Who opens the first turn.",
  air_percent: "Share of the chart's Air Points. If blank, it goes by the size of the forces.",
  historical_weather: "Always plays the weather on the Turns tab, with no rolls.",
  command: "Units must keep near their headquarters, and guns fire for their own division.",
  "held ground": "A place scores only if it is supplied or manned.",
  isolation: "Units that are out of supply may surrender.",
  roadblocks: "A battalion may leave a company behind.",
  overruns: "Tanks may attack a weak enemy as they move.",
  reserves: "A unit may join a hex nearby that is assaulted.",
  order: "Its place in the lobby of a host who installs its files.",
  suggested: "Marks it there as best for two new players.",
  surprise: "That side's starting units stay put before that turn, unless attacked.",
  bombardment: "As the battle opens, the first side shells every enemy within range of its units.",
  improved_positions: "A unit must start in each.",
  entrenchments: "A unit must start in each.",
  mines: "In empty hexes. The enemy does not see them.",
  wired: "They start prepared for demolition.",
  weak_bridges: "They will not bear tanks.",
  bottlenecks: "Road hexes that only so many mech battalions may enter in a player-turn.",
  checkpoints: "Hexes through which the enemy cannot trace supply, unless he stands in them.",
  later_orders: "From that turn, the computer gives the formation these orders instead.",
  major_bridging: "Engineers' step-turns for a bridge over a major river.",
  sources: "Roads on the window's edge. A side needs a source or a depot.",
  cut_off: "Hexes in which units are meant to start or enter with no supply route.",
  fuel: "From that turn, German mech allowances are cut to that share.",
  fuel_supply: "Or else points that the German mech formations share.",
  daily: "Points for each day, with commas between. The last repeats.",
  junctions: "They lengthen German supply roads while the US holds them.",
  dumps: "US fuel that the Germans can capture, unless it is burned first.",
  depots: "They supply units that are cut off, for so many days.",
  ammunition: "A battery that fires is emptied by a d10 over this.",
  refills: "Batteries refilled each Night.",
  step_points: "Points for each enemy step destroyed.",
  trucks: "Units on foot that can ride in one Movement Phase.",
  replacements: "Steps made good each Night.",
  defending_batteries: "The most that fire in defence of a hex. If blank, the charts say.",
  objectives: "The points go to whoever last occupied the hex, at the end or on the turn given.",
  exits: "Hexes on the window's edge, with the points for each step that leaves, and their cap.",
  levels: "On German points minus US points, highest first. The last has no figure.",
  "charts.days":
    "The Turn Record Chart: historical weather, modifiers to its rolls, and Air Points.",
  "charts.weather":
    "A d10 plus the turn's modifier. The last band has no figure, and takes the rest.",
  "charts.movement": "In MP. Water with no figure for a class cannot be crossed by it.",
  "charts.barrage.columns": "The least factors for each column.",
  "charts.assault.columns": "The odds of each column.",
  "charts.overrun.column": "The least column of the Assault Table, counting from 0.",
};

/** @param {string | number} word */
export function wordFor(word) {
  if (Object.hasOwn(NAMES, word)) return NAMES[word];
  return String(word)
    .replaceAll("_", " ")
    .replace(/^./, (letter) => letter.toUpperCase());
}

/** The name of a path's last key. @param {Path} path */
export function labelOf(path) {
  const key = path[path.length - 1];
  if (typeof key === "string") return wordFor(key);
  const list = path.filter((each) => typeof each === "string").at(-1) ?? "";
  return (PLACES[list] ?? TIMES)[key] ?? String(key + 1);
}

/** @param {Path} path */
export function helpFor(path) {
  if (path[0] !== "scenario") return HELP[path.join(".")];
  return path[1] === "units" ? undefined : HELP[path[path.length - 1]];
}

/** Such as "US supply sources". @param {Path} path */
export function titleOf(path) {
  const label = labelOf(path);
  const isSided = path.length === 3 && (path[1] === "us" || path[1] === "german");
  return isSided ? `${wordFor(path[1])} ${label.toLowerCase()}` : label;
}

/** A name as it stands inside a sentence. @param {string} name */
function lowered(name) {
  return /^[A-Z][a-z][^A-Z]*$/.test(name) && name !== "German" ? name.toLowerCase() : name;
}

/** Such as "Exits 1, side". @param {Path} keys @param {string} [owner] What they belong to. */
export function subjectOf(keys, owner = "") {
  return keys.reduce((/** @type {string} */ words, key) => {
    if (typeof key === "number") return `${words} ${key + 1}`;
    const joint = words === "US" || words === "German" ? " " : ", ";
    return words ? words + joint + lowered(wordFor(key)) : wordFor(key);
  }, owner);
}

/** A problem's cause as it follows its subject, with keys by their names on the page. @param {string} cause */
export function predicateOf(cause) {
  const words = cause.replace(/`(\w+)`/g, (_, key) => lowered(wordFor(key)));
  return /^(is|has|needs|must) /.test(words) ? ` ${words}` : `: ${words}`;
}
