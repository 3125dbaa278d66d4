## The cast

group-growers = Cultivateurs
group-smiths = Forgerons
group-traders = Marchands

place-well = Le puits
place-tavern = La taverne
place-market = Le marché
place-workshop = L'atelier
place-mill-lane = Chemin du Moulin
place-north-row = Rue du Nord
place-south-row = Rue du Sud

topic-old-ways = les traditions
topic-open-common = le pré communal
topic-song = le chant
topic-dancing = la danse
topic-fishing = la pêche
topic-dice = les dés
topic-crops = les récoltes
topic-iron = le fer
topic-prices = les prix

bond-guardian =
    { $who_gender ->
        [feminine] { PLURAL($who, "tutrice", "tutrices") }
       *[other] { PLURAL($who, "tuteur", "tuteurs") }
    }
bond-ward = { PLURAL($who, "pupille", "pupilles") }
bond-uncle = { PLURAL($who, "oncle", "oncles") }
bond-nephew = { PLURAL($who, "neveu", "neveux") }

milestone-quarter-day = Le bal du terme
milestone-lamps = On allume les lampes
milestone-dance = Le violoneux se met à jouer
milestone-last-dance = La dernière danse
milestone-last-call = Dernière tournée à la taverne

## Their history

reason-one-field = ils cultivent le même champ
reason-foundling = Ysolde a recueilli Tamsin, enfant trouvée
reason-harvests = quarante moissons côte à côte
reason-childhood = amies depuis leurs premiers pas
reason-midsummer = ils ont dansé toute la nuit de la Saint-Jean
reason-silent-love = un amour tu depuis des années
reason-neighbour = un voisin bienveillant
reason-joss-danced = Joss a dansé avec Tamsin à la Saint-Jean
reason-plough = Osgar a appris à Corin à labourer
reason-twelve-years = douze ans de mariage
reason-fever = elles se sont soignées l'une l'autre pendant la fièvre
reason-news = ils se racontent la moindre nouvelle
reason-ploughshare = un soc qui s'est fendu et n'a jamais été payé
reason-twenty-years = vingt ans de mariage
reason-apprentice = Dagna fut la meilleure apprentie de Brannoch
reason-forge = ils ont bâti la forge ensemble
reason-mill-stream = une vieille querelle au sujet du bief du moulin
reason-temper = les colères de son père
reason-notions = les idées nouvelles de son fils
reason-close = ils ont toujours été proches
reason-anvil = apprentis à la même enclume
reason-lost-pay = un mois de paie perdu aux dés contre Fenwick
reason-cart = elles ont passé le col sur la même charrette
reason-widowed = devenus veufs le même hiver
reason-pool = ils pêchent dans le même étang
reason-set-up = Aldous a lancé Fenwick dans le commerce
reason-grain-trade = associés dans le commerce du grain
reason-fence = Aldous veut clôturer le pré communal, et Ysolde s'y refuse
reason-seed = deux années de semences dues à Aldous
reason-undercut = Aldous a cassé les prix face à son étal
reason-stall = elles partagent un étal et un toit
reason-coast = elles comptent aller voir la mer ensemble
reason-ribbon = le plus beau ruban, toujours mis de côté
reason-letters = Quill écrit les lettres de Sabine
reason-ore = un chargement de mauvais minerai
reason-books = Ida tient les comptes d'Aldous

## The evening

reason-granary = les soupçons nés de l'incendie du grenier
reason-fire-raiser = il l'a traitée d'incendiaire
reason-reading = les leçons de lecture d'autrefois
reason-niece = elle est comme une nièce
reason-children = elle garde les enfants de Linnet
reason-worker = travailleuse, pour une enfant trouvée
reason-no-marriage = jamais son fils n'épousera une enfant trouvée
reason-owes-her = elle lui doit plus qu'elle ne veut le dire
reason-grower = elle ne s'est jamais fiée aux cultivateurs
reason-better-her = mieux vaut elle que lui
reason-burnt-grain = la moitié du grain brûlé était à lui
reason-wrens-friend = les amies de Wren sont ses amies
reason-iron-fence = Aldous a commandé une demi-lieue de clôture en fer
reason-years-work = la clôture, c'est un an de travail assuré
reason-ink = son meilleur client pour l'encre
reason-generous = Aldous se montre généreux ces temps-ci
reason-feeds = elle nourrit toute la forge
reason-same-part = elles chantent la même voix
reason-wedding = il l'a conduite à l'autel
reason-wire = elle lui a appris à tréfiler
reason-sums = les deux seuls à aimer le calcul
reason-market = voisines au marché
reason-wagon = ils chargent le même chariot
reason-mediated = { FORM($peacemaker, "a") } permis sa réconciliation avec { $other }
reason-struck = l'émoi causé par l'incendie
modifier-stood-up = un soutien apporté en public
reason-vouched = { $voucher } { PLURAL($voucher, "a", "ont") } répondu { FORM($friend, "de") }
reason-spoke-well = { $speaker } { PLURAL($speaker, "a", "ont") } dit du bien { FORM($other, "de") }
reason-took-a-side = une prise de parti
reason-first-impressions = les premières impressions
reason-held-out = { FORM($peacemaker, "a") } tendu la main { FORM($other, "au") }
reason-side-taken = le parti que vous avez pris
reason-charge = l'accusation
reason-second-thoughts = des doutes sur l'accusation
reason-old-kindness = un service rendu jadis
reason-good-turn = un service rendu
reason-love-letter = une lettre portée par le rétameur
reason-old-times = le bon vieux temps
reason-pressed = l'insistance déplacée { FORM($asker, "de") }
reason-called-liar = une accusation de mensonge
reason-one-act = Avant la cloche
reason-free-play = Jeu libre
reason-evening-about = Le village, du crépuscule à la cloche de minuit, où il vote sur un bannissement.
reason-evening-opening = Vous êtes Rook, rétameur. Votre tournée compte six villages, et chacun a sa loi.

deed-make-peace = { FORM($actor, "a") } fait la paix avec { FORM($target, "tonique") }
deed-toast = { part-actor-has-target } payé un verre{ part-to-target }
deed-lantern = { FORM($actor, "est") } allé{ FORM($actor, "e") } { part-to-granary } avec une lanterne
deed-curse =
    { $target_pronouns ->
        [you] { FORM($actor, "a") } juré votre ruine
        [i] { FORM($actor, "a") } juré ma ruine
       *[other] { FORM($actor, "a") } juré la ruine { FORM($target, "de") }
    }
deed-mill-race = { part-actor-has-target } un jour tiré{ part-target } du bief du moulin
deed-alibi = { FORM($actor, "a") } passé la nuit de l'incendie avec { FORM($target, "tonique") }
deed-pay-off = { part-actor-has-target } payé{ part-target } pour témoigner contre Tamsin
deed-false-weights = { part-actor-has-target } escroqué{ part-target } pendant des années avec de faux poids
deed-dice = { FORM($actor, "a") } renversé une lampe en jouant aux dés dans { part-granary }
deed-empty = { FORM($actor, "a") } vendu { part-grain } une semaine avant qu'il ne « brûle »
deed-arson =
    { $actor_pronouns ->
        [you] vous avez mis le feu de votre propre main pour vous débarrasser { FORM($target, "de") }
        [i] j'ai mis le feu de ma propre main pour me débarrasser { FORM($target, "de") }
       *[other] { FORM($actor, "a") } mis le feu de { PLURAL($actor, "sa", "leur") } propre main pour se débarrasser { FORM($target, "de") }
    }
deed-grudge = { FORM($actor, "a") } incendié le grenier par rancune envers { FORM($target, "tonique") }
deed-torch = { FORM($actor, "a") } mis le feu { part-to-granary } avec une torche
deed-debt = { FORM($actor, "a") } laissé trois ans de loyer impayés chez { FORM($target, "tonique") }
deed-poach = { part-actor-has-target } un jour volé une bourse{ part-to-target }
deed-mimic = { part-actor-has-target } singé{ part-target } en plein enterrement
deed-milk = { part-actor-has-to-target } vendu du lait coupé d'eau{ part-to-target }, pour un enfant malade
deed-cat = { FORM($actor, "a") } enfermé { $target_pronouns ->
        [you] votre chat
        [i] mon chat
        [him] son chat
        [her] son chat
       *[other] le chat { FORM($target, "de") }
    } dans le four à pain
deed-perjury = { FORM($actor, "a") } touché de l'argent pour témoigner contre { FORM($target, "tonique") }
deed-threat = { FORM($actor, "a") } juré de régler { PLURAL($actor, "ses", "leurs") } comptes avec { FORM($target, "tonique") }
deed-spite = { FORM($actor, "a") } comploté pour en finir avec { FORM($target, "tonique") }
deed-envy = { FORM($actor, "est") } prêt{ FORM($actor, "e") } à tout pour éloigner Tamsin { FORM($target, "de") }
deed-fire = { FORM($actor, "a") } mis le feu et fait retomber la faute sur { FORM($target, "tonique") }
deed-guilt = { FORM($actor, "a") } fait le coup et laissé retomber la faute sur { FORM($target, "tonique") }
deed-whereabouts = { FORM($actor, "a") } passé toute cette nuit-là avec { FORM($target, "tonique") }
deed-horse = { part-actor-has-to-target } vendu un cheval aveugle{ part-to-target }, contre un an d'économies
deed-stocks = { part-actor-has-target } cloué{ part-target } au pilori un jour de foire
deed-bread = { part-actor-has-to-target } refusé du pain{ part-to-target } l'hiver de la famine
deed-field = { part-actor-has-to-target } pris un champ{ part-to-target } avec un faux papier
deed-snow = { part-actor-has-target } jeté{ part-target } dehors sous la neige
deed-wages = { part-actor-has-to-target } volé une année de gages{ part-to-target }
deed-ring = { part-actor-has-to-target } pris un bijou de famille{ part-to-target }, pour une dette de deux sous
deed-sighting = { FORM($actor, "a") } juré { $target_pronouns ->
        [you] vous avoir vu{ FORM($target, "e") }
        [i] m'avoir vu{ FORM($target, "e") }
        [him] l'avoir vu
        [her] l'avoir vue
       *[other] avoir vu { $target }
    } s'enfuir cette nuit-là
deed-retraction =
    { $actor_pronouns ->
        [you] vous n'avez
        [i] je n'ai
       *[other] { $actor } n'{ PLURAL($actor, "a", "ont") }
    } jamais vu { $target_pronouns ->
        [you] votre visage
        [i] mon visage
        [him] son visage
        [her] son visage
       *[other] le visage { FORM($target, "de") }
    } cette nuit-là
deed-false-account = { FORM($actor, "a") } menti sur cette nuit-là, laissant peser les soupçons sur { FORM($target, "tonique") }
deed-second-account = { FORM($actor, "a") } menti une seconde fois, laissant peser les soupçons sur { FORM($target, "tonique") }
deed-false-witness = { part-actor-has-target } payé{ part-target } pour un faux témoignage

part-granary =
    { $target_pronouns ->
        [you] votre grenier
        [i] mon grenier
       *[other] le grenier { FORM($target, "de") }
    }
part-to-granary =
    { $target_pronouns ->
        [you] à votre grenier
        [i] à mon grenier
       *[other] au grenier { FORM($target, "de") }
    }
part-grain =
    { $target_pronouns ->
        [you] votre grain
        [i] mon grain
       *[other] le grain { FORM($target, "de") }
    }

## Gifts

item-ale = de la bière
item-ballad = une ballade
item-dice = des dés
item-ribbon = un ruban
item-trout = une truite

## Words that older saves hold

topic-old-ways-key = { topic-old-ways }
topic-open-common-key = { topic-open-common }
topic-song-key = { topic-song }
reason-one-field-siblings = frère et sœur, ils cultivent le même champ
reason-his-son = son fils, malgré ses lubies
reason-his-father = son père, malgré ses colères
reason-mother-and-son = mère et fils
reason-uncle-and-nephew = oncle et neveu
topic-the-weir = le barrage
