export { Bench, type ContactOptions, type FlashCut, type Stats } from "./bench.ts";
export type { PowerState } from "./chip/microcontroller.ts";
export type { BenchOptions, Diodes, Faults, KeyPosition } from "./options.ts";
export type { Drive, Pin } from "./pins.ts";
export type { PinChange, Short } from "./toy/circuit.ts";
export type { Frame, Rgb } from "./toy/led-chain.ts";
export type { Tone } from "./toy/piezo.ts";
