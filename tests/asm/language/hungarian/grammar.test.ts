import { beforeAll, describe, expect, test } from "vitest";
import { startGame } from "../../../../emulator/game/start.ts";
import { rareWords } from "../../../../tools/languages/hungarian/rare-words.ts";
import { SAYINGS } from "../../../../tools/languages/hungarian/sayings.ts";
import { buildStory } from "../../../../tools/project/build.ts";

let game;
let start;
beforeAll(async () => {
  game = await startGame((await buildStory("proba", { debug: true })).program);
  game.say("@parse");
  game.dropUnread();
  start = game.snapshot();
}, 120_000);

/** Plays lines, which bars separate, and gives the reply to the last. */
function play(lines) {
  game.restore(start);
  return lines
    .split(" | ")
    .map((line) => game.say(line))
    .at(-1);
}

/** The notes of the actions that a reply shows, without Bilbó's name. */
function deeds(reply) {
  const notes = [...reply.matchAll(/^\[(bilbo|thorin|bombur|gandalf): (.*)\]$/gm)]
    .filter(([, , note]) => !/^(an order|speech|no action|nouns with|the cases)/.test(note))
    .map(([, actor, note]) => (actor === "bilbo" ? note : `${actor}: ${note}`));
  return notes.join("; ") || "nothing";
}

function describeDeeds(title, table) {
  describe(title, () => {
    test.each(table.split(/\n\s*/).map((row) => row.split(" → ")))("%s", (lines, expected) => {
      expect(deeds(play(lines))).toBe(expected);
    });
  });
}

describeDeeds(
  "polite forms, and frames round an infinitive",
  `felvennéd a lámpát? → pick_up, thing lamp
  kinyithatom az ajtót? → open, thing door
  nem vennéd fel a lámpát? → pick_up, thing lamp
  ki tudod nyitni az ajtót? → open, thing door
  Thorin, ki tudnád nyitni az ajtót? → thorin: open, thing door
  nem mehetnénk le? → go, direction down
  nem tudnád kinyitni az ajtót? → open, thing door
  meg akarom nézni a tükröt → examine, thing mirror
  szeretném felvenni a kulcsot → pick_up, thing key
  próbáld meg kinyitni az ajtót → open, thing door
  megpróbálom kinyitni az ajtót → open, thing door
  fel kell vennem a lámpát → pick_up, thing lamp
  ki kéne nyitni az ajtót → open, thing door
  ki lehet nyitni az ajtót? → open, thing door
  segíts felmászni Thorinnak → rescue, thing thorin
  menj aludni → sleep
  menj el aludni → sleep
  menj a kertbe megnézni az őrt → go_to, thing garden; examine, thing guard
  kérj enni Thorintól → request, thing bread, target thorin
  szeretném, ha felvennéd a lámpát → pick_up, thing lamp
  megtennéd, hogy kinyitod az ajtót? → open, thing door
  Thorin, légy szíves, vedd fel a lámpát → thorin: pick_up, thing lamp
  légy szíves vedd fel a lámpát → pick_up, thing lamp
  Thorin, légy olyan kedves és vedd fel a lámpát → thorin: pick_up, thing lamp
  Thorin, gyere te is → thorin: come`,
);

describeDeeds(
  "negation",
  `ne a lámpát vedd fel, hanem a kulcsot → pick_up, thing key
  ne menj északra, menj nyugatra → go, direction west
  Thorin, kövess | Thorin, ne gyere utánam → thorin: stop
  Thorin, kövess | Thorin, ne menj el → thorin: stop`,
);

describeDeeds(
  "orders with no verb or no name",
  `mindenki utánam! → thorin: follow; bombur: follow
  gyertek utánam → thorin: follow, thing bilbo; bombur: follow, thing bilbo
  kövessetek → thorin: follow; bombur: follow
  mindenki nyugatra → thorin: go, direction west; bombur: go, direction west
  menjen Thorin nyugatra → thorin: go, direction west
  nyugatra mindenki → thorin: go, direction west; bombur: go, direction west
  Thorin meg Bombur, menjetek nyugatra → thorin: go, direction west; bombur: go, direction west
  vedd fel a lámpát Bombur → bombur: pick_up, thing lamp
  nézd meg Bomburt | gyere ide → bombur: come
  mindenki menjen nyugatra, kivéve Thorin → bombur: go, direction west
  Thorin kivételével mindenki menjen nyugatra → bombur: go, direction west
  Thorin, mutasd a lámpát → thorin: show, thing lamp, target bilbo
  Thorin felveszi a lámpát → thorin: pick_up, thing lamp
  Thorin, maradj itt, majd visszajövünk érted → thorin: stop
  engedj át minket → gandalf: let_in, thing bilbo
  Bombur, menj aludni, majd én őrködöm → bombur: sleep
  Bombur, te maradj itt, megnézem mi az → bombur: stop
  gyerünk nyugatra → go, direction west
  Thorin a kertbe → thorin: go_to, thing garden
  irány a kert → go_to, thing garden
  irány nyugat → go, direction west
  a kertbe → go_to, thing garden
  le a pincébe → go_to, thing cellar
  fel az asztalra → climb, thing dining_table
  a kulcsot a zsákba → put_in, thing key, target sack
  Thorin, ide a kulcsot → thorin: give, thing key`,
);

describeDeeds(
  "demonstratives",
  `vedd fel azt a kulcsot → pick_up, thing key
  nézd meg Thorint | üsd meg azt a követ → attack, thing stone
  vedd fel a kulcsot | nyisd ki azt a ládát ezzel a kulccsal → open, thing chest, tool key
  vedd fel a kulcsot | tedd azt a zsákba → put_in, thing key, target sack
  nézz az alá az asztal alá → look_under, thing dining_table`,
);

describeDeeds(
  "the other, ordinals and numerals",
  `vedd fel a zöld csuklyát | tedd le | vedd fel a másik csuklyát → pick_up; several fit: yellow_hood blue_hood
  vedd fel a zöld csuklyát | vedd fel a többit is → pick_up, thing yellow_hood blue_hood
  vedd fel a zöld csuklyát | vedd fel a többi csuklyát → pick_up, thing yellow_hood blue_hood
  vedd fel a zöld csuklyát | vegyél fel egy másikat → pick_up, thing yellow_hood
  vedd fel a zöld csuklyát | vegyél fel még egyet → pick_up, thing yellow_hood
  vedd fel az egyik csuklyát → pick_up, thing green_hood
  vedd fel a második csuklyát → pick_up, thing yellow_hood
  vedd fel a 2. csuklyát → pick_up, thing yellow_hood
  vedd fel az utolsó csuklyát → pick_up, thing blue_hood
  vedd fel az első és a harmadik csuklyát → pick_up, thing green_hood blue_hood
  vegyél fel egyet a csuklyák közül → pick_up, thing green_hood
  vegyél fel kettőt a csuklyákból → pick_up, thing green_hood yellow_hood
  vedd fel a csuklyák egyikét → pick_up, thing green_hood
  vedd fel mind a három csuklyát → pick_up, thing green_hood yellow_hood blue_hood
  vedd fel a csuklyát | a másodikat → pick_up, thing yellow_hood
  vedd fel a csuklyát | 2 → pick_up, thing yellow_hood
  vedd fel a csuklyát | az utolsó → pick_up, thing blue_hood
  vedd fel a csuklyát | kettőt → pick_up, thing green_hood yellow_hood
  vedd fel a csuklyát | bármelyiket → pick_up, thing green_hood
  vedd fel a csuklyát | azt a kéket → pick_up, thing blue_hood
  vedd fel a csuklyát | a harmadikra → pick_up, thing blue_hood
  vedd fel a csuklyát | legyen a kék → pick_up, thing blue_hood
  vedd fel a csuklyát | mind → pick_up, thing green_hood yellow_hood blue_hood
  vedd fel a csuklyát | mind a kettőt → pick_up, thing green_hood yellow_hood
  vedd fel a csuklyát | mindegy → pick_up, thing green_hood`,
);

describeDeeds(
  "the others, something, some of",
  `kövesd a többieket → follow, thing thorin
  integess a többieknek → wave, thing thorin bombur
  többiek, menjetek nyugatra → thorin: go, direction west; bombur: go, direction west
  ny | menj a többiekhez → go_to, thing thorin
  nyit láda kulcs | egyél valamit → eat, thing bread
  nyit láda kulcs | vegyél a kenyérből → take, thing bread
  nyit láda kulcs | adj a kenyérből Thorinnak → give, thing bread, target thorin
  nyit láda kulcs | egyél egy szelet kenyeret → eat, thing bread
  nyit láda kulcs | adj enni Thorinnak → give, thing bread, target thorin
  nyit láda kulcs | keress valami ehetőt → find, thing bread
  vegyél fel mindent a földről a kő és az üllő kivételével → pick_up, thing lamp key ring rope mirror glass green_hood yellow_hood blue_hood sack, target the_ground
  vegyél ki a zsákból → take, target sack; lacks thing
  énekelj valamit → sing`,
);

describeDeeds(
  "except",
  `vedd fel a lámpát és a kulcsot | tegyél le mindent, a lámpát kivéve → drop, thing key
  vedd fel a lámpát és a kulcsot | a lámpát kivéve tegyél le mindent → drop, thing key
  vedd fel a lámpát és a kulcsot | tegyél le mindent, csak a lámpát ne → drop, thing key
  vedd fel a lámpát és a kulcsot | tegyél le mindent, de a lámpát ne → drop, thing key
  vedd fel a lámpát és a kulcsot | tegyél le mindent, de a lámpát ne tedd le → drop, thing key
  vedd fel a lámpát és a kulcsot | tegyél le mindent a lámpát leszámítva → drop, thing key
  vedd fel a lámpát és a kulcsot | tegyél mindent kivéve a lámpát a zsákba → put_in, thing key, target sack
  vedd fel a csuklyákat az első kivételével → pick_up, thing yellow_hood blue_hood
  menj le lámpa nélkül → go, direction down`,
);

describeDeeds(
  "again",
  `kopogj háromszor → knock; knock; knock
  kopogj, aztán még egyszer → knock; knock
  kopogj hármat → knock; knock; knock
  kopogj | megint → knock
  kopogj | próbáld újra → knock
  nézd meg a tükröt | nézd meg újra → examine, thing mirror
  ugorj még egyszer → jump`,
);

describeDeeds(
  "tails, adverbs and participles",
  `gyújtsd meg a lámpát, hogy lássak → light, thing lamp
  gyújtsd meg a lámpát hogy ne legyen sötét, aztán menj le → light, thing lamp; go, direction down
  vedd fel a kulcsot, mert szükségem van rá és kell → pick_up, thing key
  várj amíg elcsalom őket, aztán menj nyugatra → wait; go, direction west
  ha lehet, nyisd ki az ajtót → open, thing door
  ha kész vagy, akkor menj nyugatra → go, direction west
  tedd a kulcsot, ami a földön van, a zsákba → put_in, thing key, target sack
  nézd meg, mi van a zsákban → search, thing sack
  nézd meg, hogy mi van a zsákban → search, thing sack
  menj nyugatra, de óvatosan → go, direction west
  Thorin, akkor menj nyugatra → thorin: go, direction west
  mondd Thorinnak hogy vegye fel a követ → thorin: pick_up, thing stone
  vedd fel villámgyorsan a lámpát → pick_up, thing lamp
  vedd fel majd a lámpát → pick_up, thing lamp
  menj és nyisd ki az ajtót → open, thing door
  tedd a kulcsot az asztalra | vedd el, ami az asztalon van → take_away, thing key, target dining_table
  olvasd el, ami az asztalon van → search, thing dining_table
  nyisd ki a ládát a kulcsot használva → open, thing chest, tool key
  vedd fel a legnagyobb követ → pick_up, thing stone
  futva menj nyugatra → go, direction west
  tedd a kulcsot az asztalra | tedd az asztalon lévő kulcsot a zsákba → put_in, thing key, target sack
  tedd a kulcsot az asztalra | vedd fel az asztalon heverő kulcsot → pick_up, thing key
  tedd a kulcsot az asztal tetejére → put_on, thing key, target dining_table`,
);

describeDeeds(
  "a verb and bare nouns",
  `nyit láda kulcs → open, thing chest, tool key
  üt Thorin kő → attack, thing thorin, tool stone
  használ kulcs láda → use, thing key, target chest
  rak kulcs asztal → put_on, thing key, target dining_table
  ad Thorin kulcs → give, thing key, target thorin
  lista → inventory
  körül → look`,
);

describeDeeds(
  "prefixes and cases that no usage lists",
  `kötöz Thorin → tie, thing thorin
  feszít ajtó → force, thing door
  bont zsák → open, thing sack
  nyújtsd Thorinnak a kulcsot → give, thing key, target thorin
  keresd meg → find; lacks thing
  ugorj le az asztalról a zsákba → jump, thing sack, direction down
  csukd be magad mögött az ajtót → close, thing door
  menj nyugati irányba → go, direction west
  nézd meg az asztal alját → examine, thing dining_table
  hagyd nyitva az ajtót → nothing
  vidd a lámpát a kertbe → carry_to, thing lamp, target garden
  küldd Thorint nyugatra → send_away, thing thorin, direction west
  vedd fel a követ Thorinnak → pick_up, thing stone
  énekelj egy követ → sing
  nézd meg a tükröt a szekrényen → examine, thing mirror
  Thorin, add kölcsön a kulcsot → thorin: give, thing key, target bilbo
  adj egy kis türelmet → give; cannot resolve: egy kis türelmet
  kopogj vissza → knock
  akaszd vissza a zöld csuklyát az asztalra → put_on, thing green_hood, target dining_table
  tedd ki a kulcsot az asztalra → put_on, thing key, target dining_table
  vedd szét a lámpát → nothing
  csukd ki az ajtót → nothing
  tedd a kulcsot a zsákban → put_in, thing key, target sack
  kopogj az ajtóra → knock, thing door
  vegyél magadnak egy kulcsot → take, thing key
  nyisd ki az ajtót Thorinnak → open, thing door
  keress kulcsot a zsákban → find, thing key
  tedd a kulcsot Thorintól → put_in, thing key; lacks target
  tedd a kulcsot a xyzzybe | a zsákba → put_in, thing key, target sack
  alvás → sleep
  ajtó kinyitása → open, thing door`,
);

describeDeeds(
  "sayings",
  `verjünk tábort → camp
  térjünk nyugovóra → sleep
  vegyél egy mély levegőt → breathe
  szedd össze a bátorságodat → calm_down
  Thorin, add meg magad → thorin: give_up
  megadom magam → give_up
  gyujts vilagot → light, thing lamp
  tapaszd a füled az ajtóra → listen, thing door
  vond kérdőre Thorint → scold, thing thorin
  ne verj tábort → nothing
  nyisd ki a szemed → open, thing the_body`,
);

describeDeeds(
  "words that the story lacks",
  `nyisd ki a postaládát → a word is not in the dictionary
  nyisd ki a postaládát | igen → open, thing chest
  vedd fel a ládakulcsot → pick_up, thing key
  vedd fel a négyágú kulcsot → pick_up, thing key
  vedd fel a zsiráfot → pick_up; cannot resolve: zsiráfot
  tedd a kulcsot a hűtőszekrénybe → put_in; cannot resolve: hűtőszekrénybe
  köszönd meg a vendéglátást → thank, target the_mentioned`,
);

describeDeeds(
  "what is not taken for another deed",
  `keresd meg Thorint, és add oda neki → find, thing thorin; give, target thorin; lacks thing
  Kérek egy kulcsot → ask_of, thing key
  kérd Thorint, hogy vegye fel a lámpát → thorin: pick_up, thing lamp
  nézd meg Thorint | kutasd át a zsebét → search, thing thorin
  kutasd át a zsebedet → search, thing the_pockets
  nyomd Thorin kezébe a kulcsot → give, thing key, target thorin
  húzd a fejedre a zöld csuklyát → wear, thing green_hood
  vedd fel a kulcsot, jól jöhet → pick_up, thing key
  szállj le az asztalról → get_off, thing dining_table
  hordd be a lámpát a kertbe → carry_to, thing lamp, target garden
  nézz a láda alatt → look_under, thing chest
  menj nyugatra a faluba → go, direction west
  odamegyek az ajtóhoz és bekopogok → step_up, thing door; knock
  felveszem a zsákot és belenézek → pick_up, thing sack; search, thing sack
  vállat vonok → shrug
  kipihenem magam → rest
  összeszedem minden bátorságomat → calm_down
  arra megyek → go_on
  elfutok Thorin elől → go_back, thing thorin
  felültetem Thorint az asztalra → put_on, thing thorin, target dining_table
  fütyülj a madárnak → whistle
  hallgasd a zsiráfot → listen
  kiálts Balinnak → shout; cannot resolve: Balinnak
  menj lejjebb → go, direction down
  induljunk a falu felé → go_on
  induljunk a kert felé → head_for, thing garden
  ígérd meg, hogy felveszed a lámpát → promise
  hozz kardot a pincéből → fetch_from, thing sword, target cellar
  menekülj → go_on
  ülj a zsák mellé → sit_by, thing sack
  menj tovább a folyosón → go_along, thing corridor
  kopogj az asztal sarkán → knock, thing dining_table
  vedd fel a láda fogantyúját → pick_up; cannot resolve: láda fogantyúját`,
);

test("every saying is read as a command", () => {
  const rows = new Map(SAYINGS.map((saying) => [`${saying.verb} ${saying.plainVerb}`, saying]));
  const sentences = [...rows.values()].map(({ prefix, verb, word }) => `${prefix}${verb} ${word}`.replaceAll("*", ""));
  const isRead = (sentence) => !/not in the dictionary|no action has|no place|fit no usage/.test(play(sentence));
  expect(sentences.filter((sentence) => !isRead(sentence))).toEqual([]);
});

test.each([
  ["vedd fel a négyágú kulcsot", "(Ezt kihagyom: „négyágú”.)\nFelveszed a kulcsot."],
  ["vedd fel a ládakulcsot", "(kulcsot)\nFelveszed a kulcsot."],
  ["vedd fel a zsiráfot | vedd fel a zsiráfot", "Nem látsz itt ilyet"],
  ["vedd fel a létrát | vedd fel a létrát", "Nem látsz itt ilyet"],
  ["vedd fel a játékot", "Nem látsz itt ilyet"],
  ["játssz | vedd fel a játékot", "Szó esett róla"],
  ["a másikat", "Mit csinálsz?"],
  ["ne vedd fel a lámpát", "Jól van, nem teszel ilyet."],
  ["nyisd ki az ajtót Thorinnak", "(Ezt kihagyom: „Thorinnak”.)\nKinyitod az ajtót."],
  ["nyisd ki az ajtót a zsák alá", "Annyit értek, hogy „nyisd ki az ajtót”.\nEzt viszont nem értem hozzá: „zsák alá”."],
  ["add oda a kulcsot a zsák alá", "Ezt nem értem hozzá: „zsák alá”.\nKinek adod oda a kulcsot?"],
  ["add oda a kulcsot a zsák alá | Thorinnak", "Odaadod a kulcsot Thorinnak."],
  ["tedd a kulcsot a xyzzybe", "Nem ismerem ezt a szót: „xyzzybe”.\nHová teszed a kulcsot?"],
  ["kopogj | újra, és menj nyugatra", "Kopogsz az ajtón.\nElindulsz nyugat felé."],
])("%s is answered with %s", (lines, reply) => {
  expect(play(lines).replace(/^\[.*\n/gm, "")).toContain(reply);
});

test("every rare word is known", () => {
  const words = [...new Set(rareWords().map(({ word }) => word))];
  expect(words.length).toBeGreaterThan(1000);
  for (let at = 0; at < words.length; at += 14) {
    expect(play(`nézz ${words.slice(at, at + 14).join(" ")}`)).not.toMatch(/: unknown|corrected/);
  }
});
