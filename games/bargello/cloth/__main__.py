from games.bargello.cloth.stitching import pictures

for path, picture in pictures().items():
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(picture, encoding="utf-8", newline="\n")
