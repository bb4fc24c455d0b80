namespace pixelPlay {
    /**
     * Lets A and B, a gamepad or a dial move a sprite.
     * @param sprite the sprite to move
     * @param movement which ways it can move
     * @param speed cells a second while a button is held; 0 picks a speed that suits the screen
     * @param player whose sprite it is; with a player 2, A and B are player 1's and the gamepad is player 2's
     */
    //% blockId=pixelPlay_moveWithButtons block="move $sprite with buttons $movement || speed $speed for $player"
    //% inlineInputMode=inline sprite.shadow=variables_get sprite.defl=mySprite speed.min=0 speed.max=200
    //% group="Buttons" weight=100 help=github:pixel-play/docs/reference/move-with-buttons
    export function moveWithButtons(
        sprite: Sprite,
        movement: Movement,
        speed?: number,
        player: Player = Player.One
    ): void {
        if (sprites.isLive(sprite) === false) return;
        if (player === Player.Two) {
            keys.share();
            scores.showTwo(true);
        }
        steering.attach(sprite, movement, tracks.thousandths(speed as number), player);
    }

    /**
     * Does something as soon as a button goes down during the game.
     * @param key the button; A and B together are fire
     * @param handler what to do
     */
    //% blockId=pixelPlay_onPress block="on $key pressed" afterOnStart=true key.defl=pixelPlay.Key.A
    //% group="Buttons" weight=95 help=github:pixel-play/docs/reference/on-press
    export function onPress(key: Key, handler: () => void): void {
        setUp.addKeyHandler(key, 0, handler);
    }

    /**
     * Whether a button is down now.
     * @param key the button; A and B together are fire
     */
    //% blockId=pixelPlay_isHeld block="$key is held" key.defl=pixelPlay.Key.A
    //% group="Buttons" weight=90 help=github:pixel-play/docs/reference/is-held
    export function isHeld(key: Key): boolean {
        const mask = namedKeys.name(key);
        events.use(keys.part);
        clock.tick();
        return (namedKeys.widen(keys.held) & mask) !== 0;
    }

    /**
     * Does something when a button comes back up during the game.
     * @param key the button; A and B together are fire
     * @param handler what to do
     */
    //% blockId=pixelPlay_onRelease block="on $key released" afterOnStart=true key.defl=pixelPlay.Key.A
    //% group="Buttons" weight=60 advanced=true help=github:pixel-play/docs/reference/on-release
    export function onRelease(key: Key, handler: () => void): void {
        setUp.addKeyHandler(key, keys.RELEASE_SHIFT, handler);
    }
}
