namespace pixelPlay {
    /**
     * The oldest sprite of a kind, such as the player of a map.
     * @param kind the kind to look for
     */
    //% blockId=pixelPlay_firstOfKind block="the $kind"
    //% subcategory="Maps" group="Sprites" weight=100 help=github:pixel-play/docs/reference/first-of-kind
    export function firstOfKind(kind: Kind): Sprite {
        return terrain.first(kind) as Sprite;
    }

    /**
     * Sets up each new sprite or tile of a kind, however it was made, before it first moves.
     * @param kind the kind to set up
     * @param handler what to do with the new sprite
     */
    //% blockId=pixelPlay_onCreated block="on $kind $sprite created"
    //% draggableParameters=reporter afterOnStart=true kind.defl=pixelPlay.Kind.Enemy
    //% subcategory="Maps" group="Sprites" weight=95 help=github:pixel-play/docs/reference/on-created
    export function onCreated(kind: Kind, handler: (sprite: Sprite) => void): void {
        misfits.noteBlock("on created");
        newcomers.watch(kind);
        setUp.addHandler(events.NEWCOMER + kind, handler);
    }

    /**
     * Makes a sprite go to and fro. It turns at walls and edges, and at the end of a ledge that it walks on.
     * @param sprite the sprite that patrols
     * @param axis which ways it goes
     * @param speed cells a second; 0 picks a speed that suits the screen, and less than 0 starts left or up
     */
    //% blockId=pixelPlay_patrol block="make $sprite patrol $axis || at speed $speed" inlineInputMode=inline
    //% sprite.shadow=variables_get sprite.defl=sprite
    //% subcategory="Action" group="Moving" weight=95 help=github:pixel-play/docs/reference/patrol
    export function patrol(sprite: Sprite, axis: Axis, speed?: number): void {
        if (sprites.canChange(sprite) === true)
            patrols.attach(sprite, axis, tracks.thousandths(speed as number));
    }

    /**
     * Shoots a new sprite out of the side of another.
     * @param sprite the sprite that shoots
     * @param kind what the new sprite is
     * @param speedX cells a second to the right; less than 0 goes left
     * @param speedY cells a second downwards; less than 0 goes up
     */
    //% blockId=pixelPlay_launchFrom block="from $sprite launch $kind speed x $speedX y $speedY" inlineInputMode=inline
    //% sprite.shadow=variables_get sprite.defl=mySprite kind.defl=pixelPlay.Kind.Shot speedY.defl=-10
    //% subcategory="Action" group="Sprites" weight=100 help=github:pixel-play/docs/reference/launch-from
    export function launchFrom(sprite: Sprite, kind: Kind, speedX: number, speedY: number): void {
        if (sprites.canRead(sprite) === true) shots.launch(sprite, kind, speedX, speedY);
    }

    /**
     * Takes a sprite out of the game in a burst of sparks.
     * @param sprite the sprite that explodes
     */
    //% blockId=pixelPlay_explode block="explode $sprite" sprite.shadow=variables_get sprite.defl=other
    //% subcategory="Action" group="Sprites" weight=95 help=github:pixel-play/docs/reference/explode
    export function explode(sprite: Sprite): void {
        if (sprites.canRead(sprite) === false) return;
        bursts.add(sprite);
        remove(sprite);
    }

    /**
     * Makes a sprite blink for a while, and keeps enemies, bombs, bosses and danger from touching it.
     * @param sprite the sprite to protect
     * @param ms how long, in milliseconds
     */
    //% blockId=pixelPlay_protect block="protect $sprite for $ms ms"
    //% sprite.shadow=variables_get sprite.defl=sprite ms.shadow=timePicker ms.defl=2000
    //% subcategory="Action" group="Sprites" weight=90 help=github:pixel-play/docs/reference/protect
    export function protect(sprite: Sprite, ms: number): void {
        if (sprites.canChange(sprite) === true) protection.give(sprite, ms);
    }

    /**
     * Stops a sprite. It loses its speed, and no longer follows, patrols or moves with the buttons.
     * @param sprite the sprite to stop
     */
    //% blockId=pixelPlay_stop block="stop $sprite" sprite.shadow=variables_get sprite.defl=mySprite
    //% subcategory="Action" group="Moving" weight=90 help=github:pixel-play/docs/reference/stop
    export function stop(sprite: Sprite): void {
        if (sprites.canRead(sprite) === false) return;
        sprite.pilot = undefined;
        tracks.setMotion(sprite.x, 0, 0);
        tracks.setMotion(sprite.y, 0, 0);
    }
}
