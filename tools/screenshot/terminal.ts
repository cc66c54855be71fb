import xterm, { type Terminal } from "@xterm/headless";
import type { Size } from "../../sim/terminal/canvas.ts";

/** A terminal emulator that has been sent `output`. */
export async function terminalShowing(output: string, { width, height }: Size): Promise<Terminal> {
  const terminal = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
  await new Promise<void>((resolve) => terminal.write(output, resolve));
  return terminal;
}
