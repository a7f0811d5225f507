// A table's page. It shows each state that the server sends, and sends what is tapped.

import { byId, data, say } from "../../pictures/page/page.js";
import { stayAwake } from "./awake.js";
import { nameForm } from "./forms.js";
import { Line } from "./line.js";
import { Lobby } from "./lobby.js";
import { carriedKey, settleKey, storedKey } from "./keys.js";

// Each game's own script has a `Game`.
const { Game } = await import(`./${data.game}.js`);

const NOTICE_MS = 5000;

// A key carried in the address replaces this browser's own only once the server has taken it.
let key = carriedKey() ?? storedKey(data.table);
/** @type {TableState} */
let state = null;
let isLost = true;
let isLeaving = false; // until the server has heard it
let lastSent = "";
let isLobbyOpen = false;
let noticeTimer = 0;

/** @param {string} text */
function notice(text, isPassing = false) {
  clearTimeout(noticeTimer);
  byId("notice").textContent = text;
  if (isPassing) noticeTimer = setTimeout(() => notice(isLost ? say("reconnecting") : ""), NOTICE_MS);
}

/**
 * With the version that it saw, a message that is sent twice does its work once.
 * @type {Act}
 */
function act(message, { anyVersion = false } = {}) {
  lastSent = message.type;
  isLeaving ||= message.type === "leave";
  line.send(anyVersion ? message : { ...message, version: state.version });
}

/** @param {string | null} next */
function setKey(next) {
  key = next;
  settleKey(data.table, key);
}

/** @param {boolean} isOpen */
function openLobby(isOpen) {
  isLobbyOpen = isOpen;
  const hasGame = state.phase !== "lobby";
  byId("game").hidden = !hasGame || isOpen;
  byId("lobby").hidden = hasGame && !isOpen;
  byId("open-lobby").hidden = byId("close-lobby").hidden = !hasGame;
  byId("open-lobby").ariaExpanded = String(isOpen);
}

// It has a place in the browser's history, so that a phone's Back button leads to the game.
function toggleLobby() {
  if (!isLobbyOpen && !history.state) history.pushState("lobby", "");
  openLobby(!isLobbyOpen);
}

/** @param {TableState} next */
function show(next) {
  const [wasLost, hasStarted] = [isLost, state !== null && state.match !== next.match];
  isLobbyOpen ||= state === null && next.phase === "over" && next.may.includes("sit");
  [state, isLost] = [next, false];
  if (wasLost && [say("reconnecting"), say("no_sockets")].includes(byId("notice").textContent)) notice("");
  isLeaving &&= state.you !== null;
  if (wasLost && isLeaving) line.send({ type: "leave" });
  byId("own-table").hidden = state.you !== null || state.may.includes("sit");
  stayAwake(state.you !== null && state.phase === "playing");
  if (key && state.you === null) loseSeat();
  else if (wasLost && key) setKey(key);
  if (hasStarted) {
    byId("how").close();
    scrollTo(0, 0);
  }
  openLobby(isLobbyOpen && !hasStarted);
  lobby.show(state, key);
  game.showInLobby(state);
  if (state.phase !== "lobby") game.show(state, wasLost);
}

function loseSeat() {
  const own = storedKey(data.table);
  setKey(own === key ? null : own);
  renewForm();
  if (!key) notice(say("seat_gone"), true);
}

/** @type {Listener["error"]} */
function refused({ rule, reason }) {
  if (rule === "bad-key" && key) {
    loseSeat();
    line.open();
  } else if (rule !== "stale") notice(reason, true);
  // Someone's line came or went just as the host tapped.
  else if (lastSent === "start" && state.may.includes("start")) act({ type: "start" });
}

/** @param {string} [why] */
function lost(why) {
  isLost = true;
  if (why === "gone") {
    setKey(null);
    location.reload();
  } else if (why) notice(say(why));
  else if (!byId("notice").textContent) notice(say("reconnecting"));
}

const lobby = new Lobby(act);
const game = new Game(act);
const line = new Line(data.table, {
  key: () => key,
  state: show,
  error: refused,
  landings: (answer) => game.hear(answer),
  lost,
});
const renewForm = nameForm(
  byId("sit"),
  `/api/tables/${data.table}/seats`,
  () => ({}),
  (seat) => {
    setKey(seat.key);
    line.open();
  },
);

byId("open-how").onclick = () => byId("how").showModal();
byId("open-lobby").onclick = byId("close-lobby").onclick = toggleLobby;
byId("to-seats").onclick = byId("to-players").onclick = toggleLobby;
// One browser is one person, so a seat that is taken in another tab is this tab's too.
addEventListener("storage", () => {
  if (key || !storedKey(data.table)) return;
  key = storedKey(data.table);
  line.open();
});
addEventListener("popstate", () => state && openLobby(false));
addEventListener("hashchange", () => carriedKey() && location.reload());
