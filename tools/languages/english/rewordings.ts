// Turns of phrase, and the plain commands that they are read as. tools/language/rewordings.ts has the notation.

import type { Rewordings } from "../../language/rewordings.ts";
import { VERB_FORM } from "./forms.ts";

const THE = "(<article>|<possessive>|)";
const SOMEBODY = `${THE} (<adjective>|) (<character>|<living>)`;
const COMPANION = `(${THE} (<adjective>|) <companion>|<everyone>|the others)`;
/** "A good long" */
const A = "(a|another|one more|some) (|_|_ _)";
const WHETHER = "(see|check|find out|test) !(if|whether)";
const WHAT_IS = "(what's|what is)";
const GO = "(go|walk|head|run|step|get|climb)";
const WAY = "(<direction>|up|down)";
/** Verbs that ask for a deed wherever they stand, as "like" and "know" do not. */
const DOING = "go|take|stay|carry|open|wait|get|hold|climb|pull|push|follow|come|try|look|use|light|put|ask|give";
const WE = "(i|we|you)";

/** A deed that is named by a noun: "have a look", "give it a push". */
const DEED_NOUNS = `
  (take|have|get|give it) ${A} !(look|peek|peep|glance|gander|squint) => look
  (take|have|get) ${A} !(sniff|whiff|smell) (of|at|) => smell
  (take|have|get) ${A} !taste (of|) => taste
  (take|have|get|grab) ${A} !(bite|snack|meal) (to eat|) $ => eat something
  (take|have) ${A} !(bite|nibble|mouthful) (out of|of|from) => bite
  (take|have) ${A} !(drink|sip|swig) $ => drink something
  (take|have) ${A} !(drink|sip|swig|gulp) (out of|of|from) => drink
  (take|have|get|go for) ${A} ![rest|nap|sleep|snooze|swim|listen|think|feel|rummage|stretch|wash|dance|sit|read] (of|) => $1
  (take|have|go for) ${A} !(walk|stroll|wander) => wander
  (take|have) ${A} !(go|try|shot|crack) at [<ing>] => $1
  (take|have) ${A} !(step|steps) [${WAY}|back] => go $1
  take a !breather $ => rest
  catch my !breath $ => rest
  (have|eat|make) (some|) !(lunch|dinner|supper|breakfast) $ => dine
  make a !(run|dash|break) for it => flee
  make a !(run|dash|break) for => run to
  give [*] ${A} ![kick|push|pull|tug|shove|shake|rub|knock|polish|wipe|sniff|poke|prod|tap|pat|stroke] $ => $2 $1
  give [*] ${A} ![hug|kiss|cuddle|squeeze|slap|punch|whack|twist|turn|stir|try|wash|yank|rattle|nudge|read] $ => $2 $1
  give [*] ${A} !go $ => try $1
  give [*] ${A} !(look|glance) $ => examine $1
  give ${A} ![whistle|shout|yell|knock|wave|cry|scream] $ => $1
  give [${SOMEBODY}] a !hand $ => help $1
  (i|we|you|they) !have =>
  !have [(some|a|an|the|another|a little|a bit of) (<adjective>|) <drinkable>] $ => drink $1
  !have [(some|a|an|the|another|a little|a bit of|a piece of) (<adjective>|) <edible>] $ => eat $1
  !have [something to eat|some food] => eat something
  !have [(some|a|an|another) (_|) (beer|ale|wine|tea|water|milk|coffee)] $ => drink $1
  have (a|another) !(pint|cuppa) $ => drink something
  !have something to drink => drink something`;

/** A remark that only leads up to the command: "it's dark, so light the lamp". */
const SO = "(, (so|then|)|so) [(|<filler> (|<filler>)) <verb>]";
const IT = "(it|him|her|them)";
const SUBJECT = `(${THE} (|_) <noun>|this|that|there|it|he|she|they)`;
const REMARKS = `
  !(hmm|hm|ugh|argh|lol|haha|yay|damn|dammit|ouch|wow|oh no) (,|) [(<filler>|<verb>)] => $1
  (if|since|) [${THE} (|_) <noun>] !(is|are|looks|seems|needs|wants|has) * (, (so|then|)|so) [<verb> (|*)] ${IT} => $2 $1
  ${SUBJECT} !(is|are|was|looks|seems|needs|wants|has|isn't|won't|doesn't|didn't) (|*) ${SO} => $1
  !(it's|that's|there's|he's|she's|they're|we're|i'm|can't|cannot|don't know) (|*) ${SO} => $1
  !(if|since|when|once|now that|because) * ${SO} => $1
  [${COMPANION}] , [${THE} (|_) <noun>] !(is|are|looks|seems) * , (so|) [<verb> (|*)] ${IT} => $1, $3 $2
  [${COMPANION}] , ${SUBJECT} !(is|are|looks|seems) * , (so|) [<verb> <article>] => $1, $2`;

/** Wishes and wonderings that are orders all the same. */
const FRAMES = `
  what !if ${WE} [<verb>] => $1
  (how|what) !about (${WE}|) [<ing>|<verb> <article>|<verb> ${WAY}] => $1
  !why (don't we|don't i|not) [${DOING}] => $1
  !why don't you [${DOING}] => $1
  !(we've|you've) got to [<verb>] => $1
  it (might|would|may|could) be (a good|an) !idea to [<verb>] => $1
  (how|what) !about [${WAY}] $ => go $1
  [<direction>] it !is $ => go $1
  !offer to [<verb>] => $1
  try !not to [<verb>] => don't $1
  make !sure [*] [is|are] [*] $ => $2 $1 $3?
  !help (me|us|) (to|) [<verb> (<article>|<possessive>|<general>|${WAY})] => $1
  !help ${SOMEBODY} (to|) [<verb> (<article>|<possessive>|<general>)] => $1
  ${WHETHER} ${WE} (can|could) [<verb>] => $1
  ${WHETHER} (there is|there's) (anything|something) [<preposition> *] => look $1
  ${WHETHER} [*] (opens|will open) $ => open $1
  ${WHETHER} [*] (moves|will move|budges) $ => push $1
  ${WHETHER} [*] (fits|works|will fit) $ => try $1
  ${WHETHER} [*] (fits|opens|unlocks|works|will fit|will open) (in|on|) [*] $ => use $1 on $2
  ${WHETHER} (there is|there's) => is there
  ${WHETHER} it's [*] $ => is it $1?
  ${WHETHER} [*] [is|are] [*] $ => $2 $1 $3?`;

/** What is done first, how, and what for. */
const CLAUSES = `
  !before [<ing> (|*)] , [*] $ => $2, then $1
  !before ${WE} * , [<verb>] => $1
  [*] !before [<ing>] => $1, then $2
  [*] !after [<ing> (|*)] $ => $2, then $1
  [*] !without (<ing>|being|anyone|anybody|a sound) (|*) $ => $1
  [(go|take|get|open|grab|steal|run|jump|throw|pull|push|climb|put) *] !(when|whenever|unless) * $ => $1
  * !by using =>
  [*] !by <ing> (<preposition>|) (<general>|<living>|<plural>) (|*) $ => $1
  * !by [<ing> <article>] => $1
  [*] !as * as (possible|${WE} can) => $1
  !use [*] to (see|look around|light the way|light my way) $ => use $1
  !use * to (look at|see) myself => examine myself
  !use [*] to [(look|see|read|examine|search) *] $ => $2 with $1
  [open *] (,|) (and|then|to) (look|see|peek|check|have a look|take a look) (${WHAT_IS}|) !(inside|in) (it|there|) $ => $1. look in it
  (see|check|find out) ${WHAT_IS} !inside $ => look in it
  (search|check|look around|look through) [*] !for * $ => search $1
  [(examine|inspect|study|x) *] !for * $ => $1
  (see|check|read|find out) !what it says (on|in) => read
  (see|check|read|find out) !what [*] (says|say) $ => read $1
  (see|check|find out) !what [*] (does|is|looks like) $ => examine $1`;

const BELONGINGS = `
  (look at|examine|x|check|show|show me|go through|list) (my|our) !(stuff|things|belongings|gear|equipment|items|possessions) $ => inventory
  (check|see|show me|tell me|look at) !what ${WE} (have|have got|am carrying|are carrying) $ => inventory
  [*] !(everything|all|whatever|what) (that|) (i have|i have got|i've got|i'm carrying|i am carrying|i carry|i own) => $1 everything
  [*] !(everything|all|whatever) (that|) (${WE} can (carry|see|find|)|isn't nailed down|is not nailed down) => $1 everything
  [take|get|grab] !(whatever|what|whats|everything|all) (s|is|that is|that's|) (inside|in there) $ => $1 everything from it
  [take|get|grab] !(whatever is|what is|what's|whats) (in|on|inside) => $1 everything from
  (put|tuck|stow) [*] !away $ => put $1 in my pocket
  !(draw|take out|get out|ready) [${THE} (_|) <weapon>] $ => draw out $1
  pick [${THE} (_|) !(lock|padlock)] => unlock $1
  !pickpocket => search
  !(hook|catch|snag|lasso) [*] with [${THE} (rope|hook)] $ => throw $2 at $1
  !lasso => throw the rope at
  [throw|give|put|show|offer] !(something|anything) [<preposition>] => $1 $2
  get (a|the) fire !(going|started) => light a fire
  (turn|go|become|make myself|make me) !invisible => vanish
  get [<article> *|<possessive> *|<general>] !back $ => take $1
  [get|go|run] the !(hell|heck) => $1
  fill my !pockets with => take
  make !myself [<article>] => make $1
  play some !music => play music
  (be|keep|stay) (very|really|perfectly|completely) !(quiet|silent) $ => be quiet
  stand !still =>
  (stand|keep|stay|hold|lie) (very|perfectly|completely|) !still $ => stand still
  stay !(awake|alert) $ => stand guard
  [*] !(whatever|what) i (just|) (found|felt|touched|dropped) $ => $1 it
  [<verb> *] (that|which|) (<character>|he|she|they) !(mentioned|showed|gave|described|spoke|told|talked) (|*) $ => $1
  [<verb> *] (to|on|in|at) !(something|anything) $ => $1
  blow (the|some|) !smoke (at|on|over|toward|towards) => smoke
  check (my|the) ![health|time] $ => $1
  !sheathe [*] $ => put $1 in my pocket
  be !(careful|cautious|ready) $ => take care
  get !ready (to|for) * $ => get ready
  (pretend|play) (to be|i'm|) !(asleep|dead) $ => pretend
  keep an !eye on [*] $ => watch $1
  !(nick|filch|pilfer) => steal
  (stay|keep|remain) !(hidden|unseen) $ => hide
  (stay|keep|get) out of !sight $ => hide
  !duck [behind|under|into] => hide $1
  (find|see|find out) !where [${THE} _] (is|are|went|goes) (|*) $ => find $1
  put !away [*] $ => put $1 in my pocket
  !bring [*] (with me|with us|with you|along) $ => take $1
  (try|use|put|insert|turn) [*] in the ^<thing> !lock => try $1`;

/** A part that the story has no thing for stands for the whole. */
const PARTS = `
  [*] (one|the|the other|an|the free|the loose) ^<thing> (end|top|side|back|bottom|edge|surface|lid|inside|front|base|foot|handle) !of [<article>|<possessive>|<general>|<noun>] => $1 $2
  (open|lift|raise|lift up) the ^<thing> !lid $ => open it
  (close|shut) the ^<thing> !lid $ => close it
  [*] (in|into|to) !(half|two|pieces|bits|slices) $ => $1
  [_] !half (of|) [<article>] => $1 $2
  [*] in the ^<thing> !(dark|darkness) $ => $1
  (put|press|hold) (my|an|your) !ear (up to|to|against|on) => listen at
  !(drop|dump) [*] (on|onto|to) the (floor|ground) $ => drop $1
  !finish (off|) [${THE} <edible>] $ => eat $1
  !finish (off|) [${THE} <drinkable>] $ => drink $1`;

const COMPANY = `
  ${COMPANION} , !(let's|let us|shall we) (all|) [<verb>] => $1
  !let us all [<verb>] => $1
  !let [${COMPANION}] go first $ => $1, go on
  (tell|remind) [${SOMEBODY}] (that|) !(he|she|they) (should|must|has to|needs to|can) [<verb>] => $1, $2
  ask [${SOMEBODY}] !(if|whether) (he|she|they) (would|could|can|will) [<verb>] => $1, $2
  ask [${SOMEBODY}] !(nicely|politely) to => $1,
  (have|make|tell|ask|get) !them (to|) [<verb>] => everyone, $1
  !(you two|you both|you lot|both of you) (,|) [<verb>] => everyone, $1
  [${COMPANION}] (,|) !you [${DOING}] => $1, $2
  [<verb> *] for !me [${COMPANION}] $ => $2, $1
  !come on (,|) (${COMPANION} (,|)|) [let's|<verb>] => $1
  !(come on|let's go) (,|) [${COMPANION}] $ => $1, follow me
  [${COMPANION} (,|) <verb> (|*)] (,|) !(and|while) [<companion>] (,|) (you|) [<verb>] => $1. $2, $3
  !(someone|somebody|anyone|anybody|one of you) (,|) (please|) [<verb>] => one everyone, $1
  (get|have|ask|tell|send) !(someone|somebody) (to|) [<verb>] => one everyone, $1
  (get|have|ask|tell|send) ![one|two|three] of (the|my) [<character>] (to|) [<verb>] => $1 $2, $3
  ask [${SOMEBODY}] for (a|another) !(song|tune) => $1, sing
  (play|sing|give) !(us|me) (something|a song|a tune|some music|another song) $ => sing
  !send [${SOMEBODY}] to [*] (for|to get|to fetch) [*] $ => $1, fetch $3 from $2
  !help [${SOMEBODY}] (to|) (climb|up|down|over|across|out) (|*) $ => help $1
  give [${SOMEBODY}] a !(boost|leg up|lift) $ => help $1
  !(return|give back) [*] to [${SOMEBODY}] $ => give $1 to $2
  (wish|bid) [${SOMEBODY}] (a|) !good (morning|day|evening) => greet $1
  say !good (morning|day|evening|afternoon) to => greet
  (shout|yell|cry) !for help =>
  !(shout|yell|cry) for [<noun>|the <noun>] $ => call $1
  listen to !what [${THE} _] * $ => listen to $1
  ask for !help $ => call for help
  ring (the|a) ^<thing> !(bell|doorbell) $ => ring
  (tell|ask|have|) <everyone> !(but|except for|except|apart from) [<character>] (,|to|) [<verb> (|*)] $ => everyone, $2, except $1
  !(ask|tell) [${THE} <character>] to [make|start|build|keep|take|be|stand|hold] => $1, $2
  the !rest of you (,|) [<verb>] => the others, $1
  [${COMPANION} (,|) <verb> (|*)] (while|, and|and|,) !(i'll|i will|i) [go|take|open|look|try|climb|get] => $1. $2
  [${GO} (|*)] !(by myself|on my own|without ${SOMEBODY}|without them|without the others) $ => $1
  !(kick|chuck|boot) [${SOMEBODY}|<everyone>] out $ => dismiss $1
  !check (up|) on [${SOMEBODY}] $ => examine $1
  [call|follow|find|join|wake|greet|wait for] the !rest of them $ => $1 the others
  (welcome ,|) !come [in|here|along] (,|) [${COMPANION}] $ => $2, come $1
  !help (me|us) up $ => lift me
  !(i will|i'll) (help|get|save|rescue|free|come back for) you (|*) $ => I promise that
  sing (us|me|) ${THE} (|_|_ _) ^<thing> !(song|tune) $ => sing
  ask [${SOMEBODY}] !if (i|we) (can|may|could) (have|borrow) => ask $1 for
  ask to !see [*] $ => examine $1
  [${COMPANION}] , [${THE} <thing>] (,|) !please $ => $1, give me $2
  stay !where you are => stay
  (take|bring) [${COMPANION}] !(with me|with us|along|too) $ => $1, follow me
  !bring along [${COMPANION}] $ => $1, follow me
  [${GO} *] !with [${COMPANION}] $ => $2, follow me. $1
  [${COMPANION}] and !(i|me) (will|should|) [<verb>] => $1, follow me. $2
  !leave [${COMPANION}] (here|behind) $ => $1, stay here
  !leave [*] with [${SOMEBODY}] $ => give $1 to $2
  !let [${SOMEBODY}] have [*] $ => give $2 to $1
  [${COMPANION}] !(should|must|has to|needs to|had better|ought to) [<verb>] => $1, $2
  !send [${SOMEBODY}] (for|to get|to fetch|to bring) => $1, fetch
  !send [${SOMEBODY}] down in [*] $ => put $1 in $2, then lower $2
  !send [${SOMEBODY}] [${WAY}|to *] with [*] $ => $1, take $3 and go $2
  (tap|pat) [${SOMEBODY}] on the !(shoulder|arm) => touch $1
  wave !(hello|hi) => wave
  shake [<character>|his|her] !hand $ => shake hands with $1`;

const WAYS = `
  (take|follow|use) ${THE} [${WAY}] !(exit|path|road|passage|way|route|trail|tunnel) $ => go $1
  (take|follow|use) ${THE} (|*) !(exit|path|road|passage|route|trail|tunnel|stairs|steps|staircase) (to the|going|leading|) [${WAY}] $ => go $1
  (take|follow) ${THE} !(path|road|passage|route|trail|tunnel|stairs) to => go to
  (take|use) [${THE} !(stairs|steps|staircase)] $ => climb $1
  take [${THE} !(path|road|trail|track)] $ => follow $1
  ${GO} out !of [${THE} (<adjective>|) (door|gate|window|doorway)] => go through $1
  get (me|us|) out of !here => leave the place
  !leave (here|this place) $ => leave the place
  !(leave|exit|depart) $ => leave the place
  (get|go) !(away|lost) $ => leave the place
  (keep|keep on|get) !(walking|moving|running|going) $ => continue
  !(let's go|lead the way) $ => continue
  go (back|) to !sleep => sleep
  !(sneak|creep|tiptoe|crawl) up (on|behind) => go to
  !(sneak|creep|tiptoe) (up|closer|over) (and|then) [<verb>] => $1
  (walk|crawl|creep|move|run|head|step|swim|press|push) !(forward|forwards|ahead|onward|onwards) $ => go on
  run for (my|your|our) !(life|lives) => run away
  !back (away|off) $ => go back
  (find|look for) (the|a|my|our) !way (back|) to => go to
  (go|climb|walk|head|run) (back|) [up|down] the ^<thing> !(stairs|steps|ladder|hill|slope) $ => go $1
  (take|seek) !(shelter|refuge) [<preposition>] => hide $1
  (go|go and|) (see|check) !(who is|who's) at [*] $ => go to $1
  (fetch|get|bring) [*] !from [${THE} (_|) <room>] $ => go to $2, take $1
  !wait (for|until|till) [*] to * $ => wait for $1
  wait !(until|till|out) * $ => wait
  (feel|make|find|pick|work|grope|force|fight) (my|your|our) !way [${WAY}|<preposition>|back] => go $1
  [go|walk|head] !due [<direction>] => $1 $2
  [go|walk|head] in (the|a) [<direction>] !direction => $1 $2
  !report back $ => come back
  !retrace (my|your|our) steps => go back
  turn (round|around) (and|then) go !back => go back
  !(press|push|carry) on (|along the path|along the road) $ => go on
  !(press|push|carry) on [<direction>|along|to|toward|towards] => go $1
  (find|look for|search for|go|get|go to) !(somewhere|someplace) (dry|safe|warm|sheltered|to shelter|to sleep|to rest|to hide) => find shelter
  (look|search|look around) for !(anything|something) (useful|interesting|unusual|hidden|) $ => search
  look !(ahead|forward|back) $ => look
  look (up|down|along) [the !(path|road|tunnel|passage|river|stream|stairs|hill|slope)] $ => look at $1
  (stay|stick|keep) !(close to|near|beside) => follow
  (stay|stick|keep) !together $ => everyone, follow me
  !hurry (up|) (,|) [${COMPANION}] $ => $1, hurry up
  get !back here $ => come here
  !stand (next to|beside|by|near|in front of) => go to
  !stand behind => hide behind
  light (up|) (the|this) !(room|place|way) $ => turn on a light`;

/** The commands to the program, as a newcomer asks for them. */
const PROGRAM = `
  !(switch|swap|change) (over|back|character|characters|hero|player|) to [${THE} <character>] $ => be $1
  (take|go back to) !(control of|being) [${THE} _] $ => be $1
  play !as [${THE} _] (again|) $ => be $1
  (get|need|want|have) (a|another) !hint $ => hint
  !play [<companion>] $ => be $1
  (switch|swap|change) !(character|characters|hero|heroes|player|players) $ => be
  (show|show me|see|open|view|check|look at|display|read|x|examine) (the|my|a|) ^<thing> !map $ => map
  (show|show me|see|check|tell me|list|what are) (the|all|) !exits $ => exits
  (show|show me|see|check|tell me|${WHAT_IS}) (the|my|our|) !score $ => score
  (need|want|get|give me) (some|a little|) !help $ => hint
  !start (the|a new|this) game (over|again|) $ => restart`;

/** Slips that are too short to mend, or one slip from two verbs; and words run together. */
const SLIPS = {
  look: "lok loo lool lookk ll",
  examine: "xx exami examin",
  take: "tak taek tke ake",
  get: "gte ge gt ger egt",
  drop: "dro drp",
  open: "ope opn oen",
  read: "raed rea",
  search: "seach sarch",
  talk: "tal tlk",
  ask: "aks",
  give: "giv",
  push: "pus",
  pull: "pul",
  put: "ptu pu",
  turn: "trun tur",
  climb: "climg clmb",
  jump: "jum",
  listen: "liste",
  wait: "wai",
  go: "og gp goo",
  use: "ues",
  inventory: "ii",
  north: "nn nrth nort",
  south: "ss soth sout",
  east: "ee esat eas",
  west: "ww wes wets",
  up: "uu",
  down: "dd dwon",
};
const RUN_TOGETHER =
  `pick up, put down, put on, look at, look up, look around, talk to, get up, get out, stand up, sit down,
  go back, turn on, turn off, wake up, take off, take all, get all, drop all, x me, x all`.split(/,\s+/);

const MISTYPED = [
  ...Object.entries(SLIPS).map(([word, slips]) => `^<thing> !(${slips.replaceAll(" ", "|")}) => ${word}`),
  ...RUN_TOGETHER.map((words) => `^<thing> !${words.replace(" ", "")} => ${words}`),
].join("\n");

/** What players of other games type, and the nearest thing that this one has. */
const OTHER_GAMES = `
  ^<thing> !(walkthru|solution|spoiler|spoilers|objective|journal|quests|todo|tasks|notes|recap|summary) $ => hint
  ^<thing> !(tutorial|tut|manual|faq|readme|rules) $ => help
  ^<thing> !(intro|introduction|story|license|licence|copyright|afterword) $ => about
  ^<thing> !(settings|actions|font|sound|sounds|music|volume|mute|graphics|colours|colors) $ => commands
  ^<thing> !(stats|xp|skills|level|full) $ => score
  ^<thing> !(aft|fore|port|starboard) $ => exits
  ^<thing> !(bug|typo|comment|feedback) => #
  !(gonear|purloin|showme|warp|debug) (|*) $ => cheat
  !(rezrov|gnusto|nitfol|blorple) (|*) $ => frotz
  !(rape|masturbate|sex) (|*) $ => swear
  !(cls|refresh|resume) $ => look
  !(normal|terse) $ => brief
  !topic $ => topics
  !(omg|woah|whoa|huh|eh|oof|ew|eww|yuck|yum|mmm|aww|aha) $ => wow
  !idk => dunno
  !(yo|sup) $ => hi
  !cya => bye`;

export const REWORDINGS: Rewordings = {
  tests: {
    ...Object.fromEntries(
      "noun prefix article possessive adjective filler direction preposition living general plural everyone"
        .split(" ")
        .map((sense) => [sense, { sense }]),
    ),
    verb: { sense: "verb", form: VERB_FORM.base },
    ing: { sense: "verb", form: VERB_FORM.ing },
    thing: { atHand: "anything" },
    character: { atHand: "character" },
    companion: { atHand: "obedient" },
    edible: { atHand: "edible" },
    drinkable: { atHand: "drinkable" },
    weapon: { atHand: "weapon" },
    room: { isOtherRoom: true },
    surface: { atHand: "surface" },
  },
  everyday:
    `take get put go look open read drop ask tell use wait come give whistle stay sing shout call smell listen feel sleep
    dance sit swim wash push pull turn knock try hug wave rub shake up down in on out with for and by it back about`.split(
      /\s+/,
    ),
  rows: [
    DEED_NOUNS,
    FRAMES,
    COMPANY,
    REMARKS,
    CLAUSES,
    BELONGINGS,
    WAYS,
    PARTS,
    PROGRAM,
    MISTYPED,
    OTHER_GAMES,
  ].flatMap((rows) => rows.trim().split(/\s*\n\s*/)),
};
