"""Live games: seats, saving and fanning out each change, clocks and the computer's turns."""
