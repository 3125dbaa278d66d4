### The view and the windows around it. `check` does not ask for these.

## Dates and figures. $n is a number, and $count its digits.

view-thousands = ,
view-day = day { $n }
view-year = year { $n }
view-season = { $season }, year { $n }
view-time = { $time }
view-per-minute = { $speed }/min

## The bar. Each overlay has a label, some help, and perhaps a note in the legend.

view-graph = Graph
view-graph-help = Change between the map and the graph
view-ties = Ties
view-ties-help = How the selected person feels about the others
view-spheres = Sphere
view-spheres-help = Whom the selected person is drawn to talk with
view-spheres-note = Blue lines: their sphere, ranked by pull.
view-spheres-waiting = Click someone to see their sphere.
view-clusters = Clusters
view-clusters-help = Who keeps company, and who has just changed sides
view-clusters-note = Each ring is a cluster. A white dial is the wait to change again.
view-attraction = Attraction
view-attraction-help = Who is drawn to whom, and how fast they come
view-attraction-note = Hearts drift to whoever attracts, at the speed of approach.
view-rumor = Rumor
view-rumor-help = Who has heard a rumor, and from whom
view-rumor-note = Rumor: (!) saw or began it, (”) believes it, (?) doubts it, (×) knows it is false.
view-rumor-none = There are no rumors yet.
view-rumor-known = { $text }  ·  known to { $count }
view-rumor-earlier = An earlier rumor
view-rumor-later = A later rumor
view-incoming-help = Turn the ties round: how the others feel
view-all-ties-help = Everyone's strongest ties
view-names-help = Every name that fits
view-timings-help = The time that each system takes
view-timings = Milliseconds a tick
view-timings-tick = whole tick
view-timings-frame = drawing a frame
view-area = { $area }  ({ $n } of { $total })
view-area-none = No area
view-area-next = Show the next area

## The legend

view-means-white = devoted
view-means-green = friendly
view-means-yellow = undecided
view-means-red = wary
view-means-black = hostile
view-means-clear = no tie
view-colour-white = White
view-colour-green = Green
view-colour-yellow = Yellow
view-colour-red = Red
view-colour-black = Black
view-colour-clear = Clear
view-zone = The { $zone } zone
view-sign-romantic = couple
view-sign-kin = kin
view-sign-other = other bond

## The card that introduces a scene

view-untitled = A society
view-people = People: { $count }
view-dead-count = Dead: { $count }
view-cluster-count = Clusters: { $count }
view-invitation = Click someone to see how they feel, and why. Drag to pan; scroll to zoom.
view-shard = Shard { $count }
view-shard-load = { $count } of { $total }
view-no-group = alone
view-shards-hint = A ring has its shard's colour. See whether each group stays whole as it roams.
view-one-of-many = One of { $count } people. Scroll out to see them all.

## A person. $a is that person, and $who a name alone.

view-circle = { FORM($who, "possessive") } circle
view-bond-of = { FORM($who, "possessive") } { $kinds }
view-feeling = { $pair }: { $meaning }, { $figure }
view-dead = Dead
view-away = Away
view-unaware = Unaware
view-asleep = Asleep
view-in-area = in { $area }
view-aged = aged { $n }
view-died-at = died at { $n }
view-nature = Nature
view-likes = Likes
view-dislikes = Dislikes
view-seen-as = Seen as
view-toward = Toward
view-repute = Repute
view-alias = { $alias } (known to { $n ->
        [0] nobody
       *[other] { $count }
    })

## The inspector

view-close = Close
view-page-ties = Ties
view-page-family = Family
view-page-life = Life
view-no-ties = No ties yet.
view-tie-count = Ties ({ $count })
view-feels = feels
view-in-return = in return
view-score = Score { $figure }: { $meaning }
view-now = now
view-since = affinity since { $time }
view-why-feels = { $who_pronouns ->
        [you] Why { $who } feel so
       *[other] Why { $who } { PLURAL($who, "feels", "feel") } so
    }
view-why-felt = Why { $who } felt so
view-the-rest = All the rest
view-secret = Keeps secret: { $text }
view-no-life = Nothing worth telling yet.
bond-ancestor = ancestor
bond-descendant = descendant

## The bar of a scene that is watched or replayed

view-pause = Pause
view-resume = Resume
view-play = Play
view-again = Again
view-step = Step
view-step-help = One tick (.)
view-slower = Slower
view-faster = Faster
view-restart = Restart
view-restart-help = From the start, with the same seed
view-restart-failed = Cannot start again
view-back = Back
view-back-help = The snapshot before (Left)
view-next = Next
view-next-help = The snapshot after (Right)
view-timeline = The zones' shares over time. Drag here
view-tick-of = tick { $count } of { $total }
view-snapshots-only = snapshots only
view-ends = ends { $time }
view-situations = Going on
view-situations-none = nothing yet

## The sheet of keys: each key, and what it does

view-help = Help
view-help-title = Keys and mouse
view-help-close = Esc closes
view-key-click = Click
view-key-click-does = Select someone
view-key-right-click = Right-click
view-key-right-click-does = Inspect their tie with the one selected
view-key-drag = Drag
view-key-drag-does = Pan
view-key-wheel = Wheel
view-key-wheel-does = Zoom; so do Page Up and Page Down
view-key-home = Home
view-key-home-does = Show everything
view-key-space = Space
view-key-space-does = Pause, or go on
view-key-step-does = One tick
view-key-speed-does = Slower, faster
view-key-restart-does = Restart
view-key-speech-does = Speech bubbles and the feed
view-key-systems-does = Systems and their rates
view-key-snapshot = Left, Right
view-key-snapshot-does = The snapshot before, or after
view-key-ends = 0, End
view-key-ends-does = The start, the end
view-key-graph-does = The map, or the graph of ties
view-key-area-does = The next area, if there are several

## The panel of systems

view-systems = Systems
view-systems-title = Systems and their rates
view-systems-reset = Reset
view-systems-reset-help = Back to the scene's own rates

## The built-in systems' own words: each name, summary and unit

reason-system-routine = routine
reason-system-routine-summary = People choose a place and walk there
reason-system-routine-unit = walk speed
reason-system-sphere = sphere
reason-system-sphere-summary = Who is alike, and so who seeks whom
reason-system-sphere-unit = days apart
reason-system-encounters = encounters
reason-system-encounters-summary = Talk, deeds and gossip
reason-system-encounters-unit = talks a day
reason-system-triad = triad
reason-system-triad-summary = A friend's friend becomes a friend
reason-system-triad-unit = a day
reason-system-dyad = dyad
reason-system-dyad-summary = Feelings are returned
reason-system-decay = decay
reason-system-decay-summary = Feelings fade
reason-system-attraction = attraction
reason-system-attraction-summary = Who is drawn to whom
reason-system-attraction-unit = approach
reason-system-life = life
reason-system-life-summary = Love, crime, birth and death
reason-system-life-unit = deeds
reason-system-zones = zones
reason-system-zones-summary = Each tie is scored and classified
reason-system-zones-unit = hysteresis
reason-system-migration = migration
reason-system-migration-summary = People move between clusters
reason-system-migration-unit = threshold
