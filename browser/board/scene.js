// The server writes pieces and moves as a file does. They are read here, once, and are objects from then on.

/** @type {(text: string) => Piece} */
export const readPiece = (text) => {
  const [colour, weight] = text.split(" ");
  return { colour, weight: Number(weight) };
};

/** @type {(text: string) => Tile} */
export const readTile = (text) => {
  const [colour, letter] = text.split(" ");
  return { colour, letter };
};

/** @type {(text: string) => Move | null} */
export const readMove = (text) => {
  const [, point, place, cell] = /^(\d)\.(\d+)-(\w\d)/.exec(text) ?? [];
  return cell ? { jump: { point, place: Number(place), cell }, text } : null;
};

/** @type {(data: FlightData) => Flight} */
export const readFlight = (data) => {
  const [from, place] = data.from.split(".");
  return { ...data, pieces: data.pieces.map(readPiece), from, place: Number(place) };
};

/** @type {(data: ParkSceneData) => ParkScene} */
export const readScene = ({ position: { tiles, pieces, queues, referee }, flights = [], asked, ...rest }) => ({
  owners: {},
  outlined: [],
  ...rest,
  tiles: tiles.flat().map(readTile),
  pieces: Object.fromEntries(
    Object.entries({ ...pieces, ...queues }).map(([spot, each]) => [spot, each.map(readPiece)]),
  ),
  referee,
  flights: flights.map(readFlight),
  asked: readMove(asked)?.jump,
});

/** @param {Piece} piece */
export const keyOf = ({ colour, weight }) => (weight ? `${colour} ${weight}` : colour);

/** @type {(jump: Jump) => Move} */
export const moveOf = (jump) => ({ jump, text: `${jump.point}.${jump.place}-${jump.cell}` });

/** @type {(scene: ParkScene, spot: Spot) => Piece[]} */
export const piecesOn = ({ pieces }, spot) => pieces[spot] ?? [];

/** @type {(one?: Seat, other?: Seat) => boolean} */
export const isSameSeat = (one, other) => Boolean(one) && one.point === other?.point && one.place === other.place;

/** @type {(pieces: Piece[], piece: Piece) => number} */
export const indexOf = (pieces, piece) => pieces.findIndex((each) => keyOf(each) === keyOf(piece));

/** @type {(move: string, begun: string) => boolean} */
export const beginsWith = (move, begun) => `${move} `.startsWith(`${begun} `);
