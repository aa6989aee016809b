import { sentences } from "babo/story";

export const attack = sentences({
  usages: [
    {
      verbs: `attack hit strike fight punch beat beat+up thump whack wallop club
        knock+out strike+down assault hurt harm wound defeat smite clobber`,
      thing: "acc",
      tool: "with?",
    },
    { verbs: "strike lunge charge swing hit+out lash+out", thing: "at", tool: "with?" },
    { verbs: "fight battle duel", thing: "against with", tool: "with?" },
    { verbs: "swing", thing: "at", tool: "acc" },
  ],
});

export const shoot = sentences({
  usages: [
    { verbs: "shoot shoot+down fire", thing: "acc at", tool: "with?" },
    { verbs: "shoot fire", thing: "at", tool: "acc" },
  ],
});

export const talk = sentences({
  usages: [
    { verbs: "talk speak chat converse have+a_chat have+a_word", thing: "to with acc" },
    { verbs: "address tell ask question order command instruct urge persuade convince interview", thing: "acc" },
  ],
});

export const ask = sentences({
  usages: [
    {
      verbs: "ask question interrogate quiz query consult tell inform warn remind",
      thing: "acc",
      target: "about of on",
    },
    { verbs: "talk speak chat converse", thing: "to with acc", target: "about of" },
    { verbs: "discuss", thing: "with", target: "acc" },
    { verbs: "mention", thing: "to", target: "acc" },
  ],
});

export const ask_of = sentences({ usages: [{ verbs: "entreat petition", thing: "acc" }] });

export const request = sentences({
  usages: [
    { verbs: "ask beg", thing: "for", target: "acc?" },
    { verbs: "request demand", thing: "acc", target: "from of?" },
  ],
});

export const answer = sentences({
  usages: [
    { verbs: "say answer reply respond whisper utter guess state recite", thing: "acc", target: "to?" },
    { verbs: "answer reply respond", thing: "with", target: "to acc?" },
  ],
});

export const greet = sentences({
  usages: [
    { verbs: "greet welcome hail", thing: "acc?" },
    { verbs: "say+hello say+hi", thing: "to acc?" },
  ],
});

export const thank = sentences({ usages: [{ verbs: "thank +thanks +thank_you say+thanks", thing: "acc to?" }] });

export const shout = sentences({
  usages: [{ verbs: "shout yell holler bellow call+out cry+out shout+out", thing: "at to for acc?" }],
});

export const sing = sentences({
  usages: [{ verbs: "sing sing+a_song sing+a_lullaby sing+along", thing: "to for with acc?" }],
});

export const wave = sentences({
  usages: [{ verbs: "wave beckon signal", thing: "at to?", tool: "with?" }],
});

export const hug = sentences({ usages: [{ verbs: "hug embrace cuddle", thing: "acc" }] });

export const wake = sentences({
  usages: [{ verbs: "wake wake+up awaken waken awake rouse revive", thing: "acc", tool: "with?" }],
});

export const rescue = sentences({
  usages: [
    {
      verbs: "rescue save free release liberate set+free let+out help help+up help+out",
      thing: "acc",
      target: "source?",
      tool: "with?",
    },
    { verbs: "let", thing: "acc", target: "from" },
  ],
});

export const be_quiet = sentences({
  usages: [
    { verbs: "hush shush talk+not speak+not +be_quiet +keep_quiet +stay_quiet +be_silent shut+up +quiet +silence" },
  ],
});
