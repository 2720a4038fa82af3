import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from ironsworn_desktop.campaign.text.links import link_to, links_in, name_key
from ironsworn_desktop.campaign.text.markdown import prose_html, prose_tokens
from ironsworn_desktop.campaign.text.spans import Style, flattened, markup_spans

TAGS = {"em": Style.ITALIC, "strong": Style.BOLD, "s": Style.STRUCK, "blockquote": Style.QUOTE}
TAGS |= {"h1": Style.CHAPTER, "h2": Style.HEADING}
INLINE = ["*", "**", "_", "~~", " ", "\n", "wolf", "grey wolf ", "2", ".", "\\*"]
BLOCK = ["\n> ", "\n- ", "\n* ", "\n# ", "\n1. "]


def as_edited(text):
    styles = [0] * len(text)
    for start, end, style in flattened(markup_spans(text)):
        styles[start:end] = [style] * (end - start)
    unseen = Style.MARKER | Style.BULLET | Style.NUMBER | Style.RULE
    return [
        (each, style & sum(TAGS.values()))
        for each, style in zip(text, styles, strict=True)
        if not style & unseen
    ]


def as_exported(text):
    opened = []
    for token in prose_tokens(text):
        if token.tag in TAGS:
            opened.append(token.tag) if token.nesting > 0 else opened.remove(token.tag)
        yield from ((each, sum(TAGS[tag] for tag in set(opened))) for each in token.content)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.one_of(st.lists(st.sampled_from(each), max_size=14) for each in (INLINE, INLINE + BLOCK)).map("".join)
)
def test_every_letter_is_styled_as_the_exports_style_it(text):
    assume("~~~" not in text)  # The rest of that line names a language, which exports leave out.
    assert [each for each in as_edited(text) if each[0].isalpha()] == [
        each for each in as_exported(text) if each[0].isalpha()
    ]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("## The *High* Pass", "The High Pass"),
        ("> One\n> **two**", "One\ntwo"),
        ("* *rope*", " rope"),
        ("2*3*4 and snake_case_name", "2*3*4 and snake_case_name"),
        (r"a \*star\* and `*code*`", "a *star* and *code*"),
        ("#hashtag *open", "#hashtag *open"),
    ],
)
def test_only_true_markers_are_hidden(text, shown):
    assert "".join(each for each, _ in as_edited(text)) == shown


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        ("[[Kira|the smith]]", "Kira", "the smith"),
        ("[[ Kira | the smith ]]", "Kira", "the smith"),
        (r"[[Kira\|the smith]]", "Kira", "the smith"),
        ("[[Kira|]]", "Kira", "Kira"),
        ("[[|Kira]]", "Kira", "Kira"),
    ],
)
def test_a_link_leads_to_its_name_and_shows_its_words(text, name, words):
    assert prose_html(text, linked=True) == f'<p><a href="name:{name}">{words}</a></p>\n'


def test_a_page_with_a_bar_in_its_name_can_be_linked_to():
    (link,) = links_in(link_to("This|That"))
    assert (name_key(link.name), link.words) == (name_key("This|That"), "This|That")
