import { character, thing } from "babo/story";

type Hero = Parameters<typeof character>[0];

const dwarf = (fields: Hero): ReturnType<typeof character> =>
  character({ hero: true, in: "mill_bridge", ...fields, aliases: ["törp", ...(fields.aliases ?? [])] });

const hood = (colour: string, owner: string, text: string): ReturnType<typeof thing> =>
  thing({ name: `${colour} csuklya`, aliases: ["kámzsa"], in: owner, worn: true, weight: 0, text });

export const bilbo = character({
  name: "Bilbó",
  aliases: ["Zsákos", "Zsákos Bilbó", "babó", "betörő"],
  in: "front_garden",
  page: 1,
  colour: "green",
  pace: 2,
  strength: 20,
  weight: 20,
  text: "Pocakos, gyapjas lábú babó. Elfér ott, ahol más nem, és úgy tud járni, hogy a fű sem veszi észre.",
  answers: {
    otherwise: "– Én ilyenkor már uzsonnázni szoktam – sóhajtja Bilbó.",
    the_ring: "– Milyen gyűrű? – kérdi Bilbó, és a zsebére teszi a kezét. – Ja, az. Találtam.",
    mountain_topic: "– Azt mondták, vacsorára nem érünk haza – sóhajtja Bilbó.",
  },
});

export const thorin = dwarf({
  name: "Thorin",
  aliases: ["Tölgypajzsos", "Tölgypajzsos Thorin"],
  page: 2,
  colour: "sky",
  strength: 35,
  text: "Thrór unokája, király ország nélkül. Ha ő szól, arra urak és őrök is felkapják a fejüket.",
  answers: {
    thror_map: "– Nagyapám keze vonása – mondja Thorin. – Minden hajtását ismerem, mégis titkol valamit.",
    distant_trolls: "– Ahol troll van, ott zsákmány is van – mondja Thorin. – Lássuk, mit tud a betörő!",
    smaug_topic: "– Az én csarnokomban alszik, az én aranyamon – feleli Thorin. – Egyelőre.",
    mountain_topic: "– Ott születtem – mondja Thorin. – És nem szándékozom máshol meghalni.",
    arkenstone: "– A Hegy szíve – mondja Thorin. – Aki látta, az mást már nem néz meg.",
    thror_key: "– Apám hagyta rám – mondja Thorin. – Az ajtót hozzá nekem kell megtalálnom.",
    otherwise: "– Amit a Hegy alatt hagytunk, azért minden mérföld olcsó – mondja Thorin.",
  },
});

export const balin = dwarf({
  name: "Balin",
  page: 3,
  colour: "red",
  text: "Hófehér szakállú, jóságos öreg. Ő az őrszem: ha körülkémlel, azt is meglátja, ami másnak csak pára.",
  answers: {
    otherwise: "– Előbb nézzük meg jól, fiam – mondja Balin. – Sietni azután is ráérünk.",
    mountain_topic: "– Gyerek voltam, amikor eljöttünk – mondja Balin. – A lépcsőkorlátra emlékszem, meg a füstre.",
    distant_trolls:
      "– Nagyok, buták, és nem bírják a napot – mondja Balin. – Az elsővel vigyázz, fiam, a másik kettővel élj.",
    smaug_topic: "– Egyszer láttam, felülről jött – mondja Balin. – Azóta mindig felnézek, ha szél támad.",
    thorin: "– Nehéz természet – mondja Balin. – De én láttam, mit cipel.",
  },
});

export const bombur = dwarf({
  name: "Bombur",
  page: 4,
  colour: "lime",
  pace: 5,
  weight: 90,
  text: "Két törp súlya egy övben. Lassan jár, de ahová leül, az ott is marad, és a semmiből is vacsorát főz.",
  answers: {
    otherwise: "– Erről evés után szívesen beszélek – szuszogja Bombur.",
    recipe_topic: "– Minden a pácon múlik – mondja Bombur. – A többi csak tűz.",
  },
});

export const dwalin = dwarf({
  name: "Dwalin",
  colour: "forest",
  strength: 45,
  text: "Szűkszavú, sebhelyes öklű harcos. Amire ő lesújt, az eltörik.",
  answers: { otherwise: "– Hm – mondja Dwalin, és ezzel mindent elmondott." },
});

export const fili = dwarf({
  name: "Fili",
  colour: "blue",
  pace: 2.3,
  strength: 28,
  text: "Szőke, hosszú orrú legény, Thorin unokaöccse. Amit eldob, az oda esik, ahová szánta.",
  answers: { otherwise: "– Fogadjunk, hogy innen is eltalálom! – vigyorog Fili." },
});

export const kili = dwarf({
  name: "Kili",
  colour: "teal",
  pace: 2,
  strength: 26,
  weight: 34,
  text: "A legfiatalabb, Fili öccse. Fára, falra, sziklára úgy megy fel, mint más a lépcsőn.",
  answers: { otherwise: "– Felülről biztosan jobban látszik – mondja Kili, és már keresi is a fogást." },
});

export const dori = dwarf({
  name: "Dori",
  colour: "purple",
  pace: 3.7,
  strength: 70,
  weight: 48,
  text: "Gondosan font szakállú, örökké zsörtölődő törp. Ő a legerősebb: hordót, követ, babót egyaránt elbír.",
  answers: { otherwise: "– És a végén persze megint én cipelem – morogja Dori." },
});

export const nori = dwarf({
  name: "Nori",
  colour: "pink",
  pace: 2.7,
  strength: 27,
  text: "Fürge ujjú, félrenéző törp. A legtöbb zárat kulcs nélkül is kinyitja, és nem szereti, ha kérdik, hol tanulta.",
  answers: {
    otherwise: "– Én ott sem voltam – mondja Nori, pedig senki sem vádolta.",
    dwarf_cell: "– Tündezár, három perc – mondja Nori. – Csak egy görbe szög kellene hozzá.",
    troll_door: "– Ekkora zárba be is sétálhatnék – mondja Nori. – Csak szólj.",
  },
});

export const ori = dwarf({
  name: "Ori",
  colour: "grey",
  pace: 3.3,
  strength: 24,
  text: "Tintafoltos, halk szavú írnok. Elolvas minden rúnát és minden régi írást.",
  answers: {
    otherwise: "– Olvastam erről valahol – motyogja Ori. – A lap alján, apró betűvel.",
    thror_map: "– Egy rúna van rajta, az is annyit tesz: ajtó – motyogja Ori. – De a margója gyanúsan széles.",
    runes_topic: "– A törp rúnát mind elolvasom – motyogja Ori. – A tündékét Elrondra hagyom.",
  },
});

export const oin = dwarf({
  name: "Óin",
  colour: "brown",
  pace: 4,
  strength: 29,
  text: "Nagyothalló vén javas. Ismer minden füvet és bogyót, és tudja, melyik mire jó.",
  answers: { otherwise: "– Tessék? – kérdi Óin. – Arra is útifű kell." },
});

export const gloin = dwarf({
  name: "Glóin",
  colour: "white",
  pace: 3.3,
  strength: 38,
  text: "Lobbanékony, rőt szakállú törp. Tüzet gyújt szélben, esőben, akár a puszta kovájával is.",
  answers: { otherwise: "– Kevesebb beszéd, több gyújtós! – pattog Glóin." },
});

export const bifur = dwarf({
  name: "Bifur",
  colour: "yellow",
  pace: 4.3,
  strength: 40,
  text: "Borzas bányász. Ha ásni kezd, a föld magától utat enged, és a kő hangjából is ért.",
  answers: { otherwise: "– Odalent minden egyszerűbb – dörmögi Bifur." },
});

export const bofur = dwarf({
  name: "Bofur",
  colour: "orange",
  pace: 2.7,
  strength: 32,
  text: "Nevető szemű muzsikus. Ha énekel, megáll a kanál a levegőben, és elalszik a harag.",
  answers: { otherwise: "– Erről tudok egy nótát – derül fel Bofur. – Negyven versszak, de gyorsan megy." },
});

export const bilbo_hood = thing({
  name: "zöld csuklya",
  aliases: ["kámzsa"],
  in: "pegs",
  wearable: true,
  weight: 0,
  text: "Kiránduláshoz való, de a kertkapunál messzebb még sosem járt.",
});
export const thorin_hood = hood("égszínkék", "thorin", "Ezüstbojt lóg a csúcsán.");
export const balin_hood = hood("piros", "balin", "Sok tél fakította, mégis messziről látszik.");
export const bombur_hood = hood("almazöld", "bombur", "A szegélyén egy egész étlap nyomai.");
export const dwalin_hood = hood("sötétzöld", "dwalin", "Három helyen foltozták, mindháromszor kardvágás után.");
export const fili_hood = hood("kék", "fili", "Vadonatúj, és Fili vigyáz is rá.");
export const kili_hood = hood("türkiz", "kili", "Tele van gyantával és fakéreggel.");
export const dori_hood = hood("lila", "dori", "Egyetlen ránc sincs rajta.");
export const nori_hood = hood("mályvaszín", "nori", "Gyanúsan sok a belső zsebe.");
export const ori_hood = hood("szürke", "ori", "Toll és tinta törlésére is szolgál.");
export const oin_hood = hood("barna", "oin", "Kakukkfű és kámfor illata árad belőle.");
export const gloin_hood = hood("fehér", "gloin", "Apró lyukakat égetett bele a szikra.");
export const bifur_hood = hood("sárga", "bifur", "A ráncaiban hét tárna pora ül.");
export const bofur_hood = hood("narancsszín", "bofur", "Két füle van, és mindkettő lobog.");

export const gandalf = character({
  name: "Gandalf",
  aliases: ["varázsló", "mágus", "öreg"],
  in: "front_garden",
  strength: 250,
  text: "Szálas öregember szürke köpenyben. A szemöldöke alól úgy néz, mintha már tudná a válaszodat.",
  answers: {
    bilbo: "– Bilbóban van egy kamra, amelyet még ő maga sem nyitott ki – mondja Gandalf.",
    thorin: "– Büszke, és van is mire – mondja Gandalf. – Éppen ez a baj vele.",
    thror_map: "– Thorin apja bízta rám, sötét helyen – mondja Gandalf. – Több van rajta, mint amennyi látszik.",
    thror_key: "– Kis kulcs, nagy ajtó – mondja Gandalf. – El ne hagyjátok.",
    smaug_topic: "– Öreg, hiú és éber – mondja Gandalf. – A második még hasznotokra lehet.",
    mountain_topic:
      "– Messze van, és lakik benne valaki – mondja Gandalf. – A többit útközben, hogy legyen miről beszélni.",
    the_ring: "– Gyűrű? – Gandalf felvonja a szemöldökét. – Abból sokféle van. Egyikkel sem szoktam játszani.",
    false_wall: "– Túl sima – mondja Gandalf. – Én megkopogtatnám.",
    distant_trolls: "– Éjjel hús, nappal kő – mondja Gandalf. – Az eszük mindkétszer ugyanannyi.",
    elrond: "– Mindent elolvas, és semmit sem felejt – mondja Gandalf. – A konyhája is jó.",
    beorn: "– Hamar megharagszik, és lassan felejt – mondja Gandalf. – De a jó mesének nem tud ellenállni.",
    otherwise: "– Mindent a maga idejében – hunyorít Gandalf. – Ha nagyon megakadtál, kérj egy tippet.",
    whereabouts: "– Elöl – mondja Gandalf. – Aztán hátul. Mindig ott, ahol éppen nem kerestetek.",
  },
});

export const boots = thing({
  name: "csizma",
  aliases: ["cipő", "lábbeli"],
  in: "everywhere",
  scenery: true,
  text: "A törpök vasalt csizmát hordanak, Bilbó a saját talpát.",
  replies: {
    take_off: "Bilbón nincs, egy törp pedig előbb válik meg a szakállától.",
    take: "Bilbón nincs, egy törp pedig előbb válik meg a szakállától.",
    wear: "A törpökön már rajta van, Bilbó pedig hallani sem akar róla.",
  },
});
