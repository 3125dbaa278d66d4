window-tally-people = pour { FORM($a, "que") } reste
window-forecast-enough = Avec une preuve, cela suffira
window-forecast-close = Avec une preuve, cela peut suffire, selon le coupable
window-forecast-short = Même avec une preuve, il en manquerait { $n }
window-forecast-why = Sans preuve, l'accusation reprend des voix gagnées par de simples paroles. Une preuve gagne ceux qui veulent un coupable, mais qui vous désignez se retourne contre vous.
window-needed = il en faut { $count }
window-moves-left =
    { $count ->
        [one] encore { $count } coup
       *[other] encore { $count } coups
    }
window-spoiler = Cela dévoilerait le mystère.
window-notebook = Carnet
window-village = Village
window-board = Tableau
window-graph = Graphe
window-no-map = Ici, personne n'a de place sur une carte.
window-wait = Attendre
window-bell = Sonner la cloche
window-bell-detail = Renoncer aux coups qui restent, et passer au scrutin.
window-bell-warning =
    { $count ->
        [one] Vous renoncerez à votre dernier coup pour passer au scrutin.
       *[other] Vous renoncerez à vos { $count } derniers coups pour passer au scrutin.
    }
window-restart-warning = Les coups de ce soir seront annulés.
window-load-earlier = Revenir à une année antérieure ?
window-load-warning = Les affaires jouées depuis dans ce village seront annulées.
window-not-yet = Pas encore
window-pause = Suspendre
window-inspect = Examiner
window-mute = Silence
window-help = Aide
window-passing = La soirée suit son cours. Cliquez pour l'accélérer.

window-alone = Sans cercle
window-odds = { $percent } %
window-chance = { $percent } % de réussite
window-ripple = Cela peut gagner { $names }.
window-votes-stay = Contre le bannissement
window-votes-banish = Pour le bannissement
window-wavers-stay = Contre le bannissement, mais hésite
window-wavers-banish = Pour le bannissement, mais hésite
window-links-leads = Entraîne { $names }
window-links-friend = Apprécie { $names }
window-links-foe = N'aime pas { $names }
window-links-sweet = A le béguin pour { $names }
window-legend-friend = Amitié
window-legend-foe = Inimitié
window-legend-sweet = Béguin
window-legend-one-sided = À sens unique
window-legend-visit = Prochaine visite de l'accusation
window-legend-stay = Contre le bannissement
window-legend-banish = Pour le bannissement
window-legend-wavering = Près de basculer
window-legend-swing = Vient de pencher ainsi
window-legend-asking = A peut-être quelque chose à dire
window-legend-listens = Pourrait plaider auprès de
window-legend-silent = Refuse encore de vous parler
window-lens-case = L'enquête
window-lens-votes = Les voix
window-has-lied = A menti, et dit à présent :
window-others = D'autres savent peut-être
window-solvable = Vous en savez assez pour le prouver, à condition de bien lire.
window-doubts = Pourquoi ils banniraient
window-doubt-unsure = { $n } { $n ->
        [one] hésite
       *[other] hésitent
    }
window-doubt-grudge = { $n } { $n ->
        [one] garde rancune
       *[other] gardent rancune
    }
window-doubt-witness = { $n } { $n ->
        [one] croit le témoin
       *[other] croient le témoin
    }
window-doubt-accuser = { $n } { $n ->
        [one] croit l'accusation
       *[other] croient l'accusation
    }
window-doubt-smeared = { $n } { $n ->
        [one] a gobé un racontar
       *[other] ont gobé un racontar
    }
window-doubt-follower = { $n } { $n ->
        [one] suit quelqu'un
       *[other] suivent quelqu'un
    }
window-doubt-circle = { $n } { $n ->
        [one] suit le mouvement
       *[other] suivent le mouvement
    }
window-doubt-culprit = { $n } { $n ->
        [one] veut un coupable
       *[other] veulent un coupable
    }
window-hand = Nouvelles à répandre
window-make-up = Inventer : { $news }
window-news = Dans le village
window-no-news = Ce que font les gens s'affichera ici.

window-confront = Montrer une page…
window-confront-detail = Si elle dément son récit, la vérité sort, sans coûter de coup.
window-tell = Raconter quelque chose…
window-tell-detail = Cela peut être cru, et répété.
window-gift = Faire un cadeau…
window-gift-detail = Choisissez dans votre sac.
window-send-vouch = Demander { FORM($a, "au") } de répondre de vous
window-send-plead = Envoyer { $a } plaider
window-send-mediate = Envoyer { $a } faire la paix
window-send-invite = Prier { $a } d'offrir une place
window-favour = Demander un service…
window-favour-detail = Ou glissez { FORM($a, "de") } vers un autre visage.
window-pick-partner = À qui { $a } doit parler ? Choisissez un visage.
window-pick-hearer = À qui le direz-vous ? Chaque nombre indique les voix gagnées. Échap pour renoncer.
window-no-hearer = À qui que vous le disiez, cela ne gagnerait personne.
window-no-hearer-yet = Ceux que cela toucherait ne vous écoutent pas encore. Essayez un cadeau.
window-no-favour = Aucun service ne convient à ces deux-là.
window-choose-confront = Que montrer { FORM($a, "au") } ?
window-choose-tell = Que raconter { FORM($a, "au") } ?
window-choose-claim = Que doit entendre le village ?
window-choose-hint = Survolez une page pour voir son effet. Cliquez pour la choisir.

window-scene-keys = Cliquez pour continuer · Échap pour passer
window-go-on = Continuer
window-goal = Votre tâche
window-aims = Trois étoiles : remporter le vote, confondre le coupable, garder les mains propres.
window-argue = Que doit dire { $a } ?
window-wrong = Ce n'est pas ce { FORM($a, "que") } voulait entendre. Un autre argument reste possible.
window-right = C'était le bon argument, mais il a échoué cette fois. D'un ami plus proche, il portait à coup sûr.
window-cornered = Second mensonge
window-cornered-detail = { $a } est à court d'histoires. À minuit, il faudra briser les deux devant tout le village, avec une note pour chacune.
window-cornered-again = { $a } est à court d'histoires. Saurez-vous le montrer au village, à minuit ?
window-lied-twice = A menti deux fois :
window-clash = Pas encore
window-legend-leaning = L'ami d'un suspect peut le couvrir, son ennemi mentir.
window-legend-smitten = Peut plaider auprès d'un soupirant
window-gentle = Jusqu'à votre première victoire, la nuit dure { $count } coup de plus.
window-noted = Dans votre carnet
window-compare = Les deux peuvent-ils dire vrai ?
window-challenge = Non : confronter { $a }
window-free = Vous aviez vu juste : cela ne coûte aucun coup.
window-will-follow = Bientôt de votre côté : { $names }.
window-scoffs = Ils se contredisent, mais { $a } n'a pas à répondre à un ennemi ou à un autre suspect. Trouvez un témoin impartial. Cela ne coûte aucun coup.
window-firm = Ils se contredisent, mais { $a } n'en démord pas. C'est peut-être l'autre qui ment.
window-unmoved = Cela ne contredit pas les dires { FORM($a, "de") }.
window-use-accuser = Répandez-le parmi ceux qui croient { $a } sur parole.
window-use-witness = De quoi faire chanter { $a }, et lui arracher la vérité sur son témoignage.
window-went-well = C'est réussi
window-went-wrong = Cela a mal tourné
window-turned = Des avis ont changé
window-turned-stay = De votre côté : { $names }
window-turned-banish = Contre vous : { $names }

window-close = Fermer
window-apart = Autres notes
window-notes-secret = Confidences
window-notes-hint = Pistes
window-notes-news = Nouvelles
window-nothing-yet = Rien pour l'instant.
window-more = ↓ encore { $count }
window-go-to = Aller voir { $a }
window-ask-next = Interroger { $a }
window-note-motive = Mobile
window-note-account = Récit
window-note-sighting = Témoignage
window-note-retraction = Rétractation
window-note-known = De notoriété publique
window-note-secret = Secret
window-note-hint = Piste
window-note-lie = Un mensonge
window-note-plea = Un plaidoyer
window-note-news = Nouvelle
window-feels-friend = amitié
window-feels-friend-of = aime { $b }
window-feels-toward = { $b } : { $tie }
window-feels-foe = inimitié
window-feels-neither = neutre
window-feels-friend-tip = { $a } a de l'amitié pour { $b }, et l'amitié peut faire mentir.
window-feels-foe-tip = { $a } en veut { FORM($b, "au") }, et la rancune peut faire mentir.
window-feels-neither-tip = { $a } n'a ni amitié ni rancune pour { $b }.

window-hearing = L'audience
window-named = Vous avez désigné { $a }.
window-liked = { $a } : aimé{ FORM($a, "e") } de { $count }
window-gain = Voix gagnées : { $n }
window-break = { $a } : « { $quote } »
window-nobody = Ne nommer personne
window-nobody-detail = Passer tout de suite au carnet.
window-name-after-all = Nommer quelqu'un, finalement
window-name-first = Seulement avant d'invoquer une note.
window-make-case = Plaidez. Un témoin est cru autant qu'il est aimé.
window-call = Appeler un témoin…
window-call-detail = Vous pouvez en appeler encore { $count }.
window-no-claims = Vous n'avez plus rien à citer.
window-rest = Conclure
window-rest-detail = Le village passe au scrutin.
window-rest-unproved = Faute de preuve, le dernier mot de l'accusation vous reprendra au moins { $names }.
window-stay = rester
window-banish = bannir
window-skip-count = Passer le décompte

window-the-end = Fin
window-stays = { $a } reste
window-banished = { FORM($a, "est") } banni{ FORM($a, "e") }
window-count = rester : { $stay } · bannir : { $banish }
window-stories = Les histoires du soir
window-no-stories = Rien ne s'est passé qui vaille une histoire.
window-score = Votre résultat
window-ballots = Le détail des voix
window-untouched = Si vous n'aviez rien fait
window-untouched-stays = La même soirée a été rejouée sans votre aide. { $a } y reste, avec { $count } voix.
window-untouched-banished = La même soirée a été rejouée sans votre aide. { $a } doit partir, avec { $count } voix.
window-won-over = Vous avez convaincu { $names }.
window-lost = Vous avez perdu { $names }.
window-chart = Les voix, du début à la cloche
window-chart-played = votre soirée
window-chart-untouched = sans rien faire
window-new-evening = Une autre soirée
window-case = Affaire { $n } sur { $count } : { $crime }
window-so-far = { $stars } étoiles sur { $most } dans ce village
window-star-saved = Sauvetage
window-star-proved = Preuve
window-star-clean = Mains propres
window-star-wrong-name = Un innocent accusé
window-star-forsworn = Un serment trahi
window-star-lied = Un mensonge répandu
window-star-blackmail = Un chantage
window-star-stooped = Un acte honteux
window-retry = Rejouer celle-ci
window-quit = Quitter
window-seed = Graine { $seed }

window-bell-rings = La cloche sonne
window-watch-stays = { $a } reste : { $stay } pour, { $banish } contre
window-watch-banished = { $a } doit partir : { $stay } pour, { $banish } contre

window-saved = Partie enregistrée
window-saved-detail = { $key } vous ramène ici.
window-loaded = Partie chargée
window-welcome = Bon retour
window-welcome-detail = Le village est tel que vous l'avez laissé.
window-not-saved = Échec de l'enregistrement
window-not-loaded = Échec du chargement
window-not-started = Échec de la relance
window-not-played = Cela ne se peut pas

window-key-enter = Entrée
window-key-space = Espace
window-key-click = Cliquer
window-key-drag = Glisser
window-key-point = Survoler
window-help-title = Comment jouer
window-help-click = Un visage, pour voir que faire avec cette personne
window-help-drag = D'un visage à un autre, pour demander un service au premier
window-help-point = Un visage, pour voir ses liens et ses raisons
window-help-numbers = Choisir dans une liste
window-help-notebook = Le carnet, avec tout ce qu'on vous a dit
window-help-lens = Le tableau montre l'enquête, ou les voix
window-help-tab = Le tableau, ou le village, où la molette rapproche
window-help-wait = Laisser passer un coup
window-help-escape = Revenir en arrière, ou passer une scène
window-help-pause = Suspendre, là où l'horloge tourne seule
window-help-inspect = Examiner les liens de chacun, leur histoire et leurs causes
window-help-systems = Les systèmes et leurs rythmes
window-help-sound = Couper ou remettre le son
window-help-save = Enregistrer, recharger
window-help-restart = Recommencer cette soirée
window-tool =
    { $tool ->
        [brandy] Cliquez sur un témoin : toute la vérité, sans coûter de coup.
        [music] Cliquez sur un votant pour le rallier, sans coûter de coup.
        [key] Cliquez sur l'accusateur ou le témoin, pour trouver un secret.
       *[puppets] Cliquez sur quelqu'un, pour jouer devant tout son cercle.
    }
