// Checks a table against its schema, and says what is wrong in an author's words.

import { z } from "zod";
import { type Place, UserError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { DIRECTIONS } from "../engine/directions.ts";
import { Declaration } from "./api.ts";
import { type Fields, type Kind, SCHEMAS } from "./schema.ts";

export function checkFields(key: string, { kind, fields }: Declaration, place: Place): Fields<Kind> {
  const result = SCHEMAS[kind].safeParse(fields, { error: reword, reportInput: true });
  if (result.success) return result.data;
  // A misspelt field is the cause of a missing one.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
  throw new UserError(`${kind} "${key}": ${describe(issue)}`, place);
}

/** Nothing where zod's own words will do. */
function reword(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") {
    const name = issue.keys[0] ?? "";
    const [what, known] =
      issue.inst instanceof z.ZodObject ? ["field", Object.keys(issue.inst.shape)] : ["direction", DIRECTIONS];
    return `there is no ${what} "${name}"; ${suggest(name, known, `there are ${known.join(", ")}`)}`;
  }
  if (issue.code === "invalid_type" && issue.input === undefined) return "this is needed";
  return undefined;
}

/** Of a union's failures, the most telling is the one from the shape that the value came nearest to. */
function describe(issue: z.core.$ZodIssue, parents: readonly PropertyKey[] = []): string {
  const fieldPath = [...parents, ...issue.path];
  const at = fieldPath.length ? `${fieldPath.join(".")}: ` : "";
  if (issue.input instanceof Declaration) return `${at}write the ${issue.input.kind}'s key in quotes`;
  if (issue.code !== "invalid_union") return at + issue.message;
  const ofRightType = issue.errors.filter(([first]) => first?.code !== "invalid_type" || first.path.length > 0);
  const nearest = ofRightType.sort((a, b) => a.length - b.length)[0]?.[0];
  if (nearest) return describe(nearest, fieldPath);
  const expected = new Set(issue.errors.flatMap(([first]) => (first?.code === "invalid_type" ? first.expected : [])));
  return `${at}expected ${[...expected].join(" or ")}`;
}
