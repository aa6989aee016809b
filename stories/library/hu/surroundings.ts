import { thing, topic, vocabulary } from "babo/story";

// What a player may mention anywhere. A story's own thing of the same name comes first.

export const the_ground = thing({ name: "föld", aliases: ["padló", "talaj"], in: "everywhere", scenery: true });

export const the_place = thing({
  name: "hely",
  aliases: ["szoba", "helyiség", "környék", "táj"],
  in: "everywhere",
  scenery: true,
});

export const the_hands = thing({
  name: "kéz",
  aliases: ["ujj", "ököl", "tenyér", "marok"],
  in: "everywhere",
  scenery: true,
});

export const the_body = thing({
  name: "test",
  aliases: `fej haj arc homlok szem fül orr száj fog nyelv nyak torok váll kar könyök hát mell has derék láb térd boka
    talp`.split(/\s+/),
  in: "everywhere",
  scenery: true,
});

export const the_pockets = thing({ name: "zseb", in: "everywhere", scenery: true });

/** In talk, it stands for a noun that names nothing. */
export const the_mentioned = topic({ name: "a dolog" });

/** Known even where nothing is called so: „nem látsz itt ilyet” is a better answer than „nem ismerem”. */
export const everyday_words = vocabulary({
  nouns: `ajtó ablak fal mennyezet ég nap hold fa fű víz bor sör tea étel ital tűz kés kard bot kulcs lámpa kötél szék
    asztal ágy lépcső út térkép könyv pénz ruha`,
  adjectives: "piros vörös kék zöld sárga fehér fekete barna szürke nagy kis kicsi hosszú rövid régi új nehéz könnyű",
});
