import { sentences } from "babo/story";

const SOURCE = "from at?";
const PUTTING = "tesz rak helyez";

export const pick_up = sentences({
  usages: [{ verbs: "felvesz", thing: "acc", target: SOURCE }],
});

export const take_down = sentences({
  usages: [{ verbs: "levesz", thing: "acc", target: SOURCE }],
});

export const take_away = sentences({
  usages: [{ verbs: "elvesz visszavesz", thing: "acc", target: SOURCE }],
});

export const take = sentences({
  usages: [
    {
      verbs: `vesz kivesz elővesz fog megfog felemel emel kiemel leemel felkap elkap megragad felszed
        kiszed leszed lepakol szed összeszed elhoz hoz kihoz elvisz visz elrak eltesz ellop lop elcsen megszerez leakaszt
        magadhoz+vesz magamhoz+vesz kézbe+vesz
        lehoz szakít leszakít gyűjt cipel szerez kap ragad markol csen rabol
        elpakol összepakol felmarkol kihalász hurcol zsebre+tesz zsebre+vág zsebre+rak zsebre+dug
        magadnak+vesz`,
      thing: "acc",
      target: SOURCE,
    },
    { verbs: "visz hoz", thing: "acc", tool: "ins" },
    { verbs: "belemarkol", thing: "ill" },
    { verbs: "nyúl lehajol", thing: "cau" },
  ],
});

export const drop = sentences({
  usages: [
    {
      verbs: "letesz lerak eldob ledob elejt leejt elenged elhajít otthagy hagy ejt hátrahagy",
      thing: "acc",
      target: "at?",
    },
  ],
});

export const put_in = sentences({
  usages: [
    {
      verbs: `${PUTTING} betesz beletesz berak belerak behelyez dug bedug beledug visszatesz visszarak elrak eltesz letesz
        elrejt eldug szór beleszór morzsol belemorzsol kever belekever beleejt illeszt beilleszt
        berakodik bepakol beemel becipel bevisz visz cipel pakol csúsztat`,
      thing: "acc",
      target: "into",
    },
  ],
});

export const put_on = sentences({
  usages: [
    {
      verbs: `${PUTTING} rátesz rárak ráhelyez feltesz felrak letesz lerak visszatesz visszarak akaszt felakaszt ráakaszt
        terít ráterít állít visszaakaszt fektet pakol tálal felszolgál`,
      thing: "acc",
      target: "onto",
    },
  ],
});

export const put_by = sentences({
  usages: [
    {
      verbs: `${PUTTING} letesz lerak betesz berak odatesz odarak dug bedug eldug elrejt rejt`,
      thing: "acc",
      target: "mellé alá mögé elé all",
    },
    { verbs: "visz odavisz", thing: "acc", target: "all" },
  ],
});

export const give = sentences({
  usages: [
    {
      verbs: "ad odaad átad visszaad felajánl odanyújt átnyújt ajándékoz nyújt passzol ajánl felszolgál",
      thing: "acc",
      target: "dat",
    },
    { verbs: "idead", thing: "acc", target: "dat?" },
    { verbs: "megkínál kínál megetet megitat etet itat", thing: "ins", target: "acc" },
  ],
});

export const show = sentences({
  usages: [{ verbs: "megmutat mutat felmutat bemutat bejelent mutogat", thing: "acc", target: "dat" }],
});

export const throw_at = sentences({
  usages: [
    {
      verbs: "dob hajít vet eldob elhajít odadob rádob bedob beledob átdob feldob ledob kidob hozzávág",
      thing: "acc",
      target: "to dat sup?",
    },
    { verbs: "megdob megdobál dobál eltalál", thing: "ins", target: "acc" },
  ],
});

export const empty = sentences({
  usages: [{ verbs: "kiürít ürít kiborít kiönt kipakol kiráz", thing: "acc", target: "sub ill?" }],
});

export const fill = sentences({
  usages: [{ verbs: "megtölt teletölt feltölt megmerít merít", thing: "acc", target: "ela ine?", tool: "ins?" }],
});

export const pour = sentences({
  usages: [
    {
      verbs: "tölt önt beletölt beleönt ráönt kitölt merít átönt áttölt enged csepegtet",
      thing: "acc",
      target: "to dat?",
      tool: "ela?",
    },
  ],
});

export const wear = sentences({
  usages: [
    {
      verbs: "felhúz felvesz felölt visel hord feltesz magadra+vesz magamra+vesz ölt felpróbál",
      thing: "acc",
      target: "sub?",
    },
  ],
});

export const take_off = sentences({
  usages: [{ verbs: "lehúz levet", thing: "acc", target: "del?" }],
});

export const eat = sentences({
  usages: [
    { verbs: "megeszik eszik elfogyaszt felfal bekap falatozik fal zabál nyel lenyel fogyaszt", thing: "acc ela ill" },
  ],
});

export const drink = sentences({
  usages: [{ verbs: "megiszik iszik kiiszik felhajt felhörpint", thing: "acc ela", target: "ela?" }],
});
