// What src/view sends. The fields are described there.

export type Player = "first" | "second";

export interface Step {
  notation: string;
  player: Player;
  label: string;
}

export interface Choice extends Step {
  result: string;
  prospect: "win" | "draw" | "loss";
  isBest: boolean;
}

export type Spot =
  | { kind: "coin"; value: string; reach: (Step & { take: number | string; backwards: boolean }) | null }
  | { kind: "gap"; hidden: string }
  | { kind: "hole" };

export interface Row {
  pieces: { number: number; count: string }[];
  coins: Spot[];
}

export interface Hand {
  coins: string[];
  total: string;
}

export interface Board {
  hasValues: boolean;
  isCircle: boolean;
  width: number;
  rows: Row[];
  hiddenRows: number;
  hands: [Hand, Hand];
  moves: Step[];
  hasMoreMoves: boolean;
  clickTakes: number[];
  clickTake: number;
}

export interface Block {
  kind: "prose" | "formula" | "aligned";
  text: string;
}

export interface Heading {
  index: number;
  coin: string | null;
  isMarked: boolean;
}

export interface Shaded {
  cell: number[];
  text: string;
  heat: number;
  size: number;
  isOnPath: boolean;
  isAnswer: boolean;
  relation: "chosen" | "read" | "ahead" | null;
}

export interface Grid {
  axes: [string, string];
  columns: Heading[];
  rows: { heading: Heading | null; cells: (Shaded | null)[] }[];
  coins: Heading[];
  working: Block[];
  textbook: Block[];
}

export interface TreeNode {
  notation: string;
  coins: string;
  value: string;
  number: number;
  isRepeat: boolean;
  isOnBestLine: boolean;
  children: TreeNode[];
}

export interface Analysis {
  verdict: string;
  winner: Player | null;
  openingVerdict: string;
  choices: Choice[];
  rest: Step[];
  isRestCut: boolean;
  mistakes: { turn: number; text: string }[];
  review: string;
  table: { caption: Block[]; grid: Grid | null };
  tree: { root: TreeNode; visited: number; distinct: number; canUnfold: boolean } | null;
}

export interface View {
  identity: string;
  dealt: string | null;
  rules: string;
  echo: string;
  notes: string[];
  games: string[];
  hasMoreGames: boolean;
  pick: number;
  line: Step[];
  lineError: string | null;
  moveError: string | null;
  toMove: Player | null;
  board: Board;
  analysis: Analysis | null;
}

export interface Refusal {
  message: string;
  field: string;
  remedies: { field: string; value: string }[];
  place: [number, number] | null;
}

/** It has a view or a refusal. */
export interface Reply {
  game: string | null;
  view?: View;
  refusal?: Refusal;
}
