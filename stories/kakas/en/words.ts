import { synonyms, vocabulary } from "babo/story";

export const english_words = vocabulary({ names: "flump" });

export const winding = synonyms({ action: "turn", usages: [{ verbs: "crank wind winch", thing: "acc" }] });
export const fording = synonyms({ action: "swim", usages: [{ verbs: "ford", thing: "acc" }] });
export const peering = synonyms({ action: "search", usages: [{ verbs: "look peer gaze", thing: "down" }] });
