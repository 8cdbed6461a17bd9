"""The steps of a fight file. Each knows which commands of the board it stands for."""
