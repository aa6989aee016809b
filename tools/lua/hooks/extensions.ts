// A story's own TypeScript for build-time Lua: whatever hooks/*.ts export becomes a global there.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build, type Message } from "esbuild";
import { UserError } from "../../base/errors.ts";
import { noteInputs } from "../../base/inputs.ts";
import { UTF8_IMPORTS } from "../../base/text-file.ts";
import { HOOKS_FOLDER, shownPath } from "../source.ts";

export async function loadExtensions(storyDir: string): Promise<Record<string, unknown>> {
  const folder = join(storyDir, HOOKS_FOLDER);
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => /(?<!\.d|\.test)\.ts$/.test(name)) : [];
  const modules = await Promise.all(files.sort().map((name) => load(join(folder, name))));
  return Object.assign({}, ...modules);
}

async function load(file: string): Promise<object> {
  const options = { bundle: true, format: "esm", platform: "node", write: false, logLevel: "silent" } as const;
  const bundle = await build({ entryPoints: [file], metafile: true, plugins: [UTF8_IMPORTS], ...options }).catch(
    (failure: { errors?: Message[] }) => {
      const [error] = failure.errors ?? [];
      throw error ? new UserError(error.text, error.location ?? undefined) : failure;
    },
  );
  noteInputs(Object.keys(bundle.metafile.inputs));
  const code = Buffer.from(bundle.outputFiles[0]?.contents ?? []).toString("base64");
  return import(`data:text/javascript;base64,${code}`).catch((error: Error) => {
    throw new UserError(`${shownPath(file)}: ${error.message}`);
  });
}
