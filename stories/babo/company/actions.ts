// What the heroes' own gifts are called for by. A chapter's `before` rules say where each does some good.

import { action, synonyms, topic } from "babo/story";

export const scout = action({
  usages: [
    {
      verbs: "kémlel körülkémlel kikémlel fürkész őrködik les leskelődik megles",
      thing: "acc?",
      direction: "optional",
    },
  ],
});

export const taunt = action({
  usages: [
    {
      verbs: `csúfol kicsúfol gúnyol kigúnyol ingerel bosszant hergel sérteget sért cukkol heccel provokál kinevet csal
        elcsal csalogat`,
      thing: "acc",
    },
    { verbs: "csúfolódik gúnyolódik", thing: "ins?" },
  ],
  thing: { prefer: "living", reach: "known" },
});

/** Takes a thing; if it is elsewhere, walks there and back for it. */
export const fetch = action({
  usages: [{ verbs: "hoz elhoz idehoz felhoz lehoz behoz", thing: "acc" }],
  thing: { prefer: "loose", reach: "known" },
});

export const time_of_day = topic({ name: "reggel", aliases: ["este", "éjszaka", "hajnal"] });

/** Goes on through the place where one stands: a ford, a ledge, a bridge. */
export const cross = action({
  usages: [{ verbs: "átkel végigmegy végigsétál", thing: "sup" }],
  thing: { reach: "known" },
});

export const more_ways_to_fill = synonyms({
  action: "fill",
  usages: [{ verbs: "merít mer", thing: "ill", tool: "acc" }],
});
