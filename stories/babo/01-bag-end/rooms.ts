import { room } from "babo/story";

export const front_garden = room({
  name: "előkert",
  aliases: ["kert", "Zsáklak"],
  known: true,
  text: "Zsáklak előkertje. A domboldalból kerek, zöld ajtó néz a völgyre, mellette pad melegszik a napon. A kerítésen túl ösvény kanyarog lefelé.",
  exits: {
    north: { to: "entrance_hall", door: "green_door" },
    in: { to: "entrance_hall", door: "green_door" },
    south: "hill_path",
    down: "hill_path",
    east: "vegetable_patch",
  },
  scenery: {
    "völgy, ösvény": {
      distant: true,
      text: "Szántók, sövények, egy lusta patak. Odalent soha semmi váratlan nem történik.",
    },
    "kerítés, kapu, kertkapu": "Térdig ér. Eddig ennyi is elég volt a világ ellen.",
  },
});

export const vegetable_patch = room({
  name: "veteményes",
  text: "Nyílegyenes ágyások futnak a domb keleti lejtőjén. A babkarók között madárijesztő ácsorog, Bilbó tavalyi mellényében.",
  exits: { west: "front_garden" },
  scenery: {
    "ágyás, lejtő": "Répa, hagyma, káposzta, mind vigyázzban.",
    "babkaró, karó, bab": "A bab már a karók tetején kapaszkodik, és messzebbre lát, mint a gazdája valaha.",
    domb: "Ezen az oldalán terem a vacsora, a másikon megeszik.",
  },
});

export const hill_path = room({
  name: "dombi ösvény",
  aliases: ["út"],
  surface: true,
  known: true,
  text: "Az ösvény sövények között kapaszkodik a dombra. Jobbra is, balra is kerek ajtók sorakoznak, és idegen szemnek mind egyforma.",
  exits: { north: "front_garden", up: "front_garden", south: "mill_bridge", down: "mill_bridge" },
  scenery: {
    sövény: "Galagonya. A túloldalán valaki biztosan hallgatózik.",
    "szomszéd ajtó, kerek ajtó": {
      plural: true,
      text: "Sárga, kék, megint sárga. Mindegyik mögött éppen esznek.",
      replies: {
        knock: "– Nem veszünk semmit! – kiált ki valaki teli szájjal.",
        open: "Más házába nem illik benyitni.",
      },
    },
    domb: "Zöld és gömbölyű, mint egy jóllakott has.",
  },
});

export const mill_bridge = room({
  name: "malomhíd",
  aliases: ["híd"],
  surface: true,
  text: "Púpos kőhíd a patak fölött, mellette álmosan forog a malom kereke. Északra a domb emelkedik, kelet felé az országút visz a fogadóhoz.",
  exits: { north: "hill_path", east: "green_dragon" },
  scenery: {
    "patak, víz": {
      text: "Sekély és tiszta. Egy pisztráng áll benne, szemben az árral.",
      replies: { drink: "Hideg, és egy kicsit pisztrángízű." },
    },
    "malom, kerék, kereke": "A molnár az ablakból számolja az idegeneket, és minden alkalommal más jön ki neki.",
    domb: { distant: true, text: "Tele van ajtóval. Valamelyik mögött egy betörő lakik, állítólag." },
    "országút, kőhíd": "Keletnek tart, és nem látszik a vége.",
  },
});

export const green_dragon = room({
  name: "fogadó",
  aliases: ["Zöld Sárkány", "udvar"],
  known: true,
  text: "A Zöld Sárkány fogadó udvara. A cégér alatt felmálházott pónik várnak, és a zabjukat rágják. Innen kelet felé már a nagyvilág kezdődik.",
  exits: { west: "mill_bridge", east: { blocked: "Bilbó és az aláírása nélkül nincs indulás." } },
  scenery: {
    cégér: "A festő sosem látott sárkányt. Ez itt leginkább egy haragos uborka.",
    "póni, ló, málha": {
      plural: true,
      text: "Tizennégy póni. A legkisebbiken még üres a nyereg.",
      replies: { enter: "Bilbó és az aláírása nélkül nincs indulás." },
    },
    zab: "A pónik nem osztoznak.",
  },
});

export const entrance_hall = room({
  name: "előszoba",
  aliases: ["ház"],
  known: true,
  text: "Faburkolatú, boltíves előszoba. A falon annyi a fogas, mintha a gazda szeretné a vendégeket. Nyugatra a nappali nyílik, északra a folyosó fut a domb belsejébe.",
  exits: {
    south: { to: "front_garden", door: "green_door" },
    out: { to: "front_garden", door: "green_door" },
    west: "parlour",
    north: "tunnel",
  },
  scenery: {
    "fal, faburkolat": "Diófa. Minden szombaton méhviaszt kap.",
    domb: "Belülről nézve csupa szőnyeg és kamra.",
  },
});

export const parlour = room({
  name: "nappali",
  known: true,
  text: "A kandalló előtt öblös karosszék őrzi a gazdája formáját. A párkányról Bilbó édesanyjának arcképe néz le, és mintha most is mosolyogna valamin.",
  exits: { east: "entrance_hall" },
  scenery: {
    karosszék: {
      surface: true,
      enterable: true,
      aliases: ["szék", "fotel"],
      text: "Ötven év alatt pontosan Bilbóhoz kopott.",
    },
    "arckép, kép, édesanya, párkány": "Azt beszélik, lánykorában egyszer a tengerig is elment. Sosem tagadta.",
  },
  mentions: "gazda",
});

export const tunnel = room({
  name: "folyosó",
  surface: true,
  known: true,
  text: "Szőnyeggel bélelt, kerek folyosó. Nyugatra a dolgozószoba, keletre az ebédlő van, északnyugatra a hálószoba, északra pedig, ahonnan az illatok jönnek, a konyha.",
  exits: { south: "entrance_hall", west: "study", east: "dining_room", northwest: "bedroom", north: "kitchen" },
  scenery: { szőnyeg: "A konyha felé jóval kopottabb." },
});

export const study = room({
  name: "dolgozószoba",
  aliases: ["dolgozó"],
  known: true,
  text: "Itt születnek a válaszok a meghívókra. Az íróasztal fölött a környék térképe lóg, a polcon szakácskönyvek és családfák dőlnek egymásnak.",
  exits: { east: "tunnel" },
  scenery: {
    "fali térkép, térkép, fal": "A szélén túl csak fehér papír van. Bilbó mostanában sokat nézi azt a fehéret.",
    "polc, szakácskönyv, könyv, családfa": {
      text: "Csupa olyan könyv, amelynek előre tudni a végét.",
      replies: { read: "„Végy tizenkét tojást…” Mindig megnyugtat." },
    },
    "meghívó, válasz, levél": {
      plural: true,
      replies: {
        sign: "A válasz ráér. Ma úgyis közbejön valami.",
        read: "„Szerdán négykor, ahogy szoktuk.” Kalandról egyikben sincs szó.",
      },
      text: "Csupa uzsonna. A válasz mindegyikre az, hogy örömmel.",
    },
  },
});

export const bedroom = room({
  name: "hálószoba",
  aliases: ["háló"],
  known: true,
  text: "Az ágyon három dunyha púposodik. Az ablak a rétre néz, alatta áll a fiókos komód.",
  exits: { southeast: "tunnel" },
  scenery: {
    "ágy, dunyha": { surface: true, enterable: true, text: "Ilyenben sokáig nem fekszik senki a társaságból." },
    "ablak, rét": {
      text: "Odakint süt a nap, és semmi jelét nem adja, hogy baj lesz.",
      replies: { open: "Nyitva van. Azon jön be a nap." },
    },
  },
});

export const dining_room = room({
  name: "ebédlő",
  known: true,
  text: "A ház legnagyobb szobája. A tálalóban a nagymama porcelánja csillog, középen pedig hosszú asztal áll, amelynél eddig mindig csak egy teríték volt.",
  exits: { west: "tunnel", northwest: "kitchen" },
  scenery: {
    "tálaló, porcelán, tányér, teríték, nagymama": {
      text: "{if plate_is_broken|Huszonhárom tányér, és egy üres hely.|Huszonnégy tányér, egy csorba sem. Egyelőre.}",
      replies: { smash: "Erre még gondolni is rossz." },
    },
    ház: "Ennyi vendégre nem ásták.",
  },
});

export const kitchen = room({
  name: "konyha",
  known: true,
  text: "Alacsony, meleg helyiség. A tűzhely fölött rézüstök lógnak{if sugar_tongs is in kitchen|, az ablakban cukorfogó szárad}. Keletre a kamra nyílik, a sarokban pedig lépcső vezet le a pincébe.",
  exits: { south: "tunnel", southeast: "dining_room", east: "larder", down: "wine_cellar" },
  scenery: {
    tűzhely: {
      text: "Még langyos az első reggelitől.",
      replies: { light: "Tizenhárom törpre úgysem lehet eleget főzni." },
    },
    "rézüst, üst": { plural: true, text: "Tizenkétszer látod bennük a saját aggodalmas arcodat." },
    "lépcső, sarok": "A harmadik foktól lefelé vaksötét.",
  },
});

export const larder = room({
  name: "kamra",
  aliases: ["éléskamra", "spájz"],
  known: true,
  text: "Kolbászok és hagymafüzérek lógnak a gerendáról. A legfelső polcra az kerül, amit a gazda saját magától is félt.",
  exits: { west: "kitchen" },
  scenery: {
    "kolbász, hagymafüzér, hagyma": {
      edible: true,
      text: "Télire való. Tizenhárom törpnek előétel.",
      replies: { take: "Ez marad. Valaminek haza is kell várnia.", smell: "Füst és fokhagyma. Nehéz itt hagyni." },
    },
    gerenda: "Füstös tölgyfa, jó erős.",
  },
  mentions: "gazda",
});

export const wine_cellar = room({
  name: "pince",
  known: true,
  dark: true,
  text: "Hűvös, dohos boltozat. A fal mentén poros palackok alszanak, a sarokban pók sző.",
  exits: { up: "kitchen" },
  scenery: {
    "palack, bor, üveg": {
      plural: true,
      text: "Az öreg Zsákos borai. Még nem jött el az alkalom, és a törpök úgyis sört isznak.",
      replies: {
        take: "Még nem jött el az alkalom.",
        drink: "Még nem jött el az alkalom.",
        open: "Még nem jött el az alkalom.",
      },
    },
    "pók, sarok": "Körömnyi kis jószág. Ennél nagyobb errefelé nem terem.",
    "boltozat, fal": "Salétrom virágzik rajta.",
  },
});
