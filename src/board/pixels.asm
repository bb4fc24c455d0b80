; r0 = pixels, r1 = left + 256 * width, r2 = top + 256 * height, r3 = ink
pixelPlay_paintBox:
    push {r4, r5, r6, r7, lr}
    uxtb r4, r1
    adds r0, r0, r4
    adds r0, #7                 ; columns count from 1
    lsrs r1, r1, #8
    uxtb r4, r2
    lsrs r2, r2, #8
    lsrs r5, r4, #3
    lsls r5, r5, #7
    adds r0, r0, r5
    movs r5, #7
    ands r4, r5
    adds r2, r2, r4             ; rows from the top of this page to the bottom of the box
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
    pop {r4, r5, r6, r7, pc}

; r0 = pixels, r1 = shown, r2 = where to start
pixelPlay_nextChange:
    adds r0, #8
    adds r1, #8
    lsrs r2, r2, #2
    lsls r2, r2, #2
.compareWord:
    lsrs r3, r2, #10
    bne .changeFound            ; 1024: there is none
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
