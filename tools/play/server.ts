import express from "express";
import { serve, type Site } from "../browser/serve.ts";
import type { Downloads } from "./downloads.ts";

/** Serves a built page, whose downloads work before they have been written. */
export function servePage(folder: string, downloads: Downloads, port: number): Promise<Site> {
    return serve(express().use(downloads.buildOnRequest, express.static(folder)), port);
}
