// Reads the engine's answers about what the selected hero has at hand.

import { CONTROLS, decodeText } from "../../tools/engine/charset.ts";
import { HAND_KINDS, HOST_QUESTIONS } from "../../tools/engine/host-interface.ts";

export interface HandThing {
  kind: (typeof HAND_KINDS)[number];
  name: string;
  /** As a player would type it, from the plain name on: in Hungarian nom, acc, dat, ins, ill, sub, ela, del, all. */
  forms: string[];
}

export interface AtHand {
  /** Each is a command as it stands. */
  exits: string[];
  things: HandThing[];
}

export interface Entry {
  kind: HandThing["kind"];
  text: string;
}

export function readEntries(answer: Uint8Array): Entry[] {
  const entries: Entry[] = [];
  for (let at = 0; at < answer.length; ) {
    const end = answer.indexOf(CONTROLS.end, at);
    entries.push({ kind: HAND_KINDS[answer[at] ?? 0] ?? "thing", text: decodeText(answer.subarray(at + 1, end)) });
    at = end + 1;
  }
  return entries;
}

/** Things of one name are there once. */
export function gatherAtHand(ask: (question: number) => Entry[]): AtHand {
  const exits = ask(HOST_QUESTIONS.indexOf("exits")).map(({ text }) => text);
  const byForm: Entry[][] = [];
  do byForm.push(ask(HOST_QUESTIONS.indexOf("names") + byForm.length));
  while (byForm.at(-1)?.length);
  const things = (byForm[0] ?? []).map(({ kind, text }, index) => ({
    kind,
    name: text,
    forms: byForm.flatMap((entries) => entries[index]?.text ?? []),
  }));
  return { exits, things: things.filter(({ name }, index) => things.findIndex((it) => it.name === name) === index) };
}
