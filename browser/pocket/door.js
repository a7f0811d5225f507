// The site's own address leads to the language that was last used, or else to the browser's.

import { recall } from "../shared/memory.js";

const links = [...document.links];
const wishes = [recall("lang") ?? "", ...navigator.languages].map((wish) => wish.split("-")[0]);
location.replace(wishes.map((wish) => links.find(({ hreflang }) => hreflang === wish)).find(Boolean) ?? links[0]);
