// Everyone's tokens, above the ring.

import { html } from "../board/dom.js";
import { byId, digits, say } from "../shared/page.js";
import { everyone } from "./lobby.js";

const MOST_DRAWN = 6; // more would be too small to count

/** @param {RingState} state */
export function showScores(state) {
  const rows = everyone(state).map((seat) => {
    const number = seat.seat ?? -1;
    const [held, hasWon] = [
      seat.tokens ?? state.tokens[number],
      seat.won ?? (!state.dice && state.last?.winner === number),
    ];
    const tokens = Array.from({ length: state.tokens_to_win }, (_, at) =>
      html("i", { class: at >= held ? "" : hasWon && at === held - 1 ? "held new" : "held" }),
    );
    const figure = html("b", { dir: "ltr" }, `${digits(held)}/${digits(state.tokens_to_win)}`);
    const shown = tokens.length > MOST_DRAWN ? [figure] : tokens;
    const told = say("tokens_of", { name: seat.name, n: held, total: state.tokens_to_win });
    const kinds = [number === state.you && "you", !seat.connected && "away", hasWon && "won"].filter(Boolean);
    return html(
      "li",
      { class: kinds.join(" "), title: seat.connected ? seat.name : `${seat.name} · ${say("away")}` },
      html("bdi", { "aria-hidden": "true" }, seat.name),
      html("span", { class: "tokens", role: "img", "aria-label": told }, ...shown),
    );
  });
  byId("scores").replaceChildren(...rows);
}
