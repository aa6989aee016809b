import { sentences } from "babo/story";

export const attack = sentences({
  usages: [
    {
      verbs: `megüt üt leüt lecsap megver ver megtámad támad legyőz lever bánt püföl sújt
        sebez ütöget bokszol kupán+vág fejbe+vág fejbe+ver`,
      thing: "acc sub",
      tool: "ins?",
    },
    {
      verbs: "rátámad ráüt rácsap lecsap nekimegy nekiront ráront nekiesik nekiugrik csap odacsap beleüt lesújt",
      thing: "sub dat ill",
      tool: "ins?",
    },
    {
      verbs: "harcol megküzd küzd verekszik vív",
      thing: "ins ellen",
      tool: "ins?",
    },
  ],
});

export const shoot = sentences({
  usages: [{ verbs: "lő lelő meglő rálő lövöldöz nyilaz", thing: "acc sub", tool: "ins?" }],
});

export const talk = sentences({
  usages: [
    { verbs: "beszél beszélget társalog tárgyal cseveg pletykál fecseg", thing: "ins all" },
    { verbs: "megszólít szólít", thing: "acc" },
    { verbs: "szól mond megmond megparancsol parancsol", thing: "dat all" },
    { verbs: "megkér utasít meggyőz rábeszél", thing: "acc" },
  ],
});

export const ask = sentences({
  usages: [
    { verbs: "kérdez megkérdez kikérdez faggat kifaggat", thing: "acc", target: "del felől acc nom" },
    { verbs: "kérdez megkérdez kikérdez faggat kifaggat", thing: "abl", target: "acc del felől nom" },
    { verbs: "beszél beszélget mesél érdeklődik szól", thing: "ins dat abl ade", target: "del felől" },
  ],
});

export const ask_of = sentences({ usages: [{ verbs: "kér", thing: "acc" }] });

export const request = sentences({
  usages: [{ verbs: "elkér kér visszakér követel", thing: "acc", target: "abl?" }],
});

export const answer = sentences({
  usages: [
    {
      verbs: "mond kimond válaszol felel suttog súg odasúg odasuttog megsúg megmond elmond elmesél elárul megüzen",
      thing: "acc nom",
      target: "dat?",
    },
    { verbs: "felel válaszol", thing: "ins ine", target: "dat?" },
  ],
});

export const greet = sentences({
  usages: [
    { verbs: "köszön", thing: "dat?" },
    { verbs: "üdvözöl köszönt", thing: "acc" },
    { verbs: "szia+ szervusz+ helló+ üdv+", thing: "nom?" },
  ],
});

export const thank = sentences({
  usages: [{ verbs: "megköszön hálálkodik köszönetet+mond köszi+", thing: "dat?", target: "acc cau?" }],
});

export const shout = sentences({
  usages: [
    {
      verbs: "kiált kiabál ordít kurjant üvölt rikolt bömböl kiáltozik bekiabál",
      thing: "dat sub?",
    },
  ],
});

export const sing = sentences({
  usages: [
    {
      verbs: "énekel dalol elénekel nótázik rázendít dalt+énekel nótát+énekel",
      thing: "dat?",
    },
  ],
});

export const wave = sentences({ usages: [{ verbs: "int integet jelez odaint", thing: "dat?", tool: "ins?" }] });

export const hug = sentences({
  usages: [{ verbs: "megölel átölel ölel átkarol magadhoz+ölel", thing: "acc" }],
});

export const wake = sentences({
  usages: [{ verbs: "felébreszt ébreszt felkelt kelt felráz", thing: "acc", tool: "ins?" }],
});

export const rescue = sentences({
  usages: [
    {
      verbs: "megment ment kiment kiszabadít szabadít megszabadít kienged",
      thing: "acc",
      target: "from?",
      tool: "ins?",
    },
    { verbs: "segít", thing: "dat sup acc" },
    { verbs: "felsegít kisegít", thing: "acc dat sup" },
  ],
});

export const be_quiet = sentences({
  usages: [{ verbs: "csendben+van csendben+marad csöndben+van csöndben+marad elhallgat kussol" }],
});
