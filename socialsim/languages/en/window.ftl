### The game's window.

## The bars

window-tally-people = would let { $a } stay
window-forecast-enough = With proof, this will be enough
window-forecast-close = With proof, it may be enough: it depends who did it
window-forecast-short = Even with proof, you would be { $n } short
window-forecast-why = Without proof, the accuser wins back some who were only talked round. Proof wins those who want a culprit, but whoever you name turns against you.
window-needed = { $count } needed
window-moves-left =
    { $count ->
        [one] { $count } move left
       *[other] { $count } moves left
    }
window-spoiler = It would give the mystery away.
window-notebook = Notebook
window-village = Village
window-board = Board
window-graph = Graph
window-no-map = Nobody here has a place on a map.
window-wait = Wait
window-bell = Ring the bell
window-bell-detail = Give up your remaining moves, and go to the vote.
window-bell-warning =
    { $count ->
        [one] You will give up the move that you have left, and go to the vote.
       *[other] You will give up the { $count } moves that you have left, and go to the vote.
    }
window-restart-warning = Tonight's moves will be undone.
window-load-earlier = Go back to an earlier year?
window-load-warning = The cases that you have played in that village since will be undone.
window-not-yet = Not yet
window-pause = Pause
window-inspect = Inspect
window-mute = Mute
window-help = Help
window-passing = The evening goes on. Click to hurry it.

## The board and its column

window-alone = On their own
window-odds = { $percent }%
window-chance = { $percent }% to work
window-ripple = It may spread to { $names }.
window-votes-stay = Votes “stay”
window-votes-banish = Votes “banish”
window-wavers-stay = Votes “stay”, but wavers
window-wavers-banish = Votes “banish”, but wavers
window-links-leads = Brings along { $names }
window-links-friend = Likes { $names }
window-links-foe = Dislikes { $names }
window-links-sweet = Sweet on { $names }
window-legend-friend = Friends
window-legend-foe = Foes
window-legend-sweet = Sweet on
window-legend-one-sided = One-sided
window-legend-visit = The accuser's next visit
window-legend-stay = Votes “stay”
window-legend-banish = Votes “banish”
window-legend-wavering = Close to turning
window-legend-swing = How they have just shifted
window-legend-asking = May have something to tell
window-legend-listens = Could plead with
window-legend-silent = Will not talk to you yet
window-lens-case = The case
window-lens-votes = The votes
window-has-lied = Lied, and now says:
window-others = Others who may know something
window-solvable = You have heard enough to prove it, if you read it rightly.
window-doubts = Why they would banish
window-doubt-unsure = { $n } { $n ->
        [one] is unsure
       *[other] are unsure
    }
window-doubt-grudge = { $n } { $n ->
        [one] bears a grudge
       *[other] bear a grudge
    }
window-doubt-witness = { $n } { $n ->
        [one] believes the witness
       *[other] believe the witness
    }
window-doubt-accuser = { $n } { $n ->
        [one] trusts the accuser
       *[other] trust the accuser
    }
window-doubt-smeared = { $n } { $n ->
        [one] has heard a smear
       *[other] have heard a smear
    }
window-doubt-follower = { $n } { $n ->
        [one] follows someone
       *[other] follow someone
    }
window-doubt-circle = { $n } { $n ->
        [one] goes with the crowd
       *[other] go with the crowd
    }
window-doubt-culprit = { $n } { $n ->
        [one] wants a culprit
       *[other] want a culprit
    }
window-hand = News that you could spread
window-make-up = Make it up: { $news }
window-news = Around the village
window-no-news = What people do will be told here.

## Choosing a move

window-confront = Show a note…
window-confront-detail = If it gives them the lie, they open up, and it costs no move.
window-tell = Tell them something…
window-tell-detail = They may believe it, and pass it on.
window-gift = Give a gift…
window-gift-detail = Choose something from your pack.
window-send-vouch = Have { $a } vouch for you
window-send-plead = Send { $a } to plead
window-send-mediate = Send { $a } to make peace
window-send-invite = Have { $a } offer a seat
window-favour = Ask a favour…
window-favour-detail = Or drag from { $a } to another face.
window-pick-partner = Whom should { $a } go and talk to? Pick a face.
window-pick-hearer = Whom will you tell? Each number is the votes that it would bring. Esc puts it away.
window-no-hearer = This would win nobody, whoever you told.
window-no-hearer-yet = Whoever this would move won't listen to you yet. Try a gift.
window-no-favour = No favour suits these two.
window-choose-confront = What will you show { $a }?
window-choose-tell = What will you tell { $a }?
window-choose-claim = What should the village hear?
window-choose-hint = Point at a note to see what it would do. Click to choose it.

## Scenes, and what came of them

window-scene-keys = Click to go on · Esc skips
window-go-on = Go on
window-goal = Your task
window-aims = Three stars: win the vote, prove who did it, keep your hands clean.
window-argue = What should { $a } say?
window-wrong = That was not what { $a } needed to hear. Another argument could still be tried.
window-right = It was the right argument, but it failed this time. From a closer friend, it would have been sure.
window-cornered = Caught twice
window-cornered-detail = { $a } has no story left. At midnight you must break both stories again, before the village, with a note for each.
window-cornered-again = { $a } has no story left. Can you show the village as much, at midnight?
window-lied-twice = Caught lying twice:
window-clash = Not yet
window-legend-leaning = A suspect's friend may cover for them, and a foe may lie.
window-legend-smitten = Could plead with an admirer
window-gentle = Until you first win, the night is { $count } move longer.
window-noted = Into your notebook
window-compare = Can both be true?
window-challenge = No: confront { $a }
window-free = You were right, so it cost no move.
window-will-follow = { $names } will soon come round.
window-scoffs = They do clash, but { $a } need not answer a foe or another suspect. Find a fair witness. It cost no move.
window-firm = They do clash, but { $a } stands firm. Perhaps it is the other who lies.
window-unmoved = That does not contradict what { $a } said.
window-use-accuser = Spread this among those who take { FORM($a, "possessive") } word.
window-use-witness = You could blackmail { $a } with this, to force out what was really seen.
window-went-well = It worked
window-went-wrong = It went wrong
window-turned = Minds have changed
window-turned-stay = Won over: { $names }
window-turned-banish = Lost: { $names }

## The notebook

window-close = Close
window-apart = Other notes
window-notes-secret = Secrets
window-notes-hint = Hints
window-notes-news = News
window-nothing-yet = Nothing yet.
window-more = ↓ { $count } more
window-go-to = Go to { $a }
window-ask-next = Ask { $a }
window-note-motive = Motive
window-note-account = Account
window-note-sighting = Sighting
window-note-retraction = Taken back
window-note-known = Everyone knows
window-note-secret = Secret
window-note-hint = Hint
window-note-lie = A lie
window-note-plea = A plea
window-note-news = News
window-feels-friend = friend
window-feels-friend-of = likes { $b }
window-feels-toward = { $b }: { $tie }
window-feels-foe = foe
window-feels-neither = neutral
window-feels-friend-tip = { $a } is a friend of { $b }, and a friend may cover for a friend.
window-feels-foe-tip = { $a } is a foe of { $b }, and a foe may lie out of spite.
window-feels-neither-tip = { $a } is neither friend nor foe of { $b }.

## The hearing

window-hearing = The hearing
window-named = You have named { $a }.
window-liked = { $a }: liked by { $count }
window-gain = Would win { $n }
window-break = { $a }: “{ $quote }”
window-nobody = Name nobody
window-nobody-detail = Go straight to your notes.
window-name-after-all = Name someone after all
window-name-first = Only before you call a note.
window-make-case = Make your case. A note is believed as far as its speaker is liked.
window-call = Call a note…
window-call-detail = You may call { $count } more.
window-no-claims = You have nothing more to call.
window-rest = Rest your case
window-rest-detail = The village votes.
window-rest-unproved = With nobody proved, the accuser's last word will win back at least { $names }.
window-stay = stay
window-banish = banish
window-skip-count = Skip the count

## The ending

window-the-end = The end
window-stays = { $a } stays
window-banished = { $a } is banished
window-count = { $stay } stay · { $banish } banish
window-stories = The evening's stories
window-no-stories = Nothing happened that is worth a story.
window-score = Your score
window-ballots = Who voted how
window-untouched = Had you done nothing
window-untouched-stays = The same evening was lived again without your help. { $a } stayed, with { $count } for staying.
window-untouched-banished = The same evening was lived again without your help. { $a } was banished, with { $count } for staying.
window-won-over = You won over { $names }.
window-lost = You lost { $names }.
window-chart = Votes to stay, from start to bell
window-chart-played = your evening
window-chart-untouched = doing nothing
window-new-evening = A new evening
window-case = Case { $n } of { $count }: { $crime }
window-so-far = { $stars } of { $most } stars in this village
window-star-saved = Saved
window-star-proved = Proved
window-star-clean = Clean hands
window-star-wrong-name = You named an innocent
window-star-forsworn = You broke your word
window-star-lied = You spread a lie
window-star-blackmail = You used blackmail
window-star-stooped = You did something shameful
window-retry = This one again
window-quit = Quit
window-seed = Seed { $seed }

## Watching

window-bell-rings = The bell rings
window-watch-stays = { $a } stays: { $stay } for, { $banish } against
window-watch-banished = { $a } is banished: { $stay } for, { $banish } against

## Saves and errors

window-saved = Saved
window-saved-detail = { $key } brings you back here.
window-loaded = Loaded
window-welcome = Welcome back
window-welcome-detail = The village is as you left it.
window-not-saved = Not saved
window-not-loaded = Not loaded
window-not-started = Cannot start again
window-not-played = That cannot be done

## Keys

window-key-enter = Enter
window-key-space = Space
window-key-click = Click
window-key-drag = Drag
window-key-point = Point
window-help-title = How to play
window-help-click = A face, for what you can do with that person
window-help-drag = From one face to another, to ask the first a favour
window-help-point = At a face, for that person's links and reasons
window-help-numbers = Choose from a menu
window-help-notebook = The notebook, with all that you have been told
window-help-lens = The board shows the case, or the votes
window-help-tab = The board, or the village, where the wheel zooms
window-help-wait = Spend a move on nothing
window-help-escape = Go back, or skip a scene
window-help-pause = Pause, where the clock runs by itself
window-help-inspect = Inspect anyone's ties, their history and why
window-help-systems = The systems and their rates
window-help-sound = Sound on or off
window-help-save = Quick save, quick load
window-help-restart = Start this evening again
window-tool =
    { $tool ->
        [brandy] Click a witness, to hear the whole truth for no move.
        [music] Click any voter, to win them for no move.
        [key] Click the accuser or the witness, to find a secret.
       *[puppets] Click someone, to play to their whole circle.
    }
