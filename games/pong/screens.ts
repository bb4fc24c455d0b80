// The screens of Pong.
namespace pixelPlay.games.pong {
    const NET_X = 63;
    const SCORE_Y = 4;

    export function showTitle(): void {
        const items = ["EASY", "NORMAL", "HARD", "2 PLAYERS"];
        if (exit.toMenu) items.push("MENU");
        menu.show(items, rival, paintTitle, startChosen);
    }

    export function paintCourt(): void {
        if (stage.isStale) {
            paint.box(0, 0, paint.WIDTH, 1);
            paint.box(0, paint.HEIGHT - 1, paint.WIDTH, 1);
            for (let y = 2; y < paint.HEIGHT; y += 8) paint.box(NET_X, y, 1, 4);
            paint.bigText("" + leftPoints, NET_X - 20, SCORE_Y);
            paint.bigText("" + rightPoints, NET_X + 11, SCORE_Y);
        }
        rightPaddle.draw();
    }

    export function showResult(): void {
        let headline = leftPoints > rightPoints ? "P1 WINS" : "P2 WINS";
        if (rival !== Rival.Person) headline = leftPoints > rightPoints ? "YOU WIN" : "YOU LOSE";
        if (headline !== "YOU LOSE") card.playFanfare();
        card.show(headline, leftPoints + " - " + rightPoints, showTitle);
    }

    function paintTitle(): void {
        paint.bigText("PONG", 6, 3);
        paint.box(6, 23, 3, 12);
        paint.box(49, 29, 3, 12);
        paint.box(31, 28, 2, 4);
        paint.box(30, 29, 4, 2);
        menu.paintItems(66, exit.toMenu ? 0 : 4, 60);
        if (menu.choice === Rival.Person) paint.line("P1: A/B   P2: PAD", 47);
    }

    function startChosen(): void {
        if (menu.choice <= Rival.Person) {
            rival = menu.choice;
            startMatch();
        } else if (exit.toMenu) {
            exit.toMenu();
        }
    }
}
