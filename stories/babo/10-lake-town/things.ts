import { character, synonyms, thing, topic } from "babo/story";

export const beached_barrels = thing({
  name: "hordó",
  aliases: ["dugó", "fedél", "donga", "abroncs", "hordófedél"],
  in: "lake_shore",
  scenery: true,
  plural: true,
  container: true,
  transparent: true,
  openable: true,
  text: "A réseken szakáll lóg ki. A fedelük bedagadt a víztől.",
  replies: { listen: "Csöpögés, és valami a nagyanyádról.", knock: "– Foglalt! – nyögi valaki." },
});

export const boat_hook = thing({
  name: "csáklya",
  aliases: ["horog", "vashorog", "nyél", "kampósbot", "feszítővas"],
  in: "raft_hut",
  weight: 3,
  text: "Hosszú nyél, a végén vashorog. A tutajosok mindenhez ezt használják.",
});

export const lake_weeds = thing({
  name: "gaz",
  aliases: ["csalán", "dudva", "gyógyfű", "gyógynövény", "fű", "növény", "gyom", "menta"],
  in: "reed_bank",
  scenery: true,
  text: "Az egyik biztosan jó náthára, a többi meg biztosan nem.",
});

export const water_mint = thing({
  name: "vízimenta",
  aliases: ["gyógyszer", "csokor", "menta", "tea", "orvosság"],
  mass: true,
  weight: 0,
  text: "Már a szagától kitisztul az ember feje.",
});

export const lake_onion = thing({
  name: "vöröshagyma",
  aliases: ["hagyma", "hagymaleves", "leves"],
  in: "lake_market",
  text: "Akkora, mint egy babó feje. Már ránézésre is könnyet csal.",
  replies: { eat: "Nyersen csak sírni lehet tőle.", smell: "Már ettől is könnyebb a levegővétel." },
});

export const dried_bream = thing({
  name: "szárított hal",
  aliases: ["szárított keszeg", "hal"],
  in: "lake_market",
  text: "Kemény, lapos, és jól fekszik a kézben. Deszkának is elmenne.",
  replies: { eat: "Beletörne a fogad.", smell: "Tóváros, kicsiben." },
});

export const lake_guard = character({
  name: "hídőr",
  aliases: ["poroszló", "őrszem", "őr", "vámos", "strázsa"],
  in: "lake_bridgehead",
  text: "Húsz éve őrzi a hidat, és még sosem jött rajta senki érdekes.",
  answers: { otherwise: "– Csavargót nem engedek be – mondja az őr. – Van köztetek valaki, aki valaki?" },
  replies: {
    bid: "– Csavargótól pénzt sem fogadhatok el – sajnálkozik az őr.",
    attack: "Vendégségbe jöttetek, nem ostromra.",
  },
});

export const lake_master = character({
  name: "városbíró",
  aliases: ["aranylánc", "toka", "bíró", "polgármester", "elöljáró"],
  in: "lake_town_hall",
  text: "Aranylánc, három toka, két fürge szem. Mindig azt gondolja, amit a többség, csak egy kicsit hamarabb.",
  answers: {
    bard: "– Bard? Árvizet jósol meg döglött halat – legyint a bíró. – És az a baj, hogy be is jön.",
    black_arrow: "– Fogadás az fogadás – mondja a bíró. – Hozza le, aki tudja.",
    smaug_topic: "– Hatvan éve nem látta senki – mondja a bíró. – Adót sem fizet.",
    otherwise: "– Én a nép szavát követem – mosolyog a bíró. – Amit ők megéljeneznek, azt én megadom.",
  },
});

export const bard = character({
  name: "Bard",
  aliases: ["íj", "íjász", "kapitány"],
  in: "lake_quay",
  text: "Szikár, komor íjász, a suhatagi urak ivadéka. Ritkán szól, és ritkán téved.",
  answers: {
    black_arrow: "– Apáról fiúra szállt – mondja Bard. – Még sosem hibázott.",
    smaug_topic: "– A sárkány nem felejt – mondja Bard. – És ami fából van, az ég.",
    thorin: "– Nem az ellensége vagyok – mondja Bard. – Csak nekem is vannak, akikért felelek.",
    otherwise: "– Rossz szél fúj a Hegy felől – mondja Bard.",
  },
});

export const belfry_ladder = thing({
  name: "létra",
  scenery: true,
  open: true,
  openable: false,
  text: "Negyven fok, és mind nyikorog.",
});

export const dale_bell = thing({
  name: "harang",
  aliases: ["felirat", "rúna", "jóslat", "írás"],
  in: "lake_belfry",
  scenery: true,
  text: "Suhatagból mentették ide. A peremén kopott rúnák futnak körbe.",
  replies: { pull: "Egyet kondul. Odalent három kofa összepakol.", knock: "Halkan, hosszan zúg." },
});

export const weathercock = thing({
  name: "szélkakas",
  aliases: ["bádogkakas", "szélforgó", "kakas", "sisak", "tető", "csúcs"],
  in: "lake_belfry",
  scenery: true,
  surface: true,
  distant: true,
  text: "Bádogkakas. Lazán ül a nyársán, és minden fuvallatra megpördül.",
});

export const black_arrow = thing({
  name: "fekete nyíl",
  aliases: ["nyílvessző", "vessző"],
  in: "weathercock",
  weight: 0,
  text: "Egy darab fekete acél, törp kovács jegyével. Nem fog rajta a rozsda.",
});

export const lake_warehouse = thing({
  name: "raktár",
  aliases: ["éléstár", "magtár", "raktárajtó", "ajtó"],
  in: "lake_quay",
  scenery: true,
  container: true,
  openable: true,
  locked: true,
  key: "warehouse_key",
  text: "A város éléstára. A kulcsát a bíró őrzi.",
  replies: { go_to: "Plafonig tele van. Elég, ha kinyitod." },
});

export const warehouse_key = thing({
  name: "raktárkulcs",
  aliases: ["kulcs"],
  weight: 0,
  text: "Zsíros a sok őrzéstől.",
});

export const ration_chest = thing({
  name: "elemózsiás láda",
  aliases: ["készlet", "ellátmány", "elemózsia", "élelem", "útravaló", "kétszersült"],
  in: "lake_warehouse",
  weight: 50,
  text: "Egy hónapra való kétszersült. A súlya is annyi, mint egy hónapé.",
  replies: { eat: "Lesz még alkalmad megunni.", open: "Le van szögezve, Bombur miatt." },
});

export const lake_barge = thing({
  name: "bárka",
  aliases: ["ladik", "vitorlás", "csónak", "hajó", "dereglye", "evező"],
  in: "lake_quay",
  scenery: true,
  container: true,
  text: "Tizennégy utasra és egy ládára való.{if barge_chain is in lake_quay| Lánc köti a parthoz.}{if barge_leak is in lake_quay| A fenekén lék van.}",
});

export const barge_chain = thing({
  name: "lánc",
  aliases: ["lakat", "zár"],
  in: "lake_quay",
  scenery: true,
  text: "Karvastag lánc, rajta a város lakatja. A kulcsa a sáfár övén csörög.",
});

export const barge_leak = thing({
  name: "lék",
  aliases: ["lyuk"],
  in: "lake_quay",
  scenery: true,
  text: "Tenyérnyi, keskeny rés két deszka között. A bíró nem a legjobb bárkáját adja.",
});

export const masters_bond = thing({
  name: "adóslevél",
  aliases: ["szerződés", "papír", "írás", "lábjegyzet"],
  fixed: true,
  text: "Három sor nagy betű, alatta negyven sor apró.",
  listed: "A bíró előtt adóslevél fekszik.",
  replies: { take: "A bíró rajta tartja a könyökét." },
});

export const lake_steward = character({
  name: "sáfár",
  aliases: ["hivatalnok", "kulcsár"],
  in: "lake_town_hall",
  text: "Sovány ember, kövér kulcskarikával. Amit a bíró megígér, azt ő akadályozza meg.",
  answers: {
    barge_chain: "– A bárkát megkaptátok – mondja a sáfár. – A lánc a városé. Hogy össze vannak kötve, az sajnálatos.",
    barge_leak: "– A leltár szerint az szellőző – mondja a sáfár.",
    lake_barge: "– Tavaly még úszott – mondja a sáfár.",
    lake_master: "– A bíró úr bőkezű – mondja a sáfár. – Ezért vagyok én.",
    masters_bond: "– Én másoltam – mondja a sáfár. – Az apró betűre külön büszke vagyok.",
    thorin: "– Ha király beszél, ott kell állnom – sóhajtja a sáfár. – Benne van a szabályzatban.",
    bard: "– Folyton vödröket igényel – mondja a sáfár.",
    smaug_topic: "– Nem szerepel a nyilvántartásban – mondja a sáfár.",
    otherwise: "– Írásban tessék – mondja a sáfár. – Nekem körutam van: városháza, piac, rakpart.",
  },
});

export const ways_to_haggle = synonyms({
  action: "haggle",
  usages: [{ verbs: "alkuszik alkudozik" }, { verbs: "lealkuszik", thing: "acc" }],
});

export const head_cold = topic({ name: "nátha", aliases: ["megfázás", "tüsszentés", "betegség", "hurut", "láz"] });
