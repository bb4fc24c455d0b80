; Every program pays for this whole file, so it must stay under 512 bytes.
; Cortex-M0 instructions only. Numbers arrive as plain integers and return as 2n + 1.
; A Buffer arrives unchecked, with its bytes at +8. r7 is scratch.
; The TypeScript beside this file describes each routine.

    .balign 4

; r0 = the lower button's bit. B is nine bits above A on both boards.
pixelPlay_readButtons:
    ldr r1, .gpioIn
    ldr r1, [r1, #0]
    mvns r1, r1                 ; a pressed button reads 0
    lsrs r1, r0
    lsls r0, r1, #22
    lsrs r0, r0, #31            ; B
    lsrs r1, r1, #1             ; A, into the carry
    adcs r0, r0
    b pixelPlay_returnNumber

; r0 = address
pixelPlay_readHalfWord:
    ldrh r0, [r0, #0]
    b pixelPlay_returnNumber

pixelPlay_softDeviceState:
    movs r0, #0
    push {r0}
    mov r0, sp
    svc #18                     ; sd_softdevice_is_enabled
    pop {r0}
pixelPlay_returnNumber:
    lsls r0, r0, #1
    adds r0, #1
    bx lr

; r0 = milliseconds
pixelPlay_timerLeadMs:
    ldr r1, .timer1Capture
    ldr r1, [r1, #0]
    movs r2, #125
    lsls r2, r2, #3
    muls r0, r2
    subs r0, r1, r0
    sxth r0, r0                 ; the timer has 16 bits
    asrs r0, r0, #10            ; near enough to 1000, as the next call takes up what is left
    b pixelPlay_returnNumber

; r0 = address, r1 = low half, r2 = high half
pixelPlay_writeWord:
    lsls r2, r2, #16
    orrs r1, r2
    str r1, [r0, #0]
    bx lr

; As pixelPlay_writeWord, with r3 = NVMC mode (1 write, 2 erase)
pixelPlay_programFlash:
    push {r4, lr}
    ldr r4, .nvmcConfig
    bl .setFlashMode
    cmp r3, #1
    beq .storeWord
    movs r1, r0
    adds r0, r4, #4             ; ERASEPAGE
.storeWord:
    bl pixelPlay_writeWord
    bl .awaitFlash
    movs r3, #0
    bl .setFlashMode
    pop {r4, pc}
.setFlashMode:
    str r3, [r4, #0]
.awaitFlash:
    subs r7, r4, #5
    subs r7, #255               ; READY
    ldr r7, [r7, #0]
    cmp r7, #0
    beq .awaitFlash
    bx lr

    .balign 4
.gpioIn:
    .word 0x50000510
.timer1Capture:
    .word 0x40009548
.nvmcConfig:
    .word 0x4001e504

; r0 = buffer, r1 = first byte, r2 = count (0 reads one byte), r3 = address
; Throughout: r4 = tasks, r6 = events, r5 = settings, r12 = polls before giving up.
pixelPlay_transfer:
    push {r4, r5, r6, r7, lr}
    adds r0, #8
    adds r0, r0, r1
    ldr r4, .twiTasks
    movs r1, #1
    lsls r1, r1, #8
    adds r6, r4, r1
    lsls r5, r1, #2
    adds r5, r5, r6
    movs r1, #136
    str r3, [r5, r1]            ; ADDRESS
    adds r1, r2, #4
    lsls r1, r1, #8
    mov r12, r1
    ldr r1, [r5, #36]           ; FREQUENCY, which other devices get back afterwards
    push {r1}
    ldr r1, [r5, #0]            ; ENABLE is 6 for V2's DMA master
    cmp r1, #6
    beq .withDma

    movs r1, #205               ; 400 kHz
    bl .prepareFast
    cmp r2, #0
    beq .readByte
    str r7, [r4, #8]            ; STARTTX
.sendByte:
    ldrb r1, [r0, #0]
    str r1, [r5, #28]           ; TXD
    movs r1, #28                ; TXDSENT
    bl .await
    beq .failed
    adds r0, #1
    subs r2, #1
    bne .sendByte
.sendStop:
    movs r7, #1
    str r7, [r4, #20]           ; STOP
    b .stopping
.readByte:
    movs r1, #2                 ; stop after the byte
    str r1, [r6, r3]
    str r7, [r4, #0]            ; STARTRX
    movs r1, #8                 ; RXDREADY
    bl .await
    beq .failed
    ldr r1, [r5, #24]           ; RXD
    strb r1, [r0, #0]
    b .stopping

.withDma:
    movs r1, #196               ; 390 kHz: at 400, SCL is low for too short a time (erratum 219)
    bl .prepareFast
    cmp r2, #0
    beq .readWithDma
    str r0, [r5, #68]           ; TXD.PTR
    str r2, [r5, #72]           ; TXD.MAXCNT
    str r7, [r4, #8]            ; STARTTX
    movs r1, #96                ; LASTTX. Its shortcut to STOP can be missed when interrupts are busy.
    bl .await
    beq .failed
    b .sendStop
.readWithDma:
    str r0, [r5, #52]           ; RXD.PTR
    str r7, [r5, #56]           ; RXD.MAXCNT
    lsls r1, r7, #12            ; stop after the last byte
    str r1, [r6, r3]
    str r7, [r4, #0]            ; STARTRX

.stopping:
    movs r0, #3                 ; returns 1
    movs r1, #4                 ; STOPPED
    bl .await
    bne .finished
.failed:
    movs r7, #0
    str r7, [r6, #36]           ; ERROR
    movs r0, #1                 ; returns 0
    str r0, [r4, #20]           ; STOP
    movs r1, #4
    bl .await
.finished:
    pop {r1}
    bl .prepare
    pop {r4, r5, r6, r7, pc}

; Sets FREQUENCY to r1 and clears what a transfer leaves. Returns 1 in r7, and in r3 the way from r6 to SHORTS.
.prepareFast:
    lsls r1, r1, #19
.prepare:
    ldr r7, [r5, #0]
    movs r3, #0
    str r3, [r5, #0]            ; disabled while the speed changes
    str r1, [r5, #36]
    str r7, [r5, #0]
    str r3, [r6, #4]            ; STOPPED
    str r3, [r6, #28]           ; TXDSENT
    str r3, [r6, #36]           ; ERROR
    str r3, [r6, #96]           ; LASTTX
    movs r1, r5
    subs r1, #60
    movs r7, #7
    str r7, [r1, #0]            ; ERRORSRC
    movs r1, #0
    subs r3, r6, r4
    str r1, [r6, r3]
    movs r7, #1
    bx lr

; Waits for the event at r6 + r1, and clears it. Sets the zero flag on an error or a time-out.
.await:
    mov r7, r12
.poll:
    ldr r3, [r6, #36]
    cmp r3, #1
    beq .awaited
    ldr r3, [r6, r1]
    cmp r3, #0
    bne .arrived
    subs r7, #1
    bne .poll
.awaited:
    bx lr
.arrived:
    movs r3, #0
    str r3, [r6, r1]
    cmp r3, #1
    bx lr

    .balign 4
.twiTasks:
    .word 0x40003000
