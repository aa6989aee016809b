import { expect, test } from "vitest";
import { languageOf } from "../../../../tools/languages/registry.ts";

const { textReader } = await languageOf("en").loadMorphology();
const OWN = [
  { lemma: "Thorin", wordClass: "living" },
  { lemma: "key", wordClass: "thing" },
];
const knownAs = (word) => OWN.filter(({ lemma }) => lemma.toLowerCase() === word);

/** A noun is in [brackets] if it is there, in (round ones) if it is absent, and in <these> if it is intangible. */
function shown(word) {
  if (word.wordClass !== "thing") return `${word.wordClass}:${word.lemma}`;
  const [open, close] = { tangible: "[]", absent: "()", intangible: "<>" }[word.standing];
  return open + [...word.attributes, word.lemmas[0]].join(" ") + close;
}

test.each([
  ["A low, warm kitchen with a heavy oak door.", "[low warm kitchen] [heavy oak door]"],
  ["The stone steps lead up. The guard steps back.", "<stone step> verb:lead [guard] verb:step"],
  [
    "Torches burn, and a winding stair leads to the painted ceiling.",
    "[torch] verb:burn [winding stair] verb:lead [painted ceiling]",
  ],
  ["The wheel creaks and the chain rattles.", "[wheel] verb:creak [chain] verb:rattle"],
  ["Thorin's hood hangs on a peg like a wet leaf.", "(Thorin) [hood] verb:hang [peg] (wet leaf)"],
  ["There is no ladder in the corner.", "(ladder) (corner)"],
  ["“Bring me the mice!” The key fell.", "verb:bring (mouse) [key] verb:fall"],
  ["Old and rusty.", "adjective:old adjective:rusty"],
])("%s", async (text, expected) => {
  const [words] = await textReader.read([text], knownAs);
  expect(words.map(shown).join(" ")).toBe(expected);
});
