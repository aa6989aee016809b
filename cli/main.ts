// The `babo` command. Each action loads its own code, so that none waits for another's.

import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { SCREENS } from "../emulator/game/screens.ts";
import { GuestError } from "../emulator/pc/guest-error.ts";
import manifest from "../package.json" with { type: "json" };
import { UserError } from "../tools/base/errors.ts";
import { exitWithError } from "../tools/base/exit.ts";
import { LANGUAGE_CODES } from "../tools/language/codes.ts";
import { DEFAULT_STORY, usualStory } from "../tools/project/story-folder.ts";

/** Its default is looked for only by a command that needs it, since this folder's story may be unreadable. */
const storyArgument = (): Argument =>
  new Argument(
    "[story]",
    `a bundled story's name, or a story's folder (default: the one in this folder, else ${DEFAULT_STORY})`,
  );

function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > max) throw new InvalidArgumentError(`Give a number from 0 to ${max}.`);
    return Number(text);
  };
}

const seedOption = (): Option =>
  new Option("--seed <n>", "the seed of the random numbers").argParser(wholeNumber(65535));
const debugOption = (): Option => new Option("--debug", "a build with the commands @parse, @jump and @fetch");
const langOption = (does = "the story's own language, or one that it is translated into"): Option =>
  new Option("--lang <code>", does).choices(LANGUAGE_CODES);
const screenOption = (usual: string): Option =>
  new Option("--screen <kind>", "the PC's screen").choices(SCREENS).default(usual);

const NOT_ON_THE_WEB = ["plain", "seed", "watch", "record", "saves", "dos", "debug"];

const babo = new Command("babo")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("(--help tells more)");

babo
  .command("play")
  .description("play a story in the terminal, in real time")
  .addArgument(storyArgument())
  .addOption(langOption())
  .option("--plain", "line by line; the default when the input or the output is not a terminal")
  .addOption(seedOption())
  .option("--saves <dir>", "where saves are kept (default: the user's data folder; nowhere in piped play)")
  .option("--dos <image>", "run on a copy of this DOS boot floppy")
  .addOption(new Option("--web", "in the browser").conflicts(NOT_ON_THE_WEB))
  .addOption(
    new Option("--port <n>", "the same, on this port")
      .argParser(wholeNumber(65535))
      .default(1997)
      .implies({ web: true })
      .conflicts(NOT_ON_THE_WEB),
  )
  .option("--watch", "rebuild when the story changes, and replay the play so far")
  .option("--record <file>", "write what is played as a play script")
  .addOption(debugOption())
  .action(async (story = usualStory(), options) =>
    options.web ? (await import("./serve.ts")).serve(story, options) : (await import("./play.ts")).play(story, options),
  );

babo
  .command("test")
  .description("run play scripts; exit with 1 if a check fails")
  .argument(
    "[files...]",
    "play scripts, folders of them, or a bundled story's name; by default those in the story's folder",
  )
  .option(
    "--story <story>",
    "the story to play; by default the one whose folder holds the script, else this folder's, else babo",
  )
  .addOption(langOption("the language to play in; by default that of the translation whose folder holds the file"))
  .addOption(seedOption())
  .addOption(screenOption("text"))
  .option("--coverage", "list the rooms, rules and messages that no script reached")
  .option("--verbose", "print the whole play, page by page")
  .addOption(debugOption())
  .action(async (files, options) => (await import("./test.ts")).test(files, options));

babo
  .command("profile")
  .description("count the instructions that play takes, by step, by assembly routine and by Lua line")
  .argument("[file]", "a play script, or a text with a sentence a line; by default the story's walkthrough.txt")
  .option(
    "--story <story>",
    "the story to play; by default the one whose folder holds the file, else this folder's, else babo",
  )
  .addOption(langOption("the language to play in; by default that of the translation whose folder holds the file"))
  .option("--test <name>", "which of a play script's tests to play (default: the last)")
  .addOption(new Option("--line <n>", "charge only the step on this line of the file").argParser(wholeNumber(1e6)))
  .addOption(new Option("--top <n>", "the rows in each table").argParser(wholeNumber(1e6)).default(15))
  .option("--rounds", "count every round of a `rep`, as a real CPU spends them")
  .addOption(seedOption())
  .action(async (file, options) => (await import("./profile.ts")).profile(file, options));

babo
  .command("build")
  .description("build a story's DOS program and floppy images")
  .addArgument(storyArgument())
  .addOption(langOption())
  .option("--out <dir>", "where to write them (default: build/NAME, build/NAME-en or build/NAME-debug)")
  .option("--json", "print the figures as JSON")
  .addOption(debugOption())
  .action(async (story = usualStory(), options) => (await import("./build.ts")).build(story, options));

babo
  .command("screenshot")
  .description("write a PNG of the screen, at the start or after a play script")
  .addArgument(storyArgument())
  .addOption(langOption())
  .option("--script <file>", "play this script's last test first")
  .addOption(screenOption("svga"))
  .addOption(seedOption())
  .option("--now", "do not wait for the title screen to go and the windows to finish scrolling")
  .option("-o, --out <file>", "the PNG to write", "screenshot.png")
  .action(async (story = usualStory(), options) => (await import("./screenshot.ts")).screenshot(story, options));

babo
  .command("inflect")
  .description("show a word's forms; with no word, answer each line lemma⇥tag of standard input with its forms")
  .argument("[word]", "a noun, adjective or verb, as a dictionary gives it")
  .addOption(new Option("--as <class>", "its class, if not guessed").choices(["noun", "adjective", "verb"]))
  .addOption(langOption("its language").default("hu"))
  .option("--sounds <spelling>", "how it is said, where its spelling does not tell: rönó for Renault")
  .option("--form <forms...>", "forms that overrule the worked-out class, as a story can give them")
  .action(async (word, options) => (await import("./inflect.ts")).inflect(word, options));

babo
  .command("export")
  .description("write a story as a web site, or as a zip file for DOS")
  .addArgument(storyArgument())
  .addOption(langOption("this language alone (default: the story's own and all its translations)"))
  .option("--web <dir>", "a static site")
  .option("--dos <file.zip>", "the game, its guide, a DOSBox configuration and floppy images")
  .action(async (story = usualStory(), options) => (await import("./export.ts")).exportStory(story, options));

babo
  .command("translate")
  .description("start or update a story's translation, and list what is missing or stale in it")
  .addArgument(storyArgument())
  .addOption(langOption("the language to translate into (default: every one that has been started)"))
  .action(async (story = usualStory(), options) => (await import("./translate.ts")).translate(story, options));

babo
  .command("new")
  .description("start a story of your own")
  .argument("<dir>", "a new or empty folder")
  .addOption(langOption("the language to write it in").default("hu"))
  .action(async (folder, options) => (await import("./new.ts")).newStory(folder, options));

babo
  .command("map")
  .description("draw a story's rooms as SVG")
  .addArgument(storyArgument())
  .addOption(langOption())
  .option("-o, --out <file>", "the file to write, in place of standard output")
  .action(async (story = usualStory(), options) => (await import("./map.ts")).map(story, options));

// A reader that has had enough, such as `head`, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "EPIPE" ? process.exit(0) : exitWithError(error),
);

await babo
  .parseAsync()
  .catch((error) => exitWithError(error instanceof GuestError ? new UserError(error.message) : error));
