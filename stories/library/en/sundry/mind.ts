import { sentences } from "babo/story";

export const give_up = sentences({ usages: [{ verbs: "surrender resign concede give+up give+in" }] });

export const ponder = sentences({
  usages: [
    { verbs: "ponder consider contemplate reflect muse wonder deduce reason", thing: "acc about on?" },
    { verbs: "think", thing: "about of" },
  ],
});

export const remember = sentences({
  usages: [{ verbs: "remember recall recollect reminisce memorise memorize", thing: "acc about?" }],
});

export const forget = sentences({ usages: [{ verbs: "forget ignore disregard", thing: "acc about?" }] });

export const dream = sentences({
  usages: [{ verbs: "dream daydream imagine fantasise fantasize visualise visualize", thing: "acc about of?" }],
});

export const hope = sentences({ usages: [{ verbs: "hope wish yearn crave +make_a_wish", thing: "acc for?" }] });

export const worry = sentences({ usages: [{ verbs: "worry fear panic fret dread", thing: "acc about?" }] });

export const calm_down = sentences({ usages: [{ verbs: "meditate concentrate focus calm+down" }] });

export const rage = sentences({ usages: [{ verbs: "rage fume seethe rant", thing: "at about?" }] });

export const be_glad = sentences({ usages: [{ verbs: "enjoy party revel +have_fun cheer+up", thing: "acc?" }] });

export const love = sentences({ usages: [{ verbs: "love adore cherish fancy", thing: "acc" }] });

export const hate = sentences({ usages: [{ verbs: "hate detest despise loathe dislike envy resent", thing: "acc" }] });

export const trust = sentences({ usages: [{ verbs: "trust distrust doubt suspect believe", thing: "acc in?" }] });

export const decide = sentences({
  usages: [{ verbs: "decide choose select plan plot scheme vote", thing: "acc on?" }],
});

export const guess = sentences({
  usages: [{ verbs: "guess" }, { verbs: "suppose assume predict estimate speculate", thing: "acc?" }],
});

export const learn = sentences({
  usages: [{ verbs: "learn practise practice rehearse understand recognise recognize identify", thing: "acc about?" }],
});

export const investigate = sentences({
  usages: [{ verbs: "investigate" }, { verbs: "research discover detect snoop", thing: "acc?" }],
});

export const take_care = sentences({
  usages: [{ verbs: "beware prepare watch+out +take_care +get_ready", thing: "of for?" }],
});

export const endure = sentences({
  usages: [{ verbs: "endure suffer survive persevere cope starve live", thing: "acc?" }],
});

export const be_ashamed = sentences({ usages: [{ verbs: "blush regret repent cringe", thing: "acc?" }] });

export const marvel = sentences({ usages: [{ verbs: "admire marvel gape gawk appreciate", thing: "acc at?" }] });

export const watch = sentences({
  usages: [
    { verbs: "watch stare gaze scout", thing: "acc at?" },
    { verbs: "spy", thing: "on acc" },
  ],
});

export const count = sentences({ usages: [{ verbs: "count tally calculate", thing: "acc?" }] });

export const measure = sentences({
  usages: [{ verbs: "measure weigh compare gauge", thing: "acc", target: "with to against?" }],
});

export const pray = sentences({ usages: [{ verbs: "pray worship", thing: "to for acc?" }] });

export const cast_spell = sentences({
  usages: [
    {
      verbs: `cast exorcise enchant conjure invoke bewitch hex hypnotise hypnotize teleport transform summon +abracadabra
        +hocus_pocus +shazam +alakazam +open_sesame +cast_a_spell +cast_spell`,
      thing: "acc on?",
    },
  ],
});

export const say_magic_word = sentences({ usages: [{ verbs: "+xyzzy +plugh +plover +frotz +zork" }] });

export const diagnose = sentences({ usages: [{ verbs: "diagnose +health +how_am_i +how_do_i_feel" }] });

export const tell_time = sentences({ usages: [{ verbs: "+time +what_time_is_it" }] });

export const vanish = sentences({ usages: [{ verbs: "vanish disappear" }] });

export const win = sentences({ usages: [{ verbs: "win lose solve cheat succeed accomplish achieve", thing: "acc?" }] });

export const begin = sentences({
  usages: [{ verbs: "begin commence finish complete attempt experiment act perform", thing: "acc?" }],
});

export const work = sentences({ usages: [{ verbs: "work toil labour labor", thing: "on for?" }] });

export const play = sentences({ usages: [{ verbs: "play gamble frolic juggle toy", thing: "acc with?" }] });

export const pretend = sentences({
  usages: [{ verbs: "pretend imitate mimic impersonate disguise feign mime", thing: "acc?" }],
});

export const happen = sentences({
  usages: [{ verbs: "happen exist occur matter seem become belong depend grow", thing: "acc to on?" }],
});

export const look_up = sentences({
  usages: [
    { verbs: "look+up", thing: "acc", target: "in" },
    { verbs: "trace", thing: "acc" },
  ],
});
