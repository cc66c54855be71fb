import { type Cpu, RAM_START } from "./cpu.ts";
import { Register } from "./unicorn.ts";

const STACKED = [
  Register.r0,
  Register.r1,
  Register.r2,
  Register.r3,
  Register.r12,
  Register.lr,
  Register.pc,
  Register.xpsr,
];
const FRAME_BYTES = STACKED.length * 4;
const XPSR_THUMB = 1 << 24;
const XPSR_REALIGNED = 1 << 9;
const RETURN_TO_THREAD = 0xfffffff9;
const RETURN_TO_HANDLER = 0xfffffff1;
const CALLER_SAVED_DOUBLES = [0, 1, 2, 3, 4, 5, 6, 7];

/** ARMv7-M reset, exception entry and exception return, on the main stack only. */
export class ExceptionStack {
  /** Kept outside RAM, where a real core would reserve 72 more bytes of stack. */
  private readonly floatingPoint: { doubles: [number, number][]; status: number }[] = [];

  constructor(private readonly cpu: Cpu) {}

  reset(stackPointer: number, entryPoint: number): void {
    this.cpu.set(Register.primask, 0);
    this.cpu.set(Register.xpsr, XPSR_THUMB);
    this.cpu.set(Register.sp, stackPointer);
    this.cpu.set(Register.pc, entryPoint);
  }

  enter(handler: number): void {
    const { cpu } = this;
    const padding = cpu.get(Register.sp) & 4;
    const frame = cpu.get(Register.sp) - padding - FRAME_BYTES;
    STACKED.forEach((register, i) => {
      const realigned = register === Register.xpsr && padding ? XPSR_REALIGNED : 0;
      cpu.ram.writeInt32LE(cpu.get(register) | realigned, frame - RAM_START + i * 4);
    });
    cpu.set(Register.sp, frame);
    cpu.set(Register.lr, this.floatingPoint.length ? RETURN_TO_HANDLER : RETURN_TO_THREAD);
    cpu.set(Register.xpsr, XPSR_THUMB);
    cpu.set(Register.pc, handler);
    this.floatingPoint.push({
      doubles: CALLER_SAVED_DOUBLES.map((i) => cpu.getDouble(i)),
      status: cpu.get(Register.fpscr),
    });
  }

  leave(): void {
    const { cpu } = this;
    const saved = this.floatingPoint.pop();
    if (!saved) throw new Error("The CPU jumped to an exception return address outside any handler");
    saved.doubles.forEach((value, i) => cpu.setDouble(i, value));
    cpu.set(Register.fpscr, saved.status);

    const frame = cpu.get(Register.sp);
    let padding = 0;
    STACKED.forEach((register, i) => {
      const value = cpu.ram.readUInt32LE(frame - RAM_START + i * 4);
      if (register !== Register.xpsr) return cpu.set(register, register === Register.pc ? value | 1 : value);
      padding = value & XPSR_REALIGNED ? 4 : 0;
      cpu.set(Register.xpsrWithGe, value & ~XPSR_REALIGNED);
    });
    cpu.set(Register.sp, frame + FRAME_BYTES + padding);
  }
}
