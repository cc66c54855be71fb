import type { Chip } from "../chip/chip.ts";
import { ALL_PINS, type Drive, type Pin, locate } from "../pins.ts";
import { MS, type Timeline } from "../timeline.ts";
import type { KeyMatrix } from "./key-matrix.ts";

/** Setting a pin's mode lets go of it for a few cycles, which is too brief for a real wire to move. */
const FLOAT_GLITCH_MS = 0.002;

export interface PinChange {
  ms: number;
  state: Drive;
}

export interface Short {
  startMs: number;
  /** Absent while the short lasts. */
  endMs?: number;
  high: Pin;
  low: Pin;
}

/** The wires outside the chip. A floating wire keeps its last level. */
export class Circuit {
  readonly shorts: Short[] = [];
  /** What the outside does to each pin. The board pulls USB sense down and serial RX idles high. */
  readonly external = new Map<Pin, Drive>([
    ["A9", "pull-down"],
    ["B7", "pull-up"],
  ]);
  private readonly states = new Map<Pin, Drive>();
  private readonly charged = new Set<Pin>();
  private readonly traces = new Map<Pin, PinChange[]>();
  private ongoing = new Map<string, Short>();

  constructor(
    private readonly timeline: Timeline,
    private readonly matrix: KeyMatrix,
  ) {}

  state(pin: Pin): Drive {
    locate(pin);
    return this.states.get(pin) ?? "floating";
  }

  /** Starts recording a pin, and returns the list that its changes are added to. */
  trace(pin: Pin): readonly PinChange[] {
    if (!this.traces.has(pin)) this.traces.set(pin, [{ ms: this.timeline.now / MS, state: this.state(pin) }]);
    return this.traces.get(pin)!;
  }

  /** Works out every wire again and tells the chip, if it is powered. */
  settle(chip: Chip | undefined): void {
    const ms = this.timeline.now / MS;
    const driveOf = (pin: Pin): Drive => (chip ? stronger(chip.drive(pin), this.external.get(pin)) : "floating");
    const { wires, shorts } = this.matrix.solve(driveOf);
    for (const pin of ALL_PINS) {
      const state = wires.get(pin) ?? driveOf(pin);
      if (state !== (this.states.get(pin) ?? "floating")) {
        this.states.set(pin, state);
        this.record(pin, { ms, state });
      }
      if (state === "high" || state === "pull-up") this.charged.add(pin);
      else if (state !== "floating" || !chip) this.charged.delete(pin);
      chip?.sense(pin, this.charged.has(pin) ? 1 : 0);
    }
    this.recordShorts(shorts, ms);
  }

  private record(pin: Pin, change: PinChange): void {
    const trace = this.traces.get(pin);
    if (!trace) return;
    const last = trace.at(-1)!;
    if (trace.length > 1 && last.state === "floating" && change.ms - last.ms < FLOAT_GLITCH_MS) trace.pop();
    if (trace.at(-1)!.state !== change.state) trace.push(change);
  }

  private recordShorts(present: { high: Pin; low: Pin }[], ms: number): void {
    const ongoing = new Map<string, Short>();
    for (const { high, low } of present) {
      const name = `${high}-${low}`;
      const short = this.ongoing.get(name) ?? { startMs: ms, high, low };
      if (!this.ongoing.delete(name)) this.shorts.push(short);
      ongoing.set(name, short);
    }
    this.ongoing.forEach((short) => (short.endMs = ms));
    this.ongoing = ongoing;
  }
}

const STRENGTH: Record<Drive, number> = { high: 2, low: 2, "pull-up": 1, "pull-down": 1, floating: 0 };
const stronger = (a: Drive, b: Drive = "floating"): Drive => (STRENGTH[b] > STRENGTH[a] ? b : a);
