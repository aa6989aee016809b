// Runs a property with a fixed seed. FUZZ=20 in the environment runs twenty times as many cases, from seed 20.

import fc from "fast-check";

const SCALE = Number(process.env.FUZZ ?? 1);

/** Cases are small already, and shrinking one would take longer than the whole test. */
export async function holdsFor(cases, count, check) {
  const property = fc.asyncProperty(cases, async (each) => void (await check(each)));
  await fc.assert(property, { seed: SCALE, numRuns: count * SCALE, endOnFailure: true });
}

/** A number to take the remainder of. fast-check's own would favour the ends of the range. */
export const anywhere = fc.noBias(fc.nat());
