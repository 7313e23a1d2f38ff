"""What the adapters for OpenSpiel and PettingZoo share. All of it is private."""
