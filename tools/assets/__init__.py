"""The scripts that make the fonts, art and sound."""
