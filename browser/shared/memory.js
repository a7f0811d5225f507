// What this browser remembers, if it is allowed to.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`ruleskit:${name}`);
  } catch {
    return null;
  }
}

/** @type {(name: string, value: string | null) => boolean} */
export const remember = (name, value) => {
  try {
    if (value === null) localStorage.removeItem(`ruleskit:${name}`);
    else localStorage.setItem(`ruleskit:${name}`, value);
    return true;
  } catch {
    return false;
  }
};

export const canRemember = remember("probe", "") && remember("probe", null);

/**
 * Stored data. A change is made to what is stored at that moment, so that one tab cannot undo another's work.
 * @template T
 */
export class Stored {
  #isRefused = false;

  /**
   * @param {string} name
   * @param {T} fresh
   */
  constructor(name, fresh) {
    this.name = name;
    this.fresh = fresh;
    this.own = fresh; // where storage is refused
  }

  /** @returns {T} */
  get value() {
    try {
      return this.#isRefused ? this.own : JSON.parse(recall(this.name)) || this.fresh;
    } catch {
      return this.fresh;
    }
  }

  /** @param {(stored: T) => T} change */
  update(change) {
    this.own = change(this.value);
    this.#isRefused = !remember(this.name, this.own === null ? null : JSON.stringify(this.own));
    return this.own;
  }
}
