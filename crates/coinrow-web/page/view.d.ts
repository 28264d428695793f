// What src/view sends.

export interface Step {
  notation: string;
  player: "first" | "second";
  label: string;
}

export interface Choice extends Step {
  result: string;
  prospect: "win" | "draw" | "loss";
  isBest: boolean;
}

export type Coin = { kind: "coin"; value: string; reach: Step | null } | { kind: "gap"; hidden: string };

export interface Hand {
  coins: string[];
  total: string;
  isToMove: boolean;
}

export interface Shaded {
  cell: number[];
  text: string;
  heat: number;
  isOnPath: boolean;
  isChosen: boolean;
}

export interface HeatMap {
  caption: string;
  isSquare: boolean;
  headings: string[];
  rows: (Shaded | null)[][];
  explanation: string;
}

export interface View {
  echo: string;
  notes: string[];
  verdict: string;
  status: string;
  line: string[];
  isOver: boolean;
  isCircle: boolean;
  rows: Coin[][];
  hiddenRows: number;
  hands: [Hand, Hand];
  moves: Choice[];
  hasMoreMoves: boolean;
  perfectGame: Step[];
  review: string;
  table: HeatMap;
}

export type Answer = { view: View } | { error: string };
