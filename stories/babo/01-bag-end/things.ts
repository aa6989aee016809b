import { action, synonyms, thing } from "babo/story";

export const green_door = thing({
  name: "zöld ajtó",
  aliases: ["bejárat", "bejárati ajtó", "kerek ajtó", "kilincs", "rézgomb"],
  scenery: true,
  open: true,
  text: "Kerek, frissen festett ajtó, a közepén rézgombbal.",
});

export const bag_end_hill = thing({
  name: "domboldal",
  aliases: ["domb", "ház"],
  in: "front_garden",
  scenery: true,
  text: "Bilbó dombja. Kívül fű, belül kényelem.",
});

export const door_mark = thing({
  name: "jel",
  aliases: ["rúna", "karcolás"],
  in: "front_garden",
  scenery: true,
  hidden: true,
  text: "Egyetlen szálkás rúna az ajtó friss festékében.",
  replies: { rub: "Nem jön le. A varázslók alapos munkát végeznek." },
});

export const bench = thing({
  name: "pad",
  in: "front_garden",
  scenery: true,
  surface: true,
  enterable: true,
  text: "Pipázásra találták ki.",
});

export const scarecrow = thing({
  name: "madárijesztő",
  aliases: ["mellény", "zseb"],
  in: "vegetable_patch",
  scenery: true,
  text: "Jól áll rajta a mellény. Az egyik zsebe gyanúsan dudorodik.",
});

export const clay_pipe = thing({
  name: "cseréppipa",
  aliases: ["pipa", "régi pipa"],
  text: "Tavaly óta keresi a gazdája. Kicsit csorba, de jól szelel.",
  replies: { smell: "Dohány, és egy csomó nyugodt délután." },
});

export const pegs = thing({
  name: "fogas",
  in: "entrance_hall",
  scenery: true,
  surface: true,
  text: "Tizennégy kampó. Eddig senki sem értette, minek ennyi.",
});

export const fireplace = thing({
  name: "kandalló",
  in: "parlour",
  scenery: true,
  container: true,
  text: "Tegnap este óta kihűlt.",
  replies: { light: "Nyáron, délelőtt? Mit szólnának a szomszédok?" },
});

export const charcoal = thing({
  name: "faszén",
  aliases: ["szén", "széndarab"],
  in: "fireplace",
  mass: true,
  weight: 0,
  text: "Fog, mint a legjobb ceruza.",
});

export const stool = thing({
  name: "sámli",
  aliases: ["zsámoly", "kisszék"],
  in: "parlour",
  weight: 3,
  surface: true,
  enterable: true,
  text: "Háromlábú. Az ülőkéjén lisztes talpnyom: nem csak ülni szoktak rajta.",
});

export const desk = thing({
  name: "íróasztal",
  aliases: ["asztal"],
  in: "study",
  scenery: true,
  surface: true,
  text: "Egyetlen fiókja van.",
});

export const desk_drawer = thing({ name: "fiók", in: "study", fixed: true, openable: true, holds: 3 });

export const long_pipe = thing({
  name: "pipa",
  aliases: ["hosszú pipa"],
  in: "desk_drawer",
  text: "Hosszú szárú ünneplő pipa, már meg is van tömve.",
  replies: { smell: "Dohány, és egy csomó nyugodt délután." },
});

export const quill = thing({
  name: "lúdtoll",
  aliases: ["toll", "tinta"],
  in: "desk",
  weight: 0,
  text: "A hegyén még nedves a tinta.",
  replies: { use: "Írni csak azt érdemes, amit elolvasnak. Például egy aláírást." },
});

export const dresser = thing({
  name: "komód",
  aliases: ["fiók"],
  in: "bedroom",
  scenery: true,
  openable: true,
  holds: 8,
  text: "Levendulaszag szivárog belőle.",
});

export const handkerchief = thing({
  name: "zsebkendő",
  aliases: ["kendő"],
  in: "dresser",
  weight: 0,
  text: "Vasalt, monogramos. Rendes babó enélkül a kapuig sem megy.",
});

export const long_table = thing({
  name: "asztal",
  aliases: ["hosszú asztal"],
  in: "dining_room",
  scenery: true,
  surface: true,
  text: "Tizenöten is elférnek körülötte.",
  replies: { enter: "Nincs most idő üldögélni." },
});

export const jug = thing({
  name: "kancsó",
  aliases: ["korsó"],
  in: "kitchen",
  weight: 2,
  holds: 4,
  text: "Öblös cserépkancsó, akkora, mint egy vödör.",
});

export const top_shelf = thing({
  name: "polc",
  aliases: ["felső polc", "legfelső polc"],
  in: "larder",
  scenery: true,
  surface: true,
  text: "Lábujjhegyen sem éred el.",
});

export const seed_cake = thing({
  name: "kalács",
  aliases: ["mákos kalács", "sütemény"],
  in: "top_shelf",
  weight: 2,
  edible: true,
  text: "Mákos, fonott, kétkarnyi. Vasárnapra sült.",
  replies: { smell: "Mák és vaj. A törpök már a kertből érezték.", taste: "Egy morzsa. Kár lesz érte." },
});

export const ale_barrel = thing({
  name: "hordó",
  aliases: ["söröshordó", "sör", "csap"],
  in: "wine_cellar",
  weight: 55,
  text: "Színültig van barna sörrel. Csap is van rajta. Annak idején négyen gurították le ide.",
  listed: "A fal mellett söröshordó áll.",
});

export const ale = thing({
  name: "sör",
  aliases: ["barna sör"],
  mass: true,
  weight: 4,
  drinkable: true,
  text: "Barna, hideg, és szép habja van.",
  replies: { smell: "Maláta és pince." },
});

export const contract = thing({
  name: "szerződés",
  aliases: ["papír", "irat", "kaland"],
  weight: 0,
  text: "Hosszú papír, sűrű betűkkel. Az alján egy üres vonal vár a betörő nevére.",
  replies: {
    read: "„Alulírott betörő a Hegyig elmegy, oda bemegy, és lehetőleg ki is jön. Bére a kincs tizennegyede. Sárkánytűz okozta kárért a társaság nem felel.”",
  },
});

export const kitchen_window = thing({
  name: "konyhaablak",
  aliases: ["ablak", "párkány"],
  in: "kitchen",
  scenery: true,
  openable: true,
  open: true,
  text: "Kerek, és éppen könyékmagasságban néz a kertre.",
});

export const sugar_tongs = thing({
  name: "cukorfogó",
  in: "kitchen",
  scenery: true,
  text: "Ezüst, még a nagymamáé volt. A rokonság egy része szerint nem Bilbóra akarta hagyni.",
});

export const prying_cousin = thing({
  name: "sógornő",
  aliases: ["rokon", "esernyő"],
  in: ["front_garden", "kitchen", "dining_room"],
  scenery: true,
  distant: true,
  hidden: true,
  text: "Körbe-körbe sétál a domb körül: előkert, ebédlő, konyha. Amíg nézik, csak a rózsákat csodálja.",
});

export const sign = action({
  usages: [
    { verbs: "aláír ír elfogad", thing: "acc", tool: "ins?" },
    { verbs: "ráír", thing: "sub", tool: "ins?" },
  ],
  tool: { prefer: "held" },
});

export const let_in = action({
  usages: [{ verbs: "beenged behív", thing: "acc?", target: "sub?" }],
  thing: { reach: "any" },
  target: { reach: "any" },
});

export const ways_to_draw_ale = synonyms({
  action: "pour",
  usages: [{ verbs: "csapol", thing: "acc", target: "to?", tool: "ela?" }],
});
