// The phrases by which English speech is known.

import type { SpeechCues } from "../../language/speech.ts";

const WHAT_IS = "(what is|what's|whats)";
const WHO_IS = "(who is|who's|whos)";
const WHERE_IS = "(where is|where's|wheres)";
const I_AM = "(I am|I'm|im)";
const YOU_ARE = "(you are|you're|youre)";

export const SPEECH_CUES: SpeechCues = {
  statement: {
    winning:
      "I am (what|who|where), (I come|I came) from (where|), I (came|have come) to see you, you (may|can) call me, from the (north|south|east|west), give me (a moment|a minute|time|some time|more time), let me think, (it's|it is) me, I (promise|swear) (to|that|I), I'll be back, I will be back, you (look|seem|sound) (tired|sad|sleepy|hungry|cold|ill|angry|worried)",
    anywhere: `(I will|I'll) (get|find|free|save) (you|your), I (think|believe|guess|suppose|reckon|know|hope|promise|swear|love you|like|hate|feel|was|have been|give up),
      I (don't|dont|do not) (know|think|like|care|understand|want|believe), I (can't|cant|cannot|didn't|didnt|did not|couldn't|haven't), no idea, dunno, maybe, perhaps, probably,
      (the|my) answer is, the password is, (don't|dont|do not) (worry|be afraid|panic), calm down,
      ${I_AM} (so|very|not|too|hungry|thirsty|tired|cold|scared|afraid|bored|here|back|ready|fine|sure|glad|happy), trust me, believe me,
      is, isn't, are, aren't, was, were, wasn't`,
    first: `it, it's, that's, thats, this is, there's, he, she, he's, she's, they, they're, we're, we have, you, you've, my, your,
      I have, I've, what a, how (nice|odd|strange|awful|lovely|rude), wow, oh, oh no, ah, hmm, hm, ouch, hooray, because, if, nice, lovely`,
  },
  yes: {
    whole: "yes, yeah, yep, yup, yes please, aye",
    alone: `ok, okay, sure, fine, of course, certainly, all right, alright, very well, agreed, deal, gladly, I agree, I accept,
      I will, I do, why not, indeed, absolutely, I see, ${YOU_ARE} right, count me in`,
  },
  no: {
    winning: "I (don't|dont|do not) want (an|any|to go|to come)",
    whole: "no, nope, nah, no thanks, no thank you",
    alone: "never, no way, certainly not, of course not, not yet, I refuse, I (won't|will not)",
  },
  thanks: { anywhere: `thanks, thank you, many thanks, cheers, ta, much obliged, ${I_AM} grateful` },
  apology: {
    anywhere: `sorry, ${I_AM} (sorry|so sorry), forgive me, pardon me, excuse me, my apologies, I beg your pardon`,
  },
  greeting: {
    winning: "good (morning|afternoon|evening|day), how do you do, (nice|pleased|glad) to meet you",
    anywhere: "hello, hullo, hi, hey, howdy, greetings, at your service",
  },
  farewell: { winning: "good (night|luck|bye)", anywhere: "goodbye, bye, farewell, goodnight, see you" },
  introduction: { anywhere: `${I_AM}, my name is, my name's, call me` },
  compliment: {
    winning: "good (boy|girl|lad|man|cat|kitty|dog)",
    anywhere: `well done, good (job|work), congratulations, bravo,
      (${YOU_ARE.slice(1, -1)}|you look) (very|so|truly|) (wonderful|magnificent|splendid|beautiful|great|wise|clever|strong|brave|kind|mighty),
      magnificent, splendid, tremendous`,
  },
  abuse: { anywhere: "idiot, fool, stupid, coward, liar, moron, ugly, I hate you, you stink, you smell" },
  alarm: {
    winning: "(don't|dont|do not) (eat|hurt|kill|cook) (me|us), have mercy, spare (me|us)",
    alone: "help, help me, fire, look out, watch out, mercy",
  },
  request: {
    winning: "(can|could|may) (I|we) (have|borrow), let (me|us) (pass|through|past|by|in|out)",
    anywhere: "I need (the|your|a|some), I want (the|your|a|some)",
  },
  offer: {
    winning: "would you like (a|an|some|my|this)",
    first: "here (is|are|you are|you go), here's, heres, this is for you, I brought, I have brought, I've brought",
  },

  question: {
    winning:
      "(do|did|don't) you (know|like|love|remember|think|have|want|believe|understand), have you (seen|got|heard|met|been), can you hear, say (that|it) again, repeat the (question|riddle|rhyme), (can|could|would) you repeat, what if, what happens if, (can|could|may) (I|we) (trust|help|stay|spend the night|survive|win|leave the path|turn back|go home), will you (stay|visit|help|come back|miss), can (they|he|she|it) (see|hear|smell)",
    first: `is (it|there|this|that|the|he|she), are (you|we|there|they|the), do you, did, does, have you, has, was, were, am I, will (it|we|he|she),
      do (I|we|they), will (there|they|I), shall, must, can (they|he|she|it|the), should, isn't, aren't`,
    anywhere: "do (I|we) have to",
    asked: "really, is, are",
  },
  who: {
    winning: `${WHO_IS} this, who are (these|those|they)`,
    first: "who, whom, who's, whos",
    asked: "who, whom, who's, whos",
  },
  what: {
    winning:
      "(what is|what's) (that|this|the password), what are (those|these), what does, what kind of, what sort of, (what is|what's) (down|up|over|in) there",
    anywhere: "what, what's, whats",
  },
  where: { anywhere: "where, where's, wheres" },
  way: {
    winning: "where is the (exit|way out), where's the (exit|way out)",
    anywhere: "which way, how (do|can) (I|we) get (to|there|out|in), where (does|do) (this|that|the|I|we)",
  },
  why: { anywhere: "why, how come" },
  how: { anywhere: "how, how's" },
  when: { first: "when", anywhere: "how long, what time" },
  how_much: { anywhere: "how (much|many|far|big|heavy|deep|high)" },
  which: { first: "which", asked: "which" },
  whose: { anywhere: "whose, who (has|has got|owns), who's got" },
  tell: {
    winning: `tell (me|us) (about|more|of|something|all|everything|a story), what (do|can) you (know|think|tell|make), what about,
      what do (I|we) know, (do you know|have you heard) (anything|about|of)`,
    anywhere: "tell (me|us), explain, any news",
  },
  identity: {
    asked: "are you the",
    whole: "what are you",
    winning: `who are you, ${WHAT_IS} your name, tell (me|us) about yourself`,
    anywhere:
      "who (he|she) is, (his|her) name, what do you do, what are you good at, where (are you|do you come) from, how old are you",
  },
  wellbeing: {
    winning: `how are you, how (do you|are you) (feel|feeling|doing), ${WHAT_IS} (up|wrong|the matter|new), how's it going`,
    anywhere: "are you (ok|okay|all right|alright|well|hurt|hungry|tired|thirsty), how (he|she) is",
  },
  doing: { winning: "what are you (doing|up to|looking for)", anywhere: "what (he|she) is doing" },
  whereabouts: { winning: "where (are you|have you been|were you|did you go)" },
  desire: {
    winning: "what (do you want|would you like|do you need|brings you), why (are you here|did you come|have you come)",
    anywhere: "what (he|she) wants",
  },
  purpose: {
    winning: `${WHAT_IS} (going on|happening|this all about|the goal|my goal|the point|the quest|my quest), what happened,
      why (am I|are we) here, where are we going`,
  },
  advice: {
    winning: `what (should|shall|do|can|must) (I|we) do, what now, now what, what next, what to do, ${WHAT_IS} (the plan|next),
      what (do you suggest|would you do|am I supposed to do), where (should|shall) (I|we) go, any (ideas|advice), ${I_AM} (stuck|lost)`,
    alone: "can you help, can you help me",
  },
  sight: {
    winning: "what (do|can) you see",
    anywhere: `what (do|can) I see, is (anyone|anybody|someone) (here|there), where (am I|are we), ${WHAT_IS} this place`,
  },
  belongings: {
    asked: "carrying, holding, wearing",
    winning:
      "what (are you carrying|do you have|have you got), what am I (wearing|holding), how (many things|much) am I carrying",
    anywhere: "what (am I carrying|do I have), do I have, have I got",
  },
  self: { winning: `(who|what) am I, ${WHAT_IS} my name, what do I look like, how do I look` },
  others: {
    winning: `where are (the others|my friends|my companions), ${WHERE_IS} (everyone|everybody), ${WHO_IS} with me, is (everyone|everybody) here`,
  },
  this: { whole: `${WHAT_IS} (this|that|it), what was that, ${WHO_IS} that` },

  neutral: {
    anywhere:
      "(can|could|would|will) you, I (want|need) you to, I'd like you to, why (don't|dont) you, you (should|must), if you (can|please), on earth, in the world",
  },
  that: { anywhere: "that, whether" },
  noun: {
    anywhere: `time, sleep, dream, fire, light, sound, wave, wind, ring, watch, smell, taste, touch, rain, snow, smoke, water, fish, fly,
      breath, drink, love, hope, name, answer, question, promise, step, silence, music, memory, page, pause, speed,
      points, nothing, rust, shadow, echo, mirror, clock, hole`,
  },
  command: {
    anywhere:
      "save, saves, restore, load, undo, quit, exit, help, hint, hints, clue, tip, window, windows, memories, map, score, wait, look, inventory",
  },
};
