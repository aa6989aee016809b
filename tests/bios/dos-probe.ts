// Makes single DOS calls on a booted PC, through probe.asm.

import { readFileSync } from "node:fs";
import { powerOn } from "../../emulator/pc/boot.ts";
import { assemble } from "../../tools/dos/assembler.ts";
import { makeFloppy } from "../../tools/dos/floppy.ts";

const probe = assemble({ source: readFileSync(new URL("probe.asm", import.meta.url), "utf8") });

/** Not aligned to a sector, and a transfer of 60 KB from here crosses a 64 KB page. */
const BUFFER = { segment: 0x2789, offset: 3 };

export const pattern = (length, seed = 1) =>
  Uint8Array.from({ length }, (_, at) => (at * seed + (at >> 8) * 7 + seed) & 255);

export async function bootProbe({ files = {}, size = 1440, prepare = (image) => image } = {}) {
  const { binary: com, symbols } = await probe;
  const floppy = prepare(await makeFloppy({ files: { "PROBE.COM": com, ...files }, command: "PROBE", size }));
  const pc = await powerOn(floppy, { com, symbols });
  const memory = pc.programMemory();
  memory.writeByte("track_sectors", size === 360 ? 9 : 18);
  const start = (registers) => {
    const ip = memory.symbol("make_call");
    pc.core.registers = { ...pc.registers, ds: memory.codeSegment, es: memory.codeSegment, ...registers, ip };
  };
  const finish = () => {
    pc.runUntil(() => pc.programIdle);
    return { ...pc.registers, error: pc.registers.flags & 1 ? pc.registers.ax : undefined };
  };
  const call = (registers) => {
    start(registers);
    return finish();
  };
  const text = (symbol, value) => {
    memory.write(symbol, Buffer.from(`${value}\0`, "latin1"));
    return memory.symbol(symbol);
  };
  const named = (ax, path, more = {}) => call({ ax, cx: 0, dx: text("first_path", path), ...more });
  const buffer = { ds: BUFFER.segment, dx: BUFFER.offset };
  const dos = {
    pc,
    memory,
    call,
    finish,
    open: (path, access = 0) => named(0x3d00 | access, path),
    create: (path, attributes = 0) => named(0x3c00, path, { cx: attributes }),
    createNew: (path) => named(0x5b00, path),
    remove: (path) => named(0x4100, path),
    rename: (path, to) => named(0x5600, path, { di: text("second_path", to) }),
    close: (bx) => call({ ax: 0x3e00, bx }),
    seek: (bx, distance, from = 0) => call({ ax: 0x4200 | from, bx, cx: (distance >> 16) & 0xffff, dx: distance }),
    startRead: (bx, cx) => start({ ax: 0x3f00, bx, cx, ...buffer }),
    received: ({ ax }) => memory.read(BUFFER, ax),
    read: (bx, cx) => dos.received(call({ ax: 0x3f00, bx, cx, ...buffer })),
    write(bx, bytes) {
      memory.write(BUFFER, bytes);
      return call({ ax: 0x4000, bx, cx: bytes.length, ...buffer });
    },
    put(path, bytes) {
      const { ax: handle } = dos.create(path);
      dos.write(handle, bytes);
      dos.close(handle);
    },
    find(path, attributes = 0) {
      call({ ax: 0x1a00, dx: memory.symbol("transfer_area") });
      const found = [];
      let result = named(0x4e00, path, { cx: attributes });
      for (; !result.error; result = call({ ax: 0x4f00 })) {
        const area = Buffer.from(memory.read("transfer_area", 43));
        const [name] = area.toString("latin1", 30).split("\0");
        found.push({ name, size: area.readUInt32LE(26), time: area.readUInt16LE(22), date: area.readUInt16LE(24) });
      }
      return { found, names: found.map(({ name }) => name), error: result.error };
    },
  };
  return dos;
}
