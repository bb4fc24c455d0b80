declare module "lzma" {
    const lzma: {
        /** Returns signed bytes. */
        compress(text: string, level: number): number[];
        decompress(bytes: Uint8Array): string;
    };
    export default lzma;
}
