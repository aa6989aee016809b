import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { withStory } from "../../stories/temporary-story.ts";

const TABLES = `export const hall = room({ name: "előszoba", text: "Csend van." });
  export const hero = character({ name: "Jancsi", in: "hall", hero: true });`;

const storyWith = (assembly) =>
  withStory(
    TABLES,
    {
      "root.lua": 'assembly("own.asm") native { name = "own", routine = "own", params = {}, result = "integer" }',
      "own.asm": assembly,
      "rules.lua": 'verb("jump", function() note("{#1:digits}.", own()) end)',
    },
    startStory,
  );

test("a story's native reaches the second code segment with a near call, also where the engine never does", async () => {
  const game = await storyWith(`own:
        mov     si, draft
        mov     word [si], CHAR_O | CHAR_K << 8
        mov     cx, 2
        call    status_set_note
        call    draw_measure
        mov     ax, di
        ret`);
  game.dropUnread();
  expect(game.memory.symbols.draw_measure.section).toBe(".far");
  expect(game.say("ugorj")).toBe("2.");
  game.finishScrolling();
  expect(game.statusLine).toMatch(/ok$/);
});

test("its own code may go there, and call back with registers and flags intact", async () => {
  const game = await storyWith(`own:
        mov     bx, FIRST_CHARACTER
        call    count_if_hero
        adc     ax, 0
        ret
        far_code
count_if_hero:
        mov     ax, 40
        jmp     object_is_hero
        near_code`);
  game.dropUnread();
  expect(game.memory.symbols.count_if_hero.section).toBe(".far");
  expect(game.say("ugorj")).toBe("41.");
});

test("a table of that segment, which it could not read, is refused", async () => {
  await expect(storyWith("own: mov ax, [cs:key_bindings]\n ret")).rejects.toThrow(
    "key_bindings is a table in the second code segment",
  );
});
