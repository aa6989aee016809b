import { sentences } from "babo/story";

export const kick = sentences({
  usages: [
    { verbs: "rúg megrúg rugdos rugdal", thing: "acc sub", tool: "ins?" },
    { verbs: "belerúg", thing: "sub dat ill", tool: "ins?" },
  ],
});

export const slap = sentences({
  usages: [{ verbs: "pofoz felpofoz pofon+vág pofon+üt nyakon+vág fenekel", thing: "acc" }],
});

export const stab = sentences({
  usages: [
    { verbs: "szúr megszúr leszúr döf ledöf átdöf szurkál döfköd felnyársal", thing: "acc sub ill", tool: "ins?" },
  ],
});

export const kill = sentences({
  usages: [
    {
      verbs: "öl megöl gyilkol irt kivégez agyonüt agyonver agyoncsap elpusztít lemészárol",
      thing: "acc sub",
      tool: "ins?",
    },
  ],
});

export const strangle = sentences({
  usages: [
    { verbs: "fojt fojtogat megfojt kínoz mérgez lefejez gyötör sanyargat nyúz csonkít", thing: "acc", tool: "ins?" },
  ],
});

export const wrestle = sentences({
  usages: [
    { verbs: "birkózik dulakodik", thing: "ins" },
    { verbs: "lefog leteper teper gáncsol elgáncsol buktat lefegyverez letartóztat elfog", thing: "acc" },
  ],
});

export const pinch = sentences({ usages: [{ verbs: "csíp megcsíp csipked", thing: "acc ill" }] });

export const poke = sentences({
  usages: [{ verbs: "bök piszkál megbök bökdös birizgál", thing: "acc ill", tool: "ins?" }],
});

export const aim = sentences({ usages: [{ verbs: "céloz megcéloz célba+vesz", thing: "acc sub", tool: "ins?" }] });

export const hunt = sentences({
  usages: [
    { verbs: "vadászik halászik horgászik csapdát+állít pecázik cserkészik", thing: "sub acc at?", tool: "ins?" },
  ],
});

export const take_revenge = sentences({
  usages: [{ verbs: "bosszul bosszút+áll párbajozik ostromol megtorol háborúzik", thing: "acc sup ins?" }],
});

export const trample = sentences({ usages: [{ verbs: "tapos rátapos eltapos tipor", thing: "acc sub" }] });

export const tear = sentences({
  usages: [{ verbs: "eltép széttép szétszakít elszakít szétszed szaggat hasogat", thing: "acc", tool: "ins?" }],
});

export const blow_up = sentences({ usages: [{ verbs: "robbant bombáz", thing: "acc", tool: "ins?" }] });

export const force = sentences({
  usages: [{ verbs: "feszít feszeget kifeszít erőltet", thing: "acc sup", tool: "ins?" }],
});
