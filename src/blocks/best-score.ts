namespace pixelPlay {
    /**
     * The highest score that any round has ended with.
     */
    //% blockId=pixelPlay_bestScore block="best score"
    //% group="Score" weight=40 advanced=true help=github:pixel-play/docs/reference/best-score
    export function bestScore(): number {
        if (scores.bestLabel !== undefined) return scores.best;
        if (rounds.result !== undefined)
            board.warn('"best score" stays 0. Make the sprites in "on new game", or add "keep best score".');
        return 0;
    }

    /**
     * Saves the best score in the micro:bit. Downloading a different program starts it again from 0.
     */
    //% blockId=pixelPlay_keepBestScore block="keep best score when switched off"
    //% group="Score" weight=35 advanced=true help=github:pixel-play/docs/reference/keep-best-score
    export function keepBestScore(): void {
        bestKeeper.start();
    }

    /**
     * Sets the best score to 0, and empties any table of high scores.
     */
    //% blockId=pixelPlay_forgetSavedScores block="forget saved scores"
    //% group="Score" weight=30 advanced=true help=github:pixel-play/docs/reference/forget-saved-scores
    export function forgetSavedScores(): void {
        scores.setBest(0);
        saved.forget();
    }

    /**
     * Whether scores can be saved here. They cannot with Bluetooth on, or if the program fills the micro:bit.
     */
    //% blockId=pixelPlay_canSaveScores block="scores can be saved"
    //% group="Score" weight=25 advanced=true help=github:pixel-play/docs/reference/can-save-scores
    export function canSaveScores(): boolean {
        return flash.isUsable();
    }
}
