import { action, character, room, thing } from "babo/story";

export const hall = room({
  name: "nagyterem",
  aliases: ["terem"],
  text: "Akkora terem, hogy a túlsó végében más idő jár. Csigalépcső vezet fel a toronyba.",
  exits: { south: "court", up: { to: "tower", door: "stairs" } },
});

export const tower = room({
  name: "torony",
  text: "Innen az egész világot belátni, csak éppen sötét van hozzá. Kakasnak való magaslat.",
  exits: { down: { to: "hall", door: "stairs" } },
  scenery: { "világ, magaslat": "Várja a reggelt." },
});

export const stairs = thing({ name: "csigalépcső", aliases: ["lépcső"], scenery: true, open: true, openable: false });
export const cage = thing({
  name: "kalitka",
  aliases: ["ketrec"],
  in: "hall",
  fixed: true,
  container: true,
  openable: true,
  transparent: true,
});

export const dragon = character({
  name: "sárkány",
  aliases: ["első fej", "második fej", "harmadik fej"],
  in: "hall",
  text: "Három feje van, és mind a hat szeme karikás.",
  replies: { attack: "Ahhoz legalább királyfinak kellene lenni.", wake: "Csak azt ne!" },
});

export const rooster = character({
  name: "kakas",
  in: "cage",
  text: "Kicsit megtépázták, de a taréja még áll.",
  answers: { otherwise: "„Csak jussak fel a toronyba, olyat kukorékolok, hogy kiesik a nap az ágyából!”" },
});

export const purr = action({ usages: [{ verbs: "dorombol", thing: "dat?" }] });
export const crow = action({ usages: [{ verbs: "kukorékol" }] });
