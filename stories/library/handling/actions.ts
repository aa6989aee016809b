import { action } from "babo/story";

export const open = action({
  usages: [{ verbs: "kinyit nyit felnyit benyit kitár kibont felbont felfeszít", thing: "acc sup", tool: "ins?" }],
  thing: { is: "openable", isNot: "open" },
  tool: { prefer: "held" },
});

export const close = action({
  usages: [{ verbs: "becsuk csuk lecsuk összecsuk behajt becsap", thing: "acc" }],
  thing: { is: "open" },
});

export const lock = action({
  usages: [{ verbs: "bezár zár lezár visszazár bereteszel", thing: "acc", tool: "ins?" }],
  thing: { is: "openable", isNot: "locked" },
  tool: { prefer: "held" },
});

export const knock = action({
  usages: [{ verbs: "kopog kopogtat bekopog bekopogtat megkopogtat dörömböl zörget", thing: "sup acc?", tool: "ins?" }],
  thing: { is: "openable" },
});

export const light = action({
  usages: [
    {
      verbs: "meggyújt gyújt felgyújt begyújt rágyújt éget eléget felkapcsol",
      thing: "acc sub ill",
      tool: "ins?",
      target: "del ine?",
    },
  ],
  thing: { is: "lightable", isNot: "lit" },
});

export const extinguish = action({
  usages: [{ verbs: "elolt olt kiolt elfúj lekapcsol", thing: "acc", tool: "ins?" }],
  thing: { is: "lit" },
});

export const push = action({
  usages: [
    {
      verbs:
        "tol megtol eltol odatol betol kitol nyom megnyom benyom lenyom lök meglök ellök belök lelök gurít elgurít begurít mozdít megmozdít elmozdít",
      thing: "acc",
      target: "to?",
      tool: "ins?",
      direction: "optional",
    },
  ],
  target: { reach: "nearby" },
});

export const pull = action({
  usages: [
    {
      verbs:
        "húz meghúz elhúz kihúz odahúz idehúz áthúz ránt megránt kiránt rángat cibál felvon kongat megkongat megkondít",
      thing: "acc",
      target: "to from?",
      tool: "ins?",
    },
  ],
});

export const turn = action({
  usages: [
    {
      verbs: "fordít elfordít megfordít forgat elforgat csavar elcsavar teker felteker megteker",
      thing: "acc",
      target: "ine?",
    },
  ],
});

export const shake = action({ usages: [{ verbs: "ráz megráz lóbál lenget meglenget", thing: "acc" }] });

export const rub = action({
  usages: [
    {
      verbs: "dörzsöl megdörzsöl töröl letöröl megtöröl tisztít megtisztít mos megmos elmos",
      thing: "acc",
      tool: "ins?",
    },
  ],
});

export const blow = action({ usages: [{ verbs: "fúj megfúj belefúj ráfúj", thing: "acc ill sub" }] });

export const tie = action({
  usages: [
    {
      verbs: "köt odaköt hozzáköt ráköt kiköt felköt erősít ráerősít rögzít",
      thing: "acc",
      target: "all sub köré",
      tool: "ins?",
    },
    { verbs: "megköt megkötöz összeköt összekötöz", thing: "acc", target: "all sub?", tool: "ins?" },
  ],
  thing: { is: "binding" },
  tool: { is: "binding" },
});

export const untie = action({
  usages: [{ verbs: "elold kiold leold old eloldoz kioldoz kibogoz elköt", thing: "acc", target: "from?" }],
});

export const cut = action({
  usages: [
    {
      verbs: "vág elvág levág felvág kivág szétvág átvág megvág hasít felhasít szel",
      thing: "acc",
      target: "from?",
      tool: "ins?",
    },
  ],
  tool: { prefer: "held", is: "sharp" },
});

export const smash = action({
  usages: [
    {
      verbs:
        "tör eltör betör összetör feltör letör széttör szétver tép eltép széttép letép berúg kirúg kiüt kiver kitör",
      thing: "acc",
      tool: "ins?",
    },
  ],
});

export const dig = action({
  usages: [{ verbs: "ás kiás felás megás kapar aláás", thing: "acc at ill?", tool: "ins?" }],
});

export const use = action({
  usages: [{ verbs: "használ kipróbál", thing: "acc", target: "sup all sub ine ins?" }],
  thing: { prefer: "held" },
});
