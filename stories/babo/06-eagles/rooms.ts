import { room } from "babo/story";

export const scree_top = room({
  name: "hegyi csapás",
  aliases: ["csapás"],
  surface: true,
  reachedByRule: true,
  text: "A zergék csapása itt egyszerűen elfogy: a hegyoldal leszakadt, és lefelé csak mozgó kőomladék van. A peremen üszkös tuskó kapaszkodik.",
  exits: {
    down: { to: "scree_foot", oneWay: true },
    west: { blocked: "Arra a koboldok kapuja van. Egyszer elég volt." },
  },
  scenery: {
    "zerge, kecske": { distant: true, text: "Egy tenyérnyi párkányon áll, és nem érti, mi ebben a nehéz." },
    "hegyoldal, hegy, perem": "A Ködhegység keleti oldala. Innen nézve sem barátságosabb.",
  },
});

export const scree_foot = room({
  name: "vízmosás",
  text: "Mögöttetek még pereg a kavics. A vízmosás alján vékony ér csordogál, partján a sárban friss lábnyomok látszanak. Kelet felé bokros irtás világosodik.",
  exits: { east: "berry_slope", up: { blocked: "Lefelé is alig sikerült." } },
  scenery: {
    "ér, víz, csermely, patak": {
      drinkable: true,
      text: "Hóból lett, és még emlékszik rá.",
      replies: { rub: "Lejön rólad a fél Ködhegység.", swim: "Bokáig sem ér. Mosakodni éppen elég." },
    },
    "lábnyom, nyom, sár, part": {
      text: "Kutyáé is lehetne, ha volna borjú nagyságú kutya. Fára az ilyen nem tud mászni.",
      track: true,
    },
    "kavics, por": "Jutott belőle a zsebekbe, a szakállakba és a fogak közé.",
  },
});

export const berry_slope = room({
  name: "irtás",
  surface: true,
  text: "Kétféle bokor osztozik az irtáson: az egyiken hamvas kék bogyó terem, a másikon fényes fekete. Kövér fajdkakas lépked köztük. Délre fenyves sötétlik.",
  exits: { west: "scree_foot", south: "pine_wood" },
  scenery: {
    "fajdkakas, fajd, kakas, madár": {
      text: "A kéket csipegeti, a feketét nagy ívben kikerüli. Szép kort ért meg.",
      replies: {
        attack: "Odébb rebben. Nem te vagy az első, akinek eszébe jutott.",
        shoot: "Íj nincs, és a fajd ezt tudja.",
        take: "Odébb rebben. Nem te vagy az első, akinek eszébe jutott.",
        cook: "Előbb meg kellene fogni.",
      },
    },
    "bokor, cserje": "Az egyiket félig lelegelték, a másikhoz senki sem nyúlt.",
  },
});

export const pine_wood = room({
  name: "fenyves",
  aliases: ["erdő"],
  text: "A tűavar elnyeli a lépteket. Alkonyodik, a törzseken gyanta csillog, és a hangyaboly már bezárt éjszakára. Keleten ritkulnak a fák.",
  exits: { north: "berry_slope", east: "warg_glade" },
  scenery: {
    "fenyő, fa, törzs, gyanta, toboz": {
      text: "Errefelé minden csupa gyanta, még a toboz is csöpög tőle.",
      replies: {
        climb: "Ezek még suhángok, egy törpöt sem bírnának el. Keletre nagyobbak állnak.",
        take: "Ami lehullott, azt kirágta a mókus. A java fent terem.",
      },
    },
    "hangyaboly, boly, hangya": "Ők tudnak valamit: egy sincs odakint.",
    "tűavar, avar, tűlevél": "Száraz, mint a tapló. Hetek óta nem látott esőt.",
  },
});

export const warg_glade = room({
  name: "farkasrét",
  aliases: ["rét", "tisztás"],
  surface: true,
  text: "Holdfényes rét, a füvét körben letaposták, és tele van lerágott csonttal. Két fa áll rajta, összeérő ágakkal: egy égig érő fenyő és egy zömök tölgy.",
  exits: {
    west: "pine_wood",
    up: { to: "pine_boughs", oneWay: true },
    east: { blocked: "Arról jön az üvöltés. Futva nincs menekvés, csak fölfelé." },
  },
  scenery: {
    "csont, fű": "Ez valakiknek az ebédlője, és ti az asztalon álltok.",
    "varg, farkas, üvöltés": { plural: true, distant: true, text: "Még csak a szemük látszik, de abból sok." },
    hold: { distant: true, text: "Kerek és fehér. Ennek szól az üvöltés." },
  },
});

export const pine_boughs = room({
  name: "fenyőág",
  aliases: ["fenyőfa ága"],
  surface: true,
  text: "Emeletenként ülnek itt a törpök, mint a tyúkok a létrán. A gallyakon tobozok csüngenek, odalent vargok köröznek. Egy ág átnyúlik keletre, a tölgyre, fölfelé pedig egyre vékonyodik a törzs.",
  exits: { up: "pine_top", east: "oak_fork", down: { blocked: "Odalent csupa fog az egész rét." } },
  scenery: { "gally, ág, törzs": "Ragad, szúr és recseg, de most nincs nála kedvesebb hely." },
});

export const oak_fork = room({
  name: "tölgyfa odva",
  aliases: ["odú", "ágvilla"],
  known: true,
  text: "A tölgy ott ágazik ketté, ahol egy varg ugrása éppen véget ér. Az odúból bagoly pislog, a lelógó lábakat pedig jó lesz felhúzni. Nyugatra ág vezet a fenyőre.",
  exits: { west: "pine_boughs", down: { blocked: "Éppen erre várnak." } },
  scenery: {
    bagoly: "Száz éve lakik itt, és még sosem volt ennyi baja az albérlőkkel.",
    "láb, ág": "Egy arasszal van a fogak fölött. Innen a vezér minden szót hallana.",
  },
});

export const pine_top = room({
  name: "fenyőcsúcs",
  aliases: ["csúcs", "fenyő teteje", "fenyő csúcsa", "fa teteje"],
  surface: true,
  known: true,
  text: "A fenyő hegye nem vastagabb egy seprűnyélnél. Fölötted már csak a csillagok vannak, alattad a rét, akkora, mint egy tányér.",
  exits: { down: "pine_boughs" },
  scenery: {
    "csillag, ég, hold": { distant: true, text: "Időnként eltakarja őket valami, aminek szárnya van." },
    rét: { distant: true, text: "Innen a vargok is csak morzsák rajta." },
    "hegy, csúcs": "Hajladozik. Jobb nem gondolni rá, hogy miattad.",
  },
  mentions: "seprűnyél",
});

export const eagle_ledge = room({
  name: "sziklapárkány",
  aliases: ["párkány"],
  surface: true,
  reachedByRule: true,
  text: "Széles kőpolc a felhők fölött, korlát nélkül. A repedésekben moha zöldell, a szélvédett zugban Glóin tüze pattog. Feljebb irdatlan fészek terpeszkedik.",
  exits: { up: "eagle_nest", down: { blocked: "Innen csak szárnyon vezet út." } },
  scenery: {
    "felhő, mélység": { distant: true, text: "Felülről olyan, mint a tejszínhab. Jobb nem sokáig nézni." },
    "tűz, zug, parázs": "Éppen jó volna sütni rajta valamit.",
    "repedés, kőpolc": "Moha nő benne, puha, mint a vatta.",
  },
});

export const eagle_nest = room({
  name: "sasfészek",
  aliases: ["fészek"],
  known: true,
  text: "Egész fatörzsekből rakták, és gyapjúval bélelték. Két pelyhes fióka tátog benne, mindkettő nagyobb egy babónál. A peremén véres tollak hevernek.",
  exits: { down: "eagle_ledge" },
  scenery: {
    "fióka, sasfióka": { plural: true, text: "Úgy néznek rád, mintha nem tudnák, vendég vagy-e, vagy reggeli." },
    "toll, perem": "A király szárnyából hullottak.",
    "gyapjú, fatörzs": "A völgyi juhászok tudnának mesélni róla.",
  },
});
