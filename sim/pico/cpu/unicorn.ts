/** Bindings to the parts of the Unicorn 2 C library that the bench uses. */
import koffi from "koffi";

function loadLibrary(): ReturnType<typeof koffi.load> {
  const name = process.env.UNICORN_LIBRARY ?? "libunicorn.so.2";
  try {
    return koffi.load(name);
  } catch (cause) {
    throw new Error(`Cannot load ${name}: install libunicorn2 or set UNICORN_LIBRARY`, { cause });
  }
}

const library = loadLibrary();

export const uc = {
  open: library.func("int uc_open(int arch, int mode, _Out_ void **engine)"),
  close: library.func("int uc_close(void *engine)"),
  control: library.func("int uc_ctl(void *engine, int control, ...)"),
  describeError: library.func("const char *uc_strerror(int code)"),
  start: library.func("int uc_emu_start(void *engine, uint64_t begin, uint64_t until, uint64_t timeout, size_t count)"),
  readRegister: library.func("int uc_reg_read(void *engine, int id, void *value)"),
  writeRegister: library.func("int uc_reg_write(void *engine, int id, void *value)"),
  mapMemory: library.func(
    "int uc_mem_map_ptr(void *engine, uint64_t address, size_t size, uint32_t access, void *memory)",
  ),
  protect: library.func("int uc_mem_protect(void *engine, uint64_t address, size_t size, uint32_t access)"),
  mapIo: library.func(
    "int uc_mmio_map(void *engine, uint64_t address, size_t size, void *read, void *readData, void *write, void *writeData)",
  ),
  addHook: library.func(
    "int uc_hook_add(void *engine, _Out_ size_t *hook, int type, void *callback, void *data, uint64_t begin, uint64_t end, ...)",
  ),
};

export const STOP_FUNCTION = library.symbol("uc_emu_stop");

// Pointers that the callbacks ignore are declared as integers, which are cheaper to convert.
export const CallbackType = {
  ioRead: koffi.pointer(koffi.proto("uint64_t IoRead(size_t engine, uint64_t offset, uint32_t size, size_t data)")),
  ioWrite: koffi.pointer(
    koffi.proto("void IoWrite(size_t engine, uint64_t offset, uint32_t size, uint64_t value, size_t data)"),
  ),
  badAccess: koffi.pointer(
    koffi.proto("bool BadAccess(size_t engine, int type, uint64_t address, int size, int64_t value, size_t data)"),
  ),
};

export const ARCH_ARM = 1;
export const MODE_THUMB_M_CLASS = 16 | 32;
export const CORTEX_M4 = 9;
export const Hook = { instruction: 4, block: 8, writeToReadOnly: 256 } as const;
export const Access = { readExecute: 5, all: 7 } as const;
export const Control = { useExitList: 0x44000004, cpuModel: 0x44000007, forgetCode: 0x48000009 } as const;
export const Register = {
  fpscr: 6,
  lr: 10,
  pc: 11,
  sp: 12,
  d0: 14,
  r0: 66,
  r1: 67,
  r2: 68,
  r3: 69,
  r12: 78,
  xpsr: 120,
  primask: 123,
  /** Write-only: unlike `xpsr`, it also sets the GE flags. */
  xpsrWithGe: 138,
} as const;

export function check(code: number): void {
  if (code !== 0) throw new Error(`Unicorn: ${uc.describeError(code)}`);
}
