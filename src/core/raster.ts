// The bytes that an OLED or a matrix shows, for copying to a second board without knowing which it is.
namespace pixelPlay.raster {
    /** It is unset in a game on the LEDs. Its length is a multiple of 4, and at most 1,024. */
    export let bytes: Buffer;
    /** While another board fills the bytes, the display must look for changes in them by itself. */
    export let isRemote: boolean | undefined;

    export function offer(displayBytes: Buffer): Buffer {
        return (bytes = displayBytes);
    }

    export function fillFrom(remote: Buffer): void {
        bytes.write(0, remote);
        isRemote = true;
    }
}
