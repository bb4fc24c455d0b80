// Written by `npm run font` from the pictures in assets/font.txt. Edit those, not this file.
namespace pixelOled.font {
    export const FIRST_CHARACTER = 32;
    export const BOX_FRAME = 95;
    export const RECORD_BYTES = 13;

    /** A drawing of 5x8 dots with a frame for each of characters 32 to 126, and then a box. */
    //% whenUsed
    export const ASCII = hex`
        8701050008000000
        0000000000 004f5f0000 0307000307 247e247e24 4c4aff4a3a 4333086661 784f4d3368 0003070000
        001c3e4100 00413e1c00 020e070e02 10107c1010 80e0600000 1010101000 0060600000 40701c0701
        3e7f417f3e 44467f7f40 7179494f46 4145457f3a 1f1f107e7e 2767457d39 3c7e4b7930 0161791f07
        3a7f457f3a 064f693f1e 006c6c0000 80ec6c0000 1038284444 2828282800 4444283810 0159590f06
        7e415d550f 7c1211117f 7f45454638 7e41414143 7f4141423c 7e45454541 7e09090901 7e41414939
        7f1010107f 41417f4141 704041413f 7f08081463 7f40404040 7f060c067f 7f060c187f 7e4141413f
        7e1111110f 7e4161c1bf 7e1111314f 6649494931 01017f0101 7f4040403f 7f4020100f 7f3018307f
        6314081463 0708780807 6151494543 007f7f4100 01071c7040 00417f7f00 0406030604 8080808080
        0001030200 605454547c 7f4844443c 7844444444 784444247f 785454544c 087e090901 b8a4a4a47c
        7f0804047c 44447d4040 c084847d00 7f10101864 01017f4040 78047c047c 7c0804047c 784444443c
        f82424241c 38242414fc 7c0804040c 5854545434 047f444424 7c4040207c 7c4020100c 7c407c403c
        4428102844 bca0a0a07c 4464544c44 0808774141 0000ff0000 4141770808 1008181008 7f4141417f`;

    /**
     * Characters 160 to 255, from font.jres. Each record is a drawing with the character's code in place of its mark.
     * For a board, the compiler keeps the records whose characters are in the program's strings, and any whose code is
     * below 128: so the degree sign is stored with 128 taken off.
     */
    //% whenUsed jres
    export const LATIN = hex``;
}
