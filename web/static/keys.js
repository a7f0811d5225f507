// This browser's name and keys. Where storage is refused, a key stays in the address's fragment.

import { recall, remember } from "../../pictures/board/memory.js";

export const lastName = () => recall("name") ?? "";
export const keepName = (name) => remember("name", name);

// A holder is a table's id, or a part in a class. Returns the fragment that its page's address needs.
export const keepKey = (holder, key) => (remember(`key:${holder}`, key) || !key ? "" : `#key=${key}`);

export function holdKey(holder, key) {
  const fragment = keepKey(holder, key);
  history.replaceState(history.state, "", location.pathname + fragment);
  for (const link of document.querySelectorAll("a[hreflang]")) link.hash = fragment;
}

export function settleKey(table, key) {
  holdKey(table, key);
  if (key || lastTable() === table) remember("table", key ? table : null);
}

export const lastTable = () => recall("table");

export const storedKey = (holder) => recall(`key:${holder}`);
export const carriedKey = () => new URLSearchParams(location.hash.slice(1)).get("key");
