/**
 * Records are appended to the erasable page. Before that page is erased, a snapshot goes into the part of flash that
 * never is, so at every instant one of the two holds the state. docs/saves.md has the argument in full.
 */
import type { Flash } from "../hal.ts";
import { sealRecord } from "./record.ts";
import type { Position, Recovered } from "./recover.ts";

/** Gives the state to save: all of it, or only what may have changed. */
export type PayloadSource = (full: boolean) => number[];

export interface Journal {
  /** Makes a record, and returns the function that writes it. Call that before the journal changes, or never. */
  seal(source: PayloadSource, mustBeFull?: boolean): () => void;
  /** The page's blank words. */
  room(): number;
  /** Erases the page, keeping this full payload. That stops the chip for a quarter of a second. */
  recycle(payload: number[]): void;
}

/** Bounds the work at power-on. */
const RECORDS_PER_CHECKPOINT = 64;

const writeAndCheck = (flash: Flash, address: number, words: number[]): boolean => {
  flash.write(address, words);
  return flash.read(address, words.length).join() === words.join();
};

const restartPage = (flash: Flash, at: Position, payload: number[]): void => {
  const words = sealRecord(flash, payload, at.generation, true);
  flash.erasePage();
  flash.write(flash.pageStart, words);
  at.end = flash.pageStart + words.length;
  at.sinceCheckpoint = 1;
};

const journalAt = (flash: Flash, at: Position): Journal => {
  const recycle = (payload: number[]): void => {
    const snapshot = sealRecord(flash, payload, at.generation + 1, true);
    let safe = false;
    // Once there is no room for a snapshot, saving goes on without that protection.
    while (!safe && at.snapshotsEnd + snapshot.length <= flash.pageStart) {
      safe = writeAndCheck(flash, at.snapshotsEnd, snapshot);
      at.snapshotsEnd += snapshot.length;
    }
    if (safe) at.generation++;
    restartPage(flash, at, payload);
  };

  return {
    seal: (source, mustBeFull) => {
      const full = mustBeFull || at.sinceCheckpoint >= RECORDS_PER_CHECKPOINT;
      const words = sealRecord(flash, source(full), at.generation, full);
      return () => {
        if (at.end + words.length > flash.pageEnd || !writeAndCheck(flash, at.end, words)) return recycle(source(true));
        at.end += words.length;
        at.sinceCheckpoint = full ? 1 : at.sinceCheckpoint + 1;
      };
    },
    room: () => flash.pageEnd - at.end,
    recycle,
  };
};

/** Finishes any recycling that the power cut short. The journal does not keep the payload, which is large. */
export const openJournal = (flash: Flash, found: Recovered): Journal => {
  if (found.mustErase) restartPage(flash, found.position, found.payload as number[]);
  return journalAt(flash, found.position);
};
