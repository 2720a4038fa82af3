import subprocess
import sys

import pytest
from PySide6.QtGui import QTextDocumentFragment

from ironsworn_desktop.campaign.text.markdown import heading_text, prose_html, rules_html


@pytest.mark.parametrize(
    "text",
    [
        "<Kira> spoke & left",
        "2*3*4 and a*b*c",
        "one\ntwo",
        "snake_case_name &amp; <b>bold</b>",
        "![map](file:///map.png) <img src='map.png'> _",
        "[far](https://example.org) <https://example.org> _",
        "[Kira]: alive_",
    ],
)
def test_what_a_player_types_survives(qapp, text):
    html = prose_html(text)
    assert QTextDocumentFragment.fromHtml(html).toPlainText().strip() == text
    assert "<img" not in html
    assert "<a " not in html


def test_emphasis_works_in_any_script():
    assert (
        prose_html("*no*, **2*3** 他*很*好") == "<p><em>no</em>, <strong>2*3</strong> 他<em>很</em>好</p>\n"
    )


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**[[Wolf]]**s", "<strong>Wolf</strong>s"),
        ("`[[Wolf]]`", "<code>Wolf</code>"),
        ("Who | Why\n-|-\n[[a|b]] | c", "<td>b</td>"),
    ],
)
def test_a_link_is_its_name_amid_any_markup(text, html):
    assert html in prose_html(text)


def test_the_parser_is_not_loaded_until_there_is_text_to_show():
    code = "import sys, ironsworn_desktop.campaign.text.markdown; sys.exit('markdown_it' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_outline_names_a_chapter_without_markup():
    assert heading_text("The *high* pass & <Kira>") == "The high pass & <Kira>"


def test_rules_text_links_only_to_the_rules():
    html = rules_html(
        "On a __miss__, [Pay](datasworn:move:classic/fate/pay_the_price) or [go](https://example.org).\n\n"
        "  * One\n\nOdds | Roll\n---|---\nLikely | 26\n\n{{table>move.oracle_rollable:classic/x.y}}"
    )
    assert (
        '<strong>miss</strong>, <a href="datasworn:move:classic/fate/pay_the_price"><i>Pay</i></a> or go.'
        in html
    )
    assert "<li>One</li>" in html
    assert "<td>Likely</td>" in html
    assert "{{" not in html
