// Chooses what plain play prints, as asm/screen/printing.asm does under /S.

import { LIMITS } from "../../tools/engine/limits.ts";
import type { Game } from "../game/game.ts";
import type { Paragraph } from "../game/page-reader.ts";

export type Printed = Pick<Paragraph, "text" | "echo">;

const keyOf = ({ role, screenOnly, text }: Paragraph): string => `${role} ${screenOnly} ${text}`;

export class Printer {
  readonly waiting: Printed[] = [];
  private page = 0;
  private pagesReplaced = 0;
  /** For each page, how many paragraphs each of the others has printed since it was left. */
  private readonly printedSince = Array.from({ length: LIMITS.pages }, () => new Map<number, number>());

  /** Takes what the selected page has gained. */
  collect(game: Game): void {
    if (game.pagesReplaced !== this.pagesReplaced) for (const printed of this.printedSince) printed.clear();
    this.pagesReplaced = game.pagesReplaced;
    const paragraphs = game.takeShownParagraphs();
    const hasArrived = game.selectedPage !== this.page;
    this.page = game.selectedPage;
    this.waiting.push(...(hasArrived ? this.arrive(game, paragraphs) : paragraphs.filter((it) => !it.screenOnly)));
    for (const printed of this.printedSince) printed.set(this.page, (printed.get(this.page) ?? 0) + paragraphs.length);
    this.printedSince[this.page]?.clear();
  }

  /** The echo of the line that has selected the page, its hero's name, its latest news from before, and the rest. */
  private arrive(game: Game, paragraphs: readonly Paragraph[]): Printed[] {
    let room: number = LIMITS.backlog;
    const tooOld = paragraphs.findLastIndex(({ bytes }) => {
      room -= bytes;
      return room < 0;
    });
    const latest = paragraphs.slice(tooOld + 1).filter(({ screenOnly }) => !screenOnly);
    const echoAt = latest.findLastIndex(({ echo }) => echo);
    const end = echoAt < 0 ? latest.length : echoAt;
    const printed = this.printedElsewhere(game);
    const news = latest.slice(0, end).filter((paragraph) => !printed.has(keyOf(paragraph)));
    const hero = { text: `[${game.view.heading(this.page).name}]`, echo: false };
    return [...latest.slice(end, end + 1), hero, ...news, ...latest.slice(end + 1)];
  }

  /** What the other pages have printed since this one was left, and still have: the game remembers no more than that. */
  private printedElsewhere(game: Game): Set<string> {
    const counts = [...(this.printedSince[this.page] ?? [])].filter(([, count]) => count > 0);
    return new Set(counts.flatMap(([page, count]) => game.keptTakenParagraphs(page).slice(-count).map(keyOf)));
  }
}
