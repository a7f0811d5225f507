// The one way to replace or clear something of mine: it shows what will change, and can be undone.

import { button, html, line } from "../board/dom.js";
import { Stored } from "../shared/memory.js";
import { byId, data, say } from "../shared/page.js";
import { differences } from "./differences.js";
import { changeMine, mine, onlyThoseOf } from "./my-tables.js";
import { isSame } from "../shared/same.js";

/** @type {Stored<{ before: Partial<Mine>, after: Mine }>} the latest replacement */
const undo = new Stored("undo", null);

/** @type {(now: Mine, how: Replacement["how"]) => string[]} */
const changesOf = (now, how) => differences(now, { ...now, ...how(now) });

/**
 * Each choice after the first lists only what it changes besides.
 * @type {(now: Mine, choices: Replacement[], notes: string[]) => Promise<Replacement | null>}
 */
function chosenAmong(now, choices, notes) {
  const [dialog, first] = [byId("changes"), changesOf(now, choices[0].how)];
  return new Promise((settle) => {
    /** @param {Replacement | null} choice */
    const choose = (choice) => () => {
      settle(choice);
      dialog.close();
    };
    const parts = choices.flatMap((choice, at) => {
      const told = changesOf(now, choice.how).filter((each) => !at || !first.includes(each));
      const list = html("ul", {}, ...told.map((each) => html("li", {}, each)));
      return [list, button(choice.label, choose(choice), { class: at ? "" : "main", "data-key": `replace ${at}` })];
    });
    const leave = button(say("leave_mine"), choose(null), { "data-key": "leave-mine" });
    const heading = html("h2", { tabindex: -1, autofocus: "" }, say("will_change"));
    dialog.replaceChildren(heading, ...notes.map((note) => line(note, "problem")), ...parts, leave);
    dialog.oncancel = () => settle(null);
    if (!dialog.open) dialog.showModal();
  });
}

/** @type {(choices: Replacement[], notes?: string[]) => Promise<boolean>} whether it was done */
export async function replaceMine(choices, notes = []) {
  const now = mine();
  const isAsked = choices.length > 1 || notes.length > 0 || changesOf(now, choices[0].how).length > 0;
  const choice = isAsked ? await chosenAmong(now, choices, notes) : choices[0];
  if (!choice) return false;
  if (!isSame(now, mine())) return replaceMine(choices, notes); // another tab has changed what was agreed to
  const changed = choice.how(now);
  changeMine(() => changed);
  const before = Object.fromEntries(Object.keys(changed).map((home) => [home, now[home]]));
  if (isAsked) undo.update(() => ({ before, after: mine() }));
  return true;
}

/**
 * At first it stands at the top. Once more has been changed, it is among the tools, and says what that would lose.
 * @param {() => void} show
 */
export function offerUndo(show) {
  const isFresh = () => isSame(undo.value?.after, mine());
  [byId("replaced").hidden, byId("undo-later").hidden] = [!isFresh(), !undo.value || isFresh()];
  byId("undo-now").onclick = byId("undo-later").onclick = async () => {
    const { before } = undo.value ?? {};
    if (isFresh()) {
      changeMine(() => before);
      undo.update(() => null);
    } else if (before) await replaceMine([{ label: say("undo"), how: () => before }]);
    show();
  };
}

/** @type {(box: Box | null, laid?: Record<Spot, string>) => Replacement["how"]} null goes back to the server's */
export const withTheBox =
  (box, laid) =>
  ({ trampoline }) => ({
    box,
    trampoline: { ...trampoline, tiles: laid ?? onlyThoseOf(trampoline.tiles, box ?? data.box) },
  });

/**
 * From a link or a file. Of the tiles, pieces and cards, what it does not give stays mine.
 * @type {(read: Pick<BoxReading, "box"> & Partial<BoxReading>) => Promise<boolean>}
 */
export function offerBox({ box, laid = {}, warnings = [] }) {
  /** @type {(tiles?: Record<Spot, string>) => Replacement["how"]} */
  const taken = (tiles) => (now) =>
    withTheBox({ ...(now.box ?? data.box), rulings: {}, house_rules: {}, ...box }, tiles)(now);
  const layingOut = Object.keys(laid).length ? [{ label: say("take_and_lay"), how: taken(laid) }] : [];
  return replaceMine([{ label: say("take_box"), how: taken() }, ...layingOut], warnings);
}
