"""The pictures that only the Expedition uses: its landscapes and its cup."""
