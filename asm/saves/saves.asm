; Saves, autosaves, undo and the transcript. docs/saves.md describes them, and the file's format.

%include "generated/saves.inc"
%include "saves/problems.asm"
%include "saves/stream.asm"
%include "saves/keys.asm"
%include "saves/fields.asm"
%include "saves/list.asm"
%include "saves/world.asm"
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

; The list's memory also keeps the scripts' state while a scene is recalled.
%if SCRIPT_STATE_BYTES > SAVE_LIST_BYTES
SAVE_LIST_PARAGRAPHS    equ (SCRIPT_STATE_BYTES + 15) / 16
%else
SAVE_LIST_PARAGRAPHS    equ (SAVE_LIST_BYTES + 15) / 16
%endif
; The least that saves_start takes, with a guard paragraph for each of its five blocks.
SAVES_PARAGRAPHS        equ SAVE_BUFFER_PARAGRAPHS + SAVE_LIST_PARAGRAPHS + UNDO_PARAGRAPHS + 5

        section .text
; Get the memory, and find out which game was played last. Call it after all else has its memory.
; Destroys: all
saves_start:
        mov     bx, SAVE_BUFFER_PARAGRAPHS
        call    memory_take
        mov     [save_buffer], ax
        mov     bx, SAVE_LIST_PARAGRAPHS
        call    memory_take
        mov     [save_list], ax
        call    undo_start
        call    names_start
        mov     bp, bookmark_read
        jmp     clock_run_outside
