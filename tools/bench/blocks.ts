import { kitApi } from "../build/convert.ts";

export interface Block {
    /** With its namespace. */
    name: string;
    /** The smallest call of it. It needs a variable named `sprite` if it takes one. */
    call: string;
}

const ARGUMENTS: Record<string, string | undefined> = {
    number: "1",
    boolean: "true",
    string: '"A"',
    Image: "images.createImage(`#`)",
    "pixelPlay.Sprite": "sprite"
};

function argumentFor({ type, isEnum }: pxtc.ParameterDesc): string {
    const argument = isEnum ? "0" : type.includes("=>") ? "() => {}" : ARGUMENTS[type];
    if (argument === undefined) throw new Error(`The benchmark has no sample of the type ${type}.`);
    return argument;
}

/** The kit's public functions. */
export async function listBlocks(): Promise<Block[]> {
    return Object.entries((await kitApi()).symbols)
        .filter(([, { attributes }]) => attributes.blockId)
        .map(([name, { parameters }]) => ({
            name,
            call: `${name}(${parameters.map(argumentFor).join(", ")})`
        }));
}
