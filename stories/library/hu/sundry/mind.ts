import { sentences } from "babo/story";

export const give_up = sentences({ usages: [{ verbs: "felad passz+ beletörődik csügged kapitulál" }] });

export const ponder = sentences({
  usages: [
    {
      verbs: "gondol tűnődik mereng agyal elmélkedik morfondírozik tanakodik spekulál filozofál rágódik okoskodik",
      thing: "sub sup del?",
    },
    {
      verbs: "átgondol végiggondol meggondol fontol mérlegel elemez értelmez megfejt latolgat kiokoskodik",
      thing: "acc?",
    },
  ],
});

export const remember = sentences({
  usages: [{ verbs: "emlékszik emlékezik visszaemlékezik felidéz megjegyez memorizál", thing: "sub acc?" }],
});

export const forget = sentences({
  usages: [{ verbs: "felejt feled feledkezik felejtkezik mellőz hanyagol", thing: "acc del?" }],
});

export const dream = sentences({
  usages: [{ verbs: "álmodik álmodozik képzel ábrándozik képzelődik fantáziál", thing: "acc del?" }],
});

export const hope = sentences({
  usages: [{ verbs: "remél reménykedik vágyakozik óhajt sóvárog áhítozik bizakodik", thing: "acc sub ine?" }],
});

export const worry = sentences({
  usages: [
    {
      verbs: "aggódik fél retteg izgul pánikol ijed rémül idegeskedik szorong riad nyugtalankodik parázik",
      thing: "abl cau?",
    },
  ],
});

export const calm_down = sentences({
  usages: [{ verbs: "nyugszik nyugodik higgad meditál koncentrál összpontosít csillapodik relaxál lecsendesedik" }],
});

export const rage = sentences({
  usages: [{ verbs: "haragszik dühöng mérgelődik tombol bosszankodik őrjöng dühödik hisztizik", thing: "sub?" }],
});

export const be_glad = sentences({
  usages: [{ verbs: "örül élvez szórakozik mulat bulizik vigad vidul lelkesedik", thing: "dat acc?" }],
});

export const love = sentences({ usages: [{ verbs: "szeret imád kedvel beleszeret rajong", thing: "acc cau ill" }] });

export const hate = sentences({ usages: [{ verbs: "utál gyűlöl undorodik irigyel neheztel", thing: "acc abl sub" }] });

export const trust = sentences({
  usages: [{ verbs: "bízik kételkedik gyanakszik gyanúsít sejt gyanakodik gyanít", thing: "ine sub acc?" }],
});

export const decide = sentences({
  usages: [{ verbs: "választ határoz tervez szavaz eldönt kiválaszt kitervel szándékozik", thing: "acc?" }],
});

export const guess = sentences({ usages: [{ verbs: "találgat tippel feltételez jósol saccol", thing: "acc sub?" }] });

export const learn = sentences({
  usages: [{ verbs: "tanul gyakorol megért megismer felismer ismer megtud magol okul", thing: "acc?" }],
});

export const investigate = sentences({
  usages: [
    {
      verbs: "nyomoz felderít kiderít felfedez leleplez felkutat utánajár utánanéz szaglászódik",
      thing: "acc dat után?",
    },
  ],
});

export const take_care = sentences({
  usages: [{ verbs: "vigyáz óvakodik ügyel készül készülődik felkészül őrizkedik", thing: "sub abl?" }],
});

export const endure = sentences({
  usages: [
    { verbs: "tűr kibír elvisel szenved kitart túlél éhezik szomjazik fárad kínlódik gyötrődik", thing: "acc?" },
  ],
});

export const be_ashamed = sentences({
  usages: [{ verbs: "szégyell pirul megbán bán szégyenkezik restell", thing: "acc?" }],
});

export const marvel = sentences({
  usages: [
    {
      verbs: "csodálkozik ámul bámészkodik gyönyörködik csodál megcsodál meglepődik álmélkodik",
      thing: "acc sup ine?",
    },
  ],
});

export const watch = sentences({
  usages: [
    { verbs: "figyel", thing: "acc" },
    { verbs: "bámul les leskelődik kémlel kémkedik szemmel+tart fürkész mered méreget", thing: "acc sub at?" },
  ],
});

export const count = sentences({ usages: [{ verbs: "számol számít megszámol összeszámol számlál", thing: "acc?" }] });

export const measure = sentences({
  usages: [{ verbs: "mér megmér lemér felbecsül hasonlít összehasonlít méricskél", thing: "acc", target: "ins all?" }],
});

export const pray = sentences({
  usages: [{ verbs: "imádkozik keresztet+vet fohászkodik gyón", thing: "all dat cau?" }],
});

export const cast_spell = sentences({
  usages: [
    {
      verbs: `varázsol bűvöl átkoz hipnotizál teleportál átváltozik változtat abrakadabra+ hókuszpókusz+ csiribú+
        bűvészkedik igéz`,
      thing: "acc sub?",
    },
  ],
});

export const say_magic_word = sentences({ usages: [{ verbs: "szezám+ varázsszó+" }] });

export const diagnose = sentences({ usages: [{ verbs: "diagnózis+ állapotom+ egészségem+" }] });

export const tell_time = sentences({ usages: [{ verbs: "idő+" }] });

export const vanish = sentences({ usages: [{ verbs: "eltűnik köddé+válik felszívódik párolog" }] });

export const win = sentences({
  usages: [{ verbs: "nyer győz veszít megold teljesít diadalmaskodik", thing: "acc?" }, { verbs: "csal" }],
});

export const begin = sentences({
  usages: [
    {
      verbs: `kezd elkezd belekezd belefog belevág nekilát nekifog hozzálát befejez végez intéz cselekszik művel kísérletezik próbálkozik
        ügyködik`,
      thing: "acc dat all ins?",
    },
  ],
});

export const work = sentences({
  usages: [{ verbs: "dolgozik szolgál munkálkodik robotol fáradozik güzül melózik szorgoskodik", thing: "sup dat?" }],
});

export const play = sentences({
  usages: [
    {
      verbs: "játszik kártyázik sakkozik labdázik hintázik játszadozik bújócskázik kockázik fogócskázik bohóckodik",
      thing: "ins sup acc?",
    },
  ],
});

export const pretend = sentences({
  usages: [{ verbs: "színlel tettet utánoz utánzik álcáz mímel alakoskodik színészkedik", thing: "acc?" }],
});

export const happen = sentences({
  usages: [
    {
      verbs: `történik sikerül létezik változik múlik működik érdekel tetszik hiányzik fáj illik látszik hangzik
        függ tartozik születik javul gyógyul nő olvad következik származik öregszik romlik bizonyul`,
      thing: "dat abl?",
    },
  ],
});

export const look_up = sentences({ usages: [{ verbs: "kikeres fellapoz", thing: "acc", target: "ine ela?" }] });
