// Puts a picture on the LEDs, once any of core's show blocks has finished with them.
namespace pixelPlay.ledWriter {
    const POLL_MS = 4;

    /**
     * On a board this is core's `plotImage`, which waits its turn. The simulator runs the body instead. There a
     * show that is queued behind a waiting picture starts a whole interval late, so the picture stays out of the
     * queue. That takes a look inside the simulator: with one that is built differently, it queues after all.
     */
    //% shim=ImageMethods::plotImage
    export function show(picture: Image, offset: number): void {
        if (boardHas("ledMatrixState") && matrixHas("animationQ") && animationsHave("queue")) {
            while (queueHas("0")) basic.pause(POLL_MS);
            picture.plotImage(offset);
        } else {
            picture.showImage(offset, 0);
        }
    }

    // The "@nomask@" prefix keeps `pxt test` from looking for these in the boards' runtimes.
    //% shim=@nomask@runtime::board::hasOwnProperty
    declare function boardHas(name: string): boolean;
    //% shim=@nomask@runtime::board::ledMatrixState::hasOwnProperty
    declare function matrixHas(name: string): boolean;
    //% shim=@nomask@runtime::board::ledMatrixState::animationQ::hasOwnProperty
    declare function animationsHave(name: string): boolean;
    //% shim=@nomask@runtime::board::ledMatrixState::animationQ::queue::hasOwnProperty
    declare function queueHas(place: string): boolean;
}
