// Sends a steered sprite to where its player's dial points, whenever the dial is turned.
namespace pixelPlay.dialSteering {
    // For each player, the track that was last sent somewhere, and the dial's level at the time.
    //% whenUsed
    const lastTracks: tracks.Track[] = [];
    //% whenUsed
    const lastLevels: number[] = [];

    /** Setting it is what links the following into a program. */
    //% whenUsed
    export let isOn = listen(Player.One) + listen(Player.Two);

    function listen(player: Player): number {
        return events.on(player + events.STEERED, (track: tracks.Track, cells: number) => {
            if (motion.beat === motion.Beat.Extra) return;
            const level = dials.level(player);
            if (level === dials.NONE) return;
            if (lastLevels[player] === level) if (lastTracks[player] === track) return;
            lastLevels[player] = level;
            lastTracks[player] = track;
            const cell = track.cell;
            const progress = (dials.position(level, cells - track.size) - cell) * tracks.CELL;
            track.progress = progress;
        });
    }
}
