import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** The path of Espruino's firmware image for the Pico. The project does not ship one. */
export function findImage(): string {
  const usualPath = join(homedir(), ".cache", "lights-out", "espruino_pico.bin");
  const path = process.env.PICO_FIRMWARE || usualPath;
  if (existsSync(path)) return path;
  throw new Error(
    `There is no Espruino image at ${path}.\n` +
      `Download espruino_2v29_pico_1r3.bin from https://www.espruino.com/Download, ` +
      `then save it as ${usualPath} or name it in PICO_FIRMWARE.`,
  );
}
