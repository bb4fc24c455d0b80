pixelPlay.playBreakout();
