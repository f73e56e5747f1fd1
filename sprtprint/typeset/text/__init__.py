"""From characters to glyphs: fonts, direction, shaping, and where a line may end.

Plain text, such as English, needs none of HarfBuzz, ICU and python-bidi, which are imported late.
"""
