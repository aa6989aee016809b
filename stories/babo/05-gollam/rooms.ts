import { room } from "babo/story";

export const shaft_bottom = room({
  name: "kürtő",
  aliases: ["akna"],
  reachedByRule: true,
  dark: true,
  text: "Ide estél: egy kürtő aljára, a hegy egyetlen puha helyére. Az iszap őrzi a formádat. Kelet felé alacsony járat lejt.",
  exits: { east: "echo_vault", up: { blocked: "Lefelé gyorsabb volt. Fölfelé sehogy sem megy." } },
  replies: { shout: "Senki sem felel. Talán jobb is.", climb: "Lefelé gyorsabb volt. Fölfelé sehogy sem megy." },
  scenery: {
    "iszap, sár": "Hideg és selymes. Ami ebbe beleesik, az évekig elvan benne.",
    "forma, lenyomat, lábnyom": "Egy babó, széttárt karral. Mellette lapos, úszóhártyás lábnyom.",
    "hegy, fal, járat, alagút": { track: true, text: "Hideg kő mindenfelől, és az egész hegy fölötted van." },
  },
});

export const echo_vault = room({
  name: "kongó terem",
  aliases: ["boltozat"],
  dark: true,
  text: "Akkora üreg, hogy a derengés nem éri el a falait. Minden lépésedet megismétli a visszhang. Északról csöpögés hallik, kelet felől hideg vízszag jön. Körös-körül száz egyforma hasadék nyílik.",
  exits: { west: "shaft_bottom", north: "dripstone_grotto", east: "black_lake_shore" },
  replies: {
    shout: "– Hahó! – Hahó… hó… ó… – feleli a visszhang.",
    listen: "A visszhang is hallgatózik.",
    sing: "A visszhang kánonban énekel veled.",
  },
  scenery: {
    visszhang: { distant: true, text: "Látni nem lehet, de mindig övé az utolsó szó." },
    "hasadék, üreg, repedés, fal": {
      text: "Az egyik biztosan kivezet. De melyik?",
      replies: { go_to: "Vezető nélkül egy élet kevés kipróbálni őket." },
    },
  },
});

export const dripstone_grotto = room({
  name: "csepegő fülke",
  aliases: ["cseppkőbarlang"],
  dark: true,
  text: "A mennyezetről cseppkövek lógnak, és mindegyik alatt ott nő a párja. Köztük fejjel lefelé denevérek alszanak, a szárnyukba csavarva.",
  exits: { south: "echo_vault" },
  replies: { listen: "Csöpp. Hosszú szünet. Csöpp." },
  scenery: {
    "cseppkő, mennyezet": "Olyan, mint egy kőből való répa. A hegyén mindig ott remeg egy csepp.",
    "denevér, szárny": { distant: true, text: "Csupa bőr és fül. Az egyik álmában feléd fordítja mindkettőt." },
    "tócsa, csepp, víz": { drinkable: true, text: "Tiszta, és olyan hideg, hogy belesajdul a fogad." },
  },
});

export const black_lake_shore = room({
  name: "tópart",
  aliases: ["part"],
  surface: true,
  dark: true,
  text: "Fekete tó, amelyet sosem fodrozott szél. A közepén sziget sejlik. A tőr fényében az árnyékod óriásira nő a sziklán. Délre halszálkával teleszórt zug nyílik.",
  exits: {
    west: "echo_vault",
    south: "fishbone_nook",
    east: { blocked: "A vízben valami hosszú és sápadt fordul egyet." },
  },
  replies: {
    hide: "Gollam minden követ ismer itt. Jobb rejtek kellene: a legjobb.",
    swim: "A babók nem úsznak. Ebben a tóban más sem, kétszer.",
  },
  scenery: {
    "tó, víz, hal": "Vak halak állnak benne, mint a gondolatok egy alvó fejében.",
    sziget: { distant: true, text: "Egy nyálkás kő. Valakinek ez az otthona." },
    "árnyék, szikla": "A sarkadnál kezdődik, és felkúszik a falra. Bátrabbnak látszik nálad.",
    "csónak, ladik": {
      text: "Bőrből és csontból van. Jobb nem tudni, kiéből.",
      replies: { enter: "Gollam a peremére teszi a kezét." },
    },
    "halszálka, szálka": { plural: true, text: "Tisztára szopogatták mindet." },
  },
});

export const fishbone_nook = room({
  name: "zug",
  dark: true,
  text: "Bokáig ér a halszálka. Egy koboldsisakot csipkésre rágott a rozsda. A legszárazabb sarokban gondosan összehajtott rongy fekszik.",
  exits: { north: "black_lake_shore" },
  scenery: {
    "halszálka, szálka": "Ötszáz év vacsorái, mind egy személyre.",
    "koboldsisak, sisak": {
      text: "Vörös por pereg belőle. A rozsda lassan eszik, de mindent megeszik.",
      replies: { take: "Szétmállana." },
    },
    rozsda: "Vörös és türelmes. A nedvességtől hízik.",
  },
});

export const low_passage = room({
  name: "szűk járat",
  reachedByRule: true,
  dark: true,
  text: "A járat itt egy babónyi széles, de fölfelé magas, mint a kémény. Északról friss levegő szivárog, fűszaggal.",
  exits: { north: "goblin_guardroom", south: { blocked: "Vissza a száz hasadék közé? Soha." } },
  scenery: {
    "levegő, fűszag, huzat": { distant: true, text: "Odakint délután van. Már el is felejtetted, hogy van ilyen." },
    "mennyezet, kémény, fal": "Oldalt egy tenyér sem fér el, de fent bőven van hely.",
  },
});

export const goblin_guardroom = room({
  name: "őrszoba",
  text: "A koboldok hátsó kapuja. A küszöb alatt vékony napcsík fekszik, a priccsek és a dárdák messze elhúzódnak tőle.",
  exits: {
    south: "low_passage",
    east: { to: "back_gate_outside", door: "goblin_back_door" },
    out: { to: "back_gate_outside", door: "goblin_back_door" },
  },
  scenery: {
    "napcsík, küszöb, fény, hangya": "Igazi nap. Egy hangya sétál benne, és fogalma sincs, milyen jó dolga van.",
    "priccs, dárda, lándzsa": "A váltás a törpöket hajkurássza odabent.",
    "tábla, parancs, felirat": {
      text: "A kapura szögezték.",
      replies: { read: "„KINYITNI CSAK HA KÍVÜLRŐL KOPOGNAK.”" },
    },
  },
});

export const eastern_slope = room({
  name: "keleti lejtő",
  aliases: ["lejtő", "hegyoldal"],
  surface: true,
  reachedByRule: true,
  text: "Napsütötte hegyoldal a Ködhegység túlsó felén. A lyukat, amelyen kijutottatok, Gandalf beomlasztotta. Észak felé vörösfenyők állnak.",
  exits: { north: "larch_spring", east: { blocked: "– Bilbó nélkül egy lépést sem – mondja Gandalf." } },
  scenery: {
    "lyuk, omlás": {
      text: "Erre már senki sem jön ki. Bilbó sem.",
      replies: { dig: "Egy hét volna. Kell lennie másik kapunak." },
    },
    "Vadonföld, síkság, hegy, nap": { distant: true, text: "Kék erdők, egy nagy folyó, és sehol egy fogadó." },
    "vörösfenyő, fenyő": { distant: true, plural: true, text: "Az első fák napok óta. Alattuk víz csillan." },
  },
});

export const larch_spring = room({
  name: "forrás",
  aliases: ["fenyőliget"],
  surface: true,
  text: "A vörösfenyők alatt forrás bugyog, körülötte felázott a sár. Egy kövön vödör hagyott kerek nyomot. Nyugat felől sziklák zárják el a kilátást.",
  exits: { south: "eastern_slope", west: { to: "back_gate_outside", door: "water_path" } },
  scenery: {
    "vörösfenyő, fenyő, fa, kéreg, szó, véset": "A kérgükbe csúnya szavakat véstek, hibásan.",
    víz: { drinkable: true, text: "Három nap óta az első jó dolog." },
    szikla: "Egyik olyan, mint a másik. Valamelyik mögött út lehet.",
  },
});

export const back_gate_outside = room({
  name: "hátsó kijárat",
  surface: true,
  text: "A sziklák közé vasalt kapu húzódik be, kilincs nélkül. Előtte szemétdomb, mellette egy akkora kőtömb, hogy tizenhárom törp is elfér mögötte.",
  exits: {
    east: { to: "larch_spring", door: "water_path" },
    west: { to: "goblin_guardroom", door: "goblin_back_door" },
    in: { to: "goblin_guardroom", door: "goblin_back_door" },
  },
  replies: { hide: "A kőtömb egy ugrásra van. Ráértek, ha nyílik a kapu." },
  scenery: {
    "szemétdomb, szemét, ostor": "Törött ostorok, lyukas dobok.",
    "kőtömb, kő, szikla": "Aki mögötte guggol, azt a kapuból nem látni.",
  },
});
