// What every page has: its words, art and facts from the server, and its elements.

import { Kit } from "../board/kit.js";
import "./second-tap.js";

/** @type {PageData} */
export const data = JSON.parse(document.getElementById("data").textContent);

export const kit = new Kit(data);
export const { say, digits, listed } = kit;

/** @type {<T extends string>(id: T) => T extends keyof Elements ? Elements[T] : HTMLElement} */
export const byId = (id) => /** @type {any} */ (document.getElementById(id));
