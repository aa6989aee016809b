import { sentences } from "babo/story";

export const wash = sentences({
  usages: [
    {
      verbs: "mos megmos elmos öblít mosogat sikál súrol szappanoz fürdet",
      thing: "acc",
      target: "ine?",
      tool: "ins?",
    },
  ],
});

export const tidy = sentences({
  usages: [
    {
      verbs: `takarít söpör porol rendez rendet+rak rendet+tesz rendet+csinál szellőztet válogat seper porszívóz rendezget rámol
        vasal ágyaz szortíroz`,
      thing: "acc at?",
      tool: "ins?",
    },
  ],
});

export const cook = sentences({
  usages: [
    {
      verbs: "főz süt pirít forral fűszerez sóz párol grillez kotyvaszt ízesít dagaszt",
      thing: "acc ela?",
      target: "ine sup dat?",
    },
  ],
});

export const heat = sentences({
  usages: [{ verbs: "melegít olvaszt fűt szárít hevít aszal", thing: "acc", target: "at?", tool: "ins?" }],
});

export const cool = sentences({
  usages: [{ verbs: "hűt fagyaszt jegel legyez", thing: "acc", target: "at?", tool: "ins?" }],
});

export const stir = sentences({
  usages: [{ verbs: "kavar kever kavargat vegyít habar", thing: "acc", target: "ins?" }],
});

export const grind = sentences({ usages: [{ verbs: "darál zúz morzsol őröl porít", thing: "acc", tool: "ins?" }] });

export const wet = sentences({
  usages: [
    {
      verbs: "locsol öntöz nedvesít áztat márt fröcsköl vizez spriccel permetez",
      thing: "acc",
      target: "ill?",
      tool: "ins?",
    },
  ],
});

export const smear = sentences({
  usages: [{ verbs: "ken olajoz zsíroz mázol maszatol piszkít koszol", thing: "acc", target: "sub?", tool: "ins?" }],
});

export const paint = sentences({
  usages: [
    { verbs: "fest rajzol díszít színez pingál dekorál vázol mintáz", thing: "acc?", target: "sub?", tool: "ins?" },
  ],
});

export const write = sentences({
  usages: [
    {
      verbs: "ír jegyez jegyzetel másol vés jelöl aláír firkál körmöl",
      thing: "acc sub?",
      target: "sub dat ill?",
      tool: "ins?",
    },
  ],
});

export const erase = sentences({ usages: [{ verbs: "kitöröl radíroz kiradíroz", thing: "acc" }] });

export const photograph = sentences({ usages: [{ verbs: "fényképez fotóz filmez videózik", thing: "acc?" }] });

export const mend = sentences({
  usages: [
    {
      verbs: "javít megcsinál szerel foltoz helyrehoz helyreállít reparál tataroz restaurál stoppol",
      thing: "acc",
      tool: "ins?",
    },
  ],
});

export const sew = sentences({
  usages: [{ verbs: "varr sző fon hímez horgol szab fércel", thing: "acc?", tool: "ins?" }],
});

export const make = sentences({
  usages: [
    {
      verbs: "csinál készít gyárt épít barkácsol alkot teremt farag kovácsol fabrikál eszkábál ácsol formál",
      thing: "acc",
      target: "ela dat?",
      tool: "ins?",
    },
  ],
});

export const make_fire = sentences({ usages: [{ verbs: "tüzet+csinál tüzet+rak tüzel tüzeskedik" }] });

export const farm = sentences({
  usages: [
    {
      verbs: `ültet kapál arat gyomlál nyír fej kaszál gereblyéz szánt metsz kertészkedik szüretel trágyáz termeszt
        legeltet`,
      thing: "acc?",
      target: "ill?",
      tool: "ins?",
    },
  ],
});

export const camp = sentences({
  usages: [
    {
      verbs: "táborozik letáborozik éjszakázik lakik költözik tábort+ver sátorozik tanyázik telepedik",
      thing: "at to?",
    },
  ],
});

export const send = sentences({ usages: [{ verbs: "postáz kézbesít továbbít", thing: "acc", target: "dat?" }] });

export const borrow = sentences({
  usages: [{ verbs: "kölcsönkér kölcsönvesz kölcsönöz bérel", thing: "acc", target: "abl?" }],
});

export const waste = sentences({ usages: [{ verbs: "pazarol áldoz pocsékol herdál tékozol", thing: "acc" }] });

export const keep = sentences({
  usages: [{ verbs: "megtart megőriz tárol spórol tartogat raktároz birtokol", thing: "acc" }],
});
