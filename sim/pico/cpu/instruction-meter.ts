/**
 * Counts instructions and ends a run when a limit is reached.
 *
 * Unicorn's own limit will not do: its count cannot be read, and in 2.0 a stop inside an IT block
 * can leave a stale PC, so that an instruction runs twice. JavaScript hooks would be far too slow.
 * These two tiny x86-64 hooks stop only at the start of a block, and record its address.
 * Unicorn calls them as hook(engine = rdi, address = rsi, size = rdx, fields = rcx).
 */
import koffi from "koffi";
import { Hook, STOP_FUNCTION, check, uc } from "./unicorn.ts";

const ON_INSTRUCTION = [
  0xff,
  0x01, //             inc dword [rcx]      ; count
  0xc3, //                   ret
];
const ON_BLOCK = [
  0x8b,
  0x01, //             mov eax, [rcx]       ; count
  0x3b,
  0x41,
  0x04, //       cmp eax, [rcx + 4]   ; limit
  0x73,
  0x01, //             jae stop
  0xc3, //                   ret
  0x89,
  0x71,
  0x08, // stop: mov [rcx + 8], esi   ; stopped at
  0xff,
  0x61,
  0x10, //       jmp [rcx + 16]       ; uc_emu_stop(engine)
];
const COUNT = 0,
  LIMIT = 1,
  STOPPED_AT = 2,
  STOP_FUNCTION_OFFSET = 16;
const NOT_STOPPED = 0xffffffff;

function makeExecutable(code: number[]): unknown {
  if (process.platform !== "linux" || process.arch !== "x64") throw new Error("The bench needs x86-64 Linux");
  const READ_WRITE_EXECUTE = 7,
    PRIVATE_ANONYMOUS = 0x22;
  const mmap = koffi
    .load("libc.so.6")
    .func("void *mmap(void *at, size_t size, int access, int flags, int fd, long offset)");
  const page = mmap(null, code.length, READ_WRITE_EXECUTE, PRIVATE_ANONYMOUS, -1, 0);
  if (BigInt.asIntN(64, koffi.address(page)) === -1n) throw new Error("This system does not allow executable memory");
  new Uint8Array(koffi.view(page, code.length)).set(code);
  return page;
}

const onInstruction = makeExecutable(ON_INSTRUCTION);
const onBlock = makeExecutable(ON_BLOCK);

export class InstructionMeter {
  private readonly fields = new Uint32Array(new ArrayBuffer(STOP_FUNCTION_OFFSET + 8));

  constructor(engine: unknown) {
    new DataView(this.fields.buffer).setBigUint64(STOP_FUNCTION_OFFSET, koffi.address(STOP_FUNCTION), true);
    check(uc.addHook(engine, [0], Hook.instruction, onInstruction, this.fields, 1, 0));
    check(uc.addHook(engine, [0], Hook.block, onBlock, this.fields, 1, 0));
  }

  restart(limit: number): void {
    this.fields[COUNT] = 0;
    this.fields[LIMIT] = limit;
    this.fields[STOPPED_AT] = NOT_STOPPED;
  }

  get count(): number {
    return this.fields[COUNT];
  }

  /** Where to carry on from, if it was the limit that ended the run. */
  get stoppedAt(): number | undefined {
    return this.fields[STOPPED_AT] === NOT_STOPPED ? undefined : this.fields[STOPPED_AT];
  }

  stopWithin(instructions: number): void {
    this.fields[LIMIT] = Math.min(this.fields[LIMIT], this.count + instructions);
  }
}
