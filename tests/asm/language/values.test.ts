// Numbers, codes and free text as parts of a command.

import { beforeAll, describe, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { storyError } from "../../stories/temporary-story.ts";
import { folderWith } from "../../temporary-folder.ts";

const tables = (language, [hall, yard, knob, keypad, hero, other]) => `
import { action, character, room, story, thing } from "babo/story";
export const tale = story({ title: "T", language: "${language}", time: "turns" });
export const hall = room({ name: "${hall}", text: "…", exits: { north: "yard" } });
export const yard = room({ name: "${yard}", text: "…", exits: { south: "hall" } });
export const knob = thing({ name: "${knob}", in: "hall" });
export const pad = thing({ name: "${keypad}", in: "hall", keypad: true });
export const hero = character({ name: "${hero}", in: "hall", hero: true });
export const other = character({ name: "${other}", in: "hall", obedient: true });
export const own = action({ command: ["pin"], takesNumber: true });`;

const RULES = `
kept = "0000"
notes = array(16, false)
count = 0
before("set_to", knob, function() tell("={#1:digits}", typed_number()) return true end)
local PASSWORD = "selyem"
local function echo()
  tell("[{1:text}]", typed_text())
  if typed_text() == "0042" or typed_text() == "bokor" or typed_text() == PASSWORD then tell("+") end
  kept = typed_text()
  return true
end
before("dial", pad, echo)
before("type_in", pad, echo)
before("type_in", knob, function()
  count = count + 1
  notes[count] = typed_text()
  return true
end)
verb("own", function() note("={#1:digits}", command_number()) end)
verb("jump", function() say("<{1:text}>", kept) if typed_text() or typed_number() then say("?") end end)`;

const HUNGARIAN = {
  names: ["terem", "udvar", "tárcsa", "régi gép", "Anna", "Pali"],
  jump: "ugorj",
  type: (text) => `írd be: ${text}`,
  note: (text) => `írd be a tárcsába: ${text}`,
  program: ["mégse", "mentés", "újrakezdés", "betöltés"],
  answers: {
    "állítsd a tárcsát 42-re": "=42",
    "42-re állítsd a tárcsát": "=42",
    "állítsd be a tárcsát 42re": "=42",
    "állítsd a tárcsát 42": "=42",
    "allitsd a tarcsat NEGYVENKETTORE": "=42",
    "állítsd a tárcsát nullára": "=0",
    "állítsd a tárcsát egyre": "=1",
    "állítsd a tárcsát tizenháromra": "=13",
    "állítsd a tárcsát húszra": "=20",
    "állítsd a tárcsát a 3-as állásba": "=3",
    "fordítsd a tárcsát kilencven fokra": "=90",
    "állítsd a tárcsát ezerkilencszázötvenhatra": "=1956",
    "állítsd a tárcsát kétezer-ötszázra": "=2500",
    "állítsd a tárcsát harminckétezer-hétszázhatvanhétre": "=32767",
    "állítsd a tárcsát 10 000-re": "=10000",
    "állítsd a tárcsát 007-re": "=7",
    "állítsd a tárcsát -5-re": "=-5",
    "állítsd a tárcsát mínusz ötre": "=-5",
    "állítsd a tárcsát 1-re, aztán állítsd 2-re": "=1\n=2",
    "Pali, állítsd a tárcsát 9-re": /=9$/,
    "állítsd a tárcsát 32768-ra": /egész szám kell.*„32768-ra”/,
    "állítsd a tárcsát 65578-ra": /egész szám kell/,
    "állítsd a tárcsát hetvenezerre": /egész szám kell/,
    "állítsd a tárcsát egymillióra": /egész szám kell/,
    "állítsd a tárcsát 3,5-re": /egész szám kell/,
    "állítsd a tárcsát 3.5-re": /egész szám kell/,
    "állítsd a tárcsát 4 2-re": /egész szám kell/,
    "pin 1956": "=1956",
    "pin 99999": /egész szám kell.*„99999”/,
    "állítsd a tárcsát 42-vel": /^[^=]+$/,
    "tárcsázd a 0042-t": "[0042]\n+",
    "tárcsázd a 42-t": "[42]",
    "tárcsázd: nulla nulla négy kettő": "[nulla nulla négy kettő]\n+",
    "hívd fel a 00-42-es számot": "[00-42]\n+",
    "üsd be az ezerkilencszázötvenhatot a gépen": "[1956]",
    "üsd be a 12345678901234567890-et": "[12345678901234567890]",
    "írd be, hogy Mellon": "[Mellon]",
    "írd be azt, hogy menj északra": "[menj északra]",
    "írd be a régi gépbe: Szezám, tárulj!": "[Szezám, tárulj]",
    "írd be a gépbe xyzzy plugh": "[xyzzy plugh]",
    "írd be xyzzy a régi gépbe": "[xyzzy]",
    "írd be a körtét": "[körte]",
    "írd be a tárcsát": "[tárcsa]",
    "írd be a nagy halat a gépbe": "[nagy hal]",
    "írd be a gépbe a kardot": "[kard]",
    "ird be a kortet": "[korte]",
    "írd be a levelet": "[levél]",
    "írd be a bokrot": "[bokor]\n+",
    "írd be a selymet": "[selyem]\n+",
    "írd be az XYZ-t": "[XYZ]",
    "írd be: a körtét": "[a körtét]",
    "írd be tárcsa": "[tárcsa]",
    "írd be az alma jelszót": "[alma]",
    "írd be „egy. kettő, és három”-t a gépbe, és ugorj": "[egy. kettő, és három]\n<egy. kettő, és három>",
    'írd be "ott"': "[ott]",
    "tárcsázd ott": "Mit tárcsázol?",
    "írd be: alma. ugorj": "[alma]\n<alma>",
    "írd be: {actor}": "[actor}]",
    [`írd be: ${"a".repeat(64)}`]: /legfeljebb 63/,
  },
  questions: [
    ["állítsd be a tárcsát", "hét", "=7"],
    ["állítsd be a tárcsát", "19-re", "=19"],
    ["állítsd be 5-re", "a tárcsát", "=5"],
    ["írd be a gépbe", "Nagy Titok", "[Nagy Titok]"],
    ["írd be a gépbe", "ugorj", "<0000>"],
    ["írd be a gépbe", "„ugorj”", "[ugorj]"],
  ],
};

const ENGLISH = {
  names: ["hall", "yard", "red dial", "old keyboard", "Anna", "Paul"],
  jump: "jump",
  type: (text) => `type ${text}`,
  note: (text) => `type "${text}" on the dial`,
  program: ["undo", "save", "restart", "restore"],
  answers: {
    "set the dial to 42": "=42",
    "set dial 42": "=42",
    "turn the red dial to forty two": "=42",
    "set the dial to one hundred and five and jump": "=105\n<0000>",
    "set dial to nineteen hundred": "=1900",
    "set dial to two thousand five hundred": "=2500",
    "set dial to 1,000": "=1000",
    "set dial to minus twelve": "=-12",
    "set dial to number 3": "=3",
    "Paul, set the dial to 9": /=9$/,
    "set dial to 40000": /whole number.*“40000”/,
    "set dial to 2.5": /whole number/,
    "set dial to ten one": /whole number/,
    "turn the red one": /^[^=]+$/,
    "dial 0042": "[0042]\n+",
    "enter oh oh forty-two on the keyboard": "[oh oh forty-two]\n+",
    "type open sesame": "[open sesame]",
    "type in the end": "[the end]",
    "type the password swordfish": "[swordfish]",
    "enter password mr paul": "[mr paul]",
    "enter swordfish on the keyboard": "[swordfish]",
    "enter the yard": /^[^[]+$/,
    "type xyzzy plugh on the old keyboard": "[xyzzy plugh]",
    "type agent 007 into keyboard then jump": "[agent 007]\n<agent 007>",
    'type "go north, then east." on keyboard': "[go north, then east.]",
    "type “it's me”": "[it's me]",
  },
  questions: [
    ["dial on the keyboard", "555 0142", "[555 0142]"],
    ["type on keyboard", "big secret", "[big secret]"],
  ],
};

describe.each([
  ["hu", HUNGARIAN],
  ["en", ENGLISH],
])("in %s", (language, { names, answers, questions, jump, type, note, program }) => {
  let game;
  let start;
  beforeAll(async () => {
    const folder = folderWith({ "t/story.ts": tables(language, names), "t/rules.lua": RULES });
    game = await startStory(`${folder}/t`);
    game.dropUnread();
    start = game.snapshot();
  });
  const afresh = (...sentences) => {
    game.restore(start);
    return sentences.map((sentence) => game.say(sentence)).at(-1);
  };

  test("a rule gets just what was typed, or the command is refused", () => {
    const wanted = (answer) => (answer instanceof RegExp ? expect.stringMatching(answer) : answer);
    expect(Object.keys(answers).map((sentence) => [sentence, afresh(sentence)])).toEqual(
      Object.entries(answers).map(([sentence, answer]) => [sentence, wanted(answer)]),
    );
  });

  test("one that is left out is asked for, and a command is no answer", () => {
    expect(questions.map(([first, second]) => [first, second, afresh(first, second)])).toEqual(questions);
  });

  test("a text that is kept is taken back, saved and loaded", () => {
    const [undo, save, restart, load] = program;
    expect(afresh(type("Aa"), type("Bb"), undo, jump)).toBe("<Aa>");
    expect(afresh(type("Aa"), save, restart, type("Bb"), load, jump)).toBe("<Aa>");
  });

  test("a story's command is a step of undo if it is given a number", () => {
    const [undo] = program;
    expect(afresh(type("Aa"), "pin 12", undo)).toContain("pin 12");
    expect(afresh(type("Aa"), "pin 0", undo, jump)).toBe("<Aa>");
    expect(afresh(type("Aa"), "pin", undo, jump)).toBe("<0000>");
  });

  test("texts that nothing holds make room, and one too many to keep is a fault", () => {
    const many = (count, sentence) => Array.from({ length: count }, (_, index) => sentence(`x${index}`));
    expect(afresh(...many(20, type), jump)).toBe("<x19>");
    expect(afresh(type("Aa"), ...many(15, note), jump)).toBe("<Aa>");
    expect(afresh(type("Aa"), ...many(16, note))).toMatch(/rules.lua:\d+: (túl sok|too many)/);
  });
});

test("a usage takes one value, and needs a verb for it", async () => {
  const withUsage = (usage) =>
    storyError(`export const hall = room({ name: "terem", text: "Nagy." });
export const anna = character({ name: "Anna", in: "hall", hero: true });
export const bet = action({ usages: [${usage}] });`);
  expect(await withUsage('{ verbs: "tippel", number: "sub", text: "acc" }')).toContain("story.ts:4: a usage can take");
  expect(await withUsage('{ verbs: "tipp+", number: "nom" }')).toContain('"tipp+" has no verb');
});
