namespace pixelPlay {}
