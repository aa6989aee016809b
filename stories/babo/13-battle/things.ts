import { action, character, synonyms, thing } from "babo/story";

export const wall_breach = thing({
  name: "rés",
  aliases: ["nyílás", "hézag", "fal", "lyuk", "kapu"],
  in: "gate_hall",
  scenery: true,
  text: "A falon akkora rés tátong, hogy egy póni is beférne rajta.",
});

export const ashlar_block = thing({
  name: "kváderkő",
  aliases: ["faragott kő", "építőkő", "kő", "kőtömb", "tömb"],
  in: "gate_hall",
  fixed: true,
  text: "Szépen faragott, és nehezebb, mint három törp.",
  listed: "A fal tövében kváderkő hever.",
});

export const cracked_pillar = thing({
  name: "megroppant pillér",
  aliases: ["oszlop"],
  in: "gate_hall",
  fixed: true,
  text: "A töve elmorzsolódott, a teteje a rés felé hajlik.",
  listed: "A rés mellett megroppant pillér áll.",
});

export const bright_coin = thing({
  name: "aranypénz",
  aliases: ["dukát", "fizetség", "pénz", "érme", "tallér"],
  in: "thorin_treasury",
  weight: 0,
  text: "Elgurult, ezért kimaradt a számolásból. Nagyon fényes.",
});

export const roac = character({
  name: "Roák",
  aliases: ["holló", "madár"],
  in: "gate_rampart",
  weight: 2,
  text: "Kopaszodó, százötven éves holló. Hírt hozott, de nem mondja akárkinek. Régi arcot keres köztetek, és közben a csatjaitokat nézegeti.",
  answers: { otherwise: "– Kár – mondja Roák, és látszik rajta, hogy így is gondolja." },
});

export const camp_sentries = thing({
  name: "tünde őrszem",
  aliases: ["őrálló", "őr", "tünde", "őrség"],
  in: "dale_ford",
  fixed: true,
  text: "Íj van nála, de nem az a fajta, aki előbb lő, aztán kérdez.",
  listed: "A túlsó kövön tünde őrszem áll.",
});

export const wall_rope = thing({
  name: "lelógó kötél",
  fixed: true,
  text: "Odafent tartják a végét, és minden rezdülését megérzik.",
  listed: "A falról kötél lóg le.",
});

export const dain = character({
  name: "Dáin",
  aliases: ["unokatestvér", "vaslábú"],
  text: "Thorin unokatestvére. Ötszáz törpöt hozott, és egyik sem szeret hátrálni.",
  answers: {
    otherwise: "– A síkot tartom! – kiáltja Dáin. – A gázlóra meg a szorosra már nincs emberem!",
  },
});

export const bolg = character({
  name: "Bolg",
  aliases: ["álarc", "vasálarc", "testőr", "koboldvezér", "vezér"],
  text: "A koboldok vezére. Vasálarcot visel, és azzal jár jobban mindenki.",
  answers: { otherwise: "Bolg csak röhög." },
  replies: { attack: "A testőrei lándzsaerdőt tartanak elé. Karddal ezt a csatát nem lehet megnyerni." },
});

export const signal_pyre = thing({
  name: "máglya",
  aliases: ["jeltűz", "szurok", "hasáb", "jelzőtűz", "tűz", "rőzse", "farakás"],
  in: "beacon_tower",
  fixed: true,
  text: "Szurkos rőzse, embermagasan. Idő kell, míg belobban; addig senki sem érhet ide.",
  listed: "A torony közepén máglya magasodik.",
});

export const wounded_archer = thing({
  name: "sebesült íjász",
  aliases: ["legény", "beteg", "sebesült", "fiú", "seb"],
  fixed: true,
  text: "Tóvárosi fiú, alig pelyhedzik az álla. {if wounded_archer is in beacon_tower|Bekötött karral, a falnak dőlve lövi a denevéreket.|A karja csúnyán vérzik.}",
  listed:
    "{if wounded_archer is in beacon_tower|A falnak dőlve ott ül a sebesült íjász.|Az egyik tűz mellett sebesült íjász fekszik.}",
});

export const wall_chips = thing({
  name: "kőszilánk",
  aliases: ["szilánk", "kavics"],
  weight: 0,
  text: "A falrakásból maradt, akad belőle bőven. Jól fekszik a kézben.",
});

/** Bears the room's name, so that a thing can be thrown into the treasury from outside. */
export const treasury_door = thing({
  name: "ajtórés",
  aliases: ["kincstár", "ajtó"],
  scenery: true,
  text: "Arasznyi fénycsík. Mögötte Thorin számol, félhangosan.",
});

export const great_shield = thing({
  name: "tölgyfa pajzs",
  weight: 15,
  text: "Csónakfenékből ácsolták. Akkora, mint egy ajtó, és úgy is kell használni.",
});

export const boar_spear = thing({
  name: "vadászlándzsa",
  aliases: ["lándzsa", "dárda"],
  weight: 6,
  weapon: true,
  text: "Két törp hosszú, keresztvassal. Annak való, ami ugrik.",
});

export const sling = thing({
  name: "parittya",
  aliases: ["csúzli"],
  weight: 0,
  text: "Gyerekjáték, egy zacskó folyami kaviccsal. Otthon ilyennel zavartad a seregélyt a cseresznyéről.",
});

export const linen_strip = thing({
  name: "gyolcs",
  aliases: ["vászon", "rongy", "kötés", "kötszer", "pólya"],
  mass: true,
  weight: 0,
  text: "Tiszta vászon. Reggel még valakinek az inge volt.",
});

export const more_ways_to_wall_up = synonyms({
  action: "close",
  usages: [{ verbs: "befalaz betöm eltorlaszol épít megépít befoltoz", thing: "acc", tool: "ins?" }],
});

export const more_ways_to_bandage = synonyms({
  action: "heal",
  usages: [{ verbs: "beköt átköt bepólyál", thing: "acc", tool: "ins?" }],
});

export const defend = action({
  usages: [{ verbs: "véd megvéd védelmez őriz oltalmaz", thing: "acc" }],
  thing: { reach: "known" },
});
