import { thing, topic, vocabulary } from "babo/story";

// What a player may mention anywhere. A story's own thing of the same name comes first.

export const the_ground = thing({ name: "the ground", aliases: ["floor", "earth"], in: "everywhere", scenery: true });

export const the_place = thing({
  name: "the place",
  aliases: ["room", "area", "surroundings", "landscape", "scenery", "location"],
  in: "everywhere",
  scenery: true,
});

export const the_hands = thing({
  name: "bare hand",
  aliases: ["finger", "fist"],
  plural: true,
  mass: true,
  in: "everywhere",
  scenery: true,
});

export const the_body = thing({
  name: "body",
  aliases: `head hair face forehead eye ear nose mouth tooth tongue neck throat shoulder arm elbow belly waist leg knee
    ankle foot toe`.split(/\s+/),
  in: "everywhere",
  scenery: true,
});

export const the_pockets = thing({ name: "pocket", in: "everywhere", scenery: true });

/** In talk, it stands for a noun that names nothing. */
export const the_mentioned = topic({ name: "the matter" });

/** Known even where nothing is called so: "you can't see any such thing" is a better answer than "I don't know the word". */
export const everyday_words = vocabulary({
  nouns: `door window wall ceiling sky sun moon tree grass water wine beer tea food drink fire knife sword stick key lamp
    rope chair table bed stair path road map book money clothes bag keyhole way clue minute hour cup match edge street ladder`,
  adjectives: "red blue green yellow white black brown grey big large small little long short old new heavy",
});
