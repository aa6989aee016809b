import { synonyms, vocabulary } from "babo/story";

export const english_words = vocabulary({ nouns: "pin needle weed firewood", names: "flump" });

export const winding = synonyms({ action: "turn", usages: [{ verbs: "crank wind winch", thing: "acc" }] });
export const fording = synonyms({ action: "swim", usages: [{ verbs: "ford", thing: "acc" }] });
