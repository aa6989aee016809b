import { action, character, synonyms, thing } from "babo/story";

export const wall_breach = thing({
  name: "rés",
  aliases: ["nyílás", "hézag", "fal", "lyuk", "kapu"],
  in: "gate_hall",
  scenery: true,
  text: "A falon akkora rés tátong, mint egy kváderkő. Vagy mint egy pillér, ha jó felé dől.",
});

export const ashlar_block = thing({
  name: "kváderkő",
  aliases: ["faragott kő", "építőkő", "kő", "kőtömb", "tömb"],
  in: "gate_hall",
  fixed: true,
  text: "Éppen a résbe illene. Egyetlen törp van, aki felemeli.",
  listed: "A fal tövében kváderkő hever.",
});

export const cracked_pillar = thing({
  name: "megroppant pillér",
  aliases: ["oszlop"],
  in: "gate_hall",
  fixed: true,
  text: "Egy jó ütés vagy egy kis aláásás, és a résbe dőlne.",
  listed: "A rés mellett megroppant pillér áll.",
});

export const bright_coin = thing({
  name: "aranypénz",
  aliases: ["dukát", "fizetség", "pénz", "érme", "tallér"],
  in: "thorin_treasury",
  weight: 0,
  text: "Elgurult, ezért kimaradt a számolásból. Egy hollónak tetszene.",
});

export const roac = character({
  name: "Roák",
  aliases: ["holló", "madár"],
  in: "gate_rampart",
  weight: 2,
  text: "Kopaszodó, százötven éves holló. Hírt hozott, de csak az apja régi barátjával, Balinnal áll szóba, vagy azzal, aki megfizeti.",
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
  text: "Odafent tartják a végét. Ha megrántod, tudni fogják, hogy megjöttél.",
  listed: "A falról kötél lóg le.",
});

export const dain = character({
  name: "Dáin",
  aliases: ["unokatestvér", "vaslábú"],
  text: "Thorin unokatestvére. Ötszáz törpöt hozott, és egyik sem szeret hátrálni.",
  answers: {
    otherwise:
      "– Egy törp a gázlóra, egy a szorosba! – kiáltja Dáin. – Aztán gyújtsa meg valaki a máglyát a toronyban!",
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
  text: "Tóvárosi fiú, alig pelyhedzik az álla. A karja csúnyán vérzik. Javas kellene, vagy legalább kötés.",
  listed: "Az egyik tűz mellett sebesült íjász fekszik.",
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
