; The engine. Each folder calls only those included before it. docs/engineers/architecture.md has the whole picture.

%include "conventions.inc"

        jmp     platform_start

%include "platform/platform.asm"
%include "screen/screen.asm"
%include "world/world.asm"
%include "language/language.asm"
%include "script/script.asm"
%include "generated/story.inc"

; The player's files and the commands to the program are entered only a few times a line.
        far_code
%include "saves/saves.asm"
%include "main/lines.asm"
%include "main/command-table.asm"
%include "main/commands.asm"
%include "main/queued-commands.asm"
%include "main/parser-commands.asm"
%include "main/screen-commands.asm"
%include "main/at-hand.asm"
%include "main/recall.asm"
%include "main/keeping.asm"
%include "main/save-commands.asm"
%include "main/going-back.asm"
%include "main/translated-save.asm"
%include "main/switching.asm"
        near_code

%include "main/loop.asm"
%include "main/game.asm"
%include "main/time.asm"
%if STORY_IN_TURNS
%include "main/turn-by-turn.asm"
%endif
%include "main/steps.asm"
%include "main/disk.asm"
%ifdef DEBUG
%include "main/debug.asm"
%endif
