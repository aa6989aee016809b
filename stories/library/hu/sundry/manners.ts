import { sentences } from "babo/story";

export const say_goodbye = sentences({
  usages: [{ verbs: "búcsúzik elbúcsúzik elköszön búcsúzkodik búcsút+mond", thing: "abl dat?" }],
});

export const introduce_self = sentences({
  usages: [{ verbs: "bemutatkozik ismerkedik barátkozik", thing: "dat előtt ins?" }],
});

export const shake_hands = sentences({ usages: [{ verbs: "kezet+fog kezet+ráz parolázik", thing: "ins" }] });

export const seek_help = sentences({
  usages: [
    { verbs: "segítséget+kér tanácsot+kér", thing: "abl" },
    { verbs: "tanácskozik konzultál", thing: "ins" },
  ],
});

export const haggle = sentences({ usages: [{ verbs: "alkudozik alkuszik egyezkedik", thing: "ins all" }] });

export const apologise = sentences({
  usages: [{ verbs: "bocsánatot+kér elnézést+kér mentegetőzik szabadkozik magyarázkodik", thing: "abl?" }],
});

export const forgive = sentences({
  usages: [
    { verbs: "megbocsát kegyelmez könyörül békül kibékül irgalmaz", thing: "dat sup ins?" },
    { verbs: "kímél szán sajnál", thing: "acc" },
  ],
});

export const praise = sentences({
  usages: [
    { verbs: "dicsér bátorít biztat áld tisztel jutalmaz magasztal méltat buzdít lelkesít", thing: "acc" },
    { verbs: "gratulál", thing: "dat" },
  ],
});

export const flatter = sentences({
  usages: [
    { verbs: "hízeleg bókol udvarol flörtöl kacérkodik hízelkedik", thing: "dat ins" },
    { verbs: "csábít hódít", thing: "acc" },
  ],
});

export const propose = sentences({
  usages: [
    {
      verbs: "megházasodik házasodik feleségül+vesz feleségül+kér eljegyez szeretkezik nősül randizik",
      thing: "acc ins?",
    },
  ],
});

export const kiss = sentences({
  usages: [{ verbs: "csókol megcsókol puszil csókolózik puszit+ad csókot+ad csókolgat", thing: "acc ins dat" }],
});

export const comfort = sentences({
  usages: [
    {
      verbs: "vigasztal megvigasztal nyugtat csitít békít ringat vidít szelídít csillapít babusgat dajkál",
      thing: "acc",
    },
  ],
});

export const stroke = sentences({
  usages: [
    { verbs: "simogat megsimogat cirógat simít paskol masszíroz dédelget becézget", thing: "acc", tool: "ins?" },
  ],
});

export const tickle = sentences({ usages: [{ verbs: "csiklandoz csikiz", thing: "acc", tool: "ins?" }] });

export const taunt = sentences({
  usages: [
    {
      verbs: `csúfol gúnyol ingerel bosszant hergel sérteget sért cukkol ugrat provokál kinevet idegesít zavar
        heccel zaklat aláz`,
      thing: "acc",
    },
    { verbs: "csúfolódik gúnyolódik kötekedik szemtelenkedik", thing: "ins" },
  ],
});

export const scold = sentences({
  usages: [
    {
      verbs: "szid hibáztat vádol kritizál büntet leteremt szidalmaz becsmérel korhol dorgál pirongat okol bírál",
      thing: "acc",
    },
  ],
});

export const threaten = sentences({
  usages: [
    {
      verbs: "fenyeget ijeszt rémít zsarol kényszerít ijesztget rémiszt riogat megfélemlít",
      thing: "acc",
      tool: "ins?",
    },
  ],
});

export const warn = sentences({
  usages: [{ verbs: "figyelmeztet riaszt értesít emlékeztet tájékoztat óv", thing: "acc" }],
});

export const argue = sentences({
  usages: [
    {
      verbs: `vitatkozik veszekszik ellenkezik tiltakozik reklamál méltatlankodik felháborodik lázad veszekedik
        vitázik perlekedik civakodik akadékoskodik`,
      thing: "ins ellen?",
    },
  ],
});

export const beg = sentences({
  usages: [{ verbs: "könyörög koldul esedezik rimánkodik kunyerál kéreget esdekel", thing: "dat all abl?" }],
});

export const promise = sentences({
  usages: [{ verbs: "ígér esküszik vállal fogadkozik ígérget garantál szavatol", thing: "dat?" }],
});

export const tell_lie = sentences({
  usages: [
    { verbs: "hazudik füllent blöfföl tagad titkol lódít hazudozik", thing: "dat acc?" },
    { verbs: "becsal átver rászed félrevezet megtéveszt ámít áltat bolondít", thing: "acc" },
  ],
});

export const joke = sentences({
  usages: [
    { verbs: "viccel tréfál viccet+mond viccet+mesél mókázik viccelődik tréfálkozik élcelődik", thing: "ins dat?" },
    { verbs: "szórakoztat nevettet mulattat", thing: "acc" },
  ],
});

export const boast = sentences({
  usages: [{ verbs: "dicsekszik henceg dicsekedik kérkedik büszkélkedik nagyzol", thing: "dat ins?" }],
});

export const teach = sentences({ usages: [{ verbs: "tanít nevel idomít oktat képez", thing: "acc" }] });

export const invite = sentences({
  usages: [{ verbs: "meghív invitál vendégel marasztal beinvitál", thing: "acc", target: "to?" }],
});

export const lure = sentences({
  usages: [{ verbs: "csal csalogat odacsal idecsal elcsal terel édesget", thing: "acc", target: "to?", tool: "ins?" }],
});

export const send_away = sentences({
  usages: [
    {
      verbs: "elküld küld elzavar kerget elkerget hesseget űz elűz hessent száműz",
      thing: "acc",
      target: "to from?",
      direction: "optional",
    },
  ],
});

export const halt = sentences({
  usages: [{ verbs: "megállít feltartóztat akadályoz visszatart lefékez fékez tilt gátol", thing: "acc" }],
});

export const assist = sentences({ usages: [{ verbs: "támogat kiszolgál leültet istápol pártfogol", thing: "acc" }] });

export const heal = sentences({
  usages: [{ verbs: "gyógyít ápol bekötöz éleszt gondoz ellát kúrál orvosol borogat", thing: "acc", tool: "ins?" }],
});

export const defend = sentences({
  usages: [{ verbs: "véd megóv védelmez őriz fedez felügyel oltalmaz", thing: "acc" }],
});

export const keep_watch = sentences({ usages: [{ verbs: "őrködik őrt+áll strázsál járőrözik" }] });

export const obey = sentences({
  usages: [{ verbs: "engedelmeskedik szót+fogad beleegyezik engedélyez hozzájárul", thing: "dat ill?" }],
});

export const name_it = sentences({
  usages: [{ verbs: "elnevez nevez keresztel becéz", thing: "acc", target: "dat?" }],
});

export const toast = sentences({ usages: [{ verbs: "koccint tósztot+mond", thing: "ins sub?" }] });

export const phone = sentences({ usages: [{ verbs: "telefonál felhív csörget táviratozik", thing: "acc dat?" }] });

export const let_be = sentences({ usages: [{ verbs: "békén+hagy nyugton+hagy futni+hagy", thing: "acc" }] });

export const let_in = sentences({ usages: [{ verbs: "beenged betessékel átenged beereszt", thing: "acc" }] });
