// Plays the tests of a play script on a game, and judges their checks.

import { type Place, UserError } from "../../tools/base/errors.ts";
import { LIMITS } from "../../tools/engine/limits.ts";
import { GuestError } from "../pc/guest-error.ts";
import type { Game, GameSnapshot } from "./game.ts";
import { isMessage } from "./messages.ts";
import { type Check, type Input, includedTest, type ScriptTest, type Step } from "./script.ts";

export interface Failure {
  place: Place;
  message: string;
}

/** What each page gained from an input. */
type Gained = readonly string[];

export function formatFailure({ place, message }: Failure): string {
  return `${place.file}:${place.line}: ${message}`;
}

/** Gives the game one input. An include is the runner's business. */
export function playInput(game: Game, { kind, text }: Input): void {
  if (kind === "say" || kind === "now") game.enter(text);
  if (kind === "say") game.runOn();
  if (kind === "wait") game.wait(Number(text));
  if (kind === "type") game.type(text);
  if (kind === "key") game.press(text);
}

export class ScriptRunner {
  private readonly fresh: GameSnapshot;
  private readonly opening: Gained;
  /** Where the tests that others start with ended, so that a chain of chapters is played once. */
  private readonly endings = new WeakMap<ScriptTest, GameSnapshot>();

  /** Every test starts from the game as it is now. */
  constructor(readonly game: Game) {
    this.opening = this.takeGained();
    this.fresh = game.snapshot();
  }

  /** Plays one of a file's tests, and leaves the game where it ended. It passed if there are no failures. */
  run(test: ScriptTest, tests: readonly ScriptTest[]): Failure[] {
    this.game.restore(this.fresh);
    const failures = this.judge(test.openingChecks, this.opening, "the opening");
    let faultsSeen = 0;
    const reportFaults = (place: Place, gained: Gained): void => {
      const faults = this.game.engine.read("script_faults");
      const told = gained.flatMap((text) => text.split("\n")).filter((line) => isMessage("scriptFault", line));
      if (faults !== faultsSeen) failures.push({ place, message: `a rule went wrong\n${indent(told.join("\n"))}` });
      faultsSeen = faults;
    };
    reportFaults(test.place, this.opening);
    for (const [index, step] of test.steps.entries()) {
      try {
        this.play(step, tests, index === 0);
        if (step.kind === "now" && step !== test.steps.at(-1)) continue;
        const gained = this.takeGained();
        reportFaults(step.place, gained);
        failures.push(...this.judge(step.checks, gained, step.source));
      } catch (error) {
        if (!(error instanceof GuestError || error instanceof UserError)) throw error;
        return [...failures, { place: step.place, message: `${step.source}\n${indent(error.message)}` }];
      }
    }
    return failures;
  }

  private play(step: Step, tests: readonly ScriptTest[], fromFresh: boolean): void {
    if (step.kind !== "include") {
      playInput(this.game, step);
      return;
    }
    const included = includedTest(tests, step);
    const ending = fromFresh && this.endings.get(included);
    if (ending) {
      this.game.restore(ending);
      return;
    }
    for (const [index, inner] of included.steps.entries()) this.play(inner, tests, fromFresh && index === 0);
    if (fromFresh) this.endings.set(included, this.game.snapshot());
  }

  private takeGained(): Gained {
    return Array.from({ length: LIMITS.pages }, (_, page) => this.game.takeText(page));
  }

  private judge(checks: readonly Check[], gained: Gained, input: string): Failure[] {
    return checks.flatMap((check) => {
      const [where, text] = this.look(check.target, gained);
      if (matches(check.pattern, text) !== check.negated) return [];
      const came = text === "" ? " nothing" : `\n${indent(indent(text))}`;
      const expected = `expected ${check.negated ? "no " : ""}${describe(check.pattern)}`;
      return [{ place: check.place, message: `${expected}\n  after ${input}\n  ${where}:${came}` }];
    });
  }

  private look(target: Check["target"], gained: Gained): [where: string, text: string] {
    if (target === "status") return ["the status line shows", this.game.statusLine];
    if (target === "input") return ["the input line shows", this.game.inputLine];
    // In a story with one hero, every number means his one page.
    const page = target === "selected" ? this.game.selectedPage : target % this.game.engine.read("page_count");
    return [`page ${page + 1} gained`, gained[page] ?? ""];
  }
}

/** Where lines break does not matter, but `^` and `$` still find a paragraph's ends. */
function matches(pattern: Check["pattern"], text: string): boolean {
  const flatten = (lines: string): string => lines.replace(/\s+/g, " ");
  if (typeof pattern === "string") return flatten(text).includes(flatten(pattern));
  return pattern.test(text) || pattern.test(flatten(text));
}

function describe(pattern: Check["pattern"]): string {
  return typeof pattern === "string" ? `"${pattern}"` : `match for /${pattern.source}/`;
}

function indent(text: string): string {
  return text.replace(/^/gm, "  ");
}
