import type { Chip } from "../chip/chip.ts";
import { Alarm, SECOND, type Timeline } from "../timeline.ts";

const XON = 17,
  XOFF = 19;
const DEFAULT_BYTE_TIME = (10 * SECOND) / 9600;

/** The computer's end of the console. It follows the board's baud rate and obeys XON/XOFF. */
export class SerialCable {
  /** Everything the board has printed, one character per byte. */
  output = "";
  onByte?: (byte: number) => void;
  private readonly nextByte: Alarm;
  private outgoing: number[] = [];
  private sending = false;
  private paused = false;

  constructor(
    private readonly timeline: Timeline,
    private readonly chip: () => Chip | undefined,
  ) {
    this.nextByte = new Alarm(timeline, () => {
      this.sending = false;
      this.chip()?.receiveSerial(this.outgoing[0]);
      this.outgoing.shift();
      this.pump();
    });
  }

  send(data: Uint8Array): void {
    this.outgoing = this.outgoing.concat([...data]);
    this.pump();
  }

  get unsent(): number {
    return this.outgoing.length;
  }

  discardUnsent(): void {
    this.nextByte.cancel();
    this.outgoing = [];
    this.sending = this.paused = false;
  }

  receive(byte: number): void {
    if (byte === XON || byte === XOFF) {
      this.paused = byte === XOFF;
      return this.pump();
    }
    this.output += String.fromCharCode(byte);
    this.onByte?.(byte);
  }

  private pump(): void {
    if (this.sending || this.paused || !this.outgoing.length) return;
    this.sending = true;
    this.nextByte.set(this.timeline.now + (this.chip()?.usart.byteTime ?? DEFAULT_BYTE_TIME));
  }
}
