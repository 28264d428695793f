// What the page, the judge and the sandboxes tell each other. The crate coinrow-web-check has the same shapes.

export interface Request {
  code: string;
  language: string;
  problem: string;
  function: string;
  beyond: boolean;
  answers?: string[];
}

/** What the page uses of a problem's description. */
export interface Listed {
  id: string;
  title: string;
  rules: string;
  functions: string[];
  input: string;
  answer: string;
  draw: string;
  limits: string;
}

export interface Survey {
  language: [name: string, ending: string] | null;
  runsHere: boolean;
  problem: string | null;
  fitting: string[];
  error: string | null;
  file: string;
  command: string;
  inputs: string[];
  choices: string[];
}

export interface Part {
  heading: string | null;
  error: string | null;
  /** The judge has escaped all that is the user's. */
  html: string;
  verdict: string | null;
  cause: string | null;
  lines: number[];
  mended: string | null;
  play: Record<string, string | boolean> | null;
}

export interface News {
  parts?: Part[];
  activity?: string;
  isStarting?: boolean;
  runs?: number;
}

export interface Project {
  isPython: boolean;
  source: string;
  text: string;
  isFunction: boolean;
  isRecorded: boolean;
  arguments: string;
  inputFile: string;
  outputFiles: [string, string];
}

export interface Given {
  text: string;
  edit: string | null;
  seconds: number;
}

export interface Inspect {
  kind: "inspect";
  project: Project;
}

export interface Runs {
  kind: "run";
  project: Project;
  isQuick: boolean;
  inputs: Given[];
}

export type Inspected = { findings: string } | { rejected: { complaint: string; line: number } };

export type Ending =
  | { kind: "done" | "outOfTime" | "outOfStack" | "outOfMemory" }
  | { kind: "exited"; status: number }
  | { kind: "threw"; line: number; account: string }
  | { kind: "flooded"; mebibytes: number };

export interface Ran {
  ending: Ending;
  output: string;
  errors: string;
  log: string;
  seconds: number;
}

/** From a sandbox, whose messages the code may forge: they are only ever data for the judge. */
export interface Signal {
  isReady?: true;
  inspected?: Inspected;
  /** One more of a function's. */
  answer?: string;
  ran?: Ran;
  failure?: string;
}
