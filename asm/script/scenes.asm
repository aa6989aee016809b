; Scenes: functions that the player can recall once they have been played.
; A scene's number is its place in the list "scene", from 1. The first saved slots are the scenes' marks:
; nil, or how many had been played when this one first was, itself included.

struc script_scene
.function: resw 1
.title:    resw 1                       ; prose number
endstruc

        section .vars
scene_recalling:        resb 1

        section .text

; In:  BX = scene
; Destroys: AX, CX, DI
native_play_scene:
        call    native_scene_played
        jc      .run
        call    scene_latest_mark
        inc     ax
        mov     byte [di + script_value.tag], TAG_INTEGER
        mov     [di + script_value.value], ax
.run:   jmp     scene_run

; In:  BX = scene
; Out: CF set if it has been played; DI = its mark
native_scene_played:
        lea     di, [script_slots + bx - script_value_size]
        add     di, bx
        add     di, bx                  ; at three bytes a slot
        cmp     byte [di + script_value.tag], TAG_INTEGER
        carry_if e
        ret

; Out: CF set while a scene is being recalled
native_recalling:
        carry_if_not_zero byte [scene_recalling]
        ret

; Out: AX = the highest of the scenes' marks; 0 if none has been played
scene_latest_mark:
        save    cx, si
        xor     ax, ax
        mov     si, script_slots
        mov     cx, SCENE_COUNT
        jcxz    .done
.mark:  cmp     ax, [si + script_value.value]
        jae     .next
        mov     ax, [si + script_value.value]
.next:  add     si, script_value_size
        loop    .mark
.done:  restore cx, si
        ret

; Find the scene that was first played next after another.
; In:  AX = the other's mark, or 0 for the first of all
; Out: BX = scene, AX = its mark; CF set if there is none
scene_next_played:
        save    dx, di
        mov     dx, ax
        call    scene_latest_mark
        xchg    ax, dx                  ; DX = the last mark; a save from another release may have left gaps
.mark:  inc     ax
        cmp     dx, ax
        jb      .done                   ; past the last, with CF set
        mov     bx, SCENE_COUNT
.scene: call    native_scene_played
        cmp     [di + script_value.value], ax
        je      .done                   ; found, with CF clear
        dec     bx
        jnz     .scene
        jmp     .mark
.done:  restore dx, di
        ret

; In:  BX = scene
; Out: AX = prose number of its title
scene_title:
        push    di
        call    scene_record
        mov     ax, [es:di + script_scene.title]
        pop     di
        ret

; In:  BX = scene
; Out: ES:DI = its script_scene
scene_record:
        mov     es, [script_data_segment]
        mov     di, bx
        shl     di, 1
        shl     di, 1
        add     di, SCRIPT_SCENES - script_scene_size
        ret

; Run a scene's function.
; In:  BX = scene
; Destroys: AX, CX, DI
scene_run:
        call    scene_record
        mov     ax, [es:di + script_scene.function]
        xor     cx, cx
        jmp     script_call

; Run a scene again without changing anything: natives that change the world are passed over, and whatever the
; script itself changes is put back.
; In:  BX = scene, DX = segment of a buffer of SCRIPT_STATE_BYTES
scene_recall:
        save    ax, cx, si, di
        mov     es, dx
        mov     si, script_state
        xor     di, di
        mov     cx, SCRIPT_STATE_BYTES
        rep     movsb
        mov     byte [scene_recalling], 1
        call    scene_run
        mov     byte [scene_recalling], 0
        push    ds
        pop     es
        mov     ds, dx
        xor     si, si
        mov     di, script_state
        mov     cx, SCRIPT_STATE_BYTES
        rep     movsb
        push    es
        pop     ds
        restore ax, cx, si, di
        ret
