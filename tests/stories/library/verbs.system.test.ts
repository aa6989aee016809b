// Every sentence that the library declares, typed at the test story.

import { beforeAll, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";
import { storyTables } from "../../../tools/story/tables.ts";

const actions = (await storyTables(DEFAULT_LANGUAGE)).action.filter(({ fields }) => fields.usages);
const ENDINGS = "nom acc dat ins ine ill ela sup sub del ade all abl".split(" ");
const NOUNS = {
  stone: "kő követ kőnek kővel kőben kőbe kőből kövön kőre kőről kőnél kőhöz kőtől",
  sack: "zsák zsákot zsáknak zsákkal zsákban zsákba zsákból zsákon zsákra zsákról zsáknál zsákhoz zsáktól",
  door: "ajtó ajtót ajtónak ajtóval ajtóban ajtóba ajtóból ajtón ajtóra ajtóról ajtónál ajtóhoz ajtótól",
  thorin:
    "Thorin Thorint Thorinnak Thorinnal Thorinban Thorinba Thorinból Thorinon Thorinra Thorinról Thorinnál Thorinhoz Thorintól",
  self: "én magadat magadnak magaddal magadban magadba magadból magadon magadra magadról magadnál magadhoz magadtól",
  room: "előszoba előszobát előszobának előszobával előszobában előszobába előszobából előszobán előszobára előszobáról előszobánál előszobához előszobától",
};
const NOT_UNDERSTOOD = /Nem értem|nem értem|Nem ismerem|\[Hiba|^$/;

let game;
let start;

beforeAll(async () => {
  game = await startStory("proba");
  game.dropUnread();
  start = game.snapshot();
});

function phrase(written, noun) {
  if (!written) return "";
  const first = written.replace("?", "").split(" ")[0];
  const relation = DEFAULT_LANGUAGE.syntax.relations.groups[first]?.[0] ?? first;
  const forms = NOUNS[noun].split(" ");
  if (relation === "cau") return noun === "self" ? "magadért" : `${forms[0].replace(/a$/, "á")}ért`;
  return forms[ENDINGS.indexOf(relation)] ?? `${noun === "self" ? "magad" : forms[0]} ${relation}`;
}

function reply(verb, usage, [thing, target, tool]) {
  const parts = [phrase(usage.thing, thing), phrase(usage.target, target), phrase(usage.tool, tool)];
  const direction = usage.direction === "required" ? "nyugatra" : "";
  const sentence = [verb.replace("+", " "), ...parts, direction].filter(Boolean).join(" ");
  game.restore(start);
  return { sentence, text: game.say(sentence) };
}

test("there are at least fifty actions", () => {
  expect(actions.length).toBeGreaterThanOrEqual(50);
});

test.each(actions.map(({ key, fields }) => [key, fields.usages]))(
  "%s answers all its verbs, and odd things",
  (_, usages) => {
    for (const usage of usages) {
      const verbs = usage.verbs.split(/\s+/);
      const tries = [
        ...verbs.map((verb) => [verb, ["stone", "sack", "door"]]),
        ...[
          ["thorin", "door", "sack"],
          ["door", "thorin", "stone"],
          ["self", "stone", "thorin"],
          ["room", "self", "room"],
          ["sack", "room", "self"],
        ]
          .filter(() => usage === usages[0])
          .map((nouns) => [verbs[0], nouns]),
      ];
      for (const [verb, nouns] of tries) {
        const { sentence, text } = reply(verb, usage, nouns);
        expect.soft(text, sentence).not.toMatch(NOT_UNDERSTOOD);
      }
    }
  },
);
