// The inputs of one run through a game, without checks: from a text with a sentence a line, or from a play script.

import { existsSync } from "node:fs";
import { UserError } from "../../tools/base/errors.ts";
import { readText } from "../../tools/base/text-file.ts";
import { includedTest, type ScriptTest, type Step, splitLines } from "./script.ts";
import { isScriptName, readScript } from "./script-file.ts";

export const WALKTHROUGH_FILE = "walkthrough.txt";

/** Of a play script, the named test or the last, with what it includes. */
export function readWalkthrough(file: string, testName?: string): Step[] {
  if (!existsSync(file)) throw new UserError(`there is no file ${file}`);
  const steps = isScriptName(file) ? scriptSteps(file, testName) : sentenceSteps(file);
  if (steps.length === 0) throw new UserError(`${file} has nothing to play`);
  return steps;
}

function sentenceSteps(file: string): Step[] {
  return splitLines(readText(file)).flatMap((line, index): Step[] => {
    const text = line.trim();
    if (text === "" || text.startsWith("#")) return [];
    return [{ kind: "say", text, source: text, place: { file, line: index + 1 }, checks: [] }];
  });
}

function scriptSteps(file: string, testName: string | undefined): Step[] {
  const tests = readScript(file);
  const chosen = tests.findLast(({ name }) => testName === undefined || name === testName);
  if (!chosen && testName !== undefined) throw new UserError(`${file} has no test named "${testName}"`);
  const expand = ({ steps }: ScriptTest): Step[] =>
    steps.flatMap((step) => (step.kind === "include" ? expand(includedTest(tests, step)) : [step]));
  return chosen ? expand(chosen) : [];
}
