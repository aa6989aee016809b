; Saves, autosaves, undo and the transcript. docs/engineers/save-files.md describes them, and the file's format.

%include "generated/saves.inc"
%include "saves/problems.asm"
%include "saves/stream.asm"
%include "saves/keys.asm"
%include "saves/fields.asm"
%include "saves/list.asm"
%include "saves/world.asm"
%include "saves/mending.asm"
%include "saves/pages.asm"
%include "saves/safe-point.asm"
%include "saves/undo.asm"
%include "saves/names.asm"
%include "saves/shown-names.asm"
%include "saves/header.asm"
%include "saves/file.asm"
%include "saves/folder.asm"
%include "saves/bookmark.asm"
%include "saves/autosave.asm"
%include "saves/transcript-file.asm"
%include "saves/transcript.asm"

; The list's memory also keeps the scripts' state while a scene is recalled, and a word for each holder round a thing
; that is being loaded.
%assign list_bytes SAVE_LIST_BYTES
%if SCRIPT_STATE_BYTES > list_bytes
%assign list_bytes SCRIPT_STATE_BYTES
%endif
%if 2 * OBJECT_COUNT > list_bytes
%assign list_bytes 2 * OBJECT_COUNT
%endif
SAVE_LIST_PARAGRAPHS    equ (list_bytes + 15) / 16
; The least that saves_start takes, with a guard paragraph for each of its four blocks.
SAVES_PARAGRAPHS        equ SAVE_LIST_PARAGRAPHS + UNDO_PARAGRAPHS + 4

        section .text
; Get the memory, and find out which game was played last. Call it after all else has its memory.
; Destroys: all
saves_start:
        mov     bx, SAVE_LIST_PARAGRAPHS
        call    memory_take
        mov     [save_list], ax
        call    undo_start
        call    names_start
        mov     bp, bookmark_read
        jmp     clock_run_outside
