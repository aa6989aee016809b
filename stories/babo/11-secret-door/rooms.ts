import { room } from "babo/story";

export const ash_landing = room({
  name: "rév",
  aliases: ["kikötőhely"],
  reachedByRule: true,
  text: "Korhadt stég, itt ér véget az evezés. Az utolsó fűzfa még zöld a déli oldalán; az északin már szén.",
  exits: { north: "ash_field", south: { blocked: "A bárkát hazavitték. Innen már csak előre van." } },
  scenery: {
    "stég, folyó, víz": "A víz a Hegyből jön, és enyhén kénszagú.",
    "a Hegy, Magányos Hegy": { distant: true, track: true, text: "Északon áll, és innen már nem lehet másfelé nézni." },
    "fűzfa, fűz, szén": "Minden tavasszal megpróbálja újra.",
  },
});

export const ash_field = room({
  name: "hamumező",
  aliases: ["pusztaság", "puszta"],
  surface: true,
  text: "Bokáig ér a hamu, és elnyeli a lépések zaját. Szemben a Hegy tölti be az eget. Keleten romok fehérlenek, északnyugatra kopár bérc emelkedik, nyugatra völgy húzódik.",
  exits: { south: "ash_landing", north: "smoking_gate", east: "dale_ruins", northwest: "ravenhill", west: "west_camp" },
  scenery: {
    "hamu, pernye, salak, üszök": {
      text: "Ez valaha búza volt, meg alma, meg szőlő.",
      replies: { dig: "A hamu alatt is hamu van." },
    },
    "a Hegy, Magányos Hegy, orom": {
      distant: true,
      text: "Hósipkát visel, és úgy tesz, mintha nem lakna benne senki.",
      replies: {
        go_to: "A főkapu észak felé van, de azon csak a vacsora szokott bemenni. A rejtekajtó a nyugati oldalon lesz.",
        enter: "A főkapun csak a vacsora szokott bemenni.",
      },
    },
    "ég, nap": { distant: true, text: "Ami a Hegy mellett marad belőle, az is szürke. A nap sápadtan siet nyugatnak." },
  },
});

export const smoking_gate = room({
  name: "füstös szurdok",
  known: true,
  text: "A szurdok végében ásít a főkapu. Folyó ömlik ki rajta, a folyó fölött pedig füst: kigomolyog, megáll, megint kigomolyog. Valaki odabent lélegzik.",
  exits: {
    south: "ash_field",
    north: { blocked: "A főkapun csak a vacsora szokott bemenni." },
    in: { blocked: "A főkapun csak a vacsora szokott bemenni." },
  },
  scenery: {
    "főkapu, kapu, folyó": {
      distant: true,
      text: "A két oszlopát fényesre koptatta valami, ami éppen csak kifér rajta.",
      replies: { go_to: "A főkapun csak a vacsora szokott bemenni." },
    },
    "füst, gőz": { distant: true, text: "Percenként kétszer. Mélyen alszik." },
  },
  replies: { shout: "Itt? Még suttogni is merészség.", listen: "Mintha egy malom horkolna." },
});

export const dale_ruins = room({
  name: "romváros",
  aliases: ["Suhatag", "rom", "főtér"],
  known: true,
  text: "Suhatag főtere. A házakból csak a kémények maradtak, de a kerekes kút még áll. Keletre egy műhely ajtaja fölött faló himbálózik.",
  exits: { west: "ash_field", east: "dale_toyshop", in: "dale_toyshop" },
  scenery: {
    "kémény, ház, rom": {
      plural: true,
      text: "Ők bírták a legjobban a tüzet.",
      replies: { search: "Hamu, cserép, egy megolvadt kanál. Ami épen maradt, az a kútnál van, meg a műhelyben." },
    },
    "faló, cégér, ajtó": "Az egyik oldala még almásderes.",
  },
});

export const dale_toyshop = room({
  name: "játékműhely",
  aliases: ["műhely", "bolt"],
  known: true,
  text: "Egy törp játékkészítő műhelye. A gyalupadon félbehagyott bábuk várják a karjukat. A falba valaki sietve néhány sort vésett.",
  exits: { west: "dale_ruins", out: "dale_ruins" },
  scenery: {
    "gyalupad, véső": "A véső ott van, ahová egy percre letették.",
    "bábu, baba, játék, hintaló, katona": { plural: true, text: "Katonák, kofák, egy király. Sárkány nincs köztük." },
  },
  mentions: "játékkészítő",
});

export const ravenhill = room({
  name: "hollóbérc",
  aliases: ["bérc", "őrhely"],
  surface: true,
  known: true,
  text: "Régi őrhely, szélfútta kőpadokkal és egy hollófészekkel. Innen belátni a Hegy egész nyugati oldalát, ezer ráncával együtt.",
  exits: { southeast: "ash_field", down: "ash_field" },
  scenery: {
    "kőpad, pad, malomjáték": "Malomjátékot karcoltak bele. A sötét állt nyerésre.",
    "holló, fészek, hollófészek": {
      distant: true,
      text: "Egy vén holló ül a fészkén, és úgy méreget, mint aki még nem döntött.",
      replies: { talk: "A holló elfordul. Amíg a sárkány él, nem ismer senkit." },
    },
  },
});

export const west_camp = room({
  name: "nyugati völgy",
  aliases: ["tábor", "táborhely"],
  known: true,
  text: "Szűk, árnyékos völgy a Hegy oldalában. Csupa bogáncs és egyforma kőtömb. A sziklafal toronymagasan hajlik fölé.",
  exits: { east: "ash_field", up: { to: "goat_stair", door: "hidden_steps" } },
  scenery: {
    "bogáncs, kóró, kőtömb, tömb, kő": "Bármelyik mögött lehet valami.",
    "nap, ég": { distant: true, text: "A völgybe csak egy csík jut belőle, és az is egyre feljebb kúszik." },
    "sziklafal, fal, szikla": {
      text: "Húsz öl magasan egy perem látszik rajta.",
      replies: { climb: "Kifelé dől. Ezen csak lefelé lehetne haladni, de azt gyorsan." },
    },
  },
});

export const goat_stair = room({
  name: "kaptató",
  aliases: ["hasadék"],
  surface: true,
  text: "A fokokat úgy faragták, hogy véletlennek lássanak. Egy hasadékban kígyóznak fölfelé, két oldalukon zuzmó sárgállik.",
  exits: { down: { to: "west_camp", door: "hidden_steps" }, up: "narrow_ledge" },
  scenery: { zuzmó: "Az első élőlény, amely itt jól érzi magát." },
});

export const narrow_ledge = room({
  name: "sziklapárkány",
  aliases: ["párkány"],
  surface: true,
  text: "Két tenyér széles párkány fut észak felé. Egyik oldalán a szikla, a másikon a levegő. A mélyben gombostűfejnyi minden kőtömb.",
  exits: { down: "goat_stair", north: "rock_bay" },
  scenery: {
    "mélység, mély, levegő, szakadék, kőtömb, völgy, nyugati völgy": { distant: true, text: "Kár volt lenézni." },
    "szikla, sziklafal": "Még sosem öleltél semmit ilyen őszintén.",
  },
  replies: { jump: "Még gondolatban se." },
});

export const rock_bay = room({
  name: "sziklaudvar",
  aliases: ["udvar", "perem"],
  text: "Füves kis udvar, nyugat felé nyitva. A hátsó fala sima, mint a befagyott tó. Középen szürke kő hever, a peremen sziklafog mered a völgy fölé. Északra nedves zug nyílik.",
  exits: { south: "narrow_ledge", north: "mossy_nook", down: { blocked: "Arra húsz öl levegő van. Gyalog dél felé." } },
  scenery: {
    "nap, napfény, napsugár, sugár, hold, holdsarló, ég": {
      distant: true,
      text: "A nap lefelé ballag, és már fent van a hold sarlója is. Ez Durin napja.",
    },
    "fű, völgy, nyugati völgy": "A fű puha, a völgy pedig pontosan alatta van.",
  },
});

export const mossy_nook = room({
  name: "mohos zug",
  text: "Egy repedésből víz szivárog, és vastag mohát nevel. A mohán ezüstös csíkok kanyarognak: itt lakik a Hegy egész csiganépe.",
  exits: { south: "rock_bay" },
  scenery: {
    "moha, vastag moha, csík, csiganép": "Mindegyik csík egy egész napi utazás.",
    "repedés, víz": { drinkable: true, text: "Langyos. Odabent fűt valaki." },
  },
});
