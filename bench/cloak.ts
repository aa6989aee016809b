// How quickly a small story in turns answers: Cloak of Darkness, with a warm cache.

import { join } from "node:path";
import { readScript } from "../emulator/game/script-file.ts";
import { readWalkthrough } from "../emulator/game/walkthrough.ts";
import { mean } from "../tools/base/statistics.ts";
import { LANGUAGE_CODES } from "../tools/language/codes.ts";
import { buildStory, editionFolder } from "../tools/project/build.ts";
import type { Figure } from "./figure.ts";
import { stepWorks, undrawnWork, wholeWork } from "./steps.ts";

const TARGETS = { milliseconds: 10, instructions: 20_000 };

export async function cloakFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const lang of LANGUAGE_CODES) {
    const built = await buildStory("cloak", { lang });
    const script = join(editionFolder(built), "walkthrough.play");
    const [first] = readScript(script);
    const works = await stepWorks(built, readWalkthrough(script, first?.name), 2);
    figures.push(
      {
        name: `${lang}: from Enter to the whole answer, in text mode at 8 MIPS`,
        value: mean(works.map(({ milliseconds }) => milliseconds)),
        ...{ unit: "ms", target: { atMost: TARGETS.milliseconds } },
      },
      {
        name: `${lang}: the same, in instructions`,
        ...{ value: mean(works.map(wholeWork)), unit: "instructions", target: { atMost: TARGETS.instructions } },
        beside: { name: "without drawing", value: mean(works.map(undrawnWork)) },
      },
    );
  }
  return figures;
}
