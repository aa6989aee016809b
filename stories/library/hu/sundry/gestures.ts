import { sentences } from "babo/story";

export const smile = sentences({ usages: [{ verbs: "mosolyog vigyorog rámosolyog elmosolyodik", thing: "sub?" }] });

export const frown = sentences({ usages: [{ verbs: "fintorog grimaszol pofát+vág", thing: "sub dat?" }] });

export const wink = sentences({ usages: [{ verbs: "kacsint hunyorít pislog rákacsint", thing: "sub dat?" }] });

export const nod = sentences({ usages: [{ verbs: "bólint bólogat biccent", thing: "dat sub?" }] });

export const shrug = sentences({ usages: [{ verbs: "vállat+von legyint" }] });

export const point = sentences({ usages: [{ verbs: "rámutat mutogat rábök odamutat", thing: "sub ill all felé" }] });

export const bow = sentences({
  usages: [{ verbs: "meghajol hajol bókot+vág tiszteleg szalutál fejet+hajt", thing: "dat előtt?" }],
});

export const kneel = sentences({ usages: [{ verbs: "letérdel térdel térdre+esik leborul" }] });

export const crouch = sentences({ usages: [{ verbs: "guggol kuporodik lehajol hasal kushad összegörnyed" }] });

export const stretch = sentences({ usages: [{ verbs: "nyújtózik nyújtózkodik tornázik ágaskodik bemelegít" }] });

export const dance = sentences({ usages: [{ verbs: "táncol", thing: "ins?" }] });

export const spin = sentences({ usages: [{ verbs: "forog perdül fordul megfordul körbefordul kering hátrafordul" }] });

export const tumble = sentences({ usages: [{ verbs: "bukfencezik hempereg gurul", thing: "at?" }] });

export const stamp = sentences({ usages: [{ verbs: "toporzékol dobbant" }] });

export const pace = sentences({
  usages: [{ verbs: "járkál mászkál sétálgat bolyong kóborol barangol", thing: "at?" }],
});

export const shiver = sentences({ usages: [{ verbs: "reszket remeg borzong fázik" }] });

export const itch = sentences({ usages: [{ verbs: "vakarózik viszket" }] });

export const spit = sentences({ usages: [{ verbs: "köp leköp", thing: "acc sub ill?" }] });

export const relieve_oneself = sentences({ usages: [{ verbs: "pisil kakil hány", thing: "to at?" }] });

export const fall = sentences({ usages: [{ verbs: "esik zuhan elesik bukik botorkál", thing: "to?" }] });

export const faint = sentences({ usages: [{ verbs: "ájul elájul szédül összeesik összerogy" }] });

export const die = sentences({ usages: [{ verbs: "meghal fullad belefullad öngyilkos+van" }] });

export const fly = sentences({ usages: [{ verbs: "repül lebeg röpül", thing: "to?", direction: "optional" }] });

export const slide = sentences({
  usages: [{ verbs: "csúszik szánkózik", thing: "sup ins to?", direction: "optional" }],
});

export const lean = sentences({
  usages: [{ verbs: "támaszkodik nekidől dől nekitámaszkodik rátámaszkodik", thing: "dat sub all" }],
});

export const hold_on = sentences({
  usages: [{ verbs: "megkapaszkodik belekapaszkodik csimpaszkodik fogózik lóg", thing: "ine ill sub sup" }],
});

export const dodge = sentences({
  usages: [
    { verbs: "kitér elhajol védekezik hárít félreugrik", thing: "acc elől ellen?" },
    { verbs: "kerül megkerül kikerül elkerül", thing: "acc" },
  ],
});

export const warm_up = sentences({ usages: [{ verbs: "melegszik melegedik szárítkozik napozik", thing: "at?" }] });

export const groom = sentences({
  usages: [{ verbs: "fésülködik borotválkozik fésül borotvál igazgat rendbe+szed", thing: "acc?" }],
});

export const change_clothes = sentences({ usages: [{ verbs: "öltözik öltözködik vetkőzik átöltözik" }] });

export const lie_down = sentences({ usages: [{ verbs: "hever heveredik leheveredik ledől lepihen", thing: "at?" }] });

export const rest = sentences({ usages: [{ verbs: "pihen megpihen lazít szieszta+ szünetet+tart", thing: "at?" }] });

export const wake_up = sentences({ usages: [{ verbs: "ébred felébred virraszt észhez+tér magadhoz+tér" }] });

export const bathe = sentences({
  usages: [{ verbs: "fürdik megfürdik pancsol zuhanyozik", thing: "ine sup acc to?" }],
});

export const wash_oneself = sentences({
  usages: [{ verbs: "mosakodik mosakszik mosdik tisztálkodik kezet+mos arcot+mos fogat+mos", thing: "at?" }],
});

export const wade = sentences({
  usages: [{ verbs: "gázol átgázol", thing: "ine sup acc to?", direction: "optional" }],
});

export const dive = sentences({ usages: [{ verbs: "merül alámerül lebukik fejest+ugrik", thing: "to at?" }] });

export const hurry = sentences({ usages: [{ verbs: "igyekszik gyorsít lassít mozog mozdul" }] });
