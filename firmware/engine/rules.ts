import { PLUS, type Rule } from "./rule.ts";

// prettier-ignore
const DIAGONALS: Rule["reach"] = [[0, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** Saves name a rule by its place here, so a new one goes last. The first five are the menu's third row. */
export const RULES: readonly Rule[] = [
  { name: "classic", states: 2, reach: PLUS },
  { name: "torus", states: 2, reach: PLUS, wraps: true },
  { name: "cross", states: 2, reach: DIAGONALS },
  { name: "lit", states: 2, reach: PLUS, onlyLitKeys: true },
  { name: "three", states: 3, reach: PLUS },
];

/** The place of a rule in `RULES`, or -1. */
export const ruleNumberOf = (name: string): number => RULES.findIndex((rule) => rule.name === name);
