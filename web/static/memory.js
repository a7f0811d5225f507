// What this browser remembers. Where storage is refused, a seat's key stays in the address's fragment.

function recall(name) {
  try {
    return localStorage.getItem(`ruleskit:${name}`);
  } catch {
    return null;
  }
}

function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`ruleskit:${name}`);
    else localStorage.setItem(`ruleskit:${name}`, value);
    return true;
  } catch {
    return false;
  }
}

export const lastName = () => recall("name") ?? "";
export const keepName = (name) => remember("name", name);

// Returns the fragment that the table's address needs.
export const keepKey = (table, key) => (remember(`key:${table}`, key) || !key ? "" : `#key=${key}`);

export function settleKey(table, key) {
  history.replaceState(history.state, "", location.pathname + keepKey(table, key));
  if (key || lastTable() === table) remember("table", key ? table : null);
}

export const lastTable = () => recall("table");

export const storedKey = (table) => recall(`key:${table}`);
export const carriedKey = () => new URLSearchParams(location.hash.slice(1)).get("key");
