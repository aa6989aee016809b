import { sentences } from "babo/story";

export const open = sentences({
  usages: [
    {
      verbs:
        "kinyit nyit felnyit benyit kitár kibont felbont bont tár felfeszít kireteszel kicsatol kigombol kidugaszol",
      thing: "acc sup",
      tool: "ins?",
    },
  ],
});

export const close = sentences({
  usages: [{ verbs: "becsuk csuk lecsuk összecsuk behajt becsap rácsap bevág", thing: "acc" }],
});

export const lock = sentences({
  usages: [
    { verbs: "bezár zár lezár visszazár bereteszel elreteszel reteszel kulcsra+zár", thing: "acc", tool: "ins?" },
  ],
});

export const knock = sentences({
  usages: [
    {
      verbs: "kopog kopogtat bekopog bekopogtat megkopogtat dörömböl zörget kocogtat",
      thing: "sup acc?",
      tool: "ins?",
    },
  ],
});

export const light = sentences({
  usages: [
    {
      verbs: "meggyújt gyújt felgyújt begyújt rágyújt éget eléget perzsel lobbant",
      thing: "acc sub ill",
      tool: "ins?",
      target: "del ine?",
    },
  ],
});

export const extinguish = sentences({
  usages: [{ verbs: "elolt olt kiolt elfúj", thing: "acc", tool: "ins?" }],
});

export const push = sentences({
  usages: [
    {
      verbs: `tol megtol eltol odatol betol kitol lök meglök ellök belök lelök mozdít megmozdít elmozdít mozgat taszít
        csúsztat`,
      thing: "acc",
      target: "to?",
      tool: "ins?",
      direction: "optional",
    },
  ],
});

export const pull = sentences({
  usages: [
    {
      verbs: "húz meghúz elhúz odahúz idehúz áthúz ránt megránt rángat cibál felvon von vonszol vontat",
      thing: "acc",
      target: "to from?",
      tool: "ins?",
    },
  ],
});

export const turn = sentences({
  usages: [
    {
      verbs: "fordít elfordít forgat pörget elforgat csavar elcsavar teker felteker megteker",
      thing: "acc",
      target: "ine?",
    },
  ],
});

export const shake = sentences({ usages: [{ verbs: "ráz megráz", thing: "acc" }] });

export const rub = sentences({
  usages: [
    {
      verbs: "dörzsöl megdörzsöl töröl letöröl megtöröl tisztít megtisztít dörgöl törölget fényesít políroz",
      thing: "acc",
      tool: "ins?",
    },
  ],
});

export const blow = sentences({
  usages: [{ verbs: "fúj megfúj belefúj ráfúj lehel", thing: "acc ill sub" }],
});

export const tie = sentences({
  usages: [
    {
      verbs: "köt odaköt hozzáköt ráköt kiköt felköt erősít ráerősít rögzít",
      thing: "acc",
      target: "all sub köré",
      tool: "ins?",
    },
    {
      verbs: "megköt megkötöz kötöz csomóz összeköt összekötöz",
      thing: "acc",
      target: "all sub?",
      tool: "ins?",
    },
  ],
});

export const untie = sentences({
  usages: [
    {
      verbs: "elold kiold leold old eloldoz kioldoz kibogoz elköt oldoz bogoz kicsomóz meglazít",
      thing: "acc",
      target: "from?",
    },
  ],
});

export const cut = sentences({
  usages: [
    {
      verbs: "vág elvág levág felvág kivág szétvág átvág megvág hasít felhasít szel",
      thing: "acc",
      target: "from?",
      tool: "ins?",
    },
  ],
});

export const smash = sentences({
  usages: [
    {
      verbs:
        "tör eltör betör összetör feltör letör széttör szétver tönkretesz rongál pusztít berúg kirúg kiüt kiver kitör",
      thing: "acc",
      tool: "ins?",
    },
  ],
});

export const dig = sentences({
  usages: [{ verbs: "ás kiás felás megás aláás lapátol túr", thing: "acc at ill?", tool: "ins?" }],
});

export const use = sentences({
  usages: [
    {
      verbs: "használ kipróbál alkalmaz működtet kezel tesztel",
      thing: "acc",
      target: "sup all sub ine ins?",
    },
  ],
});
