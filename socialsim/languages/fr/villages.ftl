### The six villages, each with its law, and the tale of the tinker's mother, model-translated.

## The tale. $page is how many the player has heard, from p0.

evening-mother-so-far =
    { $page ->
        [p1] Nethercote a banni votre mère pour avoir empoisonné le puits. Pourquoi a-t-elle voté contre elle-même ?
        [p2] Nethercote a banni votre mère pour avoir empoisonné le puits. Que cherchait-elle à en sortir ?
        [p3] Nethercote a banni votre mère pour avoir empoisonné le puits. À qui était le bateau, tout au fond ?
        [p4] Tout Nethercote savait votre mère innocente. Pourquoi chacun a-t-il voté son bannissement ?
       *[p0] Il y a trente ans, loin d'ici, Nethercote a banni votre mère. Elle ne vous a jamais dit pourquoi. Elle a fait cette tournée avant vous, et chaque village en sait un peu.
    }
window-mother-pages = Gagnez dans un autre village pour en savoir plus ({ $n } sur { $count }).

evening-say-mother-0-0 = Attendez, { $player }. Je vous dois mieux qu'un merci. Merle, l'ancienne rétameuse : c'était votre mère, n'est-ce pas ?
evening-say-mother-0-1 = Elle a passé un hiver dans le grenier de ma famille, l'année où Nethercote l'a chassée. Leur puits avait tourné, et les enfants étaient tombés malades. On a dit qu'elle l'avait empoisonné.
evening-say-mother-0-2 = Elle a gravé le compte sur une poutre. Pas une voix pour qu'elle reste. Or on vote même quand on est accusé, { $player }. Je n'en sais pas plus. Demandez plus loin sur la route.
evening-say-mother-1-0 = { $player }, votre mère a laissé ceci derrière notre cheminée. C'est un feuillet de son procès. Elle a dû l'arracher.
evening-say-mother-1-1 = Il y avait déjà un témoin, qui l'a vue au puits à minuit, avec une corde. La suite est barrée. Regardez à la lumière.
evening-say-mother-1-2 = « Elle n'y jetait rien. Elle pleurait, et tâchait d'en sortir quelque chose. » Brûlez-le une fois le col franchi.
evening-say-mother-2-0 = Votre mère a payé mon père pour faire disparaître ceci, { $player }, et il n'a jamais pu. On l'avait trouvé en vidant ce puits.
evening-say-mother-2-1 = Un petit bateau de fer-blanc. Sa cargaison y est encore ficelée : tout un pot de vert de rétameur. Une cuillerée de cette peinture tuerait un cheval.
evening-say-mother-2-2 = Une toute petite main a gravé un oiseau noir sur la voile. Non, ne me remerciez pas. Partez, avant que je dise le reste.
evening-say-mother-3-0 = Vous promenez ce petit bateau dans votre sac, { $player }. Vous avez deviné, n'est-ce pas ? Vous aviez quatre ans.
evening-say-mother-3-1 = Leur loi ne demande pas l'âge du coupable. Vous auriez passé le col sans personne, en janvier. Alors elle a dit que c'était elle.
evening-say-mother-3-2 = Mais voici ce que vous n'avez pas deviné. Ils savaient. Tous vous avaient vu le faire voguer. Chacun savait, et ils ont voté quand même.
evening-say-mother-4-0 = Asseyez-vous, { $player }. Voici la fin. Cette nuit-là, votre mère est allée de porte en porte, tout comme vous.
evening-say-mother-4-1 = Elle a réconcilié, rappelé des services, et supplié chacun de voter contre elle. Seul un verdict unanime ne se rejuge jamais. Elle les a tous gagnés. Personne n'a jamais mieux mené un village.
evening-say-mother-4-2 = Chaque automne, un roulier de Nethercote s'arrête ici, et demande si vous êtes passé, et si vous avez bon air. Ils ont toujours su qui vous étiez. Votre lit est fait là-bas, quand vous voudrez.

## The road

window-road = Où aller ?
window-road-new = Cap sur { $village }
window-road-stay = Un an plus tard : { $crime }
window-road-return = Revoir { $village }
window-case-in = { $village } : { $crime }
window-road-hook =
    { $law ->
        [jury] Seuls neuf jurés votent, tirés au sort. Atteignez-les par ceux qu'ils aiment, et récusez-en un.
        [graves] Les morts gardent leur voix, et qui soigne la tombe vote pour eux. Tout le monde n'est pas mort, au cimetière.
        [tables] Chaque table du banquet a une voix, et il vous les faut toutes. Vous avez mis la main sur le plan de table.
        [candles] On vote quand sa chandelle s'éteint, et quelqu'un a coupé les mèches. Qui atteindrez-vous à temps ?
        [beans] Le scrutin est secret. Six amis jurent d'être avec vous, et deux sont vendus. Lesquels ?
       *[hands] Sept mains levées suffisent à bannir, et quelqu'un écrit à vos amis, à l'encre violette.
    }

## Arriving, and the law

evening-say-arrival =
    { $law ->
        [jury] Ninestones est perché dans les neiges. Ici, on se méfie des foules, et des phrases trop longues. Ce soir, un feu brûle au milieu des pierres.
        [graves] Yewbarrow compte vingt-quatre vivants, et un cimetière bien plus peuplé. Ici, mourir n'a jamais empêché personne d'avoir un avis. Ce soir, les tombes sont éclairées.
        [tables] Merrymeet ne fait rien à jeun : ni les noces, ni les enterrements, ni les procès. Ce soir, les quatre grandes tablées sont dressées.
        [candles] Wick's End s'accroche à sa falaise, et mesure tout en cire : les loyers, les prêches, les visites. Ce soir, une chandelle brûle sur chaque marche.
        [beans] À Hushcombe, il pleut toujours, et tout le monde est de votre avis tant que vous êtes là. Ce soir, on a sorti la grande jarre.
       *[hands] Harrowmere dort au bord de son eau noire, et règle tout au puits, à main levée. Ce soir, on a déroulé la corde de la cloche.
    }
evening-say-law =
    { $law ->
        [jury] Ce n'est pas le village qu'il faut convaincre. On a tiré neuf jurés au sort, et ils siègent sur les pierres. Deux suffisent à me chasser, et je n'ai pas un ami parmi eux.
        [graves] Et il n'y a pas que les vivants. Qui soigne une tombe vote pour son occupant. { $accuser } a trois tantes au cimetière, qui ne m'aimaient pas non plus.
        [tables] On votera après le dessert, table par table. Une seule contre moi, et je pars. Mais si vous pouviez changer les places…
        [candles] Chacun a tiré une chandelle. Quand elle s'éteint, son vote est acquis, pour de bon. Et certaines ne sont que des bouts de rien.
        [beans] Nous votons dans le noir, avec des fèves. Six amis ont juré de me soutenir. Mais nous avons fait un essai entre nous, et il y avait des fèves noires dans la jarre.
       *[hands] Ils voteront à minuit, à main levée, sous mes yeux. Je ne sais pas ce qui sera le pire.
    }
evening-goal-law =
    { $law ->
        [jury] { $when }, { $voters } jurés, et eux seuls, voteront sur le bannissement { FORM($accused, "de") }. Il vous en faut { $needed }.
        [graves] { $when }, les vivants et les morts donneront { $voters } voix sur le bannissement { FORM($accused, "de") }. Il vous en faut { $needed }, et vous en avez { $votes }.
        [tables] { $when }, { $voters } tablées voteront sur le bannissement { FORM($accused, "de") }, chacune à la majorité. Il vous les faut toutes.
        [candles] { $when }, on comptera { $voters } voix sur le bannissement { FORM($accused, "de") }. Il vous en faut { $needed }, et vous en avez { $votes }. Certaines seront données plus tôt, avec la fin de leur chandelle.
        [beans] { $when }, { $voters } personnes voteront en secret sur le bannissement { FORM($accused, "de") }. Il vous faut { $needed } voix. On vous en a promis { $votes }, mais au crépuscule, deux mentaient.
       *[hands] { $when }, { $voters } personnes voteront sur le bannissement { FORM($accused, "de") }. Il vous faut { $needed } voix en sa faveur, et vous en avez { $votes }.
    }
evening-goal-keepsake = Dans votre sac : { $tool }. { $use }.
evening-custom =
    { $law ->
        [jury] Une fois, vous pouvez récuser un juré. L'être qui lui est le plus cher prend sa pierre.
        [graves] Une fois, vous pouvez reprendre les tombes de quelqu'un, et ses morts avec. On ne vous le pardonnera pas.
        [tables] Deux fois, vous pouvez changer quelqu'un de table.
        [candles] Une fois, vous pouvez prêter votre chandelle, qui dure toute la nuit.
       *[beans] Trouvez les deux faux amis grâce aux votes d'essai, et dites-le-leur.
    }
window-law =
    { $law ->
        [jury] Seuls les jurés votent. Une fois, sans coûter de coup, cliquez sur l'un d'eux pour le récuser.
        [graves] Une fois, sans coûter de coup, cliquez sur qui soigne des tombes pour reprendre ses morts.
        [tables] Gagnez chaque table. Cliquez sur quelqu'un pour le déplacer, sans coûter de coup (reste { $n }).
        [candles] Gagnez un bout de chandelle avant sa fin. Une fois, sans coûter de coup, cliquez pour prêter la vôtre.
       *[beans] Des six « ami ? », deux sont vendus. Cliquez pour le leur dire. Votes d'essai :
    }
window-jar = { $names } : { $n } { PLURAL($n, "noire", "noires") }
window-table =
    { $n ->
        [0] { $table } : acquise
       *[other] { $table } : encore { $n }
    }
evening-table = La table { FORM($head, "de") }
window-tally-votes = voix pour { FORM($a, "que") } reste
window-tally-jurors = du jury pour { FORM($a, "que") } reste
window-tally-tables = des tablées pour { FORM($a, "que") } reste
evening-standing-juror = Juré{ FORM($a, "e") }
evening-standing-votes = { $n } voix
evening-standing-absent = Indisposé{ FORM($a, "e") }
evening-standing-candle = Chandelle : { $n } { PLURAL($n, "coup", "coups") }
evening-standing-friend = Ami ?
evening-marked = { $name } ({ $tag })
evening-tip-candle-lend = La chandelle { FORM($a, "de") } vacille. Gagnez cette voix, prêtez votre chandelle, ou perdez-la pour de bon.
evening-tip-candle = La chandelle { FORM($a, "de") } vacille. Gagnez cette voix, ou perdez-la pour de bon.
evening-tip-custom =
    { $law ->
        [jury] Avant votre dernier coup : vous pouvez encore récuser un juré. Cliquez pour voir qui prendrait sa pierre.
        [graves] Avant votre dernier coup : vous pouvez encore reprendre les tombes de qui vous résiste. Cliquez sur son visage.
        [tables] Avant votre dernier coup : vous pouvez encore changer les places. Cliquez sur quelqu'un.
        [candles] Vous pouvez encore prêter votre chandelle.
       *[beans] Avant votre dernier coup : il reste un faux ami. Comparez les votes d'essai, et cliquez sur lui.
    }
evening-vote-mind-snuffed = a voté le bannissement, à la fin de sa chandelle
evening-vote-mind-sealed = a voté la grâce, à la fin de sa chandelle
evening-vote-mind-bought = a vendu sa fève { FORM($b, "au") }
evening-vote-mind-unbought = a rendu le pot-de-vin { FORM($b, "de") }
evening-vote-mind-duped = tient une fève blanche, et la croit noire

## Small talk

evening-say-local-0 =
    { $law ->
        [jury] Rétameur. Froid. Parlez.
        [graves] Attention où vous marchez. C'est mon grand-père, et il est déjà contre vous.
        [tables] On n'interroge pas les gens l'assiette vide. Ne bougez pas, ce n'est que la première oie.
        [candles] Je vous accorde un pouce de mon temps. Il est allumé, alors parlez.
        [beans] Je suis bien de votre avis. Qu'alliez-vous dire ?
       *[hands] Ne regardez pas trop l'étang, rétameur. Ça donne des idées.
    }
evening-say-local-1 =
    { $law ->
        [jury] J'ai siégé sur les pierres, une fois. Il a fallu me dégeler à la bouilloire pour entendre le verdict.
        [graves] Ma mère a changé d'avis deux fois cette semaine. Elle est morte depuis neuf ans.
        [tables] On a jugé un assassin, une fois. Acquitté au fromage : personne n'avait le cœur à se lever.
        [candles] Ma noce a duré trois pouces. L'enterrement de ma mère, deux seulement, mais il y avait du vent.
        [beans] Nous ne nous sommes jamais parlé. Je ne suis pas là, et ce n'est pas ma porte.
       *[hands] Sept mains. Mon oncle a été chassé par huit, dont une qui écartait une guêpe.
    }
evening-say-local-2 =
    { $law ->
        [jury] Troisième question de la journée. On va me trouver bavard.
        [graves] Parlez bas. La moitié du village essaie de reposer.
        [tables] Asseyez-vous ! Non, pas là, c'est une tourte.
        [candles] Fermez cette porte ! Ici, chaque courant d'air coûte sa voix à quelqu'un.
        [beans] J'ai toujours voté du côté des gagnants. Comme tout le monde.
       *[hands] Nous sommes accueillants, au fond. Nous ne faisons ça qu'une fois par an, à peu près.
    }

## Each law's own move. $a is whom it is made on.

window-custom = Changer sa place…
window-custom-detail = Cela ne coûte pas de coup. Choisissez une table.
evening-move-custom-jury = Récuser ce juré
evening-may-custom-jury = Une fois, sans coûter de coup. La pierre irait { FORM($b, "au") }, qui { $why }.
evening-move-custom-graves = Reprendre ses tombes
evening-may-custom-graves = Une fois, sans coûter de coup. { $b } aurait { $n } voix de plus, et vous perdriez { $a } pour de bon.
evening-move-custom-tables = { $table }
evening-may-custom-tables =
    { $n ->
        [0] Avec { $a }, elle voterait la grâce.
       *[other] Avec { $a }, il resterait { $n } voix à y gagner.
    }
evening-move-custom-candles = Prêter votre chandelle
evening-may-custom-candles = Une fois, sans coûter de coup. Vous pourriez alors gagner { $a } à toute heure.
evening-move-custom-beans = « Votre fève était noire »
evening-may-custom-beans = Cela ne coûte pas de coup. Si vous avez raison, { $a } revient pour de bon. Sinon, vous perdez une vraie voix.
evening-say-custom-jury = Je récuse ce juré. Je n'ai pas à dire pourquoi, je crois ?
evening-say-custom-jury-reply = Non. Et je venais juste de la réchauffer. Soit, la loi veut que je choisisse qui me remplace.
evening-say-custom-jury-seated = Moi ? Je ne montais que pour apporter la soupe.
evening-say-custom-graves = Vos tombes n'étaient qu'orties, { $listener }. { $accused } vient de les sarcler, et d'y planter des asters.
evening-say-custom-graves-reply = Ce sont mes morts ! J'allais le faire dimanche ! Jamais mon père n'aurait voté pour… si, pour des asters, si.
evening-say-custom-tables =
    { $variant ->
        [0] On s'est trompé dans les places, { $listener }. Vous êtes là-bas.
        [1] { $listener }, à l'autre table, personne n'a touché aux grattons.
       *[2] Vous êtes en plein courant d'air, { $listener }. Laissez-moi porter votre assiette.
    }
evening-say-custom-tables-reply =
    { $variant ->
        [0] Trente ans que j'ai cette place. C'est plus près de la sauce ? Alors je vous suis.
        [1] Je vois bien votre jeu. Je n'y vais que pour manger.
       *[2] Soit, mais le jambon vient avec moi.
    }
evening-say-custom-candles = On ne devrait pas juger un voisin à la hâte. Prenez la mienne, { $listener }.
evening-say-custom-candles-reply = Entière ? Et vous irez dans le noir ? Je ne promets rien. Mais j'écouterai.
evening-say-custom-beans = J'ai compté les fèves, { $listener }. L'une des noires était à vous.
evening-say-custom-beans-reply =
    { $variant ->
        [0] { $accuser } a payé notre toit. C'est notre premier hiver au sec. Je me disais qu'une fève ne comptait pas.
        [1] Personne ne devait jamais le savoir. C'est ça qui est affreux : j'ai découvert que j'en étais capable.
       *[2] Dix écus, de la part { FORM($accuser, "de") }. Je n'y ai pas touché. Je les sors la nuit, et j'ai mal au cœur.
    }
evening-say-custom-beans-pardon =
    { $variant ->
        [0] Toute la nuit dernière, vous m'avez tenu la main. Non, restez. Je n'ai pas les moyens de vous haïr avant demain.
        [1] J'aurais passé le col, et je vous aurais écrit chaque semaine.
       *[2] Rendez tout, et tenez-vous là où je vous vois. Nous n'en parlerons jamais.
    }
evening-say-custom-wrong = Moi ? La mienne était blanche, et cela m'a valu des crachats. Eh bien, maintenant, demandez-vous.
evening-feed-candles = À bout de chandelle : { $names }
evening-say-candles-out = Sur les marches, il fait un peu plus sombre. Un fil de fumée s'élève.
evening-say-sealed =
    { $variant ->
        [0] Voilà la mienne éteinte. C'est la grâce, et plus personne n'y peut rien.
        [1] Il était temps. Je me suis brûlé le pouce à vous attendre.
       *[2] Éteinte. Eh bien, je me sens tout à fait en paix.
    }
evening-say-snuffed =
    { $variant ->
        [0] Je pensais que quelqu'un viendrait. Le bannissement, donc.
        [1] Voilà. J'ai peut-être tort, et je n'aurai jamais à le savoir.
       *[2] Trop tard, rétameur. Ce que vous vouliez dire, dites-le à la fumée.
    }

## Midnight, and dawn

evening-say-count =
    { $law ->
        [jury] Les neuf soufflent dans leurs moufles. Puis ils répondent, l'un après l'autre.
        [graves] Les vivants lèvent la main. Ceux qui soignent des tombes lèvent une lanterne pour chaque mort.
        [tables] On repose les cuillers. À chaque table, tour à tour, les têtes se rapprochent.
        [candles] Ceux qui ont encore une flamme la lèvent. Ils la soufflent, l'un après l'autre.
        [beans] Ils défilent devant la jarre, le poing fermé. D'où vous êtes, vous voyez chaque main s'ouvrir.
       *[hands] Personne ne veut commencer. Puis les mains se lèvent.
    }
evening-say-bought =
    { $variant ->
        [0] Vous avez vu ma main, n'est-ce pas ? { $accused } ne doit jamais le savoir. Nous avons tant partagé.
        [1] Elle était noire. À l'essai aussi. Il vous suffisait de compter.
       *[2] J'ai pleuré au dépouillement. C'était sincère, vous savez.
    }
evening-say-keepsake =
    { $law ->
        [jury] Prenez cette eau-de-vie de prune. Rien d'autre n'a jamais fait parler Ninestones. Elle fera merveille au prochain village.
        [graves] Prenez cette clé. On l'avait enterrée avec un cambrioleur, qui dit n'en avoir plus l'usage. Elle servira au prochain village.
        [tables] Prenez ces marionnettes. Elles ont fait pleurer quatre tablées dans leur dessert. Essayez-les au prochain village.
        [candles] Prenez cette boîte à musique. Un naufrage nous l'a apportée, et aucune colère n'y résiste. Gardez-la pour le prochain village.
        [beans] Prenez ce porte-voix. À Hushcombe, personne n'en a jamais eu l'emploi. Au prochain village, peut-être.
       *[hands] Prenez les bottes du vieux postillon. Elles connaissent tous les raccourcis, et vous en aurez besoin au prochain village.
    }

## Each law's dilemma. dilemmas.ftl says how they are laid out.

evening-stake-absent = { $names } manqueront le vote
evening-stake-forfeit = Les trois morts { FORM($a, "de") } voteront avec { $b }
evening-say-ham-title = Le jambon du juré
evening-say-ham-0 = { $a } siège sur sa pierre, curieusement haut. Il y a un jambon sous ce manteau.
evening-say-ham-1 = Il vient { FORM($accuser, "de") }. Je voulais le rendre. Mais les enfants s'y sont mis, et il n'en reste que la moitié.
evening-say-ham-2 = Je ne peux pas rendre une moitié, alors je dois voter comme on m'a payé. Si cela se sait, on me jugera à mon tour.
evening-say-ham-repay-label = Rétamer chez le boucher, contre un jambon
evening-say-ham-repay-reply = Entier. J'irai le poser moi-même sur ce seuil, et je frapperai très fort.
evening-say-ham-repay-told = Vous avez remboursé un demi-jambon, pour { FORM($a, "que") } juge honnêtement.
evening-say-ham-repay-dawn = Un jambon gèle sur un seuil. Personne n'a osé le rentrer.
evening-say-ham-squeeze-label = « Votez pour moi, ou tout le monde le saura »
evening-say-ham-squeeze-reply = On m'achète donc deux fois, et vous n'avez même pas apporté de jambon.
evening-say-ham-squeeze-told = Vous avez fait chanter { $a } pour un demi-jambon.
evening-say-ham-squeeze-dawn = { $a } enterre un os, très loin de la maison.
evening-say-ham-refuse-label = Vous n'avez vu aucun jambon
evening-say-ham-refuse-reply = Merci. J'aimerais pouvoir en dire autant.
evening-say-ham-refuse-told = Vous saviez pour le jambon { FORM($a, "de") }, et vous n'avez rien dit.
evening-say-lodger-title = Feu la tante Agathe
evening-say-lodger-0 = { $a } monte un bol de soupe à un grenier où personne n'habite.
evening-say-lodger-1 = C'est pour le chat. Le chat adore… oh, montez donc, et ne criez pas.
evening-say-lodger-2 = Une vieille dame fait une réussite dans son lit. Vous avez vu sa tombe il y a une heure.
evening-say-lodger-3 = C'est la tante { FORM($accuser, "de") }. Nous avons enterré des navets. Elle n'avait pas d'autre moyen de quitter cette maison. Une fausse tombe les fait perdre toutes, mais on la renverrait là-bas.
evening-say-lodger-expose-label = Faire ouvrir la tombe
evening-say-lodger-expose-reply = Six ans qu'elle est morte, et c'étaient les plus beaux de sa vie. J'espère que cela en vaut la peine.
evening-say-lodger-expose-told = Vous avez déterré un cercueil de navets, et ressuscité la tante Agathe malgré elle.
evening-say-lodger-expose-dawn = La tante Agathe est revenue à sa fenêtre. On la dit bien pâle : elle s'entraîne.
evening-say-lodger-smuggle-label = La laisser reposer en paix
evening-say-lodger-smuggle-reply = Elle dit que vous pouvez revenir, avec un crayon. Vous avez ma voix, au moins, et je suis en vie.
evening-say-lodger-smuggle-told = Vous avez trouvé la tante Agathe en vie chez { $a }, et vous l'avez laissée morte.
evening-say-lodger-smuggle-dawn = Une petite main salue d'un grenier. Au cimetière, des navets ont levé sur une tombe.
evening-say-rhubarb-title = La rhubarbe surprise
evening-say-rhubarb-0 = { $a } vous attire derrière les fours, et découvre deux petits flans.
evening-say-rhubarb-1 = Rhubarbe, séné, et un peu de savon de sellier. Un pour { $b }, un pour { $c }. Rien de durable.
evening-say-rhubarb-2 = Qui quitte la table perd sa voix. Et ils la quitteront, rétameur. Ils la quitteront même assez vite.
evening-say-rhubarb-serve-label = Servir les flans
evening-say-rhubarb-serve-reply = Comme c'est gentil. Quel goût étr… Pardon. Pardon ! Laissez-moi passer !
evening-say-rhubarb-serve-told = Vous avez servi { FORM($b, "au") } et { FORM($c, "au") } un flan qui les a privés du vote.
evening-say-rhubarb-serve-dawn = { $b } sort enfin des cabinets, et demande qui a fait le flan.
evening-say-rhubarb-warn-label = Arracher sa cuiller { FORM($b, "au") }
evening-say-rhubarb-warn-reply = On a touché à un dessert ? À Merrymeet ? Et vous me le dites, contre votre intérêt. Asseyez-vous là.
evening-say-rhubarb-warn-told = Vous avez sauvé { $b } du flan { FORM($a, "de") }.
evening-say-rhubarb-warn-dawn = Un cochon a trouvé deux flans derrière les fours. Il est déjà très loin.
evening-say-wicks-title = De la cire sur les ciseaux
evening-say-wicks-0 = { $a } laisse tomber des ciseaux à vos pieds. Les lames sont pleines de cire.
evening-say-wicks-1 = Les bouts de chandelle, ce n'était pas le hasard. { $accuser } m'a donné une liste : tous ceux qui auraient pu vous écouter.
evening-say-wicks-2 = La place de mon garçon sur les bateaux en dépendait. Si vous parlez, on rallumera ces chandelles. Et plus personne ici ne me vendra même une étincelle.
evening-say-wicks-expose-label = Montrer les ciseaux de porte en porte
evening-say-wicks-expose-reply = Je le savais. C'est sans doute pour cela que je les ai lâchés. Je vous haïrai quand même.
evening-say-wicks-expose-told = Vous avez montré { FORM($a, "que") } avait coupé les mèches, et fait rallumer deux chandelles.
evening-say-wicks-expose-dawn = Toutes les cheminées fument, sauf une.
evening-say-wicks-spare-label = Les jeter à la mer
evening-say-wicks-spare-reply = Il vous faut ces voix. Pourquoi… La mienne est longue, au moins. Elle est à vous.
evening-say-wicks-spare-told = Vous saviez { FORM($a, "que") } avait coupé les mèches, et vous avez jeté les ciseaux à la mer.
evening-say-wicks-spare-dawn = Un garçon embarque pour la première fois. { $a } le regarde, du haut des marches.
evening-say-soot-title = Suie et vernis
evening-say-soot-0 = Sous un porche, { $a } ouvre le poing. Il est plein de fèves noires. L'une déteint sous la pluie.
evening-say-soot-1 = Des blanches, passées à la suie. On lave les fèves avant de compter, vous savez. Depuis toujours.
evening-say-soot-2 = Une petite bousculade dans la file, et ils voteront pour { $accused } de toute leur méchanceté.
evening-say-soot-swap-label = Bousculer la file
evening-say-soot-swap-reply = Que vous avez les doigts sales, rétameur. Je ne dis rien. Je remarque.
evening-say-soot-swap-told = Vous avez glissé des fèves blanches, noircies de suie, à ceux qui voulaient bannir.
evening-say-soot-swap-dawn = L'eau du dépouillement est grise. Tout le monde l'a vu, et tout le monde convient que non.
evening-say-soot-wash-label = Les tendre sous la pluie
evening-say-soot-wash-reply = J'étais derrière le volet. Je n'avais jamais vu personne être honnête sans public.
evening-say-soot-wash-told = Vous avez lavé la suie des fèves { FORM($a, "de") }, et { $b } l'a vu.
evening-say-soot-wash-dawn = { $b } a ouvert un volet, en grand. Les voisins sont consternés.
evening-say-soot-outed = Regardez vos fèves, voisins ! Crachez dessus, et frottez. Puis regardez les doigts du rétameur.

## Each village has a first crime of its own, and three wrongs that might have led to it.

evening-say-own-charge =
    { $crime ->
        [fold] Neuf brebis. Je savais leurs noms. { $witness } vous a vu{ FORM($accused, "e") }, { $accused }. J'ai dit.
        [angel] Mon propre visage, { $accused } ! Je devais reposer dessous pour toujours. Parlez, { $witness }, et fort, pour les tombes du fond.
        [cheese] Onze ans que je berce ce fromage ! Et vous, { $accused }, vous avez bien bonne figure, ces jours-ci. Dites-leur, { $witness }.
        [boat] Quatre cents livres de cire, { $accused }. La ville sera dans le noir jusqu'au printemps. Faites vite, { $witness } : c'est moi qui paie la chandelle.
       *[diary] J'ai toujours eu tant d'amitié pour vous, { $accused }, quoi que vous ayez pu lire. Quel dommage { FORM($witness, "que") } vous ait vu{ FORM($accused, "e") }.
    }
evening-say-still-sore = Je ne vous pardonnerai pas de sitôt cette sentence. Mais je paie mes dettes.
deed-woodpile = { part-actor-has-to-target } pris le bois de l'hiver{ part-to-target }, pour un feu de joie
deed-snow-boots = { part-actor-has-to-target } emprunté une unique paire de bottes{ part-to-target }, jusqu'au printemps
deed-sheepdog = { part-actor-has-to-target } pris un vieux chien{ part-to-target }, pour le vendre à un marchand
deed-grave-plot = { part-actor-has-to-target } soufflé une tombe{ part-to-target }, promise depuis des années
deed-epitaph = { part-actor-has-to-target } offert une stèle{ part-to-target }, gravée du mot « Enfin »
deed-grandfather = { part-actor-has-to-target } déterré un grand-père{ part-to-target }, pour agrandir le caveau
deed-recipe = { part-actor-has-to-target } volé une recette de famille{ part-to-target }, et gagné le prix avec
deed-marrow = { part-actor-has-to-target } écrasé une courge de concours{ part-to-target }, le matin de la foire
deed-small-table = { part-actor-has-target } relégué{ part-target } à la table des enfants, neuf banquets de suite
deed-sand-candle = { part-actor-has-to-target } vendu un cierge de deuil{ part-to-target }, moitié cire et moitié sable
deed-nets = { part-actor-has-to-target } coupé des filets{ part-to-target }, la seule nuit du hareng
deed-salvage = { part-actor-has-target } sauvé{ part-target } de la noyade, puis a envoyé la facture
deed-steam = { part-actor-has-to-target } ouvert du courrier{ part-to-target }, à la vapeur, pendant six ans
deed-blind-wall = { part-actor-has-to-target } muré une unique fenêtre{ part-to-target }
deed-sickbed = { part-actor-has-target } veillé{ part-target } dans la fièvre, puis a répété chaque mot
evening-say-retort =
    { $wrong ->
        [woodpile] Mais depuis, j'ai trop froid pour sortir.
        [snow-boots] Mais je ne monterais pas à votre parc. Pas sur huit orteils.
        [sheepdog] Mais je n'ai rien contre les moutons.
        [grave-plot] Mais j'ai le temps. Nous serons voisins très longtemps.
        [epitaph] Mais je respecte le beau marbre, quelle que soit sa figure.
        [grandfather] Mais il a dit qu'il s'occuperait de vous lui-même.
        [recipe] Mais jamais je ne m'en prendrais à un fromage.
        [marrow] Mais depuis, je ne peux plus rien avaler.
        [small-table] Mais j'ai fini par aimer la compote.
        [sand-candle] Mais je ne gâcherais pas de la cire. Pas même la vôtre.
        [nets] Mais une barque est une barque. Elle ne m'avait rien fait.
        [salvage] Mais je rembourse encore. Je n'ai pas de quoi me venger.
        [steam] Mais cela ne me fait rien du tout. Je n'y pense jamais.
        [blind-wall] Mais c'est un mur ravissant. Je le dis à tout le monde.
       *[sickbed] Mais c'était sûrement par bonté.
    }

## The accuser's turn at that move. $a is whom it is made on.

window-counter =
    { $law ->
        [jury] À { $n } coups de la fin, { $accuser } récusera l'un des vôtres.
        [graves] À { $n } coups de la fin, { $accuser } prendra les tombes de l'un des vôtres.
       *[tables] À { $n } coups de la fin, { $accuser } changera deux places à son tour.
    }
evening-say-counter-jury = J'ai une récusation, moi aussi. Descendez, { $listener }. Vous avez trop écouté le rétameur.
evening-say-counter-jury-reply = Cinq heures que je suis là-dessus ! Je ne sens plus mes jambes. Il faudra me porter.
evening-feed-counter-jury = { $b } a pris la pierre { FORM($a, "de") }
evening-say-counter-graves = Le rétameur vous a pris tant de temps, { $listener }, que je me suis permis de fleurir vos tombes. Des lis.
evening-say-counter-graves-reply = Maman détestait les lis ! Mais elle votera pour. Elle a toujours soigné les apparences.
evening-feed-counter-graves = Les morts { FORM($a, "de") } voteront désormais avec { $b }
evening-say-counter-tables = Moi aussi, je sais changer les places. { $listener }, il y a là-bas une crème qui vous attend.
evening-say-counter-tables-reply = Je sais que c'est un piège. Mais c'est une crème.
evening-feed-counter-tables = { $accuser } a placé { $a } à côté { FORM($b, "de") }
evening-no-watchful = { $a } se méfie bien trop pour cela.
evening-say-grudges =
    { $law ->
        [jury] Personne d'autre ne dit mot. { $accused } doit vous les montrer du doigt.
        [graves] À Yewbarrow, on inscrit les rancunes au registre des décès, pour qu'elles se gardent. Trois sont fraîches.
        [tables] { $accuser } en est à son troisième verre, et se lève pour boire à trois chers ennemis.
        [candles] On allume une miette de chandelle pour qui aurait à se plaindre. Trois personnes parlent très vite.
       *[beans] Personne n'a rien à reprocher à personne. Mais en chemin, trois personnes vous parlent à l'oreille.
    }

## What people say of the village's own crime.

evening-say-local-crime-0 =
    { $crime ->
        [fold] J'ai aidé à rentrer ce qui restait. L'une d'elles s'appelait Marguerite.
        [angel] Je le trouve mieux sans. Plus reposant.
        [cheese] Onze ans que je gardais un biscuit pour ce fromage.
        [boat] J'ai gratté les rochers toute la journée. J'ai presque un dé de cire.
       *[diary] Mon feuillet disait que je ris comme une barrière. Je n'ai plus ri depuis.
    }
evening-say-local-crime-1 =
    { $crime ->
        [fold] Les loups sont revenus cette nuit. Ils se sont assis à la barrière, en attendant qu'on leur ouvre.
        [angel] J'ai interrogé ma grand-mère, mais elle boude depuis son enterrement.
        [cheese] Quelqu'un, ici, n'a pas faim ce soir. Je surveille les assiettes.
        [boat] Elle grinçait si joliment, contre le quai. Je n'arrive plus à dormir.
       *[diary] Le mien disait : « Mardi, encore été aimable avec ça. Épuisant. » Je nous croyais amis.
    }
evening-say-local-crime-2 =
    { $crime ->
        [fold] Pas de laine, pas de chaussettes. Quelqu'un répondra de mes pieds.
        [angel] On lui a mis un navet, en attendant. Plusieurs ont trouvé la ressemblance frappante.
        [cheese] Les souris errent, hébétées. Elles ne vivaient que pour lui.
        [boat] Plus de cire avant le printemps. Il faudra naître, se marier et mourir très vite.
       *[diary] Mon feuillet était tout à fait charmant. Depuis, plus personne ne me parle.
    }
evening-feed-counter-none = { $accuser } compte et recompte, sans trouver comment retourner la loi contre vous
