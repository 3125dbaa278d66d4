import pytest

from socialsim import SocialSimError
from socialsim.story import outcome
from socialsim.story.moves import Move, refusal
from socialsim.story.notebook import lies, notes

YOU = "Stranger"


def play(evening, *move, **more):
    result = evening.play(Move(*move, **more))
    evening.advance(evening.busy_seconds)
    return result


def test_the_vote_adds_up_zones(trial):
    leans = {name: ballot.lean for name, ballot in trial.poll.ballots.items()}
    assert leans == {"Ann": 10, "Bob": 2.5 + 1, "Cat": 0, "Dan": -1, "Eve": -10}
    assert [motive.text for motive in trial.poll.ballots["Bob"].motives] == [
        "thinks well of Ann",
        "thinks well of you",
    ]
    assert trial.poll.summary() == {"won": False, "votes": 2, "needed": 3, "voters": 5}


def test_a_cluster_carries_its_waverer(trial):
    trial.society.set_clusters({"Ann": 0, "Bob": 0, "Cat": 0})
    cat = outcome(trial.society).ballots["Cat"]
    assert (cat.stay, cat.reasons[0].text) == (True, "goes along with Ann and Bob")


def test_the_player_walks_over_and_only_those_in_earshot_react(trial):
    trial.society.set_affinity("Dan", "Bob", 0.9)
    result = trial.play(Move("insult", "Bob"))
    assert result.audience == ["Ann", "Cat"]
    assert trial.society.affinity("Cat", YOU) < 0 == trial.society.affinity("Dan", YOU)
    assert trial.player.distance_to("Bob") == pytest.approx(trial.player.speaking_distance)


def test_a_secret_is_confided_once_and_sways_whoever_hears_it(trial):
    assert notes(trial.player) == []
    result = play(trial, "ask", "Bob")
    (secret,) = result.notes
    assert (result.confided.name, result.scene[-1].text) == ("Bob", "I was with Ann.")
    assert play(trial, "tell", "Cat", note=secret.id).sway["Cat"] == pytest.approx(2 * 0.5)
    assert trial.poll.won
    assert trial.poll.ballots["Cat"].reasons[0].text == "heard from you that Bob was with Ann"
    assert refusal(trial.player, Move("ask", "Bob")) == "Bob has nothing more to tell you."


def test_a_friend_is_believed_more(trial):
    trial.society.set_affinity("Cat", YOU, 0.3)
    (secret,) = play(trial, "ask", "Bob").notes
    assert play(trial, "tell", "Cat", note=secret.id).sway["Cat"] == pytest.approx(2 * 0.65)


def test_a_secret_waits_for_liking_and_for_its_hour(trial_with):
    with pytest.raises(SocialSimError, match="does not trust you enough to confide"):
        trial_with(("regard = 0.5", "regard = 0.1")).play(Move("ask", "Bob"))
    evening = trial_with(("regard = 0.5", 'regard = 0.5\nafter = "noon"'))
    assert refusal(evening.player, Move("ask", "Bob")) == "Bob will not talk before 08:05."
    evening.advance(300)
    assert evening.play(Move("ask", "Bob")).confided


def test_a_reluctant_keeper_must_grant_the_request(trial_with):
    evening = trial_with(("regard = 0.5", "regard = 0.5\nreluctance = 2"))
    assert refusal(evening.player, Move("ask", "Bob"))
    evening.society.set_affinity("Bob", YOU, 0.7)
    assert evening.play(Move("ask", "Bob")).confided


def test_others_give_a_hint_and_their_news(trial):
    rumor = trial.society.plant_rumor("Dan", "alibi", "Eve", true=True, hearers=["Cat"])
    result = trial.play(Move("ask", "Cat"))
    assert result.scene[-1].text == "Bob came home late."
    assert [(note.kind, note.rumor) for note in result.notes] == [("hint", None), ("news", rumor)]


def test_a_lie_helps_until_it_comes_home(trial):
    society = trial.society
    rumor = trial.play(Move("tell", "Dan", note=lies(trial.player)[0].id)).rumor
    assert trial.poll.ballots["Cat"].stay
    society.set_affinity("Cat", "Eve", 1.0)
    society.tell("Cat", "Eve", rumor)
    assert {motive.text for motive in outcome(society).ballots["Cat"].reasons} >= {
        "thinks little of you",
        "knows it is a lie that Eve did “theft” to Ann",
    }


def test_a_favour_is_asked_only_of_the_willing(trial):
    move = Move("mediate", "Cat", other="Dan")
    with pytest.raises(SocialSimError, match="Cat does not like you enough"):
        trial.play(move)
    trial.society.set_affinity("Cat", YOU, 0.5)
    assert trial.play(move).went_well is not None
    assert trial.society.position("Cat") == pytest.approx((15 - 0.4 * 6, 0))


def test_with_no_lies_listed_the_lie_is_a_slight(trial, trial_with):
    assert [each.claim.kind for each in lies(trial.player, "Cat")] == ["theft"]
    honest = trial_with(("lies =", "# lies ="))
    assert [each.text for each in lies(honest.player, "Cat")] == ["Eve insulted Cat."]


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (Move("gift", "Zed"), "Zed"),
        (Move("gift", YOU), "somebody else"),
        (Move("gifts", "Bob"), "Did you mean 'gift'"),
        (Move("tell", "Bob"), "no such thing"),
        (Move("vouch", "Bob", "Cat"), "Not at this hour"),
        (Move("mediate", "Bob", other="Cat"), "makes no sense"),
    ],
)
def test_a_refused_move_costs_nothing(trial, move, message):
    before = trial.society.digest()
    with pytest.raises(SocialSimError, match=message):
        trial.play(move)
    assert (trial.society.digest(), trial.player.moves_left) == (before, 3)


def test_a_move_takes_its_share_of_the_time_and_moves_run_out(trial):
    trial.play(Move("gift", "Cat"))
    assert trial.busy_seconds == 4 * 60
    with pytest.raises(SocialSimError, match="not over yet"):
        trial.play(Move("gift", "Cat"))
    trial.advance(trial.busy_seconds)
    play(trial, "wait"), play(trial, "gift", "Cat")
    assert trial.over
    with pytest.raises(SocialSimError, match="no moves left"):
        trial.play(Move("gift", "Cat"))
