// What the server tells a table. docs/web-api.md describes it.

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
