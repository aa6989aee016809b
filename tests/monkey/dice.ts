// Seeded chance.

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export function makeDice(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump(); // or neighbouring seeds start alike
  const between = (least, most) => uniformInt(generator, least, most);
  const pick = (items) => items[between(0, items.length - 1)];
  return {
    between,
    pick,
    chance: (percent) => between(0, 99) < percent,
    times: (least, most, make) => Array.from({ length: between(least, most) }, make),
    shuffle: (items) => [...items].flatMap((_, index, all) => [swapOn(all, index, between(index, all.length - 1))]),
    /** Calls one of `[weight, job]`. */
    oneOf(...choices) {
      let left = between(
        1,
        choices.reduce((sum, [weight]) => sum + weight, 0),
      );
      for (const [weight, job] of choices) {
        left -= weight;
        if (left <= 0) return job();
      }
    },
  };
}

function swapOn(items, index, other) {
  [items[index], items[other]] = [items[other], items[index]];
  return items[index];
}
