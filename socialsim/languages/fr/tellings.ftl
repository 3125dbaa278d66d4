### Another telling of the village, and the tale of the tinker's mother, model-translated.

window-tellings = Et si… ?
window-tellings-with = Et si l'on accusait { $a } ?
window-tellings-detail = Les mêmes voisins, si ces années avaient tourné autrement : d'autres mariages et querelles, d'autres secrets, une autre main derrière les lettres. Qui défendrez-vous ?
window-tellings-chance = S'en remettre au hasard
window-defend = Défendre { $a }
window-telling-culprit = Cette fois, { $a } n'a vraiment rien fait. Saurez-vous le croire ?
window-telling-accuser = Ce soir, { $a } montrait du doigt. Cette fois, tous les doigts se retournent.
window-telling-witness = Ce soir, { $a } a prêté un faux serment. Cette fois, c'est à ses dépens que l'on jure.
window-telling-helper = Ce soir, { $a } a frappé aux portes pour vous. Qui lui rendra la pareille ?
window-telling-suspect = Ce soir, vous ne faisiez que soupçonner { $a }. Cette fois, tout le village en est sûr.

## $page is how many the player has heard, from p0.

evening-mother-so-far =
    { $page ->
        [p1] Votre mère a été bannie d'ici pour avoir empoisonné le puits. Pourquoi a-t-elle voté contre elle-même ?
        [p2] Votre mère a été bannie d'ici pour avoir empoisonné le puits. Que cherchait-elle à en sortir ?
        [p3] Votre mère a été bannie d'ici pour avoir empoisonné le puits. À qui était le bateau, tout au fond ?
        [p4] Tout le village savait votre mère innocente. Pourquoi chacun a-t-il voté son bannissement ?
       *[p0] Il y a trente ans, ce village a banni votre mère. Elle ne vous a jamais dit pourquoi, et personne ici ne veut en parler.
    }
window-mother-pages = Gagnez un « et si » pour en savoir plus ({ $n } sur { $count }).

evening-say-mother-0-0 = Attendez, { $player }. Je vous dois mieux qu'un merci. Merle, l'ancienne rétameuse : c'était votre mère, n'est-ce pas ?
evening-say-mother-0-1 = Chaque maison a juré de se taire. Un hiver, le puits a tourné, et les enfants sont tombés malades. On a dit qu'elle l'avait empoisonné.
evening-say-mother-0-2 = Le compte est gravé au bas de la porte de l'église. Pas une voix pour qu'elle reste. Or on vote même quand on est accusé, { $player }. Je n'ose pas en dire plus.
evening-say-mother-1-0 = { $player }, ceci était derrière ma cheminée. C'est un feuillet du procès de votre mère. Quelqu'un l'a arraché.
evening-say-mother-1-1 = Il y avait déjà un témoin, qui l'a vue au puits à minuit, avec une corde. La suite est barrée. Regardez à la lumière.
evening-say-mother-1-2 = « Elle n'y jetait rien. Elle pleurait, et tâchait d'en sortir quelque chose. » Brûlez-le une fois le col franchi.
evening-say-mother-2-0 = Voilà des années que j'ai ceci au grenier, { $player }, sans oser le jeter. On l'a trouvé en vidant le puits.
evening-say-mother-2-1 = Un petit bateau de fer-blanc. Sa cargaison y est encore ficelée : tout un pot de vert de rétameur. Une cuillerée de cette peinture tuerait un cheval.
evening-say-mother-2-2 = Une toute petite main a gravé un oiseau noir sur la voile. Non, ne me remerciez pas. Partez, avant que je dise le reste.
evening-say-mother-3-0 = Vous promenez ce petit bateau dans votre sac, { $player }. Vous avez deviné, n'est-ce pas ? Vous aviez quatre ans.
evening-say-mother-3-1 = Notre loi ne demande pas l'âge du coupable. Vous auriez passé le col sans personne, en janvier. Alors elle a dit que c'était elle.
evening-say-mother-3-2 = Mais voici ce que vous n'avez pas deviné. Ils savaient. Tous vous avaient vu le faire voguer. Chacun savait, et ils ont voté quand même.
evening-say-mother-4-0 = Asseyez-vous, { $player }. Voici la fin. Cette nuit-là, votre mère est allée de porte en porte, tout comme vous.
evening-say-mother-4-1 = Elle a réconcilié, rappelé des services, et supplié chacun de voter contre elle. Seul un verdict unanime ne se rejuge jamais. Elle les a tous gagnés. Personne n'a jamais mieux mené un village.
evening-say-mother-4-2 = Pourquoi croyez-vous que nous achetons votre encre et vos rubans ? Personne ici n'a besoin d'un rétameur. Nous avons toujours su qui vous étiez. Votre lit est fait, quand vous voudrez.
