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
  const field = (id, name) => records[id * constant("object_size") + constant(`object.${name}`)];
  const isCharacter = (id) => id >= constant("FIRST_CHARACTER") && id < constant("FIRST_THING");

  const chained = new Set();
  for (let holder = 1; holder < count; holder++) {
    for (let id = children[holder]; id; id = siblings[id]) {
      if (id >= count || id < constant("FIRST_CHARACTER")) return `${holder} holds ${id}, which is no thing`;
      if (chained.has(id)) return `${id} is held twice`;
      if (holders[id] !== holder) return `${id} is in the chain of ${holder}, but its holder is ${holders[id]}`;
      chained.add(id);
    }
  }
  const loads = new Array(count).fill(0);
  for (let id = constant("FIRST_CHARACTER"); id < count; id++) {
    const hasHolder = holders[id] !== 0 && holders[id] < constant("SEVERAL_ROOMS");
    if (hasHolder !== chained.has(id)) return `${id} is lost from the chain of ${holders[id]}`;
    if (flags[id] & constant("FLAG_WORN") && !isCharacter(holders[id])) return `${id} is worn by ${holders[id]}`;
    let depth = 0;
    for (let holder = holders[id]; holder !== 0 && holder < count; holder = holders[holder]) {
      if (++depth > count) return `${id} is inside itself`;
      loads[holder] += field(id, "weight");
    }
  }
  const overloaded = loads.findIndex(
    (load, id) => id > 0 && field(id, "capacity") !== constant("NO_LIMIT") && load > field(id, "capacity"),
  );
  return overloaded < 0 ? undefined : `${overloaded} has a load of ${loads[overloaded]}, past its limit`;
}

/** The things that are nowhere. */
export function offStage({ memory }) {
  const count = memory.symbol("OBJECT_COUNT");
  const holders = new Uint16Array(memory.read("object_holders", 2 * count).buffer);
  return [...holders.keys()].filter((id) => id >= memory.symbol("FIRST_CHARACTER") && holders[id] === 0);
}
