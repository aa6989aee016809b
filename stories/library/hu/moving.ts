import { sentences } from "babo/story";

const WALKING = `megy indul halad sétál fut szalad rohan siet lép lopakodik oson kúszik menekül gyalogol jön lopózik
  settenkedik surran ballag menetel vonul vándorol utazik
  kocog nyomul húzódik kanyarodik jut távozik szökik`;
const WALKING_ON = `elmegy elindul továbbmegy továbbindul továbbhalad átmegy végigmegy elsétál átsétál elfut elszalad
  átfut átszalad elmenekül visszamegy visszafut átlép átjön`;

export const go_back = sentences({
  usages: [
    {
      verbs:
        "visszamegy visszafordul visszatér visszalép visszafut visszaszalad visszasétál vissza+ hátrál visszavonul meghátrál",
    },
    { verbs: "elfut elszalad elmenekül menekül hátrál", thing: "elől abl" },
  ],
});

export const come = sentences({
  usages: [{ verbs: "jön idejön odajön visszajön bejön kijön feljön lejön átjön" }],
});

export const go = sentences({
  usages: [
    { verbs: "+", direction: "required" },
    { verbs: `${WALKING} ${WALKING_ON} ereszkedik`, direction: "required", thing: "ela del?" },
  ],
});

export const step_up = sentences({
  usages: [
    { verbs: "odamegy odalép odasétál lép", thing: "all elé mellé" },
    { verbs: "húzódik behúzódik", thing: "alá mögé" },
  ],
});

export const head_for = sentences({
  usages: [
    { verbs: "indul elindul megindul továbbmegy továbbindul továbbhalad halad", thing: "to ine" },
    { verbs: "megy oson lopózik lopakodik sétál fut", thing: "felé" },
  ],
});

export const go_to = sentences({
  usages: [
    {
      verbs: `${WALKING} ${WALKING_ON} odamegy odalép odasétál odafut odalopózik visszatér közeledik közelít érkezik látogat hatol`,
      thing: "to",
      direction: "optional",
    },
    { verbs: "megközelít meglátogat", thing: "acc" },
  ],
});

export const go_along = sentences({
  usages: [
    { verbs: `${WALKING} ${WALKING_ON} visszatér hatol`, thing: "sup között", direction: "optional" },
    { verbs: "átkel átvág bebújik kibújik", thing: "sup" },
  ],
});

export const find = sentences({
  usages: [{ verbs: "megkeres keres felkeres megtalál előkeres talál előkerít", thing: "acc" }],
});

export const enter = sentences({
  usages: [
    {
      verbs: "bemászik belemászik bebújik belebújik beszáll beleül beül befekszik belefekszik beáll áll",
      thing: "ill alá",
    },
    { verbs: "be+", thing: "ill" },
    { verbs: "száll bújik ráül felül felszáll felpattan", thing: "ill sub" },
  ],
});

const SETTLING = "ül leül telepszik letelepszik";

export const sit_on = sentences({
  usages: [
    { verbs: SETTLING, thing: "sub ill" },
    { verbs: "fekszik lefekszik ledől", thing: "ill" },
  ],
});

export const sit_by = sentences({
  usages: [{ verbs: `${SETTLING} odaül fekszik lefekszik ledől`, thing: "mellé all elé alá köré közé" }],
});

export const get_off = sentences({ usages: [{ verbs: "leszáll feláll felkel feltápászkodik", thing: "del" }] });

export const leave = sentences({
  usages: [
    {
      verbs: "kimászik kibújik kiszáll előbújik előjön kiugrik",
      thing: "from?",
    },
    { verbs: "leszáll feláll felkel feltápászkodik", thing: "ela abl alól mögül mellől elől?" },
    { verbs: "elhagy", thing: "acc" },
  ],
});

export const climb = sentences({
  usages: [
    { verbs: "mászik kapaszkodik", thing: "sub sup ill del?", tool: "ins?", direction: "optional" },
    { verbs: "ereszkedik", thing: "sup", tool: "ins?", direction: "optional" },
    { verbs: "megmászik", thing: "acc", tool: "ins?" },
    { verbs: "áll rááll feláll rálép", thing: "sub" },
    { verbs: "átmászik rámászik", thing: "sup sub", tool: "ins?" },
    { verbs: "ereszkedik leereszkedik", thing: "sup del", tool: "ins?" },
  ],
});

export const jump = sentences({
  usages: [
    { verbs: "ugrik ugrál szökken", thing: "to del?", direction: "optional" },
    { verbs: "átugrik beleugrik ráugrik", thing: "sup acc ill sub fölött" },
  ],
});

export const swim = sentences({
  usages: [{ verbs: "úszik átúszik úszkál", thing: "ine sup acc to?", direction: "optional" }],
});

export const row = sentences({
  usages: [
    {
      verbs: "evez átevez elevez visszaevez hajózik elhajózik kihajózik vitorlázik",
      thing: "to sup?",
      tool: "ins?",
      direction: "optional",
    },
  ],
});

export const follow = sentences({
  usages: [
    { verbs: "követ kísér elkísér üldöz", thing: "acc?" },
    { verbs: "megy jön tart fut", thing: "után ins" },
    { verbs: "követ", thing: "acc", direction: "required" },
    { verbs: "csatlakozik társul", thing: "all?" },
    { verbs: "utánam+", thing: "acc?" },
  ],
});

export const stop = sentences({
  usages: [
    { verbs: "megáll áll marad abbahagy állj+ ne+megy ne+jön ne+mozdul lemarad" },
    { verbs: "ne+követ", thing: "acc?" },
  ],
});

export const wait = sentences({
  usages: [
    { verbs: "vár várakozik megvár időzik z+", thing: "acc sub?" },
    { verbs: "vár kivár", thing: "acc ter" },
  ],
});

export const sit = sentences({ usages: [{ verbs: "leül ül üldögél helyet+foglal" }] });

export const sleep = sentences({
  usages: [{ verbs: "alszik elalszik lefekszik szundít szunyókál szundikál bóbiskol", thing: "at?" }],
});

export const hide = sentences({
  usages: [
    {
      verbs: "elbújik bújik elrejtőzik rejtőzik lapul meglapul lelapul rejtőzködik fedezékbe+húzódik",
      thing: "to at?",
    },
  ],
});
