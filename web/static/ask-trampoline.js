// A real park is tapped in, or only the corner that is in dispute. Then a jump is tried on it, or its winner is found.

/** @import { Amend } from "./settling.js" */
import { button, line, refill } from "../../pictures/board/dom.js";
import { MoveMaker } from "../../pictures/board/moves.js";
import { readMove, readScene } from "../../pictures/board/scene.js";
import { byId, data, digits, kit, say } from "../../pictures/page/page.js";
import { askFor, isKnown, keep, makeOwn, offerOurRules, opened, post, showLink, showReport } from "./ask.js";
import { complain, offerFiles } from "./files.js";
import { changeBox, houseRules, layout, myBox, sentBox, shapesOf } from "./my-box.js";
import { Editor, blankCells, laidOver } from "./park-editor.js";
import { chosenRulings, showRulings } from "./rulings.js";
import { controlsFor, heldColours } from "./settling.js";
import { stepper } from "./stepper.js";

/** @type {ParkDocument} */
const EMPTY = {};
const MOST_SAVED = 999;

let position = EMPTY;
/** @type {Partial<Reading>} */
let sound = null; // the server's reading of the last position that it took
/** @type {number | null} */
let savings = Number.isInteger(opened.question?.savings) ? opened.question.savings : null; // the mover's, once given
/** @type {string} */
let mode = ["jump", "score"].includes(opened.question?.mode) ? opened.question.mode : "pieces";
let call = readMove(String(opened.question?.call)); // the move that is being judged
/** @type {string[]} */
let firstHeld = []; // one colour alone is no game, so it waits here for a second
let doSavingsDecide = false;
let asking = 0;

const tabs = byId("modes").querySelectorAll("button");
const editor = new Editor(change);
const maker = new MoveMaker(byId("park"), byId("dock"), kit);
const shapes = () => shapesOf(Object.keys(sound.scene.shapes));
// Until Python has started, the position is laid over an empty park's scene.
const sceneSoFar = () => (sound === data.empty ? laidOver(sound.scene, position) : sound.scene);
const scene = (shown = sceneSoFar()) => ({
  ...readScene(shown),
  shapes: shapes(),
  isTight: true,
});
const saved = () => savings ?? position.players?.find(({ colour }) => colour === position.turn)?.savings;
/** @param {string | null} jump */
const question = (jump) => ({ ...(jump && { jump }), ...(savings !== null && { savings }) });
const link = () => showLink(position, ["jump", "score"].includes(mode) && { mode, savings, call: call?.text ?? null });

// With `format`, a house rule that a position leaves out is the book's, whatever this server's box says.
const fresh = () => ({
  tiles: layout.value,
  ...(sentBox().box && { format: 1, rulings: myBox().rulings, house_rules: houseRules(data.game) }),
});

/**
 * It is drawn at once, and taken back if the server finds it impossible.
 * @param {ParkDocument} next
 */
async function change(next, isOwn = true) {
  position = next;
  if (sound) editor.show(position, sound.scene, mode);
  const read = await askFor("documents", next);
  if (position !== next) return;
  if (read.status === 400 && (!sound || sound === data.empty) && next !== EMPTY) await change(EMPTY, false);
  else if (!read.errors || sound) take(read.errors ? sound : read, isOwn);
  if (read.errors) complain(read.errors);
}

/** @param {Partial<Reading>} read */
function take(read, isOwn = true) {
  const hasNewTiles =
    mode === "tiles" || Object.keys(read.document.tiles ?? {}).length > Object.keys(layout.value).length;
  [sound, position] = [read, read.document];
  keep(position, isOwn, () => hasNewTiles && layout.update(() => read.document.tiles ?? {}));
  complain(read.warnings.map((message) => ({ message })));
  showRulings(position.rulings ?? {});
  offerOurRules(position.house_rules, (rules) => amend(() => rules));
  again();
}

/** @type {Amend} */
const amend = (how) => change({ ...position, ...how(position) });

/** @param {ParkDocument["players"]} players */
function seat(players) {
  amend(() => ({ players: players.length > 1 ? players : undefined, starter: undefined, turn: undefined }));
  // Drawn at once, or a second tap before the referee answers would undo the first.
  if (mode === "score") showPlayers();
}

function playersControl() {
  const held = position.players?.map(({ colour }) => colour) ?? firstHeld;
  return heldColours(held, shapes(), (colours) => {
    firstHeld = colours.slice(0, 1);
    seat(colours.map((colour) => position.players?.find((player) => player.colour === colour) ?? { colour }));
  });
}

function showPlayers() {
  const players = position.players ?? [];
  const isAsked = doSavingsDecide || players.some((player) => "savings" in player);
  const purses = (isAsked ? players : []).map(({ colour, savings }) =>
    stepper(say("saved_by", { colour: kit.nameOf({ colour }) }), savings, [0, MOST_SAVED], (next) =>
      seat(players.map((player) => (player.colour === colour ? { ...player, savings: next } : player))),
    ),
  );
  const asIf = Object.keys(position.queues ?? {}).length ? [line(say("as_if_over"), "prompt doubt")] : [];
  refill(byId("players"), [...asIf, playersControl(), ...purses]);
}

/**
 * For a jump that is legal if the mover has the savings.
 * @param {Partial<Told>} report
 */
function showWayOut({ yes, savings_needed: n }) {
  byId("way-out").replaceChildren(
    ...(yes === null && n ? [button(say("had_saved", { n }), () => save(n), { class: "main" })] : []),
  );
}

/** @param {string | null} move */
async function reportOn(move) {
  if (move) return askFor("report", position, question(move));
  return mode === "score" && position.players ? askFor("report", { ...position, queues: {}, stacks: {} }, {}) : null;
}

/** @param {string | null} move */
async function judge(move, isWhole = false) {
  const mine = (asking += 1);
  call = readMove(move);
  link();
  const report = await reportOn(move);
  if (mine !== asking) return;
  if (report) complain(report.errors);
  const [verdict, reason] = report?.sections?.find((blocks) => blocks[0].verdict) ?? [];
  const means = { amend, toTiles: () => (show("tiles"), scrollTo(0, 0)) };
  showReport(report, [verdict, reason], controlsFor(report ?? {}, means));
  byId("reason").textContent = reason?.says ?? "";
  Object.assign(byId("verdict"), { textContent: verdict?.says ?? "", className: verdict?.tone ?? "" });
  byId("to-report").hidden = byId("report").hidden;
  showWayOut(report ?? {});
  doSavingsDecide = Boolean(report?.missing?.includes("savings"));
  if (mode === "score") showPlayers();
  if (isWhole && report.scene?.flights.length) maker.park.show(scene(report.scene));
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
  for (const id of ["editing", "edited"]) byId(id).hidden = !isEditing;
  for (const id of ["trying", "park"]) byId(id).hidden = isEditing;
  byId("dock").hidden = byId("purse").hidden = mode !== "jump";
  byId("players").hidden = mode !== "score";
  byId("savings").textContent = saved() === undefined ? say("not_given") : digits(saved());
  const asks = say(Object.keys(position.queues ?? {}).length ? "tap_a_piece" : "no_queue");
  if (isEditing) editor.show(position, sound.scene, mode);
  else if (mode === "jump") maker.show(scene(), { landings, made: judge }, asks);
  else maker.show(scene({ ...sceneSoFar(), position: { ...sceneSoFar().position, queues: {} } }));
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

/** @param {number} amount */
function save(amount) {
  savings = Math.max(amount, 0);
  again();
}

/**
 * A box's file changes the box, and any other is a position. Either may bring a whole set of tiles.
 * @param {string} file
 */
async function open(file) {
  const asBox = await post("boxes", { file });
  const isBox = !asBox.errors && !asBox.warnings.length;
  const read = isBox ? asBox : await post("documents", { file });
  if (read.errors) return read;
  const tiles = (isBox ? read.laid : read.document.tiles) ?? {};
  const hasOurTiles = `${Object.values(tiles).sort()}` === `${Object.values(myBox().tiles).sort()}`;
  const mayReplace = () => !sentBox().box || (!isBox && hasOurTiles) || confirm(say("replace_box"));
  const isTaken = (isBox || !blankCells({ tiles }).length) && mayReplace();
  if (isTaken) changeBox((box) => (isBox ? read.box : { ...box, tiles }));
  if (isTaken && Object.keys(tiles).length) layout.update(() => tiles);
  if (isBox && !isTaken) return read;
  [savings, call] = [null, null];
  if (isBox) amend(fresh);
  else {
    makeOwn();
    take(read);
  }
  return read;
}

for (const tab of tabs) tab.onclick = () => show(tab.dataset.mode);
byId("fewer").onclick = () => save((saved() ?? 0) - 1);
byId("more").onclick = () => save((saved() ?? 0) + 1);
byId("to-report").onclick = () => byId("report").scrollIntoView();
byId("readings").onchange = () => amend(({ rulings }) => ({ rulings: { ...rulings, ...chosenRulings() } }));
byId("clear").onclick = () => {
  if (!confirm(say("clear_sure"))) return;
  [savings, mode, call, firstHeld] = [null, "pieces", null, []];
  change(fresh());
  scrollTo(0, 0);
};
offerFiles("trampoline.yaml", () => askFor("documents", position), open);
const first = opened.position ? { format: 1, ...opened.position } : fresh();
if (data.empty && isKnown) {
  [sound, position] = [data.empty, first];
  again();
}
change(first, false);
