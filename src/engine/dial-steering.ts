// Sends a steered sprite to where its player's dial points, whenever the dial is turned.
namespace pixelPlay.dialSteering {
    // For each player, the sprite that was last sent somewhere, and the dial's level at the time.
    //% whenUsed
    const lastSprites: Sprite[] = [];
    //% whenUsed
    const lastLevels: number[] = [];

    /** 1 once there is a dial. */
    //% whenUsed
    export let isOn = listen(Axis.LeftRight) + listen(Axis.UpDown);

    function listen(axis: Axis): number {
        return events.on(axis + events.STEERED, (sprite: Sprite, player: Player) => {
            if (isOn === 1) if (motion.isStep) follow(sprite, axis, player & 1);
        });
    }

    function follow(sprite: Sprite, axis: Axis, player: Player): void {
        const level = dials.level(player);
        if (level === dials.NONE) return;
        if (level === lastLevels[player]) if (sprite === lastSprites[player]) return;
        lastLevels[player] = level;
        lastSprites[player] = sprite;
        const track = tracks.of(sprite, axis);
        track.progress = (dials.position(level, tracks.lastCell(sprite, axis)) - track.cell) * tracks.CELL;
    }
}
