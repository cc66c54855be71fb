import type { Random } from "../random.ts";
import { MS, US } from "../timeline.ts";

export const FLASH_START = 0x08000000;
const KB = 1024;
const SECTOR_KB = [16, 16, 16, 16, 64, 128, 128, 128];
/** The datasheet's typical times at 32-bit parallelism. */
const ERASE_MS: Record<number, number> = { 16: 250, 64: 550, 128: 1000 };
const PROGRAM_TIME = 16 * US;

/** An erase or a program, described by the bytes it will leave at `offset`. */
export interface FlashOperation {
  kind: "erase" | "program";
  offset: number;
  result: Buffer;
  duration: number;
}

/** NOR flash cells: programming only clears bits, and only erasing a sector sets them. */
export class FlashMemory {
  readonly cells: Buffer;
  readonly erasesPerSector = SECTOR_KB.map(() => 0);
  programs = 0;

  constructor(
    sizeKb: number,
    private readonly random: Random,
  ) {
    this.cells = Buffer.alloc(sizeKb * KB, 0xff);
  }

  planProgram(offset: number, size: number, value: number): FlashOperation {
    const result = Buffer.from(this.cells.subarray(offset, offset + size).map((old, i) => old & (value >>> (i * 8))));
    this.programs++;
    return { kind: "program", offset, result, duration: PROGRAM_TIME };
  }

  /** Returns nothing for a sector that this chip lacks. */
  planErase(sector: number): FlashOperation | undefined {
    const offset = SECTOR_KB.slice(0, sector).reduce((sum, size) => sum + size * KB, 0);
    if (offset >= this.cells.length) return undefined;
    this.erasesPerSector[sector]++;
    const size = SECTOR_KB[sector];
    return { kind: "erase", offset, result: Buffer.alloc(size * KB, 0xff), duration: ERASE_MS[size] * MS };
  }

  complete({ offset, result }: FlashOperation): void {
    result.copy(this.cells, offset);
  }

  /** Leaves an operation torn: each bit has reached its new value with probability `progress`. */
  interrupt({ offset, result }: FlashOperation, progress: number): void {
    result.forEach((target, i) => {
      const changing = target ^ this.cells[offset + i];
      for (let bit = 1; bit <= changing; bit <<= 1) {
        if (changing & bit && this.random.next() < progress) this.cells[offset + i] ^= bit;
      }
    });
  }
}
