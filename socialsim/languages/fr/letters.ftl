### The Well-Wisher, whose letters lie behind every case, model-translated.

## At dawn. The culprit speaks, and $year counts the cases from y0.

evening-say-letter-came =
    { $year ->
        [y1] Moi aussi, j'ai eu une lettre, rétameur. À l'encre violette. Je l'ai lue jusqu'à en user les plis.
        [y2] Vous allez demander s'il y a eu une lettre. Il y en a eu onze. Voici la dernière.
        [y3] Je savais ce que c'était. Tout le monde le sait, à présent. Et je l'ai ouverte quand même.
       *[y0] Une chose encore, rétameur. J'aurais continué de haïr sans rien faire, comme tout le monde. Mais on a glissé ceci sous ma porte.
    }
evening-say-letter-goading =
    { $year ->
        [y1] Bonjour, { $a }. Tout le monde dit que vous l'avez très bien pris. Et tout le monde rit en le disant. Jeudi, la nuit sera noire.
        [y2] Bonjour, { $a }. Je vois que vous avez choisi de pardonner. Je vous croyais la seule personne d'ici à avoir de la fierté.
        [y3] Bonjour, { $a }. Les autres manquaient de style. Vous, vous feriez cela à merveille. N'est-ce pas ?
       *[y0] Bonjour, { $a }. Comment le supportez-vous ? Moi, je ne pourrais pas. Ce serait si facile, et personne n'en saurait rien.
    }
evening-say-letter-at-gate =
    { $year ->
        [y1] Une autre vous attend à la porte du village. L'encre est encore fraîche.
        [y2] Vous regardez à la porte du village : rien. Elle est dans votre poche.
        [y3] La dernière est attachée à votre sac, avec un ruban.
       *[y0] Une autre est clouée à la porte du village, de la même encre violette. Elle porte votre nom.
    }
evening-say-letter-here-too = Vous savez ce qui vous attend au poteau avant d'y arriver. De l'encre violette. Mais ce n'est pas la même écriture.
evening-say-letter-colleague = Cher rétameur, mon collègue d'à côté m'a tant parlé de vous. Vous pensiez qu'il n'y en avait qu'un ? Chaque village a quelqu'un qui sait quoi dire, et à qui. Nous échangeons nos recettes.
evening-say-letter-won =
    { $year ->
        [y0] Cher rétameur, vous avez gâché un an de travail, et je ne me souviens pas d'une meilleure soirée.
       *[other] Cher rétameur, bien joué. J'étais tout près de vous pendant le compte.
    }
evening-say-letter-lost =
    { $year ->
        [y0] Cher rétameur, quel dommage, après tant d'efforts. Personne n'avait encore essayé.
       *[other] Cher rétameur, voilà une maison vide de plus. J'étais tout près de vous pendant le compte.
    }
evening-say-letter-saw = Je l'ai vu. Je vois tout.
evening-say-letter-alike = Nous nous ressemblons tant, vous et moi.
evening-say-letter-next = J'ai déjà choisi pour l'an prochain. Venez donc.
evening-say-letter-dare = Vous devez me connaître, à présent. Frappez, si vous l'osez. Je n'ouvrirai qu'une fois.

## What a letter gives away

evening-say-letter-clue =
    { $clue ->
        [outdoors] Vous la tenez à la lumière. On l'a écrite sur un genou, sous la pluie, et un chardon est pris dans la cire. Cette personne travaille dehors.
        [indoors] Vous la tenez à la lumière. On l'a écrite à un établi, sous une bonne lampe, d'une main sans engelures. Cette personne travaille sous un toit.
        [woman] Une ligne est rayée, mais se lit à contre-jour : « Petite fille déjà, je lançais deux fourmilières l'une contre l'autre. »
        [man] Une ligne est rayée, mais se lit à contre-jour : « Petit garçon déjà, je lançais deux fourmilières l'une contre l'autre. »
        [old] Au dos, un post-scriptum : « Je n'ai pas tant ri depuis la grande crue. »
        [young] Au dos, un post-scriptum : « On dit que cela vaut la grande crue. Que n'étais-je de ce monde ! »
       *[trade] La prudence s'est relâchée : la fin est dans ses propres mots.
    }
evening-say-letter-idiom =
    { $trade ->
        [seed-keeper] Je le mets au noir, au sec, et j'attends. Cela lève tout seul.
        [goose-keeper] Faites-en siffler une, et toutes courent du même côté, le cou tendu.
        [ploughman] Je ne fais que retourner ce qui est dessous. On va tout droit, sans regarder derrière.
        [midwife] Ils le portent déjà en eux. Je leur dis seulement quand pousser.
        [shepherd] Écartez-en un, et les autres continuent de brouter. Je les compte chaque soir.
        [milker] Les mains chaudes, un geste régulier, et ils donnent tout ce qu'ils ont.
        [molecatcher] On ne les voit jamais faire. On trouve la galerie, on pose l'engin, et l'on revient au matin.
        [herbalist] Trois gouttes soulagent, dix tuent. Tout est dans la dose.
        [blacksmith] Tout le monde plie. Il suffit de guetter la couleur, et de frapper au bon moment.
        [cook] Couvercle fermé, feu doux, et en un an n'importe qui se détache de l'os.
        [inventor] Une petite roue entraîne la suivante. J'ai tout dessiné, et pour une fois cela marche.
        [farrier] Descendez la main doucement, et la pire brute lève le pied pour le clou.
        [gravedigger] J'ai leurs mesures à tous. Ils finissent tous par venir à moi.
        [apprentice] Nul ne regarde qui tient l'autre bout. Ils croient que je n'ai rien appris, depuis tout ce temps.
        [locksmith] Inutile de forcer. On tâte chaque petit cran à son tour, et ils s'ouvrent.
        [bell-ringer] On tire un bon coup, et on lâche. Le bruit vient après, tout là-haut.
        [merchant] J'engrange les rancunes à bas prix, et je les sors les années maigres.
        [fortune-teller] Il est si facile d'annoncer ce qui vient, quand on l'arrange.
        [pedlar] Je trouve le bout qui dépasse, j'en tire une aune ou deux, et j'en fais un joli nœud.
        [fiddler] Je les tends d'un quart de tour à la fois, et voyez comme ils dansent.
        [scribe] J'ai tant mis en ordre les mots des autres. Cela fait plaisir de signer enfin.
        [bookkeeper] Chaque affront est reporté. Je veille seulement à ce que les deux colonnes tombent juste.
        [carter] Un sac de plus chaque semaine, jusqu'à ce que l'essieu casse. Et je suis déjà loin.
       *[candlemaker] On les trempe, on laisse refroidir, on retrempe. À la fin, il ne faut qu'une étincelle.
    }
evening-clue =
    { $clue ->
        [outdoors] Le corbeau travaille dehors.
        [indoors] Le corbeau travaille sous un toit.
        [woman] C'est une femme.
        [man] C'est un homme.
        [old] C'est quelqu'un qui a connu la crue.
        [young] C'est quelqu'un qui n'a pas connu la crue.
       *[trade] La dernière lettre parle métier.
    }
evening-story-letters = Le corbeau
evening-letters-known = Quelqu'un a poussé le coupable, et compte recommencer.
evening-letters-left = Vous avez vendu cette encre { FORM($names, "au") }.
window-signed = Quelqu'un qui vous veut du bien
window-lineup = Qui est le corbeau ?
window-lineup-sold = Vous connaissez cette encre. Vous l'avez vendue vous-même à la foire, à ces { $n } personnes.
window-lineup-person =
    { $gender ->
        [woman] une femme
        [man] un homme
       *[other] quelqu'un
    }
window-lineup-born =
    { $age ->
        [old] d'avant la crue
       *[young] d'après la crue
    }
evening-say-bottle-empty =
    { $variant ->
        [0] Il est vide, figurez-vous. Le chat l'a renversé. Pourquoi ?
        [1] Il n'en reste rien. J'en ai teint une écharpe. Non, je n'ai plus l'écharpe.
       *[2] Je n'en ai plus. J'écris des vers, si vous voulez savoir, et je les brûle.
    }
evening-say-bottle-full =
    { $variant ->
        [0] Tenez. Le cachet est intact. Je la gardais pour quelque chose qui en vaille la peine.
        [1] Plein jusqu'au col. J'ai écrit mon nom une fois, et ça faisait si vaniteux.
       *[2] Prenez-le ! Je ne l'ai acheté que pour votre mine affamée. Je ne l'ai jamais débouché.
    }
evening-say-bottle =
    { $variant ->
        [0] Alors, cette encre violette ? Je peux voir le flacon ?
        [1] Je reprends les flacons d'encre vides, un sou pièce. Vous avez le vôtre ?
       *[2] Vous me prêteriez une goutte de violette ? J'ai une étiquette à écrire.
    }
evening-may-bottle = { $a } en a acheté un flacon. Celui du corbeau doit être vide, à présent. Cela ne gagne aucune voix.
evening-move-bottle = Demander à voir l'encre violette
window-bottle-empty = flacon vide
window-bottle-full = flacon presque plein
window-lineup-left =
    { $more ->
        [0] Qui est-ce ? Vous n'aurez qu'un essai.
       *[other] Vous aurez un seul essai, à l'aube de votre choix, dès la deuxième année. S'il vous reste un coup, cliquez sur l'un d'eux, et demandez à voir son flacon.
    }

## A letter in the night, to $a, who had been won.

evening-stake-letter = Un indice de plus sur le corbeau
evening-stake-keeps = Vous gardez { $names }
evening-say-poison-title = L'encre violette
evening-say-poison-0 = { $a } traverse la place, une lettre à l'encre violette à la main. On vient de la glisser sous sa porte.
evening-say-poison-1 = { $a }, avant de lever la main, il faut que vous sachiez. C'est { $accused } qui { evening-wrong-done }
evening-say-poison-2 = J'ai pris votre parti, ce soir. Regardez-moi, et dites que c'est faux.
evening-say-poison-3 = { $player }, venez là. C'est vrai. Voilà des années que je veux l'avouer. Mais je croyais que personne n'avait vu. Qui pouvait bien regarder ?
evening-say-poison-4 = Derrière la pompe, une silhouette encapuchonnée a tout écouté, et commence à s'éloigner.
evening-say-poison-own-label = Faire avouer { $accused }, et rester jusqu'à la paix
evening-say-poison-owned = C'est vrai. J'ai vu ce que cela vous a coûté, je vous ai dit bonjour tous les jours, et je n'ai rien avoué. Votez comme vous voudrez. Je voulais vous le dire moi-même.
evening-say-poison-hour = { $a } en a long à dire. Vous tenez la lanterne, en écoutant sonner l'horloge.
evening-say-poison-own-reply = Je vous en voudrai longtemps. Mais je vous veux ici, pour pouvoir vous en vouloir.
evening-say-poison-own-told = Une lettre a révélé { FORM($a, "au") } le pire sur { $accused }, et vous avez obtenu une explication.
evening-say-poison-own-dawn = Quelqu'un travaille déjà chez { $a }, sans salaire. C'est { $accused }.
evening-say-poison-deny-label = Jurer que la lettre ment
evening-say-poison-deny-reply = Dieu merci. J'ai honte d'avoir posé la question. Qui peut écrire des choses pareilles ?
evening-say-poison-deny-told = Une lettre a dit { FORM($a, "au") } la vérité sur { $accused }, et vous avez juré qu'elle mentait.
evening-say-poison-deny-dawn = { $a } a brûlé la lettre. { $accused } a regardé sans rien dire.
evening-say-poison-chase-label = Les laisser là, et courir après la capuche
evening-say-poison-chase-reply = Pas un mot, ni de l'un ni de l'autre. J'ai ma réponse, et vous n'aurez pas ma voix.
evening-say-poison-chase-told = Une lettre a retourné { $a } contre { $accused }, et vous avez couru après son auteur.
evening-say-poison-chase-dawn = { $a } a cloué la lettre sur la porte de l'église.
evening-say-poison-refuse-label = Le temps manque pour cela
evening-say-poison-refuse-reply = { evening-say-poison-chase-reply }
evening-say-poison-refuse-told = Une lettre a retourné { $a } contre { $accused }, et vous avez laissé faire.
evening-say-letter-dropped = Vous n'attrapez que le vent. Mais il y a du blanc dans la boue : le brouillon d'une autre lettre.

## The one guess. $a is the writer, and $b whom the player names.

evening-say-unmask-title = Quelle porte ?
evening-say-unmask-wait-label = Pas encore : attendre une autre lettre
evening-say-unmask-0 =
    { $letters ->
        [some] Vous pourriez frapper dès maintenant. Mais on ne vous ouvrira qu'une fois.
       *[all] Vous relisez les derniers mots. « { evening-say-letter-idiom } »
    }
evening-say-unmask-door = { $a } ouvre avant que vous ayez frappé. Sur la table, deux tasses et un flacon neuf d'encre violette.
evening-say-unmask-right-0 = Enfin ! J'ai cru qu'il faudrait les signer.
evening-say-unmask-right-1 = Je n'ai rien brûlé, rien cassé. J'ai écrit ce qu'ils pensaient déjà. Toute ma vie, ils ont parlé devant moi comme devant une chaise.
evening-say-unmask-right-2 = Et puis vous, vous avez lu chaque mot. Personne ne l'avait jamais fait. Je suppose que vous ne reviendrez plus.
evening-say-unmask-right-end = Vous videz l'encre dans le ruisseau. À midi, { $a } lit chaque lettre à voix haute devant le puits, et pour une fois tout le village écoute.
evening-say-unmask-right-told = C'était { $a }, toutes ces années. Vous avez frappé à la bonne porte.
evening-say-unmask-wrong-reply = Moi ? J'en ai reçu une, de ces lettres, et j'en ai été malade huit jours. Partez.
evening-say-unmask-wrong-end = En haut du col, vous vous retournez. Quelqu'un agite à sa fenêtre des doigts violets. C'est { $a }.
evening-say-unmask-wrong-wave = Si près, rétameur ! Et qui vous croirait une seconde fois ?
evening-say-unmask-wrong-told = Vous avez frappé chez { $b }. C'était { $a }, toutes ces années.
