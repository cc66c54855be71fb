/** What the simulator says about the toy. A line fits 78 characters. */
import type { ToyState } from "../../firmware/api.ts";
import type { Position } from "./layout.ts";
import { MENU_LABELS } from "./menu-labels.ts";

const RULE_MEANINGS: Record<string, string> = {
  classic: "A press flips its key and the four beside it.",
  torus: "A press flips a plus shape, which wraps round the edges.",
  cross: "A press flips its key and the four at its corners.",
  lit: "A press flips a plus shape, and only lit keys work.",
  three: "A press steps a plus shape through three states.",
};

const MENU_MEANINGS: Record<string, string> = {
  ...RULE_MEANINGS,
  "New": "Deal another puzzle, or go on to the next level.",
  "Retry": "Start this puzzle again.",
  "Undo": "Take back a move. Keep it held to take back more.",
  "Hint": "Mark a key that leads to a win.",
  "X-ray": "Show or hide the presses that would clear the board.",
  "Free play": "Play dealt puzzles, for records.",
  "Campaign": "Pick one of this rule's 50 levels.",
  "Editor": "Draw a board of your own.",
  "Scores": "Scroll the moves, par, best and streak.",
  "Key test": "Try every LED and key.",
  "Size": "Step through the board sizes. --size 8 gives more keys.",
  "Brightness": "Step through four levels.",
  "Sound": "Switch the piezo on or off.",
  "Sleep": "Save and go dark until a key is pressed.",
  "Back": "Close the menu.",
};

function menuStatus(cursor: Position | undefined): string {
  if (!cursor) return "The menu. Bright keys are the current choices.";
  const label = MENU_LABELS[cursor.row][cursor.column];
  return label in MENU_MEANINGS ? `${label}: ${MENU_MEANINGS[label]}` : `Difficulty ${label} of 5, in free play.`;
}

function playStatus({ hint, xray, rule }: ToyState): string {
  if (hint) return `Hint: press ${hint}.`;
  if (xray) return "X-ray: each ● is a press. Make them all and the board is clear.";
  return `Turn every light off. ${RULE_MEANINGS[rule] ?? ""}`;
}

export function winText({ moves, par }: ToyState): string {
  const verdict = moves === par ? "par!" : moves < par ? "under par!" : `${moves - par} over par.`;
  return `Solved in ${moves} ${moves === 1 ? "move" : "moves"}: ${verdict}`;
}

export function statusOf(state: ToyState, cursor: Position | undefined): string {
  switch (state.screen) {
    case "play":
      return playStatus(state);
    case "won":
      return `${winText(state)} Click a key or press Space to go on.`;
    case "menu":
      return menuStatus(cursor);
    case "levels":
      return "Pick a level; each one won opens the next. c turns the page, once it is open.";
    case "editor":
      return state.solvable
        ? "Editor: each key sets its own light. Solvable; m plays it."
        : "Editor: unsolvable. m marks the lights to change, and m again gives up.";
    case "scores":
      return "Scores: the moves, par, best and streak scroll by in turn. m leaves.";
    case "key-test":
      return "Key test: each key lights as it is pressed. m leaves.";
    case "asleep":
      return "Asleep. Any key wakes the toy.";
    default:
      return "m leaves.";
  }
}

/** A line with two parts is a key and what it does. */
export const HELP: readonly (readonly string[])[] = [
  ["Turn every light off. Par is the fewest moves that can do it."],
  [],
  ["Click", "press a key; keep it held for the menu, as on the toy"],
  ["Arrows", "move the highlight"],
  ["Space, Enter", "press the highlighted key"],
  ["m, Esc", "open or close the menu; so does a right click"],
  ["n  r  u", "a new puzzle, retry this one, undo a move"],
  ["h  x", "mark a good key; show every press that is needed"],
  ["f  c  e", "free play, the campaign, the board editor"],
  ["t  1-5  z", "the next rule, a difficulty, the next size"],
  ["s  k  b  v", "scores, key test, brightness, sound"],
  ["q, Ctrl-C", "quit"],
  [],
  ["Records are set in free play, without Hint, X-ray or Undo."],
  ["The bottom line is the puzzle, for solve, send and play --puzzle."],
  ["Most terminals select text if you hold Shift as you drag."],
  [],
  ["Any key goes back."],
];
