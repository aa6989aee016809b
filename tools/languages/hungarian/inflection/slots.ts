// Which endings make which form of a Hungarian word.

import { type Paradigm, spellForms } from "../../../language/paradigm.ts";
import { FORM, SLOT } from "../forms.ts";

export function markerSlot(form: number): number {
  return SLOT.marker | (form & FORM.plural) | (form >> 8);
}

export function verbSlot(form: number): number {
  return form >> 8 ? SLOT.tensed | ((form >> SLOT.tenseShift) & SLOT.tenseMask) | (form & 0xff) : form;
}

function formOfSlot(slot: number): number {
  if (slot & SLOT.tensed) {
    return ((slot & SLOT.tenseMask) << SLOT.tenseShift || FORM.participle) | (slot & ~(SLOT.tensed | SLOT.tenseMask));
  }
  return slot & SLOT.marker ? (slot & FORM.plural) | ((slot & SLOT.possessorMask) << 8) : slot;
}

export function spellOut(paradigm: Paradigm): Map<number, string[]> {
  return spellForms(paradigm, formOfSlot);
}
