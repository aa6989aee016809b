// Plays a game line by line: after each, the clock runs until no hero has orders left.

import { once } from "node:events";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { UserError } from "../../tools/base/errors.ts";
import type { Game } from "../game/game.ts";
import { formatParagraph } from "../game/page-reader.ts";
import { isUtf8Text } from "./keys.ts";
import { Printer } from "./printer.ts";
import type { Session } from "./session.ts";

const END_OF_FILE = "\x1a";

/** Returns the exit code at the end of the input or of the game. */
export async function playPlain(session: Session): Promise<number> {
  const { stdin, stdout } = process;
  // At a terminal the player's own typing stands in for the echo.
  const interactive = stdin.isTTY && stdout.isTTY;
  const lines = createInterface({ input: stdin, output: interactive ? stdout : undefined, crlfDelay: Infinity });
  const input = lines[Symbol.asyncIterator]();
  let printer = new Printer();
  const print = (): void => {
    printer.collect(session.game);
    const paragraphs = printer.waiting.splice(0).filter(({ echo }) => !(echo && interactive));
    if (paragraphs.length > 0) stdout.write(paragraphs.map(formatParagraph).join(""));
  };
  const prompt = (): void => {
    print();
    if (interactive && !session.game.ended) lines.prompt();
  };
  session.onChange = () => {
    if (session.notice) console.error(session.notice);
    prompt();
  };

  session.onChange();
  let number = 0;
  for await (const line of input) {
    const sentence = line.split(END_OF_FILE, 1).join("").trim();
    number++;
    if (!isUtf8Text(sentence)) {
      if (!stdin.isTTY) throw new UserError(`line ${number} of the input is not in UTF-8; save it so, and try again`);
      console.error(session.words.notUtf8);
    } else if (sentence !== "" && !sentence.startsWith("#")) {
      playLine(session.game, sentence, printer);
      print();
      if (await session.changeLanguage()) printer = new Printer();
      session.keep();
    }
    prompt();
    // Signals are heard only between turns of the event loop, and lines that have come already need none.
    await (stdout.writableNeedDrain ? once(stdout, "drain") : setImmediate());
    if (session.game.ended || line.includes(END_OF_FILE)) break;
  }
  lines.close();
  stdin.destroy();
  return session.game.exitCode ?? 0;
}

function playLine(game: Game, sentence: string, printer: Printer): void {
  const observer = { tick: (): void => printer.collect(game) };
  game.enter(sentence);
  printer.collect(game);
  game.observers.add(observer);
  game.runOn();
  game.observers.delete(observer);
}
