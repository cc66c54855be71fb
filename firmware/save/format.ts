/** The payload of a version 1 record: see docs/saves.md. */
import { lightsClearedBy } from "../engine/grid.ts";
import { RULES } from "../engine/rules.ts";
import { fromWords, toWords } from "../engine/space.ts";
import { boardFor, fitsKeyGrid } from "../game/board.ts";
import { beginGame, type Game, GIVEN } from "../game/game.ts";
import type { Entry } from "../game/progress.ts";
import type { Settings, Toy } from "../game/toy.ts";

const HEAD_WORDS = 3;
const MOST_MOVES = 0xffffff;
const LONGEST_STREAK = 0xffff;

export interface Shape {
  readonly ruleNumber: number;
  readonly width: number;
  readonly height: number;
  readonly wordsPerBoard: number;
}

export const decodeShape = (payload: number[]): Shape => ({
  ruleNumber: payload[0] & 31,
  width: (payload[0] >> 5) & 15,
  height: (payload[0] >> 9) & 15,
  wordsPerBoard: payload[0] >> 27,
});

/** The settings and the game. Progress entries may follow. */
export const encodeGame = (toy: Toy): number[] => {
  const game = toy.game;
  const board = game.board;
  const puzzle = game.puzzle;
  const settings = toy.settings;
  const start = toWords(puzzle.presses);
  return [
    board.ruleNumber |
      (board.width << 5) |
      (board.height << 9) |
      (puzzle.difficulty << 13) |
      (settings.brightness << 16) |
      (+settings.sound << 19) |
      (+settings.xray << 20) |
      (+!!puzzle.helped << 21) |
      (+!!puzzle.scored << 22) |
      (start.length << 27),
    puzzle.par | ((puzzle.origin - GIVEN) << 8) | (Math.min(settings.streak, LONGEST_STREAK) << 14),
    (game.hint + 1) | (Math.min(game.moves, MOST_MOVES) << 7),
  ].concat(start, game.presses);
};

const gameWordCount = (payload: number[]): number => HEAD_WORDS + 2 * (payload[0] >> 27);

export const gameIn = (payload: number[]): number[] => payload.slice(0, gameWordCount(payload));

/** Where two entries share a slot, the later is the newer. */
export const entriesIn = (payload: number[]): Entry[] => payload.slice(gameWordCount(payload));

export const decodeSettings = (payload: number[]): Settings => ({
  brightness: (payload[0] >> 16) & 7,
  sound: !!(payload[0] & (1 << 19)),
  xray: !!(payload[0] & (1 << 20)),
  streak: payload[1] >> 14,
});

/** Gives nothing for a game that this toy cannot play, such as one from a larger key grid. */
export const decodeGame = (toy: Toy, payload: number[]): Game | undefined => {
  const head = payload[0];
  const shape = decodeShape(payload);
  if (!RULES[shape.ruleNumber] || !fitsKeyGrid(toy, shape.width, shape.height)) return;

  const board = boardFor(toy, shape.ruleNumber, shape.width, shape.height);
  const count = shape.wordsPerBoard;
  const start = fromWords(payload.slice(HEAD_WORDS, HEAD_WORDS + count));
  const presses = fromWords(payload.slice(HEAD_WORDS + count, HEAD_WORDS + 2 * count));
  const game = beginGame(board, {
    origin: ((payload[1] >> 8) & 63) + GIVEN,
    difficulty: (head >> 13) & 7,
    par: payload[1] & 255,
    lights: lightsClearedBy(board, start),
    presses: start,
    helped: !!(head & (1 << 21)),
    scored: !!(head & (1 << 22)),
  });
  game.lights = lightsClearedBy(board, presses);
  game.presses = presses;
  game.moves = payload[2] >> 7;
  game.hint = (payload[2] & 127) - 1;
  return game;
};
