"""The languages of pages and screens: their words, numbers and dates."""
