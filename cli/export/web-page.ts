// The site's one page. It is in the story's own language, and carries each translation's body as a template.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { PageWords } from "../../emulator/web/payload.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import { languageOf } from "../../tools/languages/registry.ts";
import type { BuiltStory, Editions } from "../../tools/project/build.ts";
import { COVER_FILE, ifidOf, saysAnythingOfItself } from "./ifiction.ts";

const PAGE = join(PACKAGE_ROOT, "emulator/web/page.html");

const ABOUT_ICON =
  '<svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="9"/><path d="M12 11v6M12 7.5v.01"/></svg>';

export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export async function makePage(editions: Editions, version: string): Promise<string> {
  const page = await readFile(PAGE, "utf8");
  const body = /<body[^>]*>(.*)<\/body>/s.exec(page)?.[1];
  const template = `<template lang="%LANGUAGE%" data-title="%TITLE%" data-words="%WORDS%">${body}</template>`;
  const [first, ...others] = editions;
  const translations = others.map((each) => filled(template, each, editions)).join("\n");
  return filled(page, first, editions, { VERSION: version, TRANSLATIONS: translations, METADATA: metadata(first) });
}

function filled(html: string, story: BuiltStory, editions: Editions, more: Record<string, string> = {}): string {
  const { web, messages } = languageOf(story.language).catalogues;
  const { unnamedShown, autosaveShown, previousShown } = messages;
  const words: PageWords = {
    running: web.running,
    reasons: web.reasons,
    tapping: web.tapping,
    saveNames: { unnamedName: unnamedShown, autosaveName: autosaveShown, previousName: previousShown },
  };
  const fillings: Record<string, string> = {
    ...web.page,
    ...more,
    ...aboutParts(story, coverName(story, editions), web.page),
    LANGUAGE: story.language,
    LANGUAGES: editions.map(({ language }) => languageOption(language, language === story.language)).join(""),
    TITLE: escaped(story.title),
    WORDS: escaped(JSON.stringify(words)),
  };
  return html.replace(/%(\w+)%/g, (_, name: string) => {
    const filling = fillings[name];
    if (filling === undefined)
      throw new Error(`the language "${story.language}" has no word "${name}" for the web page`);
    return filling;
  });
}

/** Each language is named in itself, so that a visitor finds his own. */
function languageOption(code: string, isSelected: boolean): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  const label = name.charAt(0).toUpperCase() + name.slice(1);
  return `<option value="${code}" lang="${code}"${isSelected ? " selected" : ""}>${label}</option>`;
}

/** A translation's cover is a file of its own only if it is another picture. */
export function coverName({ about, language }: BuiltStory, [first]: Editions): string {
  return about.cover?.png === first.about.cover?.png ? COVER_FILE : `${language}-${COVER_FILE}`;
}

function metadata(story: BuiltStory): string {
  const { author, blurb } = story.about;
  const tag = (attributes: string, content: string | undefined): string[] =>
    content ? [`<meta ${attributes} content="${escaped(content.replace(/\s+/g, " "))}">`] : [];
  return [
    ...tag('name="author"', author),
    ...tag('name="description"', blurb),
    ...tag('prefix="ifiction: http://babel.ifarchive.org/protocol/iFiction/" property="ifiction:ifid"', ifidOf(story)),
  ].join("\n");
}

/** A button in the header, and the dialog that it opens. */
function aboutParts(
  story: BuiltStory,
  coverPath: string,
  words: Readonly<Record<string, string>>,
): Record<string, string> {
  if (!saysAnythingOfItself(story)) return { ABOUT_BUTTON: "", ABOUT: "" };
  const { author, version, released, blurb = "", cover } = story.about;
  const facts = Object.entries({ author, version, released }).flatMap(([fact, value]) =>
    value ? [`<dt>${words[fact]}</dt><dd>${escaped(value)}</dd>`] : [],
  );
  const paragraphs = (blurb.match(/.+/g) ?? []).map((paragraph) => `<p>${escaped(paragraph)}</p>`);
  const picture = cover ? `<img src="${coverPath}" alt="${words.cover}" loading="lazy">` : "";
  return {
    ABOUT_BUTTON: `<button type="button" id="open-about" data-opens="about">${ABOUT_ICON}<span>${words.about}</span></button>`,
    ABOUT: `<dialog id="about" aria-labelledby="about-title">
<form method="dialog"><h2 id="about-title">${escaped(story.title)}</h2><button type="submit">${words.close}</button></form>
<div tabindex="0" role="group" aria-label="${words.about}">${picture}<dl>${facts.join("")}</dl>${paragraphs.join("")}</div>
</dialog>`,
  };
}
