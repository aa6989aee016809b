import { sentences } from "babo/story";

export const set_to = sentences({
  usages: [{ verbs: "set reset adjust turn rotate spin twist tune switch dial", thing: "acc", number: "to at for" }],
});

export const dial = sentences({
  usages: [{ verbs: "dial call phone call+up ring+up", code: "acc", thing: "on with from?" }],
});

const TYPING = "type type+in input punch+in key+in enter";

export const type_code = sentences({
  usages: [
    { verbs: TYPING, code: "acc", thing: "on in at with?" },
    { verbs: "press punch", code: "acc", thing: "on in at?" },
    { verbs: "unlock open", thing: "acc", code: "with" },
  ],
});

export const type_in = sentences({
  usages: [{ verbs: TYPING, text: "acc", thing: "on in at with?" }],
});
