import { action, character, synonyms, thing } from "babo/story";

export const foxfire = thing({
  name: "korhadék",
  aliases: ["világító korhadék", "fadarab", "gomba"],
  in: "forest_tunnel",
  weight: 0,
  lit: true,
  text: "Gombaszálak szövik át, és hideg, zöld fénnyel dereng. Egy lépésnyit mutat, de az éppen elég.",
  listed: "Az ösvény szélén korhadék dereng.",
});

export const black_water = thing({
  name: "patak",
  aliases: ["víz", "fekete víz", "folyó", "túlpart"],
  in: ["black_stream_bank", "far_stream_bank"],
  scenery: true,
  text: "Már a nézésétől is ásítani kell.",
  replies: {
    drink: "Aki ebből iszik, jövő ilyenkor ébred.",
    touch: "Beorn világosan megmondta: egy ujjal se.",
  },
});

export const leaning_willow = thing({
  name: "fűz",
  aliases: ["fűzfa", "fa", "ág"],
  in: "black_stream_bank",
  scenery: true,
  text: "Egy ága majdnem átér, de a vége vékony, mint az ostor.",
});

export const black_boat = thing({
  name: "csónak",
  aliases: ["ladik", "karika"],
  in: "black_stream_bank",
  scenery: true,
  distant: true,
  text: "Lapos fenekű kis ladik. Az orrán vaskarika van, és nincs kikötve.",
});

export const giant_oak = thing({
  name: "óriás tölgy",
  aliases: ["fa", "tölgyfa", "borostyán", "törzs"],
  in: ["hungry_valley", "butterfly_crown"],
  scenery: true,
  text: "A teteje elvész a lombok között. Az ágai fölfelé egyre vékonyabbak.",
});

export const leg_threads = thing({
  name: "fonál",
  aliases: ["háló", "pókháló", "pókfonál", "láb", "szál"],
  scenery: true,
  text: "Bokától térdig ér, és ragad. Kézzel nem szakad.",
});

export const lone_spider = character({
  name: "pók",
  aliases: ["óriáspók", "szörny"],
  text: "Akkora, mint egy kerti asztal, és úgy néz rád, mint te a kolbászra.",
  answers: { otherwise: "– Ne ficánkolj – nyikorogja a pók. – Megkeseredsz." },
});

export const sharp_flint = thing({
  name: "kovakő",
  aliases: ["kova", "éles kő", "szilánk"],
  in: "dry_streambed",
  weight: 0,
  sharp: true,
  text: "Úgy pattant le, hogy borotválkozni lehetne vele.",
});

export const round_pebble = thing({
  name: "kavics",
  aliases: ["kő"],
  in: "dry_streambed",
  weight: 0,
  text: "Tenyérbe illő. Gyerekkorodban ilyennel verted le a szomszéd körtéjét.",
});

export const spider_swarm = character({
  name: "pók",
  aliases: ["óriáspók", "szörny"],
  in: "spider_colony",
  plural: true,
  text: "Vannak vagy ötvenen. Rosszul látnak, jól hallanak, és rettenetesen sértődékenyek.",
  replies: {
    attack: "Egyet leszúrnál, negyvenkilenc rád találna.",
    talk: "Itt, a kellős közepükön? Előbb húzódj távolabb.",
  },
});

export const sentry_spider = thing({
  name: "őrpók",
  aliases: ["őr", "pók"],
  fixed: true,
  text: "Sovány, lelkiismeretes pók. Egyetlen szálon jár körbe, és őt semmiféle lárma nem csalja el.",
  listed: "Az ág fölött őrpók járja a körét.",
});

export const hanging_thread = thing({
  name: "fonál",
  aliases: ["háló", "pókháló", "fa"],
  in: ["spider_colony", "cocoon_branch"],
  scenery: true,
  text: "Ezen járnak föl az éléskamrájukba. Egy babót is elbír.",
});

export const cocoons = thing({
  name: "gubó",
  aliases: ["szélső gubó", "törp"],
  in: "cocoon_branch",
  scenery: true,
  container: true,
  openable: true,
  text: "{if balin is in cocoons|Mindegyikben szuszog valaki.|Üresen lógnak, mint a kifordított harisnya.}",
});

export const plantain = thing({
  name: "útifű",
  aliases: ["fű", "gyógyfű", "levél", "főzet", "tea"],
  in: "cold_fire_ring",
  scenery: true,
  text: "Széles, eres levelű gaz. Otthon kigyomlálnák.",
});

export const haul = action({
  usages: [{ verbs: "cipel elcipel vonszol elvonszol felnyalábol hátadra+vesz vállra+vesz", thing: "acc" }],
});

export const ways_to_guide = synonyms({ action: "scout", usages: [{ verbs: "vezet kalauzol" }] });

export const ways_to_shoo = synonyms({
  action: "dismiss",
  usages: [{ verbs: "hesseget elhesseget elkerget", thing: "acc" }],
});
