"""Bounds well above real play. Past them input is refused at once, before it can stall the app."""

from decimal import Decimal

BOARD_SIDE = 200
FIGURES = 500
STAT_BLOCKS = 200  # read at once
PASTE = 300_000  # characters of a copied page
PASTE_NUMBERS = 10_000  # each may start a roll, so they are what takes the time
POST_ROLLS = 60
POST_WORDS = 1500
POST_DEEDS = 40  # words for an action, and cells to go through
PASTE_WORDS = 12_000  # that are read for orders; a post that is seen costs none
POSTS = 500  # read at once
RUNS = 100_000  # of a forecast
DICE = 100
DIE_SIDES = 1000
FACES = 400
NUMBER = 10_000  # modifiers, XP, Bennies, the size of a stack
COUNT = 1_000_000_000  # whatever adds up in play
SEPARATE_ITEMS = 100  # weapons, shields or armour taken at once: each is kept by itself
MONEY = Decimal(1_000_000_000)
TEXT_FILE_BYTES = 2_000_000
EXPORT_BYTES = 500_000_000  # any JSON
EXPORT_PIECE_BYTES = 140_000_000  # an export's tables, one entry of its log, or one picture as base64
JSON_VALUES = 3_000_000  # in such a piece, or in any other JSON
PICTURE_BYTES = 30_000_000
MAP_PICTURE_BYTES = 100_000_000
PICTURE_SIDE = 16_384  # a picture has at most this many pixels squared, which take 1 GB
DEEP_PICTURE_SIDE = 11_585  # the same at 16 bits a colour
