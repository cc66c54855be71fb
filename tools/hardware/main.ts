import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../cli/package-info.ts";
import { GENERATED_FILES } from "./generated-files.ts";

for (const [path, generate] of Object.entries(GENERATED_FILES)) {
  writeFileSync(join(PACKAGE_ROOT, path), await generate());
  console.log(`Wrote ${path}`);
}
