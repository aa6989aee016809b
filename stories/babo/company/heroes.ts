import { character, thing } from "babo/story";

type Hero = Parameters<typeof character>[0];

// The heroes know every room only so that a hint can point the way. They walk through those that have been seen.
const dwarf = (fields: Hero): ReturnType<typeof character> =>
  character({
    hero: true,
    in: "mill_bridge",
    knows: "everywhere",
    ...fields,
    aliases: ["törp", ...(fields.aliases ?? [])],
  });

const hood = (colour: string, owner: string, text: string): ReturnType<typeof thing> =>
  thing({ name: `${colour} csuklya`, aliases: ["kámzsa"], in: owner, worn: true, weight: 0, text });

export const bilbo = character({
  name: "Bilbó",
  aliases: ["Zsákos", "Zsákos Bilbó", "babó", "betörő"],
  in: "front_garden",
  page: 1,
  knows: "everywhere",
  colour: "green",
  pace: 2,
  strength: 20,
  weight: 20,
  text: "Pocakos, gyapjas lábú babó. Elfér ott, ahol más nem, és úgy tud járni, hogy a fű sem veszi észre.",
});

export const thorin = dwarf({
  name: "Thorin",
  aliases: ["Tölgypajzsos", "Tölgypajzsos Thorin"],
  page: 2,
  colour: "sky",
  strength: 35,
  text: "Thrór unokája, király ország nélkül. Ha ő szól, arra urak és őrök is felkapják a fejüket.",
});

export const balin = dwarf({
  name: "Balin",
  page: 3,
  colour: "red",
  text: "Hófehér szakállú, jóságos öreg. Ő az őrszem: ha körülkémlel, azt is meglátja, ami másnak csak pára.",
});

export const bombur = dwarf({
  name: "Bombur",
  page: 4,
  colour: "lime",
  pace: 5,
  weight: 90,
  text: "Két törp súlya egy övben. Lassan jár, de ahová leül, az ott is marad, és a semmiből is vacsorát főz.",
});

export const dwalin = dwarf({
  name: "Dwalin",
  colour: "forest",
  strength: 45,
  text: "Szűkszavú, sebhelyes öklű harcos. Amire ő lesújt, az eltörik.",
});

export const fili = dwarf({
  name: "Fili",
  colour: "blue",
  pace: 2.3,
  strength: 28,
  text: "Szőke, hosszú orrú legény, Thorin unokaöccse. Amit eldob, az oda esik, ahová szánta.",
});

export const kili = dwarf({
  name: "Kili",
  colour: "teal",
  pace: 2,
  strength: 26,
  weight: 34,
  text: "A legfiatalabb, Fili öccse. Fára, falra, sziklára úgy megy fel, mint más a lépcsőn.",
});

export const dori = dwarf({
  name: "Dori",
  colour: "purple",
  pace: 3.7,
  strength: 70,
  weight: 48,
  text: "Gondosan font szakállú, örökké zsörtölődő törp. Ő a legerősebb: hordót, követ, babót egyaránt elbír.",
});

export const nori = dwarf({
  name: "Nori",
  colour: "pink",
  pace: 2.7,
  strength: 27,
  text: "Fürge ujjú, félrenéző törp. A legtöbb zárat kulcs nélkül is kinyitja, és nem szereti, ha kérdik, hol tanulta.",
});

export const ori = dwarf({
  name: "Ori",
  colour: "grey",
  pace: 3.3,
  strength: 24,
  text: "Tintafoltos, halk szavú írnok. Elolvas minden rúnát és minden régi írást.",
  answers: {
    thror_map: "– Egy rúna van rajta, az is annyit tesz: ajtó – motyogja Ori. – De a margója gyanúsan széles.",
  },
});

export const oin = dwarf({
  name: "Óin",
  colour: "brown",
  pace: 4,
  strength: 29,
  text: "Nagyothalló vén javas. Ismer minden füvet és bogyót, és tudja, melyik mire jó.",
});

export const gloin = dwarf({
  name: "Glóin",
  colour: "white",
  pace: 3.3,
  strength: 38,
  text: "Lobbanékony, rőt szakállú törp. Tüzet gyújt szélben, esőben, akár a puszta kovájával is.",
});

export const bifur = dwarf({
  name: "Bifur",
  colour: "yellow",
  pace: 4.3,
  strength: 40,
  text: "Borzas bányász. Ha ásni kezd, a föld magától utat enged, és a kő hangjából is ért.",
});

export const bofur = dwarf({
  name: "Bofur",
  colour: "orange",
  pace: 2.7,
  strength: 32,
  text: "Nevető szemű muzsikus. Ha énekel, megáll a kanál a levegőben, és elalszik a harag.",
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
