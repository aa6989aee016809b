// How an English player puts the deeds of chapters 8 to 14, where Hungarian has no sentence of its own to translate.

import { synonyms } from "babo/story";

export const ways_to_announce = synonyms({
  action: "show",
  usages: [{ verbs: "introduce announce", thing: "acc", target: "to?" }],
});

export const ways_to_make_soup = synonyms({
  action: "cook",
  usages: [{ verbs: "+make_soup +make_some_soup +make_onion_soup +make_tea +make_some_tea", thing: "with from?" }],
});

export const ways_to_set_sail = synonyms({
  action: "row",
  usages: [{ verbs: "+set_sail cast+off sail+away sail+off row+away embark" }],
});

export const ways_to_strike_up = synonyms({
  action: "play_music",
  usages: [{ verbs: "+play_some_music +play_something strike+up" }],
});

export const ways_to_bring_down = synonyms({
  action: "attack",
  usages: [{ verbs: "knock+down knock+off knock+loose kick+out kick+away", thing: "acc", tool: "with?" }],
});

export const ways_to_haul_up = synonyms({
  action: "pull",
  usages: [{ verbs: "pull+up haul+up haul+in winch+up", thing: "acc" }],
});

export const ways_to_tend = synonyms({
  action: "heal",
  usages: [
    { verbs: "+make_a_poultice", thing: "for from with?" },
    { verbs: "tend see attend", thing: "to" },
  ],
});

export const ways_to_cut_free = synonyms({
  action: "rescue",
  usages: [{ verbs: "cut+free", thing: "acc", tool: "with?" }],
});

export const ways_to_call_names = synonyms({
  action: "taunt",
  usages: [{ verbs: "+call_them_names +call_the_spiders_names", thing: "at?" }],
});

export const ways_to_serve = synonyms({
  action: "pour",
  usages: [{ verbs: "serve", thing: "acc", target: "to dat?" }],
});

export const ways_to_break_out = synonyms({
  action: "leave",
  usages: [{ verbs: "break+out burst+out", thing: "from?" }],
});

export const ways_to_blunt = synonyms({
  action: "smash",
  usages: [{ verbs: "blunt dull round+off", thing: "acc", tool: "with?" }],
});

export const ways_to_wrap_round = synonyms({
  action: "put_on",
  usages: [{ verbs: "wrap pack hook", thing: "acc", target: "around over on" }],
});

export const ways_to_load = synonyms({ action: "put_in", usages: [{ verbs: "load", thing: "acc", target: "on" }] });

export const ways_to_caulk = synonyms({
  action: "mend",
  usages: [{ verbs: "caulk patch+up", thing: "acc", tool: "with?" }],
});
