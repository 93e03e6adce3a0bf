/** A small line chart, with the same figures as a table for screen readers. */

import { el, svg } from "./dom.js";
import { figuresTable } from "./figures-table.js";

/** @typedef {{name: string, kind: string, values: number[]}} Series `kind` is a CSS class. */
/** @typedef {{name: string, kind: string, from: number, to: number}} Zone Either end may be infinite. */
/** @typedef {{index: number, name: string}} Mark A point of the first series to pick out. */

const [WIDTH, HEIGHT] = [290, 160];
const PLOT = { left: 38, right: WIDTH - 82, top: 10, bottom: HEIGHT - 22 };
const LABEL_HEIGHT = 13;
const MOST_BANDS = 4;

/**
 * @param {string} title
 * @param {string} caption
 * @param {string[]} labels
 * @param {Series[]} series One or two.
 * @param {{zones?: Zone[], marks?: Mark[]}} [extras]
 */
export function lineChart(title, caption, labels, series, { zones = [], marks = [] } = {}) {
  const borders = zones.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  const inZones = borders.flatMap((border) => [border - 1, border + 1]);
  const ticks = ticksFor([...series.flatMap(({ values }) => values), ...inZones]);
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const x = (/** @type {number} */ index) =>
    PLOT.left + ((PLOT.right - PLOT.left) * index) / Math.max(1, labels.length - 1);
  const y = (/** @type {number} */ value) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);

  const shading = zones.map(({ name, kind, from, to }) => {
    const [top, bottom] = [y(Math.min(to, high)), y(Math.max(from, low))];
    const area = { x: PLOT.left, y: top, width: PLOT.right - PLOT.left, height: bottom - top };
    const label = { x: PLOT.right + 5, y: (top + bottom) / 2 + 4 };
    return svg("g", { class: `zone ${kind}` }, svg("rect", area), svg("text", label, name));
  });
  const grid = ticks.flatMap((tick) => [
    svg("path", { class: tick ? "rule" : "axis", d: `M${PLOT.left} ${y(tick)}H${PLOT.right}` }),
    svg("text", { x: PLOT.left - 6, y: y(tick) + 4, "text-anchor": "end" }, figure(tick)),
  ]);
  const dates = [
    svg("text", { x: PLOT.left, y: HEIGHT - 5 }, labels[0]),
    svg("text", { x: PLOT.right, y: HEIGHT - 5, "text-anchor": "end" }, labels[labels.length - 1]),
  ];
  const ends = series.map(({ values }) => values[values.length - 1]);
  const heights = apart(y(ends[0]), y(ends[ends.length - 1]));
  const lines = series.map(({ name, kind, values }, which) =>
    svg(
      "g",
      { class: `series ${kind}` },
      svg("polyline", {
        points: values.map((value, index) => `${x(index)},${y(value)}`).join(" "),
      }),
      series.length > 1
        ? svg(
            "text",
            { x: PLOT.right + 5, y: heights[which] + 4 },
            `${name} ${figure(ends[which])}`,
          )
        : "",
    ),
  );
  const points = marks.map(({ index, name }) => {
    const transform = `translate(${x(index)} ${y(series[0].values[index])})`;
    const parts = [svg("circle", { r: 7 }), svg("text", { y: 3.5, "text-anchor": "middle" }, name)];
    return svg("g", { class: "mark", transform }, ...parts);
  });
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" };
  return el(
    "figure",
    { class: "chart" },
    el("figcaption", {}, el("h3", {}, title), el("p", { class: "soft" }, caption)),
    svg("svg", frame, ...shading, ...grid, ...dates, ...lines, ...points),
    el("div", { class: "unseen" }, table(title, labels, series)),
  );
}

/** Round figures that take in zero and every value. @param {number[]} values */
function ticksFor(values) {
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const least = Math.max(1, (high - low) / MOST_BANDS);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

/** Two heights, moved until their labels do not overlap. @param {number} a @param {number} b */
function apart(a, b) {
  const push = (Math.max(0, LABEL_HEIGHT - Math.abs(a - b)) / 2) * (a <= b ? 1 : -1);
  return [a - push, b + push];
}

/** @param {number} value */
function figure(value) {
  return String(value).replace("-", "−");
}

/** @param {string} title @param {string[]} labels @param {Series[]} series */
function table(title, labels, series) {
  const headings = ["Turn", ...series.map(({ name }) => name)];
  const rows = labels.map((label, index) => [
    label,
    ...series.map(({ values }) => figure(values[index])),
  ]);
  return figuresTable({}, headings, rows, { caption: title });
}
