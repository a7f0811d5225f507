// What every page has: its words and art from the server, and a few ways to build with them.

export const data = JSON.parse(document.getElementById("data").textContent);

export const byId = (id) => document.getElementById(id);

const numerals = (options) => new Intl.NumberFormat(data.lang, { useGrouping: false, ...options }).format;
export const digits = numerals({});
export const latin = (text) => text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => digit.charCodeAt(0) % 16);
const hundredths = numerals({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
export const seconds = (ms) => hundredths(ms / 1000);

// A name is set apart from the words round it, so that its own direction cannot upset theirs.
export function say(key, facts = {}) {
  return data.words[key].replace(/\{(\w+)\}/g, (_, name) =>
    typeof facts[name] === "number" ? digits(facts[name]) : `\u2068${facts[name]}\u2069`,
  );
}

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function button(content, onclick, attributes = {}) {
  return Object.assign(html("button", { type: "button", ...attributes }, ...[content].flat()), { onclick });
}

export const line = (text, kind = "") => html("p", { class: kind }, text);

export const listed = (texts) => texts.join(say("comma"));

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// Keeps the keyboard's place: on the child with the same `data-key`, or else wherever `otherwise` puts it.
export function refill(node, children, otherwise = () => {}) {
  const focused = node.contains(document.activeElement) && document.activeElement;
  node.replaceChildren(...children.filter(Boolean));
  if (!focused) return;
  const same = [...node.querySelectorAll("[data-key]:enabled")].find(
    (each) => each.dataset.key === focused.dataset.key,
  );
  if (same) same.focus({ preventScroll: true });
  else otherwise();
}

export const use = (name) => svg("use", { href: `#${data.art[name].id}` });

export const picture = (name) =>
  svg("svg", { class: "art", viewBox: "-52 -52 104 104", role: "img", "aria-label": data.art[name].name }, use(name));

// Calls `act` only when its key differs from the last, so that focus and animations survive a new state.
export function onChange() {
  let last;
  return (key, act) => {
    const now = JSON.stringify(key);
    if (now === last) return;
    last = now;
    act();
  };
}
