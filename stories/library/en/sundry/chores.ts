import { sentences } from "babo/story";

export const wash = sentences({
  usages: [{ verbs: "wash rinse scrub launder soap", thing: "acc", target: "in?", tool: "with?" }],
});

export const tidy = sentences({
  usages: [
    {
      verbs: "tidy sweep mop vacuum hoover dust sort arrange organise organize iron tidy+up clean+up",
      thing: "acc?",
      tool: "with?",
    },
  ],
});

export const cook = sentences({
  usages: [
    { verbs: "cook bake boil fry roast grill toast brew stew season salt simmer", thing: "acc?", target: "in on for?" },
  ],
});

export const heat = sentences({
  usages: [{ verbs: "heat warm melt thaw dry heat+up warm+up", thing: "acc", target: "on over in?", tool: "with?" }],
});

export const cool = sentences({
  usages: [{ verbs: "cool freeze fan refrigerate cool+down", thing: "acc", target: "in?", tool: "with?" }],
});

export const stir = sentences({ usages: [{ verbs: "stir mix whisk blend", thing: "acc", target: "with?" }] });

export const grind = sentences({
  usages: [{ verbs: "grind mill pulverise pulverize crumble grate mash", thing: "acc", tool: "with?" }],
});

export const wet = sentences({
  usages: [
    { verbs: "water wet soak dip dunk drench moisten sprinkle spray", thing: "acc", target: "in?", tool: "with?" },
  ],
});

export const smear = sentences({
  usages: [{ verbs: "smear spread oil grease lubricate butter wax soil", thing: "acc", target: "on?", tool: "with?" }],
});

export const paint = sentences({
  usages: [
    { verbs: "draw" },
    { verbs: "paint sketch doodle colour color dye decorate", thing: "acc?", target: "on?", tool: "with?" },
  ],
});

export const write = sentences({
  usages: [
    {
      verbs: "write scribble note copy inscribe engrave mark sign jot write+down",
      thing: "acc on?",
      target: "on to in?",
      tool: "with?",
    },
  ],
});

export const erase = sentences({ usages: [{ verbs: "erase efface rub+out cross+out", thing: "acc" }] });

export const photograph = sentences({ usages: [{ verbs: "photograph film +take_a_photo", thing: "acc of?" }] });

export const mend = sentences({ usages: [{ verbs: "mend fix repair patch", thing: "acc", tool: "with?" }] });

export const sew = sentences({
  usages: [{ verbs: "sew stitch knit weave embroider crochet braid", thing: "acc?", tool: "with?" }],
});

export const make = sentences({
  usages: [
    {
      verbs: "make build create construct craft forge whittle invent produce",
      thing: "acc",
      target: "from for?",
      tool: "with?",
    },
  ],
});

export const make_fire = sentences({ usages: [{ verbs: "+make_fire +make_a_fire +build_a_fire +start_a_fire" }] });

export const farm = sentences({
  usages: [
    {
      verbs: "plant sow hoe mow reap harvest weed rake plough plow garden farm shear milk",
      thing: "acc?",
      target: "in?",
      tool: "with?",
    },
  ],
});

export const camp = sentences({ usages: [{ verbs: "camp dwell settle +make_camp +set_up_camp", thing: "in at?" }] });

export const send = sentences({ usages: [{ verbs: "send mail post ship", thing: "acc", target: "to?" }] });

export const borrow = sentences({ usages: [{ verbs: "borrow rent hire", thing: "acc", target: "from?" }] });

export const waste = sentences({ usages: [{ verbs: "waste squander sacrifice", thing: "acc" }] });

export const keep = sentences({ usages: [{ verbs: "keep retain own hoard", thing: "acc" }] });
