import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const ESPRUINO_GLOBALS =
  `E require process global setWatch clearWatch setTimeout clearTimeout setInterval clearInterval getTime getSerial
  digitalRead digitalWrite digitalPulse analogWrite pinMode peek32 poke32 setDeepSleep print load atob BTN1`.split(
    /\s+/,
  );

/** Imports point one way: engine, game, HAL implementations, commands. */
const mayNotImport = (...folders) => ({
  "no-restricted-imports": [
    "error",
    { patterns: [{ group: folders, message: "This layer may not depend on that one: see docs/architecture.md." }] },
  ],
});
const HOST = ["node:*", "**/sim/**", "**/cli/**", "**/tools/**"];

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { eqeqeq: "error" } },
  {
    files: ["firmware/**/*.ts", "sim/**/*.ts", "cli/**/*.ts", "tools/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["cli/**"], rules: mayNotImport("**/sim/pico/**", "**/tools/**") },
  { files: ["sim/**"], rules: mayNotImport("**/cli/**", "**/tools/**") },
  {
    files: ["firmware/espruino/**"],
    // Espruino's modules come from `require`, and it has no spread.
    rules: { ...mayNotImport(...HOST), "@typescript-eslint/no-require-imports": "off", "prefer-spread": "off" },
  },
  {
    files: ["firmware/**"],
    ignores: ["firmware/espruino/**"],
    rules: { ...mayNotImport(...HOST, "**/espruino/**"), "no-restricted-globals": ["error", ...ESPRUINO_GLOBALS] },
  },
  {
    files: ["firmware/engine/**"],
    rules: mayNotImport(...HOST, "**/espruino/**", "**/game/**", "**/modes/**", "**/save/**", "**/hal.ts"),
  },
);
