import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import lzma from "lzma";

/** Text that compresses to a little over this many bytes. */
export const noise = (bytes: number) => createHash("shake256", { outputLength: bytes }).digest("base64");

/** The project inside a .hex. It fails unless the header's length is that of the records which follow. */
export function embeddedSource(hex: string) {
    const records = [...hex.matchAll(/^:10....0E(.{32})/gm)].map(([, data]) => data);
    const bytes = Buffer.from(records.join(""), "hex");
    const metaEnd = 16 + bytes.readUInt16LE(8);
    const packedBytes = bytes.readUInt32LE(10);
    assert.equal(Math.ceil((metaEnd + packedBytes) / 16), records.length, "The header's length is wrong");
    const { headerSize } = JSON.parse(bytes.subarray(16, metaEnd).toString());
    const text = lzma.decompress(bytes.subarray(metaEnd, metaEnd + packedBytes));
    return { packedBytes, files: JSON.parse(text.slice(headerSize)) };
}
