import { sentences } from "babo/story";

export const smile = sentences({
  usages: [{ verbs: "mosolyog vigyorog rámosolyog elmosolyodik somolyog", thing: "sub?" }],
});

export const frown = sentences({
  usages: [{ verbs: "fintorog grimaszol pofát+vág fintorít ráncol bandzsít", thing: "sub dat?" }],
});

export const wink = sentences({
  usages: [{ verbs: "kacsint hunyorít rákacsint", thing: "sub dat?" }],
});

export const nod = sentences({ usages: [{ verbs: "bólint bólogat biccent", thing: "dat sub?" }] });

export const shrug = sentences({ usages: [{ verbs: "vállat+von legyint" }] });

export const point = sentences({ usages: [{ verbs: "rámutat mutogat rábök odamutat", thing: "sub ill all felé" }] });

export const bow = sentences({
  usages: [{ verbs: "meghajol hajol bókot+vág tiszteleg szalutál fejet+hajt hajlong pukedlizik", thing: "dat előtt?" }],
});

export const kneel = sentences({ usages: [{ verbs: "letérdel térdel térdre+esik leborul térdepel" }] });

export const crouch = sentences({
  usages: [{ verbs: "guggol kuporodik lehajol hasal kushad összegörnyed kuporog görnyed kuksol" }],
});

export const stretch = sentences({
  usages: [{ verbs: "nyújtózik nyújtózkodik tornázik ágaskodik bemelegít edz pipiskedik sportol kiegyenesedik" }],
});

export const dance = sentences({ usages: [{ verbs: "táncol keringőzik táncra+perdül bokázik", thing: "ins?" }] });

export const spin = sentences({
  usages: [{ verbs: "forog perdül fordul megfordul körbefordul kering hátrafordul pörög" }],
});

export const tumble = sentences({
  usages: [{ verbs: "bukfencezik hempereg gurul hentereg fetreng hempergőzik cigánykerekezik", thing: "at?" }],
});

export const stamp = sentences({ usages: [{ verbs: "toporzékol dobbant topog toporog toppant dobog trappol" }] });

export const pace = sentences({
  usages: [
    {
      verbs: "járkál mászkál sétálgat bolyong kóborol barangol ténfereg lófrál csavarog kószál őgyeleg téblábol",
      thing: "at?",
    },
  ],
});

export const shiver = sentences({ usages: [{ verbs: "reszket remeg borzong fázik didereg vacog rázkódik" }] });

export const itch = sentences({ usages: [{ verbs: "vakarózik viszket vakaródzik" }] });

export const spit = sentences({ usages: [{ verbs: "köp leköp köpköd pök", thing: "acc sub ill?" }] });

export const relieve_oneself = sentences({
  usages: [{ verbs: "pisil kakil hány vizel kakál hugyozik okádik öklendezik", thing: "to at?" }],
});

export const fall = sentences({
  usages: [{ verbs: "esik zuhan elesik bukik botlik csúszkál elvágódik pottyan tántorog", thing: "to?" }],
});

export const faint = sentences({ usages: [{ verbs: "ájul elájul szédül összeesik összerogy elalél" }] });

export const die = sentences({
  usages: [{ verbs: "meghal fullad belefullad öngyilkos+van elpusztul megdöglik vérzik haldoklik" }],
});

export const fly = sentences({
  usages: [{ verbs: "repül lebeg röpül szárnyal röpköd libeg", thing: "to?", direction: "optional" }],
});

export const slide = sentences({
  usages: [
    {
      verbs: "csúszik szánkózik szánkázik csúszdázik korcsolyázik síel siklik",
      thing: "sup ins to?",
      direction: "optional",
    },
  ],
});

export const lean = sentences({
  usages: [{ verbs: "támaszkodik nekidől dől nekitámaszkodik rátámaszkodik könyököl", thing: "dat sub all" }],
});

export const hold_on = sentences({
  usages: [
    {
      verbs: "megkapaszkodik belekapaszkodik csimpaszkodik fogózik lóg fogódzkodik függeszkedik csüng",
      thing: "ine ill sub sup",
    },
  ],
});

export const dodge = sentences({
  usages: [
    { verbs: "kitér elhajol védekezik hárít félreugrik hátralép félreáll hőköl cselez", thing: "acc elől ellen?" },
    { verbs: "kerül megkerül kikerül elkerül", thing: "acc" },
  ],
});

export const warm_up = sentences({
  usages: [{ verbs: "melegszik melegedik szárítkozik napozik sütkérezik", thing: "at?" }],
});

export const groom = sentences({
  usages: [
    {
      verbs: "fésülködik borotválkozik fésül borotvál igazgat rendbe+szed szépítkezik tollászkodik sminkel",
      thing: "acc?",
    },
  ],
});

export const change_clothes = sentences({ usages: [{ verbs: "öltözik öltözködik vetkőzik átöltözik vetkezik" }] });

export const lie_down = sentences({
  usages: [{ verbs: "hever heveredik leheveredik ledől lepihen elnyúlik elterül", thing: "at?" }],
});

export const rest = sentences({
  usages: [
    { verbs: "pihen megpihen lazít szieszta+ szünetet+tart lustálkodik henyél ejtőzik heverészik", thing: "at?" },
  ],
});

export const wake_up = sentences({
  usages: [{ verbs: "ébred felébred virraszt észhez+tér magadhoz+tér eszmél ocsúdik" }],
});

export const bathe = sentences({
  usages: [{ verbs: "fürdik megfürdik pancsol zuhanyozik fürdőzik lubickol tusol mártózik", thing: "ine sup acc to?" }],
});

export const wash_oneself = sentences({
  usages: [{ verbs: "mosakodik mosakszik mosdik tisztálkodik kezet+mos arcot+mos fogat+mos", thing: "at?" }],
});

export const wade = sentences({
  usages: [{ verbs: "gázol átgázol lábal tocsog", thing: "ine sup acc to?", direction: "optional" }],
});

export const dive = sentences({
  usages: [{ verbs: "merül alámerül lebukik fejest+ugrik búvárkodik", thing: "to at?" }],
});

export const hurry = sentences({ usages: [{ verbs: "igyekszik gyorsít lassít mozog mozdul iparkodik kapkod" }] });

export const blink = sentences({ usages: [{ verbs: "pislog pislant hunyorog" }] });

export const lie_on = sentences({ usages: [{ verbs: "fekszik lefekszik ráfekszik ledől leheveredik", thing: "sub" }] });
