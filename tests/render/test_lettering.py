"""Names in any script and of any length, on hosts with and without the fonts."""

from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageOps

from quidbot.core.drawing import Drawing, Label
from quidbot.render import fonts, lettering, to_png


@pytest.fixture(autouse=True)
def host(tmp_path, monkeypatch):
    """The host's only font folder, which starts empty."""

    def forget():
        fonts.font_with.cache_clear()
        fonts._host_fonts.cache_clear()

    monkeypatch.setattr(fonts, "FOLDERS", [str(tmp_path)])
    forget()
    yield tmp_path
    forget()


def install(file, characters):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "peak"], pen.glyph())
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "peak"))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Peaks", "styleName": "Regular"})
    builder.save(file)


def lettered(text):
    return [(run.text, run.face.getname()[0]) for run in lettering.set_line(text, 20, 1000)]


def inked(label):
    drawing = Drawing(alt="", text="", size=(300, 60), background="#ffffff", shapes=[label])
    return ImageOps.invert(Image.open(BytesIO(to_png(drawing)))).getbbox()


def test_a_host_font_draws_what_dejavu_lacks_and_a_damaged_one_is_passed_over(host):
    (host / "Broken.ttf").write_bytes(b"not a font")
    install(host / "Peaks.ttf", "张秋")
    assert lettered("Cho 张秋") == [("Cho ", "DejaVu Sans"), ("张秋", "Peaks")]


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Žofia Крум Ωmega", "Žofia Крум Ωmega"),
        ("张秋", "ZhangQiu"),
        ("さくら", "sakura"),
        ("Red 🦁 Lions", "Red Lions"),
        ("🐍", "snake"),
        ("\U000f0000", "?"),
    ],
)
def test_without_a_font_a_name_is_still_readable(name, drawn):
    assert lettered(name) == [(drawn, "DejaVu Sans")]


def test_hebrew_is_spelt_out_where_it_would_be_drawn_backwards(monkeypatch):
    monkeypatch.setattr(lettering.features, "check", lambda _: False)
    assert lettered("דן") == [("dn", "DejaVu Sans")]


@pytest.mark.parametrize("name", ["W" * 40, "张秋" * 20, "Ab 张 " * 8])
def test_a_long_name_keeps_to_its_room(host, name):
    install(host / "Peaks.ttf", "张秋")
    left, _, right, _ = inked(Label((150, 30), name, "#000000", 20, room=200))
    assert 49 <= left < 70
    assert 230 < right <= 251


def test_a_label_with_no_room_of_its_own_stops_at_the_edge():
    _, _, right, _ = inked(Label((100, 30), "W" * 40, "#000000", 20, align="left"))
    assert 270 < right < 300
