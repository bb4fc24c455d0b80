selfTest.reportSaved();
selfTest.checkKeys();
selfTest.checkStick();
selfTest.checkSound();
selfTest.checkMotor();
selfTest.checkPanel();
selfTest.checkMatrix();
selfTest.checkSaving();
