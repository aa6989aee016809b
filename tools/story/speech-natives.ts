// What a rule can ask about the words that are being said.

import type { NativeDeclaration, Parameter } from "../lua/glue.ts";

type Native = Omit<NativeDeclaration, "name" | "routine" | "params"> & Partial<Pick<NativeDeclaration, "params">>;

const KIND = { oneOf: "speech" } as const;
const it: Parameter = { name: "it", type: "handle" };

export const SPEECH_NATIVES: Record<string, Native> = {
  speech: { result: KIND, doc: "The [kind](../speech.md#kinds) of what is being said; nil if the deed is no speech." },
  is_asking: { result: "boolean", doc: "Whether it is a question, of any kind." },
  speech_manner: {
    result: { oneOf: "manner" },
    doc: "How the verb that reported it, such as `kiáltsd`, had it said; nil if the words were typed alone.",
  },
  speech_action: { result: { oneOf: "action" }, doc: "What its last verb means: `climb` for `ki tud jól mászni?`" },
  speech_topics: { result: "handle", iterator: true, doc: "What its nouns most likely mean, in their order." },
  mentioned: { params: [it], result: "boolean", doc: "Whether one of its nouns is a name of this." },
  speech_has: {
    params: [{ name: "pattern", type: "string" }],
    result: "boolean",
    doc: "Whether its words fit a [pattern](../speech.md#looking-for-words).",
  },
  remark_of: {
    params: [
      { name: "character", type: "thing" },
      { name: "kind", type: KIND },
    ],
    result: "string",
    doc: "What his `answers` have for this kind of speech.",
  },
  announce_speech: {
    params: [
      { name: "listener", type: "handle", optional: true },
      { name: "topic", type: "handle", optional: true },
    ],
    result: "boolean",
    changesWorld: true,
    doc: "Runs the `on_hear` rules. True if one has answered.",
  },
};
