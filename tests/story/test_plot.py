from pathlib import Path

import pytest

import socialsim
from socialsim import SocialSimError, Society
from socialsim.story import Bot, outcome, read_plot
from socialsim.story.advice import goal
from socialsim.story.evening import Evening
from socialsim.story.moves import Move
from socialsim.story.timing import is_over


def mystery(*suspects):
    clue = '{ role = "alibi", kind = "alibi", hint = "Ask {keeper}.", confession = "I was there." }'
    keys = f'suspects = {list(suspects)}, crime = "theft", testimony = "theft", clues = [{clue}]'
    return f"mystery = {{ {keys} }}"


def acts(*starts):
    tables = (f'{{ {start} title = "An act", moves = 1, offers = ["gift"] }}' for start in starts)
    return f"acts = [{', '.join(tables)}]"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            'accused = "Ann"',
            'acused = "Ann"',
            "story.acused: there is no such key. Did you mean 'accused'",
        ),
        ('accused = "Ann"', 'accused = "Anne"', "nobody named 'Anne'. Did you mean 'Ann'"),
        ('accused = "Ann"', 'accused = "Eve"', "accuser and the accused must differ"),
        ('accused = "Ann"', "", "story.accuser: this needs a vote"),
        ('accused = "Ann"', 'accused = "Ann"\nplayer = "Ann"', "'Ann' is the player"),
        ("moves = 3", "moves = 0", "story.moves: give greater than or equal to 1, not 0"),
        ("moves = 3", 'moves = "many"', "story.moves: give a valid integer, not 'many'"),
        ("moves = 3", "votes_needed = 6", "only 5 voters"),
        ("days = 0.01", "", "Give the scene its `days`"),
        ("alibi = 2", "alibis = 2", "evidence.alibis: there is no kind of deed 'alibis'. Did you"),
        ("regard = 0.5", "regard = 2", r"leads\[0\].regard"),
        ("regard = 0.5", 'after = "non"', "no milestone 'non'. Did you mean 'noon'"),
        ('{ actor = "Bob", kind', '{ actr = "Bob", kind', "secret.actr: there is no such key. Did"),
        ('{ actor = "Bob", kind', '{ actor = "Ann", kind', "actor and the target must differ"),
        ("moves = 3", 'endings = { truht = "Out" }', "story.endings.truht: give 'truth'"),
        ("moves = 3", f"wares = {['ale'] * 9}", "story.wares: list at most 8, not 9"),
        ("moves = 3", mystery("Bob"), "mystery.suspects: name at least two different"),
        ("moves = 3", mystery("Bob", "Bob"), "mystery.suspects: name at least two different"),
        ("moves = 3", mystery("Ann", "Bob"), "mystery.suspects: the accused is innocent"),
        ("moves = 3", mystery("Bob", "Cat"), "story.mystery: it takes 10 people"),
        ("moves = 3", acts('after = "noon",', ""), r"acts\[1\].after: name a milestone"),
        ("moves = 3", acts("", *['after = "noon",'] * 2), r"acts\[2\].after: this must come later"),
        ("moves = 3", f"moves = 3\n{acts('')}", "story.moves: each act has its own"),
        ("regard = 0.5", '[[notes.story.leads]]\nname = "Bob"', "'Bob' is a lead already"),
        ("lies = [{", 'lies = ["a fib", {', r"lies\[0\]: give a table of keys"),
    ],
)
def test_a_mistake_in_the_notes_is_named_with_its_place(scene_with, old, new, message):
    society = Society.from_scene(scene_with((old, new)))
    with pytest.raises(SocialSimError, match=message) as error:
        read_plot(society, source="trial.toml")
    assert "trial.toml: notes.story" in str(error.value)


def test_a_misspelt_ware_is_named_and_a_plain_one_is_allowed(scene_with):
    def read(*wares):
        taste = '"Dan", position', '"Dan", tastes = { ribbon = 0.9 }, position'
        return read_plot(
            Society.from_scene(scene_with(taste, ("moves = 3", f"wares = {list(wares)}")))
        )

    assert read("ribbon", "bread").wares == ["ribbon", "bread"]
    with pytest.raises(SocialSimError, match=r"wares\[1\]: .* 'Ribon'. Did you mean 'ribbon'"):
        read("bread", "Ribon")


def test_all_mistakes_come_at_once(scene_with):
    scene = scene_with(('accuser = "Eve"', 'accuser = "Eva"'), ("theft = 3", "thieving = 3"))
    with pytest.raises(SocialSimError, match="2 mistakes"):
        read_plot(Society.from_scene(scene))


def test_a_hearing_needs_someone_besides_the_parties(scene_with):
    text = """
    days = 0.01
    people = [{ name = "Ann" }, { name = "Eve" }]
    places = [{ name = "hall", position = [0, 0], radius = 5 }]
    [notes.story]
    accused = "Ann"
    accuser = "Eve"
    hearing = { place = "hall", request = "help", plea = "praise" }
    """
    with pytest.raises(SocialSimError, match=r"story\.hearing: nobody is left"):
        read_plot(Society.from_scene(scene_with(text=text)))


def test_a_small_cast_may_deal_a_second_part_to_a_lead(scene_with):
    more = "".join(f'{{ name = "{name}" }}, ' for name in ("Fay", "Gus", "Hal", "Ivy", "Jon"))
    scene = scene_with(("people = [", f"people = [{more}"), ("moves = 3", mystery("Cat", "Dan")))
    dealt = (Evening(Society.from_scene(scene, seed=seed)).plot.leads for seed in range(10))
    assert any([lead.name for lead in leads].count("Bob") == 2 for leads in dealt)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("moves = 9", 'accused = "Tamsin"', "story.accused: with a `night`"),
        ("moves = 9", 'vote = "spare"', "story.vote: with a `night`, each voter has one doubt"),
        ('"well", "mill-lane"]', '"well", "mil-lane"]', "Did you mean 'mill-lane'"),
        ('"well", "mill-lane"]', '"well", "well"]', "name each place once"),
        ('target = "@accused"', 'target = "@witnes"', "nobody named '@witnes'"),
        ("triad_speedup =", "triad_speed =", "Did you mean 'triad_speedup'"),
        ('"life.courtship"', '"life.courtshp"', "story.past.settings: .*Did you mean"),
    ],
)
def test_a_mistake_in_a_night_is_named(scene_with, old, new, message):
    text = (Path(socialsim.__file__).parent / "scenes/village-evening.toml").read_text("utf-8")
    with pytest.raises(SocialSimError, match=message):
        read_plot(Society.from_scene(scene_with((old, new), text=text)))


def test_a_story_that_is_no_table_is_refused(scene_with):
    with pytest.raises(SocialSimError, match="give a table of keys"):
        read_plot(Society.from_scene(scene_with(text='[notes]\nstory = "Once upon a time"')))


def test_a_cast_without_goal_places_or_end_is_played_freely():
    society = Society()
    for name in ("Ann", "Bob"):
        society.add(name)
    evening = Evening(society)
    for _ in range(12):
        evening.play(Move("praise", "Ann"))
    evening.advance(3600)
    assert society.affinity("Ann", "Stranger") > 0.2
    assert outcome(society) is None
    assert not evening.over


def test_a_scene_may_cast_one_of_its_people_as_the_player(scene_with):
    evening = Evening(Society.from_scene(scene_with(("moves = 3", 'player = "Cat"'))))
    assert list(evening.poll.ballots) == ["Ann", "Bob", "Dan", "Eve"]
    assert evening.player.position == (10, 0)
    assert not evening.society.person("Cat").acts


def test_the_manuals_example_can_be_won(scene_with):
    manual = (Path(__file__).parents[2] / "docs" / "stories.md").read_text(encoding="utf-8")
    society = Society.from_scene(scene_with(text=manual.split("```toml")[1].split("```")[0]))
    bot = Bot(society, "planner")
    assert not outcome(society).won
    while not is_over(society):
        bot.play()
        society.step()
    assert outcome(society).won


def test_the_goal_gives_the_hour_of_the_vote(trial, village):
    assert goal(trial.player)[0].startswith("At 08:14, 5 people vote")
    assert goal(Evening(village()).player)[0].startswith("At midnight, 24 people vote")
