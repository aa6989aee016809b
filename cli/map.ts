import { drawMap } from "../tools/map/svg.ts";
import { buildStory } from "../tools/project/build.ts";
import { writeOutput } from "./output.ts";

export async function map(story: string, { out }: { out?: string }): Promise<void> {
  const { title, outline } = await buildStory(story);
  const svg = await drawMap(title, outline.rooms);
  if (out === undefined) process.stdout.write(svg);
  else await writeOutput(out, svg);
}
