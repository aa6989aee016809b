// Cloak of Darkness: the small game, specified by Roger Firth, by which authoring systems are compared.

import { action, character, room, story, thing } from "babo/story";

export const tale = story({
  title: "A sötétség köpenye",
  time: "turns",
  author: "The Babó project",
  version: 1,
  blurb: "Esős este, üres operaház, és egy üzenet, amelyet a sötétben könnyű eltaposni.",
});

export const foyer = room({
  name: "előcsarnok",
  text: "Az operaház előcsarnoka csupa márvány, és a csillár csak neked ragyog. Délre a büfé nyílik, nyugatra a ruhatár.",
  exits: {
    south: "bar",
    west: "cloakroom",
    north: { blocked: "{first|Most jöttél, és odakint még jobban rákezdett.|Odakint még mindig szakad az eső.}" },
  },
  scenery: {
    eső: { text: "Innen bentről egészen szép.", distant: true },
    márvány: "Rózsaszín, és tükörsimára koptatták.",
    csillár: { text: "Ég rajta minden, ami éghet.", distant: true },
    "operaház, opera": "Ma este nincs előadás.",
  },
});

export const cloakroom = room({
  name: "ruhatár",
  text: "A szűk ruhatár falából egyetlen kampó áll ki. A többinek csak a helye látszik.",
  exits: { east: "foyer" },
  scenery: { fal: "Lyukak sorakoznak rajta." },
});

export const bar = room({
  name: "büfé",
  text: "A büfé kopottabb, mint amire számítottál. A padlót fűrészpor borítja, és valaki üzenetet írt bele.",
  dark: true,
  exits: { north: "foyer" },
});

export const guest = character({
  name: "vendég",
  text: "Elázva is egész tűrhetően festesz.",
  in: "foyer",
  hero: true,
});

export const cloak = thing({
  name: "fekete köpeny",
  aliases: ["bársonyköpeny", "kabát"],
  text: "Nehéz, nyirkos bársony. Olyan fekete, hogy körülötte is sötétebb lesz minden.",
  in: "guest",
  worn: true,
});

export const hook = thing({
  name: "kampó",
  aliases: ["fogas", "akasztó", "rézkampó"],
  text: "Apró rézkampó. {if cloak is in hook|Derekasan tartja a köpenyt.|Épp egy köpenyre való.}",
  in: "cloakroom",
  scenery: true,
  surface: true,
});

export const message = thing({ name: "üzenet", aliases: ["fűrészpor", "írás", "felirat"], in: "bar", scenery: true });

export const hang_up = action({ usages: [{ verbs: "felakaszt", thing: "acc" }], thing: { prefer: "held" } });
