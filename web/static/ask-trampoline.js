// A real park is tapped in, or only the corner that is in dispute, and a jump is tried on it.

import { MoveMaker } from "../../pictures/board/moves.js";
import { readMove, readScene } from "../../pictures/board/scene.js";
import { Stored } from "../../pictures/page/memory.js";
import { byId, digits, kit, say } from "../../pictures/page/page.js";
import { askFor, complain, keep, offerFiles, offerOurRules, opened, showLink, showReport } from "./ask.js";
import { Editor, blankCells } from "./park-editor.js";
import { chosenRulings, showRulings } from "./rulings.js";

/** @type {ParkDocument} */
const EMPTY = {};
/** @type {Stored<ParkDocument["tiles"]>} */
const ownTiles = new Stored("tiles", {});

let position = EMPTY;
/** @type {Partial<Reading>} */
let sound = null; // the server's reading of the last position that it took
/** @type {number | null} */
let savings = Number.isInteger(opened.question?.savings) ? opened.question.savings : null; // the mover's, once given
/** @type {string} */
let mode = ["jump", "score"].includes(opened.question?.mode) ? opened.question.mode : "pieces";
let call = readMove(String(opened.question?.call)); // the move that is being judged
let asking = 0;

const tabs = byId("modes").querySelectorAll("button");
const editor = new Editor(change);
const maker = new MoveMaker(byId("park"), byId("dock"), kit);
const scene = (shown = sound.scene) => ({ ...readScene(shown), named: true, blank: blankCells(position) });
const saved = () => savings ?? position.players?.find(({ colour }) => colour === position.turn)?.savings;
/** @param {string | null} jump */
const question = (jump) => ({ ...(jump && { jump }), ...(savings !== null && { savings }) });
const link = () => showLink(position, ["jump", "score"].includes(mode) && { mode, savings, call: call?.text ?? null });

/**
 * It is drawn at once, and taken back if the server finds it impossible.
 * @param {ParkDocument} next
 */
async function change(next, isOwn = true) {
  position = next;
  if (isOwn && mode === "tiles") ownTiles.update(() => next.tiles ?? {});
  if (sound) editor.show(position, sound.scene, mode);
  const read = await askFor("documents", next);
  if (position !== next) return;
  if (read.status === 400 && !sound && next !== EMPTY) await change(EMPTY, false);
  else if (!read.errors || sound) take(read.errors ? sound : read, isOwn);
  if (read.errors) complain(read.errors);
}

/** @param {Partial<Reading>} read */
function take(read, isOwn = true) {
  [sound, position] = [read, read.document];
  if (isOwn) keep(position);
  complain(read.warnings.map((message) => ({ message })));
  showRulings(position.rulings ?? {});
  offerOurRules(position.house_rules, (rules) => change({ ...position, ...rules }));
  again();
}

/** @param {string | null} move */
async function judge(move, isWhole = false) {
  const mine = (asking += 1);
  call = readMove(move);
  link();
  const report = move || mode === "score" ? await askFor("report", position, question(move)) : null;
  if (mine !== asking) return;
  if (report) complain(report.errors);
  showReport(report);
  const [verdict, reason] = report?.sections?.find((blocks) => blocks[0].verdict) ?? [];
  byId("reason").textContent = (move && reason?.says) ?? "";
  Object.assign(byId("verdict"), { textContent: verdict?.says ?? "", className: verdict?.tone ?? "" });
  byId("settle").hidden = !report?.sections?.flat().some(({ tone }) => tone === "doubt");
  if (isWhole && report.yes) maker.park.show(scene(report.scene));
}

/** @param {string} move */
async function landings(move) {
  const answer = await askFor("landings", position, question(move));
  complain(answer.errors);
  return answer.landings;
}

/** @type {(next: string) => void} */
function show(next) {
  if (!sound) return void change(position, false);
  mode = next;
  const isEditing = mode === "pieces" || mode === "tiles";
  for (const tab of tabs) tab.ariaPressed = String(tab.dataset.mode === mode);
  [byId("editing").hidden, byId("trying").hidden] = [!isEditing, isEditing];
  byId("dock").hidden = byId("purse").hidden = mode !== "jump";
  byId("savings").textContent = saved() === undefined ? say("not_given") : digits(saved());
  const asks = say(Object.keys(position.queues ?? {}).length ? "tap_a_piece" : "no_queue");
  if (isEditing) editor.show(position, sound.scene, mode);
  else maker.show(scene(), mode === "jump" ? { landings, made: judge } : null, asks);
  judge(null);
}

// A jump that was being tried is tried again, since what it may throw can change.
function again() {
  const move = call;
  show(mode);
  if (mode !== "jump" || !move || !position.queues?.[move.jump.point]?.[move.jump.place - 1]) return;
  call = move;
  link(); // now, or a reload before the server answers would lose the jump
  maker.begin(move);
}

/** @param {number} by */
function save(by) {
  savings = Math.max((saved() ?? 0) + by, 0);
  again();
}

for (const tab of tabs) tab.onclick = () => show(tab.dataset.mode);
byId("fewer").onclick = () => save(-1);
byId("more").onclick = () => save(1);
byId("readings").onchange = () => change({ ...position, rulings: { ...position.rulings, ...chosenRulings() } });
byId("clear").onclick = () => {
  if (!confirm(say("clear_sure"))) return;
  [savings, mode, call] = [null, "pieces", null];
  change({ tiles: ownTiles.value });
  scrollTo(0, 0);
};
offerFiles(
  () => position,
  (read) => {
    [savings, call] = [null, null];
    take(read);
  },
);
// With `format`, a house rule that a position leaves out is the book's, whatever this server's box says.
change(opened.position ? { format: 1, ...opened.position } : { tiles: ownTiles.value }, false);
