import { action } from "babo/story";

export const attack = action({
  usages: [
    {
      verbs:
        "megüt üt leüt megver ver megtámad támad megöl öl megszúr szúr leszúr döf ledöf átdöf megrúg rúg legyőz lever",
      thing: "acc sub",
      tool: "ins?",
    },
    { verbs: "rátámad ráüt rácsap lecsap nekimegy belerúg", thing: "sub dat ill", tool: "ins?" },
    { verbs: "harcol megküzd küzd verekszik", thing: "ins ellen", tool: "ins?" },
  ],
  thing: { prefer: "living" },
  tool: { prefer: "held", is: "weapon" },
});

export const shoot = action({
  usages: [{ verbs: "lő lelő meglő rálő céloz megcéloz", thing: "acc sub", tool: "ins?" }],
  thing: { prefer: "living" },
  tool: { prefer: "held", is: "weapon" },
});

export const talk = action({
  usages: [
    { verbs: "beszél beszélget társalog tárgyal alkudozik", thing: "ins all" },
    { verbs: "megszólít szólít", thing: "acc" },
    { verbs: "szól mond megmond megparancsol parancsol", thing: "dat all" },
    { verbs: "megkér kér utasít meggyőz rábeszél", thing: "acc" },
  ],
  thing: { prefer: "living" },
});

export const ask = action({
  usages: [
    { verbs: "kérdez megkérdez kikérdez faggat kifaggat", thing: "acc abl", target: "del felől acc nom" },
    { verbs: "beszél beszélget mesél érdeklődik szól", thing: "ins dat abl ade", target: "del felől" },
  ],
  thing: { prefer: "living" },
  target: { reach: "any" },
});

export const request = action({
  usages: [{ verbs: "elkér kér visszakér követel", thing: "acc", target: "abl?" }],
  thing: { reach: "any", prefer: "loose" },
  target: { prefer: "living" },
});

export const answer = action({
  usages: [
    {
      verbs: "mond kimond válaszol felel suttog súg megsúg megmond elmond elmesél elárul megüzen",
      thing: "acc nom",
      target: "dat?",
    },
    { verbs: "felel válaszol", thing: "ins ine", target: "dat?" },
  ],
  thing: { reach: "any" },
  target: { prefer: "living" },
});

export const greet = action({
  usages: [
    { verbs: "köszön", thing: "dat?" },
    { verbs: "üdvözöl köszönt", thing: "acc" },
    { verbs: "bemutatkozik meghajol", thing: "dat előtt?" },
    { verbs: "szia+ szervusz+ helló+ üdv+", thing: "nom?" },
    { verbs: "búcsúzik elbúcsúzik elköszön", thing: "abl?" },
  ],
  thing: { prefer: "living" },
});

export const thank = action({
  usages: [{ verbs: "megköszön hálálkodik köszi+", thing: "dat?" }],
  thing: { prefer: "living" },
});

export const shout = action({
  usages: [{ verbs: "kiált kiabál ordít kurjant fütyül füttyent zajong", thing: "dat sub?" }],
});

export const sing = action({
  usages: [
    {
      verbs: "énekel dalol dúdol dudorászik zümmög elénekel zenél muzsikál nótázik rázendít dalt+énekel nótát+énekel",
      thing: "dat?",
    },
  ],
});

export const wave = action({ usages: [{ verbs: "int integet jelez", thing: "dat?", tool: "ins?" }] });

export const hug = action({
  usages: [{ verbs: "megölel átölel ölel megcsókol megvigasztal", thing: "acc" }],
  thing: { prefer: "living" },
});

export const wake = action({
  usages: [{ verbs: "felébreszt ébreszt felkelt kelt felráz", thing: "acc", tool: "ins?" }],
  thing: { prefer: "living", is: "asleep" },
});

export const rescue = action({
  usages: [
    {
      verbs: "megment ment kiment kiszabadít szabadít megszabadít kienged",
      thing: "acc",
      target: "from?",
      tool: "ins?",
    },
    { verbs: "segít felsegít kisegít", thing: "dat sup acc" },
  ],
  thing: { prefer: "living" },
});

export const be_quiet = action({
  usages: [{ verbs: "csendben+van csendben+marad csöndben+van csöndben+marad elhallgat" }],
});
