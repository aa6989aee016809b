import { expect, test } from "vitest";
import { readFloppyFile } from "../../../tools/dos/floppy.ts";
import { filesOf } from "../../bios/run-batch.ts";
import { runInDosbox, runInQemu, runOn8086 } from "../../machines/machines.ts";
import { folderWith } from "../../temporary-folder.ts";
import { linkEcho } from "./echo-program.ts";

const program = await linkEcho();
const files = { ...filesOf(program), "IN.TXT": Buffer.from("\ufeffárvíztűrő\r\n\r\n# semmi\r\n„tükör”\x1a") };
const ECHOED = "> árvíztűrő\n> „tükör”\n";
const command = "PARROT /S < IN.TXT > OUT.TXT";

test("in DOSBox the data file is found from another folder, by path and through PATH", async () => {
  const folder = folderWith({
    "GAMES/P/PARROT.COM": program.com,
    "GAMES/P/PARROT.DAT": program.dat,
    "IN.TXT": files["IN.TXT"],
  });
  const read = await runInDosbox(
    folder,
    "GAMES\\P\\PARROT /S <IN.TXT >A.TXT\nSET PATH=C:\\GAMES\\P\nZ:\nPARROT /S <C:\\IN.TXT >C:\\B.TXT",
  );
  expect([String(read("A.TXT")), String(read("B.TXT"))]).toEqual([ECHOED, ECHOED]);
});

test("in DOSBox a missing data file and too little memory each give a line and an exit code", async () => {
  const folder = folderWith({ ...files, "ALONE/PARROT.COM": program.com });
  const check = (name) => `IF NOT ERRORLEVEL 1 DEL ${name}`;
  const batch = ["ALONE\\PARROT >A.TXT", check("A.TXT"), "LOADFIX -580", "PARROT /S <IN.TXT >B.TXT", check("B.TXT")];
  const read = await runInDosbox(folder, batch.join("\n"));
  expect(String(read("A.TXT"))).toMatch(/^Hiányzik .*PARROT\.DAT.*\n$/);
  expect(String(read("B.TXT"))).toMatch(/^.*szabad (RAM|memória).*\r?\n$/);
});

test.each([360, 720, 1200, 1440])("a %i KB floppy boots in QEMU", async (size) => {
  expect(Buffer.from(readFloppyFile(await runInQemu({ files, command, size }), "OUT.TXT")).toString()).toBe(ECHOED);
});

test("it runs on an 8086", async () => {
  const read = await runOn8086(files, command);
  expect(Buffer.from(await read("OUT.TXT")).toString()).toBe(ECHOED);
});
