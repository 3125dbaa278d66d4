report-time = { $time }
report-season = { $season }, an { $year }
report-number = { $count }
report-percent = { $n } %
report-span = Début : { $first } · fin : { $last }
report-ticks = { $count } pas
report-seed = graine { $seed }
report-won = but atteint
report-lost = but manqué
report-won-by = partie gagnée par le robot { $bot }
report-lost-by = partie perdue par le robot { $bot }
report-cut = interrompu
report-footer = Enregistré avec socialsim { $release } · empreinte { $digest }
report-people = { $n ->
        [one] personne
       *[other] personnes
    }
report-dead = décès
report-ties = { $n ->
        [one] lien
       *[other] liens
    }
report-clusters = { $n ->
        [one] cercle
       *[other] cercles
    }
report-friends = liens d'amitié
report-foes = liens d'hostilité
report-balance = trios équilibrés
report-none = aucun
report-same = comme au début
report-began = au début : { $figure }

report-turn-foe = { FORM($a, "a") } désormais de l'hostilité pour { $b }
report-turn-friend = { FORM($a, "a") } désormais de l'amitié pour { $b }
report-turn-peace = { FORM($a, "a") } perdu toute hostilité pour { $b }
report-turn-cool = { FORM($a, "a") } perdu toute amitié pour { $b }
report-with-bond = { $text } ({ $word })
report-because = Pourquoi : { $text }
report-faded = l'ancien sentiment s'est usé
report-untraced = le lien a disparu avant l'instantané suivant
report-untrue = { $text } (une fausse rumeur)
report-was-untrue = « { $news } » : c'était faux.

report-no-story = Aucune histoire ne se détache.
report-show = Voir dans le graphe
report-warmed = { FORM($a, "a") } plus de sympathie pour { $b }
report-cooled = { FORM($a, "a") } moins de sympathie pour { $b }
report-from-to = { $text } ; avant : { $first }, après : { $last }.
report-up-foe-foe = Une rancune s'adoucit
report-up-foe-neither = Une rancune s'éteint
report-up-foe-friend = De l'hostilité à l'amitié
report-up-neither-friend = Une amitié nouvelle
report-up-friend-friend = Une amitié grandit
report-up = Un rapprochement
report-down-friend-friend = Une amitié tiédit
report-down-friend-neither = Une amitié s'efface
report-down-friend-foe = De l'amitié à l'hostilité
report-down-neither-foe = Une brouille
report-down-foe-foe = Une rancune s'aggrave
report-down = Un refroidissement
report-loved = Le plus d'amis
report-loved-equally = Autant d'amis
report-resented = Le plus d'ennemis
report-resented-equally = Autant d'ennemis
report-as-friend = À la fin, { $count } personnes ont de l'amitié pour { $who }.
report-as-friends = À la fin, { $who } comptent chacun { $count } amis.
report-as-foe = À la fin, { $count } personnes ont de l'hostilité pour { $who }.
report-as-foes = À la fin, { $who } comptent chacun { $count } ennemis.
report-widest = La rumeur la plus répandue
report-widest-lie = La rumeur la plus répandue était fausse
report-spread = « { $news } » : depuis le premier récit ({ $time }), { $count } { $n ->
        [one] personne l'a
       *[other] personnes l'ont
    } entendu dire.
report-found-out = C'était faux, et { $count } { $n ->
        [one] personne l'a
       *[other] personnes l'ont
    } découvert.
report-never-found-out = C'était faux, et personne ne l'a découvert.
report-as-far = { $count } { $n ->
        [one] autre rumeur est allée
       *[other] autres rumeurs sont allées
    } aussi loin.

report-families = Les familles
report-family = { $who }, et { $count } { $n ->
        [one] descendant
       *[other] descendants
    }
report-partner = avec { $who }
report-born = naissance : { $time }
report-died = décès : { $time }
report-year = an { $n }
report-elsewhere = voir plus haut
report-more-families = Familles plus petites omises : { $count }.

report-chronicle = La chronique
report-day = jour { $n }
report-entry = { $time } : { $text }
report-now = À la fin
report-bond = { $word } { FORM($who, "de") }

report-no-verdict = Pas de jugement
report-gone = La personne accusée, { $who }, n'est plus là à la fin.
report-not-yet = Pas encore de jugement pour { $a }
report-would-stay = L'enregistrement s'arrête avant le scrutin. En l'état, { $a } resterait : { $votes } voix sur { $count }, et il en faut { $needed }.
report-would-go = L'enregistrement s'arrête avant le scrutin. En l'état, { $a } serait banni{ FORM($a, "e") } : { $votes } voix sur { $count }, et il en faut { $needed }.
report-stays = { FORM($a, "a") } le droit de rester
report-banished = { FORM($a, "est") } banni{ FORM($a, "e") }
report-votes = { $votes } voix sur { $count } pour « rester », et il en faut { $needed }.
report-culprit = Le vrai coupable : { $a }.
report-recounted = Les bulletins sont omis : cette édition les compterait autrement.
report-stay = Rester : { $count }
report-banish = Bannir : { $count }
report-motives = La raison principale de chacun

page-language = fr
page-moment = Les liens à un instant donné
page-graph = Le graphe des liens
page-play = Lecture
page-pause = Arrêt
page-time = Temps
page-whose = De qui montrer les liens
page-everyone = Tout le monde
page-skip = Passer cette liste
page-theirs = Ses liens
page-noscript = Le graphe et les courbes demandent JavaScript.
page-stories = Les grandes histoires
page-history = La chronique
page-history_of = De qui lister l'histoire
page-no_history = Rien n'a été consigné.
page-history_cut = Les { $n } faits les plus marquants sur { $total }.
page-turns = Les tournants
page-turns_of = De qui lister les tournants
page-with_whom = Avec qui
page-with_anyone = avec n'importe qui
page-with = avec { $who }
page-which = Lesquels lister
page-main = Les principaux
page-all = Tous
page-enmities = Qui est devenu l'ennemi de qui
page-no_turns = Il n'y en a aucun.
page-turns_all = En tout : { $total }.
page-turns_some = { $n } sur { $total } tournants.
page-no_room = Il n'y a pas de place pour les autres.
page-dated = { $time } : { $text }.
page-later = Le graphe montre l'instantané suivant : { $time }.
page-by_then = Le lien est alors : { $zone }.
page-over_time = Au fil du temps
page-day = jour { $n }
page-year = an { $n }
page-white = dévoué
page-green = amical
page-yellow = indécis
page-red = méfiant
page-black = haineux
page-clear = aucun lien
page-zone_white = Blanc : dévoué
page-zone_green = Vert : amical
page-zone_yellow = Jaune : indécis
page-zone_red = Rouge : méfiant
page-zone_black = Noir : haineux
page-by_zone = Les liens du graphe, par couleur
page-sides = Le blanc et le vert marquent l'amitié ; le rouge et le noir, l'hostilité.
page-lines = La moitié d'un trait la plus proche de quelqu'un montre son sentiment ; elle est en pointillé s'il n'en a aucun. La sympathie rapproche, et chaque pastille a la couleur de son cercle.
page-bonds = Un trait bordé d'or est un mariage, une parenté ou une autre attache.
page-the_dead = † et une pastille creuse marquent les morts. Leurs liens restent tels quels.
page-choose = Choisissez quelqu'un pour voir ses liens, et déplacez le curseur pour parcourir le temps.
page-alias = Se fait passer pour { $alias }. Personnes au courant : { $n }.
page-area = Lieu : { $area }.
page-absent = N'est pas là à cet instant.
page-regard = Liens : { $n }. Amitiés reçues : { $friends } ; hostilités : { $foes }.
page-listed_some = La liste donne { $n } personnes liées sur { $total } : celles du graphe, et les plus fortes des autres.
page-listed_all = La liste donne toutes les personnes liées ({ $total }) : les attaches, puis les liens les plus forts.
page-scores = Chaque nombre est la note du lien, qui fixe sa couleur.
page-other = Avec
page-feels = Éprouve
page-gets = Reçoit
page-some_people = Le graphe montre { $n } personnes sur { $total }. Les chiffres, les histoires et les courbes comptent tout le monde.
page-some_ties = Sur { $total } liens entre ces personnes, les { $n } plus forts sont tracés.
page-shares = Répartition des liens
page-shares_note = La part de chaque couleur dans l'ensemble des liens.
page-balance = Équilibre
page-balance_note = Les trios où l'ami d'un ami est un ami, et l'ennemi d'un ami un ennemi. Sans trio, 0 %.
page-balanced = Trios équilibrés
page-reciprocity = Réciprocité
page-reciprocity_note = L'écart entre les deux sens d'un lien. Plus il est bas, plus le lien est mutuel.
page-gap = Écart moyen
page-clusters = Cercles
page-clusters_note = Le nombre de cercles, et la taille du plus grand.
page-largest = Le plus grand
page-company = Qui fréquente qui
page-company_note = Une ligne par personne du graphe, à la couleur de son cercle.

reason-scene-year = Une année à Harrowmere
reason-scene-year-about = Le village livré à lui-même pendant un an, avec ses amours et ses méfaits.
reason-scene-evening = Une soirée à Harrowmere
reason-scene-evening-about = Le village, du crépuscule à la cloche de minuit, où il décide du bannissement de Tamsin.
reason-scene-generations = Des générations à Coldweir
reason-scene-generations-about = Quarante fondateurs, soixante courtes années, et tous les aléas de la vie.
reason-scene-crowd = La foule
reason-scene-crowd-about = Une ville engendrée au hasard, où tout est en marche. Sa taille se règle.
reason-scene-raid = Le raid
reason-scene-raid-about = Dix équipes et dix joueurs seuls parcourent une carte que quatre serveurs se partagent.
reason-ending-won = La cloche se tait. Tamsin rentre par le chemin du Moulin, et laisse un bol pour le rétameur.
reason-ending-lost = La cloche se tait. Tamsin prend la route du col avec un seul sac, sans se retourner.
reason-ending-truth = Tout le monde évite { $culprit }. Tamsin rentre par le chemin du Moulin, lavée de tout soupçon.
reason-ending-mercy = Ils ne peuvent s'y résoudre. Tamsin reste, et quelqu'un dort mal.
reason-ending-lie = Tamsin reste, grâce à une histoire que vous avez inventée. Partez avant qu'on la vérifie.
reason-ending-scapegoat = Tamsin reste. { $scapegoat }, qui n'a jamais touché au grenier, prend la route du col à l'aube.
reason-ending-too-late = La moitié d'entre eux savent que c'était { $culprit }. Ils chassent l'enfant trouvée malgré tout.
reason-ending-caught = Votre mensonge s'est effondré devant tous, emportant la dernière chance de Tamsin.
