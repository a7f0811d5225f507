// A table's page. It shows each state that the server sends, and sends what is tapped.

import { byId, data, say } from "../shared/page.js";
import { stayAwake } from "./awake.js";
import { chime } from "./chime.js";
import { Claims } from "./claims.js";
import { nameForm } from "../shared/forms.js";
import { TableSocket } from "./socket.js";
import { Lobby } from "./lobby.js";
import { carriedKey, forgetLastTable, settleKey, storedKey } from "../shared/keys.js";
import { Outbox } from "./outbox.js";
import { request } from "../shared/requests.js";

// Each game's own script has a `Game`.
const { Game } = await import(`./${data.game}.js`);

const NOTICE_MS = 5000;

// A key carried in the address replaces this browser's own only once the server has taken it.
let key = carriedKey() ?? storedKey(data.table);
/** @type {TableState} */
let state = null;
let isLost = true;
let isHolding = false;
let isLobbyOpen = false;
let noticeTimer = 0;

/** @param {string} text */
function notice(text, isPassing = false) {
  clearTimeout(noticeTimer);
  byId("notice").textContent = text;
  if (isPassing) noticeTimer = setTimeout(() => notice(isLost ? say("reconnecting") : ""), NOTICE_MS);
}

/** @param {string | null} next */
function setKey(next) {
  key = next;
  settleKey(data.table, key);
}

function showLobby() {
  const hasGame = state.phase !== "lobby";
  byId("game").hidden = !hasGame || isLobbyOpen;
  byId("lobby").hidden = hasGame && !isLobbyOpen;
  byId("open-lobby").hidden = byId("close-lobby").hidden = !hasGame;
  byId("open-lobby").ariaExpanded = String(isLobbyOpen);
}

/** @param {boolean} isOpen */
function openLobby(isOpen) {
  isLobbyOpen = isOpen;
  showLobby();
  hold();
}

// It has a place in the browser's history, so that a phone's Back button leads to the game.
function toggleLobby() {
  if (!isLobbyOpen && !history.state) history.pushState("lobby", "");
  openLobby(!isLobbyOpen);
}

/** @param {TableState} state */
const isCalledOn = ({ may }) => may.includes("move") || may.includes("touch");

/** @param {TableState} next */
function show(next) {
  const [before, wasLost, hasStarted] = [state, isLost, state !== null && state.match !== next.match];
  const isOutside = next.you === null && !next.waits;
  // Someone with no seat is shown the ways in, and keeps the name that they are typing.
  if (before === null || hasStarted) isLobbyOpen = isOutside && (before === null || !byId("lobby").hidden);
  if (before && before.you === null && !before.waits && next.waits === "queue") isLobbyOpen = false;
  if (before?.waits === "claim" && next.you !== null) isLobbyOpen = false;
  if (before?.borrowed && isOutside) isLobbyOpen = true;
  [state, isLost] = [next, false];
  if (wasLost && [say("reconnecting"), say("no_sockets")].includes(byId("notice").textContent)) notice("");
  outbox.saw(state, wasLost);
  stayAwake(!isOutside && state.phase === "playing");
  if (key && isOutside) loseSeat(before);
  else if (wasLost && key) setKey(key);
  if (hasStarted) {
    byId("how").close();
    scrollTo(0, 0);
  }
  if (before && isCalledOn(state) && !isCalledOn(before)) chime();
  if (wasLost) isHolding = false;
  lobby.show(state, key);
  claims.show(state, state.may.includes("touch"));
  game.showInLobby(state);
  showLobby();
  if (state.phase !== "lobby") game.show(state, wasLost);
  hold();
}

// Alone with bots, the game waits while something is being read. A hold that is not this tab's is let go.
function hold() {
  isHolding &&= state.alone;
  if (!state?.alone || state.you === null) return;
  const on = isLobbyOpen || byId("how").open || game.isBeingRead;
  if (on ? !isHolding : (isHolding || state.held) && !document.hidden) act({ type: "hold", on }, { anyVersion: true });
  isHolding = on;
}

/** @param {TableState} before */
function loseSeat(before) {
  const own = storedKey(data.table);
  setKey(own === key ? null : own);
  renewForm();
  if (!key) notice(say(before?.waits ? `${before.waits}_gone` : before?.borrowed ? "loan_gone" : "seat_gone"), true);
}

/** @type {Listener["error"]} */
function refused({ rule, reason }) {
  if (rule === "bad-key" && key) {
    loseSeat(state);
    socket.open();
  } else if (rule !== "stale") notice(reason, true);
  outbox.refused(rule);
  if (state && state.phase !== "lobby") game.show(state, false); // a move that was refused is no longer on its way
}

/** @param {number} seat */
async function claim(seat) {
  const answer = await request(`/api/tables/${data.table}/claims`, { body: { seat } });
  if (answer.errors) notice(answer.errors[0].message, true);
  else enter(answer);
}

/** @param {{ key: string }} given */
function enter(given) {
  setKey(given.key);
  socket.open();
}

/** @param {string} [why] */
function lost(why) {
  isLost = true;
  if (why === "gone") {
    forgetLastTable(data.table); // the key stays, since the server may have been started on the wrong data
    location.reload();
  } else if (why) notice(say(why));
  else if (!byId("notice").textContent) notice(say("reconnecting"));
}

const outbox = new Outbox((message) => socket.send(message));
const { act } = outbox;
const [lobby, claims] = [new Lobby(act, claim), new Claims(act)];
const game = new Game(act, () => openLobby(false), outbox.isPending);
const socket = new TableSocket(data.table, {
  key: () => key,
  state: show,
  error: refused,
  landings: (answer) => game.hear(answer),
  lost,
});
const renewForm = nameForm(byId("sit"), `/api/tables/${data.table}/seats`, () => ({ queue: true }), enter);

byId("open-how").onclick = () => {
  byId("how").showModal();
  hold();
};
byId("how").onclose = hold;
document.addEventListener("visibilitychange", hold);
byId("open-lobby").onclick = byId("close-lobby").onclick = toggleLobby;
byId("to-seats").onclick = byId("to-players").onclick = toggleLobby;
// One browser is one person, so a seat that is taken in another tab is this tab's too.
addEventListener("storage", () => {
  if (key || !storedKey(data.table)) return;
  key = storedKey(data.table);
  socket.open();
});
// A button that has gone leaves the keyboard nowhere, so the key is handed to the board.
addEventListener("keydown", ({ key, target }) => {
  const spot = target === document.body && !isLobbyOpen && document.querySelector('#park [tabindex="0"]');
  if (spot && /^\p{Nd}$/u.test(key)) spot.dispatchEvent(new KeyboardEvent("keydown", { key }));
});
addEventListener("popstate", () => state && openLobby(false));
addEventListener("hashchange", () => carriedKey() && location.reload());
