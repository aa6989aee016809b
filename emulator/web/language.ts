// Which of the story's languages the page is in. It is settled as the script starts, before anything reads the page.

import { byId } from "./dom.ts";
import { unlessRefused } from "./saves/tab-notes.ts";

const PARAMETER = "lang";
const REMEMBERED = "babo/language";

const templates = [...document.querySelectorAll<HTMLTemplateElement>("template[lang]")];
const offered = [document.documentElement.lang, ...templates.map(({ lang }) => lang)];

/** That of the address, else the one that the visitor chose last, else his browser's, else the story's own. */
function takeLanguage(): string {
  const { documentElement: root, body } = document;
  const wishes = [
    new URLSearchParams(location.search).get(PARAMETER),
    unlessRefused(() => localStorage.getItem(REMEMBERED)),
    ...navigator.languages,
  ];
  const chosen = wishes.map((wish) => wish?.toLowerCase().split("-")[0] ?? "").find((code) => offered.includes(code));
  const template = templates.find(({ lang }) => lang === chosen);
  if (template) {
    root.lang = template.lang;
    document.title = template.dataset.title as string;
    body.dataset.words = template.dataset.words;
    body.replaceChildren(template.content);
  }
  byId("language-choice").hidden = offered.length === 1;
  return root.lang;
}

export const LANGUAGE: string = takeLanguage();
export const OTHER_LANGUAGE: string | undefined = offered.find((code) => code !== LANGUAGE);

/** Loads the page again, which offers this tab's game as after any reload. */
export function changeLanguage(code: string): void {
  unlessRefused(() => localStorage.setItem(REMEMBERED, code));
  const address = new URL(location.href);
  address.searchParams.set(PARAMETER, code);
  location.replace(address);
}
