import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { Lexicon } from "../../../emulator/game/lexicon.ts";
import { removeAccents } from "../../../tools/language/words.ts";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";
import { formsOf, unrecognised } from "./recognition.ts";

const { nounTags, verbTags } = (await DEFAULT_LANGUAGE.loadMorphology()).forms;

const SEED = 1997;
const words = (wordClass, lemmas) => lemmas.split(" ").map((lemma) => ({ lemma, wordClass }));
const WORDS = [
  ...words("living", "Thorin Óin ló őr követ"),
  ...words("thing", "kő tó út kulcs kulcscsomó kard lámpa tükör madár kar kár kör kor gyűrű ajtó e-mail 3-as lába"),
  ...words("adjective", "zöld ó"),
  ...words("verb", "követ nyit vesz tesz visz eszik iszik jön megy van lő ugrik alszik vizsgál"),
  { lemma: "felvesz", wordClass: "verb", hidden: true },
  ...words("prefix", "fel föl el elő meg be bele"),
  ...words("particle", "a az és é ék"),
];
const numberOf = (lemma) => WORDS.findLastIndex((word) => word.lemma === lemma) + 1;

let lexicon: Lexicon;
beforeAll(async () => {
  lexicon = await Lexicon.load(WORDS);
});

function describeReadings(readings): string[] {
  return readings
    .map(({ word, prefix, form, distance }) => {
      const { lemma, wordClass } = WORDS[word - 1];
      const tags = [...(wordClass === "verb" ? verbTags : nounTags)];
      const tag = formsOf(WORDS[word - 1]).length > 1 ? ` ${tags.find(([, value]) => value === form)[0]}` : "";
      return `${prefix ? `${WORDS[prefix - 1].lemma}+` : ""}${lemma}${tag}${["", " ~", " ?"][distance]}`;
    })
    .sort();
}

describe("dictionary_lookup", () => {
  test.each([
    ["követ", ["kő sg.acc", "kő poss3sg.sg.acc ~", "követ sg.nom", "követ pres.3sg.indef"]],
    ["lövet", []],
    ["thorinnal", ["Thorin sg.ins", "Thorin sg.ade ~"]],
    ["kulcsaidat", ["kulcs poss2sg.pl.acc"]],
    ["kulcscsomót", ["kulcscsomó sg.acc"]],
    ["kardod", ["kard poss2sg.sg.nom", "kard poss2sg.sg.acc"]],
    ["gyurut", ["gyűrű sg.acc ~"]],
    ["kárt", ["kár sg.acc", "kar sg.acc ~"]],
    ["nyisd", ["nyit imp.2sg.def"]],
    ["nyissad", ["nyit imp.2sg.def"]],
    ["gyere", ["jön imp.2sg.indef"]],
    ["jöjj", ["jön imp.2sg.indef"]],
    ["gyertek", ["jön imp.2pl.indef"]],
    ["eszem", ["eszik pres.1sg.indef", "eszik pres.1sg.def"]],
    ["eszek", ["eszik pres.1sg.indef"]],
    ["edd", ["eszik imp.2sg.def"]],
    ["idd", ["iszik imp.2sg.def"]],
    ["légy", ["van imp.2sg.indef"]],
    ["felvenni", ["fel+vesz inf"]],
    ["folveszem", ["föl+vesz pres.1sg.def ~"]],
    ["előveszed", ["elő+vesz pres.2sg.def"]],
    ["beleteszed", ["bele+tesz pres.2sg.def"]],
    ["megy", ["megy pres.3sg.indef", "megy pres.2sg.indef ~"]],
    ["fel", ["fel"]],
    ["é", ["é"]],
    ["3-ast", ["3-as sg.acc"]],
    ["felkard", []],
    ["felfelvesz", []],
    ["kulcsval", []],
    ["kulcsotx", []],
    ["", []],
    ["kulcs".repeat(50), []],
  ])("%s", (typed, expected) => {
    expect(describeReadings(lexicon.lookup(typed))).toEqual(expected.toSorted());
  });

  test("reads every variant of every form back", () => {
    const missed = WORDS.flatMap((word, index) =>
      word.hidden ? [] : formsOf(word).flatMap((form) => unrecognised(lexicon, index + 1, form)),
    );
    expect(missed).toEqual([]);
  });

  test("takes any bytes, and keeps every register but CX", () => {
    const { cpu } = lexicon;
    const registers = { ax: numberOf("vesz"), bx: 2, dx: 3, si: cpu.symbol("text"), di: 5, bp: 6 };
    const check = (start: string, bytes: Uint8Array): void => {
      lexicon.lookup(start);
      cpu.write(registers.si + start.length, bytes);
      for (const routine of ["dictionary_near", "dictionary_lookup"]) {
        const result = cpu.call(routine, { ...registers, cx: start.length + bytes.length });
        expect(result).toMatchObject(registers);
        expect(result.cx).toBeLessThanOrEqual(cpu.symbol("MAX_READINGS"));
      }
    };
    const starts = fc.constantFrom("", "k", "kulcs", "fel", "felve");
    fc.assert(fc.property(starts, fc.uint8Array({ maxLength: 240, size: "max" }), check), { seed: SEED, numRuns: 200 });
    fc.assert(fc.property(starts, fc.uint8Array({ maxLength: 3 }), check), { seed: SEED, numRuns: 500 });
  });

  test("never lets readings without accents crowd out an exact one", async () => {
    const vowels = [..."oóöő"];
    const alike = vowels.flatMap((a) => vowels.flatMap((b) => vowels.map((c) => `b${a}b${b}b${c}`)));
    const crowded = await Lexicon.load(words("particle", alike.join(" ")));
    for (const [index, typed] of alike.entries()) {
      expect(crowded.lookup(typed).filter(({ distance }) => distance === 0)).toMatchObject([{ word: index + 1 }]);
    }
  });
});

describe("dictionary_near", () => {
  test.each([
    ["lámpa", "lámpt", ["lámpa sg.nom ?", "lámpa sg.acc ?"]],
    ["tükör", "tpkrot", ["tükör sg.acc ?"]],
    ["vizsgál", "vizsgládd", []],
    ["vizsgál", "ivzsgáld", ["vizsgál imp.2sg.def ?"]],
    ["vizsgál", "megvizgálni", ["meg+vizsgál inf ?"]],
    ["kard", "", []],
  ])("%s from %s", (lemma, typed, expected) => {
    expect(describeReadings(lexicon.near(numberOf(lemma), typed))).toEqual(expected.toSorted());
  });

  const LETTERS = [..."aeklmnortvz"];
  function slips(text: string): Set<string> {
    return new Set(
      [...text, ""].flatMap((_, at) => {
        const [before, after] = [text.slice(0, at), text.slice(at)];
        const swapped = before + after.charAt(1) + after.charAt(0) + after.slice(2);
        const added = [...new Set([...LETTERS, ..."bcdfghijpsuy-3"])].flatMap((letter) => [
          before + letter + after,
          before + letter + after.slice(1),
        ]);
        return [before + after.slice(1), swapped, ...added];
      }),
    );
  }

  test("finds exactly the forms that are one slip away", () => {
    const spellings = (word) =>
      formsOf(WORDS[word - 1]).flatMap((form) =>
        lexicon.variants(word, form).map((text) => ({ form, text: removeAccents(text.toLowerCase()) })),
      );
    const all = new Map(
      "kő ló kulcs tükör Óin jön eszik ugrik az"
        .split(" ")
        .map((lemma) => [numberOf(lemma), spellings(numberOf(lemma))]),
    );
    const check = (word: number, picks: number[]): void => {
      const forms = all.get(word);
      let typed = forms[picks[0] % forms.length].text;
      for (const pick of picks.slice(1)) typed = [...slips(typed)].at(pick % slips(typed).size);
      fc.pre(typed !== "");
      const near = slips(typed);
      const expected = new Set(forms.filter(({ text }) => near.has(text)).map(({ form }) => form));
      // "Mine" and "yours" are also read as objects with no ending, which word_inflect does not make.
      const isBareObject = (form) =>
        form >> 8 > 0 && (form & 0x1f) === 1 && expected.has(form - 1) && !expected.has(form);
      const found = lexicon.near(word, typed).filter(({ prefix, form }) => !prefix && !isBareObject(form));
      expect(new Set(found.map(({ form }) => form))).toEqual(expected);
    };
    const picks = fc.array(fc.noBias(fc.nat(9999)), { minLength: 2, maxLength: 3 });
    fc.assert(fc.property(fc.constantFrom(...all.keys()), picks, check), { seed: SEED, numRuns: 600 });
  });
});

test("a dictionary at the limit passes 64 KB, and finds a word in at most twice the work of one a tenth the size", async () => {
  const letters = fc.noBias(fc.constantFrom(..."aábdeéfghiklmnoóöprstuüvz"));
  const lemma = fc.tuple(fc.constantFrom("ka", "ke", "sz", "me"), fc.array(letters, { minLength: 7, maxLength: 14 }));
  const lemmas = fc.sample(lemma, { seed: SEED, numRuns: 9997 }).map(([start, rest]) => start + rest.join(""));
  const meanCost = async (count: number): Promise<number> => {
    const sources = [
      ...words("thing", "kard kés"),
      ...words("particle", ["ka", ...lemmas.slice(0, count - 3)].join(" ")),
    ];
    const large = await Lexicon.load(sources);
    if (count > 5000) expect(large.dataBytes).toBeGreaterThan(0x20000);
    let instructions = 0;
    for (const [index, { lemma: typed }] of sources.entries()) {
      if (large.inflect(index + 1, 0) !== typed || !large.lookup(typed).some(({ word }) => word === index + 1)) {
        expect.fail(`${typed} is lost`);
      }
      instructions += large.instructions;
    }
    return instructions / count;
  };
  expect(await meanCost(10_000)).toBeLessThan(2 * (await meanCost(1000)));
});
