import { DEALT, type Game } from "./game.ts";
import { bestField, bestScore, MOST_STARS, starsField, starsOf, WORST_SCORE, writeField } from "./progress.ts";
import type { Toy } from "./toy.ts";

const OVER_PAR_FOR_TWO_STARS = 4;
const OVER_PAR_FOR_ONE_STAR = 10;

export const starsEarned = (game: Game): number => {
  const overPar = game.moves - game.puzzle.par;
  return overPar <= 0 ? 3 : overPar <= OVER_PAR_FOR_TWO_STARS ? 2 : overPar <= OVER_PAR_FOR_ONE_STAR ? 1 : 0;
};

export const isRanked = (game: Game): boolean => game.puzzle.origin === DEALT && !game.puzzle.helped;

/** The record that this game is playing for, or 0. */
export const bestFor = (toy: Toy): number => (toy.game.puzzle.origin === DEALT ? bestScore(toy.progress, toy.game) : 0);

/** Call once, at the winning move. */
export const scoreWin = (toy: Toy): void => {
  const game = toy.game;
  const puzzle = game.puzzle;
  const stars = starsEarned(game);
  const ruleNumber = game.board.ruleNumber;
  const level = puzzle.origin;
  if (level === DEALT && !puzzle.scored) {
    toy.settings.streak = isRanked(game) && stars === MOST_STARS ? toy.settings.streak + 1 : 0;
  }
  puzzle.scored = true;
  // The entry and the win go into one record, so that no power cut can part them.
  if (level > 0 && stars > +starsOf(toy.progress, ruleNumber)[level - 1]) {
    toy.saves.now(writeField(toy.progress, starsField(ruleNumber, level), MOST_STARS, stars));
  } else if (isRanked(game) && game.moves < (bestFor(toy) || WORST_SCORE + 1)) {
    toy.saves.now(writeField(toy.progress, bestField(game), WORST_SCORE, game.moves));
  }
};
