import { sentences } from "babo/story";

export const set_to = sentences({
  usages: [
    {
      verbs: `állít beállít átállít visszaállít fordít elfordít forgat elforgat csavar elcsavar teker elteker kapcsol
        átkapcsol hangol`,
      thing: "acc",
      number: "sub ill all ter",
    },
  ],
});

export const dial = sentences({
  usages: [{ verbs: "tárcsáz feltárcsáz hív felhív", code: "acc", thing: "sup ins del?" }],
});

const TYPING = "beír beüt gépel begépel bepötyög pötyög betáplál";

export const type_code = sentences({
  usages: [
    { verbs: TYPING, code: "acc", thing: "ill sup sub ins?" },
    { verbs: "kinyit nyit", thing: "acc", code: "ins" },
  ],
});

export const type_in = sentences({ usages: [{ verbs: TYPING, text: "acc", thing: "ill sup sub ins?" }] });
