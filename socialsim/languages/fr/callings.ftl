### The evening's callings, model-translated. A calling's lines agree with the villager who has it.

evening-calling =
    { $a_gender ->
        [feminine] { part-calling-feminine }
       *[other] { part-calling-masculine }
    }
part-calling-feminine =
    { $calling ->
        [seed-keeper] la grainetière
        [goose-keeper] la gardeuse d'oies
        [ploughman] la laboureuse
        [midwife] la sage-femme
        [shepherd] la bergère
        [milker] la laitière
        [molecatcher] la taupière
        [herbalist] l'herboriste
        [blacksmith] la forgeronne
        [cook] la cuisinière
        [inventor] l'inventrice
        [farrier] la maréchale-ferrante
        [gravedigger] la fossoyeuse
        [apprentice] l'éternelle apprentie
        [locksmith] la serrurière
        [bell-ringer] la sonneuse
        [merchant] la marchande de blé
        [fortune-teller] la voyante
        [pedlar] la marchande de rubans
        [fiddler] la violoneuse
        [scribe] l'écrivaine publique
        [bookkeeper] la comptable
        [carter] la charretière
       *[candlemaker] la cirière
    }
part-calling-masculine =
    { $calling ->
        [seed-keeper] le grainetier
        [goose-keeper] le gardeur d'oies
        [ploughman] le laboureur
        [midwife] l'accoucheur
        [shepherd] le berger
        [milker] le laitier
        [molecatcher] le taupier
        [herbalist] l'herboriste
        [blacksmith] le forgeron
        [cook] le cuisinier
        [inventor] l'inventeur
        [farrier] le maréchal-ferrant
        [gravedigger] le fossoyeur
        [apprentice] l'éternel apprenti
        [locksmith] le serrurier
        [bell-ringer] le sonneur
        [merchant] le marchand de blé
        [fortune-teller] le voyant
        [pedlar] le marchand de rubans
        [fiddler] le violoneux
        [scribe] l'écrivain public
        [bookkeeper] le comptable
        [carter] le charretier
       *[candlemaker] le cirier
    }

evening-say-calling-hello =
    { $calling ->
        [seed-keeper] Attention aux haricots, ils sèchent. Cette variété me vient de ma grand-mère.
        [goose-keeper] Ne courez pas. Elles ne pincent que ceux qui courent.
        [ploughman] Hm. Bonsoir.
        [midwife] Approchez, que je vous regarde. Vous, vous êtes né par le siège. Je ne m'y trompe jamais.
        [shepherd] Soixante et une, soixante-deux… Allons bon, j'ai perdu le compte.
        [milker] Vous avez vu la mer, vous ? C'est vrai qu'elle est salée jusqu'au fond ?
        [molecatcher] Vous êtes sur une galerie. Poussez-vous.
        [herbalist] Vilaine toux. Mâchez-moi ça. Si, si, c'est le goût normal.
        [blacksmith] Plus fort ! Quarante ans d'enclume !
        [cook] Vous avez mangé ? Non, ça se voit. Tenez-moi ça, c'est un beignet.
        [inventor] Attention ! C'est une machine à éplucher les navets. Pour l'instant, elle ne fait que les lancer.
        [farrier] Faites vite. J'ai une jument qui attend, et je la préfère.
        [gravedigger] Cinq pieds quatre pouces. Pardon. L'habitude.
        [apprentice] C'est tombé tout seul ! Oh. Pardon. Je vous ai pris pour le patron.
        [locksmith] Il ferme bien mal, votre sac. Tenez, je vous rends votre cuillère.
        [bell-ringer] Tout bas, je vous prie. J'ai assez de bruit au travail.
        [merchant] Mon temps vaut un sou la minute. Vous en êtes déjà à un demi.
        [fortune-teller] Je vous attendais. Je le dis à tout le monde, mais là, c'est vrai.
        [pedlar] Un confrère ! Toutes proportions gardées. On ne touche pas à la soie.
        [fiddler] Fredonnez-moi un air de derrière le col. J'ai usé les nôtres jusqu'à la corde.
        [scribe] Un instant, je note. « Rétameur », combien de m ?
        [bookkeeper] Vous êtes arrivé à cinq heures dix, avec un sac. Objet de la visite ?
        [carter] Je ne sais pas ce que c'est, mais dans la côte, il y a un supplément.
       *[candlemaker] Venez à la lumière, mon petit. Là. À la cire d'abeille, tout le monde a l'air meilleur.
    }

evening-say-calling-again =
    { $calling ->
        [seed-keeper] Vous avez maigri. Rien ne profite, à être repiqué si souvent.
        [goose-keeper] Les oies se souviennent de vous. Désolée, ce n'est pas une bonne nouvelle.
        [ploughman] Encore vous. Bien.
        [midwife] Vous voilà ! Asseyez-vous. Je vous ai gardé toute une année de ce qui ne nous regarde pas.
        [shepherd] Attendez. Soixante-trois. Voilà. Je vous écoute.
        [milker] Vous m'avez rapporté le coquillage promis ? Non, vous me direz plus tard.
        [molecatcher] Toujours pas sous terre, alors.
        [herbalist] Et cette toux ? Je m'en doutais. Vous n'avez pas mâché.
        [blacksmith] Hein ? Ah, c'est vous ! Vous rétamez toujours à la salive ?
        [cook] Un an entier, et je vois bien que personne ne vous a nourri.
        [inventor] Je l'ai perfectionnée ! À votre place, je me mettrais derrière quelque chose.
        [farrier] Vous marchez comme si vous aviez perdu un fer. Que voulez-vous ?
        [gravedigger] Toujours cinq pieds quatre pouces. Parfait.
        [apprentice] Cette année, on m'a laissé tenir le marteau ! Une fois.
        [locksmith] Vous avez changé la serrure. Il y a du progrès. Voici votre cuillère.
        [bell-ringer] J'ai sonné pour votre départ, l'an dernier, vous savez. Un seul coup.
        [merchant] Ah, le rétameur. Vous me devez toujours les minutes de l'an passé.
        [fortune-teller] Les cartes annonçaient un bel étranger. Bon, c'est à moitié juste.
        [pedlar] Encore ce manteau ? Quel courage.
        [fiddler] J'ai fait une chanson sur vous ! Tout n'est pas flatteur, mais ça rime.
        [scribe] Vous êtes dans mon livre, savez-vous. Page quatre-vingt-dix, avec un point d'interrogation.
        [bookkeeper] Trois cents jours et quelques. Je vous avais passé par profits et pertes.
        [carter] Les routes ont empiré. Les prix ont monté. C'est pour quoi ?
       *[candlemaker] J'ai laissé une bougie à la fenêtre pour vous. Enfin, plusieurs. L'année a été longue.
    }

evening-say-calling-won =
    { $calling ->
        [seed-keeper] J'ai déjà arraché une mauvaise herbe qui était un semis. Laissons pousser.
        [goose-keeper] Je sais ce que c'est, quand tout le troupeau s'acharne sur une seule. D'accord.
        [ploughman] Je suis long à tourner. Mais une fois tourné, je vais droit.
        [midwife] J'ai mis au monde la moitié du village. Ce n'est pas pour les mettre à la porte.
        [shepherd] On ne laisse pas une bête dehors sur la montagne. Même une idiote.
        [milker] Partir, ça devrait se choisir. Oui, je suis avec vous.
        [molecatcher] Un piège, je le sens de loin. J'en suis, et pas de merci.
        [herbalist] Amputer, c'est le dernier remède, jamais le premier. Je vote pour qu'on garde.
        [blacksmith] J'ai eu tort deux fois dans ma vie, et ça ne m'a pas plu ! Va pour trois !
        [cook] Je ne peux pas chasser quelqu'un que j'ai nourri. Tous ces dîners pour rien !
        [inventor] Je ne l'avais pas regardé par ce bout-là. Mais ça marche ! Comptez sur moi !
        [farrier] Quand un cheval boite, je regarde le pied avant de l'abattre. Bon. On regardera.
        [gravedigger] Je les vois tous partir, tôt ou tard. Rien ne presse.
        [apprentice] On ne m'avait jamais demandé ce que je pense. Je pense que oui !
        [locksmith] Là. J'ai senti le déclic. Vous aviez la bonne clé, finalement.
        [bell-ringer] Il faudra bien que je sonne, de toute façon. J'aime mieux que ce soit pour ça.
        [merchant] Tout compte fait, c'est une mauvaise affaire. Je retire mes fonds.
        [fortune-teller] Le marc dit : clémence. Enfin, maintenant. Je l'ai un peu remué.
        [pedlar] La clémence se porte beaucoup, cette année. Mettez-m'en une aune.
        [fiddler] Autrement, ça ferait une bien vilaine chanson. Je suis avec vous.
        [scribe] J'aurai à raconter cette nuit, et j'aimerais y faire bonne figure.
        [bookkeeper] Cette accusation ne tombe pas juste. Inscrivez-moi pour la grâce.
        [carter] C'est moi qui devrais conduire. Je l'ai vu, ce col, en hiver. Non.
       *[candlemaker] Je ne l'ai jamais vraiment cru. Je croyais seulement qu'il fallait le croire.
    }

evening-say-calling-accused =
    { $calling ->
        [seed-keeper] J'ai quarante ans de semences au grenier, et je suis seule à savoir ce qu'il y a dans quel pot.
        [goose-keeper] On m'a trouvée sur un seuil de ce village. Je n'ai nulle part où être renvoyée.
        [ploughman] Les mots, je ne sais pas. Je n'ai jamais causé qu'aux bœufs, et ils ne parleront pas pour moi.
        [midwife] Ceux qui votent ce soir, j'ai été la première à les tenir. À les fesser, aussi, et j'aurais dû taper plus fort.
        [shepherd] L'agnelage est dans trois semaines. Elles ne viennent qu'à mon sifflet.
        [milker] Toute ma vie, j'ai voulu partir d'ici. Mais avec des mouchoirs qu'on agite, pas comme ça.
        [molecatcher] Je n'ai jamais cherché à plaire. Je ne savais pas qu'on bannissait pour ça.
        [herbalist] J'ai veillé toutes les fièvres de ce village. Hier, on m'a rapporté mon sirop, de peur que ce soit du poison.
        [blacksmith] Tous les gonds du village sont de moi. Chaque porte qu'on m'a fermée au nez cette semaine tournait à merveille.
        [cook] J'ai fait la soupe pour l'assemblée, comme toujours. Je ne savais pas quoi faire d'autre de mes mains.
        [inventor] Dès que quelque chose explose, on me regarde. Mais quand c'est moi, je le dis toujours.
        [farrier] Ce que je pense, je le dis en face. Si j'avais fait ça, j'aurais signé.
        [gravedigger] Ma place est choisie, sous l'if, à côté de ma mère. On ne peut pas m'envoyer si loin d'elle.
        [apprentice] On me met presque tout sur le dos, et d'habitude on a raison. Mais là, vraiment, ce n'est pas moi.
        [locksmith] Je pourrais ouvrir toutes les portes du village, et en vingt ans je ne l'ai jamais fait. Ça devrait compter.
        [bell-ringer] À minuit, je dois sonner pour mon propre procès. Personne d'autre ne sait le faire.
        [merchant] La moitié de ces votants me doivent de l'argent. Avez-vous calculé ce que mon départ leur rapporte ?
        [fortune-teller] Oui, oui, j'aurais dû le voir venir. Tout le monde me l'a déjà faite.
        [pedlar] Regardez ces souliers. Vous me voyez rôder dans la boue avec ça ?
        [fiddler] J'ai joué à toutes leurs noces. Ce soir, ils me demandent de jouer jusqu'à minuit, et puis de m'en aller.
        [scribe] J'écris les lettres de tous, je sais donc les secrets de tous. Mon départ soulagerait quelqu'un.
        [bookkeeper] En cinquante ans, pas un liard d'erreur. Et voilà ce qu'on porte à mon compte.
        [carter] J'en ai mené trois de l'autre côté du col, sans jamais demander s'ils étaient coupables. J'y repense, à présent.
       *[candlemaker] Je me dis que c'est une erreur, et qu'on va venir s'excuser. On va venir, n'est-ce pas ?
    }

evening-say-calling-denial =
    { $calling ->
        [seed-keeper] Mais moi, je fais pousser. Je ne saccage pas.
        [goose-keeper] Mais pour me venger, je n'aurais qu'à ouvrir l'enclos.
        [ploughman] Pas moi, n'empêche.
        [midwife] Mais j'ai mieux pour vous faire mal, mon chou. Je sais tout de votre naissance.
        [shepherd] Mais j'ai déjà soixante brebis à détester. Pas le temps.
        [milker] Mais je compte partir d'ici la tête haute, et vous ne valez pas que je me retarde.
        [molecatcher] Ce qui vous arrive, c'est bien fait. Mon seul regret, c'est de ne pas y avoir pensé.
        [herbalist] Mais si c'était moi, vous auriez simplement été un peu patraque.
        [blacksmith] Mais moi, je l'aurais fait en plein jour, et vous m'auriez entendu venir !
        [cook] Mais ma seule vengeance, ç'a été de vous servir le bout brûlé.
        [inventor] Mais si c'était moi, ça n'aurait pas marché.
        [farrier] Si c'était moi, je vous le dirais, et avec plaisir.
        [gravedigger] Mais je peux attendre. Tout le monde finit chez moi.
        [apprentice] Mais ça ne peut pas être moi. J'aurais fait tomber quelque chose.
        [locksmith] Mais si c'était moi, vous n'auriez encore rien remarqué.
        [bell-ringer] Mais je vous ai pardonné. Presque tous les jours.
        [merchant] Mais la rancune ne rapporte rien. J'ai étudié la question.
        [fortune-teller] Mais je ne vous ai jeté qu'un tout petit sort. Il visait vos dents.
        [pedlar] Mais la nuit ? Dehors ? Avec mes bronches ?
        [fiddler] Mais je me suis vengée en chanson, et il y a neuf couplets.
        [scribe] Mais j'ai tout consigné par écrit, et cela suffit à ma vengeance.
        [bookkeeper] Mais on ne recouvre pas une créance en détruisant l'actif du débiteur.
        [carter] Mais la nuit, je ne fais rien sans être payé.
       *[candlemaker] Mais vous ne pensiez pas à mal, j'en suis sûre. Je me le répète tous les jours.
    }

evening-say-calling-farewell =
    { $calling ->
        [seed-keeper] J'ai étiqueté les pots. Dites-leur de ne pas semer le bleu avant mai.
        [goose-keeper] Les oies ont voulu me suivre. Vous voulez bien leur fermer la barrière ? Moi, je ne peux pas.
        [ploughman] Le bœuf roux tire à gauche. Il faut que quelqu'un le sache.
        [midwife] Il y a deux bébés pour la moisson. Qu'on fasse tout bouillir, et qu'on empêche les pères d'aider.
        [shepherd] J'ai laissé la chienne. Elle me regardait, elle regardait les brebis. Alors j'ai choisi pour elle.
        [milker] Eh bien, je vais enfin voir la mer. Je croyais que je serais plus heureuse.
        [molecatcher] Attendez un été. Ils auront des taupes jusqu'aux genoux, et moi je rirai bien.
        [herbalist] Le flacon brun, c'est à boire ; le vert, c'est pour frotter. Par pitié, qu'ils s'en souviennent.
        [blacksmith] J'ai laissé la forge s'éteindre. Elle brûlait depuis le temps de mon père.
        [cook] Il y a une tourte au four, pour ceux qui auront ma maison. À sortir à neuf heures.
        [inventor] Elle marchait presque, vous savez. Il ne lui manquait qu'un ressort.
        [farrier] Jamais un cheval ne m'a demandé où j'avais passé la soirée.
        [gravedigger] Qu'ils me gardent la place sous l'if, s'ils veulent bien. Je reviendrai peut-être les pieds devant.
        [apprentice] Je crois que je me suis trompé de sac. Il n'y a que des clous dans celui-ci.
        [locksmith] J'ai laissé toutes mes clés sur la margelle. À eux de trouver laquelle est à qui.
        [bell-ringer] Ça fait drôle, de l'entendre sonnée par un autre. Il va trop vite.
        [merchant] Dites-leur que les dettes courent toujours. Non. Dites-leur… oh, dites-leur ce que vous voudrez.
        [fortune-teller] Un long voyage, sans retour. C'est bien la première fois que je tombe juste.
        [pedlar] Au moins, ce col n'aura jamais vu passer personne d'aussi bien mis.
        [fiddler] Écoutez, pendant que je monte. Je jouerai jusqu'à ce que vous n'entendiez plus.
        [scribe] J'ai dû rédiger mon propre bannissement. Je n'ai jamais fait de plus belles majuscules.
        [bookkeeper] Les livres sont arrêtés à hier soir. Je me suis inscrite aux pertes.
        [carter] Je connais chaque pierre de cette route. Je ne pensais pas la faire à pied.
       *[candlemaker] J'ai laissé une bougie sur chaque seuil. La nuit tombe si tôt, maintenant.
    }

## A doubter hints at what would move them. It must point to that argument, and to no other.

evening-say-worry-pity =
    { $calling ->
        [midwife] Toute la soirée, j'ai tâché de ne pas me l'imaginer. Si je commence à me l'imaginer, je fonds.
        [cook] Il y aura bien de quoi manger, sur la route ? Quelqu'un y aura pensé. N'est-ce pas ?
        [candlemaker] Ce n'est pas si terrible, d'être banni, dites ? Il paraît que c'est très joli, derrière le col.
        [herbalist] Je me dis que c'est une coupure nette, vite passée. Je n'ai pas demandé si ça fait mal.
        [shepherd] Je regarde sans cesse le ciel, sur le col. Mais ce que le froid fait aux gens, ce n'est pas mon affaire.
        [goose-keeper] J'ai gardé les yeux par terre toute la soirée. C'est plus facile, si on oublie que c'est quelqu'un.
        [milker] Franchement, ça me fait presque envie. Passer le col, le monde entier devant soi ! Où est le malheur ?
        [fiddler] Pour moi, ce n'est qu'un couplet triste. Une complainte ne me touche que si on me la chante bien.
       *[other] J'essaie de ne pas penser à ce que ça doit être.
    }
evening-say-worry-reason =
    { $calling ->
        [bookkeeper] Un crime, un témoin, un coupable. Cela tombe juste. Montrez-moi l'erreur, s'il y en a une.
        [locksmith] Je ne force jamais. Si l'accusation a une goupille faible, elle cédera toute seule. Je n'en ai pas trouvé.
        [scribe] J'ai ici la déposition du témoin. Je l'ai relue quatre fois, et elle paraît se tenir.
        [inventor] J'aime comprendre comment ça marche, et là, ça a l'air de marcher. Il y a une pièce qui cloche, quelque part ?
        [farrier] Ni larmes ni pommade. Un témoin est un témoin, jusqu'à preuve du contraire.
        [carter] Je ne charge rien sur parole. Jusqu'ici, seuls ceux d'en face m'ont montré du solide.
        [seed-keeper] Je me suis déjà trompée, à écouter mon cœur. Maintenant, je ne crois que ce que je vois lever.
        [gravedigger] Je mesure toujours deux fois. Cette affaire, je l'ai mesurée une fois, et tout rentrait.
       *[other] Tout a l'air de se tenir. Je ne vois pas la faille.
    }
evening-say-worry-safety =
    { $calling ->
        [apprentice] La dernière fois que j'ai levé la main, ils se sont tous retournés. J'en fais encore des cauchemars.
        [ploughman] Je suis grand. Ils me verraient tous.
        [goose-keeper] Moi-même, on me tolère tout juste. À votre avis, à qui s'en prendraient-ils ensuite ?
        [candlemaker] J'ai si peur qu'on se fâche contre moi. Et ils seraient si nombreux.
        [bell-ringer] Une seule cloche à contretemps, et tout le village l'entend. Je n'ai jamais voulu être cette cloche-là.
        [shepherd] C'est celle qui s'écarte du troupeau qui se fait manger. Je l'ai vu.
        [fortune-teller] On en a jeté à la mare pour moins que ça, des femmes comme moi. Mieux vaut qu'on m'oublie.
        [herbalist] Un mot de travers, et ce n'est plus « herboriste » qu'on m'appellera. Je dois vivre ici, moi, demain.
       *[other] Si personne ne parle avec moi, ils vont me tomber dessus.
    }
evening-say-worry-pride =
    { $calling ->
        [blacksmith] J'ai dit mon mot à la taverne, et bien fort ! Si je me dédis, j'aurai l'air de quoi ?
        [merchant] Un homme de mon rang ne trotte pas derrière un rétameur. On n'a pas même sollicité mon avis.
        [pedlar] Pour être une main de plus dans la foule ? Je ne vais jamais où l'on ne me remarque pas.
        [fiddler] Je n'ai jamais été second violon, et je note qu'on n'a pas commencé par moi.
        [fortune-teller] J'ai déjà prédit la fin. On vient me consulter, moi, pas me faire la leçon.
        [scribe] Vingt ans que j'écris les exploits des autres. Nul ne m'en croit capable, moi.
        [midwife] De mon temps, rien ne se décidait ici sans moi. Il faut croire que je suis trop vieille pour compter.
        [inventor] Ils rient tous de mes idées. Qui ça intéresse, ce que je vote ?
       *[other] Mon avis n'a jamais compté pour personne.
    }
evening-say-worry-gain =
    { $calling ->
        [merchant] Les sentiments n'ont pas cours. J'attends qu'on me dise ce que j'ai à y perdre.
        [carter] Si quelqu'un part, ça me fait une course. Si personne ne part, je ne touche rien.
        [pedlar] C'est fort triste, assurément. Mais les affaires vont mal, et j'ai un loyer, moi.
        [molecatcher] On ne m'a jamais rien donné, à moi. Qu'on parte ou qu'on reste, ça me rapporte quoi ?
        [bookkeeper] J'ai tracé deux colonnes. Sous « pour moi », je n'ai encore rien.
        [cook] Une bouche de moins, avec l'hiver qui vient. Je regrette, mais il faut bien penser aux provisions.
        [milker] Je mets chaque sou de côté pour la mer. Le reste, je n'ai pas les moyens de m'en soucier.
        [apprentice] J'ai déjà les corvées de tout le monde. Au moins, ça ne m'en fera pas une de plus.
       *[other] Je ne vois pas ce que j'ai à y gagner.
    }
evening-say-worry-anger =
    { $calling ->
        [molecatcher] Quelqu'un a fait une saleté, et je veux le voir se tortiller.
        [blacksmith] J'ai le sang qui bout ! On ne se moque pas de ce village pour repartir en sifflotant !
        [farrier] Je ruerais bien dans quelqu'un. Trois jours que ça me démange.
        [ploughman] Tout ce travail, perdu en une nuit. Je ne me fâche jamais. Je suis fâché.
        [gravedigger] J'ai enterré des gens à qui on avait fait du mal, et vu les coupables apporter des fleurs. Ça me révolte.
        [seed-keeper] Je pardonne à l'ivraie. Pas à qui la sème exprès, et ne se fait jamais prendre.
        [locksmith] Ce que je hais, c'est les sournois. Quelqu'un ici se croit plus malin que nous tous.
        [bell-ringer] J'ai sonné le tocsin à m'en faire saigner les mains, et cette canaille écoutait de son lit.
       *[other] J'enrage à l'idée que quelqu'un s'en tire.
    }

## The arguments: as a friend puts each, as the accused does, and how it is rebuffed if wrong.

evening-say-plead-pity =
    { $variant ->
        [0] Il neige déjà sur le col. { $accused } n'a qu'un manteau, et il n'est pas épais.
        [1] Le dernier, on l'a retrouvé en avril, tout près du sommet, assis contre un rocher.
       *[2] J'ai vu { $accused } tout à l'heure, qui cherchait ce qui tiendrait dans un seul sac.
    }
evening-say-mediate-pity =
    { $variant ->
        [0] Il neige déjà sur le col, et je n'ai qu'un manteau. J'ai tellement peur.
        [1] Le dernier, on l'a retrouvé en avril, tout près du sommet. Je ne pense qu'à ça.
       *[2] J'ai passé la journée à choisir ce qui tiendrait dans un sac. Il a fallu laisser la chaise de ma mère.
    }
evening-say-not-pity = N'essayez pas de me faire pleurer. Ce n'est pas ça qui me retient.
evening-say-plead-reason =
    { $variant ->
        [0] Un coup d'œil, de nuit, par quelqu'un qui n'a jamais aimé { $accused }. Vous achèteriez une chèvre là-dessus ?
        [1] Si le témoin était si sûr, pourquoi n'avoir rien dit avant le lendemain ?
       *[2] Cinq autres avaient autant de raisons, et on ne leur a pas posé une seule question.
    }
evening-say-mediate-reason =
    { $variant ->
        [0] Un coup d'œil, de nuit, par quelqu'un qui ne peut pas me sentir. Vous achèteriez une chèvre là-dessus ?
        [1] Si le témoin était si sûr que c'était moi, pourquoi n'avoir rien dit avant le lendemain ?
       *[2] Cinq autres avaient autant de raisons que moi, et on ne leur a rien demandé.
    }
evening-say-not-reason = Vous avez peut-être raison. Ce ne sont pas les faits qui me tracassent.
evening-say-plead-safety =
    { $variant ->
        [0] Vous ne risquez rien. Je serai à côté de vous, et je lèverai la main d'abord.
        [1] Nous sommes plus nombreux que vous ne croyez. Vous vous fondrez dans la foule.
       *[2] Mettez-vous derrière moi. Pour vous regarder de travers, il faudra me passer sur le corps.
    }
evening-say-mediate-safety =
    { $variant ->
        [0] Vous ne risquez rien. D'autres ont promis, et ils lèveront la main avant vous.
        [1] J'ai plus de soutiens que vous ne croyez. Vous vous fondrez dans la foule.
       *[2] Restez au fond, parmi mes amis. On ne verra même pas à qui est la main.
    }
evening-say-not-safety = Vous me prenez pour une poule mouillée ? Vous n'y êtes pas du tout.
evening-say-plead-pride =
    { $variant ->
        [0] On prend exemple sur vous. Si vous vous leviez, on en parlerait pendant des années.
        [1] Je viens à vous parce que votre voix est la seule qui puisse retourner ce village.
       *[2] Suivre, tout le monde sait faire. Pour se lever ce soir, il faut quelqu'un d'exception.
    }
evening-say-mediate-pride =
    { $variant ->
        [0] On prend exemple sur vous. Si vous, vous parliez pour moi, on ne l'oublierait jamais.
        [1] Je viens à vous parce que votre voix est la seule qui puisse retourner ce village.
       *[2] Il faudrait une grande âme pour me pardonner en public. Je n'en connais qu'une.
    }
evening-say-not-pride = Gardez votre pommade. Je me moque de ce qu'on pense de moi.
evening-say-plead-gain =
    { $variant ->
        [0] Si { $accused } s'en va, sa part de dîme et de corvée retombe sur vous.
        [1] { $accused } vous serait redevable à vie. Songez à ce que ça vaut, à la moisson.
       *[2] Une maison qui se vide, c'est un client de moins, et plus d'impôt pour les autres.
    }
evening-say-mediate-gain =
    { $variant ->
        [0] Si je pars, ma part de dîme et de corvée retombe sur vous.
        [1] Je vous serais redevable à vie. Votre bois fendu, votre toit réparé, tout ce que vous voudrez.
       *[2] Derrière le col, je ne vous rembourserai jamais. Si je reste, vous aurez le double.
    }
evening-say-not-gain = Vous croyez qu'on m'achète ? Voilà qu'on m'insulte, par-dessus le marché.
evening-say-plead-anger =
    { $variant ->
        [0] Alors ne vous trompez pas de colère. Le vrai coupable est ici ce soir, et il rit de vous.
        [1] Chassez { $accused }, et le vrai coupable s'en tire pour de bon. Grâce à vous.
       *[2] Quelqu'un se sert de vous pour finir sa sale besogne. Vous allez le laisser faire ?
    }
evening-say-mediate-anger =
    { $variant ->
        [0] Alors ne vous trompez pas de colère. Le vrai coupable est ici ce soir, et il rit de nous deux.
        [1] Chassez-moi, et le vrai coupable s'en tire pour de bon. Grâce à vous.
       *[2] Quelqu'un se sert de votre rancune pour finir sa sale besogne. Vous allez le laisser faire ?
    }
evening-say-not-anger = Je ne veux la peau de personne. Vous n'avez rien écouté.
