import { expect, test } from "vitest";
import { brokenInvariant, brokenMind } from "../../asm/world/invariants.ts";
import { openReleased, RELEASED_SAVES } from "./released-saves.ts";
import { ANY_SCORE, routeLines } from "./routes.ts";

const OBJECT_FORMS = { csuklya: "csuklyát", gyűrű: "gyűrűt", páncéling: "páncélinget" };

const OWN_SENTENCES = {
  "egy fakérget": "A tuskó mellett hosszú fakéreg hever.",
  "egy korhadékot": "Az ösvény szélén korhadék dereng.",
  "egy kváderkövet és egy megroppant pillért": "A fal tövében kváderkő hever.\nA rés mellett megroppant pillér áll.",
  "egy lelógó kötelet": "A falról kötél lóg le.",
  "egy málhát és egy kötélvéget": "A kőtömbök között ott hever a málhátok.\nA magasból kötélvég lóg le.",
};

/** The same facts, where the library has come to word them otherwise. */
function inTodaysWords(answer) {
  const asObjects = (list) => list.replace(/egy /g, "").replace(/\p{L}+/gu, (word) => OBJECT_FORMS[word] ?? word);
  return answer
    .replace("Az elérhető legtöbb 300.", "Legfeljebb 300 szerezhető.")
    .replace(/^Látsz itt (.*)\.$/m, (sentence, things) => OWN_SENTENCES[things] ?? sentence)
    .replace(
      "Itt van a kikiáltó, a sógornő, ",
      "A pulpituson a kikiáltó emelgeti a kalapácsot.\nAz első sorban ott ül a sógornő.\nItt van ",
    )
    .replace("aranyos bödön", "bödön")
    .replace("A hordókban vagy.", "Az egyik hordóban vagy.")
    .replace(/^Rajtad (.*) van\.$/m, (_, list) => `${asObjects(list).replace(/^./, (c) => c.toUpperCase())} viselsz.`)
    .replace(/^(A\S* \S+) ((?:\p{Lu}\p{L}+, )*\p{Lu}\p{L}+ és \p{Lu}\p{L}+) van\.$/mu, (_, place, people) => {
      return `${people} ${place.toLowerCase()} van.`;
    });
}

test("there is a released save from the start and the middle of each chapter", () => {
  expect(RELEASED_SAVES).toHaveLength(2 * 14);
});

test.each(RELEASED_SAVES)("the released save %s opens whole", async (name, { heroAndPlace, answers }) => {
  const game = await openReleased(name);
  expect(brokenInvariant(game) ?? brokenMind(game)).toBeUndefined();
  expect(game.statusLine.split("  ")[0]).toBe(heroAndPlace);
  for (const [question, answer] of answers) {
    const [reply, expected] = [game.say(question), inTodaysWords(answer)];
    // A room's prose may be rewritten and gain remarks. Who and what is there, and the ways out, must be as they were.
    if (question === "nézz körül")
      expect(reply.split("\n")).toEqual(expect.arrayContaining(expected.split("\n").slice(1)));
    else if (!question.startsWith("ablak")) expect(reply, question).toBe(expected);
  }
});

test("the released save with the Ring beside the woken Smaug can be won, from its safe point too", async () => {
  const game = await openReleased("ring-beside-smaug");
  const walkthrough = routeLines("walkthrough");
  for (const line of ["pontszám", "biztonságos pont"]) {
    game.say(line);
    game.wait(3);
    expect(game.takeText()).toContain("A gyűrű! Pedig megesküdnél rá");
  }
  const rest = walkthrough.slice(walkthrough.indexOf("add oda a serleget Thorinnak") + 1);
  expect(rest.map((line) => game.say(line)).at(-1)).toMatch(ANY_SCORE);
});
