import { character, synonyms, thing, topic } from "babo/story";

export const gollam = character({
  name: "Gollam",
  aliases: ["lény", "szörny", "teremtmény"],
  in: "black_lake_shore",
  text: "Csupa borda és ujj, a két szeme mint két sápadt lámpás. Valamikor régen ő is lehetett valaki.",
  answers: {
    gollam: "– Nem vagyunk senki. Voltunk, de elmúlt – suttogja Gollam.",
    sting: "– Tegye el, tegye el! Csípi a szemünket.",
    willow_whistle: "Gollam elfordítja a fejét. – Nem a miénk. Egy kisfiúé volt, a folyónál. Nem ismerjük.",
    otherwise: "– Kérdezget, kérdezget – sziszegi Gollam. – Pedig most mi kérdezünk.",
  },
});

export const waistcoat_pocket = thing({
  name: "zseb",
  aliases: ["mellényzseb"],
  in: "black_lake_shore",
  scenery: true,
  text: "Van benne valami kerek és hideg.",
  replies: { search: "Van benne valami kerek és hideg." },
});

export const folded_rag = thing({
  name: "rongy",
  aliases: ["batyu", "sarok"],
  in: "fishbone_nook",
  scenery: true,
  text: "Valaha gyerekkabát lehetett. Belecsavartak valamit.",
});

export const willow_whistle = thing({
  name: "fűzfasíp",
  aliases: ["síp"],
  weight: 0,
  text: "Gyerekkéz faragta, egy napos folyóparton, nagyon régen. Neked is volt ilyen.",
});

export const gate_guard = character({
  name: "kapuőr",
  aliases: ["őr", "kobold"],
  in: "goblin_guardroom",
  text: "A reteszen ül, és a körmét rágja. A parancsot betű szerint tartja, mert csak azt az egyet tudja elolvasni.",
});

export const goblin_back_door = thing({
  name: "vasalt kapu",
  aliases: ["ajtó", "retesz", "hátsó kapu", "rés"],
  scenery: true,
  openable: true,
  text: "Belülről reteszelik. Kívül fényesre kopott rajta egy ökölnyi folt.",
  replies: {
    smash: "Tenyérnyi vastag vas. Nyoma sem maradna rajta.",
    close: "Azt bízd az őrre.",
  },
});

export const spring_tracks = thing({
  name: "sár",
  aliases: ["nyom", "lábnyom", "vödör"],
  in: "larch_spring",
  scenery: true,
});

export const water_carrier = thing({
  name: "vízhordó",
  aliases: ["kobold"],
  in: ["larch_spring", "back_gate_outside"],
  scenery: true,
  distant: true,
  text: "Vézna kobold, a nap ellen zsákkal a fején. Mindig ugyanazt járja: ki a forráshoz, vissza a kapuhoz, aztán bent pihen egyet.",
});

export const water_path = thing({
  name: "vízhordó ösvény",
  aliases: ["csapás"],
  scenery: true,
  hidden: true,
  open: true,
  openable: false,
  text: "Két szikla között bújik át, a forrás és a kapu között.",
});

export const echo_topic = topic({ name: "visszhang" });
export const dripstone_topic = topic({ name: "cseppkő", aliases: ["függőcseppkő", "sztalaktit"] });
export const bat_topic = topic({ name: "denevér", aliases: ["bőregér"] });
export const shadow_topic = topic({ name: "árnyék", aliases: ["árny"] });
export const rust_topic = topic({ name: "rozsda" });

export const gollam_riddle = thing({
  name: "találós kérdés",
  aliases: ["rejtvény", "feladvány", "fejtörő"],
  in: "black_lake_shore",
  scenery: true,
});

/** Likely wrong answers, so that Gollam turns them down and not the parser. As a topic it would hide real things. */
export const wrong_guess = thing({
  name: "gomba",
  aliases:
    "pók csiga kígyó penész zuzmó gyertya sötétség vakond bagoly madár hernyó giliszta rák béka idő álom szellem kísértet lélek bajusz sál".split(
      " ",
    ),
});

export const ways_to_hear_again = synonyms({
  action: "listen",
  usages: [{ verbs: "ismétel megismétel", thing: "acc?" }],
});
