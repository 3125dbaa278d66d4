### The evening's dilemmas, and the morning after, model-translated.

## What is at stake

evening-stake-none = Ne coûte rien
evening-stake-wins = Rallie { $names }
evening-stake-may-win = { $percent } % de rallier { $names }
evening-stake-else-wins = Sinon, seulement { $names }
evening-stake-else-robbed = Sinon, vous perdez tous vos cadeaux
evening-stake-learns = { $a } vous dit tout, sans coûter de coup
evening-stake-trusts = { $a } vous confiera tout
evening-stake-retracts = Le témoin se rétracte
evening-stake-reopens = Vaut l'étoile de la preuve de l'an passé
evening-stake-cleared = Innocente enfin { $a }
evening-stake-returns = { $a } rentre au village
evening-stake-loses = Vous perdez { $names } pour de bon
evening-stake-cost = Prend { $n } { PLURAL($n, "coup", "coups") }
evening-stake-sulks = { $a } ne rendra plus service
evening-stake-promise = Si vous accusez quand même { $a }, adieu ces voix et vos mains propres
evening-stake-seen-by = { $a } le voit, et dira tout à l'audience, sauf à gagner sa voix ou à lui faire un cadeau qui plaise
evening-stake-leaves = { $a } est banni{ FORM($a, "e") }
evening-stake-shameful = Coûte l'étoile des mains propres. Sans preuve, cela peut aussi coûter une voix
evening-stake-shameful-again = Honteux : sans preuve, cela peut coûter une voix de plus
evening-stake-friend = { $a } sera pour vous l'an prochain
evening-stake-foe = { $a } sera contre vous l'an prochain
evening-outed = La honte renvoie { $names } dans le camp du bannissement.

## $a loves the suspect $b.

evening-say-oath-title = Une promesse
evening-say-oath-0 = { $a } vous attrape par la manche, et vous entraîne derrière le tas de bois.
evening-say-oath-1 = Cette nuit-là, très tard, j'ai entendu grincer la barrière { FORM($b, "de") }. Depuis, plus un mot. Je n'ai pas osé demander.
evening-say-oath-2 = Ce n'est peut-être rien. Mais jurez de ne pas accuser { $b }, quoi que vous trouviez, et je voterai comme vous voudrez.
evening-say-oath-swear-label = Jurer de ne pas accuser { $b }
evening-say-oath-swear-reply = Dieu vous le rende. Je ne veux jamais savoir.
evening-say-oath-swear-told = Vous avez juré { FORM($a, "au") } de ne pas accuser { $b }.
evening-say-oath-swear-dawn = On a posé un pain chaud sur votre sac. { $a } vous regarde, du pas d'une porte.
evening-say-oath-refuse-label = Ne rien promettre
evening-say-oath-refuse-reply = Non. Vous ne pouvez pas, bien sûr. Alors j'espère que vous êtes mauvais rétameur, et plus mauvais juge.
evening-say-oath-refuse-told = { $a } vous a supplié d'épargner { $b }, et vous n'avez rien promis.

## $a knows something about the case.

evening-say-drunk-title = Un verre de trop
evening-say-drunk-0 = { $a } chante, assis{ FORM($a, "e") } dans l'abreuvoir.
evening-say-drunk-1 = Rétameur ! Gentil rétameur. Je sais quelque chose sur cette nuit-là, et je dirai rien. Pas moi. Chut.
evening-say-drunk-2 = Seulement, mon verre est vide. Et un secret, ça se garde très mal au sec.
evening-say-drunk-pour-label = Remplir son verre
evening-say-drunk-pour-reply = Vous êtes mon meilleur ami. Demain, je vous détesterai. Bon, écoutez.
evening-say-drunk-pour-told = Vous avez rempli le verre { FORM($a, "de") } jusqu'à ce que la vérité déborde.
evening-say-drunk-pour-dawn = { $a } a mal aux cheveux, et se rappelle très bien qui versait.
evening-say-drunk-home-label = Repêcher { $a }, et trouver du linge sec
evening-say-drunk-home-reply = On m'a vu{ FORM($a, "e") } ? Vous pouviez tout me faire dire, et vous êtes allé chercher une serviette.
evening-say-drunk-home-told = Vous avez repêché { $a } dans l'abreuvoir, sans en souffler mot.
evening-say-drunk-home-dawn = { $a } a renoncé à la bière pour toujours, ou du moins jusqu'au jour du marché.

## $a was with the accused that night.

evening-say-window-title = Un volet entrouvert
evening-say-window-0 = Derrière le volet { FORM($a, "de") }, deux voix chuchotent.
evening-say-window-1 = Un mot de moi vous sauverait, { $accused }. Vous le savez bien.
evening-say-window-2 = Et vous perdrait. Non. J'ai donné ma parole, et je la tiendrai jusque sur la route du col.
evening-say-window-listen-label = Ne pas bouger, et écouter
evening-say-window-listen-reply = Qui est là ? Vous ! Sous ma fenêtre, comme un matou. Alors vous avez tout entendu.
evening-say-window-listen-told = Tapi sous la fenêtre { FORM($a, "de") }, vous avez volé un secret.
evening-say-window-listen-dawn = { $a } est en train de clouer son volet.
evening-say-window-knock-label = Tousser bien fort, et frapper
evening-say-window-knock-reply = Vous auriez pu rester là et tout entendre. Revenez me voir, le temps que je prenne courage.
evening-say-window-knock-told = Vous pouviez écouter à la fenêtre { FORM($a, "de") }, et vous avez frappé.
evening-say-window-knock-dawn = { $a } a dormi, pour la première fois en quatre nuits.

## $a longs for $b.

evening-say-letter-title = Un billet doux
evening-say-letter-0 = Voilà trois fois { FORM($a, "que") } passe devant vous, avec à la main quelque chose de très plié.
evening-say-letter-1 = C'est pour { $b }. Ça m'a pris deux hivers, et par endroits ça rime.
evening-say-letter-2 = Vous partez demain, vous ne pourrez pas vous moquer longtemps. Vous voulez bien le lui porter ?
evening-say-letter-carry-label = Le porter { FORM($b, "au") }
evening-say-letter-carry-reply = De la part { FORM($a, "de") } ? « Amour » rime avec « topinambour ». Oh, dites à cette andouille que c'est oui. Oui !
evening-say-letter-carry-told = Vous avez porté le billet doux { FORM($a, "de") } { FORM($b, "au") }, qui a dit oui.
evening-say-letter-carry-dawn = { $a } et { $b } sont toujours sur le mur du cimetière, les cheveux pleins de rosée.
evening-say-letter-spurned-reply = Oh. Oh, mon Dieu. Rapportez-le, et dites non le plus doucement possible.
evening-say-letter-spurned-told = Vous avez porté le billet doux { FORM($a, "de") } { FORM($b, "au") }, et rapporté un non très gentil.
evening-say-letter-spurned-dawn = { $a } bêche son jardin, très fort, et semble aller mieux depuis que c'est dit.
evening-say-letter-keep-label = Menacer de le lire tout haut
evening-say-letter-keep-reply = Vous ne feriez pas ça. Par pitié. Je voterai comme vous voudrez, mais rendez-le-moi.
evening-say-letter-keep-told = Vous avez gardé le billet doux { FORM($a, "de") }, pour le troquer contre une voix.
evening-say-letter-keep-dawn = Il y a du papier brûlé dans la cour { FORM($a, "de") }. { $b } ne saura jamais.
evening-say-letter-refuse-label = Pas ce soir
evening-say-letter-refuse-reply = Non, bien sûr. C'était idiot. Je n'ai rien dit.
evening-say-letter-refuse-told = Vous n'aviez pas le temps pour le billet doux { FORM($a, "de") }.

## $a has a following, and is in the wrong. $b stands alone.

evening-say-feud-title = À qui la truie ?
evening-say-feud-0 = { $a } et { $b } tiennent la même truie, par les deux bouts. On s'attroupe.
evening-say-feud-1 = Je l'ai élevée à la cuillère ! Regardez, elle vient quand je l'appelle. Betterave ! Ici, Betterave !
evening-say-feud-2 = Elle mange mes choux depuis le printemps. À l'heure qu'il est, c'est surtout du chou à moi.
evening-say-feud-3 = Que le rétameur tranche. Il sait combien j'ai d'amis, et quel soir nous sommes.
evening-say-feud-strong-label = Donner la truie { FORM($a, "au") }
evening-say-feud-strong-reply = Je n'avais qu'elle pour l'hiver. Et vous saviez qu'elle était à moi.
evening-say-feud-strong-told = Vous avez donné la truie { FORM($b, "de") } { FORM($a, "au") }, qui avait plus d'amis.
evening-say-feud-strong-dawn = La cheminée { FORM($a, "de") } sent le lard.
evening-say-feud-weak-label = Donner la truie { FORM($b, "au") }
evening-say-feud-weak-reply = Un juge intègre. Comme c'est beau. J'espère { FORM($accused, "que") } aime la marche.
evening-say-feud-weak-told = Vous avez rendu sa truie { FORM($b, "au") }, et vous êtes mis { $a } à dos.
evening-say-feud-weak-dawn = { $b } a amené Betterave pour vous dire adieu. Elle mange votre carte.
evening-say-feud-refuse-label = Parler jusqu'à ce qu'on lâche
evening-say-feud-refuse-reply = On partage la portée, au printemps ? Ça ne me plaît pas. Mais je vois que ça ne plaît à personne.
evening-say-feud-refuse-told = Vous avez séparé { $a } et { $b }, qui se disputaient une truie, sans contenter personne.

## $a is the accuser, and $b is watching.

evening-say-purse-title = Une bourse bien lourde
evening-say-purse-0 = { $a } attend près de votre sac. De l'autre côté de la ruelle, { $b } a cessé de balayer.
evening-say-purse-1 = Vous posez bien des questions, pour quelqu'un qui répare des casseroles.
evening-say-purse-2 = Voici un an de casseroles. Prenez, et laissez le village laver son linge en famille.
evening-say-purse-spend-label = La prendre, et acheter des voix
evening-say-purse-spend-reply = On fait du porte-à-porte, rétameur, avec cette bourse ? J'ai des yeux.
evening-say-purse-spend-told = Vous avez pris la bourse { FORM($a, "de") }, et acheté des voix avec.
evening-say-purse-spend-dawn = Trois personnes ont des bottes neuves, et aucune ne sait dire pourquoi.
evening-say-purse-well-label = La jeter dans le puits
evening-say-purse-well-reply = Il y avait quarante écus ! Vous regretterez d'avoir passé le col.
evening-say-purse-well-told = Vous avez jeté au puits la bourse { FORM($a, "de") }, sous les yeux { FORM($b, "de") }.
evening-say-purse-well-dawn = Tous les enfants du village sont au puits, avec un crochet et une ficelle.
evening-say-purse-outed = Demandez aux amis du rétameur d'où leur vient cet argent ! Je l'ai vu sortir, pièce à pièce, de la bourse { FORM($a, "de") }.

## $a is a friend of the accused's. $c is the witness, whom $b loves.

evening-say-mob-title = Une pierre à la main
evening-say-mob-0 = Un carreau vole en éclats. { $a } est devant chez { $c }, avec une deuxième pierre.
evening-say-mob-1 = Sortez, { $c } ! Dites ce que vous avez vraiment vu, ou la prochaine ne sera pas pour la fenêtre.
evening-say-mob-2 = Arrêtez ça, rétameur, c'est votre camp ! Quoi { FORM($c, "que") } ait juré, je ne peux pas laisser faire.
evening-say-mob-allow-label = Regarder ailleurs
evening-say-mob-allow-reply = Non ! Posez ça ! Je vais le dire, je vais le dire.
evening-say-mob-allow-told = Vous avez laissé { $a } faire parler { $c } à coups de pierres.
evening-say-mob-allow-dawn = { $b } balaie les carreaux { FORM($c, "de") }, et ne se retourne pas.
evening-say-mob-stop-label = Barrer la porte
evening-say-mob-stop-reply = Vous êtes de quel côté ? Eh bien, débrouillez-vous sans moi.
evening-say-mob-stop-told = Vous vous êtes dressé entre la pierre { FORM($a, "de") } et la porte { FORM($c, "de") }.
evening-say-mob-stop-dawn = { $a } est revenu{ FORM($a, "e") } avec une vitre et du mastic.

## $a has a following.

evening-say-wager-title = Un coup de dé
evening-say-wager-0 = { $a } pose un cornet à dés sur le tonneau, devant vous.
evening-say-wager-1 = Coupable, innocent, qui sait ? Laissons faire le sort. Un seul lancer : ma voix et celles de mes amis, contre tout votre sac.
evening-say-wager-2 = Il se trouve que vous avez un dé à vous, avec un peu de plomb dedans.
evening-say-wager-roll-label = Jouer franc jeu
evening-say-wager-roll-reply = Six ! Eh bien, le ciel a parlé. Je paie toujours mes dettes de jeu.
evening-say-wager-roll-told = Vous avez joué votre sac contre la voix { FORM($a, "de") }, et fait un six.
evening-say-wager-roll-dawn = { $a } réclame sa revanche, à quitte ou double. Vous pressez le pas.
evening-say-wager-lost-reply = Un ! Oh, pas de chance. C'est de la soie, ce ruban ?
evening-say-wager-lost-told = Vous avez joué votre sac contre la voix { FORM($a, "de") }, et fait un as.
evening-say-wager-lost-dawn = { $a } a dressé un étal, et vend vos affaires.
evening-say-wager-cheat-label = Sortir votre dé
evening-say-wager-cheat-reply = Six ! Et avec quel aplomb ! Allons, je paie mes dettes de jeu.
evening-say-wager-cheat-told = Vous avez gagné la voix { FORM($a, "de") } avec un dé pipé.
evening-say-wager-cheat-dawn = Vous avez oublié votre dé sur le tonneau. { $a } en est à son onzième six.
evening-say-wager-refuse-label = Refuser de jouer une vie
evening-say-wager-refuse-reply = Quelle solennité. Les autres ne font pas autre chose, la franchise en moins.
evening-say-wager-refuse-told = Vous avez refusé de jouer une vie aux dés avec { $a }.
evening-say-wager-outed = Cette voix a été gagnée avec un dé pipé ! Pesez-le, { $a }, si vous ne me croyez pas.

## $a bears the accused a grudge.

evening-say-kneel-title = Dans la boue
evening-say-kneel-0 = { $a } a arrêté { $accused } au milieu de la place, là où la boue est la plus épaisse.
evening-say-kneel-1 = Alors, on a besoin de moi ? À genoux, ici, et dites à tous ce que vous êtes. Ma voix est à ce prix.
evening-say-kneel-2 = Il ne me reste que mon honneur. Mais je le ferai, si vous me dites qu'il le faut.
evening-say-kneel-kneel-label = Dire { FORM($accused, "au") } de s'agenouiller
evening-say-kneel-kneel-reply = Voilà. Ils ont tous vu. Ne me demandez plus d'affronter personne ce soir.
evening-say-kneel-kneel-told = Vous avez fait s'agenouiller { $accused } dans la boue, devant { $a }.
evening-say-kneel-kneel-dawn = Sur la place, le gel a durci l'empreinte de deux genoux.
evening-say-kneel-yourself-label = Vous agenouiller, le temps qu'il faudra
evening-say-kneel-yourself-reply = Debout. Debout, on nous regarde. Pour quelqu'un qui ne vous est rien ? Oh, prenez-la, ma voix.
evening-say-kneel-yourself-told = Vous vous êtes agenouillé dans la boue devant { $a }, à la place { FORM($accused, "de") }.
evening-say-kneel-yourself-dawn = Votre pantalon d'hier sèche sur la barrière, lavé. { $a } nie tout.
evening-say-kneel-refuse-label = Emmener { $accused }
evening-say-kneel-refuse-reply = Gardez votre fierté, alors. Ça fera toujours quelque chose à manger en route.
evening-say-kneel-refuse-told = Vous n'avez pas laissé { $accused } s'agenouiller devant { $a }.

## $a is innocent, and loves the accused.

evening-say-martyr-title = De faux aveux
evening-say-martyr-0 = { $a } a mis son manteau de voyage, et donné son chat.
evening-say-martyr-1 = Il leur faut un coupable, voilà tout. Je vais donc leur dire que c'est moi.
evening-say-martyr-2 = C'est faux, bien sûr. Mais moi, je supporterais la route, et { $accused } non. Vous me laissez faire ?
evening-say-martyr-accept-label = Laisser { $a } s'accuser
evening-say-martyr-accept-reply = Merci. Pas un mot { FORM($accused, "au") } avant que ce soit fait.
evening-say-martyr-accept-told = Vous avez laissé { $a } s'accuser à tort, pour sauver { $accused }.
evening-say-martyr-accept-dawn = { $a } est allé{ FORM($a, "e") } redemander son chat.
evening-say-martyr-refuse-label = Promettre de trouver le vrai coupable
evening-say-martyr-refuse-reply = Alors faites vite, et ne vous trompez pas. Je garde mon manteau.
evening-say-martyr-refuse-told = { $a } a offert de porter la faute, et vous avez dit non.
evening-say-martyr-confesses = Inutile de voter sur le sort { FORM($accused, "de") }. C'est moi. Je n'ai pas eu de complice, et mon sac est fait.

## $a is the accused, and $b has been won.

evening-say-flight-title = La clé des champs
evening-say-flight-0 = Vous trouvez { $a } à la poterne, avec un baluchon. { $b } descend la ruelle.
evening-say-flight-1 = Je ne peux pas rester dans ce cercle, à regarder les mains se lever. Des gens que je connais depuis toujours.
evening-say-flight-2 = Si je pars maintenant, je n'aurai jamais à savoir qui a voté quoi.
evening-say-flight-sit-label = Vous asseoir, et écouter un moment
evening-say-flight-sit-reply = Depuis trois jours, personne ne m'avait demandé comment j'allais. Allons. J'irai jusqu'au bout.
evening-say-flight-sit-told = { $a } voulait fuir, et vous lui avez tenu compagnie, le temps que cela passe.
evening-say-flight-sit-dawn = Près de la poterne, l'herbe garde la marque de deux personnes assises.
evening-say-flight-drag-label = Ramener { $a } de force, devant { $b }
evening-say-flight-drag-reply = { $b } a vu le baluchon. Maintenant j'ai l'air coupable, et lâche en plus.
evening-say-flight-drag-told = { $a } voulait fuir, et { $b } vous a vu l'en empêcher.
evening-say-flight-drag-dawn = { $b } raconte l'histoire du baluchon à qui veut l'entendre, pour la neuvième fois.
evening-say-flight-lock-label = Enfermer { $a } au cellier
evening-say-flight-lock-reply = Ouvrez-moi ! Vous ne valez pas mieux que les autres !
evening-say-flight-lock-told = { $a } voulait fuir, et vous avez tourné la clé du cellier.
evening-say-flight-lock-dawn = La porte du cellier est toute griffée, à l'intérieur.

## $a is a friend of the accused's.

evening-say-perjury-title = Un pieux mensonge
evening-say-perjury-0 = { $a } a compté les têtes, et le total ne lui plaît pas.
evening-say-perjury-1 = Mettons que j'aie vu { $accused } au lit cette nuit-là, avec la fièvre. Mettons que j'aie veillé à son chevet.
evening-say-perjury-2 = Je sais très bien qui me croirait. Ce n'est pas vrai, mais c'est du côté de la vérité. Non ?
evening-say-perjury-accept-label = Lui faire répéter son histoire
evening-say-perjury-accept-reply = La fièvre, un linge mouillé, et deux heures qui sonnent. Je vais être admirable.
evening-say-perjury-accept-told = Vous avez soufflé { FORM($a, "au") } un faux alibi pour { $accused }.
evening-say-perjury-accept-dawn = À force de raconter cette fièvre, { $a } a fini par y croire.
evening-say-perjury-refuse-label = L'interdire
evening-say-perjury-refuse-reply = Alors gardez vos mains propres, et trouvez vos voix tout seul.
evening-say-perjury-refuse-told = { $a } aurait menti pour { $accused }, et vous l'avez interdit.
evening-say-perjury-outed = La fièvre, vraiment, { $a } ? Je vous ai entendu{ FORM($a, "e") } réciter votre leçon, et le rétameur soufflait !

## $a has friends among the doubters.

evening-say-fire-title = Le feu au chaume
evening-say-fire-0 = La cheminée { FORM($a, "de") } ronfle, et des étincelles retombent sur le chaume.
evening-say-fire-1 = Au feu ! Ils sont tous à la taverne, et avec ce violon, personne ne m'entend !
evening-say-fire-2 = Je sais que vous avez à faire, ce soir. Mais tout ce que je possède est là-dedans.
evening-say-fire-help-label = Grimper sur le toit
evening-say-fire-help-reply = C'est éteint ! Vos pauvres sourcils. Je vais le raconter à tous ceux que je connais.
evening-say-fire-help-told = Vous avez donné une heure de cette nuit pour sauver le toit { FORM($a, "de") }.
evening-say-fire-help-dawn = Le toit { FORM($a, "de") } est noir, mais entier. Vos sourcils repousseront.
evening-say-fire-refuse-label = Donner l'alarme, et passer
evening-say-fire-refuse-reply = Vous partez ? Je m'en souviendrai à minuit.
evening-say-fire-refuse-told = Vous avez laissé aux voisins le toit { FORM($a, "de") }, et la moitié a brûlé.

## $a is the culprit, and has been cornered.

evening-say-bargain-title = L'offre du coupable
evening-say-bargain-0 = { $a } vous attend dans l'ombre de la remise.
evening-say-bargain-1 = Vous savez, n'est-ce pas ? Alors autant que vous sachiez pourquoi.
evening-say-bargain-2 = Je n'ai jamais voulu que ça retombe sur { $accused }. Taisez mon nom, et je vous amène toutes les voix que je peux.
evening-say-bargain-swear-label = Jurer de vous taire
evening-say-bargain-swear-reply = Je n'en mérite pas tant. Je le sais.
evening-say-bargain-swear-told = Vous saviez que c'était { $a }, et vous avez juré de vous taire.
evening-say-bargain-swear-dawn = { $a } a laissé du bois pour tout l'hiver à la porte { FORM($accused, "de") }.
evening-say-bargain-refuse-label = Refuser
evening-say-bargain-refuse-reply = Alors je nierai tout. Pardon. J'ai trop peur pour faire autrement.
evening-say-bargain-refuse-told = { $a } vous a offert des voix contre votre silence, et vous avez refusé.

## $a has confessed to harming $b. $c loves $a.

evening-say-sentence-title = La sentence
evening-say-sentence-0 = Personne n'a le cœur à revoter. On se tourne vers vous.
evening-say-sentence-1 =
    { $variant ->
        [0] Vous avez démasqué { $a }, allez jusqu'au bout. Il y a une heure, la route du col ne gênait personne.
        [1] Il faudrait que je croise { $a } à la pompe tous les matins, et que je dise bonjour ? Jamais.
       *[2] Si { $a } reste, alors chacun peut tout se permettre, pourvu qu'il regrette après.
    }
evening-say-sentence-2 =
    { $variant ->
        [0] Je ne supplierai pas. Mais je suis né{ FORM($a, "e") } ici, et je ne connais rien d'autre.
        [1] Chassez-moi, si vous voulez. Ce sera peut-être plus facile que de rester sous les regards.
       *[2] Je peux travailler. Donnez-moi dix ans, et je réparerai tout. Derrière le col, je ne répare rien.
    }
evening-say-sentence-dear =
    { $variant ->
        [0] Moi, je vous en supplie. Vous êtes venu empêcher un bannissement, rétameur. Empêchez celui-ci.
        [1] Je connais { $a } depuis bien des jours, et vous depuis un soir. Ne jugez pas sur le pire.
       *[2] Il y a de la neige au col. Vous le disiez vous-même, quand c'était pour quelqu'un d'autre.
    }
evening-say-sentence-banish-label = La route du col
evening-say-sentence-banish-reply = Oui. C'est ce que j'aurais laissé faire { FORM($accused, "au") }.
evening-say-sentence-banish-told = Vous avez envoyé { $a } de l'autre côté du col.
evening-say-sentence-pardon-label = Rester, et réparer
evening-say-sentence-pardon-reply = Rester ? Après tout ça ? Je réparerai tout, dussé-je y passer ma vie.
evening-say-sentence-pardon-told = Vous avez permis { FORM($a, "au") } de rester, et { $b } ne l'a pas pardonné.

## $b did last year's crime, $old_crime, for which $c was blamed.

evening-say-reopen-title = L'affaire de l'an passé
evening-say-reopen-0 = { $a } vous fait signe, derrière chez { $b }. À sa fenêtre, { $b } a blêmi.
evening-say-reopen-1 =
    { $old_crime ->
        [strongbox] Vous aviez raison, pour la pierre de l'âtre : le mortier est neuf. Une heure de pied-de-biche, et tout le village verra.
        [sluice] Un an que je guette cette maison. La manivelle de la vanne est sous ce tas de bois. Déplacez-le, et tout le village verra.
        [hives] Un an que je guette cette maison. Sous ce fumier, il y a un manteau raide de miel. Creusez, et tout le village verra.
        [fold] Un an que je guette cette maison. La barre du parc est dans cette charpente. Descendez-la, et tout le village verra.
        [angel] Un an que je guette cette maison. Ce n'est pas un navet, dans la citerne : il a une auréole. Videz-la, et tout le village verra.
        [cheese] Toutes les souris du village ont emménagé ici. Soulevez ce plancher, et tout le village verra.
        [boat] Un an que je guette cette maison. Les deux amarres sont sous ce tas de bois. Déplacez-le, et tout le village verra.
        [diary] Un an que je guette cette maison. La reliure du journal est sous ce seuil. Soulevez-le, et tout le village verra.
       *[barn] Un an que je guette cette maison. La lanterne de la grange est au fond de cette citerne. Videz-la, et tout le village verra.
    }
evening-say-reopen-2 = Attendez ! C'est de l'histoire ancienne. Ce sont des voix qu'il vous faut ce soir, non ? Je peux vous en trouver.
evening-say-reopen-expose-label = Appeler les voisins, et tout révéler
evening-say-reopen-expose-reply = Un an que je sursaute à chaque pas. Oui. C'était moi, et { $c } n'y a jamais été pour rien.
evening-say-reopen-expose-told = Avec un an de retard, vous avez confondu { $b }, et innocenté { $c }.
evening-say-reopen-expose-dawn = { $b } est au pilori. Personne ne lui jette rien, et cela semble pire.
evening-say-reopen-sent-for = On court seller un cheval. Avant l'aube, la nouvelle aura passé le col : { $c } peut rentrer.
evening-say-reopen-squeeze-label = Prendre les voix, et ne rien déterrer
evening-say-reopen-squeeze-reply = Nous nous comprenons. J'ai toujours pensé que nous finirions par nous entendre.
evening-say-reopen-squeeze-told = Vous pouviez démasquer { $b }, et vous avez vendu votre silence pour des voix.
evening-say-reopen-squeeze-dawn = { $b } a fait un grand feu cette nuit. Il n'y a plus rien à trouver.
evening-say-reopen-refuse-label = Le temps manque
evening-say-reopen-refuse-reply = Demain, il n'y aura plus rien. Un an, que j'ai guetté cette porte.
evening-say-reopen-refuse-told = Vous pouviez démasquer { $b }, et vous avez laissé passer l'occasion.

## The hearing

evening-say-forsworn = Vous m'aviez juré ! Les yeux dans les yeux, vous m'aviez juré !
evening-say-kin-named =
    { $variant ->
        [0] C'est ma famille que vous montrez du doigt. N'attendez pas ma voix, rétameur.
        [1] Ne répondez pas, { $named }. Je ne lèverai pas la main pour qui dit des choses pareilles.
       *[2] { $named } ? Je le saurais. Je le saurais, n'est-ce pas ?
    }
evening-say-partner-hears =
    { $variant ->
        [0] Cette nuit-là, vous avez regagné notre lit, et je vous ai réchauffé les pieds.
        [1] Je vous ai fait confiance, { $named }. Et vous n'avez rien dit.
       *[2] Trois jours que vous mangez en face de moi, et que vous me passez le sel.
    }

## The morning after, and the next year

evening-say-dawn = L'aube. Vous bouclez votre sac, et descendez vers la porte du village.
evening-say-homecoming = Là-haut, sur la route du col, un cheval descend avec deux cavaliers. En croupe, une silhouette amaigrie agite les deux bras. C'est { $a }.
evening-say-gloat-missed = On s'en va, rétameur ? Vous n'avez jamais pensé à moi, hein ? Je peux le dire, maintenant que c'est fini. C'était moi.
evening-say-gloat-cornered = Vous me teniez, rétameur, et vous n'avez pas dit mon nom. Toute la nuit, j'ai cherché pourquoi. Oui, c'était moi.
evening-say-gloat-named = Vous aviez raison, vous savez. C'était moi. Dommage qu'avoir raison ne suffise pas.
evening-say-gloat-shielded = Vous aviez juré de taire mon nom, et vous avez tenu parole. Je vous dois la vérité : c'était moi.
evening-say-gloat-end = Racontez-le à qui vous voudrez. Et ne revenez pas, car moi, je serai là.
evening-say-pack-1 = Un an plus tard, à quinze lieues de là, une lettre vous rattrape. Elle est { FORM($a, "de") }.
evening-say-pack-plea =
    { $next_crime ->
        [strongbox] { $player }, l'argent de l'hiver a disparu du coffre, et on dit que c'est moi. Je ne connais que vous qui demandiez avant de juger. Venez.
        [sluice] { $player }, on a noyé un champ d'orge, et on dit que c'est moi. Je me demandais ce que cela faisait. Venez, je vous en prie.
        [hives] { $player }, on a brisé les ruches, et quelqu'un jure que c'est moi. Ils votent vendredi. Je n'ai personne d'autre à qui écrire.
       *[barn] { $player }, une grange a brûlé, et cette fois c'est mon nom qu'on chuchote. Venez vite.
    }
evening-say-pack-postscript = Autre chose. Pour l'affaire de l'an passé, je crois que nous pourrions encore confondre { $b }.
evening-say-home-again = Ils m'ont envoyé un cheval, { $player }. J'avais oublié le goût de l'eau du puits. Ce soir, demandez-moi ce que vous voulez.
evening-say-at-large = De retour, rétameur ? Vous et moi, nous savons ce que nous savons. Qui que vous défendiez ce soir, je suis contre.
evening-say-indebted =
    { $variant ->
        [0] Je n'ai pas oublié, { $player }. Vous avez ma voix, et tous les services que vous voudrez.
        [1] J'avais dit que je vous revaudrais ça. Que dois-je faire ?
       *[2] { $player } ! Inutile de demander. Ma main se lèvera avec la vôtre.
    }
evening-say-slighted =
    { $variant ->
        [0] J'ai eu toute une année pour y repenser. Ne vous fatiguez pas à demander ma voix.
        [1] Vous revoilà. J'attends de savoir votre camp, pour prendre l'autre.
       *[2] Vous pensiez que j'aurais oublié ?
    }
