import express from "express";
import { serve, type Site } from "../browser/serve.ts";
import { compileForBoards } from "../build/compile.ts";
import { gameProject, listGames } from "../build/games.ts";
import { gamepadChoices, hexAddress } from "./downloads.ts";

/** Serves the page. A .hex is built when it is asked for, since most are never wanted. */
export async function servePage(folder: string, port: number): Promise<Site> {
    const app = express();
    for (const { name: gamepad } of await gamepadChoices()) {
        for (const game of listGames()) {
            app.get(`/${hexAddress(game, gamepad)}`, async (request, response) => {
                const { hex } = await compileForBoards(gameProject(game, gamepad), { embedSource: true });
                response.attachment(request.path).send(hex);
            });
        }
    }
    return serve(app.use(express.static(folder)), port);
}
