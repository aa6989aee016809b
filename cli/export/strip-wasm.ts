// v86's WebAssembly comes with a fifth more of debugging data, which no visitor of a site needs.

/** The magic number and the version. */
const HEADER_BYTES = 8;
const CUSTOM_SECTION = 0;

/** The module without its custom sections, which by the specification never change what it does. */
export function withoutCustomSections(wasm: Uint8Array): Uint8Array {
  const kept = [wasm.subarray(0, HEADER_BYTES)];
  for (let start = HEADER_BYTES; start < wasm.length; ) {
    // A section is its id, its size in LEB128, and so many bytes.
    const digits = wasm.subarray(start + 1, start + 2 + wasm.subarray(start + 1).findIndex((byte) => byte < 0x80));
    const end = start + 1 + digits.length + digits.reduceRight((size, byte) => size * 0x80 + (byte & 0x7f), 0);
    if (wasm[start] !== CUSTOM_SECTION) kept.push(wasm.subarray(start, end));
    start = end;
  }
  return Buffer.concat(kept);
}
