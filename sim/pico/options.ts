import { MOSI_ROUTES } from "./chip/alternate-functions.ts";
import { findImage } from "./host/find-image.ts";
import { type Level, type Pin, locate } from "./pins.ts";

/** The way current can flow through a closed key: "row-to-column" has the anode on the row side. */
export type Diodes = "row-to-column" | "column-to-row" | "none";

export type KeyPosition = [row: number, column: number];

/** Mistakes to plant in the key matrix. Rows and columns count from 0. */
export interface Faults {
  /** Switches that never make contact. */
  deadKeys?: KeyPosition[];
  /** Lines that do not reach their pin. */
  brokenRows?: number[];
  brokenColumns?: number[];
  /** Keys whose diode points against `diodes`. */
  reversedDiodes?: KeyPosition[];
}

export interface BenchOptions {
  /** Path of the firmware image. Defaults to PICO_FIRMWARE, or else ~/.cache/lights-out/espruino_pico.bin. */
  firmware: string;
  /** Keeps saved data between runs. Without it, flash lasts as long as the `Bench`. */
  flashFile?: string;
  /** The chip is sold with 384 KB, but Espruino offers a further, undocumented 128 KB sector. */
  flashKb: 384 | 512;
  cyclesPerInstruction: number;
  /** The RC oscillator behind the clock and watchdog. Real ones are far from exact. */
  lsiHz: number;
  /** Seeds ADC noise, contact bounce and torn flash operations. */
  seed: number;
  rows: Pin[];
  columns: Pin[];
  diodes: Diodes;
  ledPin: Pin;
  ledCount: number;
  /** How long the data line must stay low to end a frame: 50 on older WS2812s, 280 on newer ones. */
  ledLatchUs: number;
  /** A pin that switches the LEDs' supply. Without it they are always powered. */
  ledPower?: { pin: Pin; onLevel: Level };
  piezoPin: Pin;
  /** A pin with a key to ground, which `setMenuKey` works. */
  menuPin?: Pin;
  faults: Faults;
}

const DEFAULTS: Omit<BenchOptions, "firmware"> = {
  flashKb: 512,
  cyclesPerInstruction: 1,
  lsiHz: 32000,
  seed: 1,
  rows: ["B10", "B1", "A7", "A6", "A5"],
  columns: ["B3", "B4", "B5", "B13", "B14"],
  diodes: "row-to-column",
  ledPin: "B15",
  ledCount: 25,
  ledLatchUs: 50,
  piezoPin: "A8",
  faults: {},
};

export function resolveOptions(given: Partial<BenchOptions>): BenchOptions {
  const defined: Partial<BenchOptions> = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  );
  const options = { ...DEFAULTS, ...defined, firmware: given.firmware ?? findImage() };
  const { rows, columns, ledPin, piezoPin, ledPower, menuPin } = options;
  const pins = [...rows, ...columns, ledPin, piezoPin, ledPower?.pin, menuPin].filter((pin) => pin !== undefined);
  pins.forEach(locate);
  const repeated = pins.find((pin, i) => pins.indexOf(pin) !== i);

  if (repeated) throw new Error(`Pin ${repeated} is wired to two things`);
  if (!MOSI_ROUTES.some(({ pin }) => pin === ledPin)) throw new Error(`${ledPin} is not an SPI MOSI pin`);
  if (!["row-to-column", "column-to-row", "none"].includes(options.diodes))
    throw new Error(`Unknown diodes: ${options.diodes}`);
  if (!(options.cyclesPerInstruction > 0)) throw new Error("cyclesPerInstruction must be a positive number");
  return options;
}
