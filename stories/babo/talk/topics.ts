// What can be asked about, and is no one thing. In a question a topic hides every thing of its name, so subjects.lua
// leads back from it to the thing at hand.

import { topic, vocabulary } from "babo/story";

export const gold_topic = topic({
  name: "arany",
  aliases: ["kincs", "jutalom", "vagyon", "pénz", "fizetség", "rész", "vám"],
});
export const road_topic = topic({ name: "út", aliases: ["utazás", "kaland", "küldetés", "terv"] });
export const home_topic = topic({ name: "otthon", aliases: ["Zsáklak", "honvágy"] });
export const food_topic = topic({ name: "étel", aliases: ["evés", "ennivaló", "ebéd", "vacsora", "éhség", "élelem"] });
// The plural is a word of its own, since a room is named „tündék tisztása”.
export const elves_topic = topic({ name: "tünde", aliases: ["tündék"] });
export const goblins_topic = topic({ name: "kobold", aliases: ["ork"] });
export const weather_topic = topic({ name: "időjárás", aliases: ["idő", "eső", "vihar"] });
export const dwarves_topic = topic({ name: "törp", aliases: ["társaság", "csapat"] });
export const weapons_topic = topic({ name: "fegyver" });
export const song_topic = topic({ name: "dal", aliases: ["ének", "nóta", "zene", "rím"] });
export const family_topic = topic({
  name: "család",
  aliases: ["rokon", "testvér", "anya", "apa", "feleség", "gyerek", "Gimli"],
});
export const fear_topic = topic({ name: "félelem", aliases: ["halál", "veszély", "veszélyes", "bátorság"] });

export const pipe_topic = topic({ name: "pipa", aliases: ["dohány"] });
export const trolls_topic = topic({ name: "troll" });
export const spiders_topic = topic({ name: "pók" });
export const eagles_topic = topic({ name: "sas" });
export const wargs_topic = topic({ name: "varg", aliases: ["farkas"] });
export const giants_topic = topic({ name: "kőóriás", aliases: ["óriás"] });
export const ponies_topic = topic({ name: "póni" });
export const thror_topic = topic({ name: "Thrór", aliases: ["Thráin", "nagyapa"] });
export const dale_topic = topic({ name: "Suhatag" });
export const lake_town_topic = topic({ name: "Tóváros", aliases: ["város"] });
export const rivendell_topic = topic({ name: "Völgyzugoly" });
export const misty_topic = topic({ name: "a Ködhegység", aliases: ["hegység"] });
export const secret_door_topic = topic({ name: "rejtekajtó" });
export const magic_topic = topic({ name: "varázslat", aliases: ["varázslás", "mágia", "bot"] });
export const war_topic = topic({ name: "háború", aliases: ["csata", "harc", "sereg"] });
export const climbing_topic = topic({ name: "mászás", aliases: ["mászó"] });
export const tea_topic = topic({ name: "tea", aliases: ["uzsonna"] });
export const advice_topic = topic({ name: "tanács", aliases: ["javaslat"] });
export const burglar_topic = topic({ name: "betörés", aliases: ["lopás"] });

export const talk_spelling = vocabulary({ names: "ork Zölderdő Vasdombok" });
