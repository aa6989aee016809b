import { sentences } from "babo/story";

export const give_up = sentences({ usages: [{ verbs: "felad passz+ beletörődik" }] });

export const ponder = sentences({
  usages: [
    { verbs: "gondol tűnődik mereng agyal", thing: "sub sup del?" },
    { verbs: "átgondol végiggondol meggondol fontol mérlegel elemez értelmez megfejt", thing: "acc?" },
  ],
});

export const remember = sentences({
  usages: [{ verbs: "emlékszik emlékezik visszaemlékezik felidéz megjegyez", thing: "sub acc?" }],
});

export const forget = sentences({ usages: [{ verbs: "felejt feled feledkezik", thing: "acc del?" }] });

export const dream = sentences({ usages: [{ verbs: "álmodik álmodozik képzel", thing: "acc del?" }] });

export const hope = sentences({ usages: [{ verbs: "remél reménykedik", thing: "acc sub ine?" }] });

export const worry = sentences({
  usages: [{ verbs: "aggódik fél retteg izgul pánikol ijed rémül idegeskedik", thing: "abl cau?" }],
});

export const calm_down = sentences({ usages: [{ verbs: "nyugszik nyugodik higgad meditál koncentrál összpontosít" }] });

export const rage = sentences({ usages: [{ verbs: "haragszik dühöng mérgelődik tombol", thing: "sub?" }] });

export const be_glad = sentences({ usages: [{ verbs: "örül élvez szórakozik mulat bulizik", thing: "dat acc?" }] });

export const love = sentences({ usages: [{ verbs: "szeret imád kedvel beleszeret", thing: "acc cau ill" }] });

export const hate = sentences({ usages: [{ verbs: "utál gyűlöl undorodik", thing: "acc abl sub" }] });

export const trust = sentences({
  usages: [{ verbs: "bízik kételkedik gyanakszik gyanúsít sejt", thing: "ine sub acc?" }],
});

export const decide = sentences({
  usages: [{ verbs: "választ határoz tervez szavaz eldönt kiválaszt", thing: "acc?" }],
});

export const guess = sentences({ usages: [{ verbs: "találgat tippel feltételez jósol", thing: "acc sub?" }] });

export const learn = sentences({
  usages: [{ verbs: "tanul gyakorol megért megismer felismer ismer megtud", thing: "acc?" }],
});

export const investigate = sentences({
  usages: [{ verbs: "nyomoz felderít kiderít felfedez leleplez felkutat utánajár utánanéz", thing: "acc dat után?" }],
});

export const take_care = sentences({
  usages: [{ verbs: "vigyáz óvakodik ügyel készül készülődik felkészül", thing: "sub abl?" }],
});

export const endure = sentences({
  usages: [{ verbs: "tűr kibír elvisel szenved kitart túlél éhezik szomjazik fárad", thing: "acc?" }],
});

export const be_ashamed = sentences({ usages: [{ verbs: "szégyell pirul megbán bán", thing: "acc?" }] });

export const marvel = sentences({
  usages: [{ verbs: "csodálkozik ámul bámészkodik gyönyörködik csodál megcsodál meglepődik", thing: "acc sup ine?" }],
});

export const watch = sentences({
  usages: [
    { verbs: "figyel", thing: "acc" },
    { verbs: "bámul les leskelődik kémlel kémkedik szemmel+tart", thing: "acc sub at?" },
  ],
});

export const count = sentences({ usages: [{ verbs: "számol számít megszámol összeszámol", thing: "acc?" }] });

export const measure = sentences({
  usages: [{ verbs: "mér megmér lemér felbecsül hasonlít összehasonlít", thing: "acc", target: "ins all?" }],
});

export const pray = sentences({ usages: [{ verbs: "imádkozik keresztet+vet", thing: "all dat cau?" }] });

export const cast_spell = sentences({
  usages: [
    {
      verbs: "varázsol bűvöl átkoz hipnotizál teleportál átváltozik változtat abrakadabra+ hókuszpókusz+ csiribú+",
      thing: "acc sub?",
    },
  ],
});

export const say_magic_word = sentences({ usages: [{ verbs: "szezám+ varázsszó+" }] });

export const diagnose = sentences({ usages: [{ verbs: "diagnózis+ állapotom+ egészségem+" }] });

export const tell_time = sentences({ usages: [{ verbs: "idő+" }] });

export const vanish = sentences({ usages: [{ verbs: "eltűnik köddé+válik" }] });

export const win = sentences({
  usages: [{ verbs: "nyer győz veszít megold teljesít", thing: "acc?" }, { verbs: "csal" }],
});

export const begin = sentences({
  usages: [
    {
      verbs: "kezd elkezd nekilát nekifog hozzálát befejez végez intéz cselekszik művel kísérletezik próbálkozik",
      thing: "acc dat all ins?",
    },
  ],
});

export const work = sentences({ usages: [{ verbs: "dolgozik szolgál", thing: "sup dat?" }] });

export const play = sentences({
  usages: [{ verbs: "játszik kártyázik sakkozik labdázik hintázik", thing: "ins sup acc?" }],
});

export const pretend = sentences({ usages: [{ verbs: "színlel tettet utánoz álcáz", thing: "acc?" }] });

export const happen = sentences({
  usages: [
    {
      verbs: `történik sikerül létezik változik múlik működik érdekel tetszik hiányzik fáj illik látszik hangzik
        függ tartozik születik javul gyógyul nő olvad következik`,
      thing: "dat abl?",
    },
  ],
});
