"""Match logs and players' poses."""
