/**
 * What can be true of a room or thing: a field of its table, a name for Lua's `is` and `set`, and FLAG_NAME in the
 * engine, which tests the first sixteen as one word.
 */
export const FLAGS = {
  open: "It stands open. What cannot be opened and closed is open from the start.",
  openable: "It can be opened and closed.",
  locked: "It is locked.",
  container: "Things go in it.",
  surface: "Things go on it. Of a room: one is on it, as on a bridge.",
  transparent: "What is in it shows even when it is closed.",
  fixed: "It cannot be carried away.",
  scenery: "The room's text tells of it, so it is not listed. It is fixed, too.",
  hidden: "It is not there for anyone until this is unset. A hidden door hides its exit.",
  lit: "It gives light.",
  dark: "The room has no light of its own.",
  worn: "Its bearer has it on.",
  invisible: "Nobody else sees this character.",
  cloaking: "Whoever wears it is invisible.",
  known: "A hero has been in this room, so routes may cross it.",
  topic: "It is something to talk about, and is nowhere.",
  wearable: "It can be worn.",
  edible: "It can be eaten.",
  drinkable: "It can be drunk.",
  lightable: "It can be lit and put out.",
  enterable: "Characters can get in it or on it.",
  weapon: "It is good to fight with.",
  sharp: "It cuts.",
  binding: "Things can be tied with it.",
  distant: "It can be seen but not touched.",
  asleep: "The character sleeps, and notices nothing.",
  obedient: "The character does as he is told. Heroes are obedient unless their table says otherwise.",
  generous: "The character lets others take what he has. Heroes are generous unless their table says otherwise.",
  grateful: "The character accepts any gift. Heroes are grateful unless their table says otherwise.",
  discussed: "Some character has an answer about it, so it is what its name means in talk. The build sets this.",
  disturbed: "Its own sentence, `listed`, holds no longer, though it has not been moved.",
  secret: "While someone has it, nobody else can name it or finds it among his belongings.",
  keypad: "Codes and words can be dialled or typed on it. It is meant when the player does not say on what.",
  track: "It is a path or a trail, so that following it is going on.",
  part: "It is a part of what holds it, and shows even when that is closed. The field `partOf` sets this.",
  kept: "Whoever has it will not let go of it, nor of what it is in. As a field it may be the text of the refusal.",
  liquid: "It goes only from vessel to vessel. One that is fixed never runs out.",
  vessel: "It holds a liquid. It is a container, too.",
  money: "Prices are paid in it, by its `count`.",
  unpaid: "It has to be bought before it is taken or eaten. The field `price` sets this.",
  switchable: "It can be switched on and off. If it is `lightable` too, it gives light while it is on.",
  on: "It is switched on.",
  vehicle: "It goes where its rider goes; if it is `switchable`, only while it is on. It is `enterable`, too.",
  seat: "One who is told to sit down sits on it. It is an `enterable` surface, too.",
  long: "Tied at one end, this rope reaches into a second room. It is `binding`, too.",
} as const;

export type Flag = keyof typeof FLAGS;
export const FLAG_NAMES = Object.keys(FLAGS) as Flag[];

/** The flag's number in the engine and in Lua's list; 0 for none. */
export function flagNumber(flag: Flag | undefined): number {
  return flag ? FLAG_NAMES.indexOf(flag) + 1 : 0;
}
