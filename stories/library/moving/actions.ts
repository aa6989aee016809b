import { action } from "babo/story";

const WALKING = "megy indul halad sétál fut szalad rohan siet lép lopakodik oson kúszik menekül gyalogol jön";
const WALKING_ON = `elmegy elindul továbbmegy továbbindul továbbhalad átmegy végigmegy elsétál átsétál elfut elszalad
  átfut átszalad elmenekül visszamegy visszafut átlép átjön`;

export const go_back = action({
  usages: [{ verbs: "visszamegy visszafordul visszatér visszalép visszafut visszaszalad visszasétál vissza+ hátrál" }],
});

export const come = action({
  usages: [{ verbs: "jön idejön odajön visszajön bejön kijön feljön lejön átjön" }],
  fromAfar: true,
});

export const go = action({
  usages: [
    { verbs: "+", direction: "required" },
    { verbs: `${WALKING} ${WALKING_ON} ereszkedik`, direction: "required", thing: "ela del?" },
  ],
});

export const go_to = action({
  usages: [
    {
      verbs: `${WALKING} ${WALKING_ON} odamegy odalép odasétál odafut lopózik odalopózik settenkedik visszatér`,
      thing: "to sup",
      direction: "optional",
    },
    { verbs: "átkel átvág", thing: "sup" },
    { verbs: "megközelít", thing: "acc" },
  ],
  thing: { reach: "known" },
});

export const find = action({
  usages: [{ verbs: "megkeres keres felkeres megtalál előkeres", thing: "acc" }],
  thing: { reach: "known" },
});

export const enter = action({
  usages: [
    {
      verbs: "bemászik belemászik bebújik belebújik beszáll beleül beül befekszik belefekszik beáll áll",
      thing: "ill alá",
    },
    { verbs: "be+", thing: "ill" },
    { verbs: "ül száll bújik fekszik", thing: "ill sub" },
    { verbs: "ráül felül leül felszáll ráfekszik lefekszik", thing: "sub ill all mellé elé" },
  ],
  thing: { is: "enterable" },
});

export const leave = action({
  usages: [
    { verbs: "kimászik kibújik kiszáll leszáll feláll felkel előbújik előjön kiugrik", thing: "from?" },
    { verbs: "elhagy", thing: "acc" },
  ],
  thing: { is: "enterable" },
});

export const climb = action({
  usages: [
    { verbs: "mászik kapaszkodik", thing: "sub sup ill del?", tool: "ins?", direction: "optional" },
    { verbs: "ereszkedik", thing: "sup", tool: "ins?", direction: "optional" },
    { verbs: "megmászik", thing: "acc", tool: "ins?" },
    { verbs: "áll rááll feláll rálép", thing: "sub" },
    { verbs: "átmászik rámászik", thing: "sup sub", tool: "ins?" },
    { verbs: "ereszkedik leereszkedik", thing: "sup del", tool: "ins?" },
  ],
  thing: { reach: "nearby" },
});

export const jump = action({
  usages: [
    { verbs: "ugrik ugrál", thing: "to del?", direction: "optional" },
    { verbs: "átugrik beleugrik ráugrik", thing: "sup acc ill sub fölött" },
  ],
});

export const swim = action({
  usages: [{ verbs: "úszik átúszik fürdik megfürdik gázol átgázol", thing: "ine sup acc to?", direction: "optional" }],
});

export const row = action({
  usages: [
    {
      verbs: "evez átevez elevez visszaevez hajózik elhajózik kihajózik vitorlázik",
      thing: "to sup?",
      tool: "ins?",
      direction: "optional",
    },
  ],
});

export const follow = action({
  usages: [
    { verbs: "követ kísér elkísér üldöz", thing: "acc?" },
    { verbs: "megy jön tart fut", thing: "után ins" },
    { verbs: "csatlakozik", thing: "all?" },
    { verbs: "utánam+", thing: "acc?" },
  ],
  thing: { prefer: "living" },
});

export const stop = action({
  usages: [
    { verbs: "megáll áll marad abbahagy állj+ ne+megy ne+jön ne+mozdul lemarad" },
    { verbs: "ne+követ", thing: "acc?" },
  ],
  fromAfar: true,
});

export const wait = action({
  usages: [
    { verbs: "vár várakozik megvár pihen megpihen z+", thing: "acc sub?" },
    { verbs: "vár kivár", thing: "acc ter" },
  ],
  thing: { reach: "any" },
});

export const sit = action({ usages: [{ verbs: "leül ül letérdel" }] });

export const sleep = action({ usages: [{ verbs: "alszik elalszik lefekszik szundít", thing: "at?" }] });

export const hide = action({
  usages: [{ verbs: "elbújik bújik elrejtőzik rejtőzik lapul meglapul lelapul", thing: "to at?" }],
});
