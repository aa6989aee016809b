// Things that can be divided: those with a count, liquids and long ropes. A portion that is taken away needs a thing of its own, so
// each has spare ones off stage, with its name and its rules. asm/world/piles.asm hands them out.

import { UserError } from "../base/errors.ts";
import { equates, table } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import type { Entity, World } from "./world.ts";

const MAX_SPARES = 7;

/** Only a fixed liquid, such as a spring, can be in several vessels at once. */
function spareCount({ kind, fields, flags }: Entity, vesselCount: number): number {
  if (kind !== "thing") return 0;
  if (flags.has("liquid")) return flags.has("fixed") ? Math.min(vesselCount, MAX_SPARES) : 0;
  if (flags.has("long")) return 1;
  if (flags.has("money")) return MAX_SPARES;
  return flags.has("fixed") ? 0 : Math.min((fields.count ?? 1) - 1, MAX_SPARES);
}

/** A spare's key is its origin's and a number. Saves go by it. */
export function sparesOf(origin: Entity, vesselCount: number): Entity[] {
  const { in: _in, listed: _listed, partOf: _partOf, variants: _variants, ...fields } = origin.fields;
  return Array.from({ length: spareCount(origin, vesselCount) }, (_, index) => ({
    ...origin,
    key: `${origin.key}#${index + 2}`,
    fields,
    flags: new Set(origin.flags),
    origin,
  }));
}

/** Each origin, followed by its spares. */
export function pilesOf({ entities }: World): Entity[] {
  const isPile = ({ fields, flags }: Entity): boolean =>
    Boolean(fields.count) || flags.has("liquid") || flags.has("money") || flags.has("long");
  const origins = entities.filter((each) => isPile(each) && !each.origin && !each.variant);
  return origins.flatMap((origin) => [origin, ...entities.filter((each) => each.origin === origin)]);
}

export function pilesPart(world: World): Part {
  const piles = pilesOf(world);
  const [currency, other] = new Map(
    piles.filter(({ flags }) => flags.has("money")).map((each) => [each.fields.name, each]),
  ).values();
  if (currency && other) {
    throw new UserError(
      `thing "${other.key}": all money must have one name, and "${currency.key}" has another`,
      other.place,
    );
  }
  const priced = world.entities.find(({ fields }) => fields.price);
  if (priced && !currency) {
    throw new UserError(`thing "${priced.key}": it has a price, but nothing has money: true`, priced.place);
  }
  const column = (label: string, value: (pile: Entity) => number): string => table(label, "dw", piles.map(value));
  const include =
    equates({ pileCount: piles.length }) +
    column("pile_things", ({ id }) => id) +
    column("pile_origins", (pile) => (pile.origin ?? pile).id) +
    column("pile_first_counts", ({ fields }) => fields.count ?? 1);
  return { includes: { "piles.inc": include }, sections: {} };
}
