"""One figure's turn, and his Bennies."""
