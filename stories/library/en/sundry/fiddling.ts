import { sentences, synonyms } from "babo/story";

export const press = sentences({
  usages: [{ verbs: "press depress click flick press+down", thing: "acc on against", tool: "with?" }],
});

export const roll = sentences({
  usages: [{ verbs: "roll trundle", thing: "acc", target: "to in?", direction: "optional" }],
});

export const overturn = sentences({
  usages: [
    { verbs: "overturn topple upend upset tip tilt capsize tip+over knock+over push+over knock+down", thing: "acc" },
  ],
});

export const flip = sentences({ usages: [{ verbs: "flip invert reverse turn+over flip+over", thing: "acc" }] });

export const brandish = sentences({ usages: [{ verbs: "brandish wave flourish swing wield waggle", thing: "acc" }] });

export const pull_out = sentences({
  usages: [{ verbs: "unsheathe extract unplug disconnect", thing: "acc", target: "from?" }],
});

export const pluck = sentences({
  usages: [{ verbs: "pluck tear+off rip+off tear+out uproot", thing: "acc", target: "from off?" }],
});

export const toll = sentences({ usages: [{ verbs: "ring toll chime jingle twang", thing: "acc", tool: "with?" }] });

export const ring_bell = sentences({ usages: [{ verbs: "ring" }] });

export const squeeze = sentences({ usages: [{ verbs: "squeeze squash wring crumple knead compress", thing: "acc" }] });

export const bend_it = sentences({ usages: [{ verbs: "bend fold straighten crease fold+up", thing: "acc" }] });

export const scratch = sentences({ usages: [{ verbs: "scratch scrape claw", thing: "acc at", tool: "with?" }] });

export const bury = sentences({ usages: [{ verbs: "bury inter", thing: "acc", target: "in?", tool: "with?" }] });

export const tinker = sentences({
  usages: [
    { verbs: "tinker tighten adjust tune manipulate jiggle wiggle tamper meddle", thing: "acc with" },
    { verbs: "fiddle", thing: "with" },
  ],
});

export const cover = sentences({
  usages: [{ verbs: "cover wrap drape shroud veil cover+up wrap+up", thing: "acc", target: "in?", tool: "with?" }],
});

export const uncover = sentences({ usages: [{ verbs: "uncover reveal expose peel unfold unroll", thing: "acc" }] });

export const block = sentences({
  usages: [{ verbs: "block barricade plug jam wedge prop", thing: "acc", tool: "with?" }],
});

export const fasten = sentences({
  usages: [
    {
      verbs: "glue nail pin tape staple weld solder chain buckle button zip",
      thing: "acc",
      target: "to on?",
      tool: "with?",
    },
  ],
});

export const combine = sentences({
  usages: [
    { verbs: "join", thing: "acc", target: "with to" },
    { verbs: "combine connect assemble merge link", thing: "acc", target: "with to?" },
  ],
});

export const swap = sentences({
  usages: [{ verbs: "swap exchange trade substitute", thing: "acc", target: "for with?" }],
});

export const divide = sentences({
  usages: [{ verbs: "divide halve share separate dice mince", thing: "acc", tool: "with?" }],
});

export const drill = sentences({
  usages: [{ verbs: "drill bore puncture sand mine", thing: "acc in through", tool: "with?" }],
});

export const sharpen = sentences({ usages: [{ verbs: "sharpen hone whet", thing: "acc", tool: "with on?" }] });

export const shine_on = sentences({
  usages: [
    { verbs: "shine", thing: "acc", target: "at on in" },
    { verbs: "illuminate", thing: "acc?", target: "at on in?", tool: "with?" },
  ],
});

export const exhale = sentences({ usages: [{ verbs: "+blow_nose +blow_my_nose" }] });

export const lick = sentences({ usages: [{ verbs: "lick suck", thing: "acc on" }] });

export const bite = sentences({
  usages: [{ verbs: "bite chew nibble gnaw munch", thing: "acc in on of from" }],
});

export const sip = sentences({ usages: [{ verbs: "sip slurp", thing: "acc from of" }] });

export const have_meal = sentences({ usages: [{ verbs: "dine feast snack lunch breakfast picnic" }] });

export const smoke = sentences({ usages: [{ verbs: "smoke vape", thing: "acc on?" }] });

// Synonyms are tried first. Otherwise these particles would be directions in which to pull or to roll.

export const ways_to_pull_out = synonyms({
  action: "pull_out",
  usages: [{ verbs: "pull+out draw+out", thing: "acc", target: "from?" }],
});

export const ways_to_roll_up = synonyms({ action: "bend_it", usages: [{ verbs: "roll+up", thing: "acc" }] });

export const hold_up = sentences({
  usages: [
    { verbs: "point hold raise direct level", thing: "acc", target: "at toward over against" },
    { verbs: "hold+up", thing: "acc" },
  ],
});

export const operate = sentences({
  usages: [
    {
      verbs:
        "install program calibrate recharge charge plug+in record rewind flush pump inflate deflate cock defuse refuel",
      thing: "acc",
    },
  ],
});
