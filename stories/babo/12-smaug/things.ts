import { action, character, synonyms, thing, topic } from "babo/story";

export const stone_door = thing({
  name: "kőajtó",
  aliases: ["ajtószárny", "ajtó", "rejtekajtó"],
  in: ["open_threshold", "tunnel_mouth"],
  scenery: true,
  text: "Úgy van felfüggesztve, hogy magától becsapódjon. Csak az ék tartja, az pedig a külső oldalán van.",
  replies: { open: "Tárva áll." },
});

export const door_wedge = thing({
  name: "faék",
  aliases: ["karika", "vaskarika", "cövek", "ék"],
  in: "open_threshold",
  scenery: true,
  text: "Bifur verte az ajtó alá. Vaskarika van a végén.",
});

export const tunnel_opening = thing({
  name: "alagút",
  in: "open_threshold",
  scenery: true,
  text: "Fekete téglalap a sziklában. Meleg jön belőle.",
});

export const food_sacks = thing({
  name: "élelmes zsák",
  aliases: ["élelem", "málha", "köteg", "kétszersült"],
  in: "open_threshold",
  plural: true,
  scenery: true,
  text: "Hat zsák tóvárosi kétszersült, egybeszíjazva. Más ennivaló nincs a Hegy körül.",
  replies: { eat: "Ki van porciózva, és Bombur fejből tudja.", open: "Ki van porciózva, és Bombur fejből tudja." },
});

export const thrush_feather = thing({
  name: "rigótoll",
  aliases: ["toll", "pihe"],
  in: "open_threshold",
  weight: 0,
  text: "Puha, pettyes. Már a látványa is csiklandoz.",
});

export const smaug = character({
  name: "Smaug",
  aliases: ["hüllő", "bestia", "gyík", "sárkány", "szörny", "fenevad"],
  in: "smaug_lair",
  asleep: true,
  weight: 250,
  text: "Vörös, izzik, és nem akar vége lenni. Ami látszik belőle, az csupa pikkely.",
  answers: {
    thorin: "– Thrór unokája? – Smaug ásít. – A nagyapja legalább gazdag volt.",
    arkenstone: "– Rajta alszom – dorombolja Smaug. – Éjjel, ha minden sötét, még világít is nekem.",
    golden_cup: "– Négyszázezer-tizenkét serlegem volt – mondja Smaug. – Tudod, milyen érzés a tizenegy?",
    bard: "– Nyilak! – Smaug felnevet. – Azokkal piszkálom a fogamat.",
    otherwise: "– Beszélj csak – mondja Smaug. – Rólam, ha lehet. Az sosem unalmas.",
  },
});

export const smaug_tail = thing({
  name: "farok",
  aliases: ["farkinca", "farokvég"],
  in: "smaug_lair",
  scenery: true,
  text: "A hegye vékony, csupasz, és meg-megrándul.",
  replies: { take: "Nehezebb nálad, és van egy sárkány a másik végén." },
});

export const smaug_chest = thing({
  name: "mellkas",
  aliases: ["gyomor", "hónalj", "mell", "has", "páncél", "pikkely", "csupasz folt"],
  in: "smaug_lair",
  scenery: true,
  text: "Rajta fekszik, és nem véletlenül.",
});

export const golden_cup = thing({
  name: "serleg",
  aliases: ["billikom", "pohár", "aranyserleg", "kupa", "kehely"],
  in: "smaug_lair",
  weight: 2,
  text: "Kétfülű ünnepi serleg, Thrór jegyével.",
});

/** Answers to the Arkenstone's name until that is found. */
export const glittering_gems = thing({
  name: "ékkő",
  aliases: ["Arkenkő", "rubin", "smaragd", "zafír", "gyémánt", "opál", "topáz", "gyöngy"],
  in: ["smaug_lair", "hoard_top"],
  plural: true,
  scenery: true,
  hidden: true,
});

export const armoury_door = thing({
  name: "vasajtó",
  aliases: ["ajtó"],
  scenery: true,
  locked: true,
  key: "armoury_key",
  text: "Smaugnak kicsi volt. A kulcsát a kovácsok őrizték.",
});

export const forge_hearth = thing({
  name: "kohó",
  aliases: ["parázs", "tűz", "kemence", "tűzhely"],
  in: "cold_forge",
  scenery: true,
  container: true,
  text: "Törp kohó, színültig szénnel.",
});

export const armoury_key = thing({
  name: "kormos kulcs",
  in: "forge_hearth",
  weight: 0,
  text: "A feje két keresztbe tett csatabárd.",
});

export const mail_shirt = thing({
  name: "páncéling",
  aliases: ["láncing", "sodrony", "ing", "sodronying", "mithril", "vért"],
  in: "thror_armoury",
  weight: 0,
  wearable: true,
  text: "Gyerekméret, ezüstnél fehérebb szemekből. Könnyű, mint egy hálóing, és nincs penge, amely átmenne rajta.",
});

export const riddling_name = topic({
  name: "talány",
  aliases: [
    "becenév",
    "fejtörő",
    "vándor",
    "rejtvény",
    "találós kérdés",
    "álnév",
    "rébusz",
    "hazugság",
    "senki",
    "tolvaj",
    "Póknyúzó",
    "barát",
    "vendég",
    "árnyék",
    "szellem",
    "huzat",
    "idegen",
  ],
});

/** Never on stage: it is what Bilbó must not mention. */
export const long_lake = thing({ name: "tó", aliases: ["tutaj"], scenery: true, distant: true });

export const barrel_rider = topic({ name: "Hordólovas" });

export const own_name = topic({ name: "név", aliases: ["igazság"] });

export const compliment = topic({ name: "bók", aliases: ["dicséret", "hízelgés"] });

export const bare_patch = topic({ name: "folt", aliases: ["csupasz folt", "gyenge pont", "titok"] });

export const flatter = action({
  usages: [
    { verbs: "hízeleg bókol udvarol", thing: "dat?" },
    { verbs: "gyönyörű+van csodálatos+van fenséges+van pompás+van szép+van hatalmas+van félelmetes+van" },
    { verbs: "gyönyörűnek+ szépnek+ csodálatosnak+ hatalmasnak+" },
    { verbs: "dicsér megdicsér magasztal", thing: "acc" },
  ],
  thing: { prefer: "living" },
});

export const speak_in_riddles = action({
  usages: [{ verbs: "hazudik füllent ködösít lódít", thing: "dat?" }],
});

export const ask_for_belly = action({
  usages: [{ verbs: "hasadat+mutat hasadat+megmutat hasad+mutat hasad+megmutat" }],
});

export const hold_fast = action({ usages: [{ verbs: "tart megtart támaszt megtámaszt kitámaszt", thing: "acc" }] });

export const more_ways_to_send_word = synonyms({
  action: "answer",
  usages: [{ verbs: "üzen hírt+küld", thing: "dat" }],
});
