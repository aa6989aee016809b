// What the player has chosen, which the browser remembers for all the stories of a site.

import { unlessRefused } from "./saves/tab-notes.ts";

const PHONE = "(max-width: 40rem), (max-height: 30rem)";

/** The first of each is the default, but a phone starts with the reading view. */
const CHOICES = {
  view: ["monitor", "reading"],
  sound: ["on", "off"],
  screen: ["svga", "vga", "mono"],
  theme: ["auto", "light", "dark"],
  size: ["100", "115", "135", "160", "85"],
  panes: ["many", "one"],
} as const;

export type Setting = keyof typeof CHOICES;
type Choice<Name extends Setting> = (typeof CHOICES)[Name][number];

const keyOf = (name: Setting): string => `babo/${name}`;

export class Settings {
  private readonly values = new Map<Setting, string>();
  private readonly watchers: [Setting, () => void][] = [];

  constructor() {
    if (matchMedia(PHONE).matches) this.values.set("view", "reading");
    for (const [name, choices] of Object.entries(CHOICES) as [Setting, readonly string[]][]) {
      const stored = unlessRefused(() => localStorage.getItem(keyOf(name)));
      if (stored && choices.includes(stored)) this.values.set(name, stored);
    }
  }

  get<Name extends Setting>(name: Name): Choice<Name> {
    return (this.values.get(name) ?? CHOICES[name][0]) as Choice<Name>;
  }

  set(name: Setting, value: string): void {
    if (value === this.get(name)) return;
    this.values.set(name, value);
    unlessRefused(() => localStorage.setItem(keyOf(name), value));
    for (const [watched, watcher] of this.watchers) if (watched === name) watcher();
  }

  /** Takes the next choice, and the first after the last. */
  step(name: Setting): void {
    const choices: readonly string[] = CHOICES[name];
    this.set(name, choices[(choices.indexOf(this.get(name)) + 1) % choices.length] as string);
  }

  /** Calls `watcher` now, and whenever one of these changes. */
  watch(names: readonly Setting[], watcher: () => void): void {
    for (const name of names) this.watchers.push([name, watcher]);
    watcher();
  }

  get isReading(): boolean {
    return this.get("view") === "reading";
  }
}
