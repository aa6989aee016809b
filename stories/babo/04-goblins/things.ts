import { action, character, synonyms, thing } from "babo/story";

export const sheer_wall = thing({
  name: "sima fal",
  aliases: ["sziklafal"],
  in: "giants_ledge",
  scenery: true,
  text: "Tíz öl, alig egy-két fogással. Ha egyvalaki feljutna is, ott vannak még a többiek.",
});

export const dwarf_pine = thing({
  name: "törpefenyő",
  aliases: ["fenyő", "fa", "gyökér"],
  in: ["giants_ledge", "pass_saddle"],
  scenery: true,
  text: "Száz éve tartja magát ebben a szélben. A gyökere fél hegyet markol.",
});

export const false_wall = thing({
  name: "hátsó fal",
  aliases: ["repedés", "hátulja", "szikla"],
  in: "dry_cave",
  scenery: true,
  text: "Hajszálvékony repedés fut rajta, egyenesebb, mint a repedések szoktak.",
});

export const great_goblin = character({
  name: "a Nagy Kobold",
  aliases: ["király", "főkobold", "vezér", "koboldkirály"],
  in: "goblin_hall",
  text: "Csupa fej és csupa gyanakvás. Nagyon szereti, ha úgy beszélnek vele, mint egy igazi királlyal.",
});

export const goblin_guards = character({
  name: "kobold",
  plural: true,
  aliases: ["őr", "hajcsár", "csőcselék", "poroszló"],
  in: "goblin_hall",
  text: "Sokan vannak, és egyik sem pislog. A tűzbe bámultak egész este: sötétben most egy percig vakok volnának.",
});

export const goblin_chain = thing({
  name: "rablánc",
  aliases: ["lánc", "bilincs", "lakat"],
  in: "goblin_hall",
  scenery: true,
  text: "Törpcsuklóra méretezték. Babóra nem gondoltak, és a lakatjai is silányak.",
});

export const goblin_fire = thing({
  name: "tűz",
  aliases: ["máglya", "láng"],
  in: "goblin_hall",
  scenery: true,
  text: "Ez az egyetlen fény a csarnokban.",
});

export const slop_tub = thing({
  name: "dézsa",
  aliases: ["moslék", "moslékos dézsa", "víz", "kád"],
  in: "goblin_hall",
  scenery: true,
  text: "Hat akó moslék. Az egyik lába rövidebb, éppen a tűz felé.",
  replies: { drink: "Inkább a kínpad.", smell: "Tavalyi." },
});

export const iron_bar = thing({
  name: "vasrúd",
  aliases: ["rúd", "feszítővas", "vas"],
  in: "goblin_forge",
  weight: 4,
  text: "Embermagas és karvastag. Sokat kibír.",
});

export const pit_prop = thing({
  name: "dúcfa",
  aliases: ["dúc", "gerenda", "rönk", "tölgyrönk"],
  in: "winch_room",
  weight: 42,
  text: "Mázsás tölgyrönk, a bányából maradt itt. Valaha egy hegyet tartott.",
});

export const portcullis = thing({
  name: "vasrács",
  aliases: ["rács", "kapu", "vájat", "csapórács"],
  scenery: true,
  openable: true,
  text: "Zárja nincs, a súlya tartja lent. A vájatában régi forgácsok: szorult már ide egy s más.",
  replies: { smash: "Ebbe Dwalin ökle törne bele.", close: "Azt most a lánc dönti el." },
});

export const weight_basket = thing({
  name: "vaskosár",
  aliases: ["kosár", "ellensúly"],
  in: "winch_room",
  scenery: true,
  enterable: true,
  holds: 250,
  text: "Minél nehezebb, annál jobban húzza a láncot.",
});

export const plank_bridge = thing({
  name: "pallóhíd",
  aliases: ["híd", "palló", "cölöp", "tartókötél"],
  in: "chasm_bridge",
  scenery: true,
  text: "Koboldmunka. A cölöpöt szú rágja, a tartókötél pattanásig feszül.",
  replies: { light: "Csöpög a nyiroktól. Mire meggyulladna, átérnek." },
});

export const goblin_pursuers = character({
  name: "üldöző",
  plural: true,
  aliases: ["kobold", "fáklya"],
  in: "chasm_bridge",
  distant: true,
  text: "A túlparton gyülekeznek, és azon vitatkoznak, ki menjen elöl. Glamdringot mind látták.",
});

export const wedge = action({
  usages: [
    { verbs: "kiékel ékel megékel aládúcol alátámaszt", thing: "acc", tool: "ins?", target: "to?" },
    { verbs: "kitámaszt megtámaszt", thing: "acc", tool: "ins" },
  ],
  tool: { prefer: "held" },
});

export const ways_to_get_free = synonyms({
  action: "leave",
  usages: [{ verbs: "szabadul kiszabadul megszökik", thing: "from?" }],
});

export const ways_to_bring_down = synonyms({
  action: "smash",
  usages: [{ verbs: "omlaszt beomlaszt leomlaszt", thing: "acc" }],
});
