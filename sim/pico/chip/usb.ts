import { Peripheral } from "./peripheral.ts";

const GRSTCTL = 0x10,
  GINTSTS = 0x14;
const BUS_IDLE = 1 << 31;

/** A USB controller with no cable: resets finish at once and nothing ever happens. */
export class UnpluggedUsb extends Peripheral {
  override read(offset: number): number {
    if (offset === GRSTCTL) return BUS_IDLE;
    return offset === GINTSTS ? 0 : this.stored(offset);
  }
}
