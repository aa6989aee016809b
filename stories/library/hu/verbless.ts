// Orders with no verb. A prefix or a case says what is to be done: fel a fára, a kulcsot a zsákba.

import { synonyms } from "babo/story";

export const bare_ways_to_climb = synonyms({ action: "climb", usages: [{ verbs: "fel+", thing: "sub sup" }] });

export const bare_ways_to_get_off = synonyms({ action: "leave", usages: [{ verbs: "le+ ki+", thing: "from" }] });

export const bare_ways_to_go = synonyms({
  action: "go",
  usages: [{ verbs: "irány+ vissza+ tovább+ előre+", direction: "required" }],
});

export const bare_ways_to_go_to = synonyms({
  action: "go_to",
  usages: [
    { verbs: "+ le+ ki+ vissza+ előre+", thing: "to" },
    { verbs: "át+", thing: "to sup" },
    { verbs: "irány+", thing: "nom to" },
  ],
});

export const bare_ways_to_come = synonyms({ action: "come", usages: [{ verbs: "ide+" }] });

export const bare_ways_to_follow = synonyms({ action: "follow", usages: [{ verbs: "+", thing: "után" }] });

export const bare_ways_to_pick_up = synonyms({ action: "pick_up", usages: [{ verbs: "fel+", thing: "acc" }] });

export const bare_ways_to_put_in = synonyms({
  action: "put_in",
  usages: [{ verbs: "+ be+ bele+", thing: "acc", target: "into" }],
});

export const bare_ways_to_put_on = synonyms({
  action: "put_on",
  usages: [{ verbs: "+ rá+", thing: "acc", target: "onto" }],
});

export const bare_ways_to_give = synonyms({
  action: "give",
  usages: [
    { verbs: "+", thing: "acc", target: "dat" },
    { verbs: "ide+", thing: "acc ins", target: "dat?" },
  ],
});

export const bare_ways_to_look = synonyms({ action: "look", usages: [{ verbs: "körül+ körbe+" }] });

export const bare_ways_to_list = synonyms({
  action: "inventory",
  usages: [{ verbs: "lista+ tárgyak+ tárgyaim+ holmijaim+ cuccaim+ cuccok+ felszerelés+" }],
});
