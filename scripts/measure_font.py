"""Write src/recess/media/widths.py from the font files. Run it when the font changes."""

import textwrap
from pathlib import Path

from font_source_sans_pro import font_directory
from fontTools.ttLib import TTFont

TARGET = Path(__file__).parent.parent / "src/recess/media/widths.py"
FACES = {"REGULAR": "SourceSansPro-Regular.ttf", "BOLD": "SourceSansPro-Semibold.ttf"}


def advances(file: str) -> dict[int, int]:
    font = TTFont(Path(font_directory, file))
    glyphs = sorted(font.getBestCmap().items())
    return {code: font["hmtx"][name][0] for code, name in glyphs if 32 <= code < 0x2600}


def ranges(codes: list[int]) -> list[tuple[int, int]]:
    firsts = [code for code in codes if code - 1 not in codes]
    lasts = [code for code in codes if code + 1 not in codes]
    return list(zip(firsts, lasts, strict=True))


def main() -> None:
    tables = {name: advances(file) for name, file in FACES.items()}
    spans = " ".join(f"({first},_{last})," for first, last in ranges(list(tables["REGULAR"])))
    spans = textwrap.indent(textwrap.fill(spans, 96), "    ").replace("_", " ")
    parts = [
        '"""Character widths in thousandths of an em. Written by scripts/measure_font.py."""',
        f"# fmt: off\nRANGES = (\n{spans}\n)\n# fmt: on",
    ]
    for name, table in tables.items():
        parts.append(f'{name} = """\n{textwrap.fill(" ".join(map(str, table.values())), 100)}\n"""')
    TARGET.write_text("\n\n".join(parts) + "\n")


if __name__ == "__main__":
    main()
