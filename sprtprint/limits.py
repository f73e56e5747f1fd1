"""How much a file may hold. docs/teachers/banks.md states these figures."""

MEGABYTE = 1_000_000

FILE_BYTES = 100 * MEGABYTE
UNPACKED_BYTES = 250 * MEGABYTE
XML_TAGS = 5_000_000
NESTING = 100
ROWS = 100_000
LINES = 500_000
CELLS = 2_000_000
QUESTIONS = 20_000
QUESTION_CHARACTERS = 100_000
PICTURE_PIXELS = 64_000_000

# docs/specialists/scanning.md states these.
SCAN_BYTES = 4000 * MEGABYTE
SCAN_PAGES = 10_000
SCAN_PIXELS = 80_000_000
# A JPEG is shrunk as it is unpacked, so the largest cameras' pictures fit.
SCAN_JPEG_PIXELS = 210_000_000
SCAN_PAGE_OBJECTS = 100_000
UPLOAD_BYTES = 500 * MEGABYTE
