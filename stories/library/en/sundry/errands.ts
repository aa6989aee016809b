import { sentences } from "babo/story";

export const go_on = sentences({
  usages: [
    {
      verbs: `continue proceed +onward +onwards +forward +ahead go+on go+forward go+ahead go+to_the_next_room move+on carry+on
        +keep_going walk+on set+off`,
    },
    { verbs: "go walk run sneak creep tiptoe slip get hurry move", thing: "past" },
  ],
});

export const fetch = sentences({
  usages: [
    { verbs: "fetch retrieve bring bring+back", thing: "acc" },
    { verbs: "go run go+back", thing: "for" },
  ],
});

export const fetch_from = sentences({ usages: [{ verbs: "fetch+up", thing: "acc", target: "from" }] });

export const carry_to = sentences({
  usages: [
    { verbs: "carry bring deliver lead escort guide take", thing: "acc", target: "to" },
    { verbs: "bring fetch", thing: "acc", target: "dat" },
    { verbs: "carry bring take", thing: "acc", direction: "required" },
  ],
});

export const lead = sentences({ usages: [{ verbs: "+lead_the_way lead+on", thing: "to" }] });

export const call = sentences({ usages: [{ verbs: "call call+over", thing: "acc to for" }] });

export const try_key = sentences({ usages: [{ verbs: "fit", thing: "acc" }] });
