import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inflectRows, parseRows } from "../../../../cli/inflect-rows.ts";
import { spellOut } from "../../../../tools/languages/hungarian/inflection/slots.ts";
import { HUNGARIAN } from "../../../../tools/languages/hungarian/language.ts";

const morphology = await HUNGARIAN.loadMorphology();

const formsOf = (word, tag) =>
  morphology.consult(({ paradigmOf }) =>
    spellOut(paradigmOf({ wordClass: "thing", ...word })).get(morphology.forms.formOfTag(tag)),
  );

// names.tsv is model-written: people, firms, places, abbreviations and numbers of the kinds that newspapers have.
test("names are inflected with no hints", async () => {
  const rows = parseRows(readFileSync(join(import.meta.dirname, "names.tsv"), "utf8"));
  const answers = await inflectRows(rows, HUNGARIAN);
  const share = (isRight) => rows.filter(({ listed }, at) => isRight(answers[at], listed)).length / rows.length;
  expect(rows.length).toBeGreaterThan(700);
  expect(share((forms, listed) => forms.includes(listed))).toBeGreaterThan(0.98);
  expect(share((forms, listed) => forms[0] === listed)).toBeGreaterThan(0.96);
  expect(answers.flat().length / rows.length).toBeLessThan(1.2);
});

test.each([
  ["Depardieu", "döpárgyő", "sg.all", "Depardieu-höz"],
  ["Cannes", "kan", "sg.ins", "Cannes-nal"],
  ["Nike", "najki", "sg.acc", "Nike-t"],
  ["Heath", "hísz", "sg.ins", "Heathszel"],
  ["Bruno", "brünó", "sg.acc", "Brunót"],
  ["SQL", "szíkvel", "sg.ins", "SQL-lel"],
])("%s, said %s", async (lemma, sounds, tag, form) => {
  expect((await formsOf({ lemma, sounds }, tag))[0]).toBe(form);
});

test.each([
  ["DVD", "DVD-t", "sg.ins", "DVD-vel"],
  ["Renault", "Renault-val", "sg.acc", "Renault-t"],
  ["Smith", "Smithszel", "sg.dat", "Smithnek"],
  ["Quasnay", "Quasnay-vel", "sg.ine", "Quasnay-ben"],
  ["Vaughan", "Vaughan-nal", "sg.dat", "Vaughan-nak"],
])("%s takes the overruling form %s", async (lemma, given, tag, form) => {
  expect((await formsOf({ lemma, forms: [given] }, tag))[0]).toBe(form);
});

test.each([
  ["külföldi", "pl.nom", ["külföldiek"]],
  ["amerikai", "pl.acc", ["amerikaiakat"]],
  ["kocsi", "pl.nom", ["kocsik"]],
  ["hómarógép", "poss3sg.pl.nom", ["hómarógépei", "hómarógépjei"]],
  ["motorolaj", "pl.nom", ["motorolajok", "motorolajak"]],
  ["Államok", "sg.acc", ["Államokat"]],
  ["fia", "poss1sg", ["fiam"]],
  ["eleje", "poss3sg.sg.sub", ["elejére"]],
  ["raktár", "sg.acc", ["raktárat", "raktárt"]],
])("%s in %s", async (lemma, tag, forms) => {
  expect(await formsOf({ lemma }, tag)).toEqual(forms);
});
