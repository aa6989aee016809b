// A library as a later release might have it. A test file makes it the real one by mocking LIBRARY_DIR.

import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function grownLibrary(library, { tables, rules, messages = "" }) {
  const grown = join(mkdtempSync(join(tmpdir(), "babo-library-")), "library");
  cpSync(library, grown, { recursive: true });
  writeFileSync(
    join(grown, "newer.ts"),
    `import { action, synonyms, thing, vocabulary } from "babo/story";\n${tables}`,
  );
  writeFileSync(join(grown, "newer.lua"), rules);
  const file = join(grown, "hu/messages.lua");
  writeFileSync(file, readFileSync(file, "utf8").replace("\nM = {\n", `\nM = {\n${messages}\n`));
  return grown;
}
