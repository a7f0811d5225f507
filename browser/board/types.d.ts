// What the board widget is handed. A name that ends in Data is as the server sends it.

type Spot = string; // a cell's name, or a jump point's number
type Way = string; // clockwise or anticlockwise
type Facts = Record<string, string | number>;
type Attributes = Record<string, string | number | boolean>;
type Child = Node | string;
type Point = { x: number; y: number };
type Paint = { name: string; paint: string; tint: string; ink: string };

interface KitData {
  lang: string;
  words: Record<string, string>;
  art: Record<string, { id: string; name: string }>; // each card, amoeba and die
  park: { cells: Record<Spot, [number, number]>; colours: Record<string, Paint>; outlines: string[] };
}

type Piece = { colour: string; weight?: number }; // with no weight, it stands for the colour
type Tile = { colour: string; letter?: string };
type Shapes = Record<string, number>; // each colour's outline
type Seat = { point: Spot; place: number }; // in a queue, from 1
type Jump = Seat & { cell: Spot };
type Move = { jump: Jump; text: string }; // only the server reads its text, which has the throws too
type PricedJump = Move & { energy: number; force: number; savings: number };

type FlightData = { pieces: string[]; from: string; to: Spot; force?: number; move?: string };
type Flight = { pieces: Piece[]; from: Spot; place?: number; to: Spot; force?: number; move?: string };

interface PositionData {
  tiles: string[][];
  pieces: Record<Spot, string[]>;
  queues: Record<Spot, string[]>;
  referee?: number;
  rulings?: Record<string, unknown>;
}

interface ParkSceneData {
  position: PositionData;
  shapes: Shapes;
  distances?: Record<Spot, Record<Spot, number>>;
  owners?: Record<Spot, string>;
  flights?: FlightData[];
  outlined?: Spot[];
  badges?: Record<Spot, number>;
  asked?: string;
  linesFrom?: Spot; // the point whose lines of reach are drawn
  blank?: Spot[]; // cells whose tiles are unknown
  unplaced?: Record<Spot, string>; // tiles that lie nobody knows where, by the cells that they are shown on
}

interface ParkScene extends Omit<ParkSceneData, "position" | "flights" | "asked"> {
  tiles: Tile[]; // in the cells' order
  pieces: Record<Spot, Piece[]>;
  referee?: number;
  flights: Flight[];
  asked?: Jump;

  // A page may add these.
  lit?: Record<Spot, number | "">; // the cells to offer, each with its badge
  picked?: Seat;
  idle?: Seat[]; // waiting pieces that cannot be played
  looked?: Spot;
  isTight?: boolean; // with no room kept for an empty queue
  named?: boolean; // to show the cells' names
  flown?: number; // how many of the flights have been seen already
  since?: number; // the milliseconds since the others began
}

interface Offer {
  landings: (move: string) => Promise<FlightData[] | undefined>; // the flights that may come next
  jumps?: PricedJump[]; // with none, any jump may be tried, and the distances are shown
  confirm?: (move: string) => void; // for a button at the end
  made?: (move: string | null, isWhole: boolean) => void; // told of each step, and of null when all are taken back
}

type Step = { card: number; event: string; wanted?: string; gone: number };
type ChaseData = { dice: string; card: number; way: Way; path: Step[] };
type RingSceneData = { ring: string[]; ways: Record<string, Way> } & Partial<ChaseData>;
