// What the server gives someone who practises alone. docs/web-api.md describes it.

type Tag = { id: string; kind: string; level?: number; themes?: string[] };
type Posed = PuzzleWithAnswers & { puzzle: Tag; document?: { puzzle: Tag } };

type Sprint = {
  document: object;
  scene: RingSceneData;
  rolls: { dice: string; way: Way; card: number; path: string; met: number[]; level: number }[];
};
type Timed = { path: string; met?: number[]; ms: number; right: boolean }; // `met` counts cards, vents and rooms
type Run = { at: number; cards: number; answers: Timed[] };
type Miss = { document: object; card: number };
