// Writes the NASM source of whatever the tools and the engine must agree on.

/** `takeOff` and `take_off` both become `TAKE_OFF`. */
function constantName(name: string): string {
  return name
    .replace(/([a-z0-9])([A-Z])/g, "$1_$2")
    .replace(/[^A-Za-z0-9]/g, "_")
    .toUpperCase();
}

/** One `equ` for each entry. */
export function equates(values: Readonly<Record<string, number>>, prefix = ""): string {
  return Object.entries(values)
    .map(([name, value]) => `${prefix}${constantName(name)} equ ${value}\n`)
    .join("");
}

/** One `equ` for each name, numbered from `first`. */
export function enumeration(names: readonly string[], prefix: string, first = 0): string {
  return equates(Object.fromEntries(names.map((name, index) => [name, first + index])), prefix);
}

/** One `equ` for each name, a bit each. */
export function bitFlags(names: readonly string[], prefix: string): string {
  return equates(Object.fromEntries(names.map((name, index) => [name, 1 << index])), prefix);
}

/** A labelled table of bytes (`db`) or words (`dw`). */
export function table(label: string, width: "db" | "dw", values: ArrayLike<number | string>): string {
  const items = Array.from(values);
  let text = `${label}:\n`;
  for (let at = 0; at < items.length; at += 16) text += `        ${width} ${items.slice(at, at + 16).join(", ")}\n`;
  return text;
}
