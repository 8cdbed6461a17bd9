"""All that is printed: sheets, cards and the rules' summary, their pages, and the print dialog."""
