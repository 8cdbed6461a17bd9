"""What marks a file as a campaign, and as one of today's format."""

APPLICATION_ID = 0x534B4A44  # "SKJD"
FORMAT_VERSION = 2
