import { writeOutput } from "../tools/base/output-file.ts";
import { drawMap, isMap } from "../tools/map/svg.ts";
import { buildStory } from "../tools/project/build.ts";

export async function map(story: string, { out, lang }: { out?: string; lang?: string }): Promise<void> {
  const { title, outline } = await buildStory(story, { lang });
  const svg = await drawMap(title, outline.rooms);
  if (out === undefined) process.stdout.write(svg);
  else writeOutput(out, svg, isMap);
}
