import { sentences } from "babo/story";

export const look = sentences({
  usages: [
    {
      verbs: "körülnéz szétnéz körbenéz körültekint nézelődik körbetekint széttekint körbepillant tájékozódik",
      thing: "at?",
    },
    { verbs: "néz lát n+ l+ hol+van mi+van ki+van mit+lát kik+van" },
  ],
});

export const look_toward = sentences({ usages: [{ verbs: "néz tekint pillant", direction: "required" }] });

export const inventory = sentences({
  usages: [{ verbs: "leltár+ lel+ i+ holmim+ leltároz" }],
});

export const list_ways = sentences({
  usages: [{ verbs: "merre+ merre+mehet merre+megy hova+mehet hová+mehet hova+megy hová+megy kijáratok+ irányok+" }],
});

export const where = sentences({
  usages: [
    { verbs: "hol+van hol+ merre+van kinél+van", thing: "nom" },
    { verbs: "hol+talál", thing: "acc" },
  ],
});

export const examine = sentences({
  usages: [
    {
      verbs:
        "megvizsgál vizsgál megnéz néz megszemlél szemlél megfigyel megtekint tanulmányoz nézeget vizsgálgat ellenőriz szemügyre+vesz végigmér",
      thing: "acc",
      target: "at?",
    },
    { verbs: "hajol", thing: "all fölé" },
    { verbs: "ránéz néz pillant tekint rápillant", thing: "sub" },
    { verbs: "v+ x+ mi+ ki+ milyen+", thing: "nom acc" },
  ],
});

export const search = sentences({
  usages: [
    { verbs: "átkutat átvizsgál átnéz megmotoz átfésül feltúr kikutat motoz átforgat", thing: "acc" },
    { verbs: "kutat keresgél kotorászik turkál körbetapogat tapogatózik keres kutakodik", thing: "at?" },
    {
      verbs:
        "belenéz benéz néz kinéz lenéz felnéz átnéz bekukkant belenyúl benyúl nyúl kukucskál kukkant belepillant bepillant bekémlel beles",
      thing: "ill sup ela közé",
    },
    { verbs: "mi+van ki+van mit+lát mik+van", thing: "ine sup ade" },
  ],
});

export const look_under = sentences({
  usages: [
    { verbs: "néz benéz alánéz mögénéz nyúl benyúl kukkant bekukkant pillant bepillant", thing: "alá mögé" },
    { verbs: "mi+van néz", thing: "alatt mögött" },
  ],
});

export const read = sentences({
  usages: [
    {
      verbs: "elolvas olvas felolvas kibetűz lapoz átlapoz beleolvas olvasgat böngész lapozgat",
      thing: "acc ill",
    },
  ],
});

export const listen = sentences({
  usages: [
    { verbs: "hallgatózik hallgat meghallgat kihallgat fülel mit+hall", thing: "acc sub at?" },
    { verbs: "figyel odafigyel", thing: "sub at?" },
    { verbs: "elhallgat", thing: "acc" },
  ],
});

export const smell = sentences({
  usages: [{ verbs: "megszagol szagol szimatol szaglászik beleszagol szaglász szippant", thing: "acc ill?" }],
});

export const touch = sentences({
  usages: [
    { verbs: "megérint érint megtapogat tapogat megtapint tapint", thing: "acc", tool: "ins?" },
    { verbs: "hozzáér hozzányúl", thing: "all" },
  ],
});

export const taste = sentences({
  usages: [{ verbs: "megkóstol kóstol megízlel ízlel belekóstol", thing: "acc ill ela" }],
});

export const think = sentences({ usages: [{ verbs: "gondolkodik gondolkozik töpreng elgondolkodik" }] });
