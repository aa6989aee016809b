import { sep } from "node:path";
import type { Coverage } from "../emulator/game/coverage.ts";
import { shownPath } from "../tools/lua/source.ts";
import type { BuiltStory } from "../tools/project/build.ts";
import type { Outline, OutlineItem } from "../tools/story/outline.ts";
import { shorten } from "./shorten.ts";

/** Lists what was not reached of the story's own; the library's is only counted. */
export function coverageReport({ title, folder, outline }: BuiltStory, { reached }: Coverage): string {
  const isOwn = ({ place }: OutlineItem): boolean => place.file.startsWith(folder + sep);
  const sections = (Object.keys(outline) as (keyof Outline)[]).flatMap((kind) => {
    const all: OutlineItem[] = outline[kind];
    const isMissed = ({ id }: OutlineItem): boolean => !reached[kind].has(id);
    const share = (items: OutlineItem[]): string =>
      `${items.length - items.filter(isMissed).length} of ${items.length}`;
    const [own, library] = [all.filter(isOwn), all.filter((item) => !isOwn(item))];
    const missed = own
      .filter(isMissed)
      .sort((a, b) => a.place.file.localeCompare(b.place.file) || a.place.line - b.place.line)
      .map(({ place, name }) => `  ${shownPath(place.file)}:${place.line}: ${shorten(name)}`);
    return [
      `${kind}: ${share(own)} reached${library.length > 0 ? ` (and ${share(library)} in the library)` : ""}`,
      ...missed,
    ];
  });
  return [`\nCoverage of ${title}. What no script reached is listed.`, ...sections].join("\n");
}
