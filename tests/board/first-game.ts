/** The 17-block game: dodge the falling bricks with a Keyestudio gamepad. */
export const LED_GAME = `
let player: pixelPlay.Sprite = null
pixelPlay.useGamepad(pixelPlay.Gamepad.KeyestudioSmart)
pixelPlay.onNewGame(function () {
    player = pixelPlay.createSprite(pixelPlay.Kind.Player, 2, 4)
    pixelPlay.moveWithButtons(player, pixelPlay.Movement.LeftRight)
})
pixelPlay.every(1500, function () {
    pixelPlay.launch(pixelPlay.Kind.Enemy, randint(0, 4), 0, 0, 3.3)
})
pixelPlay.onEdge(pixelPlay.Kind.Enemy, pixelPlay.Edge.Bottom, function (sprite) {
    pixelPlay.changeScore(1)
})
pixelPlay.onTouch(pixelPlay.Kind.Player, pixelPlay.Kind.Enemy, function (sprite, other) {
    pixelPlay.gameOver(pixelPlay.Result.Lose)
})`;

export const OLED_GAME = `pixelPlay.useOled(pixelPlay.Grid.Cells5x5)${LED_GAME}`;
