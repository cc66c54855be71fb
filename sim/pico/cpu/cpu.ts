import koffi from "koffi";
import { InstructionMeter } from "./instruction-meter.ts";
import {
  ARCH_ARM,
  Access,
  CORTEX_M4,
  CallbackType,
  Control,
  Hook,
  MODE_THUMB_M_CLASS,
  Register,
  check,
  uc,
} from "./unicorn.ts";

export const RAM_START = 0x20000000;
const RAM_SIZE = 96 * 1024;
const FIRST_EXCEPTION_RETURN_ADDRESS = 0xffffffe0;

export interface Io {
  read(address: number, size: number): number;
  write(address: number, size: number, value: number): void;
}

export interface RunResult {
  executed: number;
  end: "budget" | "wait-for-interrupt" | "exception-return";
}

/** A Cortex-M4 core and its RAM. Interrupts and peripherals are left to the caller. */
export class Cpu {
  readonly ram = Buffer.alloc(RAM_SIZE);
  private readonly engine: unknown;
  private readonly meter: InstructionMeter;
  private readonly callbacks: ReturnType<typeof koffi.register>[] = [];
  /** Unicorn holds raw pointers into these, so they must outlive it. */
  private readonly mapped: Buffer[] = [];
  private readonly scratch = new Uint32Array(new ArrayBuffer(8));
  private callbackError: unknown;

  constructor() {
    const handle = [null];
    check(uc.open(ARCH_ARM, MODE_THUMB_M_CLASS, handle));
    this.engine = handle[0];
    check(uc.control(this.engine, Control.cpuModel, "int", CORTEX_M4));
    check(uc.control(this.engine, Control.useExitList, "int", 1));
    check(uc.mapMemory(this.engine, RAM_START, RAM_SIZE, Access.all, this.ram));
    this.meter = new InstructionMeter(this.engine);
  }

  mapReadOnly(address: number, memory: Buffer): void {
    this.mapped.push(memory);
    check(uc.mapMemory(this.engine, address, memory.length, Access.all, memory));
    check(uc.protect(this.engine, address, memory.length, Access.readExecute));
  }

  mapIo(start: number, length: number, io: Io): void {
    const read = (_: number, offset: number, size: number): number => {
      try {
        return io.read(start + offset, size) >>> 0;
      } catch (error) {
        return this.abort(error);
      }
    };
    const write = (_: number, offset: number, size: number, value: number | bigint): void => {
      try {
        io.write(start + offset, size, Number(value) >>> 0);
      } catch (error) {
        this.abort(error);
      }
    };
    const reader = this.register(read, CallbackType.ioRead);
    check(uc.mapIo(this.engine, start, length, reader, null, this.register(write, CallbackType.ioWrite), null));
  }

  /** Stores to read-only memory change nothing and are reported here instead. */
  onReadOnlyWrite(write: Io["write"]): void {
    const hook = (_: number, _type: number, address: number, size: number, value: number | bigint): boolean => {
      try {
        write(address, size, Number(value) >>> 0);
      } catch (error) {
        this.abort(error);
      }
      return true;
    };
    check(uc.addHook(this.engine, [0], Hook.writeToReadOnly, this.register(hook, CallbackType.badAccess), null, 1, 0));
  }

  /** Drops cached translations of memory that changed behind the core's back. */
  forgetCode(address: number, length: number): void {
    check(uc.control(this.engine, Control.forgetCode, "uint64_t", address, "uint64_t", address + length));
  }

  get(register: number): number {
    uc.readRegister(this.engine, register, this.scratch);
    return this.scratch[0];
  }

  set(register: number, value: number): void {
    this.scratch[0] = value;
    uc.writeRegister(this.engine, register, this.scratch);
  }

  getDouble(index: number): [number, number] {
    return [this.get(Register.d0 + index), this.scratch[1]];
  }

  setDouble(index: number, [low, high]: [number, number]): void {
    this.scratch[1] = high;
    this.set(Register.d0 + index, low);
  }

  /** Instructions so far in the current `run`. */
  get progress(): number {
    return this.meter.count;
  }

  /** Shortens the current `run`, if there is one. */
  endRunWithin(instructions: number): void {
    this.meter.stopWithin(instructions);
  }

  /** Runs `budget` instructions, and then on to the next branch. */
  run(budget: number): RunResult {
    this.meter.restart(budget);
    const code: number = uc.start(this.engine, this.get(Register.pc) | 1, 0, 0, 0);
    const { count: executed, stoppedAt } = this.meter;
    if (stoppedAt !== undefined) this.set(Register.pc, stoppedAt | 1);

    const { callbackError } = this;
    this.callbackError = undefined;
    if (callbackError) throw callbackError;

    const pc = this.get(Register.pc);
    if (pc >= FIRST_EXCEPTION_RETURN_ADDRESS) return { executed, end: "exception-return" };
    if (code !== 0) throw new Error(`The CPU faulted at 0x${pc.toString(16)}: ${uc.describeError(code)}`);
    return { executed, end: stoppedAt === undefined ? "wait-for-interrupt" : "budget" };
  }

  close(): void {
    check(uc.close(this.engine));
    this.callbacks.forEach((callback) => koffi.unregister(callback));
  }

  /** Exceptions cannot unwind through Unicorn, so `run` rethrows them. */
  private abort(error: unknown): number {
    this.callbackError ??= error;
    this.endRunWithin(0);
    return 0;
  }

  private register(
    callback: (...args: never[]) => unknown,
    type: typeof CallbackType.ioRead,
  ): ReturnType<typeof koffi.register> {
    const registered = koffi.register(callback, type);
    this.callbacks.push(registered);
    return registered;
  }
}
