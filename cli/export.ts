import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { firmwareFiles } from "../emulator/pc/firmware.ts";
import { UserError } from "../tools/base/errors.ts";
import { buildStory } from "../tools/project/build.ts";
import { makeDosZip } from "./export/dos.ts";
import { makeSite } from "./export/web.ts";
import { writeOutput } from "./output.ts";

export async function exportStory(story: string, { web, dos }: { web?: string; dos?: string }): Promise<void> {
  if (web === undefined && dos === undefined)
    throw new UserError("say what to write: --web DIR, --dos FILE.zip or both");
  const built = await buildStory(story);
  if (web !== undefined) {
    await writeSite(web, await makeSite(built, await firmwareFiles()));
    console.log(`${built.title}: open ${join(web, "index.html")}, or put the folder on any web server`);
  }
  if (dos !== undefined) {
    await writeOutput(dos, await makeDosZip(built));
    console.log(`${built.title}: ${dos}`);
  }
}

/** An earlier export is replaced, but no one's own page is. */
async function writeSite(folder: string, files: Record<string, string>): Promise<void> {
  const page = join(folder, "index.html");
  const earlierExport = existsSync(page) && (await readFile(page, "utf8")).includes('name="generator" content="babo"');
  const taken = Object.keys(files).find((name) => existsSync(join(folder, name)));
  if (taken && !earlierExport)
    throw new UserError(`${join(folder, taken)} is not from an earlier export; use another folder`);
  await mkdir(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
}
