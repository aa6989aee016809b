import { sentences } from "babo/story";

export const say_goodbye = sentences({
  usages: [
    {
      verbs: "+goodbye +bye +farewell +say_goodbye +say_bye +say_farewell +bid_farewell wave+goodbye",
      thing: "to acc?",
    },
  ],
});

export const introduce_self = sentences({
  usages: [{ verbs: "+introduce_myself +introduce_yourself +introduce_self befriend meet", thing: "to acc?" }],
});

export const shake_hands = sentences({ usages: [{ verbs: "+shake_hands", thing: "with" }] });

export const seek_help = sentences({
  usages: [
    { verbs: "confer", thing: "with" },
    { verbs: "ask+for_help ask+for_advice", thing: "acc" },
  ],
});

export const haggle = sentences({ usages: [{ verbs: "haggle bargain negotiate barter", thing: "with" }] });

export const apologise = sentences({
  usages: [{ verbs: "apologise apologize +sorry +say_sorry +excuse_me +pardon_me", thing: "to?" }],
});

export const forgive = sentences({ usages: [{ verbs: "forgive pardon spare pity excuse", thing: "acc?" }] });

export const praise = sentences({
  usages: [{ verbs: "praise congratulate encourage commend bless honour honor reward respect", thing: "acc" }],
});

export const flatter = sentences({
  usages: [{ verbs: "flatter compliment flirt woo court charm seduce", thing: "acc with" }],
});

export const propose = sentences({ usages: [{ verbs: "marry wed propose date", thing: "acc to?" }] });

export const kiss = sentences({ usages: [{ verbs: "kiss kiss+goodbye smooch snog peck", thing: "acc" }] });

export const comfort = sentences({
  usages: [{ verbs: "comfort console soothe reassure calm placate tame", thing: "acc" }],
});

export const stroke = sentences({
  usages: [{ verbs: "stroke pet pat caress fondle massage", thing: "acc", tool: "with?" }],
});

export const tickle = sentences({ usages: [{ verbs: "tickle", thing: "acc", tool: "with?" }] });

export const taunt = sentences({
  usages: [
    {
      verbs: "taunt mock tease insult annoy provoke ridicule jeer heckle pester irritate offend harass",
      thing: "acc at",
    },
  ],
});

export const scold = sentences({
  usages: [
    {
      verbs: "scold blame accuse reprimand rebuke berate criticise criticize chide lecture punish confront",
      thing: "acc",
    },
  ],
});

export const threaten = sentences({
  usages: [
    { verbs: "threaten intimidate scare frighten startle menace blackmail bully terrify", thing: "acc", tool: "with?" },
  ],
});

export const warn = sentences({ usages: [{ verbs: "warn alert caution remind notify", thing: "acc" }] });

export const argue = sentences({
  usages: [{ verbs: "argue quarrel debate protest object bicker rebel", thing: "with?" }],
});

export const beg = sentences({ usages: [{ verbs: "beg plead implore beseech", thing: "acc with?" }] });

export const promise = sentences({ usages: [{ verbs: "promise vow pledge", thing: "acc to?" }] });

export const tell_lie = sentences({
  usages: [
    { verbs: "fib bluff deceive trick fool mislead con", thing: "acc to?" },
    { verbs: "lie", thing: "to" },
  ],
});

export const joke = sentences({ usages: [{ verbs: "joke jest amuse entertain +tell_a_joke", thing: "acc with to?" }] });

export const boast = sentences({ usages: [{ verbs: "boast brag gloat show+off", thing: "to about?" }] });

export const teach = sentences({ usages: [{ verbs: "teach train educate coach", thing: "acc" }] });

export const invite = sentences({ usages: [{ verbs: "invite host", thing: "acc", target: "to in?" }] });

export const lure = sentences({
  usages: [{ verbs: "lure entice tempt coax bait attract distract herd", thing: "acc", target: "to?", tool: "with?" }],
});

export const send_away = sentences({
  usages: [{ verbs: "shoo dismiss banish repel expel chase+away scare+away send+away drive+away", thing: "acc" }],
});

export const halt = sentences({ usages: [{ verbs: "prevent hinder obstruct halt forbid", thing: "acc" }] });

export const assist = sentences({ usages: [{ verbs: "assist aid support", thing: "acc" }] });

export const heal = sentences({
  usages: [{ verbs: "heal cure treat bandage nurse tend resuscitate", thing: "acc", tool: "with?" }],
});

export const defend = sentences({ usages: [{ verbs: "defend protect guard shield", thing: "acc" }] });

export const keep_watch = sentences({ usages: [{ verbs: "patrol +stand_guard +keep_watch" }] });

export const obey = sentences({ usages: [{ verbs: "obey comply submit permit allow", thing: "acc to with?" }] });

export const name_it = sentences({ usages: [{ verbs: "name rename christen dub", thing: "acc", target: "as?" }] });

export const toast = sentences({ usages: [{ verbs: "+cheers +make_a_toast +propose_a_toast", thing: "to?" }] });

export const phone = sentences({ usages: [{ verbs: "phone telephone text email call+up ring+up", thing: "acc?" }] });

export const let_be = sentences({ usages: [{ verbs: "leave+alone", thing: "acc" }] });

export const let_in = sentences({ usages: [{ verbs: "let+in admit", thing: "acc" }] });
