import { FIRST_IRQ, type Nvic } from "./nvic.ts";
import { Peripheral } from "./peripheral.ts";
import type { SysTick } from "./systick.ts";

const SYSTICK = 0x010,
  ISER = 0x100,
  ICER = 0x180,
  ISPR = 0x200,
  ICPR = 0x280,
  IPR = 0x400;
const CPUID = 0xd00,
  ICSR = 0xd04,
  VTOR = 0xd08,
  AIRCR = 0xd0c,
  SCR = 0xd10,
  SHPR = 0xd18;
const AIRCR_KEY = 0x05fa,
  SYSRESETREQ = 4,
  SLEEPDEEP = 4;

/** The register face of the NVIC, SysTick and the system control block, at 0xE000E000. */
export class SystemControl extends Peripheral {
  constructor(
    private readonly nvic: Nvic,
    private readonly sysTick: SysTick,
    private readonly requestReset: () => void,
  ) {
    super();
    this.store(CPUID, 0x410fc241);
  }

  get vectorTable(): number {
    return this.stored(VTOR);
  }

  get sleepsDeeply(): boolean {
    return (this.stored(SCR) & SLEEPDEEP) !== 0;
  }

  override read(offset: number): number {
    if (within(offset, SYSTICK, 16)) return this.sysTick.read(offset - SYSTICK);
    if (offset === ICSR) return this.nvic.current;
    if (!within(offset, ISER, 0x200)) return this.stored(offset);
    const members = offset < ISPR ? this.nvic.enabled : this.nvic.pending;
    return exceptionsAt(offset).reduce(
      (bits, exception, bit) => (members.has(exception) ? bits | (1 << bit) : bits),
      0,
    );
  }

  override write(offset: number, value: number): void {
    if (within(offset, SYSTICK, 16)) return this.sysTick.write(offset - SYSTICK, value);
    if (within(offset, ISER, 0x200)) return this.writeIrqBits(offset, value);
    this.store(offset, value);
    if (within(offset, IPR, 96)) this.setPriorities(FIRST_IRQ + offset - IPR, value);
    if (within(offset, SHPR, 12)) this.setPriorities(4 + offset - SHPR, value);
    if (offset === AIRCR && value >>> 16 === AIRCR_KEY && value & SYSRESETREQ) this.requestReset();
  }

  private writeIrqBits(offset: number, value: number): void {
    for (const exception of exceptionsAt(offset).filter((_, bit) => (value >>> bit) & 1)) {
      if (offset < ICER) this.nvic.enable(exception);
      else if (offset < ISPR) this.nvic.enabled.delete(exception);
      else if (offset < ICPR) this.nvic.pend(exception);
      else this.nvic.pending.delete(exception);
    }
  }

  private setPriorities(firstException: number, bytes: number): void {
    for (let i = 0; i < 4; i++) this.nvic.priorities[firstException + i] = (bytes >>> (i * 8)) & 0xf0;
  }
}

const within = (offset: number, start: number, length: number): boolean => offset >= start && offset < start + length;
const exceptionsAt = (offset: number): number[] =>
  Array.from({ length: 32 }, (_, bit) => FIRST_IRQ + (offset & 0x7f) * 8 + bit);
