"""How a command is played: `perform`, its steps, and its rolls."""
