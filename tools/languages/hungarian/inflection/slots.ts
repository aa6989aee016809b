// Which endings make which form of a Hungarian word.

import { type Paradigm, spellForms } from "../../../language/paradigm.ts";
import { FORM, SLOT } from "../forms.ts";

export function markerSlot(form: number): number {
  return SLOT.marker | (form & FORM.plural) | (form >> 8);
}

function formOfSlot(slot: number): number {
  return slot & SLOT.marker ? (slot & FORM.plural) | ((slot & SLOT.possessorMask) << 8) : slot;
}

export function spellOut(paradigm: Paradigm): Map<number, string[]> {
  return spellForms(paradigm, formOfSlot);
}
