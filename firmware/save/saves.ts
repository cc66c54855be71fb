/** When the toy saves, and what comes back at power-on. */
import type { Game } from "../game/game.ts";
import { entriesOf, type Entry, putEntry } from "../game/progress.ts";
import type { Toy } from "../game/toy.ts";
import { SAVE_TIMER } from "../hal.ts";
import { decodeGame, decodeSettings, encodeGame, entriesIn, gameIn } from "./format.ts";
import { type Journal, openJournal } from "./journal.ts";
import { recover } from "./recover.ts";

/** Gathers quick moves into one record, and keeps within 2 s even with a slow clock, a late timer and an erase. */
const SAVE_DELAY_MS = 1250;
/** A press after this brings the save forward, because straight after one press is the least likely time for another. */
const EARLIEST_SAVE_MS = 900;
const LATEST_SAVE_MS = 1500;
/** With less room than this, the page is erased when no press can be lost. */
const LOW_ROOM_WORDS = 1024;
/** With less than this, a pause in play will do. */
const LAST_ROOM_WORDS = 128;
const PAUSE_MS = 2000;

export interface Saves {
  readonly working: boolean;
  /** Call after anything that may have changed the state. */
  soon(): void;
  /** Saves at once if anything has changed. A changed entry of the progress must be passed. */
  now(entry?: Entry): void;
  /** Call when the toy can afford to be deaf for a moment. */
  makeRoom(): void;
}

const createSaves = (toy: Toy, journal: Journal | undefined, lastSaved: string): Saves => {
  const hal = toy.hal;
  /** When the oldest unsaved change was made. */
  let changedAtMs: number | undefined;

  const withProgress = (game: number[]): number[] => game.concat(entriesOf(toy.progress));

  const settle = (game: number[]): void => {
    hal.cancel(SAVE_TIMER);
    changedAtMs = undefined;
    lastSaved = game.join();
    if (journal && journal.room() < LAST_ROOM_WORDS) hal.after(SAVE_TIMER, PAUSE_MS, makeRoom);
  };

  const makeRoom = (): void => {
    if (!journal || journal.room() >= LOW_ROOM_WORDS) return;
    const game = encodeGame(toy);
    journal.recycle(withProgress(game));
    settle(game);
  };

  /** A save is three short steps. `then` may let a press in between them, which starts the save again. */
  const save = (then: (step: () => void) => void, entry?: Entry): void => {
    const game = encodeGame(toy);
    if (!journal || (!entry && game.join() === lastSaved)) return settle(game);
    then(() => {
      const write = journal.seal((full) => (full ? withProgress(game) : game.concat(entry || [])));
      then(() => {
        write();
        settle(game);
      });
    });
  };

  const now = (entry?: Entry): void => save((step) => step(), entry);

  const saveInSteps = (): void => save((step) => hal.after(SAVE_TIMER, 0, step));

  const soon = (): void => {
    const nowMs = hal.nowMs();
    const waitedMs = nowMs - (changedAtMs = changedAtMs ?? nowMs);
    // Presses that never leave a gap must not put the save off for ever.
    if (waitedMs > LATEST_SAVE_MS) now();
    else hal.after(SAVE_TIMER, waitedMs > EARLIEST_SAVE_MS ? 0 : SAVE_DELAY_MS - waitedMs, saveInSteps);
  };

  return { working: !!journal, soon, now, makeRoom };
};

/** Sets the toy's `saves`, settings and progress, and returns the saved game if there is one. */
export const openSaves = (toy: Toy, withoutGame?: boolean): Game | undefined => {
  const flash = toy.hal.flash;
  const found = flash && recover(flash);
  const payload = found && found.payload;
  toy.saves = createSaves(toy, found && openJournal(flash, found), payload ? gameIn(payload).join() : "");
  if (!payload) return;
  for (const entry of entriesIn(payload)) putEntry(toy.progress, entry);
  Object.assign(toy.settings, decodeSettings(payload));
  return withoutGame ? undefined : decodeGame(toy, payload);
};
