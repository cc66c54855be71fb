import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "../../cli/package-info.ts";

export const projectFile = (path) => readFileSync(join(PACKAGE_ROOT, path), "utf8");

export const examplePath = (name) => join(PACKAGE_ROOT, "hardware/profiles", name);
export const EXAMPLES = readdirSync(examplePath("."));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "lights-out-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function fileHolding(content) {
  const path = join(scratchFolder(), "toy.json");
  writeFileSync(path, content);
  return path;
}

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}

export function runWiring(cwd, ...args) {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  const command = ["--import", tsx, join(PACKAGE_ROOT, "cli/main.ts"), "wiring", ...args];
  return spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
}

/** The trimmed cells of every Markdown table row in a text. */
export const tableRows = (markdown) =>
  markdown
    .split("\n")
    .filter((line) => line.startsWith("| "))
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
