"""What is kept: the campaign, its characters and encounters, and the questions that wait."""
