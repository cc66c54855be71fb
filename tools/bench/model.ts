/** The classic rule, written again without the engine, to say what each frame ought to show. */
export const KEY_NAMES = [..."12345"].flatMap((row) => [..."ABCDE"].map((column) => column + row));

export function pressClassic(rows: string[], key: string): string[] {
  const [x, y] = [key.charCodeAt(0) - "A".charCodeAt(0), Number(key[1]) - 1];
  const flips = (column: number, row: number): boolean => Math.abs(column - x) + Math.abs(row - y) <= 1;
  return rows.map((line, row) => [...line].map((cell, column) => Number(cell) ^ Number(flips(column, row))).join(""));
}
