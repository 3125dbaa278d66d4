evening-kindness-tale =
    { $trade ->
        [seed-keeper] Quand les souris ont vidé tous ces petits bocaux étiquetés, un sachet des mêmes vieux haricots a reparu, rapporté de trois vallées d'ici.
        [goose-keeper] Le lendemain du renard, il y en avait six nouvelles dans l'enclos, qui sifflaient déjà.
        [ploughman] Quelqu'un avait la fièvre aux semailles, et a trouvé au réveil tout son champ retourné. Les sillons étaient affreusement tordus.
        [midwife] La nuit des jumeaux, le gué était en crue. Une silhouette encapuchonnée a porté quelqu'un sur l'autre rive, avec sa sacoche noire.
        [shepherd] À la grande neige, il en manquait onze sur la colline. À l'aube, les onze étaient au parc, déterrées à mains nues.
        [milker] Quelqu'un qui se lève à quatre heures, avec un tabouret et un seau, et qui rêve de la mer, a trouvé un coquillage sur sa fenêtre.
        [molecatcher] Il y a ici quelqu'un qui sent la terre et les pièges, et qu'on n'invite jamais. Chaque hiver, une tourte chaude l'attend sur le seuil.
        [herbalist] Quand on a parlé de sorcellerie, un mot était tracé chaque nuit sur une porte, et effacé avant l'aube. La porte où sèchent des racines.
        [blacksmith] Quand un bras brûlé a fait taire le métier le plus bruyant du village, le loyer de l'enclume a été payé tout un hiver.
        [cook] La veille du repas des moissons, quarante tourtes ont brûlé. On a pleuré, on est allé se coucher. Au matin, il y en avait quarante autres.
        [inventor] Une de ces machines a marché, une fois, à la foire, devant tout le monde. Quelqu'un était couché dessous, et tournait la roue à la main.
        [farrier] Une vieille jument boiteuse partait à l'abattoir, et qui l'avait ferrée toute sa vie ne pouvait pas l'acheter. On l'a rachetée, et laissée s'égarer dans la bonne cour.
        [gravedigger] Quelqu'un ici rend à tous nos morts le même dernier service. Le jour de sa propre mère, en arrivant avec la bêche, c'était déjà fait.
        [apprentice] Le meilleur ciseau du maître était cassé, et quelqu'un allait être renvoyé, après tant d'années à apprendre. Au matin, un neuf pendait au clou.
        [locksmith] On a volé un jour l'argenterie de l'église, sans forcer une porte : devinez qui aurait payé. Elle a été rachetée au voleur avant qu'on s'en aperçoive.
        [bell-ringer] Quelqu'un qui ne doit jamais manquer l'heure a cuvé trois jours, après un enterrement. Pourtant, matin et soir, tout le village a entendu le bruit habituel.
        [merchant] L'année des pluies, tout un entrepôt de blé allait pourrir. Quelqu'un a passé la nuit sur le toit, à tenir la bâche, et n'a jamais envoyé sa facture.
        [fortune-teller] Quelqu'un avait prédit, sur sa réputation, qu'une bague perdue serait sous une aubépine. Elle y était : on en avait acheté une neuve, pour l'y mettre.
        [pedlar] Tout un ballot de soieries s'est gâté dans le gué, et c'était la ruine. Puis une commande est venue par la poste : quarante aunes, taches comprises.
        [fiddler] Quelqu'un avait mis en gage son bien le plus cher, et pendant un mois on n'a plus dansé. Un matin, il pendait à sa porte, avec quatre cordes neuves.
        [scribe] Quelqu'un ici rédige les nouvelles de tout le monde, et n'en recevait jamais. À présent, quelques lignes arrivent chaque mois, d'un « ami lointain ».
        [bookkeeper] Il a manqué neuf écus aux comptes de la paroisse, pour une erreur d'addition. Le matin du contrôle, neuf écus étaient apparus dans la caisse.
        [carter] Un essieu a cassé en haut du col, et il a fallu laisser le chargement pour chercher du secours. Quelqu'un l'a gardé toute la nuit sous le grésil, et a filé à l'aube.
       *[candlemaker] L'année où la cire a manqué, une boutique allait fermer. Un nid d'abeilles sauvages, décroché de la falaise, a été laissé sur le comptoir.
    }
evening-say-kindness-touched =
    { $trade ->
        [seed-keeper] Trois vallées ? À pied ? J'ai cru à un miracle, et je sème ces haricots depuis.
        [goose-keeper] Je les ai comptées quatre fois. J'ai cru que j'avais rêvé le renard.
        [ploughman] Tordus comme une patte de chien. Je n'ai jamais tant ri, ni tant remercié le ciel.
        [midwife] De l'eau jusqu'au menton, et pas un mot. Les deux petits ont vécu.
        [shepherd] À mains nues. J'ai vu le sang sur la neige, sans jamais savoir de qui.
        [milker] Je l'écoute tous les soirs. Je croyais que personne ne m'avait jamais entendu en parler.
        [molecatcher] J'ai toujours dit qu'on se trompait de maison. Je l'ai toujours mangée, remarquez.
        [herbalist] Il y avait un mot ? Chaque nuit ? Je me demandais seulement pourquoi ma porte était mouillée.
        [blacksmith] J'ai cru que le propriétaire avait oublié ! Je l'ai même traité d'imbécile !
        [cook] La croûte était dure comme une tuile. Jamais un compliment ne m'a fait tant plaisir.
        [inventor] Elle ne marchait pas ? Alors... trois heures là-dessous, pour que j'aie une belle journée ?
        [farrier] Elle a eu deux étés de plus dans mon verger. Je croyais qu'elle avait retrouvé le chemin.
        [gravedigger] Ce n'était même pas d'équerre. J'ai pleuré à côté, comme un veau.
        [apprentice] J'ai cru qu'il avait guéri ! Enfin, je ne sais pas ce que j'ai cru.
        [locksmith] On m'aurait coupé les mains. Et moi, je dormais.
        [bell-ringer] J'ai toujours voulu croire que je l'avais fait en dormant.
        [merchant] Pas de facture ? Mais c'est... Je ne sais pas ce qu'on fait, dans ce cas.
        [fortune-teller] C'est la seule fois où j'ai vu juste. J'en vis depuis des années.
        [pedlar] Ma mystérieuse clientèle de goût ! J'en ai parlé à tout le monde. Ça, alors.
        [fiddler] J'en ai joué sur le seuil, en chemise. J'ai fait un air pour qui me l'avait rendu, et le voilà baptisé.
        [scribe] Cette orthographe ! J'aurais dû m'en douter. Je les ai toutes gardées.
        [bookkeeper] J'ai refait cette page pendant un an. Je savais que j'avais tort, sans pouvoir le prouver.
        [carter] Pas une caisse de perdue. Et il y avait des loups : j'ai vu les traces, tout autour.
       *[candlemaker] Et huit jours avec la tête comme une citrouille, à dire que c'étaient les oreillons !
    }
evening-wrong-done =
    { $trade ->
        [seed-keeper] a laissé votre grenier ouvert à la pluie, l'année où vous avez perdu l'orge de votre grand-mère.
        [goose-keeper] a laissé votre enclos ouvert, la nuit du grand orage. La moitié n'est jamais revenue.
        [ploughman] a oublié dans l'herbe la faux qui a estropié votre vieux bœuf.
        [midwife] devait venir vous chercher, la nuit où il a été trop tard, et a bu un verre en chemin.
        [shepherd] avait lâché le chien qui a poussé vos brebis dans la carrière. Et vous avez abattu le vôtre.
        [milker] a perdu la lettre que le marin vous écrivait. Le navire a attendu huit jours.
        [molecatcher] a raconté que vous mangez ce que vous attrapez. Voilà pourquoi les enfants se sauvent.
        [herbalist] a fait tomber les étiquettes de vos fioles, et les a recollées au hasard. Vous vous l'êtes toujours reproché.
        [blacksmith] a emprunté le marteau de votre père, et l'a laissé tomber dans le puits.
        [cook] a rempli de sel votre pot à sucre, le jour de l'évêque. On en rit encore.
        [inventor] a retiré une goupille de votre machine volante, pour voir à quoi elle servait.
        [farrier] a jeté des rameaux d'if par-dessus votre haie, la semaine où votre poulain est mort.
        [gravedigger] a déplacé vos piquets pour rire, le jour où vous avez ouvert la mauvaise tombe.
        [apprentice] a fêlé votre chef-d'œuvre, et tourné la fêlure vers le mur. Vous auriez votre maîtrise, à cette heure.
        [locksmith] a perdu la clé qu'on vous a fait payer à coups de fouet.
        [bell-ringer] a coupé un bout de votre corde pour une balançoire, la semaine de votre chute.
        [merchant] a indiqué votre seconde grange au percepteur.
        [fortune-teller] a parlé à toute la foire du miroir caché sous votre table.
        [pedlar] a fait entrer la chèvre sous votre tente, la veille de la grande foire.
        [fiddler] a écrasé votre premier violon, et vous a laissé accuser le chien.
        [scribe] a allumé le feu avec votre livre, dix ans de travail, en le prenant pour un brouillon.
        [bookkeeper] a renversé l'encre sur le registre de la dîme, et arraché la page. Vous avez payé la différence.
        [carter] a pris la cale de votre roue pour s'asseoir, le jour où votre chariot a fini dans la rivière.
       *[candlemaker] a ouvert vos volets le jour le plus chaud de l'année. Tout votre hiver a coulé sous la porte.
    }
evening-kindness = { evening-kindness-tale } C'était { $accused }.
evening-say-kindness-lead =
    { $variant ->
        [0] Attendez. Il y a une chose sur { $accused } que j'avais promis de taire.
        [1] Avant que vous partiez. On vous a dit le pire sur { $accused }. Moi, je sais le meilleur.
       *[2] Encore une chose, et tant pis si { $accused } m'en veut.
    }
evening-say-kindness-end =
    { $variant ->
        [0] J'ai juré de ne pas dire pour qui. Mais cette personne ne l'a jamais su, et ce soir elle vote l'exil.
        [1] Je ne donnerai pas de nom. Mais cette personne l'ignore toujours, et elle vote à minuit.
       *[2] Pour qui ? J'en ai déjà trop dit. Vous avez des yeux, non ?
    }
evening-say-reveal =
    { $variant ->
        [0] Vous n'avez jamais su qui c'était, n'est-ce pas ? C'était { $accused }.
        [1] On vous a rendu service un jour, sans laisser de nom. C'était { $accused }.
       *[2] Je sais qui vous devez remercier, depuis tout ce temps. C'est { $accused }.
    }
evening-say-reveal-yes =
    { $variant ->
        [0] Et j'allais lever la main contre vous. Pourquoi n'avoir rien dit ?
        [1] Tout ce temps, et vous m'avez laissé passer dans la rue sans un mot.
       *[2] Vous pouviez me le dire ce soir, et avoir ma voix. Quelle tête de mule.
    }
evening-say-reveal-shrug =
    { $variant ->
        [0] Ce n'était pas pour qu'on me le rende.
        [1] Il aurait fallu être aimable avec moi, après.
       *[2] Quelqu'un a parlé. Ce n'était rien. Je passais par là.
    }
evening-say-reveal-no = Jolie histoire, mais ce n'est pas à moi que c'est arrivé.
evening-move-reveal = Était-ce pour { $a } ?
evening-may-reveal = Si oui, cette voix est gagnée, sans coûter de coup. Sinon, vous en perdez un.
evening-tip-reveal = Quelqu'un doit un bienfait { FORM($accused, "au") }, sans le savoir. Sous « Les voix », cliquez sur l'histoire, et trouvez de qui il s'agit.
evening-vote-mind-repaid = a appris d'où venait le bienfait
evening-told-reveal = { $a } a enfin appris le bienfait que { $accused } avait tu.
window-note-kindness = Un bienfait caché
window-use-kindness = De qui s'agit-il ? Racontez-le à la bonne personne, et sa voix est à vous.
window-kindness = De qui s'agit-il ?
window-spread-kindness = Cliquez sur la personne qui en a profité. Une erreur coûte un coup.
window-mistaken = Ce n'était pas pour { $a }.
evening-no-reveal = Cela ne gagnerait pas la voix { FORM($a, "de") }.
