import { sentences } from "babo/story";

export const say_goodbye = sentences({ usages: [{ verbs: "búcsúzik elbúcsúzik elköszön", thing: "abl?" }] });

export const introduce_self = sentences({
  usages: [{ verbs: "bemutatkozik ismerkedik barátkozik", thing: "dat előtt ins?" }],
});

export const shake_hands = sentences({ usages: [{ verbs: "kezet+fog kezet+ráz", thing: "ins" }] });

export const seek_help = sentences({
  usages: [
    { verbs: "segítséget+kér tanácsot+kér", thing: "abl" },
    { verbs: "tanácskozik", thing: "ins" },
  ],
});

export const haggle = sentences({ usages: [{ verbs: "alkudozik", thing: "ins all" }] });

export const apologise = sentences({ usages: [{ verbs: "bocsánatot+kér elnézést+kér mentegetőzik", thing: "abl?" }] });

export const forgive = sentences({
  usages: [
    { verbs: "megbocsát kegyelmez könyörül békül kibékül", thing: "dat sup ins?" },
    { verbs: "kímél szán sajnál", thing: "acc" },
  ],
});

export const praise = sentences({
  usages: [
    { verbs: "dicsér bátorít biztat áld tisztel jutalmaz", thing: "acc" },
    { verbs: "gratulál", thing: "dat" },
  ],
});

export const flatter = sentences({
  usages: [
    { verbs: "hízeleg bókol udvarol flörtöl", thing: "dat ins" },
    { verbs: "csábít", thing: "acc" },
  ],
});

export const propose = sentences({
  usages: [{ verbs: "megházasodik házasodik feleségül+vesz feleségül+kér eljegyez szeretkezik", thing: "acc ins?" }],
});

export const kiss = sentences({
  usages: [{ verbs: "csókol megcsókol puszil csókolózik puszit+ad csókot+ad", thing: "acc ins dat" }],
});

export const comfort = sentences({
  usages: [{ verbs: "vigasztal megvigasztal nyugtat csitít békít ringat vidít szelídít", thing: "acc" }],
});

export const stroke = sentences({
  usages: [{ verbs: "simogat megsimogat cirógat simít paskol masszíroz", thing: "acc", tool: "ins?" }],
});

export const tickle = sentences({ usages: [{ verbs: "csiklandoz", thing: "acc", tool: "ins?" }] });

export const taunt = sentences({
  usages: [
    {
      verbs: "csúfol gúnyol ingerel bosszant hergel sérteget sért cukkol ugrat provokál kinevet idegesít zavar",
      thing: "acc",
    },
    { verbs: "csúfolódik gúnyolódik kötekedik", thing: "ins" },
  ],
});

export const scold = sentences({ usages: [{ verbs: "szid hibáztat vádol kritizál büntet leteremt", thing: "acc" }] });

export const threaten = sentences({
  usages: [{ verbs: "fenyeget ijeszt rémít zsarol kényszerít", thing: "acc", tool: "ins?" }],
});

export const warn = sentences({ usages: [{ verbs: "figyelmeztet riaszt értesít emlékeztet", thing: "acc" }] });

export const argue = sentences({
  usages: [
    {
      verbs: "vitatkozik veszekszik ellenkezik tiltakozik reklamál méltatlankodik felháborodik lázad",
      thing: "ins ellen?",
    },
  ],
});

export const beg = sentences({ usages: [{ verbs: "könyörög koldul", thing: "dat all abl?" }] });

export const promise = sentences({ usages: [{ verbs: "ígér esküszik vállal", thing: "dat?" }] });

export const tell_lie = sentences({
  usages: [
    { verbs: "hazudik füllent blöfföl tagad titkol", thing: "dat acc?" },
    { verbs: "becsal átver rászed félrevezet megtéveszt", thing: "acc" },
  ],
});

export const joke = sentences({
  usages: [
    { verbs: "viccel tréfál viccet+mond viccet+mesél", thing: "ins dat?" },
    { verbs: "szórakoztat", thing: "acc" },
  ],
});

export const boast = sentences({ usages: [{ verbs: "dicsekszik henceg", thing: "dat ins?" }] });

export const teach = sentences({ usages: [{ verbs: "tanít nevel idomít", thing: "acc" }] });

export const invite = sentences({ usages: [{ verbs: "meghív invitál", thing: "acc", target: "to?" }] });

export const lure = sentences({
  usages: [{ verbs: "csal csalogat odacsal idecsal elcsal terel", thing: "acc", target: "to?", tool: "ins?" }],
});

export const send_away = sentences({
  usages: [{ verbs: "elküld küld elzavar kerget elkerget hesseget űz elűz", thing: "acc", target: "to from?" }],
});

export const halt = sentences({
  usages: [{ verbs: "megállít feltartóztat akadályoz visszatart lefékez fékez tilt", thing: "acc" }],
});

export const assist = sentences({ usages: [{ verbs: "támogat", thing: "acc" }] });

export const heal = sentences({
  usages: [{ verbs: "gyógyít ápol bekötöz éleszt gondoz ellát", thing: "acc", tool: "ins?" }],
});

export const defend = sentences({ usages: [{ verbs: "véd védelmez őriz fedez felügyel", thing: "acc" }] });

export const keep_watch = sentences({ usages: [{ verbs: "őrködik őrt+áll" }] });

export const obey = sentences({
  usages: [{ verbs: "engedelmeskedik szót+fogad beleegyezik engedélyez", thing: "dat ill?" }],
});

export const name_it = sentences({ usages: [{ verbs: "elnevez nevez keresztel", thing: "acc", target: "dat?" }] });

export const toast = sentences({ usages: [{ verbs: "koccint tósztot+mond", thing: "ins sub?" }] });

export const phone = sentences({ usages: [{ verbs: "telefonál felhív", thing: "acc dat?" }] });
