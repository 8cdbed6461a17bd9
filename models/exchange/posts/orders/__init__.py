"""From the words of a post to the order that they give."""
