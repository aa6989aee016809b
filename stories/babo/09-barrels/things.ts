import { action, character, synonyms, thing, topic } from "babo/story";

export const elf_gate = thing({
  name: "kőkapu",
  aliases: ["kapu", "ajtó"],
  in: "elf_bridge",
  scenery: true,
  text: "Se kilincs, se kulcslyuk. Egyetlen szóra nyílik, de azt a vadászok nem kiabálják.",
  replies: { knock: "A kő nem felel. Nem kopogásra jár, hanem jelszóra.", open: "Jelszóra nyílik." },
});

export const elf_hunters = thing({
  name: "vadász",
  aliases: ["tünde"],
  in: "elf_bridge",
  plural: true,
  scenery: true,
  text: "A hallásuk kitűnő, de babóra nincs hangolva.",
  replies: {
    talk: "Így rögtön meglátnának a tündék.",
    wait: "Mindig jön újabb, és mind ugyanazt súgja. Innen nem érteni.",
  },
});

export const gate_word = topic({ name: "bükkmakk", aliases: ["jelszó"] });

export const apple_cart = thing({
  name: "kordé",
  aliases: ["kocsi", "szekér", "alma", "ponyva"],
  in: "elf_bridge",
  scenery: true,
  text: "A konyhára viszik. A ponyva az egyik sarkán laposan lóg.",
  replies: {
    take: "Egy almával kevesebb, egy babónyival több hely.",
    eat: "Egy almával kevesebb, egy babónyival több hely.",
  },
});

export const elvenking = character({
  name: "tündekirály",
  aliases: ["király"],
  in: "elf_throne_room",
  text: "Magas, hűvös és türelmes. A koronája berkenyéből van, és ráér akár száz évig is várni egy válaszra.",
  replies: {
    attack: "Attól még egy ajtó sem nyílna ki.",
    talk: "Egy hang a semmiből? Estére az egész palota téged keresne.",
  },
});

export const torch_guard = character({
  name: "fáklyás",
  aliases: ["őrjárat", "járőr", "fáklya"],
  in: "elf_gate_hall",
  text: "Hosszú lábú tünde, fáklyával. Háromszáz éve járja ugyanazt a kört, és közben egy fél balladát dúdol.",
  answers: { otherwise: "– Rabokkal nem társalgok – mondja a fáklyás, és gyanakodva körülnéz." },
  replies: { attack: "Egy kiáltás, és az egész palota idecsődül." },
});

export const scullion = character({
  name: "kukta",
  aliases: ["konyhafiú", "tálca"],
  in: "elf_kitchen",
  text: "Alig százéves, csupa liszt. Ő hordja a rabok kenyerét, és ha a konyhában van, le nem veszi a szemét a polcról.",
  answers: { otherwise: "– Én csak a kenyeret hozom – hebegi a kukta, és nem mer odanézni." },
  replies: { attack: "Ő az egyetlen, aki enni ad a raboknak." },
});

export const stair_prop = thing({
  name: "dúc",
  aliases: ["gerenda", "támasz"],
  in: "cell_corridor",
  scenery: true,
  text: "Ideiglenesen tették a lépcső alá, négyszáz éve.",
});

export const venison_pie = thing({
  name: "pástétom",
  aliases: ["vadpástétom", "étel"],
  in: "elf_kitchen",
  weight: 0,
  text: "Még meleg. Tizenkét rabnak is jutna belőle.",
  replies: { eat: "Lecsíped a szélét. A többiről eszedbe jut, hogy odalent kenyéren és vízen élnek." },
});

export const poppy_heads = thing({
  name: "mákfej",
  aliases: ["mák", "mákgubó", "altató"],
  in: "elf_kitchen",
  weight: 0,
  text: "Cédula lóg rajta: „Álmatlanság ellen, borban. EGYET!”",
  replies: { read: "„Álmatlanság ellen, borban. EGYET!”" },
});

export const dwarf_cell = thing({
  name: "cella",
  aliases: ["rács", "ajtó", "zár", "cellaajtó"],
  in: "cell_corridor",
  scenery: true,
  container: true,
  transparent: true,
  openable: true,
  locked: true,
  text: "Tündeacél, indát mintázó rudakkal. A zárja egyszerűbb, mint a díszítése.",
  replies: { smash: "Tündeacél. Dwalin az első nap óta próbálja." },
});

export const dungeon_wall = thing({
  name: "fal",
  aliases: ["kőfal", "szikla", "járat", "rejtett ajtó", "alagút"],
  in: ["deepest_passage", "thorin_cell"],
  scenery: true,
  text: "Ha van is rajta ajtó, szem nem találja meg.",
  replies: {
    dig: "Körömmel, sziklába? Egy év is kevés volna.",
    where: "Fal van mindenfelől. Ha ajtó is, azt szem nem találja meg.",
    find: "Fal van mindenfelől. Ha ajtó is, azt szem nem találja meg.",
  },
});

export const thorin_cell_door = thing({
  name: "kőajtó",
  aliases: ["ajtó", "kulcslyuk", "zár"],
  scenery: true,
  hidden: true,
  locked: true,
  text: "Hajszálnyi rés és egy kulcslyuk.",
});

export const strong_wine = thing({
  name: "hordócska",
  aliases: ["bor", "óbor", "erős bor", "hordó", "csap", "pecsét"],
  in: "royal_cellar",
  scenery: true,
  text: "A király óbora. A pecsét szerint gyűszűvel szokás inni.",
  replies: {
    take: "Nehéz, és föltűnne.",
    drink: "Már a szagától is kettőt látsz a csapból.",
    taste: "Egy csepp, és a pince tesz egy fél fordulatot.",
    smell: "Már a szagától is kettőt látsz a csapból.",
  },
});

export const elf_butler = character({
  name: "pincemester",
  aliases: ["tünde"],
  in: "butler_nook",
  text: "Piros orrú tünde, ami ritkaság. Sosem nézi meg, mit tölt a kannából.",
  replies: {
    attack: "A derekáig sem érsz, és ő kiáltani is tud.",
    talk: "Még azt hinné, a bor beszél. Jobb csendben maradni.",
  },
});

export const elf_jailer = character({
  name: "őr",
  aliases: ["börtönőr", "porkoláb", "tünde"],
  in: "butler_nook",
  text: "Szolgálatban csak vizezett bort iszik, de abból bármennyit.",
  replies: { talk: "Előbb kiáltana, mint kérdezne.", attack: "A derekáig sem érsz, és ő kiáltani is tud." },
});

export const jail_keys = thing({
  name: "kulcscsomó",
  aliases: ["kulcs", "kulcskarika"],
  in: "elf_jailer",
  weight: 0,
  text: "Csupa vas, és mind csörög.",
});

export const nook_table = thing({
  name: "asztal",
  aliases: ["kupa", "bor"],
  in: "butler_nook",
  scenery: true,
  surface: true,
  text: "Amit ide tesznek, azt megisszák.",
});

export const wine_can = thing({
  name: "kanna",
  aliases: ["kancsó", "ónkanna"],
  in: "nook_table",
  weight: 0,
  text: "Ónkanna. Ebből töltenek egymásnak, bármi van is benne.",
  replies: { drink: "Ma éjjel legalább egyvalakinek józannak kell maradnia." },
});

export const cooper_nail = thing({
  name: "szög",
  aliases: ["szeg", "görbe szög"],
  in: "barrel_store",
  weight: 0,
  text: "Görbe abroncsszög, vékony és szívós.",
});

export const empty_barrels = thing({
  name: "hordó",
  aliases: ["üres hordó", "szalma"],
  in: "barrel_store",
  plural: true,
  scenery: true,
  container: true,
  text: "Szalmával béleltek, és éppen törp méretűek. Már amelyik törp.",
});

export const apple_barrel = thing({
  name: "almáshordó",
  aliases: ["hasas hordó", "nagy hordó", "alma"],
  in: "barrel_store",
  scenery: true,
  container: true,
  text: "Kétszer akkora, mint a többi.",
});

export const cellar_hatch = thing({
  name: "csapóajtó",
  aliases: ["vaskar", "kar", "ajtó"],
  in: "barrel_store",
  scenery: true,
  text: "Ha a kart meghúzzák, minden a patakba zuhan, ami rajta áll.",
});

export const water_winch = thing({
  name: "csörlő",
  aliases: ["rács", "vasrács", "lánc", "küllő", "kerék", "kapu"],
  in: "winch_house",
  scenery: true,
  text: "A kilincsműve letört: ami föltekeredik rá, az le is szalad.",
  replies: { tie: "A rács súlya a kötelet is elszakítaná." },
});

export const last_barrel = thing({
  name: "utolsó hordó",
  aliases: ["abroncs"],
  in: "under_stream",
  scenery: true,
  text: "Üres, és forog, mint a malac a sárban. Az egyik abroncsa eláll.",
});

export const grab = action({
  usages: [
    { verbs: "megkapaszkodik belekapaszkodik csimpaszkodik megfogózik", thing: "ine ill?" },
    { verbs: "kapaszkodik" },
  ],
});

export const ways_to_tap = synonyms({ action: "open", usages: [{ verbs: "csapol megcsapol", thing: "acc" }] });
