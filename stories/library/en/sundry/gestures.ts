import { sentences, synonyms } from "babo/story";

export const smile = sentences({ usages: [{ verbs: "smile grin beam smirk", thing: "at?" }] });

export const frown = sentences({
  usages: [{ verbs: "frown scowl grimace glare glower sneer wince +make_a_face +pull_a_face", thing: "at?" }],
});

export const wink = sentences({ usages: [{ verbs: "wink", thing: "at?" }] });

export const nod = sentences({ usages: [{ verbs: "nod +y +nod_my_head", thing: "at to?" }] });

export const shrug = sentences({ usages: [{ verbs: "shrug +meh +whatever" }] });

export const point = sentences({ usages: [{ verbs: "point gesture indicate", thing: "at to toward acc" }] });

export const bow = sentences({ usages: [{ verbs: "bow curtsy salute bow+down", thing: "to before acc?" }] });

export const kneel = sentences({ usages: [{ verbs: "kneel kneel+down grovel" }] });

export const crouch = sentences({
  usages: [{ verbs: "crouch squat duck stoop bend cower bend+down bend+over crouch+down" }],
});

export const stretch = sentences({ usages: [{ verbs: "stretch exercise flex limber+up work+out" }] });

export const dance = sentences({ usages: [{ verbs: "dance waltz jig caper prance", thing: "with?" }] });

export const spin = sentences({ usages: [{ verbs: "twirl whirl pirouette spin+around turn+around" }] });

export const tumble = sentences({
  usages: [{ verbs: "somersault cartwheel tumble wallow roll+over roll+around", thing: "in on?" }],
});

export const stamp = sentences({ usages: [{ verbs: "stomp stamp" }] });

export const pace = sentences({
  usages: [{ verbs: "pace wander roam loiter amble ramble walk+around wander+around" }],
});

export const shiver = sentences({ usages: [{ verbs: "shiver tremble shudder quake" }] });

export const itch = sentences({ usages: [{ verbs: "itch fidget squirm wriggle" }] });

export const spit = sentences({ usages: [{ verbs: "spit drool spit+out", thing: "at on in acc?" }] });

export const relieve_oneself = sentences({
  usages: [{ verbs: "pee piss urinate poop poo defecate vomit puke barf throw+up", thing: "on in?" }],
});

export const fall = sentences({ usages: [{ verbs: "fall stumble stagger fall+down fall+over", thing: "in off on?" }] });

export const faint = sentences({ usages: [{ verbs: "faint swoon collapse pass+out" }] });

export const die = sentences({ usages: [{ verbs: "die perish drown bleed +suicide +commit_suicide" }] });

export const fly = sentences({
  usages: [{ verbs: "fly soar hover levitate float flap glide", thing: "to over?", direction: "optional" }],
});

export const slide = sentences({
  usages: [{ verbs: "skate ski sled skid slither", thing: "on down?", direction: "optional" }],
});

export const lean = sentences({ usages: [{ verbs: "lean", thing: "on against over" }] });

export const hold_on = sentences({ usages: [{ verbs: "cling dangle hang+on hold+on", thing: "to on from" }] });

export const dodge = sentences({ usages: [{ verbs: "dodge parry evade sidestep avoid flinch", thing: "acc?" }] });

export const warm_up = sentences({ usages: [{ verbs: "bask sunbathe +warm_myself dry+off", thing: "at beside in?" }] });

export const groom = sentences({
  usages: [{ verbs: "+comb_hair +comb_my_hair +brush_hair +brush_my_hair shave groom preen primp", thing: "acc?" }],
});

export const change_clothes = sentences({
  usages: [{ verbs: "dress undress strip disrobe +get_dressed +get_undressed +change_clothes" }],
});

export const lie_down = sentences({ usages: [{ verbs: "lie recline sprawl lie+down lay+down" }] });

export const rest = sentences({ usages: [{ verbs: "rest relax laze idle chill +take_a_break" }] });

export const wake_up = sentences({ usages: [{ verbs: "wake awake awaken wake+up" }] });

export const bathe = sentences({
  usages: [{ verbs: "bathe shower splash +take_a_bath +take_a_shower", thing: "in?" }],
});

export const wash_oneself = sentences({ usages: [{ verbs: "+brush_teeth +brush_my_teeth wash+up freshen+up" }] });

export const wade = sentences({
  usages: [{ verbs: "wade ford", thing: "acc in across through?", direction: "optional" }],
});

export const dive = sentences({ usages: [{ verbs: "dive plunge submerge", thing: "in under?" }] });

export const hurry = sentences({ usages: [{ verbs: "hurry hasten slow+down speed+up" }] });

// A synonym is tried first. Otherwise this would be to hurry upward.
export const ways_to_hurry = synonyms({ action: "hurry", usages: [{ verbs: "hurry+up" }] });

export const blink = sentences({ usages: [{ verbs: "blink squint" }] });

export const lie_on = sentences({ usages: [{ verbs: "lie lie+down", thing: "on" }] });
