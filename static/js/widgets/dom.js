/** Building elements. Text only ever goes in as text. */

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * `on…` attributes are listeners; `true` sets an attribute, and `false` or null leaves it out.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * Replaces an element's contents. Focus stays on the control with the same `data-key`.
 * @param {HTMLElement} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  parent.replaceChildren(...nodes(children));
  const successor = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} name A symbol in icons.svg. */
export function icon(name) {
  const picture = svg("use", { href: `/static/icons.svg#${name}` });
  return svg("svg", { class: "icon", "aria-hidden": "true" }, picture);
}

/**
 * The second click of a double click does nothing, even if a new button has come under it.
 *
 * @param {Child | Child[]} label
 * @param {() => unknown} act
 * @param {Record<string, any>} [attributes]
 */
export function button(label, act, attributes = {}) {
  const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && act();
  const key = [label].flat().find((part) => typeof part === "string");
  return el("button", { type: "button", "data-key": key, onclick, ...attributes }, label);
}

/** A label on the left and a figure on the right. @param {Child | Child[]} label @param {Child} figure */
export function row(label, figure, kind = "") {
  return el("p", { class: "row" }, el("span", {}, label), el("strong", { class: kind }, figure));
}

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  const present = children.flat().filter((child) => child || child === 0);
  return present.map((child) => (child instanceof Node ? child : String(child)));
}
