import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fillerText, largeStory } from "../../../bench/large-story.ts";
import { Game } from "../../../emulator/game/game.ts";
import { powerOn } from "../../../emulator/pc/boot.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { babo } from "../../cli/babo.ts";
import { publish, siteOf } from "../../emulator/web/site.ts";
import { newProfile, openTab } from "../../emulator/web/tabs.ts";
import { withStory } from "../../stories/temporary-story.ts";

test("500 rooms and 1,500 things with 300 characters each play from their floppy, in the terminal and in a browser", () =>
  withStory(
    largeStory({ rooms: 500, things: 1500, characters: 14, heroes: 4, textLength: 300 }),
    {},
    async (folder) => {
      const out = join(folder, "..", "out");
      expect((await babo(["build", folder, "--out", out])).status).toBe(0);
      const game = new Game(await powerOn(readFileSync(join(out, "mese.img")), (await buildStory(folder)).program));
      expect(game.pc.picture().width).toBe(640);
      expect(game.say("menj a toronyba")).toContain(fillerText(499, 300));
      expect(game.say("mentés")).toContain("Elmentettem");

      const { stdout } = await babo(["play", folder, "--plain"], { input: "menj a toronyba\n" });
      expect(stdout).toContain(fillerText(499, 300));

      const { say } = await openTab(await newProfile(), publish("large", await siteOf(await buildStory(folder))));
      await say("kelet", fillerText(1, 300));
      await say("mentés", "Elmentettem");
    },
  ));
