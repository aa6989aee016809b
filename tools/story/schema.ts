// The shape of every table that a story can write. The editor gets its types from here, and the build its checks.

import { z } from "zod";
import { PREFERENCES, REACHES } from "../engine/actions.ts";
import { DIRECTIONS } from "../engine/directions.ts";
import { FLAG_NAMES, type Flag } from "../engine/flags.ts";
import { LIMITS } from "../engine/limits.ts";
import { LANGUAGE_CODES, VOICES } from "../language/codes.ts";
import { PRONOUNS } from "../language/names.ts";
import { MANNERS } from "../language/speech.ts";
import { HERO_COLOURS } from "../screen/colours.ts";

const MAX_WEIGHT = 250;
const MAX_COUNT = 30_000;

const text = z.string().trim().min(1);
const weight = z.int().min(0).max(MAX_WEIGHT);
const flags = Object.fromEntries(FLAG_NAMES.map((flag) => [flag, z.boolean().optional()])) as Record<
  Flag,
  z.ZodOptional<z.ZodBoolean>
>;

const described = {
  /** In the dictionary form: "zöld kendő". A capital makes it a name; "a Hold" always keeps its article. */
  name: text,
  /** Other names that a player may use. */
  aliases: z.array(text).optional(),
  /** Whether its name takes no article. Unless given, a capital makes it so, but for an abbreviation: "USB-kulcs". */
  proper: z.boolean().optional(),
  /** The description. */
  text: text.optional(),
  /** Nouns of its texts that are only spoken of and are not there, in their dictionary forms with spaces between. */
  mentions: text.optional(),
  /** Told in the plural; the name is still written in the singular. */
  plural: z.boolean().optional(),
  /** In English, what it is called for short. Unless given, a character is "they" and anything else "it". */
  pronoun: z.enum(PRONOUNS).optional(),
};

const variantSchema = z
  .strictObject({
    ...described,
    /** Its own sentence in a room's listing. */
    listed: text,
    /** A stuff, which is told with no indefinite article. */
    mass: z.boolean(),
    /** What it depends on, as in "lamp is lit". Without that, a rule chooses it with `become`. */
    when: text,
  })
  .partial();

const named = {
  ...described,
  /** By action: what is said instead of doing it, as in `{ read: "…", smell: "…" }`. */
  replies: z.record(z.string(), text).optional(),
  /** Other names and texts that it can have, each by a name of its own. The first that holds is shown. */
  variants: z.record(z.string().regex(/^[a-z_]\w*$/), variantSchema).optional(),
};

const movable = {
  ...named,
  ...flags,
  /** The key of what holds it; several rooms for one that stands in each; "everywhere"; nothing for off stage. */
  in: z.union([text, z.array(text).min(1)]).optional(),
  /** Its own sentence in a room's listing, for as long as it stays where it was first put: "Kőomlás zárja el az utat." */
  listed: text.optional(),
  /** Whoever has it will not let go of it. A text is what he is told when he tries. */
  kept: z.union([z.boolean(), text]).optional(),
  /** 1 unless given; a character weighs 40. */
  weight: weight.optional(),
};

const thingSchema = z.strictObject({
  ...movable,
  /** The most weight that goes in it or on it. Makes it a container, unless it is a surface. */
  holds: weight.optional(),
  /** The key of the thing that locks and unlocks it. */
  key: text.optional(),
  /** Told with a numeral: "három alma". The player can take, eat or pay some of them. `weight` is that of all. */
  count: z.int().min(1).max(MAX_COUNT).optional(),
  /** The key of the thing or character that it is a part of, in place of `in`. It is then scenery, and weighs nothing. */
  partOf: text.optional(),
  /** What it costs, in the thing that has `money`; for a thing with a count, what one costs. */
  price: z.int().min(1).max(MAX_COUNT).optional(),
  /** A stuff, such as "bor", that is never told with "egy". */
  mass: z.boolean().optional(),
});

const characterSchema = z.strictObject({
  ...movable,
  /** A player can take his part. */
  hero: z.boolean().optional(),
  /** The page that is his at the start. */
  page: z.int().min(1).max(LIMITS.pages).optional(),
  /** Of a hero's window and his mark on a map; by default each hero gets the next. */
  colour: z.enum(HERO_COLOURS).optional(),
  /** Seconds a step, from a tick's 1/3; 3 unless given. In turns: every how many he acts by himself; 1 unless given. */
  pace: z.number().min(0.3).max(60).optional(),
  /** The most weight that he carries; 30 unless given. */
  strength: weight.optional(),
  /** By the key of a thing, room or topic: what he says when asked about it. Or by a kind of speech, such as `greeting`. `otherwise` is for all the rest. */
  answers: z.record(z.string(), text).optional(),
  /** The keys of those answers that the player is told he can ask about, while there is something new in them. */
  suggests: z.array(text).optional(),
  /** The rooms that he can find his own way through. Unless given: all, and for a hero those that the heroes know. */
  knows: z.union([z.literal("everywhere"), z.array(text)]).optional(),
});

const oneExitSchema = z.union([
  text,
  z.strictObject({
    /** The key of the room that it leads to. */
    to: text,
    /** The key of a door. It stands in both rooms without being told to. */
    door: text.optional(),
    /** No exit leads back, and that is meant. */
    oneWay: z.boolean().optional(),
    /** The exit is there only while this holds, as in "lift is upstairs". */
    when: text.optional(),
  }),
  z.strictObject({
    /** Why nobody goes that way. */
    blocked: text,
    /** It is blocked only while this holds. */
    when: text.optional(),
  }),
]);

/** Of a list, the first whose `when` holds. */
const exitSchema = z.union([...oneExitSchema.options, z.array(oneExitSchema).min(1)]);

const roomSchema = z.strictObject({
  ...named,
  text,
  dark: z.boolean().optional(),
  /** One is on it, not in it: „a hídon”. */
  surface: z.boolean().optional(),
  /** Routes may cross it before any hero has been there. */
  known: z.boolean().optional(),
  /** No exit leads here: a rule brings characters in. */
  reachedByRule: z.boolean().optional(),
  /** By direction: the key of the room that way, a table, or a list of those, of which the first that holds counts. */
  exits: z.partialRecord(z.enum(DIRECTIONS), exitSchema).optional(),
  /** What the text dwells on, by its names ("kerek ablak, üveg"): a description, or a thing's other fields. */
  scenery: z.record(z.string(), z.union([text, thingSchema.omit({ name: true, in: true })])).optional(),
});

const topicSchema = z.strictObject({ name: named.name, aliases: named.aliases, plural: named.plural });

const usageSchema = z.strictObject({
  /** Dictionary forms, with spaces between. "hol+van" ties a fixed word to a verb, and "leltár+" needs no verb. */
  verbs: text,
  /** The cases, postpositions or groups that fill the role: "acc", "ill alá", "from?". A final ? makes it optional. */
  thing: text.optional(),
  /** The same for the one or the place that it is done to. */
  target: text.optional(),
  /** The same for what it is done with. */
  tool: text.optional(),
  /** Those of a whole number, which a rule gets from `typed_number`. A usage has one of this and the next two at most. */
  number: text.optional(),
  /** Those of any run of digits, such as a phone number, which a rule gets from `typed_text`. */
  code: text.optional(),
  /** Those of any words, such as a password, which a rule gets from `typed_text`. */
  text: text.optional(),
  /** Takes a direction. A prefix such as fel, on a verb that has none, is one too. */
  direction: z.enum(["required", "optional"]).optional(),
});

const roleSchema = z.strictObject({
  /** At hand (the default); that or a room next door; anywhere that a hero has seen it; or anywhere at all, for talking about. */
  reach: z.enum(REACHES).optional(),
  /** Which is meant when a name fits several things, and by "mindent". */
  prefer: z.enum(PREFERENCES).optional(),
  /** What has this flag is preferred. */
  is: z.enum(FLAG_NAMES).optional(),
  /** What lacks this flag is preferred. */
  isNot: z.enum(FLAG_NAMES).optional(),
});

const actionSchema = z.strictObject({
  /** The sentences that mean it. Of several that fit, the first holds. */
  usages: z.array(usageSchema).optional(),
  /** Where its thing is looked for, and which is meant. */
  thing: roleSchema.optional(),
  /** The same for its target. */
  target: roleSchema.optional(),
  /** The same for its tool. */
  tool: roleSchema.optional(),
  /** The key of a broader action, whose rules and replies answer this one too unless its own do. */
  kindOf: text.optional(),
  /** Its verbs may open reported speech, as „kiáltsd, hogy…” does. After "address" there must be a mark or a hogy. */
  reports: z.enum(MANNERS).optional(),
  /** It can be ordered from the next room. */
  fromAfar: z.boolean().optional(),
  /** Phrases that run it at once, as a command to the program: no step, and no before or after rules. */
  command: z.array(text).optional(),
  /** A number may follow those phrases; Lua's `command_number` gives it. Given one, it is a step of undo. */
  takesNumber: z.boolean().optional(),
});

const sentencesSchema = actionSchema.pick({ usages: true, command: true });

const synonymsSchema = z.strictObject({
  /** The key of the action that these sentences mean. */
  action: text,
  usages: z.array(usageSchema),
});

const vocabularySchema = z.strictObject({
  /** Words to know although nothing here is called so, with spaces between. */
  nouns: z.string().optional(),
  /** The same for adjectives. */
  adjectives: z.string().optional(),
  /** Names and coinages that the spelling check should accept. */
  names: z.string().optional(),
  /** Forms that overrule what the build would guess: `{ híd: "hidat hídhoz" }`. */
  forms: z.record(z.string(), text).optional(),
  /** How a word is said, where its spelling does not tell its endings or its article: `{ Renault: "rönó" }`. */
  sounds: z.record(z.string(), text).optional(),
});

const storySchema = z.strictObject({
  /** On the title screen, unless it has a picture of its own, and on the web page. */
  title: text,
  /** What saves know the story by; its title by default. To change the title of a story that is out, put the old one here. */
  key: text.optional(),
  /** A name, or names with "and" between; no "by". */
  author: text.optional(),
  /** Of this release, as in "1.2". Catalogues of interactive fiction take only a whole number. */
  version: z.union([text, z.int().min(0)]).optional(),
  /** The day of this release, as in "2026-05-31", or its year. */
  released: text
    .refine(
      (date) => /^\d{4}$/.test(date) || z.iso.date().safeParse(date).success,
      'write a day, as in "2026-05-31", or a year',
    )
    .optional(),
  /** What would stand on the back of its box: plain text, in paragraphs. */
  blurb: text.optional(),
  /** A PNG, by its path from the story's folder, for the web page and catalogues. It is the title picture too. */
  cover: text.optional(),
  /** A PNG for the title screen, in place of the cover. */
  titlePicture: text.optional(),
  /** A UUID, by which catalogues of interactive fiction know the story. Needed only if its `key` is not one. */
  ifid: z.guid().optional(),
  /** The language that it is written in: "hu" unless given. */
  language: z.enum(LANGUAGE_CODES).optional(),
  /** In "turns", time passes only with the player's commands, and timers and paces count turns. "real" unless given. */
  time: z.enum(["real", "turns"]).optional(),
  /** The person that the narrator speaks in: "te", "ön" or "én"; "you" or "I". A translation takes the like of it. */
  voice: z.enum(VOICES).optional(),
  /** By name: what the engine is to say in place of one of its own messages. */
  messages: z.record(z.string(), text).optional(),
  /** How many windows there are at the start; by default they follow the heroes. */
  windows: z.literal([1, 2, 4]).optional(),
});

export const SCHEMAS = {
  room: roomSchema,
  thing: thingSchema,
  character: characterSchema,
  topic: topicSchema,
  action: actionSchema,
  sentences: sentencesSchema,
  synonyms: synonymsSchema,
  vocabulary: vocabularySchema,
  story: storySchema,
} as const;

export type Kind = keyof typeof SCHEMAS;
export type Fields<K extends Kind> = z.output<(typeof SCHEMAS)[K]>;
export type Usage = z.output<typeof usageSchema>;
