// A condition as the engine has it: asm/world/variants.asm tests it.

import { type Place, UserError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { FLAG_NAMES, flagNumber } from "../engine/flags.ts";
import { recordLayout } from "../engine/record.ts";
import { CONDITION_FORMS, type Condition, parseCondition } from "../language/conditions.ts";
import { ROLES } from "../language/template.ts";
import type { Entity, World } from "./world.ts";

export const TEST_KINDS = ["flag", "within", "variable"] as const;
/** Added to a kind. */
export const TEST_NEGATED = 4;
export const TEST = recordLayout("test_record", { kind: "byte", subject: "word", operand: "word" });

/** In a text, these stand for the deed's things; their numbers follow the last thing's. */
const DEED_ROLES = ROLES.slice(0, ROLES.indexOf("2") + 1);

export type Test = Record<"kind" | "subject" | "operand", number>;

const testKind = (kind: (typeof TEST_KINDS)[number], negated: boolean): number =>
  TEST_KINDS.indexOf(kind) + (negated ? TEST_NEGATED : 0);

export const negation = (test: Test): Test => ({ ...test, kind: test.kind ^ TEST_NEGATED });

/** A table's `when`. */
export function whenTest(written: string, world: World, place: Place): Test {
  const condition = parseCondition(written);
  if (!condition?.subject) {
    throw new UserError(`when: "${written}" is no condition; write one such as ${CONDITION_FORMS}`, place);
  }
  return worldTest(condition, world, place);
}

/** The condition of an {if …}. `variables` has the slot of each story variable that is not local. */
export function textTest(
  condition: Condition,
  world: World,
  variables: ReadonlyMap<string, number>,
  place?: Place,
): Test {
  const { subject, negated, word } = condition;
  const roles = new Map(DEED_ROLES.map((role, index) => [role, world.entities.length + 1 + index]));
  if (subject) return worldTest(condition, world, place, roles);
  const slot = variables.get(word);
  if (slot !== undefined) return { kind: testKind("variable", negated), subject: 0, operand: slot };
  const remedy = suggest(word, [...variables.keys()], `declare it, as in ${word} = false, and let a rule change it`);
  throw new UserError(`a condition names "${word}", which is no story variable; ${remedy}`, place);
}

/** One that a rule chooses is a hidden thing until then, so it is saved as any flag is. */
export function variantTest(entity: Entity, world: World): Test {
  const { id, key, place, variant } = entity;
  if (!variant?.when) return { kind: testKind("flag", true), subject: id, operand: flagNumber("hidden") };
  const { subject, word } = parseCondition(variant.when) ?? {};
  if (!isFlag(word) && world.byKey.get(`${subject}.${word}`)?.variant?.when) {
    throw new UserError(`"${key}": when: "${word}" has a condition itself; give that one here too`, place);
  }
  return whenTest(variant.when, world, place);
}

const isFlag = (word: string | undefined): boolean => FLAG_NAMES.some((flag) => flag === word);

/** `roles` has the numbers of the subjects and holders that are no keys. A flag wins over a variant of its name. */
function worldTest(
  { subject = "", negated, isIn, word }: Condition,
  world: World,
  place?: Place,
  roles: ReadonlyMap<string, number> = new Map(),
): Test {
  const fail = (problem: string, name: string, known: Iterable<string>, otherwise: string): never => {
    throw new UserError(`a condition names "${name}", ${problem}; ${suggest(name, [...known], otherwise)}`, place);
  };
  const numberOf = (name: string): number =>
    roles.get(name) ??
    world.byKey.get(name)?.id ??
    fail("which is no room or thing", name, world.byKey.keys(), "a key is the name after export const");
  const about = numberOf(subject);
  if (isIn) return { kind: testKind("within", negated), subject: about, operand: numberOf(word) };
  const flag = FLAG_NAMES.find((each) => each === word);
  if (flag) return { kind: testKind("flag", negated), subject: about, operand: flagNumber(flag) };
  const variants = roles.has(subject) ? [] : (world.byKey.get(subject)?.variants ?? []);
  const names = [...variants.map((each) => each.variant?.name ?? ""), ...FLAG_NAMES];
  const variant =
    variants.find((each) => each.variant?.name === word) ??
    fail(`which is no flag and no variant of "${subject}"`, word, names, `there are ${names.join(", ")}`);
  return negated ? negation(variantTest(variant, world)) : variantTest(variant, world);
}
