// What must hold of the data file in memory: the image and every cached block are as the build made them, and the
// cache's three tables agree.

import { PARAGRAPH } from "../../tools/dos/program.ts";
import { BLOCK_RECORD } from "../../tools/dos/stored-block.ts";
import { GUEST_MEANING_BYTES } from "../../tools/story/guest-words.ts";

/** The image as it was built, but for the guests' places (asm/language/guest-words.asm), which are as they are now. */
function withGuests(built, memory, pc) {
  const [bytes, image] = [Buffer.from(built), memory.readWord("data_image")];
  const startOf = (section) => (memory.readWord(`${section}_segment`) - image) * PARAGRAPH;
  const takeOver = (start, end) => {
    if (end <= bytes.length) bytes.set(pc.memory.subarray(image * PARAGRAPH + start, image * PARAGRAPH + end), start);
  };
  const entry = (table, index) => Buffer.from(memory.read(table, 2 * index + 2)).readUInt16LE(2 * index);
  const rooms = startOf("word_endings") + memory.symbol("FIRST_BRANCH_ROOM");
  takeOver(rooms, rooms + memory.symbol("GUEST_PLACES") * memory.symbol("GUEST_BRANCH_BYTES"));
  for (let kind = 0; kind < memory.symbol("GUEST_CLASSES"); kind++) {
    for (let place = 0; place < memory.symbol("GUEST_PLACES"); place++) {
      const word = entry("first_guests", kind) + 2 * place;
      const bank = startOf("word_roots") + entry("word_bank_paragraphs", word >> 8) * PARAGRAPH;
      const offset = bank + 2 * (word & 0xff);
      takeOver(bank + bytes.readUInt16LE(offset), bank + bytes.readUInt16LE(offset + 4));
      takeOver(offset + 2, offset + 4);
      const meanings = startOf("meanings");
      if (meanings >= bytes.length) continue;
      const room = meanings + bytes.readUInt16LE(meanings + 2 * word) - 1;
      takeOver(room, room + GUEST_MEANING_BYTES);
    }
  }
  return bytes;
}

/** The first thing that is wrong, or nothing. */
export function brokenCache({ memory, pc }, { image }) {
  const differs = (bytes, segment) =>
    Buffer.compare(bytes, pc.memory.subarray(segment * PARAGRAPH, segment * PARAGRAPH + bytes.length)) !== 0;
  const table = Buffer.from(
    memory.read({ segment: memory.readWord("data_table"), offset: 0 }, memory.symbol("DATA_TABLE_BYTES")).buffer,
  );
  const field = (block, name) => table.readUInt16LE(block * BLOCK_RECORD.size + BLOCK_RECORD.offsetOf(name));

  if (memory.readWord("data_handle") !== 0) return "the data file is open while the game waits";
  const lateStart = () => field(memory.symbol("DATA_LATE_PIECES") / 2, "segment") * PARAGRAPH;
  const read = memory.readByte("data_is_whole") ? image.bytes : image.bytes.subarray(0, lateStart());
  if (differs(withGuests(read, memory, pc), memory.readWord("data_image"))) return "the resident image was overwritten";

  const [first, slots] = [memory.readWord("cache_segment"), memory.readWord("cache_slots")];
  const owners = new Array(slots).fill(memory.symbol("NO_OWNER"));
  const taken = new Set();
  const segments = new Uint16Array(memory.read("block_segments", 2 * image.blocks.length).buffer);
  for (const [block, { bytes, isResident }] of image.blocks.entries()) {
    const segment = isResident ? segments[block] : field(block, "segment");
    if (segments[block] !== 0 && segments[block] !== segment) return `block ${block} is listed where it is not`;
    if (segment === 0 && !isResident) continue;
    if (differs(bytes, segment)) return `block ${block} was overwritten`;
    if (isResident) continue;
    const slot = (segment - first) / memory.symbol("SLOT_PARAGRAPHS");
    owners[slot] = 2 * block;
    for (let each = slot; each < slot + table[block * BLOCK_RECORD.size + BLOCK_RECORD.offsetOf("slots")]; each++) {
      if (taken.has(each) || each >= slots) return `block ${block} lies in a slot that is not its own`;
      taken.add(each);
    }
  }
  const listed = memory.read({ segment: memory.readWord("cache_owners"), offset: 0 }, 2 * slots);
  return String(new Uint16Array(listed.buffer)) === String(owners) ? undefined : "the cache's slots have other owners";
}
