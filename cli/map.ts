import { writeOutput } from "../tools/base/output-file.ts";
import { drawMap, isMap } from "../tools/map/svg.ts";
import { buildStory } from "../tools/project/build.ts";

export async function map(story: string, { out }: { out?: string }): Promise<void> {
  const { title, outline } = await buildStory(story);
  const svg = await drawMap(title, outline.rooms);
  if (out === undefined) process.stdout.write(svg);
  else writeOutput(out, svg, isMap);
}
