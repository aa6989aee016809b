import { expect, test } from "vitest";
import { startTemporaryStory } from "../../stories/temporary-story.ts";
import { brokenInvariant } from "../world/invariants.ts";

const DEPTH = 1200;

test("things nested far deeper than the stack could follow are found, saved and loaded", async () => {
  const boxes = Array.from(
    { length: DEPTH },
    (_, index) =>
      `export const box${index} = thing({ name: "doboz", container: true, scenery: true, weight: 0, in: "${index ? `box${index - 1}` : "yard"}" });`,
  );
  const game = await startTemporaryStory(`export const yard = room({ name: "udvar", text: "Csend van." });
    export const pali = character({ name: "Pali", in: "yard", hero: true });
    export const needle = thing({ name: "tű", in: "box${DEPTH - 1}" });
    ${boxes.join("\n")}`);
  game.say("mentés");
  expect(game.say("vedd ki a tűt")).toBe("Kiveszed a tűt a dobozból.");
  game.say("betöltés");
  expect(brokenInvariant(game)).toBeUndefined();
  expect(game.say("hol van a tű?")).toContain("A tű a dobozban van.");
});
