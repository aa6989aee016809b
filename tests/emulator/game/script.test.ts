import { expect, test } from "vitest";
import { formatCheck, parseScript } from "../../../emulator/game/script.ts";

const SCRIPT = `# a comment
* first
Üdv
> vedd fel a gyűrűt
Felveszed
{2} !/Bilbó|lámp
{status} kert

* second
>{include} first
>{now} é
>{wait} 1.5
!x
>{type} tedd le 
{input} tedd
>{key} Alt+A
`;
const parse = (text) => parseScript(text, "a.play");

test("every kind of line is read", () => {
  const [first, second] = parse(SCRIPT);
  expect(first.openingChecks).toMatchObject([{ pattern: "Üdv" }]);
  expect(first.steps).toMatchObject([{ kind: "say", text: "vedd fel a gyűrűt", place: { file: "a.play", line: 4 } }]);
  expect(first.steps[0].checks).toMatchObject([
    { target: "selected", negated: false, pattern: "Felveszed" },
    { target: 1, negated: true, pattern: /Bilbó|lámp/m },
    { target: "status", pattern: "kert" },
  ]);
  expect(second.steps.map(({ kind, text }) => [kind, text])).toEqual([
    ["include", "first"],
    ["now", "é"],
    ["wait", "1.5"],
    ["type", "tedd le "],
    ["key", "Alt+A"],
  ]);
});

test.each([
  ["CRLF", SCRIPT.replaceAll("\n", "\r\n")],
  ["CR", SCRIPT.replaceAll("\n", "\r")],
  ["a byte-order mark", `\uFEFF${SCRIPT}`],
  ["no final newline", SCRIPT.trimEnd()],
  ["a closing Ctrl+Z", `${SCRIPT}\x1a`],
  ["decomposed accents", SCRIPT.normalize("NFD")],
])("a script saved with %s is the same script", (_, text) => {
  expect(parse(text)).toEqual(parse(SCRIPT));
});

test.each([
  ["", "a.play has no tests"],
  ["> é", "a.play:1: a script starts with"],
  ["* a\n* a", 'a.play:2: two tests are named "a"'],
  ["* a\n>{now} é\nkert", "a.play:3: {now} takes no checks"],
  ["* a\n>{wiat} 3", "a.play:2: there is no input {wiat}"],
  ["* a\n>{wait} soon", "a.play:2: {wait} takes seconds"],
  ["* a\n>{key} Hyper+A", 'a.play:2: there is no key "Hyper+A"'],
  ["* a\n> é\n{5} kert", "a.play:3: a check cannot look at {5}"],
  ["* a\n> é\n{2} !", "a.play:3: this check has nothing to look for"],
  ["* a\n> é\n/(", "a.play:3: Invalid regular expression"],
  ["* a\n>{include} b", 'a.play:2: this file has no test named "b"'],
  ["* a\n>{include} b\n* b\n>{include} a", 'a.play:4: "a" includes itself'],
])("%j is refused", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test.each(["* * * (Vége)", "> é", "!?", "{1}", "/a/", "# 1."])("the check for %j does not read as markup", (text) => {
  const [check] = parse(`* a\n> é\n${formatCheck(text)}`)[0].steps[0].checks;
  expect(check).toMatchObject({ negated: false, target: "selected" });
  expect(text).toMatch(check.pattern);
});
