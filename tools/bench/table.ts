export type Figures = Record<string, number>;

const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ms`;
const times = (ratio: number): string => `${ratio.toFixed(1)}×`;
const percent = (share: number): string => `${Number((100 * share).toPrecision(2))}%`;
const whole = (value: number): string => Math.floor(value).toLocaleString("en");

const ROWS: [what: string, target: string, show: (figures: Figures) => string][] = [
  ["A frame on the wire", "", (f) => `${f.wireMs.toFixed(3)} ms`],
  ["Baseline toy, contact to frame, mean", "", (f) => ms(f.baselineMs)],
  ["Contact to frame, mean", "3× wire", (f) => `${ms(f.meanMs)}, ${times(f.meanMs / f.wireMs)}`],
  ["… times as fast as the baseline", "10×", (f) => times(f.baselineMs / f.meanMs)],
  [
    "… worst on a still board, with bounce",
    "8× wire",
    (f) => `${ms(f.worstStillMs)}, ${times(f.worstStillMs / f.wireMs)}`,
  ],
  ["… worst at ten presses a second", "16.7 ms", (f) => ms(f.worstQuickMs)],
  ["Presses lost or doubled in 1,000", "0", (f) => whole(f.miscounted)],
  ["Slowest animation, frames a second", "30", (f) => whole(f.framesPerSecond)],
  ["Longest gap in an animation", "50 ms", (f) => ms(f.longestGapMs)],
  ["Power-on to a board, journal nearly full", "1000 ms", (f) => ms(f.powerOnMs)],
  ["Awake, still board", "5%", (f) => percent(f.awakeStill)],
  ["Awake, a press every 2 s", "", (f) => percent(f.awakeInPlay)],
  ["Awake, an hour asleep", "0.2%", (f) => percent(f.awakeAsleep)],
  ["Asleep to a board, worst", "50 ms", (f) => ms(f.wakeMs)],
  ["New classic puzzle, worst", "150 ms", (f) => ms(f.classicDealMs)],
  ["Classic hint, worst", "30 ms", (f) => ms(f.classicHintMs)],
  ["New puzzle under another rule, worst", "1000 ms", (f) => ms(f.otherDealMs)],
  ["Hint under another rule, worst", "1000 ms", (f) => ms(f.otherHintMs)],
  ["Longest wait for a sign of life", "200 ms", (f) => ms(f.longestSilenceMs)],
  ["Program, bytes", "32,000", (f) => whole(f.programBytes)],
  ["Free variables, least", "1,000", (f) => whole(f.freeVariables)],
];

/** Markdown that also lines up in a terminal, with a column for each heading. */
export function formatTable(columns: [heading: string, figures: Figures][]): string {
  const heading = ["On an emulated Pico", "Target", ...columns.map(([name]) => name)];
  const body = ROWS.map(([what, target, show]) => [what, target, ...columns.map(([, figures]) => show(figures))]);
  const widths = heading.map((_, i) => Math.max(...[heading, ...body].map((cells) => cells[i].length)));
  return [heading, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`)
    .join("\n");
}
