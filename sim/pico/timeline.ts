/** Virtual time is counted in nanoseconds inside the bench; the public API uses milliseconds. */
export const US = 1e3;
export const MS = 1e6;
export const SECOND = 1e9;

/** Code that is executing right now, and so moving time on between events. */
export interface Burst {
  elapsed(): number;
  endBy(time: number): void;
}

interface Entry {
  time: number;
  owner: object;
  action: () => void;
}

/** The virtual clock and its queue of future events. */
export class Timeline {
  burst?: Burst;
  private settled = 0;
  private queue: Entry[] = [];

  get now(): number {
    return this.settled + (this.burst?.elapsed() ?? 0);
  }

  get nextEventTime(): number {
    return this.queue[0]?.time ?? Infinity;
  }

  schedule(time: number, action: () => void, owner: object = this): void {
    if (time === Infinity) return;
    const later = this.queue.findIndex((entry) => entry.time > time);
    this.queue.splice(later < 0 ? this.queue.length : later, 0, { time, owner, action });
    this.burst?.endBy(time);
  }

  cancel(owner: object): void {
    this.queue = this.queue.filter((entry) => entry.owner !== owner);
  }

  /** Moves the clock forward, running each event on the way at its own time. */
  advanceTo(time: number): void {
    while (this.nextEventTime <= time) {
      const entry = this.queue.shift()!;
      this.settled = Math.max(this.settled, entry.time);
      entry.action();
    }
    this.settled = Math.max(this.settled, time);
  }
}

/** One re-armable event. Setting it replaces the previous time; `Infinity` disarms it. */
export class Alarm {
  constructor(
    private readonly timeline: Timeline,
    private readonly action: () => void,
  ) {}

  set(time: number): void {
    this.cancel();
    this.timeline.schedule(time, this.action, this);
  }

  cancel(): void {
    this.timeline.cancel(this);
  }
}
