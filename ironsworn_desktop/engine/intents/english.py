"""English sentences as words that can be compared, whatever their tense or number."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from Stemmer import Stemmer

from ironsworn_desktop.campaign.text.search import phrases_in

_STEMMER = Stemmer("english")

# Each verb or noun, then the forms that a stemmer cannot lead back to it.
_IRREGULAR = """
    be am is are was were been m re im, bear bore borne, beat beaten, become became, begin began begun,
    bend bent, bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, bring brought,
    build built, burn burnt, buy bought, catch caught, choose chose chosen, cleave cleft clove, cling clung,
    come came, creep crept, deal dealt, die dying, dig dug, dive dove, do does did done, draw drew drawn,
    drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt,
    fight fought, find found, flee fled, fling flung, fly flew flown, forgive forgave forgiven,
    forsake forsook forsaken, forswear forswore forsworn, freeze froze frozen, get got gotten,
    give gave given, go goes went gone, hang hung, have has had, hear heard, hew hewn, hide hid hidden,
    hold held, keep kept, kneel knelt, know knew known, lay laid, lead led, leap leapt, learn learnt,
    leave left, lie lying, light lit, lose lost, make made, meet met, mislead misled, overcome overcame,
    overhear overheard, pay paid, plead pled, ride rode ridden, run ran, say said, see saw seen,
    seek sought, sell sold, send sent, shake shook, shoot shot, sing sang sung, sink sank sunk, sit sat,
    slay slew slain, sleep slept, slide slid, sling slung, slink slunk, smite smote smitten, sneak snuck,
    speak spoke spoken, spend spent, spring sprang sprung, stand stood, steal stole stolen, stick stuck,
    sting stung, strike struck stricken, swear swore sworn, swim swam swum, swing swung, take took taken,
    teach taught, tear tore torn, tell told, think thought, throw threw thrown, tread trod,
    undertake undertook undertaken, wake woke woken, wear wore worn, weep wept, win won,
    withdraw withdrew withdrawn, withstand withstood, write wrote written,
    child children, elf elves, foot feet, knife knives, man men, thief thieves, wolf wolves, woman women,
    armor armour, defense defence, favor favour, fulfill fulfil, honor honour, maneuver manoeuvre,
    practice practise, rumor rumour rumours
"""
_PLAIN_FORMS = {form: line.split()[0] for line in _IRREGULAR.split(",") for form in line.split()[1:]}


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


_ARTICLES = _set_of("a an the")
_BEFORE_A_NOUN = _ARTICLES | _set_of("my our your his its their s")
CONJUNCTIONS = _set_of("and then but while before after because until so")
SMALL_WORDS = (
    _BEFORE_A_NOUN
    | CONJUNCTIONS
    | _set_of("""
        about across against all am any are as at be by can do down for from get go has have her him i if
        in into is it make me more must no not of off on once one only or out over some someone something
        take that them there they this those through to try up upon use we what when where which who will
        with within would you yourself
    """)
)


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    is_noun: bool  # as in "the guard", which does not mean to guard


def stem(word: str) -> str:
    stemmed: str = _STEMMER.stemWord(_PLAIN_FORMS.get(word, word))
    return stemmed


def read_words(sentence: str) -> Iterator[Word]:
    """Articles are left out. So is the "am" of "I am hitting", which would read as "I am hit"."""
    texts = " ".join(phrases_in(sentence)).split()
    for before, text, after in zip(["", *texts], texts, [*texts[1:], ""], strict=False):
        if text not in _ARTICLES and not (before and stem(text) == "be" and after.endswith("ing")):
            yield Word(text, before in _BEFORE_A_NOUN)


@lru_cache(maxsize=8192)
def name_words(name: str) -> frozenset[str]:
    """The words by which a name can be told from others."""
    return frozenset(word.text for word in read_words(name)) - SMALL_WORDS
