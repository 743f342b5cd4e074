"""Cuts the fonts of this folder from their sources. See README.md beside this file."""
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

CORE = "20-7E,A0-FF,152-153,178,2013-2014,2018-2019,201C-201D,2022,2026,202F,20AC,2190-2193,2212,2264-2265,25CB,25CF,25A1,2713"
WIDE = CORE + ",100-2FF,300-36F,370-3FF,400-52F,1E00-1EFF,1F00-1FFF,2000-206F,2122"


def cut(source, target, family, style, unicodes):
    options = subset.Options(hinting=False, glyph_names=False, notdef_outline=True, name_IDs=[0, 1, 2, 4, 6, 13, 14])
    web = target.endswith(".woff2")
    options.layout_features = ["kern", "tnum", "lnum", "mark", "ccmp"] if web else []
    font = TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(unicodes))
    cutter.subset(font)
    # The licence reserves the original's name, so a modified font takes another.
    names = {1: family, 4: f"{family} {style}", 6: f"{family.replace(' ', '')}-{style}"}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.toUnicode())
    font.flavor = "woff2" if web else None
    font.save(Path(__file__).parent / target)


sans, cinzel = Path(sys.argv[1]), sys.argv[2]
for style, source in (("Regular", "SourceSans3-Regular.ttf"), ("Bold", "SourceSans3-Semibold.ttf")):
    for ending, unicodes in ((".woff2", CORE), (".ttf", CORE), ("-wide.ttf", WIDE)):
        cut(sans / source, f"sans-{style.lower()}{ending}", "Aube Sans", style, unicodes)
for ending in (".woff2", ".ttf"):
    cut(cinzel, f"title{ending}", "Aube Title", "Bold", CORE)
