// A player of A babó who may act as any hero, and who sees where everything is.

import { startStory } from "../../../../emulator/game/start.ts";
import { DEFAULT_LANGUAGE } from "../../../../tools/languages/registry.ts";
import { buildStory } from "../../../../tools/project/build.ts";
import { readVocabulary } from "../../../monkey/vocabulary.ts";

const { nounTags } = (await DEFAULT_LANGUAGE.loadMorphology()).forms;

/** A sentence that the parser cannot read loses nothing, and would make its case pass. */
const NOT_UNDERSTOOD = /^(Nem ismerem ezt|Nem értem|Így együtt)/m;

export async function startPlayer(seed?) {
  const player = new Player(await startStory("babo", { seed }), await readVocabulary(await buildStory("babo")));
  // These two get more play out of less emulation.
  player.say("sebesség 5");
  player.say("ablakok 1");
  return player;
}

class Player {
  /** What has been typed, as a way to this state from the game's start. */
  typed = [];
  reply = "";

  constructor(game, { world, nounForm }) {
    this.game = game;
    this.world = world;
    this.nounForm = nounForm;
  }

  /** Types a line, which need not be understood. */
  try(line) {
    this.typed.push(line);
    this.reply = this.game.say(line);
    if (this.reply.includes("[Hiba")) throw new Error(`${line}: ${this.reply}`);
    return this.reply;
  }

  say(line) {
    const reply = this.try(line);
    if (NOT_UNDERSTOOD.test(reply)) throw new Error(`${line}: ${reply}`);
    return reply;
  }

  /** Gives the selected window to a hero. False if he is out of the story. */
  become(hero) {
    if (!this.look().room(hero)) return false;
    if (this.look().selected !== hero) this.say(`légy ${this.name(hero, "nom")}`);
    return true;
  }

  name(entity, grammaticalCase) {
    const { text, head } = entity.names[0];
    return text.slice(0, -head.length) + this.nounForm(head, nounTags.get(`sg.${grammaticalCase}`))[0];
  }

  look() {
    return new View(this.game, this.world);
  }

  /** Gives a function that brings this moment back. */
  mark() {
    const [snapshot, typed] = [this.game.snapshot(), [...this.typed]];
    return () => {
      this.game.restore(snapshot);
      this.typed = [...typed];
    };
  }
}

/** The world at one moment, read from the game's memory. */
class View {
  constructor({ memory, selectedPage }, world) {
    const words = (name, count) => new Uint16Array(memory.read(name, 2 * count).buffer);
    const [first, size] = [memory.symbol("FIRST_CHARACTER"), memory.symbol("character_size")];
    const leaderField = memory.symbol("characters") + memory.symbol("character.leader");
    this.entities = world.entities;
    this.heroes = world.heroes;
    this.holders = words("object_holders", memory.symbol("OBJECT_COUNT"));
    this.flags = words("object_flags", memory.symbol("OBJECT_COUNT"));
    this.leaders = new Map(world.heroes.map((hero) => [hero, memory.readWord(leaderField + (hero.id - first) * size)]));
    this.variables = Buffer.from(
      memory.read("script_slots", memory.symbol("script_slots.guard") - memory.symbol("script_slots")),
    );
    this.selected = this.entity(words("page_owners", 4)[selectedPage]);
    this.memory = memory;
  }

  entity(id) {
    return this.entities[id - 1];
  }

  holder(entity) {
    return this.entity(this.holders[entity.id]);
  }

  leader(hero) {
    return this.entity(this.leaders.get(hero));
  }

  /** The nearest of this kind that it is or is in. */
  around(entity, kind) {
    return !entity || entity.kind === kind ? entity : this.around(this.holder(entity), kind);
  }

  room(entity) {
    return this.around(entity, "room");
  }

  bearer(thing) {
    return this.around(this.holder(thing), "character");
  }

  /** Of the flags that play can change. */
  is(entity, flag) {
    return (this.flags[entity.id] & this.memory.symbol(`FLAG_${flag.toUpperCase()}`)) !== 0;
  }

  /** Whether it has the same holder, flags and leader in another view. */
  agrees(other, entity) {
    const { id } = entity;
    return (
      this.holders[id] === other.holders[id] &&
      this.flags[id] === other.flags[id] &&
      this.leaders.get(entity) === other.leaders.get(entity)
    );
  }
}
