import { room, vocabulary } from "babo/story";

export const heather_moor = room({
  name: "fennsík",
  aliases: ["hangás"],
  surface: true,
  reachedByRule: true,
  text: "Lila hanga, ameddig a szem ellát, és sehol egy kémény. A hegyek már egészen közel állnak. A lábad előtt fehér kő virít, olyan, mintha odatették volna.",
  exits: { north: "cotton_bog", east: "ravine_edge", west: { blocked: "Arra csak három kőtroll lakik." } },
  scenery: {
    "hanga, virág, méh, kaptár":
      "Dongó méhekkel van tele. Valahol kaptárnak is kell lennie, a kaptárnak meg gazdájának.",
    völgy: {
      distant: true,
      text: "Nem látszik belőle semmi. Éppen ezért lakik benne Elrond.",
      replies: {
        where: "Ezt szeretné tudni Gandalf is.",
        find: "Ezt szeretné tudni Gandalf is.",
        go_to: "Előbb meg kellene találni.",
      },
    },
    "hegy, Ködhegység": { distant: true, text: "Minden csúcs mögött áll egy magasabb." },
    "fehér kő, útjelző": {
      text: "Tojás alakúra csiszolták. A hegyesebbik vége északra mutat.",
      track: true,
      replies: { take: "Akkor a következő vándor sosem találna oda." },
    },
    "póni, ló": {
      plural: true,
      replies: { enter: "Itt kötőféken kell vezetni őket. Gyalog jobban látszanak a kövek." },
      text: "Ők már tudják, hol lesz zab, csak nem mondják.",
    },
  },
});

export const cotton_bog = room({
  name: "láp",
  aliases: ["ingovány", "mocsár"],
  surface: true,
  text: "Gyapjúsás bólogat a zsombékokon, köztük fekete víz hunyorog. Az egyetlen szilárd ponton újabb fehér kő ül, nyakig mohában.",
  exits: {
    south: "heather_moor",
    southeast: "ravine_edge",
    north: { blocked: "A láp cuppant egyet. Éhesnek hangzik." },
  },
  scenery: {
    "gyapjúsás, sás, zsombék": "Olyan, mint egy rét. Ebből él.",
    víz: { text: "Egy póni elférne benne állva, lovastul.", replies: { drink: "Tőzeg íze van." } },
    "fehér kő, moha, útjelző": {
      text: "Délkeletre mutat. A moha alatt karcolt rajz: egy borókabokor, és alatta lépcső.",
      track: true,
      replies: {
        take: "A moha alól rajz tűnik elő: egy borókabokor, és alatta lépcső.",
        scratch: "A moha alól rajz tűnik elő: egy borókabokor, és alatta lépcső.",
        rub: "A moha alól rajz tűnik elő: egy borókabokor, és alatta lépcső.",
      },
    },
  },
});

export const ravine_edge = room({
  name: "szakadékszél",
  aliases: ["perem"],
  surface: true,
  text: "A fennsík itt egyszer csak elfogy. A szakadékot színültig tölti a pára, és víz zúg a mélyén. A peremen kökény, boróka és vadrózsa kapaszkodik.",
  exits: {
    west: "heather_moor",
    northwest: "cotton_bog",
    down: { to: "pine_stair", door: "valley_steps" },
    east: { blocked: "Arra már csak levegő van. Kell itt lennie valami lejáratnak." },
  },
  replies: {
    listen: "A vízzúgásba mintha hárfa is keveredne.",
    jump: "Gyors út, de csak egyszer járható.",
    search: "Három bokor van itt. Az egyik takargat valamit.",
  },
  scenery: {
    "szakadék, pára, köd, mélység, víz, völgy": {
      distant: true,
      text: "Kenyérillat száll fel belőle. Ez nem szokása a szakadékoknak.",
    },
    "kökény, tövis": {
      text: "Csupa tövis. Mögötte csak a semmi van.",
      replies: { eat: "Dér előtt? Összehúzná a szádat tavaszig." },
    },
    "vadrózsa, rózsa": {
      text: "Szép, és a szakadék fölé hajlik. Ne hajolj utána.",
      replies: { push: "Szúr, és nincs alatta más, csak pára. Ezt még senki sem hajtotta félre." },
    },
  },
});

export const pine_stair = room({
  name: "fenyves",
  aliases: ["szerpentin"],
  text: "A lépcső gyantaszagú fenyők között kanyarog lefelé, és minden fordulóval melegebb az este. Az ágakon lampionok gyúlnak, pedig senki sem nyúl hozzájuk.",
  exits: { up: { to: "ravine_edge", door: "valley_steps" }, down: "valley_bridge", east: "valley_bridge" },
  replies: { listen: "Valaki kuncog a fejed fölött. Aztán még valaki." },
  scenery: {
    "fenyő, fa, ág, gyanta, toboz, tünde": "Az egyik ágról két láb lóg le. Mire újra odanézel, nincs ott.",
    "lampion, szentjánosbogár": {
      plural: true,
      distant: true,
      text: "Szentjánosbogarak ülnek bennük, láthatólag önként.",
      replies: { take: "Odébb húzódik, és sértődötten pislog." },
    },
  },
});

export const valley_bridge = room({
  name: "hídfő",
  surface: true,
  text: "Korlát nélküli, arasznyi kőív hajlik át a zuhogón kelet felé. Túlnan egy sokablakos ház világít: Völgyzugoly.",
  exits: { west: "pine_stair", up: "pine_stair", east: "elrond_porch" },
  replies: { swim: "Hóból olvadt ma délben. Inkább a híd." },
  scenery: {
    "zuhogó, folyó, patak, víz": "Fehéren forr a kövek között, és mindent lefröcsköl, ami szakállas.",
    "ablak, ház": { distant: true, text: "Minden ablak mögött terítenek." },
  },
  mentions: "korlát",
});

export const elrond_porch = room({
  name: "tornác",
  aliases: ["Völgyzugoly", "veranda"],
  known: true,
  surface: true,
  text: "Lonccal befuttatott, faragott oszlopok tartják a tetőt. Északra a nagyterem nyílik, délre füveskert illatozik, délkeletre a vízesés terasza fehérlik. Keletnek út indul a hegyek közé.",
  exits: {
    west: "valley_bridge",
    north: "elrond_hall",
    in: "elrond_hall",
    south: "herb_garden",
    southeast: "moon_terrace",
    east: { blocked: "– Még nem – mondja Gandalf. – Amíg a kardoknak vagy a térképnek titka van, maradunk." },
  },
  scenery: {
    "oszlop, faragás, tető": "Nem látszik, hol végződik a faragott levél, és hol kezdődik az igazi.",
    lonc: "Este a legédesebb. Itt mindig este van egy kicsit.",
    vízesés: { distant: true, text: "Innen csak a pora látszik, de a hangja az egész házat bejárja." },
    "hegy, út": { distant: true, plural: true, text: "Az út nekimegy a hegyeknek, és a hegyek nem térnek ki." },
    "póni, ló": {
      plural: true,
      replies: { enter: "Majd az úton. Az kelet felé indul." },
      text: "Megfésülték őket, és ezt nagyon élvezik.",
    },
  },
});

export const elrond_hall = room({
  name: "nagyterem",
  aliases: ["terem", "ház", "csarnok"],
  known: true,
  text: "A tűz itt háromezer éve nem aludt ki. A falakon kárpitok, a sarokban hárfa pihen. Keletre a könyvtár van, és csigalépcső visz fel a toronyba.",
  exits: { south: "elrond_porch", out: "elrond_porch", east: "elf_library", up: "moon_tower" },
  replies: { sleep: "Ilyen holdas éjjel kár aludni." },
  scenery: {
    "tűz, kandalló": "Aki belenéz, annak eszébe jut valami, amit szeretett.",
    "kárpit, fal, szőttes, falikép":
      "Egy fehér város ég rajta. A kapuban két kard villog, és mintha láttad volna már őket.",
    "hárfa, húr": {
      text: "A huzat játszik rajta, nem is rosszul.",
      replies: { touch: "Egyetlen hang, és máris honvágyad van.", use: "Egyetlen hang, és máris honvágyad van." },
    },
    "csigalépcső, lépcső": "Kilencvenkilenc fok. Bombur megszámolta, lentről.",
  },
});

export const elf_library = room({
  name: "könyvtár",
  known: true,
  text: "A polcok a homályba vesznek, tekercsek és kódexek szoronganak rajtuk. Az olvasóállványon nyitva hagytak egy vaskos könyvet.",
  exits: { west: "elrond_hall" },
  scenery: {
    "polc, tekercs, kódex, címke, létra": {
      text: "Az egyik polc címkéje: „Babók”. Üres, de le van porolva.",
      replies: { read: "„A harmat fajtái, tizenkilencedik kötet.” Talán máskor." },
    },
    "olvasóállvány, állvány, gém": "Gémet formáz, amely a szárnyán tartja a könyvet.",
  },
});

export const moon_tower = room({
  name: "torony",
  aliases: ["holdtorony", "toronyszoba"],
  known: true,
  text: "A völgyben egyedül ide süt be a hold. Az ablakban kerek, üres keret áll, törött csuklóval. Mélyen alattad a vízesés terasza sötétlik.",
  exits: { down: "elrond_hall" },
  scenery: {
    "hold, holdfény, fény, holdsugár, sugár, ablak": {
      text: "Széles sarló, éppen a sziklák pereme fölött. A fénye kárba vész a hátsó falon.",
      replies: { hold_fast: "Puszta kézzel nem megy. Átfolyik az ujjaid között." },
    },
    "keret, csukló": {
      text: "Tálca nagyságú. Valaha tükör forgott benne, de most már semmit sem tart meg magától.",
      replies: { use: "A csuklója lötyög, semmit sem tart meg." },
    },
    "kőasztal, terasz": { distant: true, text: "A keret pontosan a kőasztalra néz." },
    "völgy, vízesés": { distant: true, text: "Az egész völgy árnyékban van. A vízesés csak a hangjával van jelen." },
  },
});

export const moon_terrace = room({
  name: "terasz",
  known: true,
  surface: true,
  text: "Sziklapárkány a vízesés mellett, a közepén sima kőasztal. A hold a szirtek mögött jár, csak a torony ablakát éri el odafent.",
  exits: { northwest: "elrond_porch" },
  scenery: {
    "vízesés, víz, permet, fátyol": "Olyan vékony, hogy inkább fátyol, és inkább suttog, mint zúg.",
    "kőasztal, asztal, holdsarló, mélyedés": {
      surface: true,
      text: "Holdsarlót véstek bele, és egy mélyedést, akkorát, mint egy térkép.",
    },
    "hold, holdfény, fény, sugár, szirt": { distant: true, text: "Ide magától sosem süt le." },
    "torony, ablak": { distant: true, text: "Az ablakában ott ül az egész holdfény, és nem jön le magától." },
  },
  aliases: ["sziklapárkány", "párkány"],
});

export const herb_garden = room({
  name: "füveskert",
  known: true,
  aliases: ["kert"],
  text: "Csigavonalba ültetett ágyásokban zsálya, levendula és még száz névtelen fű nő. A kavicsos út szélén közönséges útifű lapul, mintha csak betévedt volna.",
  exits: { north: "elrond_porch" },
  replies: { smell: "Már a szagától elmúlik a fejfájásod." },
  scenery: {
    "zsálya, levendula, fű, gyógyfű, ágyás, csigavonal": {
      text: "Ez álomra jó, az bánatra, amaz sárkányfüstre. Sebre egyik sem.",
      replies: { take: "Csak azt tépd le, amiről tudod, mire jó." },
    },
    "kavics, út": "Mindegyiket külön választották ki.",
  },
});

export const rivendell_words = vocabulary({
  names: "tünde Gondolin füveskert",
});
