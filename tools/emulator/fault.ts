/** The program did something that would crash or corrupt a real board. */
export class Fault extends Error {
    override name = "Fault";

    /** `panicCode` is the number that the board would show after its sad face. */
    constructor(
        message: string,
        readonly panicCode?: number
    ) {
        super(message);
    }
}
