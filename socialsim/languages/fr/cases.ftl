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
evening-account-abed = Ce n'est pas moi. J'étais au lit, et personne ne veillait pour en témoigner.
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

## The accuser's schemes. $a is the accuser in the window's lines, and their mark in the tips.

evening-goal-scheme =
    { $scheme ->
        [hush] { $accuser } compte faire taire vos témoins par la peur. Arrivez avant.
        [threat] { $accuser } tient les dettes de la moitié du village, et s'en servira contre vos amis. Employez-les avant.
        [feast] { $accuser } fait rôtir un bœuf pour régaler ceux que les autres suivent. Ralliez-les avant.
       *[smear] { $accuser } vous suivra, une cruche à la main, pour dénigrer { $accused } auprès de ceux que vous ralliez.
    }
window-visit-smear = { $a } va dénigrer { $accused } auprès { FORM($b, "de") }. Un cadeau, ou un ami qui répond de vous, l'empêcherait.
window-visit-hush = { $a } va faire taire { $b }. Posez vos questions avant, et cela se retournera en votre faveur.
window-visit-threat = { $a } va menacer { $b }, qui ne fera plus rien pour vous. Demandez-lui d'abord un service.
window-visit-threat-vote = Sans cela, vous perdrez { $names }.
window-visit-feast = { $a } va régaler { $b }, et seul un scandale retournera alors cette voix. Gagnez-la avant.
window-visit-due =
    { $n ->
        [one] Vous avez { $n } coup.
       *[other] Vous avez { $n } coups.
    }
evening-tip-guard-smear = { $accuser } se dirige vers { $a }, pour reprendre cette voix. Un cadeau, ou un ami qui se porte garant de vous, l'en empêcherait.
evening-tip-guard-hush = Pourquoi { $accuser } veut faire taire { $a } ? Qui a déjà parlé prend mal la menace, et vote avec vous.
evening-tip-guard-threat = { $accuser } va menacer { $a }. Qui vous a déjà rendu service ne se laisse plus effrayer.
evening-tip-guard-feast = { $accuser } se dirige vers { $a }, avec une assiette de bœuf. Gagnerez-vous cette voix avant ?
evening-feed-hush = { $a } a fait taire { $b } par la peur
evening-feed-threat = { $a } a menacé { $b } pour une dette
evening-feed-feast = { $a } a gagné { $b } avec un dîner
evening-no-scared = { $a } a reçu des menaces, et n'ose plus rien pour vous.
evening-say-scheme-hush =
    { $variant ->
        [0] Quel beau chaume vous avez. Et si sec. Je serais triste d'apprendre que vous avez parlé.
        [1] Le rétameur part à l'aube. Nous, nous serons voisins trente ans. Triez bien vos souvenirs.
       *[2] Qui bavarde sur cette nuit-là pourrait bien se retrouver à son tour au milieu du cercle.
    }
evening-say-scheme-hush-works =
    { $variant ->
        [0] Je n'ai rien vu. Rien entendu. Je ne suis même pas là.
        [1] Tiens, cela m'est complètement sorti de la tête.
       *[2] Ce n'est pas la peine. Je ne comptais rien dire.
    }
evening-say-scheme-hush-foiled =
    { $variant ->
        [0] Trop tard : le rétameur est passé avant vous. Et je me demande de quoi vous avez si peur.
        [1] C'est une menace ? Alors je le redirai à minuit, et plus fort.
       *[2] Une accusation honnête n'aurait pas besoin de cela. Ôtez votre pied de ma porte.
    }
evening-say-scheme-hush-result = { $a } ne vous parlera plus, sans un cadeau ou le mot d'un ami.
evening-say-scheme-threat =
    { $variant ->
        [0] En rangeant mes papiers, j'ai trouvé votre nom. Douze écus. Disons demain ?
        [1] Votre bail finit au cœur de l'hiver. J'espère que nous serons encore en bons termes.
       *[2] Ces semences étaient un prêt, vous vous souvenez. J'ai eu tant de patience. Restez chez vous ce soir.
    }
evening-say-scheme-threat-works =
    { $variant ->
        [0] Je n'ai pas de quoi, vous le savez bien. Dites { FORM($accused, "au") } que je regrette.
        [1] J'ai des bouches à nourrir. Je ne m'en mêle plus.
       *[2] Je n'ai encore rien fait pour le rétameur. Et je ne ferai rien.
    }
evening-say-scheme-threat-foiled =
    { $variant ->
        [0] Tout le village a vu de quel côté je suis. Ruinez-moi, et chacun saura pourquoi.
        [1] Il y a une heure, cela aurait marché. On dirait que j'ai pris goût au courage.
       *[2] Prenez le lit, alors, et les cuillères. J'ai déjà parlé.
    }
evening-say-scheme-threat-result = { $a } ne vous rendra aucun service ce soir.
evening-say-scheme-threat-vote = Et { $a } n'ose plus voter pour { $accused }. Le plaidoyer d'un proche pourrait y remédier.
evening-say-scheme-feast =
    { $variant ->
        [0] Vous voilà ! Je vous ai gardé le meilleur morceau, et la chaise près du feu.
        [1] Je dis toujours qu'il n'y a que vous, ici, pour avoir du jugement. Encore un peu de sauce ?
       *[2] Il arrive un gâteau qu'il faut porter à deux. Asseyez-vous donc.
    }
evening-say-scheme-feast-works =
    { $variant ->
        [0] Une tranche, alors. Vous savez, on est bien injuste avec vous.
        [1] Qui tient une table pareille ne saurait mentir.
       *[2] Je ne peux plus me lever. Je ne veux plus. Pour quoi est-ce que je vote, déjà ?
    }
evening-say-scheme-feast-foiled =
    { $variant ->
        [0] Cela sent très bon. Mais j'ai promis ma voix, et je m'étoufferais.
        [1] Un festin, le soir où vous jetez quelqu'un dans la neige ? Non.
       *[2] Emballez-le, alors. { $accused } n'a rien mangé depuis trois jours.
    }
evening-say-scheme-feast-result = { $a } croit désormais { $accuser } sur parole. Seul un scandale y changerait quelque chose.

## The slip of $a, the culprit. Each $riddle has what everyone knows, and three things that $a says.

evening-say-slip-title = Quel est le mot de trop ?
evening-say-slip-1 = { $a } prend les voisins à témoin, et ne peut plus se taire. Guettez ce que seul le coupable peut savoir.
evening-say-slip-0 =
    { $riddle ->
        [barn1] Tout ce qu'on sait : la grange est isolée, après le tournant, et flambait avant qu'on arrive. Le chien qui y dormait a reparu le lendemain, indemne.
        [strongbox0] Tout ce qu'on sait : le coffre contenait quatre cents écus. On l'a ouvert avec la clé, puis cabossé pour la forme. On n'a rien retrouvé.
        [strongbox1] Tout ce qu'on sait : l'argent pesait autant qu'un veau. La pièce a une porte et une fenêtre, et l'on y a défilé toute la soirée. Nul ne l'a vu sortir.
        [sluice0] Tout ce qu'on sait : à six heures, la vanne était grande ouverte et le champ noyé. Il lui faut trois heures pour se remplir. L'orge pourrit.
        [sluice1] Tout ce qu'on sait : l'orge baignait dans deux pieds d'eau. La manivelle de la vanne a disparu, et l'on a dragué l'étang pour rien.
        [hives0] Tout ce qu'on sait : neuf ruches pleines ont été renversées, sous les fenêtres de trois maisons. Personne ne s'est réveillé.
        [hives1] Tout ce qu'on sait : le verger a un mur, une barrière et un vieux poirier. La barrière était fermée, et tous les rayons piétinés.
        [fold] Ce que l'on sait : la barrière était ouverte, et le chien n'a pas aboyé. Il gelait à pierre fendre, et la neige avait tout couvert à l'aube.
        [angel] Ce que l'on sait : l'ange mesure neuf pieds. Sa tête a été abattue avec un objet lourd, et on ne l'a pas retrouvée.
        [cheese] Ce que l'on sait : le fromage pesait quatre-vingt-dix livres, et fut enfermé il y a onze ans. Tous le sentaient, et nul ne l'avait revu.
        [boat] Ce que l'on sait : la barque était au bas de deux cents marches, pleine de cire. Au matin, elle était en cent morceaux sur les rochers.
        [diary] Ce que l'on sait : un feuillet fut collé sur chaque porte, sous une pluie battante. Le journal était caché dans la maison, et on refuse de dire où.
       *[barn0] Tout ce qu'on sait : l'alarme n'a été donnée qu'à la chute du toit. Le vent a porté des étincelles jusqu'aux maisons. À l'aube, il ne restait que des cendres.
    }
evening-say-slip-caught-label =
    { $riddle ->
        [barn1] Vous me traitez en monstre. Un monstre serait-il retourné chercher le chien ?
        [strongbox0] Fouillez ma maison, de la cave au toit. Je n'ai même jamais eu de marteau à charbon.
        [strongbox1] Avec mon dos ? Jamais je n'aurais pu le hisser par-dessus ce rebord.
        [sluice0] On ne voulait sûrement pas aller si loin. Sinon, pourquoi essayer de la refermer ?
        [sluice1] Et que ferais-je d'une manivelle cassée en deux ?
        [hives0] Avec mon caractère ! Jamais je n'aurais eu la patience de les enfumer d'abord.
        [hives1] Moi, au bout d'une branche, dans le noir ? J'ai le vertige sur un tabouret.
        [fold] Et où aurais-je trouvé un os à moelle, en cette saison ?
        [angel] Je ne pourrais pas soulever cette tête, ni la rouler jusqu'à la mare.
        [cheese] Qu'en aurais-je fait ? Je n'ai jamais aimé le bleu.
        [boat] Je n'entends rien au bois. Je ne saurais pas percer une planche.
        [diary] Moi, fourrer le bras dans une cheminée ? Avec ces manchettes ?
       *[barn0] N'importe quel vagabond a pu renverser cette lanterne. En avez-vous seulement cherché un ?
    }
evening-say-slip-first-label =
    { $riddle ->
        [barn1] On ne voit même pas cette grange du chemin. N'importe qui a pu y aller.
        [strongbox0] Pourquoi abîmer un bon couvercle, alors que j'avais eu la clé en main ?
        [strongbox1] Il a dû falloir une brouette. Est-ce que j'ai une brouette, moi ?
        [sluice0] Elle était ouverte à trois heures, au plus tard. À trois heures, je dors.
        [sluice1] Elle n'est pas dans l'étang. C'est donc qu'un étranger l'a emportée !
        [hives0] On a fait cela à pas de chat, et moi je ne traverse pas une pièce sans casse.
        [hives1] Le coupable avait du miel jusqu'aux chevilles. Regardez mes bottes !
        [fold] Ce chien aboie contre sa propre mère. Il aurait réveillé toute la montagne.
        [angel] À neuf pieds de haut ? Je n'ai même pas d'échelle.
        [cheese] Quatre-vingt-dix livres ! Il m'aurait fallu une brouette.
        [boat] Descendre toutes ces marches, et les remonter ? Avec mes genoux ?
        [diary] J'aurais pris l'eau jusqu'aux os. M'avez-vous entendu éternuer ?
       *[barn0] Cela brûlait depuis un moment quand on a crié. J'aurais eu le temps de filer !
    }
evening-say-slip-second-label =
    { $riddle ->
        [barn1] Pas un poil de bête n'a roussi, et vous en parlez comme d'un meurtre.
        [strongbox0] Il y aurait de quoi vivre vingt ans. Ai-je dépensé un seul sou ?
        [strongbox1] On pouvait entrer à tout instant. Je n'ai pas le cran pour cela.
        [sluice0] Je ne peux plus passer devant ce champ. L'odeur me soulève le cœur.
        [sluice1] On y avait de l'eau jusqu'aux genoux. Et mes bas sont restés secs !
        [hives0] Elles étaient des milliers. Je n'aurais pas survécu aux piqûres.
        [hives1] Quel saccageur laisse une barrière fermée ? Je n'en ai jamais fermé de ma vie.
        [fold] Dehors, par ce gel ? J'y aurais laissé mes deux oreilles.
        [angel] Il a dû falloir une masse. Regardez mes poignets !
        [cheese] Après onze ans, on le sentirait sur moi depuis le col.
        [boat] Toute cette bonne cire aux poissons. Personne d'ici ne ferait ça.
        [diary] Il y avait un feuillet sur ma porte aussi, souvenez-vous.
       *[barn0] Avec le vent de ce côté-là ? Mon propre toit aurait pu y passer !
    }
evening-say-slip-catch =
    { $riddle ->
        [barn1] Tout le monde croyait que le chien était sorti seul. Qui vous a dit qu'on était allé le chercher ?
        [strongbox0] Personne ne sait avec quoi on a frappé le couvercle. Personne, sauf vous.
        [strongbox1] Qui a dit que l'argent était sorti par la fenêtre ?
        [sluice0] On l'a trouvée grande ouverte. Qui dit qu'on a voulu la refermer ?
        [sluice1] On n'a jamais retrouvé cette manivelle. Comment savez-vous qu'elle est cassée ?
        [hives0] Voilà donc pourquoi personne ne s'est réveillé. Qui vous a parlé de fumée ?
        [hives1] Nous nous demandions tous par où l'on était entré. C'était donc le poirier.
        [fold] Voilà donc pourquoi le chien s'est tu. Qui vous a parlé d'un os ?
        [angel] On n'a jamais retrouvé cette tête. Qui dit qu'elle est dans la mare ?
        [cheese] Nul n'a vu ce fromage depuis onze ans. Comment savez-vous qu'il avait bleui ?
        [boat] Elle est en cent morceaux. Qui vous a dit qu'on l'avait percée d'abord ?
        [diary] C'était donc là, la cachette. Nous nous le demandions tous.
       *[barn0] Quelle lanterne ? Personne ne sait comment le feu a pris.
    }
evening-say-slip-caught-reply =
    { $variant ->
        [0] Quelqu'un l'a dit. Forcément. N'est-ce pas ?
        [1] Je… Cela tombe sous le sens. Je devinais, c'est tout.
       *[2] Je n'ai pas dit cela. J'ai dit cela ?
    }
evening-say-slip-heard =
    { $variant ->
        [0] Du rétameur, je ne l'aurais pas cru. Mais je viens de l'entendre de votre bouche.
        [1] Oh, non. J'aurais tout fait pour vous, si seulement vous aviez su vous taire.
       *[2] Personne ne l'a dit. Je suis là depuis le début, et personne ne l'a dit.
    }
evening-say-slip-first-reply = Un enfant l'aurait deviné. C'est cela, votre grande trouvaille ?
evening-say-slip-second-reply = Tout le monde sait cela. Vous ne savez plus quoi inventer, rétameur.
evening-say-slip-caught-told = Puis { $a } a dit un mot de trop, et vous l'avez relevé.
evening-say-slip-first-told = { $a } a laissé échapper un détail, et vous l'avez manqué.
evening-say-slip-second-told = { evening-say-slip-first-told }

## The tinker's kit. $a is on whom a tool is used.

evening-say-pack-warning =
    { $scheme ->
        [hush] Et ne traînez pas. Quiconque sait quelque chose reçoit une visite, et en ressort muet.
        [threat] Vous trouverez vos amis effrayés. On réclame les dettes, d'un bout à l'autre de la rue.
        [feast] On fait rôtir un bœuf pour le soir du vote, et tous ceux qui comptent sont invités.
       *[smear] On vous dira des horreurs sur moi, en vous payant à boire. Seule celle du fromage est vraie.
    }
evening-say-pack-title = Encore une petite place
evening-say-pack-0 = Vous avez ramassé de drôles de choses, cette année. Celle que vous emportez servira toutes les nuits à venir.
evening-say-pack-brandy-label = L'eau-de-vie de prune
evening-say-pack-music-label = La boîte à musique
evening-say-pack-key-label = Le passe-partout
evening-say-pack-puppets-label = Le théâtre de marionnettes
evening-say-pack-trumpet-label = Le porte-voix
evening-say-pack-boots-label = Les bottes du postillon
evening-tool =
    { $tool ->
        [brandy] Une fois par nuit, quelqu'un, hors les suspects, vous dit toute la vérité, sans coûter de coup
        [music] Une fois par nuit, ralliez un votant, même le plus amer, sans coûter de coup
        [key] Une fois par nuit, cherchez un secret chez l'accusateur ou le témoin, sans coûter de coup
        [puppets] Une fois par nuit, jouez devant tout un cercle, et ralliez la plupart de ses hésitants
        [trumpet] Vos nouvelles touchent trois personnes de plus
       *[boots] Vous allez plus vite, avec deux coups de plus
    }
evening-move-use =
    { $tool ->
        [brandy] Verser l'eau-de-vie
        [music] Remonter la boîte à musique
        [key] Fouiller la maison
       *[puppets] Jouer les marionnettes pour ce cercle
    }
evening-may-use =
    { $tool ->
        [brandy] { $a } dira toute la vérité. Cela ne coûte pas de coup.
        [key] Vous trouverez ce que cache { $a }. Cela ne coûte pas de coup.
        [music] Cela ne coûte pas de coup.
       *[puppets] Cela prend un coup.
    }
evening-no-tool = Vous n'avez plus rien qui serve avec { $a }.
evening-vote-mind-moved = en a eu les larmes aux yeux
evening-say-use-brandy = Vous en versez un dé à coudre. { $a } l'avale, et rosit jusqu'au bout des oreilles.
evening-say-use-music = Sans un mot, vous remontez la petite boîte, la posez près { FORM($a, "de") }, et attendez.
evening-say-use-key = { $a } n'est pas là. La porte de derrière cède au troisième essai, et vous montez en chaussettes.
evening-say-use-puppets = Vous vous installez sur un tonneau. C'est l'histoire d'un mouton accusé du dîner d'un loup. Il marche tout à fait comme { $accused }.
evening-key-finds = Sous le matelas, un journal. On y lit ceci : { $news }.
evening-say-moved-music =
    { $variant ->
        [0] Ma mère chantait cela. Elle ne me reconnaîtrait pas, ce soir. Arrêtez. Non, laissez-la finir.
        [1] On jouait cela à la foire, autrefois. { $accused } m'avait marché sur le pied. Oh, la peste soit de vous.
       *[2] C'est la fumée, elle me pique les yeux. Vous aurez ma voix, mais pas un mot.
    }
evening-say-moved-puppets =
    { $variant ->
        [0] Derrière ! Le loup est derrière ! Pourquoi personne n'écoute ce pauvre mouton ?
        [1] Quelles oies stupides, de voter ainsi. Ah. Ah, je vois.
       *[2] Ce n'est qu'une chaussette. Je le sais bien. Mais elle n'avait nulle part où aller.
    }

## A suspect whom the player saved on an earlier night

evening-say-old-friend = Mais vous me connaissez, { $player }. J'ai été dans ce cercle. Y mettrais-je quelqu'un d'autre ?
evening-say-old-friend-named = Vous, { $player } ? À cette même place, vous leur avez dit que je n'avais rien fait.
evening-say-old-friend-breaks = On m'avait déjà fait le procès, { $player }. Tous me regardaient comme si j'avais fait quelque chose. Alors je l'ai fait. Pardon pour cette nuit perdue à me sauver.
evening-say-fits-too = Tout cela est aussi vrai { FORM($a, "de") }. Pourquoi pas { $a }, alors ? Il vous faudra de quoi nous distinguer.
