// A tab for each group of heroes, with a button for each of them.

import { heroRgb } from "../../../tools/screen/colours.ts";
import type { Group, GroupMember, Heading } from "../../game/view.ts";
import { byId, create } from "../dom.ts";
import { TEXTS } from "../texts.ts";

/** The style sheets take it from `--hero`. */
export function giveColour(element: HTMLElement, { colour }: Heading): void {
  element.style.setProperty("--hero", `#${heroRgb(colour).toString(16).padStart(6, "0")}`);
}

export class HeroBar {
  private readonly bar = byId("heroes");

  constructor(private readonly select: (window: number) => void) {}

  show(groups: readonly Group[], selectedPage: number): void {
    const { bar } = this;
    const focused = bar.querySelector(":focus")?.id;
    bar.replaceChildren(...groups.map((group) => this.tab(group, selectedPage)));
    if (focused) document.getElementById(focused)?.focus();
    bar.querySelector("[aria-pressed=true]")?.scrollIntoView({ inline: "nearest", block: "nearest" });
  }

  private tab({ pages, shown }: Group, selectedPage: number): HTMLElement {
    const front = pages.find(({ page }) => page === shown) ?? (pages[0] as GroupMember);
    const isSelected = shown === selectedPage;
    const buttons = pages.map((member) => this.button(member, isSelected && member === front));
    const place = create("span", { className: "place", ariaHidden: "true" }, front.place);
    const tab = create("div", { className: isSelected ? "tab is-selected" : "tab" }, ...buttons, place);
    giveColour(tab, front);
    return tab;
  }

  private button(member: GroupMember, isSelected: boolean): HTMLElement {
    const button = create(
      "button",
      {
        type: "button",
        id: `hero-${member.window}`,
        className: member.hasNews ? "has-news" : "",
        ariaPressed: String(isSelected),
        ariaLabel: TEXTS.hero(member, member.hasNews),
        onclick: () => this.select(member.window),
      },
      member.name,
    );
    giveColour(button, member);
    return button;
  }
}
