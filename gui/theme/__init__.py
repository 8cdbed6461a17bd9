"""Blood in the snow: colours, fonts, icons and the style sheet."""
