// A message, a page at a time.
namespace pixelPlay.messages {
    export function show(text: string): void {
        // During a set-up, the picture has yet to show what has been made.
        if (rounds.phase === rounds.Phase.SettingUp) screen.present();
        let start = 0;
        // The LEDs scroll all of it as one page.
        let next = text.length;
        interlude.run(
            text,
            (oled) => {
                next = oled.showMessage(text, start);
            },
            (presses) => {
                // A+B is three presses, and must turn one page.
                if (presses === 0) return;
                if (((presses ^ keys.held) & keys.A_AND_B) !== 0) return;
                if (next < text.length) start = next;
                else interlude.close();
            }
        );
    }
}
