// What the server tells a class. docs/web-api.md describes it.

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
