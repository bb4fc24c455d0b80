// Keeps the best score in the saved record.
namespace pixelPlay.bestKeeper {
    //% whenUsed
    const part = events.on(events.RECORD, saveNewBest);
    let isKeeping: boolean | undefined;

    export function start(): void {
        events.use(part);
        if (isKeeping === true) return;
        saved.open();
        scores.setBest(Math.max(saved.values[saved.BEST_AT], scores.best));
        isKeeping = true;
    }

    export function stop(): void {
        isKeeping = false;
    }

    function saveNewBest(): void {
        if (isKeeping !== true) return;
        if (saved.values[saved.BEST_AT] === scores.best) return;
        saved.values[saved.BEST_AT] = scores.best;
        saved.write();
    }
}
