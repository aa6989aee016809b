import { action } from "babo/story";

const SOURCE = "from at?";
const PUTTING = "tesz rak helyez";

/** Takes a thing, or puts on a garment that is held already. */
export const pick_up = action({
  usages: [{ verbs: "felvesz", thing: "acc", target: SOURCE }],
  thing: { prefer: "loose" },
});

/** Takes off a garment that is worn, or takes a thing. */
export const take_down = action({
  usages: [{ verbs: "levesz", thing: "acc", target: SOURCE }],
  thing: { is: "worn" },
});

/** Takes a thing, also from a friend who has it. */
export const take_away = action({
  usages: [{ verbs: "elvesz visszavesz", thing: "acc", target: SOURCE }],
  thing: { prefer: "loose" },
});

export const take = action({
  usages: [
    {
      verbs: `vesz kivesz elővesz fog megfog felemel emel kiemel leemel felkap elkap megragad felszed
        kiszed leszed lepakol szed összeszed elhoz hoz kihoz elvisz visz elrak eltesz ellop lop elcsen megszerez leakaszt
        magadhoz+vesz magamhoz+vesz kézbe+vesz
        lehoz vásárol szakít leszakít gyűjt cipel`,
      thing: "acc",
      target: SOURCE,
    },
  ],
  thing: { prefer: "loose" },
});

export const drop = action({
  usages: [{ verbs: "letesz lerak eldob ledob elejt leejt elenged elhajít otthagy hagy", thing: "acc", target: "at?" }],
  thing: { prefer: "held", isNot: "worn" },
});

export const put_in = action({
  usages: [
    {
      verbs: `${PUTTING} betesz beletesz berak belerak behelyez dug bedug beledug visszatesz visszarak elrak eltesz letesz
        elrejt eldug szór beleszór morzsol belemorzsol kever belekever beleejt illeszt beilleszt
        berakodik bepakol beemel becipel bevisz visz cipel`,
      thing: "acc",
      target: "into",
    },
  ],
  thing: { prefer: "held", isNot: "worn" },
  target: { is: "container" },
});

export const put_on = action({
  usages: [
    {
      verbs: `${PUTTING} rátesz rárak ráhelyez feltesz felrak letesz lerak visszatesz visszarak akaszt felakaszt ráakaszt
        terít ráterít állít`,
      thing: "acc",
      target: "onto",
    },
  ],
  thing: { prefer: "held", isNot: "worn" },
  target: { is: "surface" },
});

export const put_by = action({
  usages: [
    {
      verbs: `${PUTTING} letesz lerak betesz berak odatesz odarak dug bedug eldug elrejt rejt`,
      thing: "acc",
      target: "mellé alá mögé elé all",
    },
    { verbs: "visz odavisz", thing: "acc", target: "all" },
  ],
  thing: { prefer: "held", isNot: "worn" },
});

export const give = action({
  usages: [
    { verbs: "ad odaad átad visszaad felajánl odanyújt átnyújt ajándékoz", thing: "acc", target: "dat" },
    { verbs: "idead", thing: "acc", target: "dat?" },
    { verbs: "megkínál kínál megetet megitat", thing: "ins", target: "acc" },
  ],
  thing: { prefer: "held", isNot: "worn" },
  target: { prefer: "living" },
});

export const show = action({
  usages: [{ verbs: "megmutat mutat felmutat bemutat bejelent", thing: "acc", target: "dat" }],
  thing: { prefer: "held" },
  target: { prefer: "living" },
});

export const throw_at = action({
  usages: [
    {
      verbs: "dob hajít vet eldob elhajít odadob rádob bedob beledob átdob feldob ledob kidob hozzávág",
      thing: "acc",
      target: "to dat sup?",
    },
    { verbs: "megdob megdobál dobál eltalál", thing: "ins", target: "acc" },
  ],
  thing: { prefer: "held", isNot: "worn" },
});

export const empty = action({
  usages: [{ verbs: "kiürít ürít kiborít kiönt kipakol kiráz", thing: "acc" }],
  thing: { is: "container" },
});

export const fill = action({
  usages: [{ verbs: "megtölt teletölt feltölt megmerít merít", thing: "acc", target: "ela ine?", tool: "ins?" }],
});

export const pour = action({
  usages: [{ verbs: "tölt önt beletölt beleönt ráönt kitölt", thing: "acc", target: "to dat?", tool: "ela?" }],
});

export const wear = action({
  usages: [
    { verbs: "felhúz felvesz felölt visel hord feltesz magadra+vesz magamra+vesz", thing: "acc", target: "sub?" },
  ],
  thing: { prefer: "held", is: "wearable", isNot: "worn" },
});

export const take_off = action({
  usages: [{ verbs: "lehúz levet", thing: "acc", target: "del?" }],
  thing: { prefer: "held", is: "worn" },
});

export const eat = action({
  usages: [
    { verbs: "megeszik eszik elfogyaszt felfal bekap harap megharap beleharap falatozik", thing: "acc ela ill" },
  ],
  thing: { is: "edible" },
});

export const drink = action({
  usages: [{ verbs: "megiszik iszik kiiszik kortyol felhajt", thing: "acc ela", target: "ela?" }],
  thing: { is: "drinkable" },
});
