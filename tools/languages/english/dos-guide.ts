// The player's guide that goes with a game for DOS.

import type { DosPackage } from "../../language/catalogues.ts";

export const DOS_PACKAGE: DosPackage = {
  guideName: "README",
  codePage: "cp437",
  guide: dosGuide,
  pointer: ({ title, name, folder }) => `${title}

The English game and its guide are in the folder ${folder}.

A game saved in one language can be continued in the other. In DOSBox the two
share their saves. Under DOS they do if you start the game in that folder with:

  ${name.toUpperCase()} /SAVES=..
`,
  dosboxKeyboard: "# Change us to uk for a British keyboard, or press F9 in the game.\nkeyboardlayout=us",
};

function dosGuide({ title, name, memoryKb, own }: Parameters<DosPackage["guide"]>[0]): string {
  const program = name.toUpperCase();
  return `${title}
${"=".repeat(title.length)}

Starting the game

  In DOSBox   In this folder, run: dosbox -conf dosbox.conf
  Under DOS   Copy ${program}.COM and ${program}.DAT into one folder,
              and type: ${program}
  From disk   The .img files are images of boot disks. Write one to a floppy,
              or give it to an emulator; you don't need DOS.
              The one with no size in its name is for 1.44 MB disks.
              Saves go on the same disk, so don't write-protect it.

  An XT with DOS 3.3 and ${memoryKb} KB of free memory is enough. The game picks the
  best screen it can find; /V asks for 320x200, /T for text and /M for
  monochrome. ${program} /? lists the other switches.

  The game reads its disk as you play. To save on another floppy, type "pause"
  first, and put the game disk back afterwards.

${own ?? HOW_TO_PLAY}`;
}

const HOW_TO_PLAY = `How to play

  Type what you want your hero to do, and press Enter:

    look around
    take the lamp and go north

  Time passes while you think; "pause" stops it.

    inventory (i), examine (x) something, wait (z), again (g), undo
    n s e w ne nw se sw up down in out
    save [name], restore [name], restart, quit
    help, commands, hint

Keys

  F1 lists them all. If you have a British keyboard and " comes out as @,
  press F9.
`;
