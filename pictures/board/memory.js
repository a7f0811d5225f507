// What this browser remembers, if it is allowed to.

export function recall(name) {
  try {
    return localStorage.getItem(`ruleskit:${name}`);
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`ruleskit:${name}`);
    else localStorage.setItem(`ruleskit:${name}`, value);
    return true;
  } catch {
    return false;
  }
}

export function recallData(name) {
  try {
    return JSON.parse(recall(name));
  } catch {
    return null;
  }
}

export const rememberData = (name, value) => remember(name, value === null ? null : JSON.stringify(value));
