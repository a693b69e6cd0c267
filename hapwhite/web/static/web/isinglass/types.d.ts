// An Isinglass session as the API shows it.

export type Point = [number, number];
export type SpecialKind = "bonus" | "brown" | "randomizer" | "extra_turn" | "dual";
export type Outcome = "cleared" | "botched";

export interface Cell {
  id: number;
  neighbors: number[];
  points: Point[];
}

export interface Special {
  kind: SpecialKind;
  cell: number;
  turns?: number;
  colors?: string[];
}

export interface Choice {
  cell: number;
  colors: string[];
  gains: number[];
  sets_off: SpecialKind[];
}

/** All that it takes to draw a board. */
export interface Look {
  colors: (string | null)[];
  area: number[];
  area_colors: string[];
  specials: Special[];
}

export interface Position extends Look {
  number: number;
  turn_limit: number;
  turns_left: number;
  starts: number[];
  start: number | null;
  choices: Choice[];
}

export interface Step {
  kind: "claim" | "lose" | "shuffle" | "set_off" | "expire" | "appear";
  cells: number[];
  colors: string[];
}

export interface LastMove {
  board: number;
  gained: number[];
  lost: number[];
  set_off: SpecialKind[];
  rating: "good" | "excellent" | "incredible" | null;
  clear_bonus: boolean;
  outcome: Outcome | null;
  steps: Step[];
  ended_board: Position | null;
}

export type Move = { action: "start" | "dye"; cell: number } | { action: "randomize" };

export interface SessionSummary {
  id: string;
  phase: "playing" | "grading" | "finished" | "abandoned";
  level: "novice" | "intermediate" | "expert";
  tiling: string;
  outline: string;
  created_at: string;
  sealed: boolean;
  player: string;
  score: number | null;
  grade: "basic" | "skilled" | "expert" | null;
}

export interface Session extends SessionSummary {
  move: number;
  palette: string[];
  board: Position | null;
  last_move: LastMove | null;
  boards: { number: number; outcome: Outcome | null; turns_left: number }[];
  bonuses: number;
  randomizations: number;
  clear_bonuses: number;
  score_so_far: number;
}

export interface Replay {
  opening: Position;
  turns: { board: Position; outcome: Outcome | null }[];
}
