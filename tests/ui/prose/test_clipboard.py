import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.ui.prose.clipboard import markdown_in
from ironsworn_desktop.ui.prose.edit import LONGEST_PASTE
from tests.ui.prose.writing import write

# In the shapes that those programs give their clipboard HTML.
WORD = """<html xmlns:o="urn:schemas-microsoft-com:office:office"><head>
<meta name=ProgId content=Word.Document>
<link rel=File-List href="clip_filelist.xml"><!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]-->
<style><!-- p.MsoNormal {margin:0cm;} --></style></head><body lang=EN-GB><!--StartFragment-->
<p class=MsoNormal>Snow had <b style='mso-bidi-font-weight:normal'>filled </b>the
<i><span lang=EN-US>cairn</span></i><i> road</i>.<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><![if !supportLists]><span lang=EN-GB><span
style='mso-list:Ignore'>·<span>&nbsp;&nbsp;</span></span></span><![endif]>Rope<o:p></o:p></p>
<!--EndFragment--></body></html>"""
SPAN = '<span style="font-weight:{};font-style:{};white-space:pre;white-space:pre-wrap;">{}</span>'
DOCS = (
    '<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><p dir="ltr">'
    f"{SPAN.format(400, 'normal', 'Snow had ')}{SPAN.format(700, 'normal', 'filled')}"
    f"{SPAN.format(400, 'normal', ' the ')}{SPAN.format(400, 'italic', 'cairn road')}"
    f'{SPAN.format(400, "normal", ".")}</p><br><p dir="ltr">{SPAN.format(400, "normal", "Rope")}</p></b>'
    '<br class="Apple-interchange-newline">'
)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        (WORD, "Snow had **filled** the *cairn road*.\n\nRope"),
        (DOCS, "Snow had **filled** the *cairn road*.\n\nRope"),
        (
            '<h2>Ford</h2><script>x()</script><p><a href="a.html">A</a> <em>5 * 2</em><img src="a.png"><br>b',
            "Ford\n\nA *5 \\* 2*\nb",
        ),
        ('<div style="white-space: pre"><div># Ford</div><div>*cold*</div></div>', "# Ford\n*cold*"),
        ("<b><i>Both</i></b>", "***Both***"),
        ("<img src='a.png'>", "the plain text"),
    ],
    ids=["Word", "Google Docs", "web page", "text editor", "nested", "no words"],
)
def test_a_paste_keeps_emphasis_and_paragraphs_and_nothing_else(html, text):
    data = QMimeData()
    data.setHtml(html)
    data.setText("the plain text")
    assert markdown_in(data) == text


def test_a_copy_is_markdown_and_html_and_pastes_back_as_it_was(field):
    field.set_text(text := "# Ford\n\nA *cold* [[Kira|smith]]\n- rope")
    write(field, "<Ctrl+A>", "<Ctrl+X>")
    copied = QApplication.clipboard().mimeData()
    assert (field.text(), copied.text()) == ("", text)
    assert "A <em>cold</em> smith" in copied.html()
    write(field, "<Ctrl+V>")
    assert field.text() == text


def test_a_huge_paste_is_cut_short_and_says_so(field, controller, qtbot):
    QApplication.clipboard().setText(("word " * 199 + "end\r\n\r\n") * 300)
    field.setFixedHeight(100)
    with qtbot.waitSignal(controller.hinted, timeout=0) as hint:
        write(field, "<Ctrl+V>")
    assert (len(field.text()), hint.args) == (
        LONGEST_PASTE,
        ["Only the first 200,000 characters were pasted."],
    )
