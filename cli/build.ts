import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { programFiles } from "../tools/dos/program.ts";
import { buildStory, floppyImages } from "../tools/project/build.ts";
import { writeEditorFiles } from "../tools/project/editor.ts";

export async function build(story: string, options: { out?: string; json?: boolean; debug?: boolean }): Promise<void> {
  const built = await buildStory(story, options);
  await writeEditorFiles(built);
  const { name, title, counts, program, stubs } = built;
  const folder = options.out ?? join("build", options.debug ? `${name}-debug` : name);
  const files = { ...programFiles(program), ...(await floppyImages({ name, program })) };
  await mkdir(folder, { recursive: true });
  for (const [file, bytes] of Object.entries(files)) await writeFile(join(folder, file), bytes);
  await writeFile(join(folder, "stubs.lua"), stubs);

  const [comBytes, datBytes] = [program.com.length, program.dat.length];
  const summary =
    `${title}: ${counts.rooms} rooms, ${counts.things} things, ${counts.words} words; ` +
    `${program.name}.COM ${comBytes} bytes, ${program.name}.DAT ${datBytes} bytes; in ${folder}`;
  const figures = { name, title, ...counts, comBytes, datBytes, folder, files: Object.keys(files) };
  console.log(options.json ? JSON.stringify(figures, null, 2) : summary);
}
