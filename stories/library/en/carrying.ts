import { sentences } from "babo/story";

const SOURCE = "source in on under behind beside?";
const PUTTING = "put place set lay leave deposit stick";

export const pick_up = sentences({ usages: [{ verbs: "slip change", thing: "in" }] });

export const take_down = sentences({
  usages: [{ verbs: "remove take+off take+down get+down lift+off lift+down unhook", thing: "acc", target: SOURCE }],
});

export const take_away = sentences({
  usages: [{ verbs: "take+away take+back get+back confiscate reclaim", thing: "acc", target: SOURCE }],
});

export const take = sentences({
  usages: [
    {
      verbs: `take get pick+up pick grab carry hold lift lift+up raise collect gather gather+up snatch snatch+up seize
        grasp grip clutch catch take+out get+out lift+out fish+out scoop scoop+up steal nab swipe acquire obtain
        recover accept pocket take+up hoist take+hold_of get+hold_of grab+hold_of
        bring+along +help_myself_to +help_yourself_to take+along`,
      thing: "acc",
      target: SOURCE,
    },
    { verbs: "reach grab", thing: "for" },
    { verbs: "rob", thing: "of", target: "acc" },
  ],
});

export const drop = sentences({
  usages: [
    {
      verbs: `drop put+down set+down lay+down discard leave+here leave+behind abandon dump ditch throw+away toss+away
        throw+down put+aside set+aside toss+aside drop+off give+up get+rid_of +let_go_of +let_go put+back`,
      thing: "acc",
    },
    { verbs: "dispose", thing: "of" },
  ],
});

export const put_in = sentences({
  usages: [
    {
      verbs: `${PUTTING} put+back put+down put+away insert drop stuff stow stash store pack load slip slide tuck
        fit hide conceal replace return add cram sprinkle dip transfer`,
      thing: "acc",
      target: "in between",
    },
    { verbs: "add return transfer", thing: "acc", target: "to" },
  ],
});

export const put_on = sentences({
  usages: [
    {
      verbs: `${PUTTING} put+back put+down put+up set+down lay+down drop slip slide hang hang+up spread drape stack pile balance
        stand rest replace load`,
      thing: "acc",
      target: "on over",
    },
  ],
});

export const put_by = sentences({
  usages: [
    {
      verbs: `${PUTTING} put+back put+down set+down lay+down drop slip slide tuck hide conceal lean prop`,
      thing: "acc",
      target: "beside under behind before at against around",
    },
  ],
});

export const give = sentences({
  usages: [
    {
      verbs: "give offer hand pass present donate lend feed serve give+back give+away hand+over hand+back grant",
      thing: "acc",
      target: "to dat",
    },
    { verbs: "feed present provide bribe", thing: "with", target: "acc" },
    { verbs: "share", thing: "acc", target: "with" },
  ],
});

export const show = sentences({
  usages: [{ verbs: "show display reveal exhibit show+off hold+up hold+out", thing: "acc", target: "to dat" }],
});

export const throw_at = sentences({
  usages: [
    {
      verbs: "throw toss hurl fling chuck lob pitch heave throw+out throw+back",
      thing: "acc",
      target: "at goal way up down out off dat?",
      direction: "optional",
    },
    { verbs: "drop", thing: "acc", target: "down through off out" },
    { verbs: "pelt", thing: "with", target: "acc" },
  ],
});

export const empty = sentences({
  usages: [
    {
      verbs: "empty empty+out unpack unload tip+out dump+out shake+out clear clear+out",
      thing: "acc",
      target: "on in?",
    },
  ],
});

export const fill = sentences({
  usages: [{ verbs: "fill fill+up refill top+up", thing: "acc", target: "from in at?", tool: "with?" }],
});

export const pour = sentences({
  usages: [{ verbs: "pour pour+out pour+away spill splash", thing: "acc", target: "goal down dat?", tool: "from?" }],
});

export const wear = sentences({
  usages: [
    {
      verbs: "wear put+on don try+on slip+on pull+on throw+on strap+on equip",
      thing: "acc",
      target: "on over around?",
    },
    { verbs: "dress dress+up", thing: "in" },
  ],
});

export const take_off = sentences({
  usages: [{ verbs: "doff shed slip+off strip+off strip unequip disrobe", thing: "acc", target: "source?" }],
});

export const eat = sentences({
  usages: [
    { verbs: "eat eat+up consume devour gobble gobble+up swallow", thing: "acc from" },
    { verbs: "feed feast dine snack", thing: "on" },
  ],
});

export const drink = sentences({
  usages: [{ verbs: "drink drink+up quaff gulp gulp+down swig imbibe drain", thing: "acc from", target: "from?" }],
});
