// What the heroes' own gifts are called for by. A chapter's `before` rules say where each does some good.

import { action, topic } from "babo/story";

export const scout = action({
  usages: [
    {
      verbs: "kémlel körülkémlel kikémlel fürkész őrködik les leskelődik megles",
      thing: "acc?",
      direction: "optional",
    },
  ],
});

export const cook = action({ usages: [{ verbs: "főz megfőz süt megsüt", thing: "acc ela?", target: "ine sup?" }] });

export const heal = action({
  usages: [{ verbs: "gyógyít meggyógyít ápol bekötöz ellát", thing: "acc", tool: "ins?" }],
  thing: { prefer: "living" },
});

export const taunt = action({
  usages: [
    { verbs: "csúfol kicsúfol gúnyol kigúnyol ingerel bosszant hergel sérteget elcsal csalogat", thing: "acc" },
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
