"""Whole games, for tests that read all that one shows."""

from socialsim import SceneInfo, Society
from socialsim.story import acting, advice
from socialsim.story.bots.answering import listen, weigh
from socialsim.story.bots.planning import plan
from socialsim.story.cards import card, tie_text
from socialsim.story.dilemmas import pending
from socialsim.story.moves import Move, make_move
from socialsim.story.notebook import notes
from socialsim.story.player import Player
from socialsim.story.plot import voters
from socialsim.story.web import web


def village_under(law, seed):
    """Whichever village the seed would have chosen."""

    def choose(story):
        story["villages"] = [v for v in story["villages"] if v.get("law", "hands") == law]

    return rewritten(Society.from_scene("village-evening", seed=seed), choose)


def without_a_past(seed, law="hands"):
    return rewritten(village_under(law, seed), lambda story: story.pop("past"))


def rewritten(society, change):
    """`change` is given the dealt story, to edit."""
    scene = society.scene.model_dump()
    change(scene["notes"]["story"])
    society.define(SceneInfo(**scene))
    return society


def scheming(society, scheme):
    return rewritten(society, lambda story: story["case"].update(scheme=scheme))


def pass_a_move(evening, move):
    evening.play(move)
    evening.advance(evening.busy_seconds)


def at_once(player, move):
    """A move that takes no time, and is not counted."""
    result = make_move(player, move)
    player.remember(busy_until=0, extra_moves=len(player.diary))
    return result


def with_everyone_talking(society, regard=0.15):
    player = Player(society)
    for name in voters(society, player.plot):
        society.set_affinity(name, player.name, regard)
    return player


def told(player, name, version):
    player.write({"kind": "wait", "target": name, "version": version, "frank": bool(version)})


def all_scenes(evening, strategy=plan):
    player = evening.player
    yield acting.opening(player)
    while not evening.rung:
        yield evening.play(listen(player, strategy(player) or Move("wait"))).scene
        while evening.busy_seconds:
            evening.advance(evening.busy_seconds)
        while evening.interludes:
            yield evening.interludes.pop()
        yield from _answered(evening)
    if player.at_hearing:
        yield acting.hearing_opening(player)
        while player.moves_left and (move := strategy(player)):
            yield evening.play(move).scene
            yield from _answered(evening)
        yield evening.rest()
        yield acting.confession(player)
        yield from _answered(evening) if player.memo["confessed"] else ()
        yield acting.dawn(player)
        while pending(player):
            yield from _answered(evening)


def _answered(evening):
    if dilemma := pending(evening.player):
        yield acting.question_scene(evening.player, dilemma)
        yield evening.decide(weigh(evening.player, dilemma)).scene
        evening.advance(evening.busy_seconds)


def all_that_is_shown(evening):
    player, names = evening.player, evening.society.names()[:24]
    texts, options = advice.goal(player), []
    for turn, scene in enumerate(all_scenes(evening)):
        name, other = names[turn % 24], names[turn % 24 - 5]
        shown = card(player, name)
        texts += [beat.text for beat in scene] + [text for text, _ in shown.lines]
        texts += [shown.role, shown.about, tie_text(player, name, other), advice.tip(player).text]
        options += evening.options(name) + evening.options(name, other) + evening.hearing_options()
    for option in options:
        texts += [option.title, option.detail, option.refusal or ""]
        texts += [text for text, _ in option.factors]
    ending = evening.ending()
    texts += [note.text for note in notes(player)] + [each.name for each in web(player).circles]
    texts += [text for each in evening.feed.happenings for text in (each.text, each.line)]
    texts += [text for story in ending.stories for text in (story.title, story.text)]
    texts += [m.text for ballot in ending.poll.ballots.values() for m in ballot.motives]
    return [*texts, ending.verdict.title, ending.verdict.text, *(text for text, _ in ending.score)]
