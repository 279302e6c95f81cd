import random
from datetime import timedelta

from bot.evidence.gather import gather
from bot.history.related.entry import index_entry
from bot.issue import Issue
from tests.bot.batch.samples import FILLER, START

WORDS = [first + second for first in FILLER.split() for second in FILLER.split()]
# An entry as version 0.1 stored it: "No zlib", with the compiler's line about zlib.h.
VERSION_0_1_ENTRY = (
    "010100000000000000010157bfccb5539b502d01da74000177db0101058d03010932040184670401dbdd0503a27a06038738"
    "0701e5ad110156ba1101bec11102dedc1401550d1501032316010ee01602f2fa170131191e01a27a260187382702da743002"
    "e5ad310256ba3102bec1310277db31018f153202058d33020932340284673402dbdd350203233602a27a36020ee036028738"
    "3702f2fa370231193e"
)


def entry(number, title, body, **fields):
    """Issues are a day apart, and each is by someone else."""
    fields = {"author": f"user{number}", "created_at": START + timedelta(days=number), **fields}
    issue = Issue(number, title, body, **fields)
    return index_entry(issue, gather(issue))


def chatter(seed, count):
    return " ".join(random.Random(seed).choices(WORDS, k=count)) + ".\n\n"
