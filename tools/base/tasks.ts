import { UserError } from "./errors.ts";

export interface Task<Name extends string> {
  about: string;
  needs?: readonly NoInfer<Name>[];
  /** Gets the command line's further arguments, if it is the task that was asked for. */
  run(args: readonly string[]): Promise<unknown>;
}

/** Runs a task after those it needs, each once. */
export async function runTasks<Name extends string>(
  tasks: Readonly<Record<Name, Task<Name>>>,
  [wanted = "", ...args]: readonly string[],
): Promise<void> {
  if (!Object.hasOwn(tasks, wanted)) {
    const list = Object.entries<Task<Name>>(tasks).map(([name, { about }]) => `  ${name.padEnd(12)} ${about}`);
    throw new UserError(`there is no task "${wanted}". The tasks:\n${list.join("\n")}`);
  }
  const done = new Set<Name>();
  const visit = async (name: Name): Promise<void> => {
    if (done.has(name)) return;
    done.add(name);
    for (const need of tasks[name].needs ?? []) await visit(need);
    await tasks[name].run(name === wanted ? args : []);
  };
  await visit(wanted as Name);
}
