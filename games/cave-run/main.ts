/**
 * Cave Run: reach each door in time. With only A and B, hold one to run and tap the other to jump.
 * Try repainting the miner, or a level. In a map, a ball is a moving platform and a crate is a lift.
 */

let roofX = 0;
function loseMiner(): void {
    pixelPlay.explode(pixelPlay.firstOfKind(pixelPlay.Kind.Player));
    pixelPlay.playSound(pixelPlay.Effect.Explode);
}
pixelPlay.useOled(pixelPlay.Grid.Pixels128x64);
pixelPlay.setTitle("CAVE RUN");
pixelPlay.keepHighScores();
pixelPlay.showStatus(true);
pixelPlay.setLives(5);
pixelPlay.setSolid(pixelPlay.Kind.Ball, pixelPlay.Solidity.Solid);
pixelPlay.setSolid(pixelPlay.Kind.Crate, pixelPlay.Solidity.Solid);
// A moving platform.
pixelPlay.setKindLook(
    pixelPlay.Kind.Ball,
    pixelPlay.art`
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 . 1 . . . . . . . . . . 1 . 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    . . 1 1 . . . . . . . . 1 1 . .
    `
);
// A lift.
pixelPlay.setKindLook(
    pixelPlay.Kind.Crate,
    pixelPlay.art`
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 . 1 1 . 1 1 1 1 . 1 1 . 1 1
    . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 .
    . . . . . . 1 1 1 1 . . . . . .
    `
);
// An extra life.
pixelPlay.setKindLook(
    pixelPlay.Kind.Bonus,
    pixelPlay.art`
    . 1 1 . 1 1 .
    1 . 1 1 1 1 1
    1 1 1 1 1 1 1
    . 1 1 1 1 1 .
    . . 1 1 1 . .
    . . . 1 . . .
    `
);
// The door.
pixelPlay.setKindLook(
    pixelPlay.Kind.Goal,
    pixelPlay.art`
    . . 1 1 1 1 . .
    . 1 . . . . 1 .
    1 . . 1 1 . . 1
    1 . 1 1 1 1 . 1
    1 . 1 1 1 1 . 1
    1 . 1 1 1 1 . 1
    1 . 1 1 . 1 . 1
    1 . 1 1 1 1 . 1
    1 . 1 1 1 1 . 1
    1 . 1 1 1 1 . 1
    1 . 1 1 1 1 . 1
    `
);
// What is drawn here is the title's picture.
for (let index = 0; index <= 7; index++) {
    pixelOled.drawing(
        pixelPlay.art`
        1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        1 . 1 1 1 1 1 . 1 1 1 . 1 1 1 1
        . 1 . 1 . 1 . . . 1 . 1 . 1 . .
        . . 1 . . . . . . . 1 . . . . .
        `,
        index * 16,
        48
    );
}
pixelOled.drawing(
    pixelPlay.art`
    . . . . . . . . 1 1 1 1 1 1 . . . . . . . . . .
    . . . . . . 1 1 . . . . . . 1 1 . . . . . . . .
    . . . . . 1 . . . . . . . . 1 1 1 1 . . . . 1 .
    . . . . 1 . . . . . . . . 1 . . . . 1 . 1 . . .
    . . . . 1 . . . . . . . . 1 . 1 1 . 1 . . . . .
    . . . . 1 . . . . . . . . 1 . . . . 1 . 1 . 1 .
    . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . . . .
    . . . . 1 . . . . . . . . . . 1 . . . . 1 . . .
    . . . . 1 . . . . 1 1 . . 1 . 1 . . . . . . 1 .
    . . . . 1 . . . . 1 1 . . 1 . . 1 . . . . . . .
    . . . . 1 . . . . . . . . . . . 1 . . . . . . .
    . . . . . 1 . . 1 1 1 1 1 1 . 1 . . . . . . . .
    . . . . . . 1 . . 1 1 1 1 . 1 . . . . . . . . .
    . . . . . 1 1 1 1 1 1 1 1 1 1 . . . . . . . . .
    . . . 1 1 . 1 1 . . . . 1 1 . 1 1 . . . . . . .
    . . 1 . . . 1 1 . . . . 1 1 . . . 1 1 1 . . . .
    . 1 . . 1 . 1 1 1 1 1 1 1 1 . 1 . . . 1 . . . .
    . 1 1 1 1 . 1 1 1 . . 1 1 1 . 1 1 1 1 1 . . . .
    . . . . . . 1 1 1 1 1 1 1 1 . . . . . . . . . .
    . . . . . 1 1 1 1 . . 1 1 1 1 . . . . . . . . .
    . . . 1 1 1 1 1 . . . . 1 1 1 1 . . . . . . . .
    . . . 1 1 1 . . . . . . . 1 1 1 1 1 . . . . . .
    `,
    50,
    26
);
pixelOled.drawing(
    pixelPlay.art`
    1 . . . . . . . 1 . 1 . . . . . . . 1
    1 1 1 . . . . . 1 1 1 . . . . . 1 1 1
    1 1 1 1 1 1 . 1 . 1 . 1 . 1 1 1 1 1 1
    . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 .
    . 1 . 1 1 . 1 1 1 1 1 1 1 . 1 1 . 1 .
    . . . . . . . 1 . 1 . 1 . . . . . . .
    `,
    12,
    24
);
pixelOled.drawing(
    pixelPlay.art`
    . . 1 . . . . . 1 . . . . . 1 .
    . . . . . . . . . . . . . . . .
    . . 1 1 1 1 1 1 1 1 1 1 1 1 . .
    . 1 . . 1 . . . . . . 1 . . 1 .
    1 . . . 1 . . . . . . 1 . . . 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 . . . 1 . . 1 1 . . 1 . . . 1
    1 . . . 1 . . 1 1 . . 1 . . . 1
    1 . . . 1 . . . . . . 1 . . . 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    `,
    96,
    38
);
pixelPlay.onNewGame(function () {
    pixelPlay.showMessage("A and B run. Hold one and tap the other to jump, or press fire.");
});
// The cave mouth.
pixelPlay.onLevel(1, function () {
    pixelPlay.setKindLook(
        pixelPlay.Kind.Wall,
        pixelPlay.art`
        . 1 1 1 1 1 1 .
        1 . . . . . . 1
        1 . 1 . . . . 1
        1 . . . . . . 1
        1 . . . . 1 . 1
        1 . . . 1 . 1 1
        1 1 . 1 . 1 1 1
        . 1 1 1 1 1 1 .
        `
    );
    pixelPlay.setMap(`
        . . . . . . . . . . . . . . . .
        # # # . . . . # # . . . . . . .
        # . . . . . . . . . . . . . . .
        # . . . . . . . . . . . 4 4 . .
        # . . . . . . . . . . . . . . .
        # . . . . 4 4 4 . . . . # # . .
        # . 2 . . . . . . . # # # # # #
        # # # # # # # # # # # # # # # #
        `);
    pixelPlay.extendMap(
        `
        . . . . . . . . . . . . . . . .
        . . # # # . . . . . . # # . . .
        . . . . . . . . . . . . . . . 4
        . . . . . . . . . . . . . . . .
        . . . . . 4 4 . . . . . . . # #
        . . . . 4 . . 4 . . . . . # # #
        . . . . . . . . . . 6 . . # # #
        # # # # # . . # # # # # # # # #
        `,
        pixelPlay.Side.Right
    );
    pixelPlay.extendMap(
        `
        . . . . . . . . . . . . . . . .
        . . . . . # # # . . . . . . # #
        4 . . . . . . . . . . . . . . .
        . . . . . . . 4 4 4 . . . . . .
        # . . . . . . . . . . . . . . .
        # # # . . . . . . . . . . . . .
        # # # . . . . 3 . . . . . # . .
        # # # # # # # # # # # # # # . .
        `,
        pixelPlay.Side.Right
    );
    pixelPlay.extendMap(
        `
        . . . . . . . . . . . . . . . .
        . . . . . . . # # . . . . # # #
        . . . . . . . . . . . . . . . #
        . . . 4 . 4 . 4 . . . . . . . #
        . . . . . . . . . . . . . . . #
        . . . # # # # # . . . . . . . #
        . . . . . . . . 3 . . # . 5 . #
        # # # # # # # # # # # # # # # #
        `,
        pixelPlay.Side.Right
    );
});
// The old mine.
pixelPlay.onLevel(2, function () {
    pixelPlay.setKindLook(
        pixelPlay.Kind.Wall,
        pixelPlay.art`
        1 1 1 1 1 1 1 1
        1 . . . . . . 1
        1 1 1 1 1 1 1 1
        . 1 . . . . 1 .
        . 1 1 . . 1 1 .
        . 1 . 1 1 . 1 .
        . 1 1 . . 1 1 .
        . 1 . . . . 1 .
        `
    );
    pixelPlay.setMap(`
        . . . . . . . . . . . . . . . .
        # # . . . . . # . . . . . . # .
        # . . . . . . . . . . . . . . .
        # . . . . . . . . . 4 4 4 . . .
        # . . . . . . . . . . . . . . .
        # . . . . 4 . . . . # # # . . .
        # . 2 . . 6 . . . . . . . . 3 .
        # # # # # # # # # # # # # # # #
        `);
    pixelPlay.extendMap(
        `
        . . . . . . . . . . . . . . . .
        . . . . . # . . . . . . # . . .
        . . . . . . . . . . . . . . . .
        . . . . . 4 . 4 . 4 . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        # # # . . 9 . . . . . . # # # #
        # # # . . . . . . . . . # # # #
        `,
        pixelPlay.Side.Right
    );
    pixelPlay.extendMap(
        `
        . . . . . . . . . . . . . . . .
        . . . # . . . . . . # . . . . .
        . . . . . . . 8 . . . . . . . .
        . . . . . . # # # . . . . . . .
        . . . . . . . . . . . . . . . .
        . . # . . . . . . . . . . . 4 .
        . . # . . . . . 3 . . . . 6 6 .
        # # # # # # # # # # # # # # # #
        `,
        pixelPlay.Side.Right
    );
    pixelPlay.extendMap(
        `
        . . . . . . . . . . . . . . . .
        . # . . . . . . # . . . . . # #
        . . . . . . . . . . . . . . . #
        . . . 4 . . . 4 . . . . . . . #
        . . . . . . . . . . . . . . . #
        . . . . . . . . . . . . . . . #
        . # . . 9 . . . . . . # # . 5 #
        # # . . . . . . . . . # # # # #
        `,
        pixelPlay.Side.Right
    );
});
// The ice cave.
pixelPlay.onLevel(3, function () {
    pixelPlay.setKindLook(
        pixelPlay.Kind.Wall,
        pixelPlay.art`
        1 1 1 1 1 1 1 1
        1 . . . 1 . . 1
        1 . . 1 . . . 1
        1 . 1 . . 1 . 1
        1 1 . . 1 . . 1
        1 . . 1 . . . 1
        1 . . . . . . 1
        1 1 1 1 1 1 1 1
        `
    );
    pixelPlay.setMap(`
        . . . . . . . . . . . . . . . .
        # # # . . . . . . # . # # . . .
        # . . . . . . . . . . . . . . .
        # . . . . . . 4 . . . . . . . .
        # . . . . . . . . 3 . . . . . .
        # . . . . . . . . . . . . . . .
        # . 2 . . 6 6 . . . . . . . . #
        # # # # # # # # # # # # # # # #
        `);
    pixelPlay.extendMap(
        `
        . . . . . . . . . . . . . . . .
        . . . . . . . # # . . . . . . .
        . . . . . . . . . . . 4 4 4 . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . # # # # # .
        . . . . . . . 7 . . # # # # # .
        # # . . . . . . . . # # # # # #
        # # # # # # . . . . # # # # # #
        `,
        pixelPlay.Side.Right
    );
    pixelPlay.extendMap(
        `
        . . . . . . . . . . . . . . . .
        . . . . . # # . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . 4 . . . . 4 . . . . 4 . . .
        . . . . . . 3 . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . # # # . . # # # . . # # # #
        `,
        pixelPlay.Side.Right
    );
    pixelPlay.extendMap(
        `
        . . . . . . . . . . . . . . . .
        . . # # . . . # . . . . . # # #
        . . . . . . . . . . . . . . . #
        . . . . . 4 . 3 . 4 . . . . . #
        . . . . . . . . . . . . . . . #
        . . . . . . . . . . . . . . . #
        # . . 6 6 . . . . . 6 6 . . 5 #
        # # # # # # # # # # # # # # # #
        `,
        pixelPlay.Side.Right
    );
});
// The lost temple.
pixelPlay.onLevel(4, function () {
    pixelPlay.setKindLook(
        pixelPlay.Kind.Wall,
        pixelPlay.art`
        1 1 1 1 1 1 1 .
        1 . . . . . 1 .
        1 . 1 1 1 . 1 .
        1 . 1 . 1 . 1 .
        1 . 1 . . . 1 .
        1 . 1 1 1 1 1 .
        1 . . . . . . .
        1 1 1 1 1 1 1 .
        `
    );
    pixelPlay.setMap(`
        . . . . . . . . . . . . . . . .
        # # . . . . # . . . . . . . . .
        # . . . . . . . . . . . . . . .
        # . . . . 4 4 . . . . . . . . .
        # . . . . . . . . . . . . . . .
        # . . . . . . . . # # . . . . .
        # . 2 . . 6 6 . . # # . . . 3 .
        # # # # # # # # # # # # # # # #
        `);
    pixelPlay.extendMap(
        `
        . . . . . . . . . . . . . . . .
        . . . . . . . . # . . . . . . .
        . . . . . . 4 4 4 . . . . . . .
        . . . . . . . . 3 . . . . . . .
        . . . . . . . . . . . . . . . .
        # . . . 9 . . . . . . . . # # .
        # . . . . . . . . . . . . # # #
        # . . . . . . . . . . . . # # #
        `,
        pixelPlay.Side.Right
    );
    pixelPlay.extendMap(
        `
        . . . . . . . . . . . . . . . .
        . . . . # # . . . . . . . . . .
        . . . . . . . . . . 8 . . . . .
        . . 4 . . . . . . . . . . . . .
        . . . . . . . . # # # # . . . .
        . . . . 7 . . . # # # # . . . .
        # . . . . . . . # # # # . . 3 .
        # # . . . . . . # # # # # # # #
        `,
        pixelPlay.Side.Right
    );
    pixelPlay.extendMap(
        `
        . . . . . . . . . . . . . . . .
        . . . # . . . . . # # . . . # #
        . . . . . . . . . . . . 4 4 . #
        . . . 3 . . . . . . . . . . . #
        . . . . . . . . . . . . . . 5 #
        . . . . . . . . . 7 . . # # # #
        # . . . . . . . . . . . # # # #
        # # # # # # # # . . . . # # # #
        `,
        pixelPlay.Side.Right
    );
});
pixelPlay.onCreated(pixelPlay.Kind.Player, function (sprite) {
    pixelPlay.moveWithButtons(sprite, pixelPlay.Movement.WalkAndJump);
    pixelPlay.startCountdown(60);
});
// An enemy that is painted on the ground is a beetle. One in the air is a bat.
pixelPlay.onCreated(pixelPlay.Kind.Enemy, function (sprite) {
    if (pixelPlay.isOnGround(sprite)) {
        pixelPlay.animate(
            sprite,
            [
                pixelPlay.art`
                . . 1 1 1 . . 1
                . 1 . 1 . 1 . 1
                1 1 1 1 1 1 . .
                1 1 1 1 1 1 1 1
                . 1 1 1 1 1 1 .
                1 . . 1 . . 1 .
                `,
                pixelPlay.art`
                . . 1 1 1 . . .
                . 1 . 1 . 1 . 1
                1 1 1 1 1 1 . 1
                1 1 1 1 1 1 1 1
                . 1 1 1 1 1 1 .
                . 1 . . 1 . . 1
                `
            ],
            150
        );
        pixelPlay.patrol(sprite, pixelPlay.Axis.LeftRight);
    } else {
        pixelPlay.animate(
            sprite,
            [
                pixelPlay.art`
                1 . 1 . 1 . 1
                1 1 1 1 1 1 1
                . 1 . 1 . 1 .
                . . 1 1 1 . .
                . . . 1 . . .
                `,
                pixelPlay.art`
                . . 1 . 1 . .
                . . 1 1 1 . .
                . 1 . 1 . 1 .
                1 1 1 1 1 1 1
                1 . . 1 . . 1
                `
            ],
            150
        );
        pixelPlay.patrol(sprite, pixelPlay.Axis.UpDown);
    }
});
// With a look of their own, spikes hurt only as high as they are painted.
pixelPlay.onCreated(pixelPlay.Kind.Danger, function (sprite) {
    pixelPlay.setLook(
        sprite,
        pixelPlay.art`
        . 1 . . . 1 .
        . 1 . . . 1 .
        1 1 1 . 1 1 1
        1 1 1 . 1 1 1
        1 1 1 1 1 1 1
        `
    );
});
pixelPlay.onCreated(pixelPlay.Kind.Ball, function (sprite) {
    pixelPlay.patrol(sprite, pixelPlay.Axis.LeftRight);
});
pixelPlay.onCreated(pixelPlay.Kind.Crate, function (sprite) {
    pixelPlay.patrol(sprite, pixelPlay.Axis.UpDown);
});
// The miner jumps, runs or stands. When he is gone, the sparks fly before the level starts again.
pixelPlay.every(50, function () {
    if (pixelPlay.count(pixelPlay.Kind.Player) == 0) {
        basic.pause(700);
        pixelPlay.changeLives(-1);
        pixelPlay.restartLevel();
    } else if (!pixelPlay.isOnGround(pixelPlay.firstOfKind(pixelPlay.Kind.Player))) {
        pixelPlay.setLook(
            pixelPlay.firstOfKind(pixelPlay.Kind.Player),
            pixelPlay.art`
            . 1 1 1 1 .
            1 1 1 1 1 1
            . 1 1 . 1 .
            . 1 1 1 1 1
            1 . 1 1 . 1
            . 1 1 1 1 .
            . 1 . . 1 .
            1 . . . . .
            `
        );
        if (pixelPlay.value(pixelPlay.firstOfKind(pixelPlay.Kind.Player), pixelPlay.Property.SpeedY) < -100) {
            pixelPlay.playSound(pixelPlay.Effect.Jump);
        }
    } else if (pixelPlay.isHeld(pixelPlay.Key.Left) || pixelPlay.isHeld(pixelPlay.Key.Right)) {
        pixelPlay.animate(
            pixelPlay.firstOfKind(pixelPlay.Kind.Player),
            [
                pixelPlay.art`
                . 1 1 1 1 .
                1 1 1 1 1 1
                . 1 1 . 1 .
                . 1 1 1 1 1
                . . 1 1 . .
                1 1 1 1 1 1
                . . 1 1 . .
                1 1 . . 1 1
                `,
                pixelPlay.art`
                . 1 1 1 1 .
                1 1 1 1 1 1
                . 1 1 . 1 .
                . 1 1 1 1 1
                . . 1 1 . .
                . 1 1 1 1 .
                . 1 1 1 1 .
                . . 1 1 . .
                `
            ],
            100
        );
    } else {
        pixelPlay.setLook(
            pixelPlay.firstOfKind(pixelPlay.Kind.Player),
            pixelPlay.art`
            . 1 1 1 1 .
            1 1 1 1 1 1
            . 1 1 . 1 .
            . 1 1 1 1 1
            . . 1 1 . .
            . 1 1 1 1 .
            1 . 1 1 . 1
            . 1 . . 1 .
            `
        );
    }
});
// The roof is far away, so it slides by more slowly than the floor.
pixelPlay.onDraw(function () {
    if (pixelPlay.count(pixelPlay.Kind.Player) > 0) {
        roofX =
            (pixelPlay.value(pixelPlay.firstOfKind(pixelPlay.Kind.Player), pixelPlay.Property.X) / 4) % 32;
    }
    for (let index2 = 0; index2 <= 4; index2++) {
        pixelOled.drawing(
            pixelPlay.art`
            1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
            . 1 . 1 . 1 . 1 . . . 1 . . . . . 1 . 1 . 1 . 1 . 1 . 1 . . . .
            . . 1 . 1 . 1 . . . . . . . . . . . 1 . 1 . . . 1 . 1 . . . . .
            . . . 1 . 1 . . . . . . . . . . . . . 1 . . . . . 1 . . . . . .
            . . . . 1 . . . . . . . . . . . . . 1 . 1 . . . . . . . . . . .
            . . . 1 . 1 . . . . . . . . . . . . . 1 . . . . . . . . . . . .
            . . . . 1 . . . . . . . . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
            `,
            index2 * 32 - roofX,
            8
        );
    }
});
// The coins spin.
pixelPlay.every(600, function () {
    pixelPlay.setKindLook(
        pixelPlay.Kind.Food,
        pixelPlay.art`
        . 1 1 .
        1 . 1 1
        1 . 1 1
        1 . 1 1
        1 . 1 1
        . 1 1 .
        `
    );
    basic.pause(200);
    pixelPlay.setKindLook(
        pixelPlay.Kind.Food,
        pixelPlay.art`
        . 1 1 1 1 .
        1 1 . 1 1 1
        1 . 1 1 1 1
        1 . 1 1 1 1
        1 1 1 1 1 1
        . 1 1 1 1 .
        `
    );
});
pixelPlay.onTouch(pixelPlay.Kind.Player, pixelPlay.Kind.Food, function (sprite, other) {
    pixelPlay.remove(other);
    pixelPlay.changeScore(5);
    pixelPlay.playSound(pixelPlay.Effect.Point);
});
pixelPlay.onTouch(pixelPlay.Kind.Player, pixelPlay.Kind.Bonus, function (sprite, other) {
    pixelPlay.remove(other);
    pixelPlay.changeLives(1);
    pixelPlay.playSound(pixelPlay.Effect.PowerUp);
});
// Landing on an enemy squashes it.
pixelPlay.onTouch(pixelPlay.Kind.Player, pixelPlay.Kind.Enemy, function (sprite, other) {
    if (pixelPlay.value(sprite, pixelPlay.Property.SpeedY) > 0) {
        pixelPlay.explode(other);
        pixelPlay.setValue(sprite, pixelPlay.Property.SpeedY, -90);
        pixelPlay.changeScore(10);
        pixelPlay.playSound(pixelPlay.Effect.Hit);
    } else {
        loseMiner();
    }
});
pixelPlay.onTouch(pixelPlay.Kind.Player, pixelPlay.Kind.Danger, function (sprite, other) {
    loseMiner();
});
pixelPlay.onEdge(pixelPlay.Kind.Player, pixelPlay.Edge.Bottom, function (sprite) {
    loseMiner();
});
pixelPlay.onCountdownEnd(function () {
    loseMiner();
});
// Each second that is left is a point.
pixelPlay.onTouch(pixelPlay.Kind.Player, pixelPlay.Kind.Goal, function (sprite, other) {
    pixelPlay.changeScore(pixelPlay.countdown());
    pixelPlay.playSound(pixelPlay.Effect.PowerUp);
    pixelPlay.nextLevel();
});
