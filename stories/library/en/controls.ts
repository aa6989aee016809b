import { sentences } from "babo/story";

export const set_to = sentences({
  usages: [{ verbs: "set reset adjust turn rotate spin twist tune switch dial", thing: "acc", number: "to at for" }],
});

export const dial = sentences({
  usages: [{ verbs: "dial call phone call+up ring+up", code: "acc", thing: "on with from?" }],
});

export const type_in = sentences({
  usages: [
    { verbs: "type type+in input punch+in key+in", text: "acc", thing: "on in at with?" },
    { verbs: "enter press", code: "acc", thing: "on in at?" },
    { verbs: "unlock open", thing: "acc", code: "with" },
  ],
});
