// The engine's dictionary and inflection routines on a bare CPU, for some words and no story.

import { linkProgram } from "../../tools/dos/link.ts";
import { decodeText, encodeText } from "../../tools/engine/charset.ts";
import { compileDictionary } from "../../tools/language/dictionary.ts";
import { assemblyChoice, type Language } from "../../tools/language/language.ts";
import type { WordSource } from "../../tools/language/words.ts";
import { DEFAULT_LANGUAGE } from "../../tools/languages/registry.ts";
import { type CallInput, type CallResult, RoutineCaller } from "../pc/routine-caller.ts";

const SOURCE = `
%include "conventions.inc"
%include "language/words.asm"
        section .vars
text:   resb MAX_INPUT_LINE
`;

export interface Reading {
  word: number;
  prefix: number;
  form: number;
  distance: number;
}

export class Lexicon {
  /** What the latest call cost. */
  instructions = 0;

  private constructor(
    readonly cpu: RoutineCaller,
    /** The size of the dictionary in the data file. */
    readonly dataBytes: number,
  ) {}

  /** `words` are ordered by class; `words[i]` gets the number i + 1. */
  static async load(words: readonly WordSource[], language: Language = DEFAULT_LANGUAGE): Promise<Lexicon> {
    const program = await linkProgram({
      name: "words",
      source: assemblyChoice(language) + SOURCE,
      parts: [await compileDictionary(words, language)],
    });
    return new Lexicon(await RoutineCaller.load(program), program.dat.length);
  }

  /** The usual variant of a form. */
  inflect(word: number, form: number): string {
    return this.written(this.call("word_inflect", { ax: word, dx: form, di: "text" }));
  }

  /** Every variant of a form, the usual one first; none if the word lacks the form. */
  variants(word: number, form: number): string[] {
    const found: string[] = [];
    for (;;) {
      const result = this.call("word_inflect_variant", { ax: word, dx: form, cx: found.length, di: "text" });
      if (!result.carry) return found;
      found.push(this.written(result));
    }
  }

  lookup(typed: string): Reading[] {
    return this.readings("dictionary_lookup", typed, 0);
  }

  near(word: number, typed: string): Reading[] {
    return this.readings("dictionary_near", typed, word);
  }

  private readings(routine: string, typed: string, word: number): Reading[] {
    const { cpu } = this;
    cpu.write("text", encodeText(typed));
    const { cx } = this.call(routine, { ax: word, si: "text", cx: typed.length });
    return Array.from({ length: cx }, (_, index) => {
      const start = cpu.symbol("readings") + index * cpu.symbol("reading_size");
      const field = (name: keyof Reading): number => cpu.readWord(start + cpu.symbol(`reading.${name}`));
      return { word: field("word"), prefix: field("prefix"), form: field("form"), distance: field("distance") };
    });
  }

  private written({ di }: CallResult): string {
    return decodeText(this.cpu.read("text", di - this.cpu.symbol("text")));
  }

  private call(routine: string, input: CallInput): CallResult {
    const result = this.cpu.call(routine, input);
    this.instructions = result.instructions;
    return result;
  }
}
