// The screen's share of a build: `generated/screen.inc`, the section of tables, the fonts and the title picture.

import { decodeText, encodeText } from "../engine/charset.ts";
import { NEAREST_GLYPHS } from "../engine/code-pages.ts";
import { LIMITS } from "../engine/limits.ts";
import { enumeration, equates } from "../engine/nasm-text.ts";
import { PAGE_BYTES, PAGE_RECORD, SCROLLING_PENDING, SHORT_PAGE_BYTES } from "../engine/pages.ts";
import type { Part } from "../engine/part.ts";
import { recordLayout } from "../engine/record.ts";
import { rolesInclude } from "../engine/text-roles.ts";
import type { Catalogues, KeyHelp } from "../language/catalogues.ts";
import type { Language } from "../language/language.ts";
import { TEXT_MODE_GLYPHS, textModeByte, textModeBytes } from "./code-page.ts";
import { dacBytes, HERO_COLOURS, HERO_STYLES, PALETTE, PLAIN_STYLES, STYLES } from "./colours.ts";
import { EGA_FONT, fontBytes, LARGE_FONT, SMALL_FONT } from "./font.ts";
import { helpParagraphs, layOutHelp } from "./help.ts";
import { extraKeyCodes, keyboardTables, NO_CHARACTER } from "./keyboard.ts";
import { LAYOUTS, type ScreenKind, WINDOW_EDGES } from "./layout.ts";
import {
  encodePictures,
  GALLERY_RECORD,
  PICTURE_RECORD,
  type PictureSource,
  RUN_RECORD,
  TILE_RECORD,
  TILE_SIDE,
} from "./picture.ts";
import {
  BOX_RECORD,
  CODE_COUNT,
  MAX_LINE_CHARS,
  PROFILE_RECORD,
  profileBytes,
  SCROLLING_STYLE_COUNT,
  SPARE_LINES,
  STRIP_HEADER_BYTES,
  STRIP_RUN_DWORDS,
  stripsParagraphs,
  textWidth,
  WIDTH_COUNT,
} from "./profile.ts";
import { titlePicture } from "./title.ts";

/** A text of the list of keys; its characters follow. One of no length ends the list. */
const PLACED_RECORD = recordLayout("placed", { x: "word", y: "word", style: "byte", length: "byte" });

/** Each is a block, which the driver that needs it reads at the start. */
const FONTS = { large_font: LARGE_FONT, small_font: SMALL_FONT, ega_font: EGA_FONT };

/** With no `picture`, the title screen is painted from the title. */
export function screenPart({
  title,
  language,
  picture,
  pageCount = LIMITS.pages,
}: {
  title: string;
  language: Language;
  picture?: PictureSource;
  /** The pages that are written to. A window that is asked for another shows the first. */
  pageCount?: number;
}): Part {
  const { bytes, offsets, help } = screenSection(language.catalogues);
  const shownTitle = decodeText(encodeText(title)).replaceAll("\n", " ");
  const titleScreen = encodePictures([picture ?? titlePicture(shownTitle)]);
  return {
    includes: {
      "screen.inc":
        constants() +
        equates(extraKeyCodes(language.catalogues.keyboard), "CHAR_OF_") +
        equates(offsets, "SCREEN_") +
        equates({ pageCount, titlePicture: titleScreen.offsets[0] ?? 0 }),
    },
    sections: { screen: bytes },
    blocks: {
      key_help: [{ bytes: help }],
      title: [{ bytes: titleScreen.bytes }],
      ...Object.fromEntries(Object.entries(FONTS).map(([name, font]) => [name, [{ bytes: fontBytes(font) }]])),
    },
  };
}

function constants(): string {
  const plainStyles = Object.keys(PLAIN_STYLES);
  const heroRuns = Object.keys(HERO_STYLES).map((name, run) => [name, plainStyles.length + run * HERO_COLOURS.length]);
  return [
    ...[
      PAGE_RECORD,
      PROFILE_RECORD,
      BOX_RECORD,
      PLACED_RECORD,
      GALLERY_RECORD,
      PICTURE_RECORD,
      RUN_RECORD,
      TILE_RECORD,
    ].map(({ struc }) => struc),
    equates({ PAGE_BYTES, SHORT_PAGE_BYTES }),
    rolesInclude(),
    `%define WINDOW_EDGES ${Object.values(WINDOW_EDGES).flat(2).join(", ")}\n`,
    equates({ WIDTH_COUNT, SPARE_LINES, CODE_COUNT, MAX_LINE_CHARS, NO_CHARACTER, TILE_SIDE, STRIP_RUN_DWORDS }),
    equates({ STRIP_HEADER_BYTES, SCROLLING_STYLE_COUNT, styleCount: STYLES.length, paletteColours: PALETTE.length }),
    equates({ largeFontHeight: LARGE_FONT.height, egaFontHeight: EGA_FONT.height }),
    ...(["text", "vga", "svga"] as const).map((kind) =>
      equates({ [`${kind}_strips_paragraphs`]: stripsParagraphs(kind) }),
    ),
    equates(SCROLLING_PENDING, "PENDING_"),
    enumeration(plainStyles, "STYLE_"),
    equates(Object.fromEntries(heroRuns), "STYLES_"),
  ].join("");
}

function screenSection({ screen, keyHelp, keyboard }: Catalogues): {
  bytes: Uint8Array;
  offsets: Record<string, number>;
  /** The list of keys: as paragraphs, and then laid out for each kind of screen. */
  help: Uint8Array;
} {
  const bytes: number[] = [];
  const offsets: Record<string, number> = {};
  const append = (piece: Iterable<number>): number => {
    const offset = bytes.length;
    bytes.push(...piece);
    return offset;
  };
  const add = (name: string, piece: Iterable<number>): number => {
    offsets[name] = append(piece);
    return offsets[name];
  };

  // A text's offset is never 0, which means none, because the palette comes first.
  add("palette", dacBytes(PALETTE));
  add("loadedGlyphs", textModeBytes("loaded"));
  add("romGlyphs", textModeBytes("rom"));
  add(
    "nearestGlyphs",
    TEXT_MODE_GLYPHS.map((glyph, byte) => textModeByte(NEAREST_GLYPHS[glyph] ?? "") ?? byte),
  );
  for (const [name, table] of Object.entries(keyboardTables(keyboard))) add(name, table);
  for (const [name, text] of Object.entries(screen)) add(`text_${name}`, counted(text));
  const help = [...helpParagraphs(keyHelp), ""].flatMap(counted);
  for (const kind of ["svga", "vga", "text"] as const) {
    const tables = { help: help.length };
    help.push(...helpBytes(keyHelp, kind));
    add(`profile_${kind === "text" ? "colour" : kind}`, profileBytes(kind, false, tables));
    if (kind === "text") add("profile_mono", profileBytes(kind, true, tables));
  }
  return { bytes: Uint8Array.from(bytes), offsets, help: Uint8Array.from(help) };
}

function counted(text: string): number[] {
  return [text.length, ...encodeText(text)];
}

function helpBytes(help: KeyHelp, kind: ScreenKind): number[] {
  const texts = layOutHelp(help, LAYOUTS[kind], (text) => textWidth(kind, text));
  return [...texts, { x: 0, y: 0, style: "text", text: "" }].flatMap(({ x, y, style, text }) => [
    ...PLACED_RECORD.encode([{ x, y, style: Object.keys(PLAIN_STYLES).indexOf(style), length: text.length }]),
    ...encodeText(text),
  ]);
}
