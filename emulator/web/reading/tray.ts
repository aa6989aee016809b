// The words to tap, over the text field. The engine names the exits, the things and the completions; the page's
// language has the sentences that they go into.

import type { TapVerb } from "../../../tools/language/web-words.ts";
import type { AtHand, HandThing } from "../../game/at-hand.ts";
import type { Game } from "../../game/game.ts";
import { byId, create } from "../dom.ts";
import type { Field } from "../field.ts";
import { TAPPING, TEXTS } from "../texts.ts";
import { sentenceWith } from "./tapped-sentence.ts";

const KIND_ORDER: readonly HandThing["kind"][] = ["thing", "person", "carried", "scenery"];
const LAST_WORD = /[\p{L}\p{M}\d'’-]*$/u;
/** A field that is empty, or ends in a mark such as the comma after a name, is ready for a whole order. */
const READY_FOR_ORDER = /(^|[,.;:!?])\s*$/;

interface Chip {
  label: string;
  kind: HandThing["kind"] | "exit" | "command" | "word" | "back";
  tap(): void;
}

export class Tray {
  private readonly tray = byId("tray");
  private readonly rows = [byId("ways"), byId("things")];
  private readonly expander = byId("expand-tray");
  private hand: AtHand = { exits: [], things: [] };
  private isStale = true;
  /** The field's text for which the chips are. */
  private text = "";
  private completions: string[] = [];
  /** The thing that was tapped, while its verbs or its forms are on offer. */
  private chosen: HandThing | undefined;
  /** The rest of a sentence that waits for its second thing. */
  private rest: string | undefined;
  /** While Tab goes through the completions: the text before the word, and those still to come. */
  private round: { start: string; left: string[] } | undefined;
  private readonly shown: Chip[][] = [[], []];

  /** `idleGame` gives the game when it can be asked. */
  constructor(
    private readonly field: Field,
    private readonly idleGame: () => Game | undefined,
  ) {
    this.expander.addEventListener("click", () => this.expand(this.expander.ariaExpanded !== "true"));
    field.input.addEventListener("keydown", (event) => {
      if (event.key === "Tab" && !event.shiftKey && this.complete()) event.preventDefault();
    });
    document.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.choose(undefined);
    });
  }

  /** Something has happened, so that other things may be at hand. */
  invalidate(): void {
    this.isStale = true;
  }

  update(): void {
    const { text } = this.field;
    const game = this.isStale || text !== this.text ? this.idleGame() : undefined;
    if (!game) return;
    if (this.isStale) this.hand = game.atHand();
    this.isStale = false;
    if (text !== this.text) [this.chosen, this.rest, this.round] = [undefined, undefined, undefined];
    this.text = text;
    this.completions = game.completions(this.word);
    this.render();
  }

  private get word(): string {
    return LAST_WORD.exec(this.text.slice(-100))?.[0] ?? "";
  }

  private get beforeWord(): string {
    return this.text.slice(0, this.text.length - this.word.length);
  }

  /** Gives the next completion. After the last, Tab moves the focus as it always does. */
  private complete(): boolean {
    this.update();
    if (this.field.text !== this.text) return false;
    const round = this.round ?? { start: this.beforeWord, left: [...this.completions] };
    const word = round.left.shift();
    if (word === undefined) return false;
    this.write(round.start + word);
    this.round = round;
    return true;
  }

  private write(text: string, rest?: string): void {
    this.field.text = text;
    [this.text, this.rest, this.round, this.completions] = [text, rest, undefined, []];
    this.choose(undefined);
  }

  private get textAndSpace(): string {
    return this.field.text.replace(/(?<=\S)$/, " ");
  }

  private send(words: string): void {
    this.field.text = this.textAndSpace + words;
    this.field.send();
    this.write("");
    for (const row of this.rows) row.scrollLeft = 0;
  }

  private choose(thing: HandThing | undefined): void {
    this.chosen = thing;
    this.expand(false);
    this.render();
  }

  private expand(isExpanded: boolean): void {
    this.expander.ariaExpanded = String(isExpanded);
    this.tray.classList.toggle("is-expanded", isExpanded);
  }

  private tapThing(thing: HandThing): void {
    if (this.rest) this.send(sentenceWith(this.rest, thing, TAPPING));
    else if (READY_FOR_ORDER.test(this.text) || thing.forms.length > 1) this.choose(thing);
    else this.write(`${this.textAndSpace}${thing.name} `);
  }

  private tapVerb({ says, rest, isUnfinished }: TapVerb, thing: HandThing): void {
    const words = sentenceWith(says, thing, TAPPING);
    if (rest || isUnfinished) this.write(`${this.textAndSpace}${words} `, rest);
    else this.send(words);
  }

  /** What can be done with a thing, or in the middle of a sentence, the forms of its name. */
  private chipsFor(thing: HandThing): Chip[] {
    if (!READY_FOR_ORDER.test(this.text)) {
      const start = this.textAndSpace;
      return thing.forms.map((label) => ({ label, kind: "word", tap: () => this.write(`${start}${label} `) }));
    }
    return TAPPING.verbs
      .filter(({ kinds }) => kinds.includes(thing.kind))
      .map((verb) => ({ label: verb.label, kind: "word", tap: () => this.tapVerb(verb, thing) }));
  }

  private chips(): [Chip[], Chip[]] {
    const { chosen, hand, text, beforeWord } = this;
    const back = (label: string, tap: () => void): Chip => ({ label, kind: "back", tap });
    if (chosen) return [[], [back(chosen.name, () => this.choose(undefined)), ...this.chipsFor(chosen)]];
    const sending = (kind: Chip["kind"]) => (label: string) => ({ label, kind, tap: () => this.send(label) });
    const ways = [...hand.exits.map(sending("exit")), ...TAPPING.commands.map(sending("command"))];
    const things = KIND_ORDER.flatMap((kind) => hand.things.filter((thing) => thing.kind === kind)).map(
      (thing): Chip => ({ label: thing.name, kind: thing.kind, tap: () => this.tapThing(thing) }),
    );
    const words = this.completions.map(
      (label): Chip => ({ label, kind: "word", tap: () => this.write(`${beforeWord}${label} `) }),
    );
    const erase = back(TEXTS.erase, () => this.write(""));
    const first =
      text === "" ? ways : [erase, ...(READY_FOR_ORDER.test(text) ? ways : hand.exits.map(sending("exit")))];
    return [this.rest ? [erase] : first, words.length > 0 ? words : things];
  }

  private render(): void {
    const hadFocus = this.tray.contains(document.activeElement);
    this.tray.classList.toggle("is-menu", this.chosen !== undefined);
    this.tray.classList.toggle("is-typing", this.text !== "");
    for (const [index, chips] of this.chips().entries()) {
      const [row, before] = [this.rows[index] as HTMLElement, this.shown[index]];
      this.shown[index] = chips;
      // Buttons that stay as they are must not move from under a finger.
      if (JSON.stringify(chips) === JSON.stringify(before)) continue;
      const buttons = chips.map(({ label, kind }, at) =>
        create(
          "button",
          {
            type: "button",
            className: kind,
            ariaLabel: kind === "back" && this.chosen ? TEXTS.backFrom(label) : null,
            onclick: () => this.shown[index]?.[at]?.tap(),
          },
          label,
        ),
      );
      row.replaceChildren(...buttons);
      if (chips[0]?.label !== before?.[0]?.label) row.scrollLeft = 0;
    }
    if (hadFocus && !this.tray.contains(document.activeElement)) {
      (this.rows[1]?.querySelector("button") ?? this.field.input).focus();
    }
  }
}
