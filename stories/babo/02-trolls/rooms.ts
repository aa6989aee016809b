import { room, vocabulary } from "babo/story";

export const muddy_road = room({
  name: "sáros út",
  surface: true,
  reachedByRule: true,
  text: "Az út itt már csak két keréknyom, és mindkettőben patak folyik. Egy mérföldkő mellett görbe vadalmafa ázik. Keletre tölgyek ígérnek valami fedelet.",
  exits: { east: "oak_camp", west: { blocked: "Arra van a meleg ágy. A szerződés sajnos kelet felé szól." } },
  scenery: {
    "keréknyom, sár, pocsolya, patak, eső": {
      text: "Bokáig ér. Babónak térdig.",
      track: true,
    },
    mérföldkő: {
      text: "Valaki szöggel írt rá valamit.",
      replies: { read: "„Utolsó fogadó: mögötted. Juhot ne hozz erre. Magadat se.”" },
    },
    "vadalmafa, almafa, fa": {
      text: "Egyetlen almát termett, azt is elejtette.",
      replies: {
        shake: "Alma nem hullik több, csak víz, az viszont a nyakadba.",
        climb: "Nincs rajta semmi, amiért érdemes volna.",
      },
    },
    "póni, ló": {
      plural: true,
      replies: { enter: "Ebben a sárban a póni is gyalog megy." },
      text: "Lógó fejjel áznak. A málhás nincs köztük.",
    },
  },
  mentions: "fedél",
});

export const oak_camp = room({
  name: "táborhely",
  aliases: ["tábor", "tölgyes", "tölgy"],
  surface: true,
  text: "Három vén tölgy alatt kétszer esik: egyszer az égből, egyszer a lombról. Középen némi rőzse: ez volna a tábortűz. Délről folyó zúg, északon rom gubbaszt egy halmon, keletre fekete az erdő.",
  exits: { west: "muddy_road", south: "flood_bank", north: "watch_ruin", up: "watch_ruin", east: "beech_wood" },
  replies: { smell: "Pecsenye! De honnan? A fák mindent eltakarnak.", sleep: "Éhesen, pocsolyában? Nem megy." },
  scenery: {
    "tölgy, tölgyfa, lomb": "Kivárja, míg összegyűlik egy jó nagy csepp, és azt ejti a nyakadba.",
    "eső, zápor, ég": "Kedden kezdte, és még csak most jön bele.",
    erdő: { distant: true, track: true, text: "Innen csak annyi látszik belőle, hogy sötét és vizes." },
    "póni, ló": {
      plural: true,
      replies: { enter: "Ebben a sárban a póni is gyalog megy." },
      text: "Lógó fejjel áznak. A málhás nincs köztük.",
    },
  },
});

export const flood_bank = room({
  name: "folyópart",
  aliases: ["part", "folyó"],
  known: true,
  surface: true,
  text: "A megáradt folyó ágakat és egész bokrokat sodor. Egy kőhajításnyira kavicszátony púposodik ki az örvények közül.",
  exits: { north: "oak_camp" },
  replies: {
    shout: "A póni visszanyerít, de nem mozdul.",
  },
  scenery: {
    "folyó, víz, ár, örvény": "Olyan a színe, mint a tejeskávénak, de csak ennyi bennük a közös.",
    "kavicszátony, zátony": { distant: true, text: "Minden perccel kisebb." },
    "uszadék, ág, bokor": { distant: true, text: "Sietnek valahová." },
  },
});

export const watch_ruin = room({
  name: "őrtorony",
  aliases: ["rom", "halom"],
  known: true,
  text: "Rég elfelejtett királyok őrtornyából egyetlen csonka fal maradt. Az alján mély lőrés ásít, ahová nem ver be az eső. Innen messzire el lehetne látni.",
  exits: { south: "oak_camp", down: "oak_camp" },
  scenery: {
    "borostyán, repkény": "Már ő tartja a falat, nem a fal őt.",
    eső: "Vízszintesen esik, hogy a csuklya alá is jusson.",
  },
});

export const beech_wood = room({
  name: "bükkös",
  text: "A sima bükktörzsek között keletről vörös fény és ürühús szaga szűrődik át. A tisztást meg is lehet kerülni: északra magyalbozót sötétlik, délre odvas fűz áll.",
  exits: { west: "oak_camp", east: "troll_clearing", north: "holly_thicket", south: "hollow_willow" },
  replies: {
    hide: "Egy bükk mögött állsz. Innen nem látnak, de nem is hallanak.",
    smell: "Sült ürü, és valami, ami sosem mosakodott.",
    listen: "Csámcsogás, három szólamban.",
  },
  scenery: {
    "bükk, bükktörzs, törzs, fa": "Az egyikhez valaki hozzádörgölte a hátát. Három öl magasan.",
    "fény, tűz, ürühús": { distant: true, text: "Ekkora tüzet nem rak, aki fél valamitől." },
  },
});

export const holly_thicket = room({
  name: "magyalbozót",
  known: true,
  aliases: ["bozót", "magyal"],
  text: "Szúrós, sűrű rejtek a tisztás északi szélén. Ide nem lát be senki, de minden szó áthallatszik. A levelek alatt halomban áll a makk.",
  exits: { south: "beech_wood", southeast: "troll_clearing" },
  replies: { hide: "Ennél jobban már nem lehet elbújni." },
  scenery: {
    "levél, tüske, bogyó, bokor": "Minden levélen hét tüske van, és mind a hét megtalál.",
    "kő, kavics": {
      replies: { take: "Trollt kővel? Azt hinné, rokon." },
      text: "Mind túl nagy vagy túl sáros.",
    },
  },
});

export const hollow_willow = room({
  name: "odvas fűz",
  known: true,
  aliases: ["fűzfa", "odú"],
  text: "A tisztás déli szélén álló fűzfa belül üres, mint egy hordó. Idebent a legvékonyabb hang is dörmögéssé hízik. Az odú alját makk borítja.",
  exits: { north: "beech_wood", northeast: "troll_clearing" },
  replies: { hide: "Ennél jobban már nem lehet elbújni." },
  scenery: {
    "tapló, kéreg, fa, kémlelőlyuk, lyuk": "Puha és korhadt. Egy harkály kémlelőlyukat vágott bele, éppen a tűz felé.",
    mókus: "Az ő éléskamrájában állsz, és ezt szóvá is teszi.",
    "kő, kavics": {
      replies: { take: "Trollt kővel? Azt hinné, rokon." },
      text: "Mind túl nagy vagy túl sáros.",
    },
  },
});

export const troll_clearing = room({
  name: "tisztás",
  surface: true,
  text: "Letaposott tisztás, a közepén egész fatörzsekből rakott máglya. Fölötte nyárs, körülötte ülőkének való tuskók. Keletre széles csapás vezet a sűrűbe.",
  replies: { hide: "Egy tuskó mögött állsz. Nagyobb nálad." },
  exits: { west: "beech_wood", northwest: "holly_thicket", southwest: "hollow_willow", east: "troll_trail" },
  scenery: {
    "máglya, tűz, fatörzs, parázs": {
      text: "Egy kisebb falu egész telét eltüzelték rajta.",
      replies: { extinguish: "Ezzel az eső sem bírt." },
    },
    "tuskó, ülőke": { text: "Fényesre ülték.", replies: { hide: "Egy tuskó mögött állsz. Nagyobb nálad." } },
    "kő, kavics": {
      replies: { take: "Trollt kővel? Azt hinné, rokon." },
      text: "Mind túl nagy vagy túl sáros.",
    },
  },
});

export const troll_trail = room({
  name: "csapás",
  surface: true,
  text: "Teknőnyi lábnyomok vezetnek a domboldalnak. A tüskéken fennakadt gyapjúcsomók lengenek, kétfelől derékba tört fák dőlnek.",
  exits: { west: "troll_clearing", north: "troll_doorstep", up: "troll_doorstep" },
  scenery: {
    "lábnyom, nyom, ebihal": { text: "Az egyikben már ebihalak laknak.", track: true },
    "gyapjúcsomó, gyapjú, tüske": "Sok juh ment erre, és egy sem a maga lábán.",
    fa: "Nem vihar törte ki. Útban volt.",
  },
});

export const troll_doorstep = room({
  name: "sziklafal",
  aliases: ["domboldal"],
  surface: true,
  text: "A csapás csalánnal benőtt sziklafalnál ér véget, amelybe kőajtót illesztettek. Kelet felé gyalogút ereszkedik vissza az országútra, a kéklő hegyek felé.",
  exits: {
    south: "troll_trail",
    down: "troll_trail",
    north: { to: "troll_cave", door: "troll_door" },
    in: { to: "troll_cave", door: "troll_door" },
    east: { blocked: "– Egy troll kamrája mellett nem megyünk el üres kézzel – mondja Gandalf. – Fegyver kellene." },
  },
  scenery: {
    csalán: { text: "Embermagas. Jó itt neki a föld.", replies: { take: "Csíp.", touch: "Csíp." } },
    hegy: { distant: true, text: "A Ködhegység. Innen még egészen barátságos." },
  },
});

export const troll_cave = room({
  name: "trollbarlang",
  aliases: ["barlang"],
  dark: true,
  text: "Akkora itt a bűz, hogy neki lehetne dőlni. A földön lerágott csontok, a kampókon olyanok gúnyái, akiknek már nem kellenek. Hátul ócskavas rozsdásodik nagy kupacban.",
  exits: { south: { to: "troll_doorstep", door: "troll_door" }, out: { to: "troll_doorstep", door: "troll_door" } },
  replies: { smell: "Egyszer elég volt." },
  scenery: {
    "csont, koponya": { plural: true, text: "Nagyobbrészt birka. Maradjunk ennyiben." },
    "gúnya, ruha, kampó, suba, kalap, rongy": "Egy juhász subája, egy vándorárus kalapja. Mindből kivágták a zsebet.",
  },
});

export const troll_words = vocabulary({
  forms: { fűz: "fűzt" },
  names: "troll Berci Tomi Vili",
});
