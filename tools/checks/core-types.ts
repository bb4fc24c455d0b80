// Writes MakeCode's core library to built/core-types as declarations, since its source fails strict checking.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import typescript from "typescript";
import { KIT_FOLDER } from "../build/paths.ts";
import { builtFolders } from "../build/toolchain.ts";

const sourceFolder = join(KIT_FOLDER, "built", "core-source");
const typesFolder = join(KIT_FOLDER, "built", "core-types");
const target = JSON.parse(
    readFileSync(join(builtFolders().target, "target.json"), "utf8")
) as pxt.TargetBundle;

mkdirSync(sourceFolder, { recursive: true });
mkdirSync(typesFolder, { recursive: true });

// The link between two boards uses only the radio's lowest calls.
writeFileSync(join(typesFolder, "radio.d.ts"), target.bundledpkgs.radio["shims.d.ts"]);

const paths = Object.entries(target.bundledpkgs.core)
    .filter(([name]) => name.endsWith(".ts"))
    .map(([name, text]) => {
        const path = join(name.endsWith(".d.ts") ? typesFolder : sourceFolder, name);
        writeFileSync(path, text);
        return path;
    });

typescript
    .createProgram(paths, {
        target: typescript.ScriptTarget.ES2015,
        noLib: true,
        types: [],
        strict: false,
        noCheck: true,
        declaration: true,
        emitDeclarationOnly: true,
        rootDir: sourceFolder,
        outDir: typesFolder
    })
    .emit();
