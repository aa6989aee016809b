// Verbs that few players type, and most of which stay on the disk.

import { synonyms } from "babo/story";

export const rarer_ways_to_take = synonyms({
  action: "take",
  usages: [
    {
      verbs:
        "előkotor előhalász kikotor kibányász leválaszt lecsíp lecsippent csippent felcsippent kihorgász összegyűjt beszerez",
      thing: "acc",
      target: "from at?",
    },
  ],
});

export const rarer_ways_to_pluck = synonyms({
  action: "pluck",
  usages: [{ verbs: "lefeszeget letördel tördel kicsavargat lecibál", thing: "acc", target: "from?", tool: "ins?" }],
});

export const rarer_ways_to_put_on = synonyms({
  action: "put_on",
  usages: [{ verbs: "felültet ráültet felpakol ráhalmoz ráereszt rátűz feltűz", thing: "acc", target: "onto" }],
});

export const rarer_ways_to_put_in = synonyms({
  action: "put_in",
  usages: [
    {
      verbs: "beültet beleültet belenyom beletöm beleállít belecsúsztat belesüllyeszt betuszkol",
      thing: "acc",
      target: "into",
    },
  ],
});

export const rarer_ways_to_drop = synonyms({
  action: "drop",
  usages: [{ verbs: "lepottyant pottyant", thing: "acc", target: "at?" }],
});

export const rarer_ways_to_search = synonyms({
  action: "search",
  usages: [
    { verbs: "felforgat kitúr áttúr széttúr átkotor végigtúr átböngész átszaglász", thing: "acc" },
    {
      verbs:
        "lekukucskál kikukucskál bekukucskál átkukucskál lekukkant kikukkant kikémlel kipillant lepillant felpillant letekint kitekint betekint kiles",
      thing: "sup ill ela közé",
    },
  ],
});

export const rarer_ways_to_examine = synonyms({
  action: "examine",
  usages: [
    { verbs: "odahajol ráhajol", thing: "all sub fölé" },
    { verbs: "végigpásztáz pásztáz végigvizsgál mustrálgat", thing: "acc" },
  ],
});

export const rarer_ways_to_listen = synonyms({
  action: "listen",
  usages: [{ verbs: "hallgatgat végighallgat", thing: "acc" }],
});

export const rarer_ways_to_force = synonyms({ action: "force", usages: [{ verbs: "nekifeszül", thing: "dat" }] });

export const rarer_ways_to_go_to = synonyms({
  action: "go_to",
  usages: [{ verbs: "bemerészkedik merészkedik betér benyomul beóvakodik", thing: "ill all ter" }],
});

export const rarer_ways_to_go_along = synonyms({
  action: "go_along",
  usages: [
    {
      verbs: "átvergődik átverekszik átpréselődik préselődik átlábal átevickél evickél átballag vergődik",
      thing: "sup között",
    },
  ],
});

export const rarer_ways_to_hide = synonyms({
  action: "hide",
  usages: [{ verbs: "elvegyül vegyül bezárkózik megbújik odalapul lekushad álcázkodik", thing: "to at?" }],
});

export const rarer_ways_to_argue = synonyms({
  action: "argue",
  usages: [{ verbs: "dacol szembeszegül ellenszegül ellenáll", thing: "ins ellen?" }],
});

export const rarer_ways_to_attack = synonyms({
  action: "attack",
  usages: [{ verbs: "szembeszáll szembefordul összecsap megvív", thing: "ins" }],
});

export const rarer_ways_to_close = synonyms({ action: "close", usages: [{ verbs: "visszacsuk", thing: "acc" }] });

export const rarer_ways_to_cover = synonyms({
  action: "cover",
  usages: [{ verbs: "beteker betakargat", thing: "acc" }],
});

export const rarer_ways_to_spin = synonyms({ action: "spin", usages: [{ verbs: "elfordul" }] });

export const rarer_ways_to_crouch = synonyms({
  action: "crouch",
  usages: [{ verbs: "lekucorodik kucorodik gubbaszt összekuporodik", thing: "at all?" }],
});

export const rarer_ways_to_sit_by = synonyms({
  action: "sit_by",
  usages: [
    { verbs: "lekuporodik odakuporodik odatelepszik letottyan lehuppan huppan lerogy", thing: "all mellé alá elé" },
  ],
});

export const rarer_ways_to_talk = synonyms({
  action: "talk",
  usages: [{ verbs: "félrevon félrehív megkörnyékez", thing: "acc" }],
});

export const rarer_ways_to_assist = synonyms({
  action: "assist",
  usages: [{ verbs: "felkarol gyámolít", thing: "acc" }],
});

export const rarer_ways_to_comfort = synonyms({
  action: "comfort",
  usages: [{ verbs: "lecsillapít felvidít vigasztalgat nyugtatgat altatgat", thing: "acc" }],
});

export const rarer_ways_to_hurry = synonyms({
  action: "hurry",
  usages: [{ verbs: "nekiiramodik nekilódul rákapcsol" }],
});

export const rarer_ways_to_breathe = synonyms({
  action: "breathe",
  usages: [{ verbs: "beszív beszippant", thing: "acc?" }],
});

export const rarer_ways_to_shout = synonyms({ action: "shout", usages: [{ verbs: "hahózik hujjogat" }] });

export const rarer_ways_to_greet = synonyms({
  action: "greet",
  usages: [{ verbs: "odaköszön visszaköszön ráköszön", thing: "dat?" }],
});

export const rarer_ways_to_wave = synonyms({
  action: "wave",
  usages: [{ verbs: "visszaint visszainteget kalimpál", thing: "dat?" }],
});

export const rarer_ways_to_shake_hands = synonyms({
  action: "shake_hands",
  usages: [{ verbs: "lekezel pacsizik", thing: "ins" }],
});

export const rarer_ways_to_give = synonyms({
  action: "give",
  usages: [{ verbs: "odadug visszaszolgáltat szétoszt", thing: "acc", target: "dat" }],
});

export const rarer_ways_to_lean = synonyms({
  action: "lean",
  usages: [{ verbs: "rádől odadől nekisimul simul", thing: "dat sub all" }],
});

export const rarer_ways_to_sip = synonyms({
  action: "sip",
  usages: [{ verbs: "belekortyol hörpöl", thing: "acc ela ill" }],
});

export const rarer_ways_to_bite = synonyms({
  action: "bite",
  usages: [{ verbs: "leharap kiharap harapdál nyammog", thing: "acc ela ill" }],
});

export const rarer_ways_to_smell = synonyms({ action: "smell", usages: [{ verbs: "szimatolgat", thing: "acc ill?" }] });

export const rarer_ways_to_touch = synonyms({
  action: "touch",
  usages: [{ verbs: "végigsimít kitapint megpöccint pöccint fogdos", thing: "acc", tool: "ins?" }],
});

export const rarer_ways_to_dig = synonyms({
  action: "dig",
  usages: [{ verbs: "kikapar kiváj", thing: "acc at ill?", tool: "ins?" }],
});

export const rarer_ways_to_tie = synonyms({
  action: "tie",
  usages: [{ verbs: "odakötöz hozzákötöz kipányváz", thing: "acc", target: "all sub?", tool: "ins?" }],
});

export const rarer_ways_to_untie = synonyms({
  action: "untie",
  usages: [{ verbs: "kibújtat", thing: "acc", target: "from?" }],
});

export const rarer_ways_to_cut = synonyms({
  action: "cut",
  usages: [
    {
      verbs: "lenyes lemetsz elmetsz lenyisszant átmetsz felmetsz szétnyes",
      thing: "acc",
      target: "from?",
      tool: "ins?",
    },
  ],
});

export const rarer_ways_to_extinguish = synonyms({
  action: "extinguish",
  usages: [{ verbs: "elfojt elkoppant", thing: "acc" }],
});

export const rarer_ways_to_light = synonyms({
  action: "light",
  usages: [{ verbs: "fellobbant felszít szít", thing: "acc", tool: "ins?" }],
});

export const rarer_ways_to_throw_at = synonyms({
  action: "throw_at",
  usages: [{ verbs: "átlendít áthajít felhajít behajít lehajít", thing: "acc", target: "to dat sup?" }],
});

export const rarer_ways_to_climb = synonyms({
  action: "climb",
  usages: [{ verbs: "felevickél lekászálódik felkászálódik", thing: "sub sup ill del?" }],
});

export const rarer_ways_to_leave = synonyms({
  action: "leave",
  usages: [{ verbs: "kikászálódik kikecmereg kievickél", thing: "from?" }],
});

export const rarer_ways_to_wait = synonyms({
  action: "wait",
  usages: [{ verbs: "elidőzik ácsorog álldogál", thing: "acc sub?" }],
});

export const rarer_ways_to_rest = synonyms({
  action: "rest",
  usages: [{ verbs: "megszusszan pihenget", thing: "at?" }],
});

export const rarer_ways_to_think = synonyms({ action: "think", usages: [{ verbs: "eltöpreng töprenkedik ötletel" }] });

export const rarer_ways_to_look = synonyms({
  action: "look",
  usages: [{ verbs: "körbekémlel körbeles körülpillant széttekintget tekintget körülszaglász", thing: "at?" }],
});
