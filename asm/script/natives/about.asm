; Natives for what a story says of itself. tools/story/natives.ts declares them and says what each does.

        section .text
%include "generated/about.inc"

; In:  BX = fact, from 1
; Out: AX = its text, or 0
; Destroys: BX
native_story_fact:
        shl     bx, 1
        mov     ax, [cs:story_facts - 2 + bx]
        ret

; Destroys: AX, BX, CX, DX
native_show_title_picture:
%if HAS_OWN_TITLE_PICTURE
        cmp     byte [screen_started], 0
        je      .done
        call    overlay_show_title
%endif
.done:  ret
