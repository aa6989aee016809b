import { action, character, room, story, thing, vocabulary } from "babo/story";

export const tale = story({
  title: "A hajnalhozó kakas",
  author: "The Babó project",
  version: 2,
  blurb: "A sárkány elvitte a kakast, és azóta nem kel fel a nap. Borka és a macskája útra kel, hogy hazahozza.",
});

export const words = vocabulary({ nouns: "kút utca" });

export const kitchen = room({
  name: "konyha",
  aliases: ["ház"],
  text: "Takaros kis konyha, a sarokban búbos kemence duruzsol. Odafent nyitva ásít a padlás, de a létrát még a télen eltüzelték: csak egy szál gerenda vezet fel.",
  exits: { south: "yard", out: "yard", up: { to: "attic", door: "beam" } },
  scenery: {
    "búbos kemence": "Jó meleg. Ennek a hamujában sül a legjobb pogácsa.",
    létra: "Annak már a hamuja sincs meg.",
  },
  mentions: "szál",
});

export const attic = room({
  name: "padlás",
  text: "Poros padlás, a szalma közt besüt a hold. A gerenda mellett le lehet látni a konyhába.",
  surface: true,
  exits: { down: { to: "kitchen", door: "beam" } },
  scenery: { szalma: "Egérszaga van, de most fontosabb dolog is akad." },
});

export const yard = room({
  name: "udvar",
  text: "Csöndes az udvar, üres a kakasülő. Középen kerekes kút áll. Északra a ház, keletre az utca.",
  exits: { north: "kitchen", in: "kitchen", east: "street" },
  scenery: { kakasülő: "Három napja nem ült rajta senki." },
});

export const borka = character({
  name: "Borka",
  aliases: ["lány"],
  in: "kitchen",
  text: "Mezítlábas libapásztorlány. A karja erős, az esze meg vág, mint a beretva.",
  hero: true,
  pace: 2,
  colour: "yellow",
});

export const kormos = character({
  name: "Kormos",
  aliases: ["macska", "cica", "kandúr"],
  in: "kitchen",
  text: "Fekete kandúr. Mindenhová felmászik, a vizet utálja, és úgy dorombol, hogy a hetedik szomszéd is elalszik tőle.",
  hero: true,
  pace: 2,
  colour: "green",
  weight: 4,
  strength: 2,
});

export const beam = thing({
  name: "gerenda",
  aliases: ["padlás"],
  text: "Ezen jár fel Kormos a padlásra, egerészni.",
  scenery: true,
  open: true,
  openable: false,
});
export const moon = thing({
  name: "hold",
  in: ["attic", "yard"],
  text: "Három napja ő világít. Már nagyon álmos.",
  scenery: true,
  distant: true,
});

export const pillow = thing({
  name: "párna",
  aliases: ["vánkos"],
  in: "attic",
  text: "Akkora, hogy egy sárkány is ráhajthatná a fejét.",
  weight: 6,
});

export const shove = action({
  usages: [{ verbs: "letol lelök legurít", thing: "acc", target: "to from?" }],
  target: { reach: "any" },
});
