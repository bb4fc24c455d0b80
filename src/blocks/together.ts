namespace pixelPlay {
    /**
     * Plays a two-player game on two micro:bits. Put the same program on both, and press A on both.
     */
    //% blockId=pixelPlay_playTogether block="play together on two micro:bits"
    //% subcategory="Two players" weight=100 help=github:pixel-play/docs/reference/play-together
    export function playTogether(): void {
        link.start();
    }
}
