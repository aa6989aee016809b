import { action, character, synonyms, thing, topic } from "babo/story";

export const tinder_fungus = thing({
  name: "tapló",
  aliases: ["taplógomba", "gomba", "tűz", "füst"],
  in: "tinder_grove",
  weight: 0,
  lightable: true,
  text: "Száraz, patkó alakú gomba. Lángja alig van, füstje annál több.",
  listed: "A rönk oldalán tapló nő.",
});

export const giant_bees = thing({
  name: "méh",
  aliases: ["méhecske", "raj", "méhraj"],
  in: "bee_meadow",
  plural: true,
  scenery: true,
  text: "Mind ugyanazt az egy hangot zümmögik. Hajnal óta dolgoznak, és ettől nem lettek kedvesebbek.",
  replies: { attack: "Egyet eltalálnál. A többi téged." },
});

export const beorn = character({
  name: "Beorn",
  aliases: ["gazda", "házigazda", "ember", "óriás"],
  in: "beorn_yard",
  text: "Fekete szakállú, mezítlábas óriás. A vendéget nem szereti, a jó történetet igen.",
  answers: {
    boulder_on_spring: "– A vihar gurította oda – mondja Beorn. – Nekem egy mozdulat volna. Rátok vagyok kíváncsi.",
    bear_topic: "– Errefelé egy van, aki számít – mondja Beorn, és megvakarja a hátát az ajtófélfán.",
    forest_topic: "– Ami ott nő, ne edd meg, ami ott folyik, ne idd meg, ami ott hív, ne hidd el – mondja Beorn.",
    gandalf: "– Sokat beszél – mondja Beorn. – De jó helyen hagyja abba.",
    otherwise: "– Aki az állataimhoz jó, azzal megférek – dörmögi Beorn.",
  },
});

export const beorn_dog = character({
  name: "komondor",
  aliases: ["kutya", "eb"],
  in: "beorn_hall",
  text: "Ő itt a kulcsár. Terít, leszed, és éjjel a küszöbön alszik.",
  answers: { otherwise: "A komondor udvariasan végighallgat, és nem mond véleményt." },
  replies: { touch: "Valahol a bozont alatt megmozdul egy farok." },
});

export const bear_topic = topic({ name: "medve" });

export const forest_topic = topic({ name: "Bakacsinerdő", aliases: ["erdő"] });

export const boulder_on_spring = thing({
  name: "kőtömb",
  aliases: ["kő", "szikla", "sziklatömb"],
  in: "spring_garden",
  fixed: true,
  text: "Úgy ül a forráson, mint kotló a tojáson. Az egyik széle alatt arasznyi rés van.",
  listed: "A forráson jókora kőtömb ül.",
});

export const garden_spring = thing({
  name: "forrás",
  aliases: ["víz", "vályú", "sziklafal"],
  in: "spring_garden",
  scenery: true,
  drinkable: true,
  text: "Az egész tanya ebből iszik, és innen a Hegyig nincs jobb víz.",
});

export const cart_pole = thing({
  name: "szekérrúd",
  aliases: ["rúd", "dorong"],
  in: "beorn_stable",
  weight: 4,
  text: "Kőrisfa, három törp hosszú. A szekeret rég elhordta alóla az idő.",
});

export const water_skin = thing({
  name: "tömlő",
  aliases: ["kulacs", "víztömlő"],
  in: "beorn_stable",
  weight: 0,
  text: "Viaszos vászonból varrták. Bőrt ebben a házban csak az hord, akire ránőtt.",
  listed: "Magasan, a gerendán tömlő lóg.",
  variants: { unhooked: { listed: "A szénában tömlő hever." } },
});

export const honey_cakes = thing({
  name: "mézeskalács",
  aliases: ["kalács", "mézes", "lepény", "elemózsia", "étel"],
  weight: 0,
  mass: true,
  text: "{if honey_cakes is in clay_oven|Szép sorban fekszik a kemencében.|Kőkemény, és egy falat belőle fél napra elég.}",
  replies: { eat: "Egy morzsát letörsz. A többi az erdőre kell." },
});

export const honey_dough = thing({
  name: "tészta",
  aliases: ["teknő"],
  fixed: true,
  text: "Rozsliszt és méz, egy teknőre való. Magától nem lesz belőle útravaló.",
  listed: "A teknőben mézes tészta pihen.",
  replies: { eat: "Nyersen megfekszi a gyomrot.", take: "A teknővel együtt nehezebb nálad." },
});

export const clay_oven = thing({
  name: "kemence",
  aliases: ["hasáb", "sütő"],
  in: "beorn_hall",
  scenery: true,
  container: true,
  lightable: true,
  text: "Búbos kemence. {if clay_oven is lit|Dől belőle a meleg.|A hasábokat az éjjel hozták be, harmatosan.}",
});

export const beorn_goat = thing({
  name: "kecske",
  fixed: true,
  text: "Sárga szemű, szakállas jószág. Bejárása van mindenhová, és él is vele.",
  listed: "Itt ácsorog a kecske.",
  replies: {
    talk: "Végighallgat, és közben megkóstolja a csuklyádat.",
    touch: "Tűri, de nem kötelezi semmire.",
    tie: "Beorn házában senkit sem kötnek meg. A kötelet különben is megenné.",
  },
});

export const straw_beds = thing({
  name: "szalmazsák",
  aliases: ["ágy", "fekhely", "zsák"],
  in: "beorn_hall",
  scenery: true,
  text: "Szúr, zörög, és hetek óta nem láttál ilyen szépet.",
});

export const loft_ladder = thing({
  name: "létra",
  in: ["beorn_hall", "beorn_loft"],
  scenery: true,
  text: "A fokait a kutya kedvéért sűrűre rakták.",
});

export const loft_window = thing({
  name: "ablak",
  aliases: ["oromfal", "nyílás", "medve"],
  in: "beorn_loft",
  scenery: true,
  text: "Az egész udvart belátni belőle. Nappal csak a tyúkok járnak odalent.",
});

export const lent_ponies = thing({
  name: "póni",
  aliases: ["ló", "lovacska", "állat"],
  in: "forest_eaves",
  plural: true,
  scenery: true,
  text: "Folyton a halom felé pislognak, mint aki ismerőst lát.",
  replies: { enter: "Az erdőbe egy lépést sem tesznek." },
});

export const pony_packs = thing({
  name: "málha",
  aliases: ["csomag", "batyu", "teher", "nyereg"],
  in: "forest_eaves",
  scenery: true,
  text: "Tizennégy batyu. Mostantól a ti hátatokra való.",
});

export const gorse_knoll = thing({
  name: "halom",
  aliases: ["rekettye", "nyom", "domb", "puszta", "por", "medve"],
  in: "forest_eaves",
  scenery: true,
});

export const dismiss = action({
  usages: [
    { verbs: "hazaküld elküld visszaküld küld elereszt hazaenged elzavar elhajt", thing: "acc", target: "all?" },
  ],
  target: { reach: "any" },
});

export const pry = action({
  usages: [
    {
      verbs: "feszít kifeszít elfeszít lefeszít billent kibillent görget elgörget elhengerít",
      thing: "acc",
      tool: "ins?",
    },
  ],
});

export const fumigate = action({
  usages: [{ verbs: "füstöl kifüstöl megfüstöl elaltat elálmosít", thing: "acc?", tool: "ins?" }],
});

export const ways_to_lull = synonyms({
  action: "sing",
  usages: [{ verbs: "altatódalt+énekel altatót+énekel altatódalt+elénekel altatót+elénekel", thing: "dat?" }],
});

export const ways_to_unload = synonyms({
  action: "take",
  usages: [{ verbs: "lemálház lenyergel", thing: "acc" }],
});

export const ways_to_reach = synonyms({ action: "take", usages: [{ verbs: "felmászik", thing: "cau" }] });
