/** Finds the last saved state, whenever the power failed. It writes nothing. */
import type { Flash } from "../hal.ts";
import { withOlder } from "./format.ts";
import { findEnd, FORMAT_VERSION, readRecords } from "./record.ts";

/** Where saving goes on from. */
export interface Position {
  snapshotsEnd: number;
  end: number;
  generation: number;
  /** Records since the last full one on the page, or Infinity if there is none. */
  sinceCheckpoint: number;
}

export interface Recovered {
  readonly position: Position;
  /** The whole state as one payload, if anything has been saved. */
  readonly payload: number[] | undefined;
  /** The power failed after a snapshot, so the page may be half erased even if it looks blank. */
  readonly mustErase: boolean;
}

/** Gives nothing if the saves are a newer release's. */
export const recover = (flash: Flash): Recovered | undefined => {
  const snapshotsEnd = findEnd(flash, 0, flash.pageStart);
  const end = findEnd(flash, flash.pageStart, flash.pageEnd);
  let snapshot: number[] | undefined;
  let snapshotGeneration = 0;
  let payload: number[] | undefined;
  let generation = 0;
  let count = 0;
  let hasCheckpoint = false;
  let newer = false;

  readRecords(flash, 0, snapshotsEnd, (record) => {
    newer = newer || record.version > FORMAT_VERSION;
    snapshot = record.payload;
    generation = snapshotGeneration = record.generation;
  });
  readRecords(flash, flash.pageStart, end, (record) => {
    newer = newer || record.version > FORMAT_VERSION;
    if (record.generation < snapshotGeneration) return;
    if (!count++) generation = record.generation;
    payload = withOlder(payload, record.payload);
    hasCheckpoint = record.full;
  });
  if (newer) return;

  return {
    position: { snapshotsEnd, end, generation, sinceCheckpoint: hasCheckpoint ? count : Infinity },
    payload: snapshot && !hasCheckpoint ? withOlder(payload, snapshot) : payload,
    mustErase: !!snapshot && !count,
  };
};
