"""Which files a download manager takes away from a page, even when a script fetches them."""

from fnmatch import fnmatch

# Internet Download Manager's default list, which most others copy.
USUAL_ENDINGS = """
    3gp 7z aac ace aif apk arj asf avi bin bz2 exe gz gzip img iso lzh m4a m4v mkv mov mp3 mp4 mpa mpe mpeg
    mpg msi msu ogg ogv pdf plj pps ppt qt r0* r1* ra rar rm rmvb sea sit sitx tar tif tiff wav wma wmv z zip
"""
# Some others add these.
ADDED_ENDINGS = "deb dmg flac jar opus pkg rpm tgz ts webm xz zst"
PATTERNS = [f"*.{ending}" for ending in f"{USUAL_ENDINGS} {ADDED_ENDINGS}".split()]


def taken_by_download_managers(names):
    return [name for name in names if any(fnmatch(name.lower(), pattern) for pattern in PATTERNS)]
