// The other names and descriptions that a room or a thing can have. Each is an entity of its own, which is never on
// stage: asm/world/variants.asm lends its name and its texts to its owner while its test holds.

import { UserError } from "../base/errors.ts";
import { FLAG_NAMES } from "../engine/flags.ts";
import { enumeration, equates } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { words } from "../engine/section.ts";
import { TEST, TEST_KINDS, TEST_NEGATED, variantTest } from "./conditions.ts";
import type { Entity, World } from "./world.ts";

const variantsOf = ({ entities }: World): Entity[] => entities.filter(({ variant }) => variant);

/** The strings by which scripts know them. */
export function variantNames(world: World): string[] {
  return [...new Set(variantsOf(world).map(({ variant }) => variant?.name ?? ""))];
}

/** They are the last entities. The section has their owners, then their names' numbers, then their tests. */
export function variantsPart(world: World, choiceCount: number): Part {
  const variants = variantsOf(world);
  for (const { variant, place } of variants) {
    if (variant && !variant.when && FLAG_NAMES.some((flag) => flag === variant.name)) {
      const remedy = `rename it, or give it when: "${variant.owner.key} is ${variant.name}"`;
      throw new UserError(`the variant "${variant.name}" is named as a flag is; ${remedy}`, place);
    }
  }
  const names = variantNames(world);
  const include =
    TEST.struc +
    enumeration(TEST_KINDS, "TEST_") +
    equates({
      testNegated: TEST_NEGATED,
      variantCount: variants.length,
      firstVariant: world.entities.length + 1 - variants.length,
      choiceCount,
    });
  const section = Buffer.concat([
    words(variants.map(({ variant }) => variant?.owner.id ?? 0)),
    words(variants.map(({ variant }) => names.indexOf(variant?.name ?? "") + 1)),
    TEST.encode(variants.map((each) => variantTest(each, world))),
  ]);
  return { includes: { "variants.inc": include }, sections: { variants: section } };
}
