// The player's guide that goes with a game for DOS.

import { ALT_CHARACTERS } from "../../engine/alt-keys.ts";
import type { DosPackage } from "../../language/catalogues.ts";

export const DOS_PACKAGE: DosPackage = {
  guideName: "OLVASSEL",
  codePage: "cp852",
  guide: dosGuide,
  pointer: ({ title, name, folder }) => `${title}

A magyar változat és az útmutatója ebben a mappában van: ${folder}

Az egyik nyelven mentett játék a másikon is folytatható. DOSBoxban a mentések
közösek. DOS alatt akkor lesznek azok, ha abban a mappában így indítod a játékot:

  ${name.toUpperCase()} /SAVES=..
`,
  dosboxKeyboard: "# Change hu to us for an English keyboard.\nkeyboardlayout=hu",
};

function dosGuide({ title, name, memoryKb, own }: Parameters<DosPackage["guide"]>[0]): string {
  const program = name.toUpperCase();
  return `${title}
${"=".repeat(title.length)}

Indítás

  DOSBoxban   Ebben a mappában: dosbox -conf dosbox.conf
              (magyar billentyűzetre van állítva)
  DOS alatt   Másold egy mappába a két fájlt (${program}.COM, ${program}.DAT),
              és írd be: ${program}
  Lemezről    Az .img fájlok indítólemezek képei. Írd az egyiket floppyra, vagy
              add oda egy emulátornak; külön DOS nem kell hozzá.
              Amelyiknek nem áll méret a nevében, az 1,44 MB-os.
              A mentések is a lemezre kerülnek, ezért ne tedd írásvédetté.

  Elég egy XT, DOS 3.3 és ${memoryKb} KB szabad memória. A játék a legjobb képernyőt
  választja; a /V kapcsolóval 320×200-as, a /T-vel szöveges, az /M-mel monokróm
  lesz. A többi kapcsolót a ${program} /? sorolja fel.

  A játék menet közben is olvas a lemezéről. Ha másik floppyra mentenél, előbb
  írd be: szünet. A mentés után tedd vissza a játék lemezét.

${own ?? howToPlay()}`;
}

function howToPlay(): string {
  const altKeys = Object.entries(ALT_CHARACTERS)
    .filter(([, character]) => /\p{Ll}/u.test(character))
    .map(([key, character]) => `${key.toUpperCase()}=${character}`);
  return `Így játssz

  Írd be magyarul, mit tegyen a hősöd, és nyomd meg az Entert:

    nézz körül
    vedd fel a lámpát, és menj északra

  Az idő közben is telik; a szünet paranccsal megállíthatod.

    leltár, vizsgáld meg …, várj, újra, mégse
    é d k ny ék ény dk dny fel le ki be
    mentés [név], betöltés [név], újrakezdés, kilépés
    súgó, parancsok, tipp

Billentyűk

  Az F1 mindet megmutatja. Ha nem magyar a billentyűzeted, az F9 magyar
  kiosztásra vált, az Alt billentyűvel pedig így írhatsz ékezetes betűt:

    ${altKeys.join("  ")}

  A játék ékezetek nélkül is megért.
`;
}
