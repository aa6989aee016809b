import { character, synonyms, thing, topic } from "babo/story";

export const juniper = thing({
  name: "boróka",
  aliases: ["borókabokor", "bokor"],
  in: "ravine_edge",
  scenery: true,
  text: "Az ágai a földet söprik. Az egyik fényesre kopott, mintha sokan hajtották volna már félre.",
  replies: { smell: "Gyanta, és alóla mintha friss kenyér." },
});

export const valley_steps = thing({
  name: "lépcső",
  aliases: ["ösvény", "lejárat"],
  scenery: true,
  hidden: true,
  open: true,
  openable: false,
  text: "Fehér kövekből rakták, és éppen egy póni széles.",
});

export const stone_arch = thing({
  name: "kőív",
  aliases: ["híd", "kőhíd"],
  in: "valley_bridge",
  scenery: true,
  text: "Egyesével is szűk.",
});

export const rhyming_elf = character({
  name: "tünde",
  aliases: ["dalnok", "énekes", "tündér"],
  in: "valley_bridge",
  text: "Lehet vagy kétezer éves, és egy nappal sem komolyabb tizenkettőnél.",
  answers: { otherwise: "– Ne a lábad elé nézz, akkor nem esel le – tanácsolja a tünde. – Vagy fordítva volt?" },
  listed: "A híd közepén egy tünde lógatja a lábát.",
});

export const beard_topic = topic({ name: "szakáll" });

export const moon_letters_topic = topic({ name: "holdbetű", aliases: ["holdrúna", "holdtükör"] });

export const runes_topic = topic({ name: "rúna", aliases: ["Glamdring"] });

export const durin_topic = topic({ name: "Durin", aliases: ["Durin napja"] });

export const elrond = character({
  name: "Elrond",
  aliases: ["házigazda", "úr"],
  in: "elrond_hall",
  text: "Az arca se öreg, se fiatal. Úgy hallgat, hogy közben okosabbnak érzed magad.",
  answers: {
    moon_letters_topic: "– Tükörrel csalták le a holdat a teraszra – mondja Elrond. – A könyvtárban megvan a módja.",
    durin_topic: "– A törpök újéve, az ősz legvégén – mondja Elrond. – Ne késsétek le.",
    smaug_topic: "– Láttam Suhatagot, amikor még szóltak a harangjai – mondja Elrond halkan.",
    silver_tray: "– Vigyétek csak – mondja Elrond. – Mindig gyanítottam, hogy többre született.",
    gandalf: "– Mindig bajt hoz, és mindig örülök neki – mondja Elrond.",
    otherwise: "– Kardot hoztatok és térképet, úgy hallom – mondja Elrond. – Szívesen megnézem, ha megmutatjátok.",
    gondolin_topic: "– Fehér város volt, hét kapuval – mondja Elrond. – Ott van a kárpiton. Máshol már nincs.",
    mountain_topic: "– Egyedül áll, és ez meglátszik a lakóin – mondja Elrond.",
  },
});

export const silver_tray = thing({
  name: "ezüsttálca",
  aliases: ["tálca", "tükör", "ezüsttükör", "csillag"],
  in: "elrond_hall",
  weight: 1,
  surface: true,
  holds: 2,
  text: "Kerek és feltűnően fényes. A peremén hét csillag fut körbe.",
  replies: {
    empty: "A süteményt le lehet venni róla, de megenni jobb.",
    rub: "Meglátod benne magad, szemöldököstül.",
  },
});

export const elf_pastry = thing({
  name: "mandulás sütemény",
  aliases: ["süti", "édesség", "porcukor"],
  in: "silver_tray",
  mass: true,
  edible: true,
  text: "Olyan könnyű, hogy porcukorral kell lesúlyozni.",
  replies: { smell: "Mandula. Bombur már az ajtóból megmondta." },
});

export const lantern_bearers = thing({
  name: "táncos",
  aliases: ["tünde", "lampion", "menet"],
  plural: true,
  in: ["elrond_porch", "herb_garden", "moon_terrace", "moon_tower"],
  scenery: true,
  distant: true,
  text: "Lampionos tündék. Egész éjjel körbejárják a házat: tornác, füveskert, terasz. Csak új nótáért állnak meg.",
});

export const moon_book = thing({
  name: "vaskos könyv",
  aliases: ["írás", "rúna", "lap", "rajz", "margó"],
  in: "elf_library",
  scenery: true,
  text: "A nyitott lapon torony, hold és asztal rajza, körülötte ősrégi rúnák.",
  replies: { take: "A könyvtáros álmában is megfogja a sarkát." },
});

export const elf_librarian = character({
  name: "könyvtáros",
  aliases: ["tünde"],
  in: "elf_library",
  asleep: true,
  text: "Ezüsthajú tünde, a létra tetején. Tavasszal ült le oda egy percre.",
  listed: "A létra tetején egy könyvtáros ül.",
});

export const lame_fawn = thing({
  name: "őzgida",
  aliases: ["őz", "gida", "őzike", "seb", "nyílvessző"],
  in: "herb_garden",
  fixed: true,
  text: "Három lábon áll, a negyediket felhasította egy fekete nyílvessző. A hegyekből jött. A seb széle már gyullad.",
  replies: { touch: "Reszket, de hagyja.", take: "Előbb a lábát kellene meggyógyítani." },
  listed: "Az ágyások között sánta őzgida áll.",
});

export const plantain_leaf = thing({
  name: "útifű",
  aliases: ["levél", "lapu"],
  in: "herb_garden",
  weight: 0,
  text: "Széles, eres, hűvös levél. Minden árokparton megterem.",
  replies: { eat: "Külsőleg használ." },
  listed: "Egy szál útifű éppen kézre esik.",
});

export const ways_to_hold_up = synonyms({
  action: "hold_fast",
  usages: [
    { verbs: "tart odatart feltart emel irányít fordít tükröz vetít", thing: "acc", target: "to felé" },
    { verbs: "világít tükröz", thing: "ins", target: "to?" },
    { verbs: "feltart odatart", thing: "acc" },
  ],
});

export const ways_to_play = synonyms({
  action: "use",
  usages: [
    { verbs: "játszik", thing: "sup" },
    { verbs: "penget megpenget megjavít", thing: "acc" },
  ],
});
