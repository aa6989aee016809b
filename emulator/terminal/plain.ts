// Plays a game line by line: after each, the clock runs until no hero has orders left.

import { once } from "node:events";
import { createInterface } from "node:readline";
import { LIMITS } from "../../tools/engine/limits.ts";
import type { Game } from "../game/game.ts";
import { formatParagraph, type Paragraph } from "../game/page-reader.ts";
import type { Session } from "./session.ts";

const END_OF_FILE = "\x1a";

/** Chooses what to print as the engine does under /S. */
class Printer {
  readonly waiting: Paragraph[] = [];
  private page = 0;

  /** Takes what the selected page has gained; of a page that has just been selected, only the latest part. */
  collect(game: Game): void {
    const paragraphs = game.takeParagraphs();
    let room: number = game.selectedPage === this.page ? Number.POSITIVE_INFINITY : LIMITS.backlog;
    this.page = game.selectedPage;
    const tooOld = paragraphs.findLastIndex(({ text, echo }) => {
      room -= text.length + Number(echo) + 1;
      return room < 0;
    });
    this.waiting.push(...paragraphs.slice(tooOld + 1));
  }
}

/** Returns the exit code at the end of the input or of the game. */
export async function playPlain(session: Session): Promise<number> {
  const { stdin, stdout } = process;
  // At a terminal the player's own typing stands in for the echo.
  const interactive = stdin.isTTY && stdout.isTTY;
  const lines = createInterface({ input: stdin, output: interactive ? stdout : undefined, crlfDelay: Infinity });
  const input = lines[Symbol.asyncIterator]();
  const printer = new Printer();
  const print = async (): Promise<void> => {
    printer.collect(session.game);
    const paragraphs = printer.waiting.splice(0).filter(({ echo }) => !(echo && interactive));
    if (!stdout.write(paragraphs.map(formatParagraph).join(""))) await once(stdout, "drain");
    if (interactive && !session.game.ended) lines.prompt();
  };
  session.onChange = () => {
    if (session.notice) console.error(session.notice);
    void print();
  };

  await print();
  for await (const line of input) {
    const sentence = line.split(END_OF_FILE, 1).join("").trim();
    if (sentence !== "" && !sentence.startsWith("#")) {
      const { game } = session;
      const observer = { tick: (): void => printer.collect(game) };
      game.enter(sentence);
      printer.collect(game);
      game.observers.add(observer);
      game.runOn();
      game.observers.delete(observer);
    }
    await print();
    if (session.game.ended || line.includes(END_OF_FILE)) break;
  }
  lines.close();
  stdin.destroy();
  if (interactive) session.quit();
  return session.game.exitCode ?? 0;
}
