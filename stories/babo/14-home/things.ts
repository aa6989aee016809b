import { action, character, synonyms, thing } from "babo/story";

export const auctioneer = character({
  name: "kikiáltó",
  aliases: ["végrehajtó", "hivatalnok", "pápaszem", "jegyző", "árverező"],
  in: "auction_garden",
  listed: "A pulpituson a kikiáltó emelgeti a kalapácsot.",
  text: "Pápaszemes babó. Amit egyszer leírt, az úgy van.",
  answers: {
    otherwise: "– Ön halott, uram, itt a pecsét – mondja a kikiáltó. – Szóbeli cáfolatot nem fogadhatok el.",
  },
});

export const auction_book = thing({
  name: "jegyzőkönyv",
  aliases: ["okirat", "irat", "levél", "aláírás", "pecsét", "könyv", "lajstrom", "toll"],
  in: "auction_garden",
  scenery: true,
  text: "Mellé van tűzve Bilbó egy régi levele, aláírásmintának. A toll is ott van.",
  replies: { read: "„Ezüstkanál, 12 darab: nem található.” Pedig megvolt." },
});

export const greedy_cousin = character({
  name: "sógornő",
  aliases: ["nagynéni", "néni", "örökös", "hölgy", "asszony", "unokatestvér"],
  in: "auction_garden",
  listed: "Az első sorban ott ül a sógornő.",
  text: "Már lemérte az ablakokat. Csukott esernyőt szorongat, és valahányszor mozdul, az esernyő csilingel.",
  answers: { otherwise: "– Halott létedre elég szemtelen vagy – mondja, és a háta mögé dugja az esernyőt." },
});

export const cousin_umbrella = thing({
  name: "esernyő",
  aliases: ["paraplé", "napernyő", "ernyő"],
  in: "auction_garden",
  scenery: true,
  text: "Hetek óta nem esett. Az esernyő mégis itt van, szorosan összecsukva, és gyanúsan húzza a gazdája karját.",
});

/** Answers to the spoons' name until they are found. */
export const missing_spoons = thing({
  name: "ezüstkanál",
  aliases: ["kanál"],
  in: "auction_garden",
  scenery: true,
});

export const silver_spoons = thing({
  name: "ezüstkanál",
  aliases: ["evőeszköz", "ezüstnemű", "kelengye", "kanál"],
  count: 12,
  weight: 0,
  text: "Édesanyád kelengyéjéből. Mind a tizenkettő.",
});

export const empty_pegs = thing({
  name: "fogas",
  aliases: ["kampó"],
  in: "bare_hall",
  scenery: true,
  surface: true,
  text: "Tizennégy kampó. Az egyiket mindig üresen fogod hagyni.",
});

export const evening_pipe = thing({
  name: "öreg pipa",
  aliases: ["pipadohány", "füstkarika", "dohányzacskó", "dohány"],
  in: "last_fireside",
  weight: 0,
  text: "Meg van tömve. Csak rá kell gyújtani.",
});

export const bid = action({
  usages: [
    { verbs: "licitál", thing: "sub?" },
    {
      verbs: "fizet kifizet megfizet megvesz megvásárol visszavásárol lefizet megveszteget",
      thing: "acc dat?",
      tool: "ins?",
    },
  ],
});

export const smoke_pipe = action({
  usages: [{ verbs: "pipázik pöfékel szív elszív füstöl", thing: "acc?" }, { verbs: "rágyújt" }],
});

export const more_ways_to_protest = synonyms({
  action: "shout",
  usages: [{ verbs: "élek+" }],
});

export const more_ways_to_call_off = synonyms({
  action: "dismiss",
  usages: [{ verbs: "leállít megállít félbeszakít lefúj elkerget kikerget kizavar", thing: "acc" }],
});

export const vouch = action({ usages: [{ verbs: "igazol tanúsít", thing: "acc?" }] });
