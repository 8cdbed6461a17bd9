"""The Party screen: the roster, the sheet, and its points and problems."""
