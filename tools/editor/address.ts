import { KIT_NAME } from "../build/project.ts";

/** Stands for the kit's repository. GitHub allows no two hyphens in a row, so nobody can own this name. */
export const KIT_SLUG = `offline--placeholder/${KIT_NAME}`;
export const KIT_URL = `https://github.com/${KIT_SLUG}`;

/** Without this, a page on a loopback address expects MakeCode's development server, and the internet. */
export const AS_IF_HOSTED = "nolocalhost=1";
