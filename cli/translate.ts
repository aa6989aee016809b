import { UserError } from "../tools/base/errors.ts";
import { LANGUAGE_CODES } from "../tools/language/codes.ts";
import { translationsOf } from "../tools/language/translation-folder.ts";
import { languageOf } from "../tools/languages/registry.ts";
import { readStory } from "../tools/project/compile.ts";
import { storyFolder } from "../tools/project/story-folder.ts";
import { updateTranslation } from "../tools/project/translating.ts";
import type { Problem } from "../tools/translation/problems.ts";

export async function translate(story: string, { lang }: { lang?: string }): Promise<void> {
  const folder = storyFolder(story);
  const source = await readStory(folder);
  const { code, name } = source.language;
  const others = LANGUAGE_CODES.filter((each) => each !== code).map((each) => `--lang ${each}`);
  if (lang === code) throw new UserError(`the story is written in ${name}; translate it with ${others.join(" or ")}`);
  const wanted = lang === undefined ? translationsOf(folder).filter((each) => each !== code) : [lang];
  if (wanted.length === 0) throw new UserError(`the story has no translation; start one with ${others.join(" or ")}`);

  for (const each of wanted) {
    const { file, total, problems } = await updateTranslation(folder, source, languageOf(each));
    for (const { message } of problems) console.log(message);
    const count = (kind: Problem["kind"]): string => `${problems.filter((each) => each.kind === kind).length} ${kind}`;
    const rest = problems.length > 0 ? `; ${count("missing")}, ${count("stale")}, ${count("wrong")}` : "";
    console.log(`${file}: ${total - problems.length} of ${total} translated${rest}`);
  }
}
