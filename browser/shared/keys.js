// This browser's name and keys. Where storage is refused, a key stays in the address's fragment.

import { recall, remember } from "./memory.js";
import { setFragment } from "./links.js";

export const lastName = () => recall("name") ?? "";
/** @param {string} name */
export const keepName = (name) => remember("name", name);

/**
 * A holder is a table's id, or a part in a class. Returns the fragment that its page's address needs.
 * @type {(holder: string, key: string) => string}
 */
export const keepKey = (holder, key) => (remember(`key:${holder}`, key) || !key ? "" : `#key=${key}`);

/** @type {(holder: string, key: string | null) => void} */
export const holdKey = (holder, key) => setFragment(keepKey(holder, key));

/** @type {(table: string, key: string | null) => void} */
export function settleKey(table, key) {
  holdKey(table, key);
  if (key) remember("table", table);
  else forgetLastTable(table);
}

/** @param {string} table */
export const forgetLastTable = (table) => lastTable() === table && remember("table", null);

export const lastTable = () => recall("table");

/** @param {string} holder */
export const storedKey = (holder) => recall(`key:${holder}`);
export const carriedKey = () => new URLSearchParams(location.hash.slice(1)).get("key");
