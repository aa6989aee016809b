import { character, synonyms, thing, topic } from "babo/story";

export const crab_apple = thing({
  name: "vadalma",
  aliases: ["alma"],
  in: "muddy_road",
  weight: 0,
  text: "Kicsi, zöld, és ránézni is savanyú. Az egyik oldalán széles, lapos fogak nyoma.",
  replies: {
    eat: "Az első harapástól összeszalad a füled. Van, aki ezt szereti, de az nem két lábon jár.",
    taste: "A nyelved hegye is tiltakozik.",
  },
});

export const wet_brushwood = thing({
  name: "rőzse",
  aliases: ["tűz", "tábortűz", "tűzifa", "gally", "fa", "füst"],
  in: "oak_camp",
  scenery: true,
  text: "Csavarni lehetne belőle a vizet. A legalja sem szárazabb.",
  replies: { take: "Ami rőzse a környéken volt, az már mind itt van egy kupacban." },
});

export const stranded_pony = thing({
  name: "póni",
  aliases: ["ló", "málhás póni", "málha", "kantár"],
  in: "flood_bank",
  fixed: true,
  text: "A zátonyon reszket. Ki tudna gázolni, csak nem mer. A kantárja karikája ide csillog, és reggel óta nem evett.",
  listed: "A zátonyon ott reszket a málhás póni.",
});

export const ruin_wall = thing({
  name: "csonka fal",
  aliases: ["torony", "rom", "kő"],
  in: "watch_ruin",
  scenery: true,
  text: "Magas és síkos. A tetejéről az egész erdőt be lehetne látni.",
});

export const arrow_slit = thing({
  name: "lőrés",
  aliases: ["rés", "nyílás"],
  in: "watch_ruin",
  scenery: true,
  container: true,
  text: "Az egyetlen száraz hely tíz mérföldön belül.",
});

export const jackdaw_nest = thing({
  name: "csókafészek",
  aliases: ["fészek", "gyújtós", "száraz fészek"],
  in: "arrow_slit",
  weight: 0,
  text: "Tavalyi, lakatlan és csontszáraz. Egy szikrától lángra kapna.",
});

export const distant_trolls = thing({
  name: "troll",
  plural: true,
  aliases: ["Berci", "Tomi", "Vili", "óriás", "hang", "tarkó"],
  in: ["beech_wood", "holly_thicket", "hollow_willow"],
  scenery: true,
  text: "Hárman ülnek a tűznél, mint három rosszkedvű szénaboglya. Egy hangon morognak: maguk sem tudják, melyikük szólt.",
});

export const acorns = thing({
  name: "makk",
  in: ["holly_thicket", "hollow_willow"],
  scenery: true,
  text: "Kemény, kerek, és éppen tarkóra való.",
  replies: { take: "Van itt bőven, ráérsz akkor lehajolni, amikor dobod.", eat: "Ennyire azért nem vagy éhes." },
});

export const berci = character({
  name: "Berci",
  aliases: ["troll", "szakács"],
  in: "troll_clearing",
  text: "Berci a szakács, mert egyszer látott egy fazekat. Nagyon érzékeny a főztjére.",
});

export const tomi = character({
  name: "Tomi",
  aliases: ["troll"],
  in: "troll_clearing",
  text: "Tomi a legkisebb, alig nagyobb egy csűrnél. Mindig azt hiszi, hogy róla van szó.",
});

export const vili = character({
  name: "Vili",
  aliases: ["troll", "zseb", "farzseb", "öv", "erszény"],
  in: "troll_clearing",
  text: "Vili háttal ül, és egy lapockával piszkálja a fogát. A farzsebéből vaskulcs kandikál ki.",
});

export const troll_cave_key = thing({
  name: "vaskulcs",
  aliases: ["kulcs", "nagy kulcs", "trollkulcs"],
  in: "vili",
  weight: 2,
  text: "Akkora, mint egy piszkavas, és ragad a faggyútól.",
});

export const roast_mutton = thing({
  name: "ürücomb",
  aliases: ["ürü", "ürühús", "hús", "pecsenye", "birka", "nyárs", "vacsora"],
  in: "troll_clearing",
  scenery: true,
  edible: true,
  text: "Kívül szén, belül még béget.",
});

export const dwarf_sacks = thing({
  name: "zsák",
  aliases: ["fogoly"],
  plural: true,
  in: ["troll_clearing", "beech_wood", "holly_thicket", "hollow_willow"],
  scenery: true,
  hidden: true,
  distant: true,
  text: "Kilenc zsák a tűz mellett. Az egyik Glóin hangján káromkodik.",
});

export const troll_cauldron = thing({
  name: "üst",
  aliases: ["bogrács", "kondér"],
  in: ["troll_clearing", "beech_wood", "holly_thicket", "hollow_willow"],
  scenery: true,
  distant: true,
  text: "{if cauldron_is_spilt|Horpadt, és most már két kampón lóg.|Kilenc törp is elférne benne. Egyetlen görbe pecek tartja a láng fölött.}",
});

export const stone_trolls = thing({
  name: "kőtroll",
  count: 3,
  aliases: ["troll", "szobor", "Berci", "Tomi", "Vili"],
  fixed: true,
  text: "Egymás fülét markolják, most már mindörökre. Berci orrán rozsdafarkú nézelődik, fészeknek való helyet keres.",
  replies: { attack: "Kőből vannak. Ezt most már a lábujjad is tudja.", talk: "Végre végighallgatnak valakit." },
  listed: "A kihűlt máglya körül három kőtroll áll.",
});

export const troll_door = thing({
  name: "kőajtó",
  aliases: ["ajtó", "zár", "kulcslyuk"],
  scenery: true,
  locked: true,
  key: "troll_cave_key",
  text: "Egyetlen repedt kőlap, rajta ormótlan zár. A repedés éppen a zárig fut.",
});

export const scrap_heap = thing({
  name: "ócskavas",
  aliases: ["kupac", "vas", "fegyver", "lom", "limlom", "sisak", "kasza"],
  in: "troll_cave",
  scenery: true,
  text: "Horpadt sisakok, csorba kaszák. A kupac mélyén valamit nem fogott a rozsda.",
});

export const troll_hoard = thing({
  name: "fazék",
  aliases: ["arany", "kincs", "pénz", "érme"],
  in: "troll_cave",
  fixed: true,
  text: "Színültig van arannyal. Hazafelé jól jönne, de így, szem előtt, nem éri meg az őszt.",
  replies: { take: "Ezzel a Ködhegységen át? A póni is leülne alatta." },
  listed: "A sarokban arannyal teli fazék áll.",
});

export const road_east = thing({
  name: "gyalogút",
  aliases: ["országút"],
  in: "troll_doorstep",
  scenery: true,
  text: "Kelet felé visz, és nincs rajta trollnyom.",
  track: true,
});

export const troll_spoon = thing({
  name: "fakanál",
  aliases: ["kanál", "lapát", "ásó"],
  in: "troll_trail",
  weight: 4,
  text: "Akkora, mint egy lapát, és a széle is olyan éles.",
});

export const recipe_topic = topic({ name: "recept", aliases: ["pác", "főzés"] });

export const ways_to_make_fire = synonyms({
  action: "light",
  usages: [{ verbs: "rak csinál csihol szárít megszárít lángra+lobbant", thing: "acc" }],
});

export const ways_to_set_at_odds = synonyms({
  action: "taunt",
  usages: [{ verbs: "összeveszít összeugraszt", thing: "acc" }],
});
