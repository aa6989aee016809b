import { join } from "node:path";
import { firmwareFiles } from "../emulator/pc/firmware.ts";
import { UserError } from "../tools/base/errors.ts";
import { checkOutput, writeOutput } from "../tools/base/output-file.ts";
import { buildEditions } from "../tools/project/build.ts";
import { isUntouchedDosZip, makeDosZip } from "./export/dos.ts";
import { siteFolder } from "./export/site-folder.ts";
import { makeSite } from "./export/web.ts";

export async function exportStory(
  story: string,
  { web, dos, lang }: { web?: string; dos?: string; lang?: string },
): Promise<void> {
  if (web === undefined && dos === undefined)
    throw new UserError("say what to write: --web DIR, --dos FILE.zip or both");
  if (dos !== undefined) checkOutput(dos, isUntouchedDosZip);
  const editions = await buildEditions(story, lang);
  const [built] = editions;
  const zip = dos === undefined ? undefined : await makeDosZip(editions);
  if (web !== undefined) {
    const files = await makeSite(editions, await firmwareFiles());
    const folder = siteFolder(web);
    folder.check(files);
    folder.write(files);
    console.log(`${built.title}: open ${join(web, "index.html")}, or put the folder on any web server`);
  }
  if (dos !== undefined && zip) {
    writeOutput(dos, zip, isUntouchedDosZip);
    console.log(`${built.title}: ${dos}`);
  }
}
