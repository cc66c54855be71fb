import { SUPPLY_VOLTS } from "./chip/adc.ts";
import { FlashMemory, type FlashOperation } from "./chip/flash-memory.ts";
import { Microcontroller } from "./chip/microcontroller.ts";
import { loadFlash } from "./host/flash-image.ts";
import { SerialCable } from "./host/serial-cable.ts";
import type { BenchOptions } from "./options.ts";
import type { Pin } from "./pins.ts";
import { Random } from "./random.ts";
import { MS, Timeline, US } from "./timeline.ts";
import { Circuit } from "./toy/circuit.ts";
import { KeyMatrix } from "./toy/key-matrix.ts";
import { LedChain } from "./toy/led-chain.ts";
import { Piezo } from "./toy/piezo.ts";

/** The microcontroller soldered to the toy's parts. */
export class Board {
  readonly timeline = new Timeline();
  readonly piezo = new Piezo();
  readonly cable = new SerialCable(this.timeline, () => this.mcu.chip);
  readonly analogVolts = new Map<Pin, number>();
  readonly flash: FlashMemory;
  readonly matrix: KeyMatrix;
  readonly circuit: Circuit;
  readonly leds: LedChain;
  readonly mcu: Microcontroller;
  onFlashOperation?: (operation: FlashOperation) => void;

  constructor(private readonly options: BenchOptions) {
    const { timeline } = this;
    const { cyclesPerInstruction, lsiHz, seed } = options;
    const flash = (this.flash = new FlashMemory(options.flashKb, new Random(seed)));
    const bootOffset = loadFlash(flash.cells, options.firmware, options.flashFile);
    this.matrix = new KeyMatrix(options.rows, options.columns, options.diodes, options.faults);
    this.circuit = new Circuit(timeline, this.matrix);
    this.leds = new LedChain(timeline, options.ledCount, options.ledLatchUs * US);
    this.mcu = new Microcontroller({
      timeline,
      flash,
      bootOffset,
      cyclesPerInstruction,
      lsiHz,
      random: new Random(seed),
      outside: {
        pinsChanged: () => this.settle(),
        pwmChanged: () => this.listen(),
        mosi: (pin, time, level) => pin === options.ledPin && this.leds.signal(time, level),
        serialByte: (byte) => this.cable.receive(byte),
        flashOperation: (operation) => this.onFlashOperation?.(operation),
        volts: (pin) => this.analogVolts.get(pin) ?? this.restingVolts(pin),
      },
    });
  }

  /** Call after anything that may change a wire. */
  settle(): void {
    const { chip } = this.mcu;
    const { ledPower } = this.options;
    this.circuit.settle(chip);
    const switchedOn = !ledPower || this.circuit.state(ledPower.pin) === (ledPower.onLevel ? "high" : "low");
    this.leds.setSupply(switchedOn && this.mcu.powered);
    if (!chip) this.leds.signal(this.timeline.now, 0);
    this.listen();
  }

  private listen(): void {
    this.piezo.hear(this.mcu.chip?.pwm(this.options.piezoPin), this.timeline.now / MS);
  }

  private restingVolts(pin: Pin): number {
    const state = this.circuit.state(pin);
    if (state === "floating") return SUPPLY_VOLTS / 2;
    return state === "high" || state === "pull-up" ? SUPPLY_VOLTS : 0;
  }
}
