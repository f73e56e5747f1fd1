"""From characters to glyphs: fonts, direction, shaping, and where a line may end.

Plain text, such as English, is set without HarfBuzz, ICU or python-bidi, so they are imported late.
"""
