"""The built-in rules. Their words are in the language files, as `line-NAME-1` and so on."""

from functools import cache
from itertools import count, takewhile
from typing import Any

from socialsim.asking.speech.rules import LineRule
from socialsim.languages.catalog import english

_FRIENDS, _FOES = ("green", "white"), ("red", "black")
_GREETING = {"about": "you", "reason": "none"}
_GREETERS = ("shy", "gossip", "blunt", "cheerful", "suspicious", "proud", "charming", "generous")
_PERSONALITIES = (*_GREETERS, "vengeful", "forgiving", "discreet", "loyal", "trusting")
_TO_A_CHILD = {"about": "you", "listener_stage": "child"}
# Whatever their reason, children say it simply.
_AS_A_CHILD = {"stage": "child", "dead": False, "weight": 6}

_RULES: list[tuple[str, dict[str, Any]]] = [
    ("hello", _GREETING),
    *((f"hello-{name}", {**_GREETING, "personality": name, "weight": -1}) for name in _GREETERS),
    ("no-opinion", {"about": "other"}),
    ("fond", {"about": "you", "feeling": "good"}),
    ("devoted", {"about": "you", "feeling": "good", "zone": ("white",)}),
    ("cold", {"about": "you", "feeling": "bad"}),
    ("hostile", {"about": "you", "feeling": "bad", "zone": ("black",)}),
    ("fond-of", {"about": "other", "feeling": "good"}),
    ("cold-to", {"about": "other", "feeling": "bad"}),
    ("refuses", {"about": "other", "listener_zone": ("black",), "weight": 5}),
    ("mourns", {"dead": True, "feeling": "good", "weight": 6}),
    ("unmourned", {"dead": True, "feeling": "bad", "weight": 6}),
    ("at-rest", {"dead": True, "reason": "none", "weight": 4}),
    ("grieves", {"reason": "grief", "dead": True, "weight": 7}),
    ("grieves-raw", {"reason": "grief", "dead": True, "strong": True, "weight": 7}),
    ("child-misses", {"stage": "child", "dead": True, "feeling": "good", "weight": 10}),
    ("child-hello", {**_GREETING, **_AS_A_CHILD, "weight": 4}),
    ("child-fond", {"about": "you", "feeling": "good", **_AS_A_CHILD}),
    ("child-cross", {"about": "you", "feeling": "bad", **_AS_A_CHILD}),
    ("child-fond-of", {"about": "other", "feeling": "good", **_AS_A_CHILD}),
    ("child-cross-with", {"about": "other", "feeling": "bad", **_AS_A_CHILD}),
    ("child-news", {"about": "news", "stage": "child", "reason": "deed.seen", "weight": 2}),
    ("to-child", {"feeling": "good", **_TO_A_CHILD, "stage": "adult", "weight": 0.5}),
    ("scolds-child", {"feeling": "bad", **_TO_A_CHILD, "stage": "adult", "weight": 0.5}),
    ("indebted", {"reason": "deed", "feeling": "good", "strong": True, "weight": 0.7}),
    ("inherited", {"reason": "deed.inherited", "weight": 2}),
    ("together", {"reason": "deed", "kind": "wedding", "feeling": "good", "weight": 3}),
    ("smitten", {"reason": "deed", "kind": "courtship", "feeling": "good", "weight": 3}),
    ("thanks", {"reason": "deed.done", "feeling": "good"}),
    ("wronged", {"reason": "deed.done", "feeling": "bad"}),
    ("reproach", {"reason": "deed.done", "feeling": "bad", "about": "you", "weight": -1}),
    ("wronged-vengeful", {"reason": "deed.done", "feeling": "bad", "personality": "vengeful"}),
    ("wronged-forgiving", {"reason": "deed.done", "feeling": "bad", "personality": "forgiving"}),
    ("betrayed", {"reason": "deed.done", "feeling": "bad", "about": "you", "kind": "betray"}),
    ("insulted", {"reason": "deed.done", "feeling": "bad", "about": "you", "kind": "insult"}),
    ("lied-to", {"reason": "deed.done", "feeling": "bad", "about": "you", "kind": "lie"}),
    ("gift", {"reason": "deed.done", "feeling": "good", "about": "you", "kind": "gift"}),
    ("praised", {"reason": "deed.done", "feeling": "good", "about": "you", "kind": "praise"}),
    ("kissed", {"reason": "deed.done", "feeling": "good", "about": "you", "kind": "kiss"}),
    ("kissed-by", {"reason": "deed.done", "about": "other", "kind": "kiss", "weight": 1}),
    ("apology", {"reason": "deed.done", "feeling": "good", "about": "you", "kind": "apologize"}),
    ("loved-gift", {"reason": "deed.loved", "about": "you"}),
    ("hated-gift", {"reason": "deed.hated", "about": "you"}),
    ("loved-gift-from", {"reason": "deed.loved", "about": "other"}),
    ("hated-gift-from", {"reason": "deed.hated", "about": "other"}),
    ("unforgiven", {"reason": "deed", "feeling": "bad", "strong": True, "weight": -0.3}),
    ("killing", {"reason": "deed", "feeling": "bad", "kind": "kill", "strong": False}),
    ("no-tears", {"reason": "deed", "feeling": "good", "kind": "kill", "weight": 1}),
    ("saw-good", {"reason": "deed.seen", "feeling": "good"}),
    ("saw-bad", {"reason": "deed.seen", "feeling": "bad"}),
    ("heard-good", {"reason": "deed.heard", "feeling": "good"}),
    ("heard-bad", {"reason": "deed.heard", "feeling": "bad"}),
    ("heard-first-hand", {"reason": "deed.heard.first_hand", "weight": 0.5}),
    ("history", {"reason": "authored", "feeling": "good"}),
    ("friendship", {"reason": "authored", "zone": _FRIENDS, "feeling": "good", "weight": -1}),
    ("grudge", {"reason": "authored", "feeling": "bad"}),
    ("heard-of", {"reason": "deed.heard_of"}),
    ("confessed", {"reason": "deed.confessed"}),
    ("confessed-to-me", {"reason": "deed.confessed.by_you", "about": "you"}),
    ("slander-by", {"reason": "deed.invented", "about": "other", "weight": 3}),
    ("slander", {"reason": "deed.invented", "about": "you", "weight": 3}),
    ("bonded", {"reason": "bond", "feeling": "good"}),
    ("family", {"reason": "bond.kin", "about": "you", "feeling": "good"}),
    ("spouse", {"reason": "bond", "about": "you", "feeling": "good", "kind": "spouse"}),
    ("lover", {"reason": "bond.romantic", "about": "you", "feeling": "good"}),
    ("my-child", {"reason": "bond", "feeling": "good", "kind": "child", **_TO_A_CHILD}),
    ("my-grown-child", {"reason": "bond", "about": "you", "feeling": "good", "kind": "child"}),
    ("my-parent", {"reason": "bond", "about": "you", "feeling": "good", "kind": "parent"}),
    ("bonded-to", {"reason": "bond.kin", "about": "other", "feeling": "good"}),
    ("in-love-with", {"reason": "bond.romantic", "about": "other", "feeling": "good"}),
    ("agree", {"reason": "talk.agree", "about": "you"}),
    ("disagree", {"reason": "talk.disagree", "about": "you"}),
    ("agree-with", {"reason": "talk.agree", "about": "other"}),
    ("disagree-with", {"reason": "talk.disagree", "about": "other"}),
    ("pastime", {"reason": "talk.pastime"}),
    ("old-friends", {"reason": "talk.old_friends"}),
    ("old-foes", {"reason": "talk.old_foes"}),
    ("click", {"reason": "talk.click"}),
    ("clash", {"reason": "talk.clash"}),
    ("quarrel", {"reason": "quarrel"}),
    ("quarrel-over", {"reason": "quarrel.belief"}),
    ("fell-out", {"reason": "falling_out"}),
    ("opened-up", {"reason": "heart_to_heart"}),
    ("unburdened", {"reason": "heart_to_heart.troubles"}),
    ("laughed", {"reason": "heart_to_heart.laughter"}),
    ("saw-eye-to-eye", {"reason": "heart_to_heart.belief"}),
    ("enjoyed", {"reason": "heart_to_heart.pastime"}),
    ("made-up", {"reason": "making_up"}),
    ("drawn", {"reason": "attraction", "about": "you"}),
    ("drawn-to", {"reason": "attraction", "about": "other"}),
    ("jealous", {"reason": "jealousy"}),
    ("well-spoken-of", {"reason": "triad", "feeling": "good"}),
    ("ill-spoken-of", {"reason": "triad", "feeling": "bad"}),
    ("warmed", {"reason": "dyad", "feeling": "good"}),
    ("cooled", {"reason": "dyad", "feeling": "bad"}),
    ("good-name", {"reason": "reputation", "feeling": "good"}),
    ("bad-name", {"reason": "reputation", "feeling": "bad"}),
    *((f"likes-{name}", {"reason": f"manner.{name}.liked"}) for name in _PERSONALITIES),
    *((f"dislikes-{name}", {"reason": f"manner.{name}.disliked"}) for name in _PERSONALITIES),
    ("news-seen", {"about": "news", "reason": "deed.seen"}),
    ("news-heard", {"about": "news", "reason": "deed.heard"}),
    ("news", {"about": "news"}),
    ("news-mine", {"about": "news", "reason": "deed.done"}),
    ("news-false", {"about": "news", "reason": "deed.disproved", "weight": 3}),
    ("news-gossip", {"about": "news", "personality": "gossip", "weight": 1}),
    ("news-known", {"about": "news", "reason": "deed.known", "weight": 3}),
    ("news-death", {"about": "news", "kind": "die", "weight": 2}),
    ("news-death-of-foe", {"about": "news", "kind": "die", "zone": _FOES, "weight": 2}),
    ("news-killing", {"about": "news", "kind": "kill", "weight": 2}),
    ("news-affair", {"about": "news", "kind": "affair", "weight": 2}),
    ("news-unmasked", {"about": "news", "kind": "unmask", "weight": 2}),
]


@cache
def built_in_rules() -> dict[str | None, list[LineRule]]:
    """By their `reason`. They are in no society's definitions, since every save would hold them."""
    rules: dict[str | None, list[LineRule]] = {}
    for name, conditions in _RULES:
        keys = (f"{name}-{number}" for number in count(1))
        wordings = takewhile(lambda key: english().has(f"line-{key}"), keys)
        rules.setdefault(conditions.get("reason"), []).extend(
            LineRule.model_construct(name=key, **conditions) for key in wordings
        )
    return rules
