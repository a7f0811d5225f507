// The classes that this browser's teacher has made or opened.

import { Stored } from "../shared/memory.js";
import { keepKey, storedKey } from "../shared/keys.js";

/** @type {Stored<{ id: string, made: number, name?: string }[]>} */
const stored = new Stored("classes", []);

/** @param {string} id */
export const teachersKey = (id) => storedKey(`teacher:${id}`);

export const myClasses = () => stored.value.filter(({ id }) => teachersKey(id));

/** @type {(id: string, key: string | null, name?: string) => void} with no key, it is forgotten */
export function keepClass(id, key, name) {
  keepKey(`teacher:${id}`, key);
  stored.update((all) => {
    const made = all.find((each) => each.id === id)?.made ?? Date.now();
    return [...(key ? [{ id, made, name }] : []), ...all.filter((each) => each.id !== id)];
  });
}

/** @type {Stored<{ id?: string, text?: string }>} about a new class's first set, until its page has shown them */
const unread = new Stored("class-warnings", {});

/** @type {(id: string, warnings: string[]) => void} */
export const keepWarnings = (id, warnings) => void unread.update(() => ({ id, text: warnings.join(" ") }));

/** @param {string} id */
export function takeWarnings(id) {
  const { id: about, text } = unread.value;
  if (about !== id) return "";
  unread.update(() => ({}));
  return text;
}
