### French, model-translated. The player is addressed as "vous". Where a gender is not known, the
### masculine serves. docs/languages.md explains the variables, and FORM.

pronoun-you = vous
pronoun-i = je
pronoun-him = il
pronoun-her = elle
unnamed-player = qui vous savez

# After a preposition: "avec moi"
form-tonique =
    { $name_pronouns ->
        [i] moi
        [him] lui
        [her] elle
       *[other] { $name }
    }
form-de =
    { $name_pronouns ->
        [i] de moi
        [him] de lui
        [her] d'elle
        [you] de vous
       *[other]
            { $first ->
                [le] du { $rest }
                [les] des { $rest }
                [des] { FORM($rest, "de-seul") }
               *[other] { FORM($name, "de-seul") }
            }
    }
form-de-seul =
    { $initial ->
        [vowel] d'{ $name }
        [h] d'{ $name }
       *[other] de { $name }
    }
# After "à"
form-au =
    { $first ->
        [le] au { $rest }
        [les] aux { $rest }
       *[other] à { FORM($name, "tonique") }
    }
form-que =
    { $initial ->
        [vowel] qu'{ $name }
        [h] qu'{ $name }
       *[other] que { $name }
    }
form-le =
    { $name_number ->
        [plural] les { $name }
       *[other]
            { $initial ->
                [vowel] l'{ $name }
                [h] l'{ $name }
               *[other]
                    { $name_gender ->
                        [feminine] la { $name }
                       *[other] le { $name }
                    }
            }
    }
# A group, unless its label has an article already
form-les =
    { $first ->
        [le] { $name }
        [la] { $name }
        [les] { $name }
        [l] { $name }
       *[other] les { $name }
    }
form-a =
    { $name_pronouns ->
        [you] vous avez
        [i] j'ai
       *[other] { $name } { PLURAL($name, "a", "ont") }
    }
form-est =
    { $name_pronouns ->
        [you] vous êtes
        [i] je suis
       *[other] { $name } { PLURAL($name, "est", "sont") }
    }
# The ending of an adjective or a participle
form-e =
    { $name_gender ->
        [feminine] e
       *[other] {""}
    }{ PLURAL($name, "", "s") }

# How the words begin that refuse elision, most for an aspirate h. A dot ends a whole word.
part-consonant-words =
    hâbl hach hack haie haillon hain haïs hall halte hamac hameau hamburger hamster hanche handicap
    hangar hanneton hant harangu haras harc harde hardi harem hareng hargn haricot harnais harp hasard
    hâte hauban haubert hauss haut havre heaume henn héraut hère. hériss hernie héron héros. herse
    hêtre heurt hibou hideu hiérarch hippie hobbit hobby hobereau hochet hockey hollandais homard hongr
    hont hooligan hoquet horde hors hotte houblon houe. houl housse houx hublot huche huguenot huit.
    huitième hulotte hun. huns. hurl huron hussard hutte onze onzième oui. ouistiti

game-time = jour { $day } à { $hour } h { $minute }
game-time-calendar = jour { $day } { FORM($season, "de") } de l'an { $year } à { $hour } h { $minute }
season-spring = printemps
season-summer = été
season-autumn = automne
season-winter = hiver
sentence = { $text }.
list-sentences = { $first } { $second }
dated-on = { $text }, { $time }
dated-since = { $text }, depuis le { $time }
dated-as_of = { $text }, au jour { $day }
colon = {"\u00a0"}:{" "}
list-items = { $first }, { $second }
list-and = { $first } et { $second }
list-others = { $count } autres
list-notes = { $first } ; { $second }

## A deed in the passé composé, whoever of its two people is "vous" or "je":
##     { part-actor-has-target } insulté{ part-target }
##     { part-actor-has-target } menti{ part-to-target }

part-actor-has-target =
    { $target_pronouns ->
        [you]
            { $actor_pronouns ->
                [i] je vous ai
               *[other] { $actor } vous { PLURAL($actor, "a", "ont") }
            }
        [i]
            { $actor_pronouns ->
                [you] vous m'avez
               *[other] { $actor } m'{ PLURAL($actor, "a", "ont") }
            }
        [him] { part-actor-has-him }
        [her] { part-actor-has-him }
       *[other] { FORM($actor, "a") }
    }
part-actor-has-him =
    { $actor_pronouns ->
        [you] vous l'avez
       *[other] { $actor } l'{ PLURAL($actor, "a", "ont") }
    }
part-actor-has-to-target =
    { $target_pronouns ->
        [him] { part-actor-has-to-him }
        [her] { part-actor-has-to-him }
       *[other] { part-actor-has-target }
    }
part-actor-has-to-him =
    { $actor_pronouns ->
        [you] vous lui avez
       *[other] { $actor } lui { PLURAL($actor, "a", "ont") }
    }
part-target =
    { $target_pronouns ->
        [you] { FORM($target, "e") }
        [i] { FORM($target, "e") }
        [him] {""}
        [her] e
       *[other] {" "}{ $target }
    }
part-to-target =
    { $target_pronouns ->
        [you] {""}
        [i] {""}
        [him] {""}
        [her] {""}
       *[other] {" "}{ FORM($target, "au") }
    }
