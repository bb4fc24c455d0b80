// Calls every block.
