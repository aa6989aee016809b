// Byte-pair coding: each byte value above the character code stands for two others, which may stand for more.

export const FIRST_PAIR = 128;
/** Unfolding a pair takes the engine twice this many words of stack, at most. */
const MAX_PAIR_DEPTH = 12;

/** The pairs are chosen on an even sample of about this many characters, since more hardly changes them. */
const SAMPLE_LENGTH = 100_000;

const BYTE_VALUES = 256;
/** Lies between strings while they are coded, so that no pair spans two. */
const BOUNDARY = BYTE_VALUES;

/** `pairs` holds the two halves of each byte from FIRST_PAIR up. */
export function compress(strings: readonly Uint8Array[]): { pairs: Uint8Array; packed: Uint8Array[] } {
  const stride = Math.ceil(strings.reduce((sum, { length }) => sum + length, 0) / SAMPLE_LENGTH) || 1;
  let text = Uint16Array.from(strings.flatMap((string, at) => (at % stride ? [] : [...string, BOUNDARY])));
  const pairs = new Uint8Array((BYTE_VALUES - FIRST_PAIR) * 2);
  const depths = new Uint8Array(BYTE_VALUES);
  for (let code = FIRST_PAIR; code < BYTE_VALUES; code++) {
    const [first, second] = commonestPair(text, depths);
    pairs.set([first, second], (code - FIRST_PAIR) * 2);
    depths[code] = Math.max(depths[first] ?? 0, depths[second] ?? 0) + 1;
    text = replacePair(text, first, second, code);
  }
  const tree = expansionTree(pairs);
  return { pairs, packed: strings.map((string) => shortestCoding(string, tree)) };
}

/** What the codes unfold to, letter by letter; `code` is set where one ends. */
interface Expansion {
  code?: number;
  next: Expansion[];
}

function expansionTree(pairs: Uint8Array): Expansion {
  const unfold = (code: number): number[] =>
    code < FIRST_PAIR ? [code] : [...pairs.subarray((code - FIRST_PAIR) * 2).subarray(0, 2)].flatMap(unfold);
  const root: Expansion = { next: [] };
  for (let code = 0; code < BYTE_VALUES; code++) {
    unfold(code).reduce((node, letter) => (node.next[letter] ??= { next: [] }), root).code = code;
  }
  return root;
}

/** Pairing in the order in which the pairs were found is not always the shortest way to use them. */
function shortestCoding(string: Uint8Array, tree: Expansion): Uint8Array {
  const costs = new Uint16Array(string.length + 1);
  const steps: { code: number; end: number }[] = [];
  for (let start = string.length - 1; start >= 0; start--) {
    costs[start] = 0xffff;
    let node = tree.next[string[start] as number];
    for (let end = start + 1; node; node = node.next[string[end++] ?? BYTE_VALUES]) {
      const cost = (costs[end] as number) + 1;
      if (node.code === undefined || cost > (costs[start] as number)) continue;
      costs[start] = cost;
      steps[start] = { code: node.code, end };
    }
  }
  const codes: number[] = [];
  for (let step = steps[0]; step; step = steps[step.end]) codes.push(step.code);
  return Uint8Array.from(codes);
}

function commonestPair(text: Uint16Array, depths: Uint8Array): [number, number] {
  const counts = new Uint32Array(BYTE_VALUES * BYTE_VALUES);
  let best = 0;
  for (let at = 0; at + 1 < text.length; at++) {
    const first = text[at] as number;
    const second = text[at + 1] as number;
    if (first === BOUNDARY || second === BOUNDARY) continue;
    if (Math.max(depths[first] as number, depths[second] as number) >= MAX_PAIR_DEPTH) continue;
    const pair = first * BYTE_VALUES + second;
    const count = (counts[pair] as number) + 1;
    counts[pair] = count;
    if (count > (counts[best] as number)) best = pair;
  }
  return [Math.floor(best / BYTE_VALUES), best % BYTE_VALUES];
}

function replacePair(text: Uint16Array, first: number, second: number, code: number): Uint16Array<ArrayBuffer> {
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const isPair = text[at] === first && text[at + 1] === second;
    text[length++] = isPair ? code : (text[at] as number);
    if (isPair) at++;
  }
  return text.subarray(0, length) as Uint16Array<ArrayBuffer>;
}
