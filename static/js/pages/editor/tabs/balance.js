/** Balance: the computer plays the draft against itself on the server, and the results are plotted. */

import { messageOf, request } from "../../../requests.js";
import { button, el, fill, svg } from "../../../widgets/dom.js";
import { counted, signed } from "../../../widgets/words.js";
import { listAt, same } from "../document/values.js";
import { chooser } from "../forms/controls.js";

/** @import { Saver } from "../document/saver.js" */
/** @import { Row } from "../document/values.js" */
/** @import { Editor } from "../editor.js" */

const LEVELS = ["scenario", "levels"];
const POLL_MS = 1000;
const ABOUT =
  "Two veterans play your scenario in the background. You can go on editing, or close the page.";

/** @param {Editor} editor @param {Saver} saver @returns {() => HTMLElement[]} */
export function balanceTab(editor, saver) {
  const element = el("div", { class: "stack whole balance" });
  /** @type {{run: Row | null, running: boolean, levels: Row[]}} */
  let state = { run: null, running: false, levels: [] };
  let [games, trouble, timer, asked] = ["20", "", 0, 0];

  /** @param {string} method */
  async function ask(method) {
    clearTimeout(timer);
    const turn = ++asked;
    try {
      if (method === "POST") await saver.save();
      const body = method === "POST" ? { games: Number(games) } : undefined;
      const answer = await request(`${saver.address}/balance`, method, body);
      if (turn !== asked) return;
      [state, trouble] = [answer, ""];
    } catch (error) {
      if (turn !== asked) return;
      trouble = messageOf(error);
    }
    if (state.running) timer = setTimeout(() => ask("GET"), POLL_MS);
    draw();
  }

  // These stay on the page between polls, so that no click falls between two of them.
  const counts = ["4", "10", "20", "50", "100"].map((count) => [count, `${count} games`]);
  const choose = (/** @type {string} */ count) => {
    games = count;
  };
  const count = chooser(counts, games, choose, { "aria-label": "Games to play" });
  const start = button("Play them", () => ask("POST"), { class: "primary" });
  const cancel = button("Cancel", () => ask("DELETE"));
  const progress = el("progress", { "aria-label": "Progress" });
  const results = el("div", { class: "stack" });
  element.append(
    el("p", {}, ABOUT),
    el("p", { class: "actions" }, count, start, progress, cancel),
    results,
  );

  function draw() {
    const { run, running } = state;
    /** @type {number[]} */
    const leads = run?.leads ?? [];
    const levels = listAt(editor.doc, LEVELS);
    count.hidden = start.hidden = running;
    cancel.hidden = progress.hidden = !running;
    progress.value = run ? (leads.length + run.done) / run.games : 0;
    const stopped = run && !running && leads.length < run.games ? " It was stopped." : "";
    const since = run && run.revision !== saver.revision ? " The draft has changed since." : "";
    const status =
      run && `${leads.length} of ${counted(run.games, "game")} played.${stopped}${since}`;
    fill(
      results,
      (trouble || run?.failure) &&
        el("p", { class: "trouble", role: "alert" }, trouble || run?.failure),
      status && el("p", { role: "status" }, status),
      leads.length > 0 && [
        plot(leads, levels),
        el("p", {}, `By your levels: ${tally(leads, levels)}.`),
      ],
      !running && suggestion(leads, levels),
    );
  }

  /** @param {number[]} leads @param {Row[]} levels */
  function suggestion(leads, levels) {
    const better = state.levels.map(({ from, ...rest }) =>
      from === null ? rest : { from, ...rest },
    );
    if (better.length === 0) return [];
    /** @param {Row} level */
    const line = ({ name, from }) =>
      el("li", {}, `${name}: ${from === undefined ? "the rest" : `from ${signed(from)}`}`);
    const isInUse = same(better, levels);
    return [
      el("h2", {}, "Suggested victory levels"),
      el("ul", {}, better.map(line)),
      el("p", {}, `They would give ${tally(leads, better)}. People may find another balance.`),
      button(isInUse ? "In use" : "Use these levels", () => editor.set(LEVELS, better), {
        disabled: isInUse,
      }),
    ];
  }

  ask("GET");
  return () => {
    draw();
    return [element];
  };
}

/** @param {number} lead @param {Row[]} levels @returns {string} */
function winnerAt(lead, levels) {
  return levels.find((level) => level.from === undefined || lead >= level.from)?.winner ?? "draw";
}

/** @param {number[]} leads @param {Row[]} levels */
function tally(leads, levels) {
  const won = (/** @type {string} */ by) => leads.filter((l) => winnerAt(l, levels) === by).length;
  return `US ${won("us")}, German ${won("german")}, drawn ${won("draw")}`;
}

/** A dot for each game along the German lead, with a line where each level begins. @param {number[]} leads @param {Row[]} levels */
function plot(leads, levels) {
  const [width, radius, columns] = [340, 5, 28];
  const lines = levels.map((level) => level.from).filter(Number.isFinite);
  const [low, high] = [Math.min(...leads, ...lines) - 1, Math.max(...leads, ...lines) + 1];
  const x = (/** @type {number} */ lead) => 14 + ((width - 28) * (lead - low)) / (high - low);
  /** @type {number[]} */
  const piles = [];
  const dots = leads.map((lead) => {
    const column = Math.round((columns * (lead - low)) / (high - low));
    piles[column] = (piles[column] ?? 0) + 1;
    return { lead, height: piles[column] };
  });
  const tallest = Math.max(...dots.map((dot) => dot.height));
  const [floor, pitch] = [110, Math.min(2 * radius + 1, 84 / tallest)];
  /** @param {number} at @param {number} y @param {string} words */
  const text = (at, y, words) => svg("text", { x: at, y, "text-anchor": "middle" }, words);
  const range = `German leads from ${signed(Math.min(...leads))} to ${signed(Math.max(...leads))}`;
  return svg(
    "svg",
    { class: "spread", viewBox: `0 0 ${width} 144`, role: "img", "aria-label": range },
    ...lines.map((from) => svg("path", { class: "level", d: `M${x(from - 0.5)} 14V${floor}` })),
    ...lines.map((from, n) => text(x(from - 0.5), n % 2 ? floor + 12 : 10, signed(from))),
    svg("path", { d: `M0 ${floor}H${width}` }),
    ...dots.map(({ lead, height }) =>
      svg(
        "circle",
        {
          cx: x(lead),
          cy: floor - 7 - pitch * (height - 1),
          r: radius,
          class: winnerAt(lead, levels),
        },
        svg("title", {}, signed(lead)),
      ),
    ),
    text(width / 2, 140, range),
  );
}
