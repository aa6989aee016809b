import { sentences } from "babo/story";

export const switch_on = sentences({
  usages: [{ verbs: "bekapcsol felkapcsol beindít elindít indít aktivál", thing: "acc", tool: "ins?" }],
});

export const switch_off = sentences({
  usages: [{ verbs: "kikapcsol lekapcsol leállít", thing: "acc", tool: "ins?" }],
});

export const toggle = sentences({ usages: [{ verbs: "kapcsol átkapcsol kattint", thing: "acc" }] });

export const buy = sentences({
  usages: [{ verbs: "megvesz vásárol megvásárol rendel", thing: "acc", target: "from?" }],
});

export const sell = sentences({ usages: [{ verbs: "elad árul", thing: "acc", target: "dat?" }] });

export const pay = sentences({
  usages: [
    { verbs: "fizet kifizet megfizet", thing: "acc cau?", target: "dat?", tool: "ins?" },
    { verbs: "fizet kifizet", number: "acc", target: "dat?" },
    { verbs: "lefizet megveszteget", thing: "ins?", target: "acc" },
  ],
});

export const ask_price = sentences({ usages: [{ verbs: "mennyibe+kerül mibe+kerül mennyi+", thing: "nom" }] });

export const drive = sentences({
  usages: [
    { verbs: "vezet hajt kormányoz meglovagol", thing: "acc ins?", target: "to?", direction: "optional" },
    { verbs: "lovagol vágtat biciklizik autózik", thing: "sup ins?", target: "to?", direction: "optional" },
  ],
});

export const lower = sentences({
  usages: [{ verbs: "leereszt leenged lelógat ereszt lógat", thing: "acc", target: "to sup?", direction: "optional" }],
});
