import { sentences } from "babo/story";

export const look = sentences({
  usages: [
    { verbs: "körülnéz szétnéz körbenéz körültekint nézelődik", thing: "at?" },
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
      verbs: "megvizsgál vizsgál megnéz néz megszemlél szemlél megfigyel megtekint tanulmányoz",
      thing: "acc",
      target: "at?",
    },
    { verbs: "ránéz néz", thing: "sub" },
    { verbs: "v+ x+ mi+ ki+ milyen+", thing: "nom acc" },
  ],
});

export const search = sentences({
  usages: [
    { verbs: "átkutat átvizsgál átnéz megmotoz átfésül feltúr kikutat", thing: "acc" },
    { verbs: "kutat keresgél kotorászik turkál tapogatózik keres", thing: "at?" },
    {
      verbs: "belenéz benéz néz kinéz lenéz felnéz átnéz bekukkant belenyúl benyúl nyúl kukucskál",
      thing: "ill sup ela közé",
    },
    { verbs: "mi+van ki+van mit+lát mik+van", thing: "ine sup ade" },
  ],
});

export const look_under = sentences({
  usages: [
    { verbs: "néz benéz alánéz mögénéz nyúl benyúl", thing: "alá mögé" },
    { verbs: "mi+van", thing: "alatt mögött" },
  ],
});

export const read = sentences({
  usages: [{ verbs: "elolvas olvas felolvas kibetűz lapoz átlapoz beleolvas", thing: "acc ill" }],
});

export const listen = sentences({
  usages: [{ verbs: "hallgatózik hallgat meghallgat kihallgat fülel figyel mit+hall", thing: "acc sub at?" }],
});

export const smell = sentences({
  usages: [{ verbs: "megszagol szagol szimatol szaglászik beleszagol", thing: "acc ill?" }],
});

export const touch = sentences({
  usages: [
    { verbs: "megérint érint megtapogat tapogat megtapint megsimogat simogat", thing: "acc", tool: "ins?" },
    { verbs: "hozzáér hozzányúl", thing: "all" },
  ],
});

export const taste = sentences({ usages: [{ verbs: "megkóstol kóstol megízlel megnyal", thing: "acc" }] });

export const think = sentences({ usages: [{ verbs: "gondolkodik gondolkozik töpreng elgondolkodik" }] });
