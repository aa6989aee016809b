// What must hold of the world in a running game's memory, whatever has been typed.

/** The first broken rule, or nothing. */
export function brokenInvariant({ memory }) {
  const constant = (name) => memory.symbol(name);
  const count = constant("OBJECT_COUNT");
  const array = (name) => new Uint16Array(memory.read(name, 2 * count).buffer);
  const [holders, children, siblings, flags] = ["holders", "children", "siblings", "flags"].map((name) =>
    array(`object_${name}`),
  );
  const records = memory.read(
    { segment: memory.readWord("objects_segment"), offset: 0 },
    count * constant("object_size"),
  );
  const [firstCharacter, firstThing, severalRooms] = ["FIRST_CHARACTER", "FIRST_THING", "SEVERAL_ROOMS"].map(constant);
  const [worn, noLimit] = ["FLAG_WORN", "NO_LIMIT"].map(constant);
  const [size, weight, capacity] = ["object_size", "object.weight", "object.capacity"].map(constant);
  const field = (id, offset) => records[id * size + offset];
  const isCharacter = (id) => id >= firstCharacter && id < firstThing;

  const chained = new Set();
  for (let holder = 1; holder < count; holder++) {
    for (let id = children[holder]; id; id = siblings[id]) {
      if (id >= count || id < firstCharacter) return `${holder} holds ${id}, which is no thing`;
      if (chained.has(id)) return `${id} is held twice`;
      if (holders[id] !== holder) return `${id} is in the chain of ${holder}, but its holder is ${holders[id]}`;
      chained.add(id);
    }
  }
  const loads = new Array(count).fill(0);
  for (let id = firstCharacter; id < count; id++) {
    const hasHolder = holders[id] !== 0 && holders[id] < severalRooms;
    if (hasHolder !== chained.has(id)) return `${id} is lost from the chain of ${holders[id]}`;
    if (flags[id] & worn && !isCharacter(holders[id])) return `${id} is worn by ${holders[id]}`;
    let depth = 0;
    for (let holder = holders[id]; holder !== 0 && holder < count; holder = holders[holder]) {
      if (++depth > count) return `${id} is inside itself`;
      loads[holder] += field(id, weight);
    }
  }
  const overloaded = loads.findIndex(
    (load, id) => id > 0 && field(id, capacity) !== noLimit && load > field(id, capacity),
  );
  return overloaded < 0 ? undefined : `${overloaded} has a load of ${loads[overloaded]}, past its limit`;
}

/** The things that are nowhere. */
export function offStage({ memory }) {
  const count = memory.symbol("OBJECT_COUNT");
  const holders = new Uint16Array(memory.read("object_holders", 2 * count).buffer);
  return [...holders.keys()].filter((id) => id >= memory.symbol("FIRST_CHARACTER") && holders[id] === 0);
}

/** The first thing in a character's record or a page's that the engine could not use as it stands, or nothing. */
export function brokenMind({ memory }) {
  const constant = (name) => memory.symbol(name);
  const [first, count, size] = ["FIRST_CHARACTER", "CHARACTER_COUNT", "character_size"].map(constant);
  const records = Buffer.from(memory.read("characters", count * size).buffer);
  const [objects, handlesEnd, queueLength, verbLength, rest, goal] = [
    constant("OBJECT_COUNT"),
    ...["handles_end", "queue_length", "verb_length", "rest", "goal"].map((name) => constant(`character.${name}`)),
  ];
  const [question, questionAt, questionCut] = ["", "_at", "_cut"].map((part) => constant(`character.question${part}`));
  const stirred = memory.read("stirred", count);
  for (let index = 0; index < count; index++) {
    const [id, record] = [first + index, index * size];
    for (let at = 0; at < handlesEnd; at += 2) {
      if (records.readUInt16LE(record + at) >= objects) return `word ${at / 2} of ${id}'s record is no room or thing`;
    }
    if (records[record + queueLength] > constant("MAX_INPUT_LINE")) return `${id}'s orders are past their limit`;
    const isBusy = records[record + queueLength] || records[record + rest] || records.readUInt16LE(record + goal);
    if (isBusy && stirred[index] !== constant("STIRRED")) return `${id} is busy, but the clock passes him over`;
    if (records[record + verbLength] > constant("MAX_VERB_TEXT")) return `${id}'s last verb is past its limit`;
    const answerEnd = records[record + questionAt] + records[record + questionCut];
    if (records[record + question] && answerEnd > records[record + queueLength])
      return `${id}'s question lies past his orders`;
  }
  const owners = new Uint16Array(memory.read("page_owners", 2 * constant("MAX_PAGES")).buffer);
  const stray = owners.findIndex((owner) => owner < first || owner >= first + constant("HERO_COUNT"));
  return stray < 0 ? undefined : `page ${stray + 1} belongs to ${owners[stray]}, who is no hero`;
}
