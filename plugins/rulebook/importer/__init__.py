"""Turns a Word or OpenDocument manuscript into the files of a new book."""
