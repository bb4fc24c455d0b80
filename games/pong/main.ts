pixelPlay.playPong();
