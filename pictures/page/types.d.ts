// What the server puts in a page. Each page has only the facts that it needs.

type Rulings = Record<string, unknown>;
type HouseRules = Record<string, number>;

interface PageData extends KitData {
  base: string;
  game: string;
  link: string;
  table: string;
  class_id: string;
  rulings: Record<string, { question: string; readings: { value: unknown; meaning: string }[] }>;
  box: {
    cards: string[];
    arrows: Record<Way, Record<string, Way>>; // each arrow's way, by where black points
    house_rules: HouseRules;
    shapes: Shapes;
    pieces: string[];
    colours: string[];
    letters: string[];
  };
  set: string;
  puzzles: PuzzleWithAnswers[];
}

// The elements that are more than an HTMLElement, by their ids.
type Each<Ids extends string, T> = Record<Ids, T>;
type Elements = Each<"make" | "order" | "sit" | "join", HTMLFormElement> &
  Each<"open" | "slider" | "notation", HTMLInputElement> &
  Each<"start" | "turning-point" | "instead" | "threat" | "csv", HTMLButtonElement> &
  Each<"kind", HTMLSelectElement> &
  Each<"resume", HTMLAnchorElement> &
  Each<"add", HTMLDetailsElement> &
  Each<"how", HTMLDialogElement>;
