import koffi, { type LibraryHandle } from "koffi";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";

const LIBRARY = "libunicorn.so.2";
const INSTALL_HINT = "On Debian or Ubuntu, run: sudo apt-get install libunicorn2 gcc libc6-dev";
const HOOK_SOURCE = join(import.meta.dirname, "cycles.c");
const CACHE_FOLDER = join(import.meta.dirname, "../../../built/emulator");

// Numbers from unicorn.h and arm.h.
export const ARCHITECTURE_ARM = 1;
export const MODE_THUMB_M_CLASS = 16 | 32;
export const CpuModel = { cortexM0: 7, cortexM4: 9 };
export const Control = { useExits: 0x44000004, cpuModel: 0x44000007 };
export const Access = { readAndExecute: 5, all: 7 };
export const Hook = { exception: 1, block: 8, protectedWrite: 256 };
export const Register = { lr: 10, pc: 11, sp: 12, r0: 66, ipsr: 114, xpsr: 120, primask: 123 };

// Pointers are declared as integers wherever they are only handed back, which is the cheapest form to convert.
export const Callback = {
    read: koffi.pointer(koffi.proto("uint64_t", ["uintptr_t", "uint64_t", "uint32_t"])),
    write: koffi.pointer(koffi.proto("void", ["uintptr_t", "uint64_t", "uint32_t", "uint32_t"])),
    exception: koffi.pointer(koffi.proto("void", ["uintptr_t", "uint32_t"])),
    protectedWrite: koffi.pointer(koffi.proto("bool", ["uintptr_t", "int", "uint64_t", "int", "uint32_t"])),
    watched: koffi.pointer(koffi.proto("void", ["uint32_t"]))
};

const PROTOTYPES = {
    open: "int uc_open(int, int, _Out_ void **)",
    close: "int uc_close(void *)",
    control: "int uc_ctl(void *, int, ...)",
    describeError: "const char *uc_strerror(int)",
    mapMemory: "int uc_mem_map_ptr(void *, uint64_t, size_t, uint32_t, void *)",
    mapRegisters: "int uc_mmio_map(void *, uint64_t, size_t, void *, void *, void *, void *)",
    addHook: "int uc_hook_add(void *, _Out_ void **, int, void *, void *, uint64_t, uint64_t, ...)",
    readRegister: "int uc_reg_read(void *, int, void *)",
    writeRegister: "int uc_reg_write(void *, int, void *)",
    start: "int uc_emu_start(void *, uint64_t, uint64_t, uint64_t, size_t)",
    newContext: "int uc_context_alloc(void *, _Out_ void **)",
    freeContext: "int uc_context_free(void *)",
    saveContext: "int uc_context_save(void *, void *)",
    restoreContext: "int uc_context_restore(void *, void *)"
};

export type Unicorn = Record<keyof typeof PROTOTYPES, ReturnType<LibraryHandle["func"]>> & {
    /** `on_block` of cycles.c. */
    blockHook: unknown;
    /** Held because koffi unloads a library that nothing refers to. */
    hookLibrary: LibraryHandle;
};

function needing<T>(what: string, action: () => T): T {
    try {
        return action();
    } catch (cause) {
        throw new Error(`The emulated board needs ${what}. ${INSTALL_HINT}`, { cause });
    }
}

function compileHook(): string {
    const digest = createHash("sha256").update(readFileSync(HOOK_SOURCE)).digest("hex").slice(0, 16);
    const path = join(CACHE_FOLDER, `cycles-${process.arch}-${digest}.so`);
    if (existsSync(path)) return path;
    mkdirSync(dirname(path), { recursive: true });
    // Test files run side by side, so none may see a half-written library.
    const draft = `${path}.${process.pid}`;
    execFileSync("gcc", ["-O2", "-shared", "-fPIC", HOOK_SOURCE, `-l:${LIBRARY}`, "-o", draft]);
    renameSync(draft, path);
    return path;
}

function load(): Unicorn {
    const library = needing("the Unicorn library", () => koffi.load(LIBRARY));
    const hookLibrary = koffi.load(needing("gcc, to build its cycle counter", compileHook));
    const functions = Object.entries(PROTOTYPES).map(([name, prototype]) => [name, library.func(prototype)]);
    return {
        ...Object.fromEntries(functions),
        hookLibrary,
        blockHook: hookLibrary.symbol("on_block")
    } as Unicorn;
}

let loaded: Unicorn | undefined;

export function loadUnicorn(): Unicorn {
    return (loaded ??= load());
}
