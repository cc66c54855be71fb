/**
 * Bitboards over GF(2) and GF(3). A vector holds one digit for each cell: a board's lights, or how often each key is
 * pressed. It is one integer where the cells fit, which is what the Pico is quick at, and otherwise a list of them.
 */
export type Vector = number | number[];

export interface Space<V = Vector> {
  readonly zero: V;
  add(a: V, b: V): V;
  /** A 1 at `cell` and 0 elsewhere. */
  unit(cell: number): V;
  /** The first cell that is not 0, or -1. */
  first(vector: V): number;
  /** The sum of the digits. */
  weight(vector: V): number;
  /** One character for each cell, in reading order. */
  digits(vector: V): string;
  parse(digits: string): V;
}

/** Leaves room for a marker bit without reaching the sign. */
const WORD_BITS = 30;
const LOW_BIT_OF_EACH_PAIR = 0x55555555;

const sumOfPairs = (pairs: number): number => {
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return ((nibbles + (nibbles >> 4)) & 0x0f0f0f0f) % 255;
};

const countBits = (word: number): number => sumOfPairs(word - ((word >> 1) & LOW_BIT_OF_EACH_PAIR));

const addBits = (a: number, b: number): number => a ^ b;

/** Adds two-bit fields, and takes 3 from each whose sum reaches 3. */
const addTrits = (a: number, b: number): number =>
  a + b - 3 * ((((a >> 1) & (b | (b >> 1))) | ((b >> 1) & a)) & LOW_BIT_OF_EACH_PAIR);

/** Cell 0 is in the highest bits, so that the interpreter's own `toString` writes a board out. */
const wordSpace = (cells: number, states: number): Space<number> => {
  const bitsPerCell = states - 1;
  const radix = 1 << bitsPerCell;
  const marker = 1 << (cells * bitsPerCell);
  return {
    zero: 0,
    add: states > 2 ? addTrits : addBits,
    unit: (cell) => marker >> (bitsPerCell * (cell + 1)),
    first: (word) => (word ? cells - word.toString(radix).length : -1),
    weight: states > 2 ? sumOfPairs : countBits,
    digits: (word) => (word | marker).toString(radix).slice(1),
    parse: (digits) => parseInt(digits, radix),
  };
};

const listSpace = (cells: number, states: number, cellsPerWord: number): Space<number[]> => {
  const parts: Space<number>[] = [];
  for (let left = cells; left > 0; left -= cellsPerWord) parts.push(wordSpace(Math.min(left, cellsPerWord), states));
  const part = parts[0];
  return {
    zero: parts.map(() => 0),
    add: (a, b) => a.map((word, i) => part.add(word, b[i])),
    unit: (cell) => parts.map((each, i) => (i === ((cell / cellsPerWord) | 0) ? each.unit(cell % cellsPerWord) : 0)),
    first: (words) => {
      const i = words.findIndex((word) => word);
      return i < 0 ? i : i * cellsPerWord + parts[i].first(words[i]);
    },
    weight: (words) => words.reduce((sum, word) => sum + part.weight(word), 0),
    digits: (words) => words.map((word, i) => parts[i].digits(word)).join(""),
    parse: (digits) => parts.map((_, i) => part.parse(digits.substr(i * cellsPerWord, cellsPerWord))),
  };
};

export const createSpace = (cells: number, states: number): Space => {
  const cellsPerWord = WORD_BITS >> (states - 2);
  return cells > cellsPerWord ? listSpace(cells, states, cellsPerWord) : wordSpace(cells, states);
};

export const toWords = (vector: Vector): number[] => ([] as number[]).concat(vector);

export const fromWords = (words: number[]): Vector => (words.length > 1 ? words : words[0]);
