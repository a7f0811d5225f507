// What release 0.1 kept in a browser. Its positions held copies of the box's rules, and the layout lay apart too.

import { Stored, remember } from "../shared/memory.js";
import { changeBox, myBox, rulesOf } from "../shared/my-box.js";
import { changeMine } from "./my-tables.js";
import { isSame } from "../shared/same.js";
import { rulesIn, tableOf } from "./snapshots.js";

/** @type {(game: string) => Stored<Snapshot>} one that disagreed with the box. Ask shows it as it was, to be kept or not. */
export const setAside = (game) => new Stored(`set-aside:${game}`, null);

/** @type {(name: string) => any} */
const old = (name) => new Stored(name, null).value;

const [ring, park, layout] = ["ask:panic-lab", "ask:trampoline", "tiles"].map(old);
const hasALayout = Object.keys(layout ?? {}).length > 0;

if (ring) {
  changeMine(() => ({ "panic-lab": tableOf("panic-lab", ring) }));
  if (ring.ring?.length && !isSame(rulesIn("panic-lab", ring), rulesOf("panic-lab")))
    setAside("panic-lab").update(() => ring);
}
if (park || hasALayout) {
  // Readings that were chosen in Ask had no other home.
  const rulings = { ...park?.rulings, ...myBox().rulings };
  if (!isSame(rulings, myBox().rulings ?? {})) changeBox(() => ({ rulings }));
  const own = park?.tiles ?? {};
  const hasOtherTiles = Object.entries(own).some(([cell, tile]) => (layout?.[cell] ?? tile) !== tile);
  const tiles = hasOtherTiles ? layout : { ...layout, ...own };
  changeMine(() => ({ trampoline: { ...tableOf("trampoline", park ?? {}), tiles } }));
  const hasOtherRules = park && !isSame(rulesIn("trampoline", park), rulesOf("trampoline"));
  if (hasOtherTiles || (hasOtherRules && (park.pieces || park.queues))) setAside("trampoline").update(() => park);
}
for (const name of ["ask:panic-lab", "ask:trampoline", "ask-link:panic-lab", "ask-link:trampoline", "tiles"])
  remember(name, null);
