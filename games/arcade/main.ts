pixelPlay.playArcade();
