import { expect, test } from "vitest";
import { isWordPattern } from "../../../../tools/language/speech.ts";
import { VERB_PREFIXES } from "../../../../tools/languages/hungarian/inflection/verb-prefixes.ts";
import { HUNGARIAN } from "../../../../tools/languages/hungarian/language.ts";
import { RELATIONS, relationWords } from "../../../../tools/languages/hungarian/relations.ts";
import { compileStory } from "../../../../tools/project/compile.ts";
import { storyError, withStory } from "../../../stories/temporary-story.ts";

const STAGE = `export const yard = room({ name: "udvar", text: "Csend van." });
  export const pali = character({ name: "Pali", in: "yard", hero: true });`;

const storyFile = (settings) =>
  `import { character, room, story, vocabulary, thing } from "babo/story";
  export const tale = story({ title: "Mese", ${settings} });\n${STAGE}`;

/** These only look like forms for te. */
const LOOKALIKES = new Set(["vagy", "csend", "ennél"]);

// If it fails, word the new message with slots, or add its word to FORMAL in tools/languages/hungarian/voices.ts.
test("with the voice ön, no message of the engine or the library says te", async () => {
  const { words, texts: all } = await withStory("", { "story.ts": storyFile('voice: "ön"') }, compileStory);
  // A pattern is the player's words, and is never told.
  const texts = all.filter(({ source }) => !isWordPattern(source));
  const morphology = await HUNGARIAN.loadMorphology();
  const [second, others] = [new Set(RELATIONS.map((relation) => relationWords(relation).you)), new Set(LOOKALIKES)];
  await morphology.consult(({ spellingsOf }) => {
    for (const verb of words.filter(({ wordClass }) => wordClass === "verb")) {
      const spellings = spellingsOf(verb);
      for (const [tag, form] of morphology.forms.verbTags) {
        for (const spelling of spellings.get(form) ?? []) (tag.includes("2sg") ? second : others).add(spelling);
      }
    }
  });
  const saysTe = (word) =>
    ["", ...VERB_PREFIXES].some((prefix) => {
      const verb = word.slice(prefix.length);
      return word.startsWith(prefix) && second.has(verb) && !others.has(verb) && !others.has(word);
    });
  // The list of commands has them as they are typed, and so has whatever is in quotation marks.
  const messages = texts.filter(({ isName, source }) => !isName && !source.startsWith("Tájékozódás:"));
  const plainText = ({ pieces }) => pieces.map((piece) => (typeof piece === "string" ? piece : " ")).join("");
  const told = messages.flatMap(
    (text) =>
      plainText(text)
        .replace(/„[^”]*”/g, "")
        .match(/\p{L}+/gu) ?? [],
  );
  expect(told).toContain("Írja");
  expect([...new Set(told.map((word) => word.toLowerCase()))].filter(saysTe)).toEqual([]);
});

test.each([
  ["ön", "{actor?a fejedet|a fejét}, {1?nálad|nála}", "{actor?a fejét|a fejét}, {1?önnél|nála}"],
  ["én", "{actor?a fejedet|a fejét}, {1?nálad|nála}", "{actor?a fejemet|a fejét}, {1?nálam|nála}"],
  ["ön", "Írd be: „nézd meg”.", "Írja be: „nézd meg”."],
])("the voice %s rewords %s", (voice, text, told) => {
  expect(HUNGARIAN.voiceOf(voice).reword(text)).toBe(told);
});

test.each([
  ['unknownWrod: "Mi?"', /story\.ts:2.*"unknownWrod" is no message of the engine.*unknownWord/],
  ['inTheDark: "{actor} vak"', /"inTheDark" is told as a part of another text/],
  ['autosaveName: "gépi"', /"autosaveName" is the name of a save/],
])("a story cannot have the message %s", async (entry, error) => {
  expect(await storyError("", { "story.ts": storyFile(`messages: { ${entry} }`) })).toMatch(error);
});

test("a form that no inflection gives is reported at its vocabulary", async () => {
  const tables = `${STAGE}
    export const disc = thing({ name: "DVD", in: "yard" });
    export const words = vocabulary({ forms: { DVD: "lemezt" } });`;
  expect(await storyError(tables)).toMatch(/^story\.ts:5.*no way of inflecting "DVD"/);
});
