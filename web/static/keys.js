// This browser's name and keys. Where storage is refused, a key stays in the address's fragment.

import { recall, remember } from "../../pictures/board/memory.js";

export const lastName = () => recall("name") ?? "";
export const keepName = (name) => remember("name", name);

// Returns the fragment that the table's address needs.
export const keepKey = (table, key) => (remember(`key:${table}`, key) || !key ? "" : `#key=${key}`);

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

export const storedKey = (table) => recall(`key:${table}`);
export const carriedKey = () => new URLSearchParams(location.hash.slice(1)).get("key");
