import type { Direction } from "../../engine/directions.ts";
import type { DirectionWords } from "../../language/syntax.ts";

function compass(name: string, ending: string, short: string): DirectionWords {
  return {
    typed: [name + ending, name, short, name + (ending === "ra" ? "nak" : "nek")],
    toward: `${name} felé`,
    from: `${name} felől`,
  };
}

export const DIRECTION_WORDS: Readonly<Record<Direction, DirectionWords>> = {
  north: compass("észak", "ra", "é"),
  south: compass("dél", "re", "d"),
  east: compass("kelet", "re", "k"),
  west: compass("nyugat", "ra", "ny"),
  northeast: compass("északkelet", "re", "ék"),
  southwest: compass("délnyugat", "ra", "dny"),
  northwest: compass("északnyugat", "ra", "ény"),
  southeast: compass("délkelet", "re", "dk"),
  up: { typed: ["felfelé", "fölfelé", "felfele", "fölfele"], prefix: "fel", toward: "felfelé", from: "fentről" },
  down: { typed: ["lefelé", "lefele"], prefix: "le", toward: "lefelé", from: "lentről" },
  in: { typed: ["befelé", "befele"], prefix: "be", toward: "befelé", from: "bentről" },
  out: { typed: ["kifelé", "kifele"], prefix: "ki", toward: "kifelé", from: "kintről" },
};
