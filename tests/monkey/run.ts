// npm run monkey

import { InvalidArgumentError, program } from "commander";
import { exitWithError } from "../../tools/base/exit.ts";
import { EPISODE_INPUTS, formatFault, makeMonkey } from "./monkey.ts";

const PROGRESS_EPISODES = 20;

function wholeNumber(text) {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("It must be a whole number of up to nine digits.");
  return Number(text);
}

async function run(story, { inputs, seed: firstSeed, verbose, lang }) {
  const { playOne, totals, vocabulary } = await makeMonkey(story);
  const start = performance.now();
  let faults = 0;
  const progress = () =>
    `${totals.inputs} inputs in ${Math.round((performance.now() - start) / 1000)} s, ${faults} faults; ` +
    `${totals.rooms.size} of ${vocabulary.world.rooms.length} rooms, ${totals.heroes.size} heroes; ` +
    `stack at most ${totals.deepestStack} bytes; ${JSON.stringify(totals.kinds)}; ${JSON.stringify(totals.events)}`;
  for (let seed = firstSeed; totals.inputs < inputs; seed++) {
    const result = await playOne(seed, Math.min(EPISODE_INPUTS, inputs - totals.inputs), lang);
    if (verbose) console.log(result.log.join("\n"));
    if (result.fault) {
      faults++;
      console.log(`${formatFault(result)}\n`);
    }
    if ((seed - firstSeed + 1) % PROGRESS_EPISODES === 0) console.log(progress());
  }
  console.log(`Done: ${progress()}`);
  process.exitCode = faults > 0 ? 1 : 0;
}

await program
  .name("npm run monkey --")
  .argument("[story]", "a bundled story or a folder", "babo")
  .option("--lang <code>", "the language to start in; by default each episode draws one")
  .option("--inputs <count>", "how many inputs to give", wholeNumber, 10_000)
  .option("--seed <number>", "the first episode's seed; each further one takes the next", wholeNumber, 1)
  .option("--verbose", "print all that is typed and told")
  .action(run)
  .parseAsync()
  .catch(exitWithError);
