#!/usr/bin/env node
import { resolve } from "node:path";
import process from "node:process";
import { register } from "tsx/esm/api";

// The package's own folder may be read-only once it is installed.
process.env.PIXEL_PLAY_CACHE ??= resolve("built", "cache");
register({ tsconfig: false });
await import("../tools/build/command.ts");
