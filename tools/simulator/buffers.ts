// MakeCode's simulator forgives uses of `buffer[index]` that corrupt a board's heap. There, the compiled code takes
// the buffer for an array if the index is not a small whole number, or if it writes past the end.
import type { Pxsim } from "./pxsim.ts";

const SMALL_LIMIT = 2 ** 30;

/** Makes those uses stop the program, so that every test and random program looks out for them. */
export function guardBuffers({ BufferMethods: methods }: Pxsim): void {
    const { getByte, setByte } = methods;
    methods.getByte = (buffer, index) => {
        if (!Number.isInteger(index) || Math.abs(index) >= SMALL_LIMIT)
            throw new RangeError(`A board cannot read a buffer at ${index}`);
        return getByte(buffer, index);
    };
    methods.setByte = (buffer, index, value) => {
        if (!Number.isInteger(index) || index < 0 || index >= buffer.data.length)
            throw new RangeError(`A board cannot write a buffer of ${buffer.data.length} bytes at ${index}`);
        setByte(buffer, index, value);
    };
}
