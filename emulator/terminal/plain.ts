// Plays a game line by line: after each, the clock runs until no hero has orders left.

import { once } from "node:events";
import { createInterface } from "node:readline";
import { formatParagraph } from "../game/page-reader.ts";
import type { Session } from "./session.ts";

const END_OF_FILE = "\x1a";

/** Returns the exit code at the end of the input or of the game. */
export async function playPlain(session: Session): Promise<number> {
  const { stdin, stdout } = process;
  // At a terminal the player's own typing stands in for the echo.
  const interactive = stdin.isTTY && stdout.isTTY;
  const lines = createInterface({ input: stdin, output: interactive ? stdout : undefined, crlfDelay: Infinity });
  const input = lines[Symbol.asyncIterator]();
  const print = async (): Promise<void> => {
    const paragraphs = session.game.takeParagraphs().filter(({ echo }) => !(echo && interactive));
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
      session.game.enter(sentence);
      session.game.runOn();
    }
    await print();
    if (session.game.ended || line.includes(END_OF_FILE)) break;
  }
  lines.close();
  stdin.destroy();
  if (interactive) session.quit();
  return session.game.exitCode ?? 0;
}
