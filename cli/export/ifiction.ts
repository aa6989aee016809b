// A story's entry for catalogues of interactive fiction: an iFiction record and a cover, as the Treaty of Babel has them.

import { createHash } from "node:crypto";
import manifest from "../../package.json" with { type: "json" };
import type { BuiltStory } from "../../tools/project/build.ts";

export const RECORD_FILE = "metadata.iFiction";
export const COVER_FILE = "cover.png";

type Element = readonly [tag: string, content: string | readonly Element[] | undefined];

export function ifidOf({ about, uuid }: BuiltStory): string | undefined {
  return about.ifid?.toUpperCase() ?? uuid;
}

export function saysAnythingOfItself({ about }: BuiltStory): boolean {
  return [about.author, about.version, about.released, about.blurb, about.cover].some(Boolean);
}

export function coverFile({ about: { cover } }: BuiltStory, name = COVER_FILE): Record<string, Buffer> {
  return cover ? { [name]: Buffer.from(cover.png, "base64") } : {};
}

/** Nothing for a story with no more than a title. One with no IFID is known by its file's MD5, as the Treaty provides. */
export function catalogueFiles(
  story: BuiltStory,
  format: "html" | "executable",
  storyFile: string | Uint8Array,
): Record<string, Buffer> {
  if (!ifidOf(story) && !saysAnythingOfItself(story)) return {};
  const { author, version = "", released, blurb, cover } = story.about;
  const ifid = ifidOf(story) ?? createHash("md5").update(storyFile).digest("hex").toUpperCase();
  // A release must have a date, and its version can only be a whole number.
  const release: Element[] = [
    ["version", /^\d+$/.test(version) ? version : undefined],
    ["releasedate", released],
    ["compiler", "Babó"],
    ["compilerversion", manifest.version],
  ];
  const record: Element = [
    "story",
    [
      [
        "identification",
        [
          ["ifid", ifid],
          ["format", format],
        ],
      ],
      [
        "bibliographic",
        [
          ["title", textual(story.title)],
          ["author", textual(author ?? "Anonymous")],
          ["language", story.language],
          [
            "description",
            blurb
              ?.trim()
              .split(/\s*\n\s*/)
              .map(textual)
              .join("<br/>"),
          ],
        ],
      ],
      [
        "cover",
        cover && [
          ["format", "png"],
          ["height", `${cover.height}`],
          ["width", `${cover.width}`],
        ],
      ],
      ["releases", released ? [["history", [["release", release]]]] : undefined],
    ],
  ];
  const xml = `<?xml version="1.0" encoding="UTF-8"?>
<ifindex version="1.0" xmlns="http://babel.ifarchive.org/protocol/iFiction/">
${written(record, "  ")}</ifindex>
`;
  return { [RECORD_FILE]: Buffer.from(xml), ...coverFile(story) };
}

/** The Treaty allows these three escapes and no others, and only single spaces. */
function textual(text: string): string {
  return text.replace(/\s+/g, " ").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function written([tag, content]: Element, indent: string): string {
  if (content === undefined) return "";
  const inner =
    typeof content === "string"
      ? content
      : `\n${content.map((each) => written(each, `${indent}  `)).join("")}${indent}`;
  return `${indent}<${tag}>${inner}</${tag}>\n`;
}
