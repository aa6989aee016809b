import { vocabulary } from "babo/story";

export const english_words = vocabulary({ nouns: "pin needle weed firewood", names: "flump" });
