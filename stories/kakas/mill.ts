import { action, character, room, thing, topic } from "babo/story";

export const street = room({
  name: "utca",
  text: "Alszik a falu, még a kutyák is belefáradtak az ugatásba. Északra a malom ajtaja, keletről víz csobog.",
  surface: true,
  exits: {
    west: "yard",
    north: { to: "mill", door: "mill_door" },
    in: { to: "mill", door: "mill_door" },
    east: "bank",
  },
  scenery: {
    falu: "Horkol.",
    kutya: "Egy sem dugja ki az orrát.",
    víz: { distant: true, text: "A patak az, keletre. Az egyetlen, aki még ébren van." },
  },
});

export const mill = room({
  name: "malom",
  text: "Áll a malomkő, mindent belep a fehér por.",
  exits: { south: { to: "street", door: "mill_door" } },
  scenery: { "malomkő, kő": "Ezt hét ökör sem vinné el.", por: "Tüsszenteni lehet tőle, sütni nem." },
});

export const mill_door = thing({
  name: "ajtó",
  aliases: ["malomajtó", "malom"],
  text: "Lisztes a malomnak még az ajtaja is.",
  scenery: true,
  locked: true,
  key: "key",
});
export const flour = thing({
  name: "liszt",
  aliases: ["zsák"],
  in: "mill",
  text: "Egy kis zsákra való.",
  mass: true,
  weight: 10,
});
export const cake = thing({
  name: "pogácsa",
  text: "Hamuban sült, mint minden valamirevaló útravaló.",
  edible: true,
  replies: { eat: "Kell az még valakinek, aki éhesebb." },
});
export const dawn = topic({ name: "hajnal", aliases: ["nap", "sötétség"] });

export const granny = character({
  name: "öreganyó",
  aliases: ["anyó", "öreganya", "nagymama"],
  in: "kitchen",
  text: "Olyan öreg, hogy még az országút is kisgyerek hozzá képest.",
  answers: {
    dawn: "„Nem kel fel a nap, lelkem, amíg a kakas jó magasról nem szól neki.”",
    pillow: "„Fent van a legjobb párnám a padláson. Vigyétek csak, jó lesz az még valamire!”",
    flour: "„A malomban van liszt, keletre, az utcán.”",
    dragon: "„Nem gonosz az, csak kialvatlan. Keletre lakik, a patakon túl.”",
    rooster: "„Elvitte a sárkány, keletre, a patakon túlra.”",
    otherwise: "„Pogácsa nélkül nem indul útnak senki, párna nélkül meg nem alszik jól. Ha van liszt, én sütök!”",
  },
});

export const miller = character({
  name: "molnár",
  in: "street",
  text: "Hálósipkában toporog a saját malma előtt.",
  answers: { otherwise: "„Adnék én lisztet, de a nagy sötétben a kutatokba ejtettem a malom kulcsát!”" },
});

export const bake = action({ usages: [{ verbs: "süt megsüt", thing: "acc?" }], thing: { reach: "any" } });
