import { sentences } from "babo/story";

export const kick = sentences({ usages: [{ verbs: "kick boot knee", thing: "acc" }] });

export const slap = sentences({ usages: [{ verbs: "slap smack spank cuff", thing: "acc" }] });

export const stab = sentences({ usages: [{ verbs: "stab pierce impale skewer spear", thing: "acc", tool: "with?" }] });

export const kill = sentences({
  usages: [{ verbs: "kill murder slay assassinate slaughter execute", thing: "acc", tool: "with?" }],
});

export const strangle = sentences({
  usages: [{ verbs: "strangle choke throttle torture poison behead decapitate maim", thing: "acc", tool: "with?" }],
});

export const wrestle = sentences({
  usages: [{ verbs: "wrestle tackle grapple trip restrain subdue disarm arrest capture overpower", thing: "acc with" }],
});

export const pinch = sentences({ usages: [{ verbs: "pinch tweak nip", thing: "acc" }] });

export const poke = sentences({ usages: [{ verbs: "poke prod nudge jab", thing: "acc at", tool: "with?" }] });

export const aim = sentences({
  usages: [
    { verbs: "aim +take_aim", thing: "at", tool: "acc with?" },
    { verbs: "aim", thing: "acc", tool: "with?" },
  ],
});

export const hunt = sentences({ usages: [{ verbs: "hunt fish trap snare stalk", thing: "acc in?", tool: "with?" }] });

export const take_revenge = sentences({
  usages: [{ verbs: "avenge retaliate duel besiege challenge", thing: "acc?" }],
});

export const trample = sentences({ usages: [{ verbs: "trample tread stamp+on stomp+on", thing: "acc on" }] });

export const tear = sentences({
  usages: [{ verbs: "tear rip shred tear+up rip+up tear+apart", thing: "acc", tool: "with?" }],
});

export const blow_up = sentences({
  usages: [{ verbs: "explode detonate bomb dynamite blow+up", thing: "acc", tool: "with?" }],
});

export const force = sentences({
  usages: [{ verbs: "force pry prise prize lever jimmy force+open pry+open prise+open", thing: "acc", tool: "with?" }],
});
