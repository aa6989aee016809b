import { room, vocabulary } from "babo/story";

export const pass_foot = room({
  name: "hegyi ösvény",
  surface: true,
  reachedByRule: true,
  text: "Az ösvény egyik oldalán fal, a másikon felhő. A jégeső vízszintesen ver, és két villám között sincs idő pislogni. Északra sziklaeresz kínál menedéket, keletre párkány visz tovább.",
  exits: {
    north: "rock_eaves",
    east: "giants_ledge",
    west: { blocked: "Völgyzugoly egy hétre van, és odalent maradt a nyárral együtt." },
  },
  scenery: {
    "felhő, vihar, villám, jégeső, mennydörgés, zivatar": {
      distant: true,
      text: "Két vihar találkozott a csúcsok között, és egyik sem akar kitérni.",
    },
    "póni, ló": {
      plural: true,
      text: "Farral állnak a szélnek, és mindenről megvan a véleményük.",
      replies: { enter: "Ezen az ösvényen a póni is kapaszkodna, ha volna mivel." },
    },
    "fal, szikla": "Jéghideg, és minden dörgésre megremeg.",
  },
});

export const rock_eaves = room({
  name: "sziklaeresz",
  aliases: ["eresz", "menedék"],
  text: "Arasznyi szárazság a kiugró szikla alatt. Régi vándorok kőrakást emeltek itt, és a legfelső palára üzenetet karcoltak.",
  exits: { south: "pass_foot" },
  replies: { sleep: "Tizenöten, egy ereszben? Rendes barlang kellene." },
  scenery: {
    "kőrakás, rakás, kő": {
      text: "Aki felment, tett rá egy követ. Aki lejött, elvett egyet. Nagy a rakás.",
      replies: { put_on: "Teszel rá egyet te is. Majd visszafelé elveszed." },
    },
    "pala, üzenet, írás, felirat": {
      text: "Sietve írták, de olvasható.",
      replies: {
        read: "„A hágón a száraz barlang túl jó. Mi ott aludtunk.”",
      },
    },
    jégcsap: "Most is nő, pedig július van.",
    szikla: "Éppen annyira ugrik ki, hogy mindenkinek a fele száraz maradjon.",
  },
  mentions: "vándor",
});

export const giants_ledge = room({
  name: "párkány",
  surface: true,
  text: "A völgy fölött kőóriások labdáznak háznyi sziklákkal. Az egyik dobás elvitte a párkány folytatását: innen már csak fölfelé van út, a sima falon. A tetején törpefenyő kapaszkodik.",
  exits: { west: "pass_foot", up: "pass_saddle" },
  replies: { jump: "Odalent még mindig esik az előző szikla.", shout: "Az óriások azt hiszik, szurkolsz." },
  scenery: {
    "kőóriás, óriás, szikla": {
      plural: true,
      distant: true,
      text: "Nem haragszanak rátok. Nem is tudják, hogy vagytok, és ez a rosszabb.",
      replies: {
        wave: "Az egyik visszainteget. Egy szikla van a kezében.",
        talk: "Két mennydörgés között nem jutsz szóhoz.",
      },
    },
    "völgy, szakadék": { distant: true, text: "Jobb, hogy sötét van." },
    út: "Ami megmaradt belőle, az függőleges.",
  },
});

export const pass_saddle = room({
  name: "hágó",
  aliases: ["nyereg"],
  surface: true,
  text: "Két csúcs között fütyül át a szél, és havat söpör a lábad elé. Kelet felé keskeny barlangszáj sötétlik. Egy zerge áll előtte a viharban, és esze ágában sincs bemenni.",
  exits: { down: "giants_ledge", east: "dry_cave", in: "dry_cave" },
  scenery: {
    zerge: { distant: true, text: "Inkább ázik. Vajon mit tud?" },
    "hó, nyom, szél, csúcs, vihar": {
      text: "A hóban sok nyom vezet a barlangba, kifelé egy sem.",
      track: true,
    },
  },
});

export const dry_cave = room({
  name: "száraz barlang",
  aliases: ["barlangszáj"],
  text: "Száraz, tágas, szélvédett: jobbat rendelni sem lehetne. A homokot mintha felsöpörték volna, a hátsó fal pedig szép sima. Itt végre aludni lehet.",
  exits: { west: "pass_saddle", out: "pass_saddle" },
  replies: {
    listen: "Csend van. A hátsó fal felől egy kicsit túl nagy.",
    search: "Üres. Csak az a hátsó fal ne volna olyan sima.",
  },
  scenery: {
    "tűz, tűzhely": { text: "Sosem égett itt tűz.", replies: { light: "– Itt nem gyújtunk tüzet – mondja Gandalf." } },
    "homok, karcolás": "Félkör alakú karcolás van benne, amilyet az ajtók hagynak.",
  },
});

export const goblin_hall = room({
  name: "tróncsarnok",
  aliases: ["csarnok"],
  reachedByRule: true,
  text: "Kormos üreg a hegy gyomrában, egyetlen nagy tűz világítja. A tűz mellett moslékos dézsa billeg három lábon, szemben lopott nyergekből rakott trón magaslik.",
  exits: { out: { blocked: "Minden kijáratban koboldok tolonganak." } },
  scenery: {
    "trón, nyereg, karfa": "A legfelső még meleg. A te pónidé volt.",
    "korom, üreg, mennyezet, oszlop, hegy, gyomor": "Ezer év füstje. Ablakról itt még nem hallottak.",
  },
});

export const goblin_tunnel = room({
  name: "tárna",
  reachedByRule: true,
  dark: true,
  text: "Alacsony, görbe tárna, a gerendáit nem törp ácsolta. Északról parázs vöröslik. Kelet felé a járat kiszélesedik, és onnan íjhúrok pendülése hallik.",
  exits: { north: "goblin_forge", east: "archers_gallery", west: { blocked: "Arról dobok közelednek." } },
  replies: { listen: "Mögötted dobok. Előtted valaki azt suttogja: – Csak a fényre lőj!" },
  scenery: {
    "gerenda, ácsolat, mennyezet": "Minden dobszóra homok pereg mögüle.",
    "nyílvessző, nyíl, mécses": "Egy elhagyott mécses, hét nyílvesszővel átlőve. A gazdáját egy sem érte.",
    parázs: { distant: true, text: "Kohóé lehet. Ahol kohó van, ott vas is akad." },
    "íjhúr, húr": { distant: true, text: "Látni nem látod, de valaki nagyon szorgalmasan hangolja." },
  },
  aliases: ["járat"],
});

export const goblin_forge = room({
  name: "kovácsműhely",
  aliases: ["műhely"],
  text: "A kohóban még izzik a parázs. Az üllő körül bilincsek és fogók hevernek: itt csak olyat készítenek, ami fáj.",
  exits: { south: "goblin_tunnel" },
  scenery: {
    "kohó, parázs": "Most is izzik. A kovács az imént szaladt el, a ti ügyetekben.",
    fújtató: "Pónibőrből varrták. A csöve a kohóba vezet, a kohónak pedig nincs kéménye.",
    üllő: { text: "Törp munka, lopott.", replies: { take: "Ezt még Dori sem vinné futva." } },
    "bilincs, fogó, szerszám, kalapács, harapófogó": {
      plural: true,
      text: "Minden méretben. Babóra való nincs köztük.",
    },
  },
});

export const archers_gallery = room({
  name: "lőréses folyosó",
  surface: true,
  dark: true,
  text: "Kétoldalt lőrések, bennük nyílhegyek.",
  exits: { west: "goblin_tunnel", east: "portcullis_gate" },
  replies: { listen: "Íjászok szuszognak, karnyújtásnyira.", shout: "Most? Itt?", sing: "Most? Itt?" },
  scenery: { "lőrés, nyílhegy": { plural: true, text: "Mindegyik résből ugyanaz néz rád." } },
});

export const portcullis_gate = room({
  name: "kapualj",
  text: "Fáklya füstöl a falon. Kelet felé vasrács őrzi az utat; mély vájatban jár. A lánca a mennyezeten át az északi kamrába fut.",
  exits: { west: "archers_gallery", north: "winch_room", east: { to: "chasm_bridge", door: "portcullis" } },
  scenery: {
    fáklya: {
      text: "Odaláncolták. A koboldok egymásban sem bíznak.",
      replies: { extinguish: "Ide már nem látnak be az íjászok." },
    },
    lánc: {
      text: "Észak felé feszül. Ami a másik végén van, az emeli a rácsot.",
      replies: { pull: "Erő kevés ide, súly kell." },
    },
    "fal, mennyezet": "Koboldmunka: ronda, de sajnos tart.",
    út: "A rácson túl folytatódik, és arra volna dolgotok.",
  },
});

export const winch_room = room({
  name: "csörlőkamra",
  aliases: ["kamra", "északi kamra"],
  text: "A rács lánca csigán fordul át, és egy akna fölött lógó, öblös vaskosárban végződik. A falra rajzolt ábrán négy kobold ül a kosárban, és a rács fent van.",
  exits: { south: "portcullis_gate" },
  scenery: {
    "lánc, csiga, csörlő": {
      text: "Hajtókar nincs. Ez a szerkezet súlyra jár.",
      replies: { pull: "Erő kevés ide, súly kell.", turn: "Nincs hajtókarja." },
    },
    "ábra, rajz, fal": "Négy kobold, és mind sovány. Fejenként ha húsz fontot nyomnak.",
    akna: "Alig egy öl mély. A kosárból könnyű kimászni.",
    rács: { distant: true, text: "Innen csak a lánca látszik. Ha a kosár lemegy, a rács felmegy." },
  },
});

export const chasm_bridge = room({
  name: "hasadék",
  aliases: ["hídláb"],
  text: "Pallóhídon értek át egy feneketlen hasadék fölött. Az innenső végét egyetlen korhadt cölöp és két vastag tartókötél fogja. Odaát már fáklyák ugrálnak.",
  exits: {
    west: { to: "portcullis_gate", door: "portcullis" },
    east: { blocked: "A koboldok gyorsabban futnak. Amíg a híd áll, utolérnek." },
  },
  replies: { jump: "Az előbb leesett egy kavics. Még nem ért le." },
  scenery: { "mélység, szakadék": { distant: true, text: "Hideg lehelet jön belőle, és halszag." } },
});

export const goblin_words = vocabulary({
  names: "kobold",
});
