// The kit as files that the editor imports. The editor copies an imported kit, whole, into every .hex that
// it saves, and a .hex whose source is too long never opens again. So these files carry only what fits.
import { compressForEditor, editorFiles, MOST_PACKED_BYTES } from "./embed.ts";
import { BuildError } from "./errors.ts";
import { gatherSources, KIT_NAME, readKit, type Files, type PackageConfig } from "./project.ts";

export const IMPORT_FILE_NAME = `${KIT_NAME}.mkcd`;
export const NEW_GAME_FILE_NAME = "new-game.mkcd";

/** What a .hex must have left for a child's own program, compressed. */
export const PROGRAM_ROOM_BYTES = 8192;

// Code, help pages, translated blocks, translated tooltips: the last is the first to be left out.
const PARTS = [
    /\.(ts|asm)$/,
    /^docs\/reference\/(?!README)/,
    /^_locales\/.*(?<!jsdoc)-strings/,
    /jsdoc-strings/
];

const EMPTY_WORKSPACE =
    '<xml xmlns="https://developers.google.com/blockly/xml"><block type="pxt-on-start" x="0" y="0"/></xml>';

/** Comments are a quarter of the code, compressed. Those that make blocks and their tooltips stay. */
function withoutComments(code: string): string {
    const remarks = /^ *(\/\/(?!%)|;).*\n/gm;
    const docComments = /^ *\/\*\*[^]*?\*\/\n/gm;
    const plain = code.replace(remarks, "");
    return /\/\/%.*\bblock/.test(plain) ? plain : plain.replace(docComments, "");
}

/** The help pane draws samples as blocks only for a package that it can download, so they are shown as text. */
function withTextSamples(page: string): string {
    return page
        .replace(/^```package\n[^`]*```\n/gm, "")
        .replace(/^```(blocks|sig)$/gm, "```typescript-ignore");
}

function partsOfKit(kit: Files, parts: RegExp[]): Files {
    const config = JSON.parse(kit["pxt.json"]) as PackageConfig;
    const files = config.files.filter((path) => parts.some((part) => part.test(path)));
    const shorten = (path: string): string =>
        path.endsWith(".md") ? withTextSamples(kit[path]) : withoutComments(kit[path]);
    return {
        "pxt.json": JSON.stringify({ ...config, files, testFiles: [], fileDependencies: {} }),
        ...Object.fromEntries(files.map((path) => [path, shorten(path)]))
    };
}

/** The kit's code, and as many of its other parts as leave room for a program. */
export function kitThatFits(kit = readKit()): Files {
    for (let count = PARTS.length; count > 0; count--) {
        const files = partsOfKit(kit, PARTS.slice(0, count));
        // In a project the kit is one file of JSON, which is then stored as JSON again.
        const { length } = compressForEditor(JSON.stringify(JSON.stringify(files)));
        if (length + PROGRAM_ROOM_BYTES <= MOST_PACKED_BYTES) return files;
    }
    throw new BuildError("The kit's code leaves no room for a program in a .hex that the editor saves.");
}

function projectFile(name: string, editor: string, files: Files): Buffer {
    const meta = { cloudId: "pxt/microbit", editor, name };
    return compressForEditor(JSON.stringify({ meta, source: JSON.stringify(files) }));
}

/** The kit as one file for the editor's Extensions, Import File. */
export function kitImportFile(): Buffer {
    return projectFile(KIT_NAME, "tsprj", kitThatFits());
}

/** An empty project with the kit inside, for editors that have no Import File under Extensions. */
export function newGameFile(): Buffer {
    const name = "my game";
    const sources = gatherSources({ name, kit: false, files: { "main.blocks": EMPTY_WORKSPACE } });
    return projectFile(name, "blocksprj", editorFiles({ ...sources, kit: kitThatFits() }));
}
