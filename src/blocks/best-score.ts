namespace pixelPlay {
    /**
     * The highest score that any round has ended with.
     */
    //% blockId=pixelPlay_bestScore block="best score"
    //% subcategory="Score and time" group="High scores" weight=95 help=github:pixel-play/docs/reference/best-score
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
    //% subcategory="Score and time" group="High scores" weight=100 help=github:pixel-play/docs/reference/keep-best-score
    export function keepBestScore(): void {
        bestKeeper.start();
    }

    /**
     * Sets the best score to 0, and empties any table of high scores.
     */
    //% blockId=pixelPlay_forgetSavedScores block="forget saved scores"
    //% subcategory="Score and time" group="High scores" weight=80 help=github:pixel-play/docs/reference/forget-saved-scores
    export function forgetSavedScores(): void {
        scores.setBest(0);
        saved.forget();
    }

    /**
     * Whether scores can be saved here. They cannot with Bluetooth on, or if the program fills the micro:bit.
     */
    //% blockId=pixelPlay_canSaveScores block="scores can be saved"
    //% subcategory="Score and time" group="High scores" weight=85 help=github:pixel-play/docs/reference/can-save-scores
    export function canSaveScores(): boolean {
        return flash.isUsable();
    }
}
