import type { ToyState } from "../../../firmware/api.ts";
import type { Bench } from "../../../sim/pico/index.ts";
import { FIRMWARE } from "../../support/programs.ts";
import { newBench } from "../support/bench.ts";
import { serveBench } from "../support/served-bench.ts";

export const stateOf = (bench: Bench) => bench.evaluate<ToyState>("LightsOut.state()");

export function tap(bench: Bench, ...keys: string[]): void {
  for (const key of keys) {
    const [row, column] = [Number(key[1]) - 1, "ABCDE".indexOf(key[0])];
    bench.press(row, column);
    bench.release(row, column, { afterMs: 60 });
    bench.runFor(200);
  }
}

/** A running toy, with a game under way whose last move is not yet saved. */
export async function playedToy(seed: number, program = FIRMWARE) {
  const bench = newBench();
  bench.installDirectly(program);
  bench.boot();
  bench.evaluate(`LightsOut.start({seed:${seed},par:7})`);
  tap(bench, "A1", "C3");
  return { bench, state: stateOf(bench), ...(await serveBench(bench)) };
}
