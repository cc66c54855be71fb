import { isDark } from "../engine/grid.ts";
import type { Vector } from "../engine/space.ts";
import type { Board } from "./board.ts";

/** Where a puzzle came from. A campaign level is its own number, from 1. */
export type Origin = number;
/** Dealt at one of the five difficulties. */
export const DEALT = 0;
export const DEALT_AT_OTHER_PAR = -1;
/** From the editor or a computer. */
export const GIVEN = -2;

const NO_HINT = -1;
const UNDO_DEPTH = 200;

/** What every try at one puzzle shares. */
export interface Puzzle {
  readonly origin: Origin;
  /** The difficulty chosen in the menu, from 1 to 5, whatever this puzzle's origin. */
  readonly difficulty: number;
  readonly par: number;
  readonly lights: Vector;
  /** A shortest solution. */
  readonly presses: Vector;
  /** Hint, X-ray or Undo has been used, so it sets no record. */
  helped?: boolean;
  /** It has been won, so another win adds nothing to the streak. */
  scored?: boolean;
}

export interface Game {
  readonly board: Board;
  readonly puzzle: Puzzle;
  lights: Vector;
  /** The hidden state that X-ray shows: presses that would clear the lights. */
  presses: Vector;
  moves: number;
  /** The latest moves' cells, in a ring that `moves` points into. */
  readonly history: Uint8Array;
  /** How many of them can be taken back. */
  undoable: number;
  hint: number;
}

export const beginGame = (board: Board, puzzle: Puzzle): Game => ({
  board,
  puzzle,
  lights: puzzle.lights,
  presses: puzzle.presses,
  moves: 0,
  history: new Uint8Array(UNDO_DEPTH),
  undoable: 0,
  hint: NO_HINT,
});

export const isWon = (game: Game): boolean => isDark(game.board, game.lights);

export const lightsAfter = (game: Game, cell: number): Vector => game.board.add(game.lights, game.board.effect(cell));

export const pressesAfter = (game: Game, cell: number): Vector =>
  game.board.add(game.presses, game.board.negate(game.board.unit(cell)));

const press = (game: Game, cell: number): void => {
  game.lights = lightsAfter(game, cell);
  game.presses = pressesAfter(game, cell);
  game.hint = NO_HINT;
};

export const makeMove = (game: Game, cell: number): void => {
  press(game, cell);
  game.history[game.moves++ % UNDO_DEPTH] = cell;
  if (game.undoable < UNDO_DEPTH) game.undoable++;
};

/** Needs an undoable move. */
export const takeBack = (game: Game): void => {
  const cell = game.history[--game.moves % UNDO_DEPTH];
  for (let times = game.board.rule.states; --times;) press(game, cell);
  game.undoable--;
};
