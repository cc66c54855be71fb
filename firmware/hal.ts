/** All that the toy knows of the world. The Pico and the simulator each supply one. */
export interface Hal {
  /** The key grid, from 5 to 8 each way. */
  readonly columns: number;
  readonly rows: number;
  /** How long a contact must stay open to count as released. */
  readonly debounceMs: number;

  nowMs(): number;
  /** Sets one of the toy's timers, replacing what it was set to. */
  after(timer: Timer, delayMs: number, run: () => void): void;
  cancel(timer: Timer): void;
  /** 32 bits that differ between toys and between boots. */
  entropy(): number;

  /** The keys whose contacts are closed at this instant, bounce included. It cancels `awaitContact`. */
  readContacts(): Key[];
  /**
   * Calls `wake` once, when a contact next moves. If the HAL has found which key closed, it passes it on, and may have
   * shown the picture prepared for it. Returns false if a contact is closed already: the caller should then read it.
   * With `deeply`, the machine may stop meanwhile, and keys may be down already.
   */
  awaitContact(wake: (key?: Key) => void, deeply: boolean): boolean;

  /** Shows a picture at the top left of the key grid. The keys outside it go dark. */
  show(picture: Picture, width: number): void;
  /** The short route from key to frame: gets ready what a press of `key` will show. Absent where memory is short. */
  readonly prepare?: (key: Key, picture: Picture, width: number) => void;
  /** Shows the picture prepared for `key`, unless `awaitContact` just has, and says whether there was one. */
  showPrepared(key: Key): boolean;
  forgetPrepared(): void;
  /** From 0 to 1, where 1 is the most that the current limit allows. It applies from the next picture. */
  setBrightness(fraction: number): void;
  /** Switches the LEDs' supply. They can show a picture as soon as this returns. */
  powerLeds(on: boolean): void;

  /** Sounds the piezo until the next call; 0 is silence. */
  tone(hz: number): void;

  /** Absent where there is nowhere to save. */
  readonly flash: Flash | undefined;
}

/** A key of the matrix is `row * KEYS_PER_ROW + column`, whatever the grid's size. */
export type Key = number;
export const ROW_SHIFT = 3;
export const KEYS_PER_ROW = 1 << ROW_SHIFT;
/** The optional menu key, or the Pico's own button. */
export const MENU_KEY = 64;

/** One character for each cell, in reading order. `colours.ts` says what each stands for. */
export type Picture = string;

/** This one may run early: it means "as often as you can". */
export const SCAN_TIMER = 0;
export const ANIMATION_TIMER = 1;
export const SOUND_TIMER = 2;
export const SAVE_TIMER = 3;
export const HOLD_TIMER = 4;
export const PREPARE_TIMER = 5;
export const IDLE_TIMER = 6;
export const TIMER_COUNT = 7;
export type Timer = 0 | 1 | 2 | 3 | 4 | 5 | 6;

/**
 * NOR flash in 32-bit words, addressed from 0. A blank word is all ones and reads as -1; writing only clears bits.
 * The words before `pageStart` can never be erased. The rest are one page. Power may fail inside any call.
 */
export interface Flash {
  readonly pageStart: number;
  readonly pageEnd: number;
  read(address: number, count: number): number[];
  write(address: number, words: number[]): void;
  erasePage(): void;
  /** CRC-32 of the words as little-endian bytes. It is here because the Pico has it built in. */
  crc32(words: number[]): number;
}
