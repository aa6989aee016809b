// Rarer ways of saying what the actions do. These are tried before the actions' own sentences, and their verbs can
// stay on the disk.

import { synonyms } from "babo/story";

export const ways_to_be_stuck = synonyms({
  action: "think",
  usages: [{ verbs: "mit+csinál mit+tesz" }],
});

export const ways_to_slip_by = synonyms({
  action: "go_along",
  usages: [
    { verbs: "eloson elsurran elmegy", thing: "mellett" },
    { verbs: "átsurran átfurakodik furakodik", thing: "sup" },
    { verbs: "átbújik átkúszik", thing: "alatt sup között" },
  ],
});

export const ways_to_explain = synonyms({
  action: "talk",
  usages: [{ verbs: "magyaráz tanácsot+ad", thing: "dat" }],
});

export const ways_to_part_branches = synonyms({
  action: "push",
  usages: [{ verbs: "félrehajt széthajt félretol félrehúz", thing: "acc" }],
});

export const ways_to_wreck = synonyms({
  action: "smash",
  usages: [{ verbs: "rombol lerombol szétrombol leszakít szétzúz bezúz", thing: "acc", tool: "ins?" }],
});

export const ways_to_grope = synonyms({
  action: "touch",
  usages: [{ verbs: "körültapogat kitapogat végigtapogat", thing: "acc" }],
});

export const ways_to_glance = synonyms({
  action: "examine",
  usages: [
    { verbs: "pillantást+vet", thing: "sub" },
    { verbs: "lássuk+ lássam+", thing: "acc" },
  ],
});

export const ways_to_take_stock = synonyms({
  action: "inventory",
  usages: [{ verbs: "leltárt+mutat leltárt+néz leltárt+kér leltárt+csinál leltárt+ mim+van" }],
});

export const ways_to_take_a_seat = synonyms({
  action: "enter",
  usages: [{ verbs: "helyet+foglal", thing: "sup ine" }],
});

export const ways_to_come_along = synonyms({ action: "follow", usages: [{ verbs: "eljön elmegy", thing: "ins" }] });

export const ways_to_grab = synonyms({
  action: "take",
  usages: [
    {
      verbs: "csór zsákmányol elkoboz elorroz szedeget gyűjtöget bezsebel kimarkol elhappol elcsakliz fosztogat",
      thing: "acc",
      target: "from at?",
    },
  ],
});

export const ways_to_stow = synonyms({
  action: "put_in",
  usages: [{ verbs: "gyömöszöl süllyeszt töm tuszkol csempész rámol", thing: "acc", target: "into" }],
});

export const ways_to_stack = synonyms({
  action: "put_on",
  usages: [{ verbs: "halmoz tornyoz aggat biggyeszt", thing: "acc", target: "onto" }],
});

export const ways_to_hand_over = synonyms({
  action: "give",
  usages: [{ verbs: "adományoz kölcsönad odacsúsztat kioszt", thing: "acc", target: "dat" }],
});

export const ways_to_fling = synonyms({
  action: "throw_at",
  usages: [{ verbs: "hajigál dobálgat parittyáz", thing: "acc", target: "to dat sup?" }],
});

export const ways_to_splash = synonyms({
  action: "pour",
  usages: [
    { verbs: "löttyint loccsant csorgat zúdít lötyköl töltöget", thing: "acc", target: "to dat?", tool: "ela?" },
  ],
});

export const ways_to_feast = synonyms({
  action: "eat",
  usages: [{ verbs: "habzsol kanalaz eszeget kajál", thing: "acc ela" }],
});

export const ways_to_swig = synonyms({
  action: "drink",
  usages: [{ verbs: "vedel nyakal kortyint piál", thing: "acc ela", target: "ela?" }],
});

export const ways_to_undo = synonyms({
  action: "open",
  usages: [{ verbs: "nyitogat kilakatol kikulcsol kipattint felpattint", thing: "acc", tool: "ins?" }],
});

export const ways_to_rap = synonyms({
  action: "knock",
  usages: [{ verbs: "kopácsol dönget koppant koppint", thing: "sup acc?", tool: "ins?" }],
});

export const ways_to_kindle = synonyms({
  action: "light",
  usages: [{ verbs: "pörköl gyújtogat hamvaszt csihol", thing: "acc", tool: "ins?" }],
});

export const ways_to_shove = synonyms({
  action: "push",
  usages: [{ verbs: "taszigál lökdös tologat tuszkol", thing: "acc", target: "to?" }],
});

export const ways_to_tug = synonyms({
  action: "pull",
  usages: [{ verbs: "húzogat ráncigál cincál", thing: "acc", target: "to from?" }],
});

export const ways_to_twist = synonyms({
  action: "turn",
  usages: [{ verbs: "perdít csavargat tekerget csavarint kurbliz", thing: "acc", target: "ine?" }],
});

export const ways_to_rattle = synonyms({
  action: "shake",
  usages: [{ verbs: "rázogat zötyögtet ingat billegtet", thing: "acc" }],
});

export const ways_to_polish = synonyms({
  action: "rub",
  usages: [{ verbs: "tisztogat dörzsölget kefél", thing: "acc", tool: "ins?" }],
});

export const ways_to_puff = synonyms({ action: "blow", usages: [{ verbs: "fújkál fújdogál", thing: "acc ill sub" }] });

export const ways_to_bind = synonyms({
  action: "tie",
  usages: [{ verbs: "hurkol pányváz gúzsba+köt béklyóz bilincsel", thing: "acc", target: "all sub?", tool: "ins?" }],
});

export const ways_to_hack = synonyms({
  action: "cut",
  usages: [{ verbs: "vagdos nyisszant nyes szabdal kaszabol nyiszál vagdal farigcsál", thing: "acc", tool: "ins?" }],
});

export const ways_to_burrow = synonyms({
  action: "dig",
  usages: [{ verbs: "váj kotor ásogat", thing: "acc at ill?", tool: "ins?" }],
});

export const ways_to_inspect = synonyms({
  action: "examine",
  usages: [{ verbs: "vizslat mustrál szemrevételez szemlélget", thing: "acc" }],
});

export const ways_to_rummage = synonyms({
  action: "search",
  usages: [{ verbs: "guberál kajtat szétdúl", thing: "acc at?" }],
});

export const ways_to_pore_over = synonyms({ action: "read", usages: [{ verbs: "silabizál betűz", thing: "acc" }] });

export const ways_to_sniff = synonyms({ action: "smell", usages: [{ verbs: "szagolgat", thing: "acc" }] });

export const ways_to_sample = synonyms({ action: "taste", usages: [{ verbs: "kóstolgat ízlelget", thing: "acc" }] });

export const ways_to_hop = synonyms({
  action: "jump",
  usages: [{ verbs: "szökell szökdécsel szökdel ugrándozik pattog", thing: "to del?", direction: "optional" }],
});

export const ways_to_hound = synonyms({ action: "follow", usages: [{ verbs: "hajszol", thing: "acc" }] });

export const ways_to_lounge = synonyms({ action: "sit", usages: [{ verbs: "ücsörög" }] });

export const ways_to_doze = synonyms({
  action: "sleep",
  usages: [{ verbs: "szendereg durmol szunyál szunnyad alukál", thing: "at?" }],
});

export const ways_to_skulk = synonyms({ action: "hide", usages: [{ verbs: "bujkál", thing: "to at?" }] });

export const ways_to_thrash = synonyms({
  action: "attack",
  usages: [
    { verbs: "bántalmaz ütlegel csépel náspángol sebesít öklöz agyabugyál páhol döngöl", thing: "acc", tool: "ins?" },
  ],
});

export const ways_to_brawl = synonyms({
  action: "attack",
  usages: [{ verbs: "viaskodik csatázik hadakozik bunyózik kardozik", thing: "ins ellen", tool: "ins?" }],
});

export const ways_to_chat = synonyms({
  action: "talk",
  usages: [{ verbs: "diskurál trécsel csacsog dumál értekezik", thing: "ins" }],
});

export const ways_to_bawl = synonyms({
  action: "shout",
  usages: [{ verbs: "ordibál rikkant harsog ordítozik kurjongat üvöltözik", thing: "dat sub?" }],
});

export const ways_to_warble = synonyms({
  action: "sing",
  usages: [{ verbs: "danol énekelget gajdol dalolászik trillázik", thing: "dat?" }],
});

export const ways_to_cuddle = synonyms({ action: "hug", usages: [{ verbs: "ölelget", thing: "acc" }] });

export const ways_to_rouse = synonyms({
  action: "wake",
  usages: [{ verbs: "ébresztget költöget", thing: "acc", tool: "ins?" }],
});

const TRUDGING =
  "baktat bandukol battyog cammog kullog lépked lépdel masírozik iramodik száguld botorkál slisszol takarodik suhan araszol botladozik lohol sompolyog iszkol";

export const ways_to_trudge = synonyms({ action: "go", usages: [{ verbs: TRUDGING, direction: "required" }] });

export const ways_to_trudge_to = synonyms({ action: "go_to", usages: [{ verbs: TRUDGING, thing: "to" }] });

export const ways_to_trudge_along = synonyms({ action: "go_along", usages: [{ verbs: TRUDGING, thing: "sup" }] });

export const ways_to_hold = synonyms({ action: "take", usages: [{ verbs: "tart", thing: "acc" }] });

export const ways_to_unlock = synonyms({ action: "open", usages: [{ verbs: "kizár", thing: "acc", tool: "ins?" }] });

export const ways_to_wind_round = synonyms({
  action: "tie",
  usages: [{ verbs: "teker ráteker csavar rácsavar", thing: "acc", target: "sub köré" }],
});

export const ways_to_meet = synonyms({ action: "find", usages: [{ verbs: "találkozik", thing: "ins" }] });

export const ways_to_get_out = synonyms({
  action: "leave",
  usages: [{ verbs: "szabadul kiszabadul", thing: "from?" }],
});

export const ways_to_look_round = synonyms({ action: "look", usages: [{ verbs: "hátranéz visszanéz" }] });

export const ways_to_ask_the_way = synonyms({
  action: "list_ways",
  usages: [{ verbs: "balra+ jobbra+ balra+megy jobbra+megy balra+fordul jobbra+fordul" }],
});

export const ways_to_stand_by = synonyms({
  action: "step_up",
  usages: [{ verbs: "áll odaáll", thing: "mellé elé mögé alá all" }],
});

export const ways_to_head_home = synonyms({ action: "go_on", usages: [{ verbs: "hazamegy hazaindul hazatér" }] });

export const ways_to_descend_to = synonyms({ action: "go_to", usages: [{ verbs: "leereszkedik", thing: "ill all" }] });

export const ways_to_lend = synonyms({
  action: "give",
  usages: [{ verbs: "kölcsön+ad", thing: "acc", target: "dat" }],
});
