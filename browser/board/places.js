// Where things lie in a park that is 360 units wide.

export const [WIDTH, HEIGHT, SIDE] = [360, 432, 41];
export const TRAY = { width: 118, height: 49 };
export const POINTS = ["1", "2", "3", "4", "5", "6"];

const MOST_IN_A_TRAY = 10;
/** @type {Record<Spot, [number, number]>} */
const CORNERS = { 1: [0, -1], 2: [1, -1], 3: [1, 1], 4: [0, 1], 5: [-1, 1], 6: [-1, -1] };

/** @param {Spot} point */
export function pointAt(point) {
  const [across, down] = CORNERS[point];
  return across ? { x: across * 156, y: down * 92 } : { x: -35.5, y: down * 157 };
}

/** @type {(middle: Point, side: number) => string} */
export const hexagon = ({ x, y }, side) =>
  Array.from({ length: 6 }, (_, at) => [
    x + side * Math.sin((at * Math.PI) / 3),
    y - side * Math.cos((at * Math.PI) / 3),
  ]).join(" ");

export class Places {
  /** @param {KitData["park"]["cells"]} coordinates */
  constructor(coordinates) {
    this.coordinates = coordinates;
    this.cells = Object.keys(coordinates);
  }

  /**
   * A queue waits in a tray above or below the board, so that the tiles can fill a phone's width.
   * @param {Spot} spot
   */
  middleOf(spot) {
    if (spot in CORNERS) return { x: CORNERS[spot][0] * 120, y: CORNERS[spot][1] * 190.5 };
    const [q, r] = this.coordinates[spot];
    return { x: SIDE * Math.sqrt(3) * (q + r / 2), y: SIDE * 1.5 * r };
  }

  /**
   * The middle and the size of each of so many pieces. A long queue's last ones have no seat.
   * @type {(spot: Spot, count: number) => (Point & { size: number })[]}
   */
  seatsOn(spot, count) {
    const { x, y } = this.middleOf(spot);
    if (spot in CORNERS) {
      const [inRow, size] = count > 4 ? [5, 22.5] : [4, 28];
      return Array.from({ length: count > MOST_IN_A_TRAY ? MOST_IN_A_TRAY - 1 : count }, (_, at) => ({
        x: x + ((at % inRow) - (inRow - 1) / 2) * size,
        y: y + (count > inRow ? (at < inRow ? -11.5 : 11.5) : 0),
        size,
      }));
    }
    const rows = count > 3 ? [Math.ceil(count / 2), Math.floor(count / 2)] : [count];
    // They keep below the tile's name.
    const [size, below] = count > 6 ? [16.5, 6] : count > 3 ? [20, 7.5] : [count > 2 ? 22.5 : 28, 8];
    return rows.flatMap((length, row) =>
      Array.from({ length }, (_, at) => ({
        x: x + (at - (length - 1) / 2) * size,
        y: y + below + (row - (rows.length - 1) / 2) * (size - 1.5),
        size,
      })),
    );
  }

  /**
   * The nearest spot in a direction, or the same one at the edge.
   * @type {(spot: Spot, direction: number[]) => Spot}
   */
  beside(spot, [dx, dy]) {
    const from = this.middleOf(spot);
    /** @param {Spot} other */
    const effort = (other) => {
      const [x, y] = [this.middleOf(other).x - from.x, this.middleOf(other).y - from.y];
      const along = x * dx + y * dy;
      return along > 1 ? along + 2 * Math.abs(x * dy - y * dx) : Infinity;
    };
    return [...this.cells, ...POINTS].reduce((best, other) => (effort(other) < effort(best) ? other : best), spot);
  }
}
