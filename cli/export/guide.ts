// The player's guide in a DOS package: once for DOS's TYPE, and once as a page for any other system.

import iconv from "iconv-lite";
import type { Language } from "../../tools/language/language.ts";
import { escaped } from "./web-page.ts";

/** DOS's code pages have no typographer's marks. */
const PLAIN_MARKS: Readonly<Record<string, string>> = {
  ...{ "„": '"', "“": '"', "”": '"', "‘": "'", "’": "'" },
  ...{ "–": "-", "—": "-", "…": "...", "×": "x" },
};

export function guideNames({ catalogues: { dosPackage } }: Language): [text: string, page: string] {
  return [`${dosPackage.guideName}.TXT`, `${dosPackage.guideName}.HTM`];
}

export function guideFiles(language: Language, title: string, text: string): Record<string, Uint8Array> {
  const [textFile, pageFile] = guideNames(language);
  const plain = text.normalize().replace(/./gu, (character) => PLAIN_MARKS[character] ?? character);
  const page = `<!doctype html>
<html lang="${language.code}">
<meta charset="utf-8">
<title>${escaped(title)}</title>
<pre style="white-space: pre-wrap">${escaped(text)}</pre>
`;
  return {
    [textFile]: iconv.encode(plain.replace(/\r?\n/g, "\r\n"), language.catalogues.dosPackage.codePage),
    [pageFile]: Buffer.from(page),
  };
}
