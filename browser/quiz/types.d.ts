// A puzzle as `puzzles/views.py` gives it.

interface PuzzleView {
  name: string;
  question: string[];
  rules: string[];
  hints?: string[];
  scene: RingSceneData & ParkSceneData;
  taps: "" | "card" | "places" | "tile" | "pieces" | "jump";
  numbers: string[];
  choices: Record<string, string>;
  choiceFollowsNumbers: boolean;
  die?: string;
  amoeba?: string;
  ended?: number;
  places?: number[]; // that lie face down
  apart?: Record<string, string>; // their cards, by letter
  clues?: { die: string; amoeba: string; ended: number }[];
  tile?: Spot;
  tiles?: Spot[]; // that may be tapped
  lesson?: Idea;
  landings?: Record<string, FlightData[]>;
}

type Marking = { right: boolean; reason: string; mistake: string | null; aside?: string };
type Solution = { answer: string; explanation: string[]; scenes: (RingSceneData & ParkSceneData)[] };

interface PuzzleWithAnswers extends PuzzleView {
  solution: Solution;
  marks: Record<string, number>; // these and `slips` count into `markings`
  slips: Record<string, number>[];
  markings: Marking[];
  rightNumbers: number[];
}

type Idea = { key: string; name: string; idea: string; example: PuzzleView & { solution: Solution } };
type Lesson = Idea & { tasks: PuzzleWithAnswers[] };

type Asking = { elapsed?: number; news?: string; toTheIdea?: () => void }; // the last makes it a lesson's task
type Give = (text: string | null, isLast?: boolean) => void;
type Missed = { number: number; name: string; mistake: string; isMended?: boolean; look: () => void };
type Action = [label: string, act: () => unknown];

// A puzzle's board, with whatever its answer is made with.
interface Stage {
  node: HTMLElement;
  ask(means: { give: Give; check: () => void }): void;
  note(notes: HTMLElement): void;
  focus(byKeyboard: boolean): void;
  inWords(given: string): string;
  caption?(told: HTMLElement): void;
  answerIn?(solution: Solution): string | null;
  reveal(feedback: HTMLElement, given: string | null, scenes: Solution["scenes"]): void;
}
