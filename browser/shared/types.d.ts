// What the server puts in a page. Each page has only the facts that it needs.

type Rulings = Record<string, unknown>;
type HouseRules = Record<string, number>;

// As a box file has it.
type Box = {
  tiles?: Record<Spot, string>;
  stacks?: Record<string, number[]>;
  rulings?: Rulings;
  house_rules?: HouseRules;
  deck?: string[];
  black?: unknown;
};

interface PageData extends KitData {
  base: string; // of the pages
  root: string; // of the files
  pocket: boolean; // there is no server
  empty?: ParkSceneData;
  game: string;
  link: string;
  table: string;
  class_id: string;
  rulings: Record<string, { question: string; readings: { value: unknown; meaning: string }[] }>;
  box: Box; // the server's
  laid: Record<Spot, string>; // how its tiles lie, if it says
  largest_file: number;
  numbers: Record<string, { game: string; name: string; least: number; most: number; book: number }>;
  shapes: Shapes; // of our own colours
  cards: string[];
  arrows: Record<Way, Record<string, Way>>; // each arrow's way, by where black points
  set: string;
  puzzles?: PuzzleWithAnswers[];
  lessons?: Lesson[];
}

// The elements that are more than an HTMLElement, by their ids.
type Each<Ids extends string, T> = Record<Ids, T>;
type Elements = Each<"make" | "order" | "sit" | "join" | "by-code" | "rename", HTMLFormElement> &
  Each<"open" | "set-file" | "slider" | "notation" | "sound", HTMLInputElement> &
  Each<"start" | "turning-point" | "instead" | "threat" | "csv" | "xlsx", HTMLButtonElement> &
  Each<"kind" | "shown-set" | "match", HTMLSelectElement> &
  Each<"resume" | "record" | "ready", HTMLAnchorElement> &
  Each<"add", HTMLDetailsElement> &
  Each<"how" | "changes", HTMLDialogElement>;

// A request to the referee, and its answer.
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
