// A few ways to build a page's nodes.

/** @type {<T extends Element>(node: T, attributes: Attributes, children: Child[]) => T} */
const filled = (node, attributes, children) => {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
};

/** @type {<T extends keyof HTMLElementTagNameMap>(tag: T, attributes?: Attributes, ...children: Child[]) => HTMLElementTagNameMap[T]} */
export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/** @type {<T extends keyof SVGElementTagNameMap>(tag: T, attributes?: Attributes, ...children: Child[]) => SVGElementTagNameMap[T]} */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(content: Child | Child[], act: (tapped: HTMLButtonElement) => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (content, act, attributes = {}) => {
  const made = html("button", { type: "button", ...attributes }, ...[content].flat());
  made.onclick = () => act(made);
  return made;
};

/** @type {WeakMap<HTMLElement, number>} */
const rests = new WeakMap();

/**
 * For a while the page lets no tap through to it. That goes by time, since on an iPhone a click's `detail` never counts up.
 * @type {<T extends HTMLElement>(node: T, ms?: number) => T}
 */
export const resting = (node, ms = 450) => {
  node.ariaDisabled = "true";
  clearTimeout(rests.get(node));
  rests.set(
    node,
    setTimeout(() => (node.ariaDisabled = "false"), ms),
  );
  return node;
};

/** @type {(text: string, kind?: string) => HTMLElement} */
export const line = (text, kind = "") => html("p", { class: kind }, text);

/** @param {string} text */
export const latin = (text) => text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) % 16}`);

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Keeps the keyboard's place: on the child with the same `data-key`, or else wherever `otherwise` puts it.
 * @type {(node: Element, children: Child[], otherwise?: () => void) => void}
 */
export const refill = (node, children, otherwise = () => {}) => {
  const focused = node.contains(document.activeElement) && document.activeElement;
  node.replaceChildren(...children.filter(Boolean));
  if (!focused) return;
  const controls = [...node.querySelectorAll("button"), ...node.querySelectorAll("select")];
  const keyed = controls.filter((each) => each.dataset.key && !each.disabled);
  const same = keyed.find((each) => each.dataset.key === focused.getAttribute("data-key"));
  if (same) same.focus({ preventScroll: true });
  else otherwise();
};

/**
 * What this returns calls `act` only when its key differs from the last, so that focus and animations survive a new state.
 * @returns {(key: unknown, act: () => void) => void}
 */
export function onChange() {
  let last = "";
  return (key, act) => {
    const now = JSON.stringify([key]);
    if (now === last) return;
    last = now;
    act();
  };
}
