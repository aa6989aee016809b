-- The words by which a question shows what it is after. docs/authors/speech.md explains the patterns.

ASKS = {
  outcome = "? what if, happens if, happen if, happens when, suppose",
  danger = "? danger-, safe, safely, unsafe, risk-, trap, be afraid, be worried, harm-, bite, bites, hurt us, hurt me",
  food = "? edible, eatable, drinkable, poison-, to eat, to drink, be eaten, I eat, we eat, I drink, we drink",
  distance = "? far, much further, much farther, much longer, there yet, nearly there, "
    .. "almost there, long way, we arrive, we get there, we reach, how many days, "
      .. "are we close, how long is the; ! so far",
  number = "? how many, many of, a lot of, lots of",
  sound = "? noise-, sound, sounds, hear, howl-, buzz-, drip-, rumbl-, roar-, humming, "
    .. "knocking, ringing; ! me, us, about",
  smell = "? smell-, stink-, stench, scent, odour, odor",
  lock = "? is, are, was; locked, unlocked, open, closed, shut; ! how, to open, can, why",
  flame = "? lit, burning, alight, switched on, turned on",
  sleep = "? asleep, awake, sleeping",
  contents = "? what is in, what's in, whats in, inside, empty, anything in, is there any, contain-",
  health = "? all right, alright, ok, okay, hurt, injured; is; ! you",
  load = "? holding, carrying, wearing",
  looks = "? look like, looks like, what colour, what color, how big, how large, how high, "
    .. "how tall, how deep, how heavy, "
    .. "how wide",
  anyone = "? anyone, anybody, someone, somebody, nobody, no one, alone, who are they, who are these, who are those; "
    .. "here, there, home, around, alone, they, these, those; ! who can, have, has, know, knows",
  loot = "? what can I, what should I, anything, something; take, pick up, useful, valuable",
  presence = "? is there a, is there an, is there any, are there any, is there some",
  having = "? anyone have, anybody have, anyone got, anybody got, do we have, have we got, have we any, did we bring",
  darkness = "? why; dark, can't I see, cant I see",
  again = "? repeat, that again, it again, did you say, did you ask, was the question, was the riddle, come again",
  score = "? my score, points, how am I doing, how are we doing",
  own_health = "? am I hurt, am I injured, am I wounded, am I ok, am I okay, am I all right",
  time = "? what time is it, the time, time of day",
  playing = "? how, can, what; save, play, quit, undo, commands, type, switch, restart",
  hunger = "? hungry, thirsty, starving, peckish",
  weariness = "? tired, sleepy, exhausted, weary",
  fear = "? afraid, scared, frightened, worried, nervous",
  injury = "? hurt, hurts, injured, wounded, ill, sick, alive, pain",
  company = "? with me, with us, join, accompany, you coming, coming along, come along; you, "
    .. "who, who's, anyone, anybody",
  help = "? you help, count on you",
}
