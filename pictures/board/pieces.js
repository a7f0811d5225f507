// Trampoline Park's pieces and tiles, as pictures and in words. Each colour of piece has a shape of its own.

import { data, digits, listed, say, svg } from "./page.js";

const TRIANGLE = 3;

export const colourOf = (name) => data.park.colours[name.split(" ")[0]];

export const colourName = (colour) => colourOf(colour).name;

export function nameOf(pieceOrTile) {
  const mark = pieceOrTile.split(" ")[1] ?? "";
  return `${colourName(pieceOrTile)} ${/^\d+$/.test(mark) ? digits(mark) : mark}`.trim();
}

export const namesOf = (pieces) => (pieces.length ? listed(pieces.map(nameOf)) : say("empty"));

// About 32 units across. With no weight, it stands for the colour.
export function token(piece, shapes) {
  const [colour, weight] = piece.split(" ");
  const [{ paint, ink }, shape] = [colourOf(piece), shapes[colour] ?? 0];
  const label = { y: shape === TRIANGLE ? 11 : 8, fill: ink, "font-size": weight > 9 ? 17 : 24 };
  return svg(
    "g",
    { class: "token", "data-piece": piece },
    svg("polygon", { points: data.park.outlines[shape], fill: paint }),
    svg("text", label, weight ? digits(weight) : ""),
  );
}

export const piecePicture = (piece, shapes) =>
  svg(
    "svg",
    { class: "piece", viewBox: "-20 -20 40 40", role: "img", "aria-label": nameOf(piece) },
    token(piece, shapes),
  );
