import { sentences } from "babo/story";

export const press = sentences({
  usages: [{ verbs: "nyom megnyom benyom lenyom nyomkod", thing: "acc", target: "to?", tool: "ins?" }],
});

export const roll = sentences({
  usages: [
    { verbs: "gurít elgurít begurít görget gördít", thing: "acc", target: "to?", tool: "ins?", direction: "optional" },
  ],
});

export const overturn = sentences({
  usages: [
    {
      verbs: "borít felborít ráborít felrúg dönt feldönt ledönt kidönt billent felfordít",
      thing: "acc",
      target: "to?",
    },
  ],
});

export const flip = sentences({ usages: [{ verbs: "megfordít átfordít kifordít", thing: "acc", target: "ine?" }] });

export const brandish = sentences({
  usages: [
    { verbs: "lóbál lenget meglenget lobogtat lendít", thing: "acc" },
    { verbs: "hadonászik", thing: "ins" },
  ],
});

export const pull_out = sentences({
  usages: [{ verbs: "kihúz kiránt előhúz előránt", thing: "acc", target: "to from?", tool: "ins?" }],
});

export const pluck = sentences({ usages: [{ verbs: "letép kitép", thing: "acc", target: "from?", tool: "ins?" }] });

export const toll = sentences({
  usages: [{ verbs: "kongat megkongat megkondít kondít penget harangozik", thing: "acc ins", tool: "ins?" }],
});

export const ring_bell = sentences({ usages: [{ verbs: "csenget becsenget csönget", thing: "sup?" }] });

export const squeeze = sentences({
  usages: [{ verbs: "szorít szorongat facsar présel gyűr gyúr összenyom", thing: "acc" }],
});

export const bend_it = sentences({ usages: [{ verbs: "hajlít görbít hajtogat összehajt összeteker", thing: "acc" }] });

export const scratch = sentences({
  usages: [{ verbs: "kapar karcol karmol vakar", thing: "acc at ill", tool: "ins?" }],
});

export const bury = sentences({
  usages: [{ verbs: "elás eltemet elföldel temet elkapar", thing: "acc", tool: "ins?" }],
});

export const tinker = sentences({
  usages: [
    { verbs: "babrál matat bütyköl", thing: "ins acc sup" },
    { verbs: "igazít hangol", thing: "acc sup" },
  ],
});

export const cover = sentences({
  usages: [
    { verbs: "takar letakar betakar fed lefed beborít csomagol leplez", thing: "acc", target: "ill?", tool: "ins?" },
  ],
});

export const uncover = sentences({
  usages: [{ verbs: "kitakar feltár felfed lehámoz hámoz pucol kicsomagol", thing: "acc" }],
});

export const block = sentences({
  usages: [
    {
      verbs: "torlaszol eltorlaszol betöm töm dugaszol befalaz elrekeszt ékel kitámaszt támaszt",
      thing: "acc",
      tool: "ins?",
    },
  ],
});

export const fasten = sentences({
  usages: [{ verbs: "ragaszt szögez tűz csatol gombol láncol", thing: "acc", target: "to?", tool: "ins?" }],
});

export const combine = sentences({
  usages: [
    { verbs: "egyesít összeilleszt összerak kombinál csatlakoztat összekapcsol", thing: "acc", target: "ins all?" },
  ],
});

export const swap = sentences({ usages: [{ verbs: "cserél felvált", thing: "acc", target: "sub ins cau?" }] });

export const divide = sentences({
  usages: [
    { verbs: "oszt osztozik felez darabol aprít szeletel elválaszt szétválaszt", thing: "acc sup", tool: "ins?" },
  ],
});

export const drill = sentences({
  usages: [{ verbs: "fúr lyukaszt fűrészel reszel kalapál bányászik csiszol", thing: "acc ill", tool: "ins?" }],
});

export const sharpen = sentences({ usages: [{ verbs: "élez fen", thing: "acc", tool: "ins?" }] });

export const shine_on = sentences({
  usages: [{ verbs: "világít megvilágít rávilágít bevilágít", thing: "acc sub ill ins?", tool: "ins?" }],
});

export const exhale = sentences({ usages: [{ verbs: "kifúj", thing: "acc?" }] });

export const lick = sentences({ usages: [{ verbs: "nyal megnyal", thing: "acc" }] });

export const bite = sentences({
  usages: [{ verbs: "harap megharap beleharap rág rágcsál majszol falatot+eszik", thing: "acc ela ill" }],
});

export const sip = sentences({
  usages: [
    { verbs: "kortyol szürcsöl hörpint", thing: "acc ela ill", target: "ela?" },
    { verbs: "kortyot+iszik beleiszik", thing: "ela ill acc" },
  ],
});

export const have_meal = sentences({ usages: [{ verbs: "reggelizik ebédel vacsorázik étkezik teázik" }] });

export const smoke = sentences({ usages: [{ verbs: "dohányzik pipázik pöfékel szív", thing: "acc?" }] });
