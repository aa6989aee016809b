import { describe, expect, test } from "vitest";
import { Lexicon } from "../../../../emulator/game/lexicon.ts";
import { compileDictionary } from "../../../../tools/language/dictionary.ts";
import { NOUN_TAGS, VERB_TAGS } from "../../../../tools/languages/hungarian/forms.ts";
import { HUNGARIAN } from "../../../../tools/languages/hungarian/language.ts";
import { splitVerb } from "../../../../tools/languages/hungarian/morphology.ts";

const place = { file: "things.ts", line: 7 };

test.each([
  ["felvesz", "fel", "vesz"],
  ["odamegy", "oda", "megy"],
  ["beletesz", "bele", "tesz"],
  ["belép", "be", "lép"],
  ["elővesz", "elő", "vesz"],
  ["elolt", "el", "olt"],
  ["lefekszik", "le", "fekszik"],
  ["körülnéz", "körül", "néz"],
  ...["felel", "felejt", "kiált", "kiabál", "beszél", "megy", "lesz", "legyez", "ránt", "kínál", "lep"].map((verb) => [
    verb,
    undefined,
    verb,
  ]),
])("splitVerb(%s)", async (lemma, prefix, verb) => {
  expect(await splitVerb(lemma)).toEqual({ prefix, verb });
});

describe("an author's forms overrule the class", () => {
  test.each([
    ["thing", "szél", ["szélek"], { "pl.nom": "szélek", "sg.acc": "szélt" }],
    ["thing", "gríd", ["gridat"], { "sg.all": "grídhoz", "pl.ins": "gridakkal", "sg.sup": "grídon" }],
    ["living", "Harry", ["Harryvel"], { "sg.dat": "Harrynek", "sg.acc": "Harryt" }],
    ["living", "Beorn", ["Beornt"], { "sg.acc": "Beornt", "pl.nom": "Beornok" }],
    ["thing", "zumor", ["zumrot", "zumra"], { "pl.nom": "zumrok", "sg.ine": "zumorban" }],
    ["thing", "fotel", ["fotelban"], { "sg.ine": "fotelban", "sg.dat": "fotelnak" }],
    ["thing", "ló", ["lót"], { "sg.acc": "lót" }],
    ["thing", "zó", ["zovat"], { "pl.nom": "zovak", "sg.ins": "zóval" }],
    ["verb", "zirg", ["zirgok"], { inf: "zirgani" }],
    ["verb", "zubog", ["zubgok"], { "pres.1pl.indef": "zubgunk", inf: "zubogni" }],
  ])("%s %s with %j", async (wordClass, lemma, forms, expected) => {
    const lexicon = await Lexicon.load([{ lemma, wordClass, forms }]);
    const made = Object.keys(expected).map((tag) => [
      tag,
      lexicon.inflect(1, NOUN_TAGS.get(tag) ?? VERB_TAGS.get(tag)),
    ]);
    expect(Object.fromEntries(made)).toEqual(expected);
  });
});

test.each([
  [
    { lemma: "híd", forms: ["hídhoz", "hídben"] },
    /things.ts:7: no way of inflecting "híd" gives "hídhoz" and "hídben"/,
  ],
  [{ lemma: "híd", forms: ["kulcsa"] }, /things.ts:7: no way of inflecting "híd" gives "kulcsa"/],
  [{ lemma: "Roäc" }, /things.ts:7: the character "ä"/],
  [{ lemma: "" }, /things.ts:7: the word "" is empty/],
  [{ lemma: "ab".repeat(20) }, /things.ts:7: .* has 40 letters; the limit is 36/],
])("refuses %j", async (word, message) => {
  await expect(compileDictionary([{ wordClass: "thing", place, ...word }], HUNGARIAN)).rejects.toThrow(message);
});

test("refuses more words than the limit", async () => {
  const words = Array.from({ length: 11_501 }, () => ({ lemma: "kő", wordClass: "thing" }));
  await expect(compileDictionary(words, HUNGARIAN)).rejects.toThrow(
    "the dictionary has 11501 words; the limit is 11500",
  );
});

test("takes decomposed accents, and words with no vowel", async () => {
  const lexicon = await Lexicon.load(
    ["tükör".normalize("NFD"), "x", "12"].map((lemma) => ({ lemma, wordClass: "thing" })),
  );
  expect(lexicon.inflect(1, NOUN_TAGS.get("sg.acc"))).toBe("tükröt");
  expect(["x", "12"].map((typed) => lexicon.lookup(typed)[0].word)).toEqual([2, 3]);
});
