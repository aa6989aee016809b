import { sentences } from "babo/story";

export const press = sentences({
  usages: [{ verbs: "nyom megnyom benyom lenyom nyomkod nyomogat", thing: "acc", target: "to?", tool: "ins?" }],
});

export const roll = sentences({
  usages: [
    {
      verbs: "gurít elgurít begurít görget gördít hengerít",
      thing: "acc",
      target: "to?",
      tool: "ins?",
      direction: "optional",
    },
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
    { verbs: "lóbál lenget meglenget lobogtat lendít suhogtat hintáztat", thing: "acc" },
    { verbs: "hadonászik", thing: "ins" },
  ],
});

export const pull_out = sentences({
  usages: [{ verbs: "kihúz kiránt előhúz előránt", thing: "acc", target: "to from?", tool: "ins?" }],
});

export const pluck = sentences({
  usages: [{ verbs: "tép letép kitép tépked", thing: "acc", target: "from?", tool: "ins?" }],
});

export const toll = sentences({
  usages: [
    { verbs: "kongat megkongat megkondít kondít penget harangozik csendít pendít", thing: "acc ins", tool: "ins?" },
  ],
});

export const ring_bell = sentences({ usages: [{ verbs: "csenget becsenget csönget", thing: "sup?" }] });

export const squeeze = sentences({
  usages: [{ verbs: "szorít szorongat facsar présel gyűr gyúr összenyom sajtol markolászik lapít", thing: "acc" }],
});

export const bend_it = sentences({
  usages: [{ verbs: "hajlít görbít hajtogat összehajt összeteker egyenesít göngyöl sodor", thing: "acc" }],
});

export const scratch = sentences({
  usages: [{ verbs: "kapar karcol karmol vakar kapargat kaparászik", thing: "acc at ill", tool: "ins?" }],
});

export const bury = sentences({
  usages: [{ verbs: "elás eltemet elföldel temet elkapar", thing: "acc", tool: "ins?" }],
});

export const tinker = sentences({
  usages: [
    { verbs: "babrál matat bütyköl szöszmötöl vacakol bíbelődik pepecsel", thing: "ins acc sup" },
    { verbs: "igazít hangol szabályoz", thing: "acc sup" },
    { verbs: "foglalkozik törődik", thing: "ins" },
  ],
});

export const cover = sentences({
  usages: [
    {
      verbs: "takar letakar betakar fed lefed beborít csomagol leplez burkol bugyolál",
      thing: "acc",
      target: "ill?",
      tool: "ins?",
    },
  ],
});

export const uncover = sentences({
  usages: [{ verbs: "kitakar feltár felfed lehámoz hámoz pucol kicsomagol", thing: "acc" }],
});

export const block = sentences({
  usages: [
    {
      verbs: "torlaszol eltorlaszol elzár betöm töm dugaszol befalaz elrekeszt ékel kitámaszt támaszt tömít barikádoz",
      thing: "acc",
      tool: "ins?",
    },
  ],
});

export const fasten = sentences({
  usages: [
    {
      verbs: "ragaszt szögez csatol gombol láncol szegez forraszt hegeszt szegecsel",
      thing: "acc",
      target: "to?",
      tool: "ins?",
    },
  ],
});

export const combine = sentences({
  usages: [
    {
      verbs: "egyesít összeilleszt összerak kombinál csatlakoztat összekapcsol párosít",
      thing: "acc",
      target: "ins all?",
    },
  ],
});

export const swap = sentences({
  usages: [{ verbs: "cserél felvált csereberél pótol helyettesít", thing: "acc", target: "sub ins cau?" }],
});

export const divide = sentences({
  usages: [
    { verbs: "oszt osztozik felez darabol aprít szeletel elválaszt szétválaszt", thing: "acc sup", tool: "ins?" },
  ],
});

export const drill = sentences({
  usages: [
    {
      verbs: "fúr lyukaszt fűrészel reszel kalapál bányászik csiszol gyalul csákányoz",
      thing: "acc ill",
      tool: "ins?",
    },
  ],
});

export const sharpen = sentences({
  usages: [{ verbs: "élez fen élesít köszörül hegyez", thing: "acc", tool: "ins?" }],
});

export const shine_on = sentences({
  usages: [{ verbs: "világít megvilágít rávilágít bevilágít", thing: "acc sub ill ins?", tool: "ins?" }],
});

export const exhale = sentences({ usages: [{ verbs: "kifúj", thing: "acc?" }] });

export const lick = sentences({ usages: [{ verbs: "nyal megnyal nyalogat szopogat szop", thing: "acc" }] });

export const bite = sentences({
  usages: [
    { verbs: "harap megharap beleharap rág rágcsál majszol falatot+eszik csipeget csócsál", thing: "acc ela ill" },
  ],
});

export const sip = sentences({
  usages: [
    { verbs: "kortyol szürcsöl hörpint kortyolgat iszogat lefetyel", thing: "acc ela ill", target: "ela?" },
    { verbs: "kortyot+iszik beleiszik", thing: "acc ela ill" },
  ],
});

export const have_meal = sentences({
  usages: [
    {
      verbs: `reggelizik ebédel vacsorázik étkezik teázik uzsonnázik lakomázik lakmározik kávézik sörözik borozik
        nassol`,
    },
  ],
});

export const smoke = sentences({
  usages: [{ verbs: "dohányzik pipázik pöfékel szív cigarettázik cigizik szivarozik", thing: "acc?" }],
});

export const hold_up = sentences({
  usages: [
    { verbs: "emel tart feltart odatart irányít szegez fordít", thing: "acc", target: "felé fölé all elé" },
    { verbs: "feltart", thing: "acc" },
  ],
});

export const operate = sentences({
  usages: [{ verbs: "telepít programoz kalibrál pumpál visszateker hatástalanít tankol", thing: "acc" }],
});
