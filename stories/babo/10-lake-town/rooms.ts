import { room, vocabulary } from "babo/story";

export const lake_shore = room({
  name: "kavicsos part",
  aliases: ["tópart", "öböl"],
  surface: true,
  reachedByRule: true,
  text: "A folyó itt belefárad a sietésbe, és szétterül: ez a Hosszú-tó. A kavicson hordók hevernek. Nyugatra kunyhó gubbaszt, délre nádas zizeg, északra fáklya lobog.",
  exits: { west: "raft_hut", south: "reed_bank", north: "lake_bridgehead" },
  replies: { swim: "Mára elég volt a vízből." },
  scenery: {
    "tó, Hosszú-tó, folyó, víz, hullám": {
      text: "Akkora, hogy a túlsó partját csak elhinni lehet. Mögötte egyetlen hegy áll az ég alján.",
      replies: { swim: "Mára elég volt a vízből.", drink: "Ittál belőle eleget útközben." },
    },
    "a Hegy, Magányos Hegy": { distant: true, text: "Hát ez az. A térképen barátságosabb volt." },
    "város, Tóváros": { distant: true, track: true, text: "Fények a vízen, észak felé. Ott száraz ágyak vannak." },
    "kavics, fáklya": {
      text: "A kavics nedvesen csillog a hídfő fáklyájának fényében.",
      replies: { go_to: "A fáklya északra lobog, a hídfőnél." },
    },
  },
});

export const raft_hut = room({
  name: "kunyhó",
  aliases: ["viskó", "kalyiba"],
  text: "A tutajosok kunyhója. Ők a városban mulatnak, csak a varsájuk és a csizmájuk szárad a rúdon.",
  exits: { east: "lake_shore", out: "lake_shore" },
  scenery: {
    "varsa, rúd": "Vesszőből fonták. Befelé könnyű, kifelé nehéz: ismerős elv.",
    "csizma, tutajos": "Combig ér. Egy babó lakni is tudna benne.",
    "város, Tóváros": { distant: true, text: "A vízen át idehallatszik, milyen jól érzik magukat a tutajosok." },
  },
});

export const reed_bank = room({
  name: "nádas",
  aliases: ["sás", "láp", "mocsár"],
  text: "Embermagas nád suttog a sekély vízben. Egy zsombékon gém áll fél lábon, körülötte százféle gaz zöldell.",
  exits: { north: "lake_shore" },
  scenery: {
    "nád, buzogány, zsombék": "Minden szála mást pletykál.",
    "gém, madár": { distant: true, text: "Úgy néz, mint egy hivatalnok ebédidőben." },
    víz: "Térdig ér, és a fele iszap.",
  },
});

export const lake_bridgehead = room({
  name: "hídfő",
  aliases: ["vámház"],
  surface: true,
  text: "Csíkos sorompó zárja el a hidat, amely kelet felé lépked be a tóba. Az őrbódé falán tábla sorolja a vámokat.",
  exits: { south: "lake_shore", east: "pile_bridge" },
  scenery: {
    sorompó: {
      track: true,
      text: "Inkább tekintélye van, mint súlya.",
      replies: {
        take: "Azt az őr emeli fel, ha van kinek.",
        open: "Azt az őr emeli fel, ha van kinek.",
        smash: "Vendégségbe jöttetek, nem ostromra.",
      },
    },
    "őrbódé, bódé, fal": "Éppen egy őr és egy bögre forralt bor fér el benne.",
    "tábla, vám": {
      text: "„Gyalogos: egy garas. Kecske: két garas.” Az utolsó sort benőtte a moha.",
      replies: { read: "„Gyalogos: egy garas. Kecske: két garas.” Az utolsó sort benőtte a moha." },
    },
    "híd, város, Tóváros": { track: true, text: "Hosszú, fából van, és a túlsó végén vacsorát főznek." },
    "tó, víz": "Akkora, hogy a törpök tengernek nézik, és ennek megfelelően utálják.",
  },
});

export const pile_bridge = room({
  name: "cölöphíd",
  surface: true,
  known: true,
  text: "A pallók döngenek, keleten ezer ablak fénye úszik a vízen: Tóváros. A korláton túl fekete csonkok állnak ki a tóból.",
  exits: { west: "lake_bridgehead", east: "lake_market" },
  replies: { swim: "Mára elég volt a vízből.", jump: "Mára elég volt a vízből." },
  scenery: {
    "palló, korlát, deszka": "Csupa fa, csupa kátrány. Egy szikra is sok volna neki.",
    "csonk, cölöp": { distant: true, text: "A régi város cölöpjei. Az is fából volt." },
    "Tóváros, város, ablak, tó, víz": {
      track: true,
      text: "Egy egész város gólyalábon.",
      replies: { swim: "Mára elég volt a vízből.", jump: "Mára elég volt a vízből." },
    },
  },
});

export const lake_market = room({
  name: "piac",
  aliases: ["piactér", "vásártér"],
  surface: true,
  known: true,
  text: "A piac közepe víz: a kofák ladikból árulnak. Keletre a városházából lárma dől, délre a vendégház áll, északra a rakpart húzódik. Létra visz föl a haranglábra.",
  exits: {
    west: "pile_bridge",
    east: "lake_town_hall",
    south: "lake_guest_house",
    north: "lake_quay",
    up: { to: "lake_belfry", door: "belfry_ladder" },
  },
  scenery: {
    "kofa, árus, halaskofa": {
      text: "A hangjuk áthallatszik a túlsó partra.",
      replies: { talk: "– Vigyél hagymát, lelkem, ingyen adom! Levesnek főzve a holtból is kihajtja a náthát." },
    },
    "kosár, portéka, áru": "Hal, hal, hal, és egy kevés másfajta hal.",
    "ladik, ponty, harcsa, keszeg": "Ponty, harcsa, keszeg. Tóvárosban a kalácsnak is halszaga van.",
    víz: "Káposztalevelek úsznak rajta, és néha egy-egy vevő.",
  },
});

export const lake_town_hall = room({
  name: "városháza",
  aliases: ["díszterem", "lakoma"],
  surface: true,
  known: true,
  text: "Áll a lakoma. A polgárok könyökig ülnek a halászlében, a muzsikusok pedig ugyanazt a nótát húzzák harmadszor, mert mást nem tudnak.",
  exits: { west: "lake_market" },
  scenery: {
    "polgár, nép, tanácsnok": {
      plural: true,
      text: "Hálás közönség. Bárkit a vállukra vennének, aki okot ad rá.",
      replies: { talk: "– Öreganyám szerint a harangra rá van írva, mi lesz velünk. Csak senki sem tudja elolvasni." },
    },
    "halászlé, étel, vacsora": { edible: true, text: "Piros, forró, és visszanéz." },
    "muzsikus, zenész, nóta": { plural: true, text: "Már ők is unják." },
  },
});

export const lake_belfry = room({
  name: "harangláb",
  aliases: ["harangtorony"],
  surface: true,
  known: true,
  text: "Szeles deszkaketrec a háztetők fölött. Zöldre vénült harang lóg benne, a meredek sisak csúcsán pedig szélkakas nyikorog.",
  exits: { down: { to: "lake_market", door: "belfry_ladder" } },
  scenery: {
    "deszkaketrec, ketrec": "Minden irányból egyformán huzatos.",
    "háztető, zsindely": { distant: true, text: "Zsindely zsindely hátán, mint pikkely a pontyon." },
  },
});

export const lake_guest_house = room({
  name: "vendégház",
  aliases: ["szállás", "fogadó"],
  known: true,
  text: "Száraz szoba! A kemence duruzsol, rajta fazék, mellette nyoszolya. A padló résein át látni, ahogy elúszik egy kacsa.",
  exits: { north: "lake_market" },
  replies: { sleep: "Az ősz fogytán van. Aludni a bárkában is lehet." },
  scenery: {
    "kemence, fazék, kályha, lábas, víz": {
      text: "A fazékban már forr a víz.",
    },
    "nyoszolya, ágy": { surface: true, enterable: true, text: "Emberre szabták: keresztben öt törp is elfér rajta." },
    "kacsa, rés": { distant: true, text: "Ő az alsó szomszéd." },
  },
});

export const lake_quay = room({
  name: "rakpart",
  aliases: ["móló"],
  surface: true,
  known: true,
  text: "A város északi széle. A raktár előtt hosszú bárka ring, az orra a Hegynek áll. Errefelé még a sirályok is halkabbak.",
  exits: { south: "lake_market", north: { blocked: "Arra csak bárkával lehet." } },
  scenery: {
    sirály: { plural: true, distant: true, text: "Észak felé egyik sem repül." },
    "város, Tóváros": "Cölöpökön áll, és háttal a Hegynek.",
  },
});

export const lake_town_words = vocabulary({
  names: "vízimenta",
  forms: { halászlé: "halászlét" },
});
