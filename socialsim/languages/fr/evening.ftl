### The story of `socialsim play`, model-translated. Everyone says "vous", as in speech.ftl.

## Helpers

# "{ part-evening-a-has-b } dit{ part-evening-to-b }", whichever of the two is "vous"
part-evening-a-has-b =
    { $b_pronouns ->
        [you] { $a } vous { PLURAL($a, "a", "ont") }
       *[other] { FORM($a, "a") }
    }
part-evening-b =
    { $b_pronouns ->
        [you] { FORM($b, "e") }
       *[other] {" "}{ $b }
    }
part-evening-to-b =
    { $b_pronouns ->
        [you] {""}
       *[other] {" "}{ FORM($b, "au") }
    }
# The listener's name after a comma. The player has none.
part-evening-hail =
    { $listener_pronouns ->
        [you] {""}
       *[other] , { $listener }
    }
part-evening-hail-b =
    { $b_pronouns ->
        [you] {""}
       *[other] , { $b }
    }

## The goal, and tips

evening-midnight = À minuit
evening-at-time = À { $time }
evening-goal = { $when }, { $voters } personnes voteront sur le bannissement { FORM($accused, "de") }. Il vous faut { $needed } voix en sa faveur, et vous en avez { $votes }.
evening-goal-proof = Ralliez des voix, et trouvez le vrai coupable. Sans preuve, certains vous lâcheront à minuit.
evening-goal-temper =
    { $temper ->
        [grudges] Cette année, le village remâche ses vieilles rancunes. { $accused } devra aller de porte en porte.
        [hearsay] Cette année, le village croit le dernier qui a parlé. Plaider servira peu : trouvez une nouvelle, et la bonne langue pour la répandre.
       *[cliques] Cette année, le village est divisé en clans. Beaucoup voteront comme leur tablée : veillez à qui s'assied où.
    }
evening-goal-hardship =
    { $hardship ->
        [robbed] Des brigands vous attendaient au col : il ne vous reste qu'un cadeau à offrir.
        [wary] { $accuser } a eu vent de vos méthodes, et fera plus vite le tour des votants.
       *[late] La neige vous a fait perdre du temps au col : vous avez un coup de moins.
    }
evening-goal-none = Ici, il n'y a rien à gagner. Remuez un peu tout ce monde, et voyez ce qu'il en sort.
evening-tip-ask = Commencez par l'enquête. Cliquez sur une personne marquée d'une bulle, comme { $a }, et posez la question.
evening-tip-clash = Deux récits de votre carnet ne peuvent pas être vrais à la fois. Cliquez sur l'un des deux témoins, et montrez-lui les paroles de l'autre. Si vous voyez juste, cela ne coûte aucun coup.
evening-tip-sure = Pourquoi { $a } ne doute-t-{ $a_gender ->
        [feminine] elle
       *[other] il
    } pas { FORM($accused, "de") } ? Gagnez sa confiance par un cadeau ou le mot d'un ami, puis posez la question.
evening-tip-confide = { $a } vous fait confiance à présent, et a quelque chose à dire. Posez la question.
evening-tip-keeper = { $a } a peut-être un secret. Gagnez sa confiance, puis posez la question.
evening-tip-witness = Si l'on a vu { $accused } ailleurs cette nuit-là, qui { $a } a-t-{ $a_gender ->
        [feminine] elle
       *[other] il
    } aperçu ? Opposez-lui l'alibi.
evening-tip-second = Qui ment n'est pas forcément coupable. Le nouveau récit est-il confirmé par { $suspect } ?
evening-tip-think =
    { $crime ->
        [strongbox] Quand le coffre est-il devenu léger ? Commencez par le milieu. Un ami de qui tenait la clé peut le dire lourd, et un ennemi léger.
        [sluice] Comparez chaque indice à ce que chacun sait des suspects. Méfiez-vous d'un indice qui innocente un ami de son témoin.
        [hives] Interrogez qui l'a dit à un suspect, puis qui le lui a dit.
       *[barn] Vérifiez les alibis. Est-on d'accord sur qui était là, et sur ce qui s'est passé ? Les amis couvrent un menteur, les ennemis nient la vérité.
    }
evening-tip-oath = { $a } n'en jurerait pas à l'audience. Gagnez d'abord sa voix ou sa sympathie.
evening-tip-plead = Il vous faut aussi des voix. Glissez { FORM($a, "de") } vers { $b }, pour { FORM($a, "que") } plaide la cause { FORM($accused, "de") }. On écoute ceux qu'on aime.
evening-tip-mediate = Il vous faut aussi des voix. { $b } garde rancune. Glissez { FORM($a, "de") } vers { $b }, pour les réconcilier.
evening-tip-invite = Il vous faut aussi des voix. { $b } suit le mouvement. Glissez { FORM($a, "de") } vers { $b }, pour lui offrir meilleure compagnie.
evening-tip-tell = Vous tenez une nouvelle qui ferait changer d'avis. Sous « Les voix », cliquez dessus pour voir qui la répandrait le mieux.
evening-tip-telltale = { $a } vous a vu faire, et le dira à l'audience. Gagnez d'abord sa voix, ou faites-lui un cadeau.
evening-tip-unproved = Vous avez les voix, pour l'instant. Mais si vous ne confondez pas le coupable, { $accuser } en reprendra à l'audience.
evening-tip-enough = Si vous pouvez confondre le coupable, le compte y est. Sonnez la cloche quand vous n'aurez plus de doute.
evening-tip-close = Cela suffira peut-être, de justesse. La personne désignée ne votera pas avec vous, ni ceux qui la suivent.
evening-tip-short = La preuve seule ne suffira pas. Qui a des flèches en entraîne d'autres, et une troisième note à l'audience peut en gagner encore.
evening-tip-break-0 = Citez une note qui réponde { FORM($a, "au") }.
evening-tip-break-1 = Brisez maintenant la seconde version. Une note déjà citée peut resservir.
evening-tip-break-1-fresh = Encore une note, et { $a } n'aura plus rien à dire.
evening-tip-votes = Pointez ceux qui veulent bannir, pour voir qui est près de changer d'avis. Chacun pourra ensuite plaider auprès de ses amis, et entraînera son cercle.
evening-tip-free = Cliquez sur quelqu'un pour lui parler, ou glissez d'une personne à une autre pour demander un service.
evening-tip-name = Désignez le coupable, si vous le connaissez. Une erreur vous aliénera ses amis.
evening-tip-call = Citez ce qui innocente { $accused }. Cela touche ceux qui apprécient le témoin.
evening-tip-rest = Vous avez tout dit. Laissez-les voter.

## The board and the cards

evening-circle = Le cercle { FORM($head, "de") }
evening-role-accused = L'accusé{ FORM($a, "e") }
evening-role-accuser = L'{ $a_gender ->
        [feminine] accusatrice
       *[other] accusateur
    }
evening-role-suspect = Suspect{ FORM($a, "e") }
evening-role-witness = Le témoin
evening-role-player = Vous
evening-card-age = { $age } ans
evening-card-bond = { $bond } { FORM($b, "de") }
evening-card-loves = Adorerait recevoir { $item }
evening-card-favours = Services encore à demander : { $n }
evening-card-silent = Refuse de vous parler
evening-card-talks = Veut bien vous parler
evening-card-confides = Vous confierait tout
evening-card-knows = Sait quelque chose sur { $b }
evening-remedy-unsure = Envoyez un ami plaider
evening-remedy-grudge = Envoyez { $accused } faire la paix
evening-remedy-witness = Confondez le témoin, et faites-le savoir
evening-remedy-accuser = Révélez un méfait { FORM($accuser, "de") }
evening-remedy-smeared = Envoyez { $accused } démentir, ou démasquez { $accuser }
evening-remedy-follower = Gagnez la personne d'où part la flèche
evening-remedy-leader = Gagnez { $b }
evening-remedy-leader-lost = Cette voix est perdue pour de bon, avec celle { FORM($b, "de") }
evening-remedy-following = { $b } est déjà de votre côté : cette voix suivra après votre prochain coup
evening-remedy-circle = Invitez dans un cercle acquis
evening-remedy-culprit = Confondez le coupable, à minuit
evening-card-telltale = Vous a vu faire, et compte le dire à l'audience
evening-card-mind = { $a } { $why }.
evening-card-family = En cas d'accusation, entraîne { $names }
evening-card-related = Se retournerait si vous accusiez { $names }
evening-keeper = { $a } ne se fie pas assez à vous pour se confier.
evening-keeper-ready = { $a } se confiera si vous le lui demandez.
evening-keeper-early = { $a } ne parlera pas avant { $time }.

## Why someone votes as they do

evening-vote-accused = est au banc des accusés
evening-vote-accuser = a porté l'accusation
evening-vote-pity = a pitié { FORM($b, "de") }
evening-vote-lukewarm = aime bien { $b }, mais pas assez
evening-vote-no-pity = ne porte pas { $b } dans son cœur
evening-vote-likes = a de l'estime pour { $b }
evening-vote-dislikes = a piètre opinion { FORM($b, "de") }
evening-vote-circle = suit l'avis { FORM($b, "de") }
evening-vote-knows = ne doute pas de l'innocence { FORM($b, "de") }
evening-vote-mind-unsure = hésite, et attend l'avis d'un ami
evening-vote-mind-grudge = garde rancune { FORM($b, "au") }
evening-vote-mind-witness = croit au témoignage { FORM($b, "de") }
evening-vote-mind-accuser = croit { $b } sur parole
evening-vote-mind-smeared = a gobé un racontar { FORM($b, "de") }
evening-vote-mind-follower = vote comme { $b }
evening-vote-mind-circle = suit le mouvement
evening-vote-mind-culprit = veut que quelqu'un paie
evening-vote-mind-sworn = a témoigné contre { $b }
evening-vote-mind-offended = ne pardonne pas l'accusation contre { $b }
evening-vote-mind-loyal = reste fidèle { FORM($b, "au") }
evening-vote-mind-knows = refuse de voir partir { $b }
evening-vote-mind-plead = a écouté { $b }
evening-vote-mind-mediate = a fait la paix avec { $b }
evening-vote-mind-undeceived = ne croit plus { $b }
evening-vote-mind-retracted = a retiré son témoignage contre { $b }
evening-vote-mind-proved = a vu confondre { $b }
evening-vote-mind-jilted = a appris la liaison { FORM($b, "de") }
evening-vote-mind-named = se voit accuser à la place { FORM($b, "de") }
evening-vote-mind-indebted = a une dette envers vous
evening-vote-mind-exposed = n'a plus d'échappatoire
evening-vote-mind-obliged = vous doit sa voix
evening-vote-mind-slighted = ne vous a pas pardonné
evening-vote-mind-ashamed = a honte de vos manigances
evening-vote-mind-fearful = a déjà échappé à la justice, et veut vous voir partir
evening-vote-guilt = est coupable, et a besoin qu'on accuse quelqu'un d'autre
evening-vote-confessed = a avoué
evening-vote-confession = a entendu les aveux { FORM($b, "de") }
evening-vote-news = a entendu dire { FORM($news, "que") }
evening-vote-heard = tient { FORM($b, "de") } { FORM($news, "que") }
evening-vote-lie = sait qu'on ment en racontant { FORM($news, "que") }
evening-vote-silent = ne voit aucune raison de s'en mêler

## Moves

evening-move-ask = Interroger
evening-move-gift = Faire un cadeau
evening-move-praise = Complimenter
evening-move-insult = Insulter
evening-move-plead = Plaider pour { $accused }
evening-move-vouch = Répondre de vous
evening-move-mediate = Faire la paix
evening-move-invite = Inviter dans le cercle
evening-move-introduce = Inviter à danser
evening-move-name = C'est { $a }
evening-sworn-by = Témoin sous serment : { $a }
evening-own-word = Sur votre seule parole

evening-may-ask = { $a } en sait peut-être quelque chose.
evening-may-ask-frank = { $a } vous dira tout sur cette nuit-là.
evening-may-ask-blind = Rien ne désigne { $a }. Ce serait sans doute un coup perdu.
evening-may-ask-news = { $a } a peut-être un secret, un indice ou une nouvelle.
evening-may-confront = Si cela montre { FORM($a, "que") } ment, la vérité sort, sans coûter de coup. Sinon, cela peut en coûter un.
evening-may-confront-secret = { $a } avouera la vérité sur son témoignage. Le chantage se fait haïr, et vous coûte des points.
evening-may-gift = { $a } vous appréciera davantage.
evening-may-gift-loved = { $a } en serait ravi{ FORM($a, "e") }.
evening-may-gift-hated = { $a } a cela en horreur.
evening-may-praise = Vous plairez { FORM($a, "au") } et à ses amis à portée de voix, mais moins à ses ennemis.
evening-may-insult = Vous fâcherez { $a } et ses amis à portée de voix, mais plairez à ses ennemis.
evening-may-jilt = Cela révélerait la liaison, et vous perdriez pour de bon : { $names }.
evening-may-undo = { $a } se dirige vers { $b }, et déferait tout, à moins d'un cadeau de votre part.
evening-may-break-word = Vous avez juré de ne pas le faire.
evening-may-lose = À tort ou à raison, vous perdriez { $names }.
evening-may-total = Avec la preuve : au moins { $n }.
evening-may-argue = Cela, avec le bon argument : écoutez bien. Avec un mauvais, c'est { $percent } %.
evening-may-lie = Un mensonge coûte l'étoile des mains propres. Il s'effondrera à l'audience, et les voix gagnées peuvent repartir.
evening-may-betray = { $a } vous l'a dit en confidence, et ne fera plus rien pour vous si cela se sait.
evening-may-betray-now = { $a } vous l'a dit en confidence, le saura aussitôt, et ne fera plus rien pour vous.
evening-may-plead = { $b } s'adoucirait envers { $accused }, et ses amis suivraient.
evening-may-vouch = { $b } finirait par vous faire confiance.
evening-may-mediate = { $b } se rapprocherait { FORM($a, "de") }, et de plus en plus au fil de la soirée.
evening-may-invite = { $b } changerait de cercle, et pencherait comme celui { FORM($a, "de") }. D'ici là, son avis pèse en sens inverse.
evening-may-introduce = À la prochaine danse, { $b } aurait un faible pour quiconque plaît { FORM($a, "au") }.
evening-may-turn = Cela suffirait à gagner sa voix.
evening-may-win = Cela gagnerait { $names }.
evening-may-win-nobody = Cela ne gagnerait encore personne.
evening-may-pass-on = { $a } en parlerait à son entourage : { $names }.
evening-may-guard = { $a } enverrait promener { $b }.
evening-may-fall-short = Cela l'ébranlerait, sans gagner sa voix pour autant.

evening-odds-sweet = { $b } a le béguin pour { $a }
evening-odds-doubt = { $b } { $doubt }, et une prière n'y répond pas
evening-odds-in-person = { $a } viendrait en personne
evening-odds-softened = { $b } a de l'estime pour vous
evening-odds-shared = des amis en commun
evening-odds-settled-against = { $b } a des amis dans son propre cercle
evening-odds-company = { $b } aime cette compagnie
evening-odds-company-against = { $b } n'aime pas cette compagnie

evening-no-time = Pas à cette heure-ci.
evening-no-moves = Vous n'avez plus de coup à jouer.
evening-no-busy = Votre dernier coup n'est pas terminé.
evening-no-body = Choisissez quelqu'un d'autre.
evening-no-ware = Vous n'avez rien de tel à offrir.
evening-no-note = Vous n'avez rien entendu de tel.
evening-no-news = Tout le monde ici le sait déjà.
evening-no-talk = { $a } refuse de vous parler. Essayez un cadeau, ou demandez à un ami de répondre de vous.
evening-no-more = { $a } n'a plus rien à vous dire.
evening-no-hearing = { $a } s'en tiendra à cette histoire jusqu'à minuit. Gardez vos notes pour l'audience.
evening-no-story = { $a } n'en démordra pas, à moins que vous ne prouviez que c'est faux.
evening-no-trust = { $a } ne ferait que se répéter. Il y faut plus de confiance, ou une contradiction.
evening-no-account = Écoutez d'abord le récit { FORM($a, "de") }.
evening-no-again = Vous avez déjà opposé cela { FORM($a, "au") }.
evening-no-pair = Cela n'a pas de sens pour ces deux-là.
evening-no-tried = { $a } a déjà essayé avec { $b }.
evening-no-tired = { $a } en a assez fait pour vous ce soir.
evening-no-sulking = { $a } ne fera plus rien pour vous ce soir.
evening-no-partnered = { $a } a déjà quelqu'un pour ce soir.
evening-no-pleading = { $a } compte bannir { $accused }, et ne plaidera donc pas sa cause.
evening-no-favour = { $a } ne vous apprécie pas assez.
evening-no-room = Le cercle { FORM($a, "de") } est au complet.
evening-no-moved = { $b } vient tout juste de changer de compagnie.
evening-no-twice = Le village l'a déjà entendu.
evening-no-oath = { $a } ne témoignera pas pour vous.
evening-no-fair = { $b } n'a pas à répondre { FORM($a, "au") }, qui lui en veut ou que l'on soupçonne aussi.
evening-no-forgiving = { $a } ne vous a pas pardonné, et ne dira rien.
evening-no-naming = Il est trop tard pour désigner quelqu'un.
evening-no-grounds = Rien ne vous permet de désigner { $a }.

## Accounts of the night

evening-at =
    { $place ->
        [tavern] à la taverne
        [market] au marché
        [workshop] à l'atelier
        [well] au puits
        [mill-lane] dans la ruelle du moulin
       *[other] au lieu-dit « { $name } »
    }
evening-account-place = J'étais { $at }, avec { $company }.
evening-account-ran-out = À l'alerte, j'ai couru dehors.
evening-account-fiddle-own = On a joué de l'accordéon toute la nuit.
evening-account-fiddle = Nous avons dansé jusqu'au tocsin.
evening-account-no-fiddle-own = L'accordéon était crevé : personne n'a dansé.
evening-account-no-fiddle = Pas une note de musique de la nuit, hélas.
evening-account-lamp-own = Nous avons lu l'almanach à la lampe.
evening-account-lamp = La lampe éclairait bien, alors nous avons sorti l'almanach.
evening-account-no-lamp-own = Faute d'huile, nous avons veillé dans le noir.
evening-account-no-lamp = Je n'ai pas vu le bout de mon nez de la nuit.
evening-account-pie-own = Nous avons partagé une tourte chaude.
evening-account-pie = Nous avons tous beaucoup trop mangé.
evening-account-no-pie-own = Personne n'avait apporté de quoi manger.
evening-account-no-pie = Nous sommes tous rentrés le ventre vide.
evening-account-cards-own = Nous avons joué aux cartes pour des sous.
evening-account-cards = Je n'ai eu que du mauvais jeu, et j'ai perdu quatre sous.
evening-account-no-cards-own = Impossible de trouver les cartes : nous n'avons fait que causer.
evening-account-no-cards = Le jeu était égaré : il ne restait qu'à bavarder.
evening-account-quiet-own = Rien n'a bougé de toute la nuit.
evening-account-quiet = Nous n'avons pas quitté le banc une seule fois.
evening-account-pig-own = Un cochon s'est échappé, et nous l'avons poursuivi des heures.
evening-account-pig = J'ai encore mal aux jambes d'avoir couru après ce cochon.
evening-account-home = Je n'en sais rien. J'étais chez moi cette nuit-là, et personne n'a frappé à ma porte.
evening-account-silent = Ce n'est pas moi. J'ai donné ma parole de ne pas dire où j'étais.
evening-account-guest = J'étais chez { $other }.
evening-account-host = { $other } a passé toute cette nuit-là chez moi.
evening-account-affair = Nous nous aimons, et personne ne doit le savoir.
evening-account-dice = Nous jouions aux dés, avec de l'argent que nous n'avons pas.
evening-account-poaching = Nous vidions des truites de l'étang de l'abbé.
evening-account-still = Nous avons un alambic sous le plancher, et ce n'est pas pour l'eau de rose.
evening-account-letters = Nous écrivions une farce. Tout le village y est, et personne ne rirait.
evening-account-runaway = Nous cachons un déserteur au grenier, et il avait la fièvre.
evening-account-spirits = Nous appelions les morts, avec une chandelle et un tamis.
evening-account-salt = Nous ensachions du sel qui n'a jamais payé la gabelle.
evening-account-leaving = Nous faisions des plans pour quitter le village à jamais.
evening-account-key =
    { $turn ->
        [t0] J'ai eu la clé en premier, au crépuscule.
        [t1] J'ai eu la clé en deuxième, au souper.
        [t2] J'ai eu la clé en troisième, à neuf heures.
        [t3] J'ai eu la clé en quatrième, à dix heures.
       *[t4] J'ai eu la clé en cinquième, à onze heures.
    }
evening-account-key-after = J'ai fait ma part, et refermé. En sortant, j'ai croisé { $company }.
evening-account-key-last = J'ai fait ma part, et refermé. Personne n'est venu après moi.
evening-account-came-after = Mon passage a suivi de peu celui { FORM($other, "de") }.
evening-account-heavy =
    { $sign ->
        [s0] J'ai voulu déplacer le coffre pour balayer, et j'ai failli me casser le dos.
        [s1] Mon orteil a heurté le coffre. Il n'a pas bougé d'un pouce.
        [s3] J'ai voulu tirer le coffre pour m'y asseoir. Impossible de le bouger.
        [s4] J'ai pesé de tout mon poids contre le coffre, et il n'a pas bougé.
        [s5] La porte a cogné le coffre, et elle a rebondi.
        [s6] Mon gant est tombé derrière le coffre. J'ai dû le repêcher au tisonnier.
        [s7] J'ai claqué la porte, et tout a tremblé, sauf le coffre.
       *[s2] L'étagère ployait sous le coffre, comme toujours.
    }
evening-account-light =
    { $sign ->
        [s0] J'ai poussé le coffre d'une seule main pour balayer.
        [s1] Le chat a sauté sur le coffre, et l'a fait glisser.
        [s3] J'ai pris le coffre pour siège, le temps d'ôter une botte. Il a basculé.
        [s4] J'ai pris appui sur le coffre, et il a filé sous moi.
        [s5] La porte a cogné le coffre, et l'a fait pivoter.
        [s6] Mon gant est tombé derrière le coffre. J'ai soulevé le coffre, et voilà.
        [s7] J'ai claqué la porte, et le coffre a sauté.
       *[s2] J'ai tambouriné sur le coffre en attendant. Il sonnait comme un tonneau.
    }
evening-account-light-before = Pour ce qu'on en sait, ce coffre était vide avant même que j'aie la clé.
evening-account-heavy-after = Il était donc plein à mon arrivée. Eh bien, il l'était à mon départ ! Voyez ceux qui ont suivi.
evening-account-alone =
    { $errand ->
        [e0] Je cherchais mon chat, sans personne.
        [e1] Le sommeil ne venait pas, alors j'ai marché. Je n'ai croisé personne.
        [e2] J'étais sur la tombe d'un vieil ami. Il ne répondra pas de moi.
        [e3] Je cuvais ma bière dans un grenier à foin.
        [witness] Je prenais l'air, et c'est ainsi que j'ai tout vu.
       *[e4] Je veillais avec une rage de dents, sans compagnie.
    }
evening-account-trace-lame = J'ai vu les empreintes. L'une était profonde, l'autre traînait.
evening-account-trace-nimble = J'ai vu quelqu'un franchir la barrière d'un seul bond.
evening-account-trace-dog = Il y avait des traces de pattes à côté des pas, à l'aller comme au retour.
evening-account-trace-no-dog = Cette personne n'avait pas de chien. Même celui du meunier, qui aime tout le monde, lui a sauté dessus.
evening-account-trace-swimmer = Les traces entrent dans l'étang profond, et ressortent de l'autre côté.
evening-account-trace-no-swimmer = Les traces font une lieue de détour par le pont, pour éviter le gué.
evening-account-trace-owl = Quelqu'un a franchi la planche étroite, en pleine nuit, sans lanterne.
evening-account-trace-mole = Quelqu'un portait deux lanternes, et a tout de même heurté le poteau.
evening-account-no-trace = Montrez-moi une seule chose qui me désigne.
evening-account-one-trace = Cela irait à la moitié du village ! Vous n'avez rien d'autre.
evening-account-heard =
    { $hour ->
        [h0] Je l'ai appris en pleine nuit, par { $teller }.
        [h1] Je l'ai appris au chant du coq, par { $teller }.
        [h2] Je l'ai appris au lever du soleil, par { $teller }.
        [h3] Je l'ai appris au déjeuner du matin, par { $teller }.
       *[h4] Je l'ai appris à midi, par { $teller }.
    }
evening-account-told = Plus tard, je l'ai dit { FORM($other, "au") }.
evening-account-heard-late = J'étais à la foire, et je n'en ai rien su avant le souper.
evening-bystanders = Ces quatre-là étaient dehors cette nuit-là. L'un d'eux protège un ami.
evening-known-lame = A un mauvais genou.
evening-account-really-lame = Cette personne boitait.
evening-known-nimble = A l'agilité d'un cabri.
evening-account-really-nimble = Cette personne courait comme un lièvre.
evening-known-dog = Ne sort jamais sans son chien.
evening-account-really-dog = Un chien marchait sur ses talons.
evening-known-no-dog = Se fait détester de tous les chiens.
evening-account-really-no-dog = Tous les chiens de la ruelle lui grognaient après.
evening-known-swimmer = Nage comme une loutre.
evening-account-really-swimmer = Cette personne a plongé droit dans l'étang.
evening-known-no-swimmer = A peur de l'eau.
evening-account-really-no-swimmer = Cette personne a tremblé devant le gué, et fait demi-tour.
evening-known-owl = A des yeux de chouette.
evening-account-really-owl = Cette personne n'avait pas de lumière, et n'a pas fait un faux pas.
evening-known-mole = N'y voit goutte la nuit.
evening-account-really-mole = Cette personne tâtonnait le long du mur, en pleine lune.
evening-account-unsay = J'ai inventé cela. J'en ai vu plus que je n'aurais voulu.
evening-account-asleep = Je ne sais rien. Ce soir-là, j'étais au lit de bonne heure, et je dors comme une souche.
evening-site =
    { $crime ->
        [strongbox] du comptoir
        [sluice] de la vanne
        [hives] du verger
        [fold] du parc à moutons
        [angel] du caveau
        [cheese] de la cave à fromages
        [boat] du quai
        [diary] de la ruelle
       *[barn] de la grange
    }
evening-saw-accused =
    { $variant ->
        [0] J'ai regardé au bout du chemin, et j'ai vu { $accused } s'enfuir { $site }.
        [1] La lune s'est montrée, et voilà { $accused } qui s'éloignait { $site } à pas de loup.
       *[2] { $accused } revenait { $site }, si près de moi que j'entendais son souffle.
    }
evening-saw-figure =
    { $fits ->
        [yes] Je n'ai pas vu le visage. C'était { $look }, et j'ai cru reconnaître { $accused }.
       *[no] Je n'ai pas vu le visage. C'était { $look }. J'ai dit { $accused } parce que cela m'arrangeait.
    }
evening-saw-nothing = Je n'ai rien vu du tout. { $accuser } m'a donné de l'argent pour accuser { $accused }.
evening-design-debt = { $a } doit quatre-vingts écus { FORM($b, "au") }, pour lundi. Un banni ne réclame rien.
evening-design-spring = La seule source qui ne tarit jamais est sur les terres { FORM($b, "de") }, qui reviendraient { FORM($a, "au") }.
evening-design-weights = { $b } a découvert { FORM($a, "que") } se sert de deux jeux de poids.
evening-design-will = La riche voisine { FORM($a, "de") } a refait son testament, en faveur { FORM($b, "de") }.
evening-design-rescue = { $b } a un jour repêché { $a } dans l'étang du moulin, et le raconte à chaque fête.
evening-design-name = { $b } a reçu une lettre de la ville d'où vient { $a }, et pose de drôles de questions.
evening-design-grave = Le petit frère { FORM($a, "de") } s'est noyé jadis, alors { FORM($b, "que") } le gardait.
evening-design-rhyme = { $b } a fait une comptine sur { $a }, et les enfants la chantent en sautant à la corde.
evening-design-spite = { $a } vous en veut depuis l'an dernier, et sait votre amitié pour { $b }.
evening-crime =
    { $crime ->
        [strongbox] Le coffre vide
        [sluice] Le champ noyé
        [hives] Les ruches brisées
        [fold] Le parc ouvert
        [angel] L'ange sans tête
        [cheese] Le grand fromage
        [boat] Le naufrage de l'Épargne
        [diary] Le journal sur les portes
       *[barn] La grange brûlée
    }
evening-look =
    { $look ->
        [woman] une femme
        [man] un homme
        [young] quelqu'un de jeune et de leste
        [grey] quelqu'un d'âgé, aux cheveux gris
       *[cloak] quelqu'un sous une cape
    }

## Speech

evening-say-crime =
    { $crime ->
        [strongbox] Il y a trois nuits, on a vidé le coffre { FORM($accuser, "de") }. Il contenait l'argent du village pour l'hiver.
        [sluice] Il y a trois nuits, quelqu'un a ouvert la vanne et noyé l'orge { FORM($accuser, "de") }.
        [hives] Il y a trois nuits, quelqu'un a renversé les ruches { FORM($accuser, "de") }, jusqu'à la dernière.
        [fold] Il y a trois nuits, on a ouvert le parc à moutons { FORM($accuser, "de") }. Quand l'alarme a sonné, les loups avaient pris neuf brebis.
        [angel] Il y a trois nuits, on a décapité l'ange de marbre du caveau { FORM($accuser, "de") }. On l'avait sculpté, à grands frais, à son image.
        [cheese] Le grand fromage pesait quatre-vingt-dix livres, et { $accuser } l'affinait depuis onze ans. Il y a trois nuits, il a quitté son coffre fermé à clé.
        [boat] Il y a trois nuits, la barque { FORM($accuser, "de") } a perdu ses amarres, et s'est brisée avec la cire de toute une année. Personne n'était à bord, c'est déjà ça.
        [diary] Il y a trois nuits, on a volé le journal intime { FORM($accuser, "de") }, et collé un feuillet sur chaque porte. Chacun y a lu ce qu'on pensait vraiment de lui.
       *[barn] Il y a trois nuits, la grange { FORM($accuser, "de") } a brûlé, avec toute la récolte.
    }
evening-say-return-won = Un an a passé. { FORM($b, "a") } pris la route du col, et { $a } vit toujours ici, grâce à vous.
evening-say-return-mercy = Un an a passé. { $a } vit toujours ici, et le vrai coupable aussi.
evening-say-return-pardoned = Un an a passé. { $a } vit toujours ici, et { $b } aussi, qui n'a pas fini de payer.
evening-say-return-lost = Un an a passé. On est sans nouvelles { FORM($a, "de") }, et vous ne vous l'êtes pas pardonné.
evening-since = Vous apprenez { FORM($news, "que") }.
evening-say-charge =
    { $variant ->
        [0] C'est ma ruine ! Vous m'en avez toujours voulu, { $accused }, et { $witness } vous a vu{ FORM($accused, "e") }.
        [1] Vous pensiez la nuit assez noire, { $accused }. { $witness } vous a vu{ FORM($accused, "e") }. À minuit, vous partez.
       *[2] Je veux vous voir loin d'ici à l'aube, { $accused }. Dites-leur ce que vous avez vu, { $witness }.
    }
evening-say-appeal =
    { $variant ->
        [0] Ce n'est pas moi, et je ne peux pas vous dire où j'étais. Mais d'autres ont leurs rancunes. Écoutez-les.
        [1] Je ne porte pas { $accuser } dans mon cœur, mais je n'ai rien fait. D'autres avaient autant de raisons. Écoutez-les donc.
       *[2] Un jour, vous m'avez tendu la main, et rien ne vous y obligeait. Aidez-moi encore. Il n'y a pas que moi qui avais des raisons.
    }
evening-say-not-me =
    { $variant ->
        [0] Mais je n'y suis pour rien.
        [1] De là à commettre un crime, il y a loin.
       *[2] N'empêche, vous ne me mettrez pas ça sur le dos.
    }
evening-say-send-off = C'est l'un de ces trois-là. Ou alors { $witness }, ou { $accuser }, pour se débarrasser de moi. Trouvez qui, et trouvez-moi des amis.

evening-say-puzzle =
    { $crime ->
        [strongbox] Les dégâts étaient un leurre : on a ouvert avec la clé. Cette nuit-là, tous les cinq ont eu la clé tour à tour, pour payer leur dû. Le coffre était lourd avant le voleur, et léger après.
        [sluice] Aucun des cinq n'a d'alibi. Mais le coupable a laissé trois indices, et un seul suspect répond aux trois.
        [hives] Personne n'a découvert les ruches avant le déjeuner du matin, et pourtant la nouvelle courait avant le lever du soleil. Remontez-la : qui l'a sue en premier a fait le coup.
        [fold] Cinq suspects, cinq alibis. Deux mentent, mais l'un d'eux n'a qu'un secret à cacher. Le coupable est celui qui ment deux fois.
        [angel] Les cinq suspects étaient dehors, sans témoin, et les morts se taisent. Mais le coupable a laissé trois indices, et un seul suspect répond aux trois.
        [cheese] Cette nuit-là, les cinq suspects ont eu la clé tour à tour, pour arroser le fromage à travers le couvercle. Le coffre était lourd avant le voleur, et léger après.
        [boat] Personne n'a vu l'épave avant que la brume se lève, au déjeuner du matin. Pourtant la nouvelle courait dès l'aube. Remontez-la : qui l'a sue en premier a fait le coup.
        [diary] Ici, nul n'ouvre sa porte avant le déjeuner du matin. Pourtant la nouvelle courait dès l'aube. Remontez-la : qui l'a sue en premier a fait le coup.
       *[barn] Tous les cinq ont un alibi. Deux mentent, mais l'un d'eux n'a qu'un secret à cacher. Le coupable est celui qui ment deux fois.
    }
evening-puzzle-brief =
    { $crime ->
        [strongbox] Ils ont eu la clé dans cet ordre. Qui l'avait quand le coffre s'est allégé ?
        [sluice] Le coupable a laissé trois indices. Qui répond aux trois ? Un des quatre passants ment, pour couvrir un ami.
        [hives] La nouvelle a couru trop tôt. Qui l'a sue en premier ?
       *[barn] Deux de ces alibis sont faux. Le coupable est celui qui ment deux fois.
    }
evening-say-ask =
    { $variant ->
        [0] Où étiez-vous cette nuit-là, { $listener } ?
        [1] Un mot, { $listener }. La nuit où c'est arrivé, où étiez-vous ?
       *[2] Je me renseigne sur cette nuit-là. Qui était avec vous ?
    }
evening-say-ask-about =
    { $crime ->
        [strongbox] Étiez-vous au comptoir cette nuit-là, { $listener } ?
        [sluice] Avez-vous vu quelque chose près de la vanne, { $listener } ?
        [hives] Quand avez-vous appris pour les ruches, { $listener }, et par qui ?
        [angel] Avez-vous vu quelque chose près du caveau, { $listener } ?
        [cheese] Étiez-vous à la cave à fromages cette nuit-là, { $listener } ?
        [boat] Quand avez-vous appris le naufrage, { $listener }, et par qui ?
        [diary] Quand avez-vous appris pour le journal, { $listener }, et par qui ?
       *[barn] Où étiez-vous cette nuit-là, { $listener } ?
    }
evening-say-ask-again =
    { $variant ->
        [0] C'est vraiment tout, { $listener } ?
        [1] Nous voilà entre nous. Qu'avez-vous passé sous silence ?
       *[2] Vous pouvez vous fier à moi, { $listener }. Que s'est-il vraiment passé ?
    }
evening-say-ask-news =
    { $variant ->
        [0] Que savez-vous, { $listener } ?
        [1] Rien que je devrais savoir, { $listener } ?
       *[2] Quelles nouvelles, { $listener } ?
    }
evening-say-confides =
    { $variant ->
        [0] Alors venez à l'écart.
        [1] Pas ici. Près du mur, et parlez bas.
       *[2] Ça me pèse trop. Venez là où l'on ne nous entendra pas.
    }
evening-say-was-there =
    { $variant ->
        [0] Oui, { $suspect } était là. Juste à côté de moi.
        [1] { $suspect } ? Assis{ FORM($suspect, "e") } en face de moi jusqu'au tocsin.
       *[2] Si c'est après { $suspect } que vous courez, ménagez vos semelles.
    }
evening-say-not-there =
    { $variant ->
        [0] Personne d'autre. { $suspect } ? Pas que j'aie vu.
        [1] Il n'y avait que nous. J'aurais remarqué { $suspect }.
       *[2] Non, pas trace { FORM($suspect, "de") }. Qui vous a raconté ça ?
    }
evening-say-covered =
    { $variant ->
        [0] { $suspect } pleurait, et j'ai dit ce qu'on me demandait. Qu'auriez-vous fait ?
        [1] J'ai dit le contraire pour { $suspect }. Et je le referais.
       *[2] { $suspect } m'a demandé de dire autre chose. Faut-il qu'on sache que j'ai parlé ?
    }
evening-say-covered-unnamed = On m'a demandé de dire autre chose. Non, je ne dirai pas qui. Vous m'en avez assez fait dire.
evening-say-framed = Je n'ai dit le contraire que pour donner des sueurs froides { FORM($suspect, "au") }.
evening-say-spited = Oui, { $suspect } aussi. Je voulais seulement lui donner des sueurs froides.
evening-say-never-came = { $suspect }, chez moi ? Jamais de la vie. On ne se servira pas de moi ainsi.
evening-say-sure = Mais ce n'est pas { $accused }. Ne me demandez pas comment je le sais. Je vous connais à peine.
evening-say-tattle =
    { $variant ->
        [0] Et puisque vous posez des questions, en voilà une gratis : { $news }. Je l'ai vu.
        [1] Si vous cherchez du vilain, j'en connais : { $news }.
       *[2] Vous ne le tenez pas de moi, mais { $news }.
    }

evening-say-confront = Alors pourquoi { $a } dit-{ $a_gender ->
        [feminine] elle
       *[other] il
    } ceci ? « { $quote } »
evening-say-i-know = Je sais { FORM($news, "que") }. Je le raconte au village, ou vous me parlez ?
evening-say-opens =
    { $variant ->
        [0] Moins fort ! C'est bon. C'est bon.
        [1] J'aurais dû me douter que ça se saurait.
       *[2] Oh, et puis au diable. Venez par ici, loin des autres.
    }
evening-say-retracts =
    { $variant ->
        [0] Quelqu'un est prêt à le jurer ? Alors je… je ferais mieux de vous dire ce que j'ai vraiment vu.
        [1] C'est certain ? Ah, je savais bien que j'aurais dû me taire.
       *[2] Alors c'est impossible. Je ne dors plus depuis que j'ai juré. Voici la vérité.
    }
evening-say-jilted = Vous, { $listener } ? Depuis tout ce temps, et je l'apprends ainsi ? N'attendez rien de moi ce soir.
evening-say-cowed =
    { $variant ->
        [0] Qui vous a dit ça ? Vous n'avez pas de cœur, rétameur. Eh bien, soit.
        [1] Vous n'oseriez pas. Si, vous oseriez. Très bien.
       *[2] Je vais parler. Et je m'en souviendrai.
    }
evening-say-firm =
    { $variant ->
        [0] Je vous ai dit la vérité, et je la redirais à l'église.
        [1] Alors quelqu'un vous ment, et ce n'est pas moi.
       *[2] Croyez qui vous voudrez. Je sais ce que je sais.
    }
evening-say-that-was-all = Je vous ai tout dit, et c'était vrai. Ce n'est pas à vous que j'irais mentir.
evening-say-cornered = Alors quelqu'un a la mémoire qui flanche. Je n'ai plus rien à vous dire.
evening-say-scoffs =
    { $variant ->
        [0] Cette langue-là dirait n'importe quoi pour me voir pendre. Amenez-moi un témoin honnête.
        [1] Vous croyez cette parole-là ? Trouvez quelqu'un qui n'a rien à y gagner.
       *[2] Évidemment. Demandez donc à quelqu'un de désintéressé.
    }
evening-say-unmoved =
    { $variant ->
        [0] Et après ? Ça ne contredit pas ce que j'ai dit.
        [1] L'un n'empêche pas l'autre, si ? Vous me gâchez ma soirée.
       *[2] Je ne vois pas en quoi ça me regarde.
    }

evening-say-grudging =
    { $variant ->
        [0] Vous savez bien que je ne viens pas vous voir par plaisir.
        [1] Ne faites pas cette tête. Je ne suis pas là pour vous.
       *[2] Je vais faire court, cela vaudra mieux pour nous deux.
    }
evening-say-plead =
    { $variant ->
        [0] Je viens pour { $accused }. Vous n'allez tout de même pas laisser faire ça.
        [1] Faisons quelques pas. C'est au sujet de ce soir, et { FORM($accused, "de") }.
       *[2] Vous connaissez { $accused }. Vous lui trouvez vraiment une tête de bandit ?
    }
evening-say-doubts =
    { $variant ->
        [0] Je n'ai rien contre { $accused }. Mais il y a un témoin.
        [1] J'aimerais le croire. Seulement, qui d'autre aurait pu le faire ?
       *[2] À ma table, tout le monde dit que c'est { $accused }.
    }
evening-say-mind-grudge = Après tout ce que { $accused } m'a fait ? Vous en demandez beaucoup.
evening-say-mind-witness = Mais il y a un témoin. Pourquoi irait-on inventer cela ?
evening-say-mind-accuser = { $accuser } ne m'a jamais menti.
evening-say-mind-smeared = Vous ne savez pas ce que { $accuser } vient de me raconter.
evening-say-mind-follower = Je n'entends rien à ces choses. Je comptais voter comme on me le dirait.
evening-say-mind-circle = À ma table, tout le monde dit que c'est { $accused }.
evening-say-mind-culprit = Quelqu'un l'a bien fait. Si ce n'est pas { $accused }, alors qui ?
evening-say-plead-spouse = Je me réveillerai près de vous demain, et tous les jours d'après. Que ce soit avec fierté.
evening-say-plead-parent = Ce n'est pas pour jeter des pierres avec la foule que je vous ai appris à marcher.
evening-say-plead-child = C'est vous qui m'avez appris à défendre les gens. Ce n'étaient que des mots ?
evening-say-plead-sibling = Vous savez ce qu'aurait fait notre mère.
evening-say-plead-sweet = J'ai vu comme vous me regardez. Je vous en estimerais tellement plus.
evening-say-try-again =
    { $variant ->
        [0] J'ai mal tourné ça. Redites-moi ce qui vous retient.
        [1] Je n'écoutais pas, tout à l'heure. Maintenant, si.
       *[2] Accordez-moi encore une minute.
    }
evening-say-plead-more =
    { $variant ->
        [0] La route du col, avec l'hiver qui vient. Vous voulez avoir ça sur la conscience ?
        [1] Alors ne le faites pas pour { $accused }. Faites-le parce que je vous le demande.
       *[2] La prochaine fois, ce sera peut-être vous qu'on jugera, et je parlerai pour vous aussi.
    }
evening-say-plead-yes =
    { $nature ->
        [blunt] Bon. Nous serons deux imbéciles.
        [charming] Comment vous refuser quoi que ce soit ? Vous aurez ma main, levée bien haut.
        [cheerful] Allez, va ! Je n'ai jamais supporté les fins tristes.
        [discreet] Je le ferai. Ne dites à personne que nous avons parlé.
        [forgiving] Vous avez raison. Nous avons tous fait pire, et on nous a gardés.
        [generous] Cela me coûte une voix, et cela coûterait tout { FORM($accused, "au") }. Bien sûr.
        [gossip] Eh bien ! Attendez que je raconte aux autres que j'ai changé d'avis.
        [loyal] Où vous serez, je serai. Il en a toujours été ainsi.
        [proud] Je l'avais déjà décidé. Il se trouve que vous êtes de mon avis.
        [shy] Si vous restez à côté de moi. Tout à côté.
        [suspicious] Je ne me fie à personne dans cette affaire. Mais à vous un peu plus qu'aux autres.
        [trusting] Si vous le dites, c'est que c'est vrai.
        [vengeful] Soit. Mais le vrai coupable aura affaire à moi.
       *[other] C'est bien parce que c'est vous… D'accord.
    }
evening-say-plead-no =
    { $variant ->
        [0] C'est le rétameur qui vous envoie ? Dites-leur à tous les deux que mon opinion est faite.
        [1] Épargnez-moi vos sermons. Le mal est fait, et quelqu'un va payer.
       *[2] Plus vous suppliez, plus { $accused } a l'air coupable. Bonsoir.
    }
evening-say-not-from-you =
    { $variant ->
        [0] Vous avez peut-être raison. Mais nous n'avons jamais été proches, et je ne vous suivrai pas.
        [1] Venant d'un ami cher, cela m'aurait touché le cœur. De vous, c'est seulement habile.
       *[2] Je n'ai rien à répondre, et ça ne me plaît pas. Envoyez-moi quelqu'un en qui j'ai confiance.
    }
evening-say-not-even-for-you = Je ferais bien des choses pour vous, vous le savez. Mais cela ne répond pas à ce qui me trouble.
evening-say-vouch =
    { $variant ->
        [0] { $player } est honnête. Vous pouvez lui parler franchement.
        [1] Écoutez donc { $player }, voulez-vous ? Pour me faire plaisir.
       *[2] Je confierais ma dernière cuillère { FORM($player, "au") }. Faites-en autant.
    }
evening-say-vouch-yes =
    { $variant ->
        [0] Les amis de mes amis… J'écouterai.
        [1] Votre parole me suffit.
       *[2] Il est vrai que vous vous trompez rarement sur les gens.
    }
evening-say-vouch-no =
    { $variant ->
        [0] Un étranger, avec son baluchon et toutes ses questions ? Non.
        [1] Alors vous êtes encore plus bête que je ne croyais.
       *[2] Je choisis mes amis moi-même, merci bien.
    }
evening-say-mediate =
    { $variant ->
        [0] Nous n'avons jamais été proches, et c'est un peu ma faute. Voici ma main.
        [1] Quoi qu'il y ait entre nous, j'aimerais l'enterrer ce soir.
       *[2] J'avais trop d'orgueil pour venir plus tôt. Si on repartait du bon pied ?
    }
evening-say-smear = { $accuser } vient de me dire : « { $quote } » C'est vrai ?
evening-say-deny-smear =
    { $variant ->
        [0] Cette histoire vous a été servie avec un verre. M'avez-vous jamais vu faire une chose pareille ?
        [1] Pas un mot n'est vrai. Pourquoi, à votre avis, cela ne sort-il que ce soir ?
       *[2] Regardez-moi, et dites-moi que vous y croyez.
    }
evening-say-old-score =
    { $score ->
        [s0] Vos poules ont mangé mes haricots deux étés de suite, et vous avez ri.
        [s1] J'ai veillé un enfant malade toute une nuit, et vous avez protesté contre le bruit.
        [s2] Vous avez déplacé la borne. D'un pied, peut-être, mais vous l'avez déplacée.
        [s3] Vous avez mon échelle depuis six ans. Je la vois de ma fenêtre.
        [s4] Je vous ai fait une seule confidence, et on me l'a répétée à la pompe.
        [s5] Tout le village est venu enterrer mon père. Sauf une personne.
       *[s6] Vous avez imité ma démarche, au repas des moissons. Tout le monde a ri, et j'étais derrière vous.
    }
evening-say-old-score-owned =
    { $score ->
        [s0] J'ai ri, c'est vrai. Je réparerai la clôture moi-même, si je suis encore là.
        [s1] Je m'entends encore le dire, toutes les nuits. Comment va le petit ?
        [s2] C'était plutôt deux pieds. Je la remettrai dimanche.
        [s3] Passé la première année, j'ai eu trop honte pour la rapporter.
        [s4] Je voulais qu'on m'écoute, pour une fois. Je n'avais rien à moi à raconter.
        [s5] J'ai fait le chemin jusqu'à la grille. Je l'aimais bien, et je n'ai pas pu entrer.
       *[s6] J'ai vu votre visage, trop tard. Je ne l'ai jamais refait.
    }
evening-say-own-up =
    { $variant ->
        [0] C'est vrai, et j'en ai honte depuis. Voici ma main.
        [1] Je sais. J'aurais dû venir bien avant d'avoir besoin de vous.
       *[2] J'avais trop d'orgueil pour demander pardon. Je le fais maintenant.
    }
evening-say-mediate-yes =
    { $variant ->
        [0] Je comptais vous en vouloir jusqu'à ma mort. Oh, et puis soit.
        [1] Je n'aurais jamais cru entendre ça de vous. Asseyez-vous.
       *[2] Je vous jugeais peut-être mal. Vous aurez ma voix.
    }
evening-say-mediate-no =
    { $variant ->
        [0] C'est maintenant que vous venez ? Ce soir, justement ? Je me demande bien pourquoi.
        [1] De belles paroles. Ce soir, vous diriez n'importe quoi.
       *[2] Non. Il me faut plus que votre parole.
    }
evening-say-invite =
    { $variant ->
        [0] Vous n'avez pas l'air à votre place, ici. Venez vous asseoir avec nous.
        [1] Il y a un tabouret libre à notre table, et on y cause mieux.
       *[2] Laissez ceux-là marmonner. On vous a gardé une place.
    }
evening-say-invite-yes =
    { $variant ->
        [0] Ils ne verront même pas que je ne suis plus là. Allons-y.
        [1] Ma foi, ce n'est pas de refus.
       *[2] J'espérais bien que quelqu'un me le proposerait.
    }
evening-say-invite-no =
    { $variant ->
        [0] Avec votre bande ? Je suis bien où je suis.
        [1] Et laisser les miens ? Pas ce soir.
       *[2] Je sais ce que cette place me coûterait à minuit.
    }
evening-say-introduce = { $player } trouve que nous devrions danser. Qu'en dites-vous ?
evening-say-introduce-yes = Eh bien, pourquoi pas ? Gardez-moi la dernière.
evening-say-introduce-no = J'aimerais mieux danser avec la pompe.

evening-say-gift =
    { $variant ->
        [0] C'est pour vous{ part-evening-hail }.
        [1] Un petit quelque chose{ part-evening-hail }.
       *[2] Tenez{ part-evening-hail }. Ne me remerciez pas.
    }
evening-say-praise =
    { $variant ->
        [0] Que ferait-on sans vous{ part-evening-hail } ?
        [1] Des mains d'or et le cœur avec{ part-evening-hail }.
       *[2] Je le dirai devant n'importe qui : bravo{ part-evening-hail }.
    }
evening-say-insult =
    { $variant ->
        [0] J'ai connu des navets plus futés que vous{ part-evening-hail }.
        [1] Même votre chien fait un détour en vous voyant{ part-evening-hail }.
       *[2] Vous vendriez la cloche pour garder la corde{ part-evening-hail }.
    }
evening-say-apologize =
    { $variant ->
        [0] J'ai eu tort{ part-evening-hail }.
        [1] Restons-en là{ part-evening-hail }.
       *[2] Sans rancune{ part-evening-hail } ?
    }
evening-say-toast =
    { $variant ->
        [0] C'est ma tournée{ part-evening-hail }.
        [1] Votre verre est vide{ part-evening-hail } !
       *[2] À la vôtre{ part-evening-hail }.
    }
evening-say-delighted =
    { $variant ->
        [0] Comment avez-vous deviné ? J'en rêve depuis un an.
        [1] Pour moi ? Oh, il ne fallait pas. Non, non, ne reprenez rien !
       *[2] Ça, c'est un cadeau. Que puis-je faire pour vous ?
    }
evening-say-pleased =
    { $nature ->
        [blunt] C'est pour m'acheter. Mais c'est bien choisi.
        [charming] Vous avez un goût exquis, pour un rétameur.
        [cheerful] Un cadeau, et ce n'est même pas ma fête !
        [discreet] Glissez-le sous le banc. Merci.
        [forgiving] Quoi que j'aie dit des rétameurs, je le retire.
        [generous] Il va falloir que je vous trouve quelque chose, maintenant.
        [gossip] Qui vous l'a dit ? Non, taisez-vous. Que vous a-t-on dit d'autre ?
        [loyal] Je n'oublie jamais une bonté.
        [proud] Je lui trouverai bien un usage.
        [shy] Oh. Pour moi ? Oh.
        [suspicious] Que voulez-vous en échange ? Non, je le garde.
        [trusting] Je savais bien que vous aviez bon cœur.
        [vengeful] Je tiens aussi la liste de ceux qui m'ont fait du bien. Elle est plus courte.
       *[other] Eh bien ! C'est gentil.
    }
evening-say-gift-no = Que voulez-vous que j'en fasse ?
evening-say-praise-no = Gardez votre miel pour d'autres.
evening-say-insult-no =
    { $variant ->
        [0] Comment osez-vous !
        [1] Je m'en souviendrai.
       *[2] Répétez un peu, pour voir.
    }
evening-say-undeceived =
    { $variant ->
        [0] Et dire que j'ai tout cru ! Je ne peux pas voter contre { $accused } après cela.
        [1] On s'est donc joué de nous. { $accused } aura ma voix.
       *[2] J'ai failli chasser { $accused } pour cela ? Il faut que ça se sache.
    }
evening-say-undeceived-kin = { $a } a fait ça ? Ma propre famille. Voilà pourquoi personne ne me regarde en face, à la maison. Je ne peux pas lever la main pour ça.
evening-say-robbed = À moi ? Et après, on s'assied à ma table, et on demande si je m'en sors. { $accuser } peut toujours courir après ma voix.
evening-say-own-news = C'est moi qui vous l'ai dit. Mais vous avez raison : je l'ai tu trop longtemps.
evening-say-pass-on =
    { $variant ->
        [0] Tiens donc. J'en connais que cela intéressera.
        [1] Vraiment ? Je ne vais pas garder cela pour moi.
       *[2] C'est trop beau pour le taire. Excusez-moi.
    }
evening-passed-on = { $a } en parle à son entourage : { $names }.
evening-say-belief =
    { $variant ->
        [0] Pas possible ! Vraiment ?
        [1] Voilà qui change tout.
       *[2] Je m'en doutais.
    }
evening-say-doubt =
    { $variant ->
        [0] C'est vous qui le dites.
        [1] Hum. Peut-être.
       *[2] J'attendrai de l'entendre d'un ami.
    }
evening-say-denial = C'est un mensonge, et vous le savez !

evening-say-bell = La cloche sonne minuit. Le village fait cercle.
evening-say-hearing =
    { $variant ->
        [0] Vous n'avez pas chômé, { $player }. Parlez, et ensuite nous voterons sur le sort { FORM($accused, "de") }.
        [1] Nous savons tous que c'est { $accused }. Si { $player } en sait plus long, nous écoutons.
       *[2] Eh bien, { $player } ? Si ce n'est pas { $accused }, qui est-ce ?
    }
evening-say-slandered = Mais d'abord : { $player } raconte partout { FORM($news, "que") }. C'est un mensonge. Souvenez-vous-en, quoi qu'on vous dise ensuite.
evening-say-naming = Ce n'est pas { $accused } qui a fait cela. C'est vous, { $suspect }.
evening-say-denies =
    { $variant ->
        [0] Moi ? Vous me connaissez tous depuis des années, et { $player } depuis ce soir !
        [1] Je n'ai rien à cacher. Qui dit le contraire ?
       *[2] C'est une infamie. Prouvez-le.
    }
evening-say-oath =
    { $variant ->
        [0] Je le jure.
        [1] C'est la vérité, mot pour mot.
       *[2] J'en fais le serment.
    }
evening-say-own-word = Vous avez menti sur cette nuit-là, { $listener }. Vous me l'avez dit vous-même.
evening-say-brazen =
    { $variant ->
        [0] Belle histoire. Elle ne prouve rien.
        [1] Et cela prouve que c'est moi ?
       *[2] C'est tout ? Cela peut vouloir dire n'importe quoi.
    }
evening-say-falls-back =
    { $variant ->
        [0] Soit, j'ai menti ! Mais je peux m'expliquer. Faut-il le dire devant tout le monde ?
        [1] D'accord. Ce n'était pas tout à fait ça. Vous regretterez de me l'avoir fait dire.
       *[2] Bon, j'ai arrangé la vérité. Ce n'est pas un crime.
    }
evening-say-proved = À cela, il n'y a rien à répondre. Ceux qui voulaient un coupable fixent { $named }.
evening-say-unsays = Quoi que je vous aie dit dans un coin, personne d'autre ne l'a entendu. Voici ma version.
evening-say-counted = Le compte est fait. Personne ne rentre. Un à un, tous se tournent vers { $named }.
evening-say-condemned-accused = Vous avez essayé, { $player }. Je vous ai vu courir de porte en porte. J'emporterai cela.
evening-say-condemned-accuser = Vous avez jusqu'à l'aube. Un seul sac.
evening-say-condemned = On compte deux fois, et c'est deux fois pareil. Personne ne regarde { $accused }.
evening-say-spared-accused = Mes genoux me lâchent. Tenez-moi un instant, { $player }. J'avais déjà donné mes poules.
evening-say-spared-accuser = Restez donc. Mais quelqu'un l'a fait, et j'aurai l'œil sur votre porte.
evening-say-spared = On compte deux fois. Quelqu'un crie de joie, on le fait taire, puis tout le monde crie. { $accused } reste.
evening-say-rattled =
    { $nature ->
        [blunt] Allez au diable. Tous autant que vous êtes.
        [charming] Voyons, mes amis. Mieux vaut en rire, n'est-ce… non ?
        [cheerful] C'est une farce ! Hein ? Dites-moi que c'est une farce.
        [discreet] Je préférerais ne pas répondre.
        [forgiving] Je ne vous en veux pas de l'avoir dit. Mais comme j'aurais aimé votre silence.
        [generous] Après tout ce que je vous ai donné. À tous.
        [gossip] Demain, tout le village en parlera. De moi !
        [loyal] Personne ne m'a prêté la main. Enfin, il n'y avait rien à faire.
        [proud] Je ne vais pas rester là à me faire… Je ne vais pas…
        [shy] Arrêtez de me regarder, s'il vous plaît.
        [suspicious] Vous êtes tous de mèche. C'est un coup monté.
        [trusting] Et moi qui croyais à votre amitié.
        [vengeful] Je n'oublierai pas un visage de ce cercle.
       *[other] Ce n'est pas… Il faisait noir. Arrêtez de me regarder comme ça, tous !
    }
evening-say-shaken =
    { $variant ->
        [0] Quoi ? Et je ne l'apprends que maintenant ?
        [1] Ce n'est pas possible. Non, pas possible.
       *[2] Vous auriez pu le dire il y a trois jours !
    }
evening-say-scandal = Qui vous a dit ça ? Ce n'est pas ce que vous croyez ! Ne me regardez pas ainsi, vous tous.
evening-say-so-what =
    { $variant ->
        [0] Et quel rapport ?
        [1] C'est censé prouver quelque chose ?
       *[2] { $player } nous fait perdre notre nuit.
    }
evening-say-breaks =
    { $variant ->
        [0] Assez ! Oui. C'est moi. Vous voilà tous contents ?
        [1] Arrêtez. Par pitié, arrêtez. C'est moi qui l'ai fait.
       *[2] Oh, et puis à quoi bon ? Oui. C'est moi.
    }
evening-say-how =
    { $crime ->
        [strongbox] Tout est sous la pierre de mon âtre, jusqu'au dernier sou. Je n'ai pas pu le dépenser.
        [sluice] J'ai tourné à m'en rompre les bras. J'ai entendu l'eau jusque chez moi.
        [hives] J'ai des piqûres partout, sous ces manches. Je pensais que quelqu'un le remarquerait.
        [fold] Je voulais seulement qu'elles s'égarent. Puis j'ai entendu hurler, et j'ai tiré la couverture sur ma tête.
        [angel] Il a fallu trois coups. Elle a gardé son petit sourire jusqu'au bas de la pente.
        [cheese] J'en mange depuis trois jours. Il en reste quatre-vingts livres. Je ne veux plus jamais voir de fromage.
        [boat] Elle est partie si doucement. J'ai failli la suivre à la nage.
        [diary] J'ai d'abord tout lu, en une nuit. Le feuillet sur moi était blanc. C'est ça qui m'a décidé.
       *[barn] Je n'ai eu qu'à renverser la lanterne. J'ai regardé jusqu'à ce que le toit s'effondre.
    }
evening-say-why =
    { $motive ->
        [debt] Quatre-vingts écus pour lundi, et j'en ai six. Vous étiez d'une telle patience, { $accused }. C'est votre patience que je n'ai pas supportée.
        [spring] Trois étés que je passe avec mes seaux devant votre source, { $accused }, et que je l'écoute couler. Je finissais par l'entendre en dormant.
        [weights] Vous avez vu mes faux poids, { $accused }, et vous n'avez rien dit. Chaque jour, j'attendais que vous parliez. Ce n'est pas une vie.
        [will] Onze ans que je coupe les ongles de pied de cette vieille. Vous lui portez deux fois la soupe, { $accused }, et elle vous laisse la maison.
        [rescue] Vous m'avez sauvé la vie, { $accused }, et depuis, il me faut dire merci tous les jours. Savez-vous ce que cela pèse ?
        [name] Je vis ici sous un faux nom. Le vrai est promis à la potence, et il ne vous manquait plus que deux lettres, { $accused }.
        [grave] Mon frère avait six ans, { $accused }. Vous étiez enfant aussi, et vous avez quitté la mare des yeux une minute. Mais on vous a permis d'oublier. Il n'est jamais rentré. Je voulais que vous non plus.
        [rhyme] Ils la chantent sous ma fenêtre, { $accused }. Ils la chanteront à mon enterrement. Et vous, ça vous a pris un instant.
        [spite] Ce n'était pas contre vous, { $accused }. Je voulais que le rétameur fasse tout ce chemin, et qu'il perde.
        [horse] Ce cheval, je l'ai gardé. Chaque soir, je le promène autour du pré, en pensant à ce que cet argent devait payer.
        [stocks] Ma mère était venue à la foire, ce jour-là. Elle est restée à m'essuyer la figure, entre deux trognons.
        [bread] Nous avons fait bouillir les semences, et puis le harnais. De ma porte, je sentais votre four.
        [field] Mon père est enterré en haut de ce champ. Je dois demander la permission pour aller le voir.
        [snow] J'ai perdu deux orteils, cette nuit-là. Depuis le chemin, je vous ai regardé{ FORM($accuser, "e") } souffler la lampe.
        [wages] Cet argent, c'était notre toit. Voilà deux hivers que nous dormons sous une bâche.
        [ring] C'est tout ce qui me restait de ma grand-mère. Vous vous en servez pour caler une fenêtre.
        [woodpile] Nous avons brûlé les chaises, puis le berceau. Du lit, on voyait votre feu de joie.
        [snow-boots] Je les compte chaque soir. Il y en a toujours huit. Et vous ne les avez même pas portées.
        [sheepdog] Elle est revenue à pied. Quinze lieues. Je l'ai trouvée à la barrière, au matin, froide depuis des heures.
        [grave-plot] Elle était à côté de ma mère. Vous y rangez vos râteaux.
        [epitaph] Elle est payée, alors on s'en servira. Voilà ce que je serai, pour toujours. Un mot.
        [grandfather] Vous me l'avez rendu dans un sac. Il y avait des morceaux de quelqu'un d'autre.
        [recipe] Cinq générations, et elle porte votre nom. Et vous mettez trop de muscade.
        [marrow] Je l'avais veillée pendant deux gelées. Et vous avez regardé avant de vous asseoir. Je l'ai vu.
        [small-table] On m'a coupé ma viande. Devant tous ceux que j'aime.
        [sand-candle] Il s'est éteint au milieu du nom de mon père. Et ici, quand il s'éteint, on se tait.
        [nets] La mer en était tout argentée. Nous avons mangé des berniques jusqu'en juin.
        [salvage] Vous teniez la rame juste hors de portée, le temps de convenir du prix.
        [steam] Il y en a une que vous avez gardée. Elle disait « viens ». Elle vous servait de signet.
        [blind-wall] J'avais un quart d'heure de soleil, l'après-midi. J'y mettais mes mains.
        [sickbed] Ce n'était qu'un nom. Je le taisais depuis des années. Cette personne change de trottoir, maintenant.
       *[other] Et cela ne vous a jamais coûté une nuit de sommeil, { $accuser }. Je voulais vous en faire perdre une.
    }
evening-say-confession =
    { $variant ->
        [0] Et quand ils sont venus vous chercher, { $accused }, je les ai laissés faire. C'est ça, le pire.
        [1] Je n'ai jamais voulu que ça retombe sur vous, { $accused }. Mais quand c'est arrivé, j'ai respiré.
       *[2] Pardon, { $accused }. À chaque heure je voulais parler, et à chaque heure j'ai gardé le silence.
    }
evening-say-at-bay =
    { $variant ->
        [0] Je n'ai rien à dire. Votez, alors. Allez, votez !
        [1] Vous êtes mes voisins. Vous n'iriez pas soutenir un rétameur contre moi. Si ?
       *[2] C'est { $accused } qu'on juge, pas moi. Pas moi.
    }
evening-say-shaken-but =
    { $variant ->
        [0] Peut-être bien. Mais il n'y a pas que moi ici qui aimerais vous voir partir, { $accused }. Qu'on vote.
        [1] Je ne sais plus que penser. Mais l'accusation est portée, et il faut voter.
       *[2] Preuve ou pas, chacun vote à sa guise. À main levée, voisins.
    }
evening-say-holds-out =
    { $variant ->
        [0] Regardez autour de vous, { $player }. Qui vous croit, ici ?
        [1] C'est fini ? Alors je n'ai rien à répondre.
       *[2] Jolie histoire. Allez donc la raconter au village d'à côté.
    }
evening-say-wrong-name = Ce n'est pas moi, et il y a ici des gens qui le savent !
evening-say-bears-out = C'est vrai. Nous étions ensemble toute cette nuit-là. Vous avez couvert de honte deux personnes pour rien, rétameur.
evening-say-sorry =
    { $variant ->
        [0] Je vous aurais jeté{ FORM($accused, "e") } sur la route du col avant l'aube. Je retire ce que j'ai dit, { $accused }. Tout.
        [1] Je voulais que ce soit vous, { $accused }. Voilà la vérité, et j'en ai honte.
       *[2] J'ai eu tort à votre sujet. Je ne vous demande pas de me pardonner, { $accused }.
    }
evening-say-who-else =
    { $variant ->
        [0] De beaux discours, et pas l'ombre d'une preuve contre un autre. Dormirez-vous tranquilles, avec le coupable à côté ?
        [1] Si ce n'est pas { $accused }, qui est-ce ? Le rétameur n'a rien à montrer. Demain, il aura passé le col. Pas vous.
       *[2] On vous a cajolés et suppliés toute la soirée. Vous a-t-on montré un autre coupable ? Alors pensez à vos granges.
    }
evening-say-dirty-hands =
    { $variant ->
        [0] Et voyez qui plaide pour { $accused }. Dois-je leur dire à quoi vous avez passé la soirée, rétameur ?
       *[1] L'innocence a-t-elle besoin de tels amis ? Tout le village va savoir ce que vous avez fait ce soir, rétameur.
    }
evening-say-not-that-one = { $a } ? Qui peut y croire, ici ? C'est son bon cœur qui parle, et { $accused } se cache derrière.
evening-won-back = Cela fait mouche chez { $names }.
evening-say-insists =
    { $variant ->
        [0] Des mots, rien que des mots. C'est vous que j'accuse, { $accused }, et je le maintiens.
        [1] Rien de tout cela ne répare le tort qu'on m'a fait. Votons.
       *[2] Nous en avons assez entendu. Votez, voisins.
    }
evening-say-cleared =
    { $variant ->
        [0] Je vous l'avais dit, et redit. Je veux seulement rentrer chez moi.
        [1] Tout ce temps, presque personne n'a soutenu mon regard. Regardez-moi, maintenant.
       *[2] Merci, { $player }. Il y aura toujours un bol pour vous chez moi.
    }
evening-say-spare-them = Ne chassez pas { $named } sur un simple mot. C'est ce que vous êtes en train de me faire.
evening-say-last-word =
    { $variant ->
        [0] Je ne peux pas vous forcer à me croire. Je peux seulement dire que ce n'est pas moi.
        [1] J'ai vécu toute ma vie parmi vous. Pensez-y, et puis votez.
       *[2] Si je pars, le coupable, lui, restera votre voisin.
    }
evening-say-last-word-proved =
    { $variant ->
        [0] Vous avez tous entendu. Je n'ai rien à ajouter.
        [1] Voilà trois jours que je vous le dis. Vous en croirez peut-être vos oreilles.
       *[2] Je veux seulement dormir dans mon lit.
    }

## Overheard in the village. $b may be the player.

evening-say-gossip =
    { $variant ->
        [0] Vous saviez { FORM($news, "que") } ?
        [1] Il paraît { FORM($news, "que") }.
       *[2] Gardez ça pour vous, mais { $news }.
    }
evening-say-made-it-up = Alors { FORM($b, "a") } tout inventé !
evening-say-smitten =
    { $variant ->
        [0] { $b_pronouns ->
            [you] Vous avez toujours eu cette allure ?
           *[other] { FORM($b, "a") } toujours eu cette allure ?
        }
        [1] Oh. Bonsoir{ part-evening-hail-b }.
       *[2] Vous me gardez une danse{ part-evening-hail-b } ?
    }
evening-say-jealous = Qu'est-ce qu'on peut bien { $b_pronouns ->
        [you] vous trouver
       *[other] trouver { FORM($b, "au") }
    } de plus qu'à moi ?
evening-say-stay =
    { $variant ->
        [0] Moi, je dis { FORM($accused, "que") } doit rester.
        [1] Je ne peux pas chasser { $accused }.
       *[2] J'ai repensé { FORM($accused, "au") }. Ce n'est pas juste.
    }
evening-say-banish =
    { $variant ->
        [0] { $accused } doit partir.
        [1] C'est triste pour { $accused }, mais c'est non.
       *[2] Il n'y a pas de fumée sans feu.
    }
evening-say-wronged = Je vous l'avais dit en confidence !
evening-say-smeared =
    { $variant ->
        [0] Je l'ignorais. Et dire qu'on a failli m'attendrir !
        [1] Vraiment ? Alors { $accused } n'a rien à attendre de moi.
       *[2] Voilà qui change tout. Resservez-moi.
    }
evening-say-could-guard = { $accuser } ira de votant en votant, et on vous préviendra chaque fois. Avec un cadeau de votre part, { $a } aurait refusé ce verre.
evening-say-sends-off =
    { $nature ->
        [blunt] Je sais ce qu'il y a dans ce verre, et ce n'est pas que de la bière. Du vent.
        [charming] Comme c'est aimable. Mais on m'a fait une meilleure offre.
        [cheerful] Non merci ! J'ai décidé que le rétameur me plaisait.
        [discreet] Je crois que j'aime mieux ne pas l'entendre.
        [forgiving] Quoi que vous veniez m'apprendre, c'est déjà pardonné.
        [generous] Gardez vos sous. Vous avez assez perdu cette semaine.
        [gossip] Pour une fois dans ma vie, je ne veux pas savoir.
        [loyal] J'ai donné ma parole ailleurs.
        [proud] Ai-je une tête à me vendre pour un verre ?
        [shy] Je… non. Non merci. Laissez-moi, s'il vous plaît.
        [suspicious] De votre vie, vous ne m'avez payé un verre. Pourquoi ce soir ?
        [trusting] Le rétameur m'avait bien dit que vous essaieriez. Et vous voilà !
        [vengeful] Je n'ai pas oublié votre dernière confidence. Allez-vous-en.
       *[other] Épargnez votre salive.
    }
evening-say-rebuff = Épargnez votre salive, { $b }.

## The feed. $a or $b may be the player, unless it is a favour.

evening-feed-told = { part-evening-a-has-b } dit{ part-evening-to-b } { FORM($news, "que") }
evening-feed-caught = { part-evening-a-has-b } pris{ part-evening-b } en flagrant délit de mensonge
evening-feed-wronged = { FORM($a, "a") } appris que vous aviez trahi son secret
evening-feed-making-for = { $a } se dirige vers { $b }
evening-feed-rebuff = { FORM($a, "a") } envoyé promener { $b }, par amitié pour vous
evening-feed-stay = Désormais pour { FORM($accused, "que") } reste : { $names }
evening-feed-banish = Désormais pour bannir { $accused } : { $names }
evening-feed-because = { $text }. { $a } { $why }
evening-feed-turn = Un tournant
evening-feed-smitten = { FORM($a, "a") } un faible pour { $b }
evening-feed-jilted = { $a_pronouns ->
        [you] { $b } vous a délaissé{ FORM($a, "e") }
       *[other] { FORM($b, "a") } délaissé { $a }
    } pour { $rival }
evening-feed-warmer = { FORM($a, "a") } plus de sympathie pour { $b }
evening-feed-cooler = { FORM($a, "a") } moins de sympathie pour { $b }
evening-feed-company = { FORM($a, "a") } rejoint le cercle { FORM($names, "de") }
evening-feed-talk-white = { FORM($a, "est") } en train de rire avec { $b }
evening-feed-talk-green = { FORM($a, "est") } en train de bavarder avec { $b }
evening-feed-talk-yellow = { FORM($a, "est") } en train de tâter le terrain avec { $b }
evening-feed-talk-red = { FORM($a, "est") } en pleine chamaillerie avec { $b }
evening-feed-talk-black = { FORM($a, "est") } en pleine dispute avec { $b }
evening-feed-talk-clear = { FORM($a, "est") } en train de faire connaissance avec { $b }
evening-feed-plead-yes = { FORM($a, "a") } plaidé pour { $accused }, et { FORM($b, "a") } prêté l'oreille
evening-feed-plead-no = { FORM($a, "a") } plaidé pour { $accused }, et { $b } n'a fait que se braquer
evening-feed-vouch-yes = { FORM($a, "a") } répondu de vous auprès { FORM($b, "de") }
evening-feed-vouch-no = { FORM($a, "a") } répondu de vous, et { $b } n'a rien voulu entendre
evening-feed-mediate-yes = { FORM($a, "a") } fait la paix avec { $b }
evening-feed-mediate-no = { FORM($a, "a") } tendu la main, et { $b } l'a refusée
evening-feed-invite-yes = { FORM($a, "a") } attiré { $b } dans un nouveau cercle
evening-feed-invite-no = { FORM($b, "a") } refusé de s'asseoir avec { $a }
evening-feed-introduce-yes = { $a } et { $b } ont décidé de danser ensemble
evening-feed-introduce-no = { FORM($b, "a") } refusé de danser avec { $a }
evening-watch-tally = { $votes } voix pour { FORM($accused, "que") } reste ; il en faut { $needed }

## The ending

evening-ending-truth = La vérité éclate
evening-ending-mercy = La clémence, sans réponse
evening-ending-lie = Le salut par le mensonge
evening-ending-scapegoat = Un bouc émissaire
evening-ending-too-late = La vérité n'a pas suffi
evening-ending-wrong-name = Le mauvais nom
evening-ending-caught = Le mensonge éventé
evening-ending-banished = Le bannissement
evening-end-truth = Tout le monde s'écarte { FORM($culprit, "de") }. { $accused } rentre à la maison, lavé{ FORM($accused, "e") } de tout soupçon.
evening-end-mercy = Ils ne peuvent s'y résoudre. { $accused } reste, et quelqu'un dormira mal.
evening-end-lie = { $accused } reste, sur la foi d'une histoire que vous avez inventée. Partez avant qu'on ne la vérifie.
evening-end-scapegoat = { $accused } reste. { $scapegoat }, qui n'y était pour rien, prend la route du col à l'aube.
evening-end-too-late = Certains croient que c'était { $culprit }. Ils chassent { $accused } malgré tout.
evening-end-wrong-name = Après cela, plus personne ne vous écoute. { $accused } prend la route du col, et { $culprit } rentre se coucher.
evening-end-caught = Votre histoire s'est écroulée devant tout le monde, et la dernière chance { FORM($accused, "de") } avec elle.
evening-end-banished = { $accused } prend la route du col avec un seul sac, sans se retourner.

evening-score-votes = { $n } de votre côté
evening-score-named = Le bon nom prononcé
evening-score-slip = Le mot de trop, relevé
evening-score-opened = { $n } { PLURAL($n, "langue déliée", "langues déliées") }
evening-score-favours = { $n } { PLURAL($n, "démarche réussie", "démarches réussies") }
evening-score-wronged = { $n } { PLURAL($n, "secret", "secrets") } dont vous avez abusé

evening-story-truth = Ce qui s'est vraiment passé
evening-story-hearing = L'audience
evening-story-choices = Vos choix
evening-story-favour = D'ami en ami
evening-story-misstep = Un mot de trop
evening-story-sequel = De fil en aiguille
evening-truth-culprit = C'est { $culprit } qui a fait le coup.
evening-truth-deed =
    { $crime ->
        [strongbox] vidé le coffre
        [sluice] ouvert la vanne
        [hives] brisé les ruches
        [fold] ouvert aux loups
        [angel] décapité l'ange
        [cheese] volé le grand fromage
        [boat] coulé la barque
        [diary] affiché le journal
       *[barn] mis le feu à la grange
    }
evening-truth-blame = Alors { FORM($culprit, "a") } { $deed }, et laissé accuser { $accused }.
evening-truth-frame = Alors { FORM($culprit, "a") } { $deed }, exprès pour faire accuser { $accused }.
evening-truth-shield = { $culprit } a pu compter sur le mensonge { FORM($names, "de") }.
evening-truth-paid = { $a } n'avait rien vu, et avait vendu son serment { FORM($accuser, "au") }.
evening-truth-witness = { $a } n'avait vu qu'une silhouette, et ne demandait qu'à lui donner un nom.
evening-truth-alibi = { $a } était avec { $b } cette nuit-là, { $excuse ->
        [affair] pour un rendez-vous d'amour.
        [dice] à jouer aux dés.
        [poaching] à vider les truites de l'abbé.
        [still] à surveiller un alambic.
        [letters] à écrire une farce.
        [runaway] à soigner un déserteur.
        [spirits] à appeler les morts.
        [salt] à ensacher du sel de contrebande.
       *[leaving] à faire des plans pour quitter le village.
    }
evening-truth-other = { FORM($a, "a") } menti aussi, mais seulement pour cacher { $excuse ->
        [affair] une liaison avec { $b }.
        [dice] une nuit à jouer aux dés avec { $b }.
        [poaching] un peu de braconnage avec { $b }.
        [still] un alambic partagé avec { $b }.
        [letters] une farce écrite avec { $b }.
        [runaway] un déserteur, abrité avec { $b }.
        [spirits] une séance de spiritisme avec { $b }.
        [salt] un peu de contrebande avec { $b }.
       *[leaving] un projet de fuite avec { $b }.
    }
evening-told-named = Vous avez désigné { $a } devant tout le village.
evening-told-swore = { FORM($a, "a") } juré { FORM($news, "que") }.
evening-told-owned = On a appris { FORM($news, "que") }.
evening-told-own-word = Vous leur avez dit { FORM($news, "que") }.
evening-told-broke-0 = Un premier témoignage a ruiné la défense { FORM($b, "de") }.
evening-told-broke-1 = { FORM($b, "a") } tenté autre chose, et { FORM($a, "a") } tout démenti.
evening-told-lie = Vous aviez raconté { FORM($news, "que") }, et cela fut démenti devant tous.
evening-told-missed = Pour le prouver, il fallait faire parler { $names }.
evening-told-silent = Vous avez tenu parole, et le coupable n'a pas été nommé.
evening-told-broke = Avec { $votes } voix de votre côté, { $a } a craqué et tout avoué.
evening-told-held-out = { FORM($a, "a") } tenu bon, sans jamais avouer.
evening-told-wronged = Mais { $a } était innocent{ FORM($a, "e") }.
evening-say-reason-retracted =
    { $variant ->
        [0] { $witness } a tout retiré. Sur quoi va-t-on voter, alors ?
        [1] Il y avait un témoin, et il n'y en a plus. Vous achèteriez une chèvre là-dessus ?
       *[2] Demandez donc { FORM($witness, "au") } de le jurer encore, et regardez bien.
    }
