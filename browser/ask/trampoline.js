// A real park is tapped in, or only the corner that is in dispute. Then a jump is tried on it, or its winner is found.

import { button } from "../board/dom.js";
import { MoveMaker } from "../board/moves.js";
import { readMove, readPiece, readScene } from "../board/scene.js";
import { byId, data, kit, say } from "../shared/page.js";
import { askFor, clear, edit, read, showWhose, shown, start } from "./ask.js";
import { complain } from "../shared/files.js";
import { myBox, shapesOf } from "../shared/my-box.js";
import { onlyThoseOf } from "./my-tables.js";
import { Editor, laidOver } from "./park-editor.js";
import { showReport } from "./report.js";
import { onReadingChosen, showRulings } from "../shared/rulings.js";
import { isSame } from "../shared/same.js";
import { controlsFor, showPlayers, showPurse } from "./settling.js";

/** @type {ParkQuestion} it belongs to one dispute, and goes with it */
let question = { mode: "pieces" };
/** @type {ParkTable & Rules} as it was last shown */
let position = null;
/** @type {ParkSceneData} the referee's latest, which may be some taps behind */
let lastScene = data.empty;
/** @type {Partial<Told>} */
let report = null;
/** @type {Fault[]} about the position itself */
let faults = [];
let asking = 0;

const tabs = byId("modes").querySelectorAll("button");
const editor = new Editor(edit, () => clear(say("reshuffled"), (table) => ({ ...table, tiles: {} })));
const maker = new MoveMaker(byId("park"), byId("dock"), kit);

const isEditing = () => question.mode === "pieces" || question.mode === "tiles";
const link = () => showWhose(isEditing() ? null : question);

function shapes() {
  const pieces = Object.values({ ...position.pieces, ...position.queues }).flat();
  return shapesOf([...(position.players ?? []), ...pieces.map(readPiece)].map(({ colour }) => colour));
}

/** @param {ParkSceneData} [given] */
function scene(given) {
  const laid = question.mode === "score" ? { ...position, queues: {} } : position;
  return { ...readScene(given ?? laidOver(lastScene, laid)), shapes: shapes(), isTight: true };
}

// Colours that were tapped come in no order of play, so none of them is taken for the mover.
function toAsk() {
  const { players, turn, starter, ...table } = position;
  if (question.mode === "score") return { ...position, turn: question.last ?? turn, queues: {}, stacks: {} };
  return turn ? { ...table, players, turn, starter } : table;
}

/** @param {string} jump */
const about = (jump) => ({ jump, savings: question.savings });

/** @param {Partial<ParkQuestion>} changes */
function ask(changes) {
  question = { ...question, ...changes };
  showMode();
}

/**
 * Savings that were given for one jump say nothing of the next.
 * @param {string | null} move
 */
function noteTheCall(move) {
  const [before, now] = [question.call, move].map((each) => readMove(each)?.jump);
  question = { ...question, call: move ?? undefined, ...(before && !isSame(before, now) && { savings: undefined }) };
  link();
}

/** @param {string} move */
async function landings(move) {
  if (!question.call?.startsWith(move)) noteTheCall(move); // now, since the referee may be long in starting
  const answer = await askFor("landings", toAsk(), about(move));
  return answer.errors ? [] : answer.landings;
}

/** @type {Offer["made"]} */
function made(move, isWhole) {
  noteTheCall(move);
  showPurse(position, question, { edit, ask });
  judge(isWhole);
}

async function reportOn() {
  if (question.mode === "jump" && question.call) return askFor("report", toAsk(), about(question.call));
  return question.mode === "score" && position.players?.length > 1 ? askFor("report", toAsk(), {}) : null;
}

async function judge(isWhole = false) {
  const mine = (asking += 1);
  showTheAnswer(null);
  const answer = await reportOn();
  if (mine !== asking) return;
  complain(answer?.errors ?? faults);
  showTheAnswer(answer?.errors ? null : answer);
  if (isWhole && report?.scene.flights.length) maker.park.show(scene(report.scene));
}

/** @param {Partial<Told> | null} answer */
function showTheAnswer(answer) {
  const rivals = (answer ?? report)?.triples ?? [];
  const needsTheMover = rivals.length > 1 && !(question.last ?? position.turn);
  const told = needsTheMover ? null : answer;
  const [verdict, reason] = told?.sections.find((blocks) => blocks[0].verdict) ?? [];
  report = answer ?? report;
  showReport(told, [verdict, reason], controlsFor(told ?? {}, { read, toTiles: () => turnTo("tiles") }));
  Object.assign(byId("verdict"), { textContent: verdict?.says ?? "", className: verdict?.tone ?? "" });
  byId("reason").textContent = reason?.says ?? "";
  byId("to-report").hidden = byId("report").hidden;
  const n = told?.yes === null && told.savings_needed;
  byId("way-out").replaceChildren(
    ...(n ? [button(say("had_saved", { n }), () => ask({ savings: n }), { class: "main" })] : []),
  );
  if (question.mode === "score") showPlayers(position, question, report ?? {}, shapes(), { edit, ask });
}

function showMode() {
  const { mode, call } = question;
  for (const tab of tabs) tab.ariaPressed = String(tab.dataset.mode === mode);
  for (const id of ["editing", "edited"]) byId(id).hidden = !isEditing();
  for (const id of ["trying", "park"]) byId(id).hidden = isEditing();
  byId("dock").hidden = byId("purse").hidden = mode !== "jump";
  byId("players").hidden = mode !== "score";
  showPurse(position, question, { edit, ask });
  link();
  const move = readMove(call);
  const asks = say(Object.keys(position.queues ?? {}).length ? "tap_a_piece" : "no_queue");
  if (isEditing()) editor.show(position, lastScene, shapes(), mode);
  else maker.show(scene(), mode === "jump" ? { landings, made } : null, mode === "jump" ? asks : "");
  if (mode === "jump" && move && position.queues?.[move.jump.point]?.[move.jump.place - 1]) {
    asking += 1;
    showTheAnswer(null);
    maker.begin(move);
  } else made(null, false);
}

/** @param {string} mode */
function turnTo(mode) {
  [question, report] = [{ mode }, null];
  showMode();
  scrollTo(0, 0);
}

// It is drawn at once. The referee adds who owns what, or says what cannot be; nothing is taken back for that.
async function show() {
  const now = (position = shown());
  showRulings(position.rulings);
  lastScene = { ...lastScene, owners: {} };
  showMode();
  const answer = await askFor("documents", { ...now, players: undefined, starter: undefined, turn: undefined });
  if (now !== position) return;
  faults = answer.errors ?? answer.warnings.map((message) => ({ message }));
  complain(faults);
  if (answer.errors) return;
  lastScene = answer.scene;
  if (isEditing()) editor.show(position, lastScene, shapes(), question.mode);
  else maker.redraw(scene());
}

/** @type {AskPage["opened"]} */
function opened({ question: given, scene: its }) {
  const { mode, call, savings, last } = given ?? {};
  question = ["jump", "score"].includes(mode) ? { mode, call: readMove(call)?.text } : { mode: "pieces" };
  if (Number.isInteger(savings)) question.savings = savings;
  if (shown().players?.some(({ colour }) => colour === last)) question.last = last;
  [lastScene, report] = [its ?? data.empty, null];
}

for (const tab of tabs) tab.onclick = () => turnTo(tab.dataset.mode);
byId("to-report").onclick = () => byId("report").scrollIntoView();
onReadingChosen(read);
byId("clear").onclick = async () => {
  if (await clear(say("clear_all"), ({ tiles }) => ({ tiles: onlyThoseOf(tiles, myBox()) }))) turnTo("pieces");
};

// One colour alone is no game.
function toSave() {
  const { players, starter, turn, ...table } = position;
  return players?.length > 1 ? { ...table, players, starter, turn: question.last ?? turn } : table;
}

await start({ empty: { tiles: {} }, show, opened, toSave });
