pixelPlay.playAvoidBricks();
