; Leaves the card in a text mode of 132×50, as its maker's utility would.
fixture_prepare:
        mov     ax, 1112h               ; the ROM's font of eight lines
        xor     bl, bl
        int     10h
        mov     dx, 3D4h
        mov     ax, 0011h               ; lets the next register be written
        out     dx, ax
        mov     ax, 132 << 8 | 02h      ; where the blanking starts
        out     dx, ax
        mov     ax, 131 << 8 | 01h      ; the last column
        out     dx, ax
        mov     ax, 66 << 8 | 13h       ; a row's length, in pairs of cells
        out     dx, ax
        mov     ax, 40h
        mov     es, ax
        mov     word [es:4Ah], 132
        ret
