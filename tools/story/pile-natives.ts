// What rules can ask and do about things that can be divided, and about prices.

import type { NativeDeclaration, Parameter } from "../lua/glue.ts";

const thing: Parameter = { name: "thing", type: "handle" };
const count: Parameter = { name: "count", type: "integer" };

export const PILE_NATIVES: Record<string, Omit<NativeDeclaration, "name" | "routine">> = {
  count_of: { params: [thing], result: "integer", doc: "How many it is now; 1 for what has no `count`." },
  set_count: {
    params: [thing, count],
    changesWorld: true,
    doc: "Changes that, for a thing with a `count`, to 1 or more.",
  },
  count_asked: {
    params: [thing],
    result: "integer",
    mayBeNil: true,
    doc: "How many of it the player has asked for; nil if he did not say.",
  },
  origin_of: {
    params: [thing],
    result: "handle",
    doc: "The thing of the tables that it is a portion of; else the thing itself.",
  },
  piles: {
    params: [],
    result: "thing",
    iterator: true,
    doc: "Every thing with a `count`, all money and every liquid, with their portions, on stage or off.",
  },
  spare_of: {
    params: [thing],
    result: "thing",
    changesWorld: true,
    doc: "A portion of it that is off stage, with its flags and a count of 1; nil if none is left.",
  },
  split_off: {
    params: [thing, count],
    result: "boolean",
    changesWorld: true,
    doc: "Makes it that many, and leaves the rest beside it as a portion. False if none is left for that.",
  },
  price_of: { params: [thing], result: "integer", mayBeNil: true, doc: "The `price` from its table." },
  reason_kept: { params: [thing], result: "string", doc: "The text that its table gives as `kept`." },
};
