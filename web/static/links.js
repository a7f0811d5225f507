// A link to hand to others, with its Copy and Share buttons.

import { say } from "../../pictures/board/page.js";

const THIS_MACHINE = /^(localhost|127\..*|\[::1\])$/;

// Over plain HTTP a browser withholds the clipboard, so the older way is tried next.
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

export function offerLink(node, url, text = "") {
  const [field, copier, sharer] = [".link", ".copy", ".share"].map((part) => node.querySelector(part));
  field.value = url;
  copier.onclick = () => copy(field, copier);
  sharer.hidden = !navigator.share;
  sharer.onclick = () => navigator.share({ text, url }).catch(() => {});
  node.querySelector(".only-here").hidden = !THIS_MACHINE.test(new URL(url).hostname);
}

document.addEventListener("focusin", ({ target }) => target.matches("input[readonly]") && target.select());
