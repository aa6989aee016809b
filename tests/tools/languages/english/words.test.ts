import { expect, test } from "vitest";
import { parseName } from "../../../../tools/language/names.ts";
import { languageOf } from "../../../../tools/languages/registry.ts";

const english = languageOf("en");
const morphology = await english.loadMorphology();
const words = (text) => text.trim().split(/\s+/);

/** The usual spelling of each of these forms. */
const told = (word, tags) =>
  morphology.consult((knowledge) =>
    words(tags).map((tag) => knowledge.spellingsOf(word).get(morphology.forms.formOfTag(tag))?.[0]),
  );

test.each(
  words(`lamp:lamps box:boxes torch:torches penny:pennies key:keys knife:knives dwarf:dwarves elf:elves roof:roofs
    child:children ox:oxen mouse:mice foot:feet person:people snowman:snowmen talisman:talismans monarch:monarchs
    hero:heroes piano:pianos virus:viruses staff:staffs sheep:sheep trousers:trousers warg:wargs Elf:Elves
    Baggins:Bagginses Mary:Marys`).map((pair) => pair.split(":")),
)("the plural of %s is %s", async (lemma, plural) => {
  expect(await told({ lemma, wordClass: "thing" }, "pl")).toEqual([plural]);
});

test.each([
  "be is being was been",
  "have has having had had",
  "do does doing did done",
  "go goes going went gone",
  "take takes taking took taken",
  "lie lies lying lay lain",
  "tie ties tying tied tied",
  "see sees seeing saw seen",
  "singe singes singeing singed singed",
  "carry carries carrying carried carried",
  "hop hops hopping hopped hopped",
  "open opens opening opened opened",
  "render renders rendering rendered rendered",
  "begin begins beginning began begun",
  "prefer prefers preferring preferred preferred",
  "travel travels travelling travelled travelled",
  "panic panics panicking panicked panicked",
  "quiz quizzes quizzing quizzed quizzed",
  "echo echoes echoing echoed echoed",
  "unzip unzips unzipping unzipped unzipped",
  "smite smites smiting smote smitten",
  "slit slits slitting slit slit",
  "snorf snorfs snorfing snorfed snorfed",
])("%s", async (row) => {
  expect(await told({ lemma: words(row)[0], wordClass: "verb" }, "base 3sg ing past pp")).toEqual(words(row));
});

test("an owner has 's, and a plural in s the apostrophe alone", async () => {
  const owners = (lemma) => told({ lemma, wordClass: "living" }, "sg.poss pl.poss");
  expect([await owners("dwarf"), await owners("child")]).toEqual([
    words("dwarf's dwarves'"),
    words("child's children's"),
  ]);
});

test("an author's forms overrule the worked-out ones, each for its own class of word", async () => {
  const forms = ["dwarfs", "past=dwarft"];
  expect(await told({ lemma: "dwarf", wordClass: "thing", forms }, "pl pl.poss")).toEqual(["dwarfs", "dwarfs'"]);
  expect(await told({ lemma: "dwarf", wordClass: "verb", forms }, "past pp")).toEqual(["dwarft", "dwarfed"]);
  await expect(told({ lemma: "ox", wordClass: "thing", forms: ["plural=oxes"] }, "pl")).rejects.toThrow(/pp=…/);
});

test.each(
  `a lamp, an anvil, an hour, an honest man, a unicorn, an umbrella, a one-eyed troll, a ewe, an unlit torch,
    a useful pot, an X-ray, an hourglass, an heirloom, a ukulele, an urn, a herb`.split(/,\s+/),
)("%s takes its article by sound", (phrase) => {
  const [article, ...name] = words(phrase);
  expect(parseName(name.join(" "), english.syntax, undefined).sides.article).toBe(`${article} `);
});

test("a name's head stands before its preposition, and an article that is written holds", () => {
  expect(parseName("old key of the Mountain", english.syntax, undefined)).toMatchObject({
    head: "key",
    sides: { lead: "old ", tail: " of the Mountain" },
    modifiers: ["old", "Mountain", "Mountain's"],
  });
  expect(parseName("an herb", english.syntax, undefined).sides).toMatchObject({ article: "an ", lead: "" });
  expect(parseName("an Elf", english.syntax, undefined).article).toBe("usual");
});

test("a name may have an owner in the plural", () => {
  expect(parseName("trolls' gold", english.syntax, undefined)).toMatchObject({ head: "gold", modifiers: ["trolls'"] });
});

test("British and American spellings both pass, and so do a story's own words", async () => {
  const wrong = await morphology.consult((knowledge) => {
    const isRight = knowledge.spellingTest([{ lemma: "Thorin", wordClass: "living" }]);
    return words(`colour color grey gray travelled traveled don't don’t Thorin's Thorin'll dwarves well-oiled PageUp
      recieve teh Thorn'z well-oilled`).filter((word) => !isRight(word));
  });
  expect(wrong).toEqual(words("recieve teh Thorn'z well-oilled"));
});

test("only a verb's dictionary form is a verb", async () => {
  const verbs = await morphology.consult((knowledge) =>
    words("take be can takes went door actr").filter(knowledge.isVerb),
  );
  expect(verbs).toEqual(["take", "be", "can"]);
});
