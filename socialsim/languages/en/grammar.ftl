### What other messages are built with. docs/languages.md explains the variables, and FORM.

pronoun-you = you
pronoun-i = I
# For someone who has just been named. A language without these repeats the name.
pronoun-him = he
pronoun-her = she
# What two others call a player who is labelled "you".
unnamed-player = you-know-who

form-possessive =
    { $name_pronouns ->
        [you] your
        [i] my
        [him] his
        [her] her
       *[other]
            { $final ->
                [s] { $name }{ PLURAL($name, "'s", "'") }
               *[other] { $name }'s
            }
    }
form-object =
    { $name_pronouns ->
        [i] me
        [him] him
        [her] her
       *[other] { $name }
    }
form-the =
    { $first ->
        [the] { $name }
        [The] { $name }
       *[other] the { $name }
    }
form-is =
    { $name_pronouns ->
        [you] { $name } are
        [i] I am
       *[other] { $name } { PLURAL($name, "is", "are") }
    }
form-has =
    { $name_pronouns ->
        [you] { $name } have
        [i] I have
       *[other] { $name } { PLURAL($name, "has", "have") }
    }

# $day is a number; $hour and $minute have two digits.
game-time = day { $day }, { $hour }:{ $minute }
game-time-calendar = day { $day } of { $season }, year { $year }, { $hour }:{ $minute }
season-spring = spring
season-summer = summer
season-autumn = autumn
season-winter = winter
sentence = { $text }.
list-sentences = { $first } { $second }
dated-on = { $text }, { $time }
dated-since = { $text }, since { $time }
dated-as_of = { $text }, as of day { $day }
# Between a reason and its figures.
colon = :{" "}
list-items = { $first }, { $second }
list-and = { $first } and { $second }
list-others = { $count } others
list-notes = { $first }; { $second }

## An author's plain text, such as "{actor} has {target}'s purse", where a blank is "you", "I" or plural.

plain-subject = { $name }
plain-other = { FORM($name, "object") }
plain-owner = { FORM($name, "possessive") }
# For "{target}'s {item}" and "the {item}", when the deed has no item.
plain-belongings = belongings
plain-item = thing
# $verb is the word after the blank. $stem is that without its -s, if the blank begins a clause.
plain-verb =
    { $verb ->
        [is]
            { $name_pronouns ->
                [i] am
               *[you] are
            }
        [was]
            { $name_pronouns ->
                [i] was
               *[you] were
            }
        [has] have
        [does] do
        [hasn] haven
        [doesn] don
        [isn] aren
        [wasn]
            { $name_pronouns ->
                [i] wasn
               *[you] weren
            }
        [likes] like
        [dislikes] dislike
        [feels] feel
        [finds] find
        [thinks] think
        [owes] owe
        [resents] resent
        [wants] want
       *[other] { $stem }
    }
