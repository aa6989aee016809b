import type { MessageKnownToHosts } from "../../tools/language/catalogues.ts";
import { LANGUAGES } from "../../tools/languages/registry.ts";

/** Whether a paragraph is this message of the engine's, in whichever language. It goes by the words before any slot. */
export function isMessage(name: MessageKnownToHosts, paragraph: string): boolean {
  return LANGUAGES.some(({ catalogues }) => paragraph.startsWith(catalogues.messages[name].replace(/\{.*/, "")));
}
