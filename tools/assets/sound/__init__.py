"""Every sound effect and the music, synthesised from note data: python -m tools.assets.sound"""
