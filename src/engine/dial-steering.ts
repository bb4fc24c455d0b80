// Sends a steered sprite to where its player's dial points, whenever the dial is turned.
namespace pixelPlay.dialSteering {
    // For each player, the track that was last sent somewhere, and the dial's level at the time.
    //% whenUsed
    const lastTracks: tracks.Track[] = [];
    //% whenUsed
    const lastLevels: number[] = [];

    /** Using this is what makes sprites follow dials. */
    //% whenUsed
    export let isOn = events.on(events.STEERED, follow);

    function follow(track: tracks.Track, player: Player): void {
        if (isOn === 0) return;
        if (motion.isStep === false) return;
        const level = dials.level(player);
        if (level === dials.NONE) return;
        if (level === lastLevels[player]) if (track === lastTracks[player]) return;
        lastLevels[player] = level;
        lastTracks[player] = track;
        track.progress = 0;
        tracks.travel(track, dials.position(level, tracks.lastCell(track)) - track.cell);
    }
}
