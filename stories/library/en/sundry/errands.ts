import { sentences, synonyms } from "babo/story";

export const go_on = sentences({
  usages: [
    {
      verbs: `continue proceed +onward +onwards +forward +ahead go+on go+forward go+ahead go+to_the_next_room move+on carry+on
        +keep_going walk+on set+off`,
    },
  ],
});

export const fetch = sentences({
  usages: [
    { verbs: "fetch retrieve bring+back", thing: "acc" },
    { verbs: "go run go+back", thing: "for" },
  ],
});

export const carry_to = sentences({
  usages: [{ verbs: "carry bring deliver lead escort guide take", thing: "acc", target: "to" }],
});

export const lead = sentences({ usages: [{ verbs: "+lead_the_way lead+on", thing: "to" }] });

export const call = sentences({ usages: [{ verbs: "call call+over", thing: "acc to for" }] });

export const try_key = sentences({ usages: [{ verbs: "fit", thing: "acc" }] });

// A synonym is tried first. Otherwise this would be to step up to him.
export const ways_to_pass = synonyms({
  action: "go_on",
  usages: [{ verbs: "go walk run sneak creep tiptoe slip get hurry", thing: "past" }],
});
