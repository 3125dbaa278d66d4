### What differs from one night to the next: the witness's tale, the accuser's scheme, the culprit's slip and the tinker's kit, model-translated.

## A witness who has sworn to too much. $site is where the crime was done.

evening-saw-flawed =
    { $flaw ->
        [fog] J'ai vu { $accused } revenir { $site } par les hauts pâturages. La nuit était si claire que j'aurais pu compter ses boutons.
        [clock] J'ai vu { $accused } s'enfuir { $site }. Je peux vous dire l'heure exacte : j'ai compté les coups au clocher.
        [geese] J'ai vu { $accused } revenir { $site } et longer les enclos de la mare. Pas un bruit dans tout le village.
        [gate] J'ai vu { $accused } revenir { $site }, et j'ai suivi jusqu'au cimetière. Là, le portillon m'a claqué au nez.
        [mare] J'ai vu { $accused } revenir { $site } et filer sur la vieille jument grise. Les pavés en faisaient des étincelles.
        [furrows] J'ai vu { $accused } s'enfuir { $site }, à travers le Grand Champ. Le chaume craquait sous ses pas.
        [tune] J'ai vu { $accused } revenir { $site } sans se presser, en sifflant cette nouvelle gigue sur le chat du meunier.
        [elder] J'ai vu { $accused } revenir { $site }, à deux pas de moi. Le gros sureau de l'échalier me cachait.
        [forge] J'ai vu { $accused } revenir { $site } et passer devant l'atelier. La lueur du feu éclairait tout son visage.
       *[cows] J'ai vu { $accused } s'enfuir { $site } par le pré de la rivière, et tout le troupeau s'est mis à meugler.
    }
evening-account-flaw =
    { $flaw ->
        [fog] Une nuit claire ? J'étais là-haut jusqu'à l'aube, dans un tel brouillard que j'ai compté neuf fois la même brebis.
        [clock] Compté les coups ? Le battant a passé toute la semaine sur mon établi. Rien n'a sonné.
        [geese] Pas un bruit, le long de mes enclos ? Mes oies hurlent pour une feuille qui tombe. Personne n'est passé par là.
        [gate] Ce portillon, claquer ? La rouille l'a bloqué voilà deux hivers. J'y ai cassé une barre de fer.
        [mare] Des étincelles ? La grise était déferrée, et a passé la nuit dans ma cour, le pied dans un cataplasme.
        [furrows] Du chaume ? On avait retourné le Grand Champ le matin même. Et le lendemain, pas une trace de pas.
        [tune] Le chat du meunier ? Je ne l'ai composée qu'hier. Personne ne la sifflait il y a trois nuits.
        [elder] Dans le sureau ? Je l'ai coupé à ras le mois dernier, pour l'écorce. Il ne cacherait pas une poule.
        [forge] Quelle lueur ? Nous n'avions plus de charbon. Le foyer était si froid que le chat dormait dedans.
       *[cows] Quel troupeau ? J'avais rentré toutes mes bêtes, à cause du gel. Le pré était vide.
    }
evening-account-abed = Ce n'est pas moi. J'étais au lit, et personne ne peut en témoigner.
evening-say-no-alibi =
    { $variant ->
        [0] J'étais au lit, sans pouvoir le prouver. Mais ce récit est trop beau : quelqu'un doit savoir où il cloche. Et d'autres ont leurs rancunes.
        [1] Personne ne peut dire où j'étais. Mais qui ment en dit toujours trop : trouvez qui le verrait. Et écoutez qui d'autre avait ses raisons.
       *[2] Je n'ai aucun alibi. Alors reprenez ce récit mot à mot, avec quelqu'un qui s'y connaît. D'autres avaient autant de raisons que moi.
    }
evening-say-ask-expert = Vous connaissez votre métier. Écoutez, mot pour mot, ce que jure { $witness }.
evening-say-no-expert =
    { $variant ->
        [0] Cela me paraît tenir debout. Mais rien là-dedans ne touche à mon métier.
        [1] Pourquoi moi ? J'étais à la maison, volets fermés. Demandez à quelqu'un que cela regarde.
       *[2] Si c'était faux, je n'en saurais rien. Qui donc était sur place, ou s'en occupe ?
    }
evening-may-ask-expert = Ce métier verrait-il une erreur dans le récit du témoin ? Sinon, le coup est perdu.
evening-tip-experts = Un détail du récit { FORM($witness, "de") } est faux. Quel métier le saurait ? Voyez au bas de l'affaire.
evening-tip-flawed = { $k } a trouvé la faille de ce récit. Cliquez sur { $a }, et montrez la note.
evening-truth-flaw = { $a } aurait pu vous montrer la faille du récit { FORM($witness, "de") }.
window-flaw = Un détail est faux. Quel métier le saurait ?
