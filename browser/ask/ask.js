// What both Ask pages have: the table that is asked about, its link and its files, and the referee's report.
// The table is mine, under my box's rules; or else a snapshot, which lives in the address and is only looked at.

import { canRemember } from "../shared/memory.js";
import { byId, data, say } from "../shared/page.js";
import { linked, offerFiles } from "../shared/files.js";
import { offerLink, setFragment } from "../shared/links.js";
import { changeBox, myBox, rulesOf, withRules } from "../shared/my-box.js";
import { changeMine, followMine, mine } from "./my-tables.js";
import { offerBox, offerUndo, replaceMine } from "./replacing.js";
import { request } from "../shared/requests.js";
import { isSame } from "../shared/same.js";
import { canBeShown, rulesIn, snapshotOf, tableOf } from "./snapshots.js";
import { setAside } from "./upgrade.js";

const { game } = data;

/** @type {Snapshot | null} */
let guest = null;
/** @type {AskPage} */
let page = null;

/** @returns {Snapshot} */
export const shown = () => guest ?? snapshotOf(game, mine());

/** @type {(route: string, body: object) => Promise<Reply<Reading & Told & Landings & BoxReading>>} */
const post = (route, body) => request(`/api/${route}`, { body: { game, ...body } });

/**
 * The document is all that counts: with a `box` of our own, the server's adds nothing to it.
 * @type {(route: string, document: object, question?: object) => ReturnType<typeof post>}
 */
export const askFor = (route, document, question) =>
  post(route, { document: { ...document, format: 1 }, question, box: { deck: myBox().deck } });

/** @param {(table: any) => object} how gives the keys that change */
export function edit(how) {
  if (guest) guest = { ...guest, ...how(guest) };
  else changeMine((now) => ({ [game]: tableOf(game, { ...now[game], ...how(now[game]) }) }));
  byId("bad-link").hidden = true;
  page.show();
}

/** @type {(label: string, whatIsLeft: (table: any) => object) => Promise<boolean>} for an edit that loses much at once */
export async function clear(label, whatIsLeft) {
  if (guest) guest = { ...whatIsLeft(guest), ...rulesIn(game, guest) };
  else if (!(await replaceMine([{ label, how: (now) => ({ [game]: whatIsLeft(now[game]) }) }]))) return false;
  page.show();
  return true;
}

/** @param {Rulings} chosen */
export function read(chosen) {
  if (guest) guest = { ...guest, rulings: { ...guest.rulings, ...chosen } };
  else changeBox(({ rulings }) => ({ rulings: { ...rulings, ...chosen } }));
  page.show();
}

/** @param {object | null} question it lives in the address, so that a reload and another language keep it */
export function showWhose(question) {
  /** @param {Record<string, unknown>} parts */
  const fragmentOf = (parts) => {
    const given = Object.entries(parts).flatMap(([name, part]) => (part ? [[name, JSON.stringify(part)]] : []));
    return given.length ? `#${new URLSearchParams(given)}` : "";
  };
  const isKeptNowhereElse = guest || !canRemember;
  setFragment(fragmentOf({ position: isKeptNowhereElse && shown(), question }));
  offerLink(byId("sharing"), data.link + fragmentOf({ position: shown(), question }));
  offerUndo(page.show);
  [byId("guest").hidden, byId("clear").hidden] = [!guest, Boolean(guest)];
  byId("replaced").hidden ||= Boolean(guest);
  byId("our-rules").hidden = !guest || isSame(rulesIn(game, guest), rulesOf(game));
}

/** @param {Snapshot | null} snapshot one that is just like mine is mine */
function lookAt(snapshot) {
  const whole = snapshot && { ...page.empty, ...tableOf(game, snapshot), ...rulesIn(game, snapshot) };
  guest = isSame(whole, { ...page.empty, ...snapshotOf(game, mine()) }) ? null : whole;
}

function backToMine() {
  guest = null;
  setAside(game).update(() => null);
  page.show();
}

async function keepIt() {
  const [table, rules] = [{ [game]: tableOf(game, guest) }, rulesIn(game, guest)];
  /** @type {Replacement[]} */
  const choices = isSame(rules, rulesOf(game))
    ? [{ label: say("keep_it"), how: () => table }]
    : [
        { label: say("keep_with_my_rules"), how: () => table },
        {
          label: say("keep_with_its_rules"),
          how: ({ box }) => ({ ...table, box: withRules(game, box ?? data.box, rules) }),
        },
      ];
  if (await replaceMine(choices)) backToMine();
}

/** @param {string} file a box's is offered, and a position is looked at under my box's rules, unless it has its own */
async function open(file) {
  const asBox = await post("boxes", { file });
  if (!asBox.errors && !asBox.is_a_position) {
    if (await offerBox(asBox)) page.show();
    return asBox;
  }
  const { rulings, house_rules, deck } = myBox();
  const opened = await post("documents", { file, box: { rulings, house_rules, deck } });
  if (opened.errors) return opened;
  lookAt({ ...opened.document, isLaid: true, warnings: opened.warnings });
  page.opened(opened);
  page.show();
  return opened;
}

/** @param {AskPage} its */
export async function start(its) {
  page = its;
  let snapshot = linked("position") ?? setAside(game).value;
  if (snapshot && !canBeShown(game, snapshot)) {
    snapshot = (await post("documents", { document: snapshot, box: {} })).document;
    byId("bad-link").hidden = Boolean(snapshot);
  }
  lookAt(snapshot);
  page.opened({ question: linked("question") });
  page.show();
  followMine(page.show);
  offerFiles(`${game}.yaml`, () => askFor("documents", page.toSave()), open);
  byId("to-tools").onclick = () => byId("sharing").scrollIntoView();
  byId("keep-it").onclick = keepIt;
  byId("to-mine").onclick = () => {
    page.opened({});
    backToMine();
  };
  byId("our-rules").onclick = () => edit(() => rulesOf(game));
}
