// What the server answers to the Ask pages. docs/web-api.md describes it.

type ElementData = [tag: keyof HTMLElementTagNameMap, attributes: Attributes, ...children: (ElementData | string)[]];
type Block = { element: ElementData; says?: string; tone?: string; verdict?: boolean };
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
