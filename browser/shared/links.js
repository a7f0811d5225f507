// A link to hand to others, with its Copy and Share buttons.

import { data, say } from "./page.js";

const THIS_MACHINE = /^(localhost|127\..*|\[::1\])$/;

/**
 * Over plain HTTP a browser withholds the clipboard, so the older way is tried next.
 * @type {(field: HTMLInputElement, button: HTMLElement) => Promise<void>}
 */
async function copy(field, button) {
  field.select();
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    isCopied = document.execCommand("copy");
  }
  button.textContent = say(isCopied ? "copied" : "copy_by_hand");
  setTimeout(() => (button.textContent = say("copy")), 3000);
}

/** @type {(node: HTMLElement, url: string, text?: string) => void} */
export function offerLink(node, url, text = "") {
  const field = node.querySelector("input");
  /** @type {HTMLElement[]} */
  const [copier, sharer, onlyHere] = [".copy", ".share", ".only-here"].map((part) => node.querySelector(part));
  url = new URL(url, location.href).href;
  field.value = url;
  copier.onclick = () => copy(field, copier);
  sharer.hidden = !navigator.share;
  sharer.onclick = () => navigator.share({ text, url }).catch(() => {});
  onlyHere.hidden = data.pocket || !THIS_MACHINE.test(new URL(url).hostname);
}

/**
 * The links to this page in other languages get it too.
 * @param {string} fragment
 */
export function setFragment(fragment) {
  history.replaceState(history.state, "", location.pathname + location.search + fragment);
  for (const link of document.links) if (link.hreflang) link.hash = fragment;
}

document.addEventListener(
  "focusin",
  ({ target }) => target instanceof HTMLInputElement && target.readOnly && target.select(),
);
