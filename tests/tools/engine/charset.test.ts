import { expect, test } from "vitest";
import { CHARACTERS, CONTROLS, decodeText, encodeText } from "../../../tools/engine/charset.ts";

test("the code runs space, back vowels, front vowels, consonants, capitals, digits, punctuation", () => {
  expect(CHARACTERS).toMatch(/^ [aáoóuú]{6}[eéiíöőüű]{8}[b-z]{21}\p{Lu}{35}\d{10}[^\p{L}\d]+$/u);
  expect(CHARACTERS.slice(36, 71).toLowerCase()).toBe(CHARACTERS.slice(1, 36));
  expect(new Set(CHARACTERS).size).toBe(CHARACTERS.length);
  expect(CHARACTERS.length).toBeLessThanOrEqual(Math.min(...Object.values(CONTROLS)));
});

test("no code of the first release has moved, since saves hold text", () => {
  expect(CHARACTERS.slice(71, 120)).toBe("0123456789.!?,;:-–…„”»«’'\"()[]{}<>/\\|_+*=%#&@$~^`");
  expect(CONTROLS).toMatchObject({ newline: 124, echo: 125, slot: 126, end: 127 });
});

test("decomposed accents and the Latin-1 stand-ins encode as the true letters", () => {
  expect(decodeText(encodeText("Árvíztûrõ tükörfúrógép\n".normalize("NFD")))).toBe("Árvíztűrő tükörfúrógép\n");
});

test("a character outside the code is an error that names it and the place", () => {
  expect(() => encodeText("façade", { file: "rooms.ts", line: 7 })).toThrow(/rooms\.ts:7: .*"ç" \(U\+00E7\)/);
});
