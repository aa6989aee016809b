// What a command can do without: politeness, the frames round a wish, and words that only colour the deed.

const POLITENESS = `please, pls, plz, kindly, if you please, if you can, if you would, if possible, for me, for us, would you mind,
  do you mind, be so kind as to, be sure to, make sure to, make sure you`;

const FRAMES = `i, we, you, let's, let's all, we all, let us, let me, lemme, i will, we will, i would, we would, i would like to,
  we would like to, would like to, i would love to, i would rather, i had better, we had better, you had better, i am,
  we are, i am going to, gonna, have to, has to, i have got to, gotta, ought to, can, could, would, will, shall, should,
  may, might, must, do, i think, i guess, i suppose, how about, why not, why don't you, why don't we, why don't i,
  time to, it is time to, is it possible to, see if i can, go ahead and, i would like, would like`;

const ASIDES = `ok, okay, all right, alright, right, well, now, right now, just, so, oh, ah, um, hmm, hey, maybe, perhaps, also, too,
  next, finally, instead, anyway, actually, really, simply, still, already, somehow, very, quite, rather, more,
  some more, a bit, a little, a minute, a second, a sec, out of the way, the way i came, the way we came, a while, a moment, for a while, for a bit, for a moment, for a minute, for now, so far, at once,
  right away, straight, straight away, all the way, here, there, over here, over there, in here, in there, down here,
  down there, up here, up there, around here, back, further, farther, that is, which is, that are, which are, lying,
  lying there, nearby, own, whole, entire, same, closer, harder, once, as well`;

const MANNER = `carefully, cautiously, quickly, slowly, quietly, silently, softly, gently, loudly, aloud, out loud, firmly,
  hard, fast, tightly, tight, closely, thoroughly, properly, politely, nicely, bravely, boldly, angrily, calmly,
  swiftly, stealthily, sneakily, secretly, immediately, directly, completely, fully, violently, vigorously, forcefully,
  lightly, briefly, deeply, intently, patiently, safely, repeatedly, warmly, happily, casually, hastily, in detail,
  with care, with all my might, with all your might, as hard as i can, as fast as i can`;

/** With commas between. */
export const FILLERS: string = [POLITENESS, FRAMES, ASIDES, MANNER].join();
