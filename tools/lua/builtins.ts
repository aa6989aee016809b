// The natives and registrars that belong to the VM itself, whatever the engine adds.

import type { NativeDeclaration, Parameter, RegistrarDeclaration } from "./glue.ts";

export const TIMER: RegistrarDeclaration = {
  name: "timer",
  doc: "Declares a timer. Its function runs when the time given to `start_timer` is up.",
  params: [{ name: "name", type: "string" }],
  callback: [],
};

export const SCENE: RegistrarDeclaration = {
  name: "scene",
  doc: "Declares a scene, which `play_scene` plays and the player can recall by its title.",
  params: [
    { name: "name", type: "string" },
    { name: "title", type: "string" },
  ],
  callback: [],
};

const timer: Parameter = { name: "timer", type: { oneOf: TIMER.name } };
const scene: Parameter = { name: "scene", type: { oneOf: SCENE.name } };
const integer = (name: string): Parameter => ({ name, type: "integer" });

export const BUILTIN_NATIVES: readonly NativeDeclaration[] = [
  {
    name: "start_timer",
    routine: "native_start_timer",
    doc: "Runs a timer's function after 0 to 10,000 seconds of game time, or turns (0: on the next tick), and then at the same interval if `repeats`. Restarts a timer that is running.",
    params: [timer, integer("seconds"), { name: "repeats", type: "boolean", optional: true }],
  },
  { name: "stop_timer", routine: "native_stop_timer", doc: "Stops a timer, running or not.", params: [timer] },
  {
    name: "time_left",
    routine: "native_time_left",
    doc: "The seconds or turns until a timer is up, rounded up; 0 if it is not running.",
    params: [timer],
    result: "integer",
  },
  {
    name: "random",
    routine: "native_random",
    doc: "A number from 1 to `count`, from the game's one seeded generator.",
    params: [integer("count")],
    result: "integer",
  },
  {
    name: "play_scene",
    routine: "native_play_scene",
    doc: "Runs a scene's function and adds the scene to those that the player can recall.",
    params: [scene],
  },
  {
    name: "scene_played",
    routine: "native_scene_played",
    doc: "Whether a scene has been played.",
    params: [scene],
    result: "boolean",
  },
  {
    name: "recalling",
    routine: "native_recalling",
    doc: "Whether the running scene is only being recalled.",
    params: [],
    result: "boolean",
  },
  {
    name: "math.min",
    routine: "native_min",
    doc: "The smaller of two numbers.",
    params: [integer("a"), integer("b")],
    result: "integer",
  },
  {
    name: "math.max",
    routine: "native_max",
    doc: "The larger of two numbers.",
    params: [integer("a"), integer("b")],
    result: "integer",
  },
  {
    name: "math.abs",
    routine: "native_abs",
    doc: "A number without its sign.",
    params: [integer("n")],
    result: "integer",
  },
];
