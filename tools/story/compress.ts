// Byte-pair coding: each byte value above the character code stands for two others, which may stand for more.

export const FIRST_PAIR = 128;
/** Unfolding a pair takes the engine twice this many words of stack, at most. */
const MAX_PAIR_DEPTH = 12;

const BYTE_VALUES = 256;
/** Lies between strings while they are coded, so that no pair spans two. */
const BOUNDARY = BYTE_VALUES;

/** `pairs` holds the two halves of each byte from FIRST_PAIR up. */
export function compress(strings: readonly Uint8Array[]): { pairs: Uint8Array; packed: Uint8Array[] } {
  let text = Uint16Array.from(strings.flatMap((string) => [...string, BOUNDARY]));
  const pairs = new Uint8Array((BYTE_VALUES - FIRST_PAIR) * 2);
  const depths = new Uint8Array(BYTE_VALUES);
  for (let code = FIRST_PAIR; code < BYTE_VALUES; code++) {
    const [first, second] = commonestPair(text, depths);
    pairs.set([first, second], (code - FIRST_PAIR) * 2);
    depths[code] = Math.max(depths[first] ?? 0, depths[second] ?? 0) + 1;
    text = replacePair(text, first, second, code);
  }
  const packed: Uint8Array[] = [];
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf(BOUNDARY, start);
    packed.push(Uint8Array.from(text.subarray(start, end)));
    start = end + 1;
  }
  return { pairs, packed };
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
