import { vocabulary } from "babo/story";

/** What the everyday verbs are often done to, so that "write a letter" gets its verb's answer in any story. */
export const everyday_objects = vocabulary({
  nouns: `letter message poem diary picture drawing prayer puzzle riddle mystery task job dinner supper meal soup coffee egg
    cake raft ladder hut tent shelter rabbit bird flower seed sock scarf cigarette bell doorbell police doctor luck future
    family life death`,
});
