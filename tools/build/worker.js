// A worker thread does not inherit the TypeScript loader, so its entry point is plain JavaScript.
import { register } from "tsx/esm/api";

register({ tsconfig: false });
export default (await import("./hex-file.ts")).writeHexFile;
