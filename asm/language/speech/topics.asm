; Finds whom speech is for, and what it is about. Words that are not known are passed over.

        section .vars
speech_topics:  guarded resb group_size ; what its nouns most likely mean
speech_nouns:   guarded resb group_size ; the words themselves
speech_action:  resw 1                  ; what its last verb means, or 0

        section .text

; Find who listener_token names.
; Out: `things`, without the speaker; CF set if nobody of that name is there, and the fault
; Destroys: AX, BX, CX, DX, SI, DI
listeners_resolve:
        mov     word [things + group.count], 0
        mov     di, [listener_token]
        call    token_make_phrase
        mov     al, REACH_EARSHOT
        call    wanted_anything
        cmp     byte [si + phrase.pronoun], SENSE_LIVING
        je      .pronoun
        call    addressee_resolve
        jnc     things_drop_actor
        cmp     byte [si + phrase.pronoun], 0
        jne     .fault
        mov     al, REACH_NEAR          ; one can talk to a gate too
        call    wanted_anything
        call    candidates_find
        jmp     .found
.pronoun:
        call    pronoun_candidates
        call    candidates_keep_reachable
.found: jcxz    .nobody
        mov     word [candidates + group.count], 1
        jmp     things_add_candidates
.nobody:
        mov     ax, MSG_NOT_IN_EARSHOT
        jmp     fault_in_phrase
.fault: stc
        ret

; Make the first of `phrases` from a noun and the adjective before it, or from a pronoun.
; In:  DI = token
; Out: SI = the phrase
; Destroys: AX, BX, CX
token_make_phrase:
        mov     si, phrases
        call    phrase_open
        call    phrase_extend
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
        jc      .noun
        mov     al, [di + token.senses + sense.kind]
        mov     [si + phrase.pronoun], al
        ret
.noun:  mov     ax, [bx + sense.word]
        mov     [si + phrase.noun], ax
        call    language_noun_is_plural
        jnc     .adjective
        or      byte [si + phrase.flags], PHRASE_PLURAL
.adjective:
        call    token_sense_before
        cmp     byte [bx + sense.kind], SENSE_ADJECTIVE
        jne     .done
        mov     ax, [bx + sense.word]
        mov     [si + phrase.adjectives], ax
.done:  ret

; Out: speech_topics, speech_nouns and speech_action
; Destroys: AX, BX, CX, DX, SI, DI
topics_find:
        call    speech_restore_words
        mov     word [speech_topics + group.count], 0
        mov     word [speech_nouns + group.count], 0
        mov     al, REACH_ANY
        call    wanted_anything
        xor     dx, dx                  ; DL = 1 after a pronoun for a thing or a person, DH = 1 after an unknown word
        mov     [speech_action], dx
        mov     di, [speech_first]
        jmp     .test
.token: cmp     di, [listener_token]
        je      .next
        call    token_pass_long_cue
        jc      .test
        call    token_is_topic
        jc      .noun
        call    speech_note_action
        cmp     byte [di + token.count], 0
        jne     .known
        mov     dh, 1
.known: mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_LIVING
        jb      .next
        cmp     al, SENSE_PLURAL
        ja      .next
        mov     dl, 1
        jmp     .next
.noun:  call    topic_add_noun
.next:  add     di, token_size
.test:  cmp     di, [speech_end]
        jb      .token
        cmp     word [speech_topics + group.count], 0
        jne     .done
        cmp     byte [speech_kind], SPEECH_THIS
        je      topic_add_recent
        cmp     byte [speech_kind], SPEECH_WHY
        je      .done                   ; its pronoun is seldom what is asked about
        cmp     byte [speech_kind], FIRST_QUESTION_SPEECH
        jb      .done
        or      dh, [speech_nouns + group.count] ; in "what is that noise" it points to no earlier noun
        cmp     dx, 1
        je      topic_add_recent
.done:  ret

; Reading the sentence as a command may have passed over words that speech needs, such as all after an "if".
; Destroys: AX, CX, SI, DI
speech_restore_words:
        mov     di, [speech_first]
        jmp     .test
.token: cmp     byte [di + token.count], 1
        jne     .next
        cmp     byte [di + token.senses + sense.kind], SENSE_FILLER
        jne     .next
        cmp     word [di + token.senses + sense.word], 0
        je      .again
.next:  add     di, token_size
.test:  cmp     di, [speech_end]
        jb      .token
        ret
.again: mov     si, [sentence_text]
        mov     cx, [sentence_length]
        call    tokens_open
        mov     ax, [speech_stop]
        jmp     tokens_read_to

; If a word is a verb, note the first action that it means with its prefix, or else with any.
; In:  DI = token
; Destroys: AX, BX, CX, SI
speech_note_action:
        call    language_likeliest_sense
        cmp     byte [bx + sense.kind], SENSE_VERB
        jne     .done
        mov     cx, [bx + sense.prefix]
        mov     ax, [bx + sense.word]
        call    word_meaning
        mov     si, ax                  ; ES:SI = each pair, BX = the usage so far
        mov     bx, [es:si + pair.usage]
        test    bx, bx
        jz      .done
.pair:  cmp     word [es:si + pair.usage], 0
        je      .note
        add     si, pair_size
        cmp     cx, [es:si - pair_size + pair.prefix]
        jne     .pair
        mov     bx, [es:si - pair_size + pair.usage]
.note:  mov     ax, [es:bx + usage.action]
        mov     [speech_action], ax
.done:  ret

; The morning of "good morning" is no topic.
; In:  DI = token
; Out: CF set if a cue of several words starts there, and then DI = the token after it
; Destroys: AX, CX
token_pass_long_cue:
        save    dx, si
        mov     dx, SPEECH_STATEMENT | LAST_KIND_CUE << 8
        call    cue_find
        jnc     .done
        lea     si, [di + token_size]
        mov     ax, cx
        call    tokens_read_to
        cmp     si, di
        jb      .done
        lea     di, [si - token_size]
.done:  restore dx, si
        ret

; A word counts if it is likeliest to be a noun, or an adjective with no noun after it. So does any that can be a noun,
; while an answer is awaited.
; In:  DI = token
; Out: CF set if it does
; Destroys: AX, BX
token_is_topic:
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
        jnc     .done
        cmp     byte [answer_is_awaited], 0
        jne     .yes
        call    language_likeliest_sense
        cmp     byte [bx + sense.kind], SENSE_NOUN
        je      .yes
        cmp     byte [bx + sense.kind], SENSE_ADJECTIVE
        clc
        jne     .done
        lea     ax, [di + token_size]
        cmp     ax, [speech_end]
        jae     .yes
        push    di
        mov     di, ax
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
        pop     di
        cmc
.done:  ret
.yes:   stc
        ret

; In:  DI = token with a noun among its senses, `wanted`
; Destroys: AX, BX, CX, SI
topic_add_noun:
        push    di
        call    token_make_phrase
        mov     bx, [si + phrase.noun]
        mov     di, speech_nouns
        call    group_add
        call    candidates_find
        test    cx, cx
        jnz     .add
        mov     [si + phrase.adjectives], cx    ; the adjective was only talk
        call    candidates_find
        jcxz    .done
.add:   mov     si, candidates + group.members
        mov     di, speech_topics
.thing: lodsw
        mov     bx, ax
        call    group_add
        loop    .thing
.done:  pop     di
        ret

; Make the topic whatever the speaker named last.
; Destroys: BX, DI
topic_add_recent:
        mov     bx, [doing + deed.actor]
        call    character_record
        mov     bx, [di + character.recent]
        test    bx, bx
        jz      .done
        mov     di, speech_topics
        call    group_add
.done:  ret

; In:  BX = room or thing
; Out: CF set if one of the speech's nouns is among its names
; Destroys: AX, CX, SI
speech_mentions:
        mov     si, speech_nouns + group.members
        mov     cx, [speech_nouns + group.count]
        clc
        jcxz    .done
.noun:  lodsw
        call    object_has_word
        jc      .done
        loop    .noun
.done:  ret
