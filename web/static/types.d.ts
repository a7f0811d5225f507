// What the server answers and tells. docs/web-api.md describes it.

type Fault = { message: string; problem?: string; line?: number };
type Reply<T = {}> = T & { errors?: Fault[]; status?: number }; // with errors, it has nothing of T
type Call = {
  body?: object;
  key?: string;
  method?: string;
  signal?: AbortSignal;
  onProgress?: (progress: { done: number; total: number }) => void;
};

type Ask = <T = any>(path: string, call?: Call) => Promise<Reply<T>>;

type Block = {
  says?: string;
  tone?: string;
  depth?: number;
  verdict?: boolean;
  then?: Block[];
  headings?: string[];
  rows?: string[][];
};
type BoxReading = { box: Box; laid: Record<Spot, string>; yaml: string; warnings: string[]; is_a_position: boolean };
type Told = {
  yes: boolean | null;
  missing: string[];
  savings_needed?: number;
  triples?: string[];
  depends_on?: { name: string }[];
  sections: Block[][];
  scene: RingSceneData & ParkSceneData;
};

// What lies on a table, as a file has it.
interface ParkTable {
  tiles?: Record<Spot, string>;
  pieces?: Record<Spot, string[]>;
  queues?: Record<Spot, string[]>;
  players?: { colour: string; savings?: number; saved_at_least?: number }[];
  stacks?: Record<string, number[]>;
  starter?: string;
  turn?: string;
  referee?: number;
}
type RingTable = { ring?: string[]; black?: Record<string, Way>; isLaid?: boolean; warnings?: string[] };
type Rules = { house_rules?: HouseRules; rulings?: Rulings };
type Snapshot = ParkTable & RingTable & Rules;
type Mine = { box: Box | null; "panic-lab": RingTable; trampoline: ParkTable; [home: string]: any };
type Replacement = { label: string; how: (now: Mine) => Partial<Mine> };
type ParkQuestion = { mode: string; call?: string; savings?: number; last?: string };
type Reading = { document: Snapshot; scene: ParkSceneData; warnings: string[]; yaml: string };

// What each game's Ask page does itself.
interface AskPage {
  empty: Snapshot;
  show: () => void;
  opened: (what: { question?: any; scene?: ParkSceneData }) => void; // another table, before it is shown
  toSave: () => object;
}

type Sitter = {
  name: string;
  bot: boolean;
  connected: boolean;
  level: number;
  left: boolean;
  stand_in?: boolean;
  lent_by?: string[];
};
type Standing = {
  name: string;
  seat: number | null;
  won: boolean;
  stand_in: boolean;
  helped: boolean;
  tokens?: number;
  colour?: string;
  points?: number;
};
type ToldMove = { seat: number | null; name: string; flights: FlightData[] };
type Message = { type: string; [key: string]: unknown };
type Sending = { anyVersion?: boolean; until?: (state: any) => boolean };
type Act = (message: Message, how?: Sending) => void;

interface TableState {
  game: string;
  version: number;
  phase: "lobby" | "playing" | "over";
  match: number;
  host: number;
  you: number | null;
  seats: Sitter[];
  winners: number[];
  result: Standing[] | null;
  queue: string[];
  making_room: { name: string; seat: number }[];
  claims: { claim: number; seat: number; code: string }[];
  claimable: number[];
  waits?: "queue" | "claim" | null;
  code?: string;
  granted_in?: number | null;
  borrowed?: boolean;
  was_lent_by?: string[];
  alone: boolean;
  held: boolean;
  may: string[];
}

interface RingState extends TableState, RingSceneData {
  cards: number | null;
  tokens: number[];
  tokens_to_win: number;
  round: number;
  rolled_ago: number | null;
  roll_in: number | null;
  roller: number | null;
  paused: boolean;
  touched: number | null;
  why: string | null;
  lost?: number;
  in_play: string[];
  last:
    | (ChaseData & {
        round: number;
        winner: number | null;
        first: { name: string; ms: number; stand_in: boolean } | null;
        touches: { seat: number; card: number; ms: number }[];
      })
    | null;
}

interface ParkState extends TableState, Pick<ParkSceneData, "position" | "shapes" | "owners"> {
  ply: number;
  turn: number;
  undealt: number;
  savings: number[];
  moves: string[];
  last: ToldMove | null;
  recent: ToldMove[];
  hint?: string;
  colour: string | null;
  jumps?: { jump: string; energy: number; force: number; savings: number }[];
  colours?: string[];
  points?: number[];
  decided_by?: string;
  triple?: Spot[];
}

type Landings = { move: string; landings: FlightData[] };

// What a table's socket tells its page.
interface Listener {
  key: () => string | null;
  lost: (why?: string) => void;
  state: (state: TableState) => void;
  error: (error: { rule: string; reason: string }) => void;
  landings: (answer: Landings) => void;
}

type Frame = ParkSceneData & { player?: number; move?: string };
type Frames = { players: { name: string; colour: string }[]; frames: Frame[] };
type Aside = "instead" | "threat";
type Judged = {
  moves: ({ verdict: string } & Record<Aside, Frame[]>)[];
  turning_point: number | null;
  complete: boolean;
};

type Tag = { id: string; kind: string; level?: number; themes?: string[] };
type Posed = PuzzleWithAnswers & { puzzle: Tag; document?: { puzzle: Tag } };

type Sprint = {
  document: object;
  scene: RingSceneData;
  rolls: { dice: string; way: Way; card: number; path: string; level: number }[];
};
type Run = { at: number; cards: number; answers: { path: string; ms: number; right: boolean }[] };
type Miss = { document: object; card: number };

type PuzzleSet = { set: number; count: number; name: string };
type Attempt = { puzzle: string; answer: string; right: boolean; mistake: string; name: string };
type Pupil = {
  key: string;
  name: string;
  code: string;
  sets: PuzzleSet[];
  puzzles: { puzzle: Tag }[];
  answers: Attempt[];
};
type Marked = Marking & { slip: string; first: { answer: string; right: boolean }; solution: Solution };
type SetPuzzle = { id: string; place: number; name: string; set: number };
type PupilsRow = { pupil: number; name: string; code: string; answers: Record<string, Marking & { skipped: boolean }> };
type Results = {
  name: string;
  kept_until: string | null;
  sets: PuzzleSet[];
  puzzles: SetPuzzle[];
  pupils: PupilsRow[];
  mistakes: { mistake: string; count: number; pupils: { name: string; count: number }[] }[];
};
