import { character, synonyms, thing, topic } from "babo/story";

export const mooring_bar = thing({
  name: "vasrúd",
  aliases: ["feszítőrúd", "rúd", "emelő", "dorong"],
  in: "ash_landing",
  weight: 4,
  text: "Ehhez kötötték a hajókat. Másfél öl hosszú, és nem hajlik.",
});

export const dale_well = thing({
  name: "kút",
  aliases: ["vödör", "kerekes kút", "káva"],
  in: "dale_ruins",
  scenery: true,
  surface: true,
  text: "Kiszáradt. Valaha egy gyerek is felhúzta belőle a teli vödröt.",
  replies: { search: "A fenekén is hamu van." },
});

export const well_pulley = thing({
  name: "emelőcsiga",
  aliases: ["csigasor", "csörlő", "csiga", "bronz csiga", "kerék"],
  in: "dale_well",
  weight: 2,
  text: "Bronzkerék, törp munka. Ezzel a legnehezebb teher is negyedannyit nyom.",
});

export const toymaker_lines = thing({
  name: "véset",
  aliases: ["üzenet", "vésés", "felirat", "írás", "rúna", "sor", "fal"],
  in: "dale_toyshop",
  scenery: true,
  text: "Kapkodva vésett törp rúnák.",
});

export const tin_bird = thing({
  name: "bádogmadár",
  aliases: ["játékszer", "játékmadár", "madár"],
  in: "dale_toyshop",
  weight: 0,
  text: "Felhúzós rigó, a csőrében pici csigaházzal.",
  replies: { wear: "Hármat koppint a csőrével, aztán lejár.", turn: "Hármat koppint a csőrével, aztán lejár." },
});

export const mountain_flank = thing({
  name: "hegyoldal",
  aliases: ["lépcső", "Hegy", "oldal", "ránc"],
  in: "ravenhill",
  scenery: true,
  distant: true,
});

export const unseen_steps = thing({
  name: "feljárat",
  aliases: ["lépcső", "ösvény"],
  in: "west_camp",
  scenery: true,
});

export const baggage_below = thing({
  name: "lenti málha",
  aliases: ["teher", "Bombur"],
  in: ["narrow_ledge", "rock_bay"],
  scenery: true,
  distant: true,
  text: "Odalent van a völgyben. Felülről nehéz megmondani, melyik a málha és melyik Bombur.",
  replies: { where: "Odalent, a nyugati völgyben.", find: "Odalent, a nyugati völgyben." },
});

export const hidden_steps = thing({
  name: "sziklalépcső",
  aliases: ["lépcső", "fok"],
  scenery: true,
  hidden: true,
  open: true,
  openable: false,
  text: "Ha egyszer tudod, hol van, nem érted, hogy nem láttad.",
});

export const rockfall = thing({
  name: "kőomlás",
  aliases: ["torlasz", "görgeteg", "omlás", "törmelék", "szikla", "kő", "beszorult kő", "út"],
  in: "goat_stair",
  fixed: true,
  text: "Az egészet egyetlen beszorult kő tartja. Hogy melyik, azt nem írták rá.",
  listed: "Kőomlás zárja el az utat.",
});

export const company_baggage = thing({
  name: "málha",
  aliases: ["bála", "poggyász", "batyu", "csomag", "teher", "elemózsia", "láda"],
  in: "west_camp",
  fixed: true,
  surface: true,
  enterable: true,
  text: "Minden élelmetek egy bálában. Szélesebb, mint bármelyik hegyi ösvény.",
  replies: {
    open: "Bombur számon tartja a kétszersülteket.",
    eat: "Bombur számon tartja a kétszersülteket.",
    take: "Háton ezt senki sem viszi föl a Hegyre.",
  },
  listed: "A kőtömbök között ott hever a málhátok.",
});

export const rock_tooth = thing({
  name: "sziklafog",
  aliases: ["kiszögellés", "szirtfok", "fog", "szikla", "él"],
  in: "rock_bay",
  scenery: true,
  text: "Pontosan a tábor fölé nyúlik.{if edge_is_safe|| A töve éles, mint a kés.}",
});

export const dangling_rope = thing({
  name: "kötélvég",
  aliases: ["kötél", "kampó"],
  fixed: true,
  text: "Odafentről lóg le. Éppen a málháig ér.",
  listed: "A magasból kötélvég lóg le.",
});

export const grey_stone = thing({
  name: "szürke kő",
  in: "rock_bay",
  scenery: true,
  surface: true,
  enterable: true,
  text: "A teteje tele van törött csigaházzal. Valakinek ez az üllője.",
  replies: { knock: "Semmi. A térkép szerint nem neked kell kopognod." },
});

export const smooth_wall = thing({
  name: "sima fal",
  aliases: ["kulcslyuk", "zár", "ajtó", "rejtekajtó", "titkos ajtó", "sziklafal"],
  in: "rock_bay",
  scenery: true,
  text: "Hajszálnyi rés sincs rajta. Mégis mindenki tudja, hogy ez az.",
  replies: {
    knock: "Tömör, mint a Hegy. Nem is baj, hogy nem szól ki senki.",
    smash: "Ezt törpök építették, törpök ellen is.",
    dig: "Ezt törpök építették, törpök ellen is.",
  },
});

export const garden_snail = thing({
  name: "éti csiga",
  aliases: ["csigaház", "csigabiga"],
  in: "mossy_nook",
  weight: 0,
  text: "Kövér, és nem sejt semmit.",
  replies: { eat: "Ennyire még nem fogyott el a kétszersült." },
});

export const moss_pad = thing({
  name: "mohapárna",
  aliases: ["párna", "moha"],
  in: "mossy_nook",
  weight: 0,
  text: "Vastag, nedves, és egy darabban jön föl.",
  listed: "Egy jókora mohapárna levált a kőről.",
});

export const spy_crows = thing({
  name: "varjú",
  aliases: ["vezérvarjú"],
  plural: true,
  fixed: true,
  text: "Kormos, kövér madarak. Nem keresnek semmit, csak néznek, és időnként a főkapu felé pillantanak.",
  listed: "A köveken varjak ülnek.",
  replies: { take: "Odébb ugranak, és ezt is megjegyzik.", talk: "Nem nektek tartoznak jelentéssel." },
});

export const thrush = character({
  name: "rigó",
  aliases: ["énekesmadár", "madár"],
  in: "rock_bay",
  weight: 1,
  text: "Vén, pettyes mellű madár. Félrehajtott fejjel figyel, mint aki minden szót ért. A csőre csupa csigahéj.",
  answers: { otherwise: "A rigó félrehajtja a fejét. Érti, csak nem felel." },
  replies: { attack: "Odébb ugrik, és megjegyzi az arcodat.", take: "Odébb ugrik, éppen egy karnyival." },
});

export const more_ways_to_lower = synonyms({
  action: "drop",
  usages: [{ verbs: "leereszt leenged lelógat", thing: "acc", target: "to from?" }],
});

export const more_ways_to_clear = synonyms({
  action: "dig",
  usages: [{ verbs: "eltakarít elhord elbont", thing: "acc", tool: "ins?" }],
});

export const more_ways_to_pry = synonyms({
  action: "pry",
  usages: [{ verbs: "szétfeszít kimozdít", thing: "acc", tool: "ins?" }],
});

export const ways_to_swing = synonyms({
  action: "jump",
  usages: [{ verbs: "hintázik himbálózik leng kileng elrugaszkodik lendül" }],
});

export const ways_to_pad = synonyms({
  action: "cover",
  usages: [{ verbs: "kipárnáz párnáz kibélel", thing: "acc", tool: "ins?" }],
});

export const sundown = topic({ name: "napnyugta", aliases: ["naplemente", "alkony", "alkonyat", "szürkület", "este"] });
