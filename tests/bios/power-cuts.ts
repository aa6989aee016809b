const SECTOR = 512;

/** Runs an action, and gives the floppy as a power cut after each sector that it wrote would have left it. */
export async function floppiesAfterEachSector(pc, action) {
  const images = [];
  let last = Buffer.from(pc.floppy);
  let recording = true;
  pc.core.onFloppyWrite(() => {
    const { floppy } = pc;
    for (let at = 0; recording && at < floppy.length; at += SECTOR) {
      if (last.compare(floppy, at, at + SECTOR, at, at + SECTOR) === 0) continue;
      last = Buffer.from(last);
      last.set(floppy.subarray(at, at + SECTOR), at);
      images.push(last);
    }
  });
  await action();
  recording = false;
  return images;
}
