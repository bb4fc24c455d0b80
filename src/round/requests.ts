// Jobs that wait for something to ask for them, as key handlers do.
namespace pixelPlay.requests {
    /** Returns a function that asks for one run of the handler, in this round. */
    export function add(handler: () => void): () => void {
        let ticket = jobs.NO_TICKET;
        let askedInRound = 0;
        if (handler) jobs.add(() => (askedInRound === rounds.serial ? ticket : jobs.NO_TICKET), handler);
        return () => {
            if (rounds.phase > rounds.Phase.Paused) return;
            ticket++;
            askedInRound = rounds.serial;
        };
    }
}
