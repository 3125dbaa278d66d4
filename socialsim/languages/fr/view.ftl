view-thousands = {"\u00a0"}
view-day = jour { $n }
view-year = an { $n }
view-season = { $season }, an { $n }
view-time = { $time }
view-per-minute = { $speed }/min

view-graph = Graphe
view-graph-help = Passer de la carte au graphe
view-ties = Liens
view-ties-help = Ce que la personne choisie éprouve pour les autres
view-spheres = Sphère
view-spheres-help = À qui la personne choisie aime parler
view-spheres-note = Traits bleus : sa sphère, par ordre d'attrait.
view-spheres-waiting = Cliquez sur quelqu'un pour voir sa sphère.
view-clusters = Cercles
view-clusters-help = Qui se fréquente, et qui vient de changer de camp
view-clusters-note = Chaque anneau est un cercle. Un cadran blanc : l'attente avant d'en changer.
view-attraction = Attirance
view-attraction-help = Qui est attiré par qui, et à quelle vitesse
view-attraction-note = Les cœurs vont vers qui attire, à la vitesse de l'approche.
view-rumor = Rumeur
view-rumor-help = Qui a entendu une rumeur, et de qui
view-rumor-note = Rumeur : (!) a vu ou l'a lancée, (”) y croit, (?) en doute, (×) la sait fausse.
view-rumor-none = Il n'y a pas encore de rumeur.
view-rumor-known = { $text }  ·  au courant : { $count }
view-rumor-earlier = Une rumeur plus ancienne
view-rumor-later = Une rumeur plus récente
view-incoming-help = Inverser les liens : ce qu'éprouvent les autres
view-all-ties-help = Les liens les plus forts de chacun
view-names-help = Tous les noms qui tiennent
view-timings-help = Le temps que prend chaque système
view-timings = Millisecondes par pas
view-timings-tick = pas entier
view-timings-frame = une image
view-area = { $area }  ({ $n } sur { $total })
view-area-none = Hors zone
view-area-next = Montrer la zone suivante

view-means-white = dévoué
view-means-green = amical
view-means-yellow = indécis
view-means-red = méfiant
view-means-black = haineux
view-means-clear = sans lien
view-colour-white = Blanc
view-colour-green = Vert
view-colour-yellow = Jaune
view-colour-red = Rouge
view-colour-black = Noir
view-colour-clear = Neutre
view-zone = Zone : { $zone }
view-sign-romantic = couple
view-sign-kin = famille
view-sign-other = autre lien

view-untitled = Une société
view-people = Personnes : { $count }
view-dead-count = Morts : { $count }
view-cluster-count = Cercles : { $count }
view-invitation = Cliquez sur quelqu'un pour voir ce qu'il éprouve, et pourquoi. Faites glisser pour vous déplacer ; la molette zoome.
view-shard = Serveur { $count }
view-shard-load = { $count } sur { $total }
view-no-group = sans groupe
view-shards-hint = Chaque anneau a la couleur de son serveur. Voyez si les groupes restent unis en chemin.
view-one-of-many = Une personne parmi { $count }. La molette permet de les voir toutes.

view-circle = { $who_pronouns ->
        [you] Votre cercle
       *[other] Cercle { FORM($who, "de") }
    }
view-bond-of = { $who_pronouns ->
        [you] Pour vous : { $kinds }
       *[other] { $kinds } { FORM($who, "de") }
    }
view-feeling = { $pair } : { $meaning }, { $figure }
view-dead = Mort{ FORM($a, "e") }
view-away = Absent{ FORM($a, "e") }
view-unaware = Ne remarque rien
view-asleep = Endormi{ FORM($a, "e") }
view-in-area = zone : { $area }
view-aged = { $n } { $n ->
        [one] an
       *[other] ans
    }
view-died-at = mort{ FORM($a, "e") } à { view-aged }
view-nature = Nature
view-likes = Aime
view-dislikes = Déteste
view-seen-as = Alias
view-toward = Envers
view-repute = Renom
view-alias = { $alias } (au courant : { $n ->
        [0] personne
       *[other] { $count }
    })

view-close = Fermer
view-page-ties = Liens
view-page-family = Famille
view-page-life = Vie
view-no-ties = Aucun lien pour l'instant.
view-tie-count = Liens ({ $count })
view-feels = éprouve
view-in-return = en retour
view-score = Score { $figure } : { $meaning }
view-now = actuel
view-since = affinité depuis : { $time }
view-why-feels = { $who_pronouns ->
        [you] Vos raisons
       *[other] Les raisons { FORM($who, "de") }
    }
view-why-felt = { $who_pronouns ->
        [you] Vos raisons
       *[other] Les raisons passées { FORM($who, "de") }
    }
view-the-rest = Tout le reste
view-secret = Son secret : { $text }
view-no-life = Rien à raconter pour l'instant.
bond-ancestor = ancêtre
bond-descendant = descendant{ FORM($who, "e") }

view-pause = Pause
view-resume = Reprendre
view-play = Lecture
view-again = Revoir
view-step = Un pas
view-step-help = Un pas de temps (.)
view-slower = Plus lent
view-faster = Plus vite
view-restart = Recommencer
view-restart-help = Depuis le début, avec la même graine
view-restart-failed = Impossible de recommencer
view-back = Précédent
view-back-help = L'instantané précédent (Gauche)
view-next = Suivant
view-next-help = L'instantané suivant (Droite)
view-timeline = La part de chaque zone au fil du temps. Faites glisser ici
view-tick-of = pas { $count } sur { $total }
view-snapshots-only = instantanés seuls
view-ends = fin : { $time }
view-situations = En ce moment
view-situations-none = rien encore

view-help = Aide
view-help-title = Clavier et souris
view-help-close = Échap ferme
view-key-click = Clic
view-key-click-does = Choisir quelqu'un
view-key-right-click = Clic droit
view-key-right-click-does = Voir son lien avec la personne choisie
view-key-drag = Glisser
view-key-drag-does = Déplacer la vue
view-key-wheel = Molette
view-key-wheel-does = Zoomer, comme Pg préc. et Pg suiv.
view-key-home = Début
view-key-home-does = Tout montrer
view-key-space = Espace
view-key-space-does = Mettre en pause, ou reprendre
view-key-step-does = Un pas de temps
view-key-speed-does = Plus lent, plus vite
view-key-restart-does = Recommencer
view-key-speech-does = Les bulles et le fil des nouvelles
view-key-systems-does = Les systèmes et leurs rythmes
view-key-snapshot = Gauche, Droite
view-key-snapshot-does = L'instantané d'avant, ou d'après
view-key-ends = 0, Fin
view-key-ends-does = Le début, la fin
view-key-graph-does = La carte, ou le graphe des liens
view-key-area-does = La zone suivante, s'il y en a plusieurs

view-systems = Systèmes
view-systems-title = Les systèmes et leurs rythmes
view-systems-reset = Rétablir
view-systems-reset-help = Revenir aux rythmes de la scène

reason-system-routine = routine
reason-system-routine-summary = Chacun choisit un lieu et s'y rend
reason-system-routine-unit = allure
reason-system-sphere = sphère
reason-system-sphere-summary = Qui se ressemble, et donc qui se cherche
reason-system-sphere-unit = jours d'écart
reason-system-encounters = rencontres
reason-system-encounters-summary = Paroles, actes et ragots
reason-system-encounters-unit = causeries/jour
reason-system-triad = triade
reason-system-triad-summary = L'ami d'un ami devient un ami
reason-system-triad-unit = par jour
reason-system-dyad = dyade
reason-system-dyad-summary = Les sentiments sont rendus
reason-system-decay = oubli
reason-system-decay-summary = Les sentiments s'estompent
reason-system-attraction = attirance
reason-system-attraction-summary = Qui est attiré par qui
reason-system-attraction-unit = approche
reason-system-life = vie
reason-system-life-summary = Amour, crime, naissance et mort
reason-system-life-unit = actes
reason-system-zones = zones
reason-system-zones-summary = Chaque lien est noté et classé
reason-system-zones-unit = hystérésis
reason-system-migration = migration
reason-system-migration-summary = On passe d'un cercle à l'autre
reason-system-migration-unit = seuil
