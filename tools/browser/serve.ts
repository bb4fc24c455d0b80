import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import express from "express";

const LOOPBACK = "127.0.0.1";

export interface Site {
    /** Such as `http://127.0.0.1:3232`. */
    origin: string;
    close: () => Promise<void>;
}

/** Serves to this computer only. Port 0 is any free port. */
export async function serve(handler: RequestListener, port = 0): Promise<Site> {
    const server = createServer(handler).listen(port, LOOPBACK);
    await once(server, "listening");
    return {
        origin: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
        close: async () => {
            server.close().closeAllConnections();
            await once(server, "close");
        }
    };
}

/** Serves a folder's files under `path`, such as "/pixel-play". */
export function serveFolder(folder: string, path = "/", port = 0): Promise<Site> {
    return serve(express().use(path, express.static(folder)), port);
}
