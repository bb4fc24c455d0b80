namespace pixelPlay {
    /**
     * Makes a level from a map that you paint. Its walls are solid, and the screen follows the player.
     * @param cells . empty, # wall, 2 player, 3 enemy, 4 food, 5 goal, 6 danger, 7 crate, 8 bonus, 9 ball
     */
    //% blockId=pixelPlay_setMap block="set map"
    //% colorGridLiteral=1 imageLiteralColumns=16 imageLiteralRows=8 imageLiteralScale=0.7
    //% gridLiteralPalette="#101820,#d9dee3,#2f9bff,#ff4040,#ffd21f,#2fd060,#ff8a1f,#a86a32,#e060ff,#5fe8e8"
    //% gridLiteralPaletteNames="empty,wall,player,enemy,food,goal,danger,crate,bonus,ball"
    //% gridLiteralVerticalSpacing=1 gridLiteralHorizontalSpacing=1 gridLiteralBorderRadius=1
    //% subcategory="Maps" group="Maps" weight=100 help=github:pixel-play/docs/reference/set-map
    export function setMap(cells: string): void {
        misfits.noteBlock("set map");
        setUp.startGame();
        maps.replace(cells);
    }

    /**
     * Makes the map bigger, with another piece that you paint.
     * @param cells . empty, # wall, 2 player, 3 enemy, 4 food, 5 goal, 6 danger, 7 crate, 8 bonus, 9 ball
     * @param side to the right of the last piece, or at the left below all the others
     */
    //% blockId=pixelPlay_extendMap block="add to map $side"
    //% colorGridLiteral=1 imageLiteralColumns=16 imageLiteralRows=8 imageLiteralScale=0.7
    //% gridLiteralPalette="#101820,#d9dee3,#2f9bff,#ff4040,#ffd21f,#2fd060,#ff8a1f,#a86a32,#e060ff,#5fe8e8"
    //% gridLiteralPaletteNames="empty,wall,player,enemy,food,goal,danger,crate,bonus,ball"
    //% gridLiteralVerticalSpacing=1 gridLiteralHorizontalSpacing=1 gridLiteralBorderRadius=1
    //% subcategory="Maps" group="Maps" weight=95 help=github:pixel-play/docs/reference/extend-map
    export function extendMap(cells: string, side: Side): void {
        misfits.noteBlock("add to map");
        setUp.startGame();
        maps.extend(cells, side);
    }

    /**
     * Whether a tile or a sprite of a kind is in a cell.
     * @param kind the kind to look for
     * @param x the cell's column, from the left of the map
     * @param y the cell's row, from the top of the map
     */
    //% blockId=pixelPlay_isAt block="$kind is at x $x y $y" kind.defl=pixelPlay.Kind.Wall
    //% subcategory="Maps" group="Maps" weight=80 help=github:pixel-play/docs/reference/is-at
    export function isAt(kind: Kind, x: number, y: number): boolean {
        events.use(tileQueries.partner);
        if (numbers.isNumber(x + y) === false) return false;
        return overlaps.isAt(kind, numbers.whole(x, tracks.MAX_CELLS), numbers.whole(y, tracks.MAX_CELLS));
    }

    /**
     * Puts a new tile in the map, in place of any that is there.
     * @param kind what it is
     * @param x the column of any cell in it, from the left of the map
     * @param y the row of any cell in it, from the top of the map
     */
    //% blockId=pixelPlay_putTile block="put $kind tile at x $x y $y" kind.defl=pixelPlay.Kind.Wall x.defl=1 y.defl=1
    //% subcategory="Maps" group="Maps" weight=85 help=github:pixel-play/docs/reference/put-tile
    export function putTile(kind: Kind, x: number, y: number): void {
        setUp.startGame();
        if (rounds.isOver === true) return;
        if (numbers.isNumber(x + y) === false) return;
        singleTiles.put(
            kinds.of(kind),
            numbers.whole(x, tracks.MAX_CELLS),
            numbers.whole(y, tracks.MAX_CELLS)
        );
    }

    /**
     * Chooses whether a kind stops sprites, can be pushed, or lets them through.
     * @param kind the kind to change
     * @param solidity what it does to a sprite that meets it
     */
    //% blockId=pixelPlay_setSolid block="make every $kind $solidity" kind.defl=pixelPlay.Kind.Wall
    //% subcategory="Maps" group="Maps" weight=90 help=github:pixel-play/docs/reference/set-solid
    export function setSolid(kind: Kind, solidity: Solidity): void {
        events.use(solids.part);
        pixelPlay.solidity.choose(kinds.of(kind), solidity);
    }

    /**
     * Keeps a sprite in the middle of the screen, in a map that is bigger than the screen.
     * @param sprite the sprite to follow, in place of the first player
     */
    //% blockId=pixelPlay_cameraFollow block="camera follow $sprite" sprite.shadow=variables_get sprite.defl=mySprite
    //% subcategory="Maps" group="Maps" weight=75 help=github:pixel-play/docs/reference/camera-follow
    export function cameraFollow(sprite: Sprite): void {
        if (sprites.canRead(sprite) === true) camera.follow(sprite);
    }
}
