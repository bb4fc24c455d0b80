; r0 = pixels, r1 = left + 256 * right, r2 = top + 256 * bottom, r3 = ink
pixelPlay_paintBox:
    push {r4, r5, r6, lr}
    uxtb r4, r1
    adds r0, r0, r4
    adds r0, #7                 ; columns count from 1
    lsrs r1, r1, #8
    subs r1, r1, r4
    uxtb r4, r2
    lsrs r2, r2, #8
    movs r5, #56
    ands r5, r4                 ; the first row of the page
    subs r4, r4, r5
    subs r2, r2, r5             ; rows from the top of this page to the bottom of the box
    lsls r5, r5, #4
    adds r0, r0, r5
.paintPage:
    movs r5, #255
    movs r6, #255
    lsls r5, r4
    lsls r6, r2
    bics r5, r6                 ; the box's rows in this page
    movs r6, r5                 ; Off sets them (r6) and then flips them (r5)
    cmp r3, #1
    beq .paintRow
    bgt .onlyFlip
    movs r5, #0
    b .paintRow
.onlyFlip:
    movs r6, #0
.paintRow:
    movs r4, r1
.paintColumn:
    ldrb r7, [r0, r4]
    orrs r7, r6
    eors r7, r5
    strb r7, [r0, r4]
    subs r4, #1
    bne .paintColumn
    adds r0, #128
    subs r2, #8
    bgt .paintPage
    pop {r4, r5, r6, pc}

; r0 = pixels, r1 = drawing, r2 = left, r3 = style + (top << 17)
; Each pass goes from left to right over the rows that share both a byte of the drawing and a page of the screen.
pixelPlay_copyDots:
    push {r4, r5, r6, lr}
    adds r0, #8
    lsls r6, r3, #23
    lsrs r6, r6, #26
    adds r6, #1                 ; size
    ldrb r5, [r1, #10]          ; width
    ldrb r7, [r1, #12]          ; height
    push {r0, r2, r3, r6, r7}
    movs r4, r5
    muls r4, r6
    adds r4, r4, r2
    mov lr, r4                  ; the right side
    adds r7, #7
    lsrs r7, r7, #3             ; bytes in a column
    muls r5, r7                 ; bytes in a frame
    lsls r0, r3, #15
    lsrs r0, r0, #24
    muls r0, r5
    adds r0, #8
    ldr r2, [r1, #4]
    subs r2, r2, r0
    cmp r2, r5
    blt .copied                 ; the buffer ends before the frame does
    adds r1, #8
    adds r1, r1, r0
    lsrs r0, r3, #3             ; mirrored, into the carry
    bcc .forwards
    adds r1, r1, r5
    subs r1, r1, r7
    negs r7, r7
.forwards:
    mov r12, r7                 ; from one column to the next
    asrs r2, r3, #17
    movs r3, #0
.copyRows:                      ; r2 = row of the screen, r3 = row of dots, r6 = rows of the screen left for it
    ldr r5, [sp, #16]
    subs r5, r5, r3
    ble .copied
    ldr r0, [sp, #12]
    cmp r0, #1
    beq .unscaled
    movs r5, #1
.unscaled:
    movs r0, #7
    movs r4, #7
    ands r0, r2
    ands r4, r3
    movs r7, #8
    subs r7, r7, r0             ; rows left in the page
    push {r1, r2, r3, r6}
    cmp r6, r7
    ble .dotFits
    movs r6, r7
.dotFits:                       ; r6 = rows of the screen that each dot gets in this pass
    subs r4, r4, r0             ; how far to rotate a byte
    bmi .pageEndsFirst
    subs r7, r7, r4
.pageEndsFirst:
    cmp r5, r7
    ble .rowsFit
    movs r5, r7
.rowsFit:                       ; r5 = rows of dots in this pass
    lsrs r3, r3, #3
    adds r1, r1, r3
    movs r3, #1
    movs r7, #1
    lsls r3, r6
    subs r3, #1                 ; multiplying by this makes a dot taller
    lsls r7, r5
    subs r7, #1
    lsls r7, r0                 ; the mask of this pass's dots
    push {r3, r5, r6}
    lsrs r2, r2, #3
    cmp r2, #7
    bhi .rowsCopied
    lsls r2, r2, #7
    ldr r0, [sp, #28]
    adds r0, r0, r2
    ldr r2, [sp, #36]
    lsls r2, r2, #30
    uxtb r4, r4
    orrs r4, r2                 ; the ink rides on top, where rotating ignores it
    ldr r2, [sp, #32]
    b .nextDots
.inkOff:
    bics r6, r3
    b .storeDots
.copyColumn:
    ldrb r3, [r1, #0]
    add r1, r12
    rors r3, r4
    ands r3, r7
    ldr r5, [sp, #0]
    muls r3, r5
    ldr r5, [sp, #40]
.repeatColumn:
    cmp r2, #127
    bhi .offScreen
    lsls r6, r4, #1             ; Flip into the carry, Off into the sign
    ldrb r6, [r0, r2]
    bcs .inkFlip
    bmi .inkOff
    bics r6, r3
.inkFlip:
    eors r6, r3
.storeDots:
    strb r6, [r0, r2]
.offScreen:
    adds r2, #1
    subs r5, #1
    bne .repeatColumn
.nextDots:
    cmp r2, lr
    blt .copyColumn
.rowsCopied:
    pop {r0, r5, r7}
    pop {r1, r2, r3, r6}
    movs r0, r5
    muls r0, r7
    adds r2, r2, r0
    subs r6, r6, r7
    bne .copyRows
    adds r3, r3, r5
    ldr r6, [sp, #12]
    b .copyRows
.copied:
    add sp, #20
    pop {r4, r5, r6, pc}

; r0 = pixels, r1 = shown, r2 = where to start
pixelPlay_nextChange:
    ldr r3, [r0, #4]
    mov r12, r3
    adds r0, #8
    adds r1, #8
    lsrs r2, r2, #2
    lsls r2, r2, #2
.compareWord:
    cmp r2, r12
    bcs .changeFound            ; the length: there is none
    ldr r3, [r0, r2]
    ldr r7, [r1, r2]
    adds r2, #4
    eors r3, r7
    beq .compareWord
.findByte:
    subs r2, #1
    lsls r3, r3, #8             ; shifts out the last byte, until no difference is left
    bne .findByte
.changeFound:
    movs r0, r2
    b pixelPlay_returnNumber

; r0 = pixels, r1 = shown, r2 = packet, r3 = the first changed byte
pixelPlay_takeRun:
    push {r4, r5, r6}
    adds r3, #8
    adds r0, r0, r3
    adds r1, r1, r3
    adds r2, #15                ; past the packet's seven header bytes
    movs r4, #7
    subs r3, r4, r3
    lsls r3, r3, #25
    lsrs r3, r3, #25            ; columns to the right of the first
    movs r4, #0
.takeByte:
    ldrb r6, [r0, r4]
    ldrb r7, [r1, r4]
    strb r6, [r1, r4]
    strb r6, [r2, r4]
    adds r4, #1
    cmp r6, r7
    beq .unchanged
    movs r5, r4
.unchanged:
    subs r6, r4, r5
    cmp r6, #8
    beq .runTaken
    cmp r4, r3
    bls .takeByte
.runTaken:
    movs r0, r5
    pop {r4, r5, r6}
    b pixelPlay_returnNumber
