// Verbs whose prefix makes them another deed than they are alone, and so must each be listed.

import { synonyms } from "babo/story";

export const prefixed_ways_to_take = synonyms({
  action: "take",
  usages: [{ verbs: "elemel kikap lekap előkap begyűjt felnyalábol kivon", thing: "acc", target: "from at?" }],
});

export const prefixed_ways_to_give = synonyms({
  action: "give",
  usages: [{ verbs: "bead lead kiad felkínál odakínál", thing: "acc", target: "dat" }],
});

export const prefixed_ways_to_smash = synonyms({
  action: "smash",
  usages: [
    { verbs: "bever lebont szétbont szétüt kettétör áttör szétcsap bedönt szétrúg", thing: "acc", tool: "ins?" },
  ],
});

export const prefixed_ways_to_mend = synonyms({
  action: "mend",
  usages: [{ verbs: "megerősít kijavít összeszerel", thing: "acc", tool: "ins?" }],
});

export const prefixed_ways_to_squeeze = synonyms({
  action: "squeeze",
  usages: [{ verbs: "kicsavar kifacsar", thing: "acc" }],
});

export const prefixed_ways_to_pluck = synonyms({
  action: "pluck",
  usages: [{ verbs: "kiszakít lecsavar lefejt lehánt", thing: "acc", target: "from?", tool: "ins?" }],
});

export const prefixed_ways_to_fill = synonyms({
  action: "fill",
  usages: [{ verbs: "teletöm telerak telemerít telepakol", thing: "acc", tool: "ins?" }],
});

export const prefixed_ways_to_cross = synonyms({
  action: "jump",
  usages: [{ verbs: "átlép átszökken", thing: "acc fölött" }],
});

export const prefixed_ways_to_go_round = synonyms({
  action: "examine",
  usages: [{ verbs: "körbejár körüljár végigjár bejár végignéz áttekint", thing: "acc" }],
});

export const prefixed_ways_to_lean_out = synonyms({
  action: "search",
  usages: [
    { verbs: "kihajol áthajol behajol föléhajol", thing: "sup ill fölé fölött" },
    { verbs: "átfürkész végigkutat kiforgat", thing: "acc" },
  ],
});

export const prefixed_ways_to_stray = synonyms({
  action: "go",
  usages: [{ verbs: "letér eltér elkanyarodik eltávolodik", direction: "required", thing: "del abl?" }],
});

export const prefixed_ways_to_speak = synonyms({
  action: "talk",
  usages: [
    { verbs: "beszól odaszól leszól felszól átszól kiszól rászól visszaszól", thing: "dat all sub" },
    { verbs: "lebeszél kérlel győzköd unszol noszogat", thing: "acc" },
    { verbs: "bevall megvall beszámol", thing: "dat" },
  ],
});

export const prefixed_ways_to_bring_up = synonyms({
  action: "ask",
  usages: [{ verbs: "lebeszél meggyőz rábeszél", thing: "acc", target: "del sub" }],
});

export const prefixed_ways_to_agree = synonyms({
  action: "obey",
  usages: [{ verbs: "elvállal felvállal belemegy", thing: "acc ill?" }],
});

export const prefixed_ways_to_work_together = synonyms({
  action: "begin",
  usages: [{ verbs: "összefog nekiáll nekiveselkedik nekigyürkőzik", thing: "dat ins?" }],
});

export const prefixed_ways_to_scatter = synonyms({
  action: "pace",
  usages: [{ verbs: "szétválik szétoszlik szétszéled szétszóródik körbesétál", thing: "at?" }],
});

export const prefixed_ways_to_wrap_up = synonyms({
  action: "warm_up",
  usages: [{ verbs: "takarózik takaródzik burkolózik összebújik felmelegszik", thing: "ins ill at?" }],
});

export const prefixed_ways_to_tidy = synonyms({
  action: "tidy",
  usages: [
    { verbs: "megterít mosogat elmosogat elpakol lepakol kirakodik összepakol összecsomagol felmos", thing: "at?" },
  ],
});

export const prefixed_ways_to_stoke = synonyms({
  action: "make_fire",
  usages: [{ verbs: "begyújt befűt" }],
});

export const prefixed_ways_to_aim = synonyms({
  action: "aim",
  usages: [{ verbs: "rászegez ráfog nekiszegez", thing: "sub dat", tool: "acc" }],
});

export const prefixed_ways_to_relieve = synonyms({
  action: "assist",
  usages: [{ verbs: "levált tehermentesít", thing: "acc" }],
});

export const prefixed_ways_to_stab = synonyms({
  action: "stab",
  usages: [{ verbs: "beledöf beleszúr belevág belemárt", thing: "ill", tool: "acc" }],
});

export const prefixed_ways_to_lasso = synonyms({
  action: "tie",
  usages: [{ verbs: "lasszóz ráhurkol", thing: "acc", target: "all sub?", tool: "ins?" }],
});

export const prefixed_ways_to_unfold = synonyms({
  action: "examine",
  usages: [{ verbs: "kiterít szétterít kihajtogat széthajtogat kigöngyöl", thing: "acc" }],
});

export const prefixed_ways_to_carry = synonyms({
  action: "carry_to",
  usages: [{ verbs: "behord kihord felhord lehord odahord áthord", thing: "acc", target: "to" }],
});

export const prefixed_ways_to_push_aside = synonyms({
  action: "push",
  usages: [{ verbs: "széthúz széttol félrelök félresöpör", thing: "acc" }],
});

export const prefixed_ways_to_refuse = synonyms({
  action: "argue",
  usages: [{ verbs: "visszautasít elutasít megtagad", thing: "acc?" }],
});

export const prefixed_ways_to_go_in = synonyms({
  action: "go_to",
  usages: [
    { verbs: "benyit", thing: "ill all" },
    { verbs: "nekivág nekiindul", thing: "dat" },
  ],
});

export const prefixed_ways_to_carve = synonyms({
  action: "write",
  usages: [{ verbs: "karcol rákarcol belekarcol rávés belevés", thing: "acc", target: "sub ill", tool: "ins?" }],
});
