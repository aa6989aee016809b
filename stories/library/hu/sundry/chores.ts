import { sentences } from "babo/story";

export const wash = sentences({
  usages: [{ verbs: "mos megmos elmos öblít mosogat sikál súrol", thing: "acc", target: "ine?", tool: "ins?" }],
});

export const tidy = sentences({
  usages: [
    { verbs: "takarít söpör porol rendez rendet+rak rendet+csinál szellőztet válogat", thing: "acc at?", tool: "ins?" },
  ],
});

export const cook = sentences({
  usages: [{ verbs: "főz süt pirít forral fűszerez sóz", thing: "acc ela?", target: "ine sup dat?" }],
});

export const heat = sentences({
  usages: [{ verbs: "melegít olvaszt fűt szárít", thing: "acc", target: "at?", tool: "ins?" }],
});

export const cool = sentences({ usages: [{ verbs: "hűt fagyaszt", thing: "acc", target: "at?", tool: "ins?" }] });

export const stir = sentences({ usages: [{ verbs: "kavar kever", thing: "acc", target: "ins?" }] });

export const grind = sentences({ usages: [{ verbs: "darál zúz morzsol", thing: "acc", tool: "ins?" }] });

export const wet = sentences({
  usages: [{ verbs: "locsol öntöz nedvesít áztat márt fröcsköl", thing: "acc", target: "ill?", tool: "ins?" }],
});

export const smear = sentences({ usages: [{ verbs: "ken olajoz", thing: "acc", target: "sub?", tool: "ins?" }] });

export const paint = sentences({
  usages: [{ verbs: "fest rajzol díszít", thing: "acc?", target: "sub?", tool: "ins?" }],
});

export const write = sentences({
  usages: [
    { verbs: "ír jegyez jegyzetel másol vés jelöl aláír", thing: "acc sub?", target: "sub dat ill?", tool: "ins?" },
  ],
});

export const erase = sentences({ usages: [{ verbs: "kitöröl", thing: "acc" }] });

export const photograph = sentences({ usages: [{ verbs: "fényképez fotóz", thing: "acc?" }] });

export const mend = sentences({
  usages: [{ verbs: "javít szerel foltoz helyrehoz helyreállít", thing: "acc", tool: "ins?" }],
});

export const sew = sentences({ usages: [{ verbs: "varr sző fon", thing: "acc?", tool: "ins?" }] });

export const make = sentences({
  usages: [
    {
      verbs: "csinál készít gyárt épít barkácsol alkot teremt farag kovácsol",
      thing: "acc",
      target: "ela dat?",
      tool: "ins?",
    },
  ],
});

export const make_fire = sentences({ usages: [{ verbs: "tüzet+csinál" }] });

export const farm = sentences({
  usages: [{ verbs: "ültet kapál arat gyomlál nyír fej", thing: "acc?", target: "ill?", tool: "ins?" }],
});

export const camp = sentences({
  usages: [{ verbs: "táborozik letáborozik éjszakázik lakik költözik tábort+ver", thing: "at to?" }],
});

export const send = sentences({ usages: [{ verbs: "postáz", thing: "acc", target: "dat?" }] });

export const borrow = sentences({ usages: [{ verbs: "kölcsönkér kölcsönvesz", thing: "acc", target: "abl?" }] });

export const waste = sentences({ usages: [{ verbs: "pazarol áldoz", thing: "acc" }] });

export const keep = sentences({ usages: [{ verbs: "megtart megőriz tárol spórol", thing: "acc" }] });
