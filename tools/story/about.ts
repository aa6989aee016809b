// What a story says of itself: its author, version, blurb and pictures, for the game, the web page and catalogues.

import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { PNG } from "pngjs";
import { type Place, UserError } from "../base/errors.ts";
import { noteInputs } from "../base/inputs.ts";
import { CHARACTERS, normalizeText } from "../engine/charset.ts";
import { equates, table } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { removeAccents } from "../language/words.ts";
import { forCatalogues, forTitleScreen, type Pixels, pngOf } from "../screen/bitmaps.ts";
import type { Declared } from "./load.ts";
import { STORY_FACTS } from "./natives.ts";
import type { Prose } from "./prose.ts";

/** Plain data, which is cached with the build. */
export interface About {
  author?: string;
  version?: string;
  released?: string;
  blurb?: string;
  ifid?: string;
  /** A PNG as the Treaty of Babel wants it, in base 64. */
  cover?: { width: number; height: number; png: string };
}

const MAX_PIXELS = 50_000_000;
const PNG_HEADER = { signature: "89504e470d0a1a0a", width: 16, height: 20, size: 24 };

/** `translation` is the code of the one that is being built; a picture in its folder takes the place of the story's. */
export function prepareAbout(
  { fields, place }: Declared<"story">,
  prose: Prose,
  storyDir: string,
  translation?: string,
): { about: About; titlePicture?: Pixels; part: Part } {
  const read = (field: "cover" | "titlePicture"): Pixels | undefined => {
    const path = fields[field];
    const own = path && translation && join(storyDir, translation, path);
    return path
      ? readPng(own && existsSync(own) ? own : resolve(storyDir, path), `${field}: "${path}"`, place)
      : undefined;
  };
  const cover = read("cover");
  const picture = read("titlePicture") ?? cover;
  const art = cover && forCatalogues(cover);

  const { title, author, released, ifid } = fields;
  const facts = { title, author, version: fields.version?.toString(), released };
  const blurb = fields.blurb ? prose.add(fields.blurb, place) : 0;
  const numbers = STORY_FACTS.map((fact) => {
    if (fact === "blurb") return blurb;
    return facts[fact] ? prose.add(showable(facts[fact]), place, true) : 0;
  });
  const include = table("story_facts", "dw", numbers) + equates({ hasOwnTitlePicture: Number(picture !== undefined) });
  return {
    about: {
      author,
      version: facts.version,
      released,
      blurb: blurb ? plainText(prose, blurb, place) : undefined,
      ifid,
      cover: art && { width: art.width, height: art.height, png: pngOf(art).toString("base64") },
    },
    titlePicture: picture && forTitleScreen(picture),
    part: { includes: { "about.inc": include }, sections: {} },
  };
}

/** In the game, a name loses the accents that the character code lacks. */
function showable(text: string): string {
  return [...text.normalize()].map((each) => (CHARACTERS.includes(each) ? each : removeAccents(each))).join("");
}

function plainText(prose: Prose, number: number, place: Place): string {
  const { pieces = [], place: written = place } = prose.all[number - 1] ?? {};
  if (pieces.some((piece) => typeof piece !== "string"))
    throw new UserError("a blurb is read outside the game too, so it can have no slots", written);
  return normalizeText(pieces.join(""));
}

function readPng(file: string, what: string, place: Place): Pixels {
  const fail = (reason: string): never => {
    throw new UserError(`${what} ${reason}`, place);
  };
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) fail("is no file; give its path from the story's folder");
  noteInputs([file]);
  const bytes = readFileSync(file);
  if (bytes.length < PNG_HEADER.size || !bytes.toString("hex", 0, PNG_HEADER.size).startsWith(PNG_HEADER.signature))
    fail("is not a PNG; save it as one");
  const [width, height] = [bytes.readUInt32BE(PNG_HEADER.width), bytes.readUInt32BE(PNG_HEADER.height)];
  if (width * height > MAX_PIXELS) fail(`is ${width}×${height}, and the limit is ${MAX_PIXELS / 1e6} million pixels`);
  try {
    return { width, height, rgba: PNG.sync.read(bytes).data };
  } catch (error) {
    return fail(`is damaged: ${(error as Error).message}`);
  }
}
