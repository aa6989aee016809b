// The engine's pages as real text: a pane for each group of heroes where there is room, and else the selected one's.
// Behind the monitor it is out of sight, and a screen reader still reads it.

import { WINDOW_COUNT } from "../../../tools/engine/host-interface.ts";
import { LIMITS } from "../../../tools/engine/limits.ts";
import type { Game } from "../../game/game.ts";
import type { Group, Heading } from "../../game/view.ts";
import { byId } from "../dom.ts";
import type { Settings } from "../settings.ts";
import { TEXTS } from "../texts.ts";
import { giveColour, HeroBar } from "./hero-bar.ts";
import { Pane } from "./pane.ts";
import { setPicture, typeset } from "./typesetting.ts";

/** In pixels, at the usual size of text. */
const NARROWEST_PANE = 360;

interface Company {
  groups: Group[];
  selectedPage: number;
  /** By page. */
  headings: Heading[];
  /** By window. */
  pages: number[];
}

export class ReadingView {
  private readonly panel = byId("text");
  private readonly panes = Array.from({ length: LIMITS.pages }, () => new Pane());
  private readonly bar: HeroBar;
  private company: Company | undefined;
  /** The game's counts when the panes were last filled. */
  private pagesReplaced = 0;
  private pictureSerial: number | undefined;

  constructor(
    private readonly settings: Settings,
    select: (window: number) => void,
  ) {
    this.bar = new HeroBar(select);
    for (const [page, { element }] of this.panes.entries()) {
      this.panel.append(element);
      element.addEventListener("click", () => {
        const window = this.company?.pages.indexOf(page) ?? -1;
        const isCopying = !getSelection()?.isCollapsed;
        if (window >= 0 && page !== this.company?.selectedPage && !isCopying) select(window);
      });
    }
    addEventListener("resize", () => this.arrange());
    settings.watch(["view", "panes", "size"], () => {
      this.arrange();
      for (const pane of this.panes) pane.keepPlace();
    });
    settings.watch(["view"], () => {
      for (const pane of this.panes) pane.scrollToEnd();
    });
  }

  get selected(): Pane {
    return this.panes[this.company?.selectedPage ?? 0] as Pane;
  }

  /** For a game that starts anew. */
  clear(): void {
    this.pagesReplaced = 0;
    this.pictureSerial = undefined;
    for (const pane of this.panes) pane.clear();
  }

  /** Tells whether anything has changed. */
  update(game: Game): boolean {
    let hasChanged = this.followCompany(game);
    // A loaded game brings its own pages, and the reader needs them to see where he was.
    const isReplaced = game.pagesReplaced !== this.pagesReplaced;
    this.pagesReplaced = game.pagesReplaced;
    for (const [page, pane] of this.panes.entries()) {
      const gained = game.takeShownParagraphs(page);
      const picture = pane === this.selected ? this.takePicture(game) : undefined;
      const elements = typeset(isReplaced ? game.keptParagraphs(page) : gained, picture);
      if (isReplaced) pane.clear();
      pane.add(elements);
      if (isReplaced) pane.scrollToEnd();
      hasChanged ||= elements.length > 0;
    }
    return hasChanged;
  }

  private takePicture({ view }: Game): HTMLElement | undefined {
    const picture = view.picture();
    if (!picture || picture.serial === this.pictureSerial) return undefined;
    this.pictureSerial = picture.serial;
    return setPicture(picture.pixels(), TEXTS.picture);
  }

  private followCompany({ view, selectedPage }: Game): boolean {
    const before = this.company;
    const company = {
      groups: view.groups(),
      selectedPage,
      headings: this.panes.map((_, page) => view.heading(page)),
      pages: Array.from({ length: WINDOW_COUNT }, (_, window) => view.pageIn(window)),
    };
    if (JSON.stringify(company) === JSON.stringify(before)) return false;
    this.company = company;
    this.bar.show(company.groups, selectedPage);
    this.nameControls(company);
    this.announce(company, before);
    this.arrange();
    return true;
  }

  private nameControls({ headings, pages, selectedPage }: Company): void {
    const headingOf = (page = 0): Heading => headings[page] as Heading;
    for (const [page, { log, element }] of this.panes.entries()) {
      // Only the selected page is read out as it grows.
      log.role = page === selectedPage ? "log" : "group";
      log.ariaLabel = TEXTS.hero(headingOf(page), false);
      log.dataset.page = String(page + 1);
      giveColour(element, headingOf(page));
    }
    for (const [window, label] of document.querySelectorAll("[data-window]").entries()) {
      label.textContent = headingOf(pages[window]).name;
    }
    const selected = headingOf(selectedPage);
    byId("sentence").ariaLabel = TEXTS.prompt(selected.name);
    byId("speaker").textContent = selected.name;
    giveColour(byId("prompt"), selected);
  }

  /** Tells a screen reader of a change of hero, and of news that others have. */
  private announce(now: Company, before: Company | undefined): void {
    const hero = (company: Company | undefined): Heading | undefined => company?.headings[company.selectedPage];
    const withNews = (company: Company | undefined) =>
      (company?.groups ?? []).flatMap(({ pages }) => pages).filter(({ hasNews }) => hasNews);
    const known = withNews(before).map(({ page }) => page);
    const lines = withNews(now).flatMap((member) => (known.includes(member.page) ? [] : TEXTS.hero(member, true)));
    if (hero(now)?.name !== hero(before)?.name) lines.unshift(TEXTS.hero(hero(now) as Heading, false));
    if (lines.length > 0) byId("announcer").textContent = lines.join(". ");
  }

  private arrange(): void {
    const { company, settings } = this;
    if (!company) return;
    const fronts = company.groups.map(({ shown }) => shown);
    const room = innerWidth / ((NARROWEST_PANE * Number(settings.get("size"))) / 100);
    const isDivided = settings.isReading && settings.get("panes") === "many" && fronts.length <= room;
    const shown = isDivided && fronts.includes(company.selectedPage) ? fronts : [company.selectedPage];
    byId("reading").classList.toggle("is-divided", shown.length > 1);
    for (const [page, pane] of this.panes.entries()) {
      pane.element.style.order = String(shown.indexOf(page));
      pane.log.tabIndex = settings.isReading ? 0 : -1;
      pane.show(shown.includes(page));
    }
  }
}
