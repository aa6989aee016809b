// Rarer ways of saying what the actions do. These are tried before the actions' own sentences.

import { synonyms } from "babo/story";

export const ways_to_be_stuck = synonyms({
  action: "think",
  usages: [{ verbs: "mit+csinál mit+tesz" }],
});

export const ways_to_slip_by = synonyms({
  action: "go_to",
  usages: [
    { verbs: "eloson elsurran elmegy", thing: "mellett" },
    { verbs: "átsurran átfurakodik furakodik", thing: "sup" },
    { verbs: "átbújik átkúszik", thing: "alatt sup között" },
  ],
});

export const ways_to_explain = synonyms({
  action: "talk",
  usages: [{ verbs: "magyaráz tanácsot+ad", thing: "dat" }],
});

export const ways_to_part_branches = synonyms({
  action: "push",
  usages: [{ verbs: "félrehajt széthajt félretol félrehúz", thing: "acc" }],
});

export const ways_to_wreck = synonyms({
  action: "smash",
  usages: [{ verbs: "rombol lerombol szétrombol leszakít szétzúz bezúz", thing: "acc", tool: "ins?" }],
});

export const ways_to_grope = synonyms({
  action: "touch",
  usages: [{ verbs: "körültapogat kitapogat végigtapogat", thing: "acc" }],
});

export const ways_to_glance = synonyms({
  action: "examine",
  usages: [
    { verbs: "pillantást+vet", thing: "sub" },
    { verbs: "lássuk+ lássam+", thing: "acc" },
  ],
});

export const ways_to_take_stock = synonyms({
  action: "inventory",
  usages: [{ verbs: "leltárt+mutat leltárt+néz leltárt+kér leltárt+csinál leltárt+ mim+van" }],
});

export const ways_to_take_a_seat = synonyms({
  action: "enter",
  usages: [{ verbs: "helyet+foglal", thing: "sup ine" }],
});

export const ways_to_come_along = synonyms({ action: "follow", usages: [{ verbs: "eljön elmegy", thing: "ins" }] });
