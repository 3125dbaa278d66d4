cause-deed = これまでに{ $b }が{ $a }にしてきたこと
cause-witness = これまでに{ $a }が目にした{ $b }の振る舞い
cause-gossip = これまでに{ $a }が耳にした{ $b }の噂
deed-done = { $deed }
deed-loved = { $deed }。{ $a }の大のお気に入りだ
deed-hated = { $deed }。{ $a }が大嫌いなものだ
deed-seen = { $deed }のを見た
deed-heard = { $deed }と{ $via }から聞いた
deed-heard_of = { $deed }と聞いた
deed-confessed = { $deed }と打ち明けられた
deed-invented = { $deed }というのは{ $via }の作り話だと知った
deed-disproved = { $deed }というのは事実ではないと知った

## Kinds of deed

# The item comes first, since whatever follows a deed must follow its verb.
with-item = { $item }の件で、{ $deed }
some-item = 何か
nameless-deed = { $actor }が{ $target }に「{ $kind }」をした

deed-praise =
    { $target_pronouns ->
        [i] { $actor }が褒めてくれた
       *[other] { $actor }が{ $target }を褒めた
    }
deed-gift =
    { $item_given ->
        [yes] { part-item-gift }
       *[no] { part-gift }
    }
deed-insult =
    { $target_pronouns ->
        [i] { $actor }に侮辱された
       *[other] { $actor }が{ $target }を侮辱した
    }
deed-betray =
    { $target_pronouns ->
        [i] { $actor }に裏切られた
       *[other] { $actor }が{ $target }を裏切った
    }
deed-apologize =
    { $target_pronouns ->
        [i] { $actor }が謝ってくれた
       *[other] { $actor }が{ $target }に謝った
    }
deed-lie =
    { $target_pronouns ->
        [i] { $actor }に嘘をつかれた
       *[other] { $actor }が{ $target }に嘘をついた
    }
deed-kiss =
    { $target_pronouns ->
        [i] { $actor }に口づけされた
       *[other] { $actor }が{ $target }に口づけした
    }
deed-die = { $actor }が亡くなった
deed-kill = { $actor }が{ $target }を殺した
deed-unmask = { $item }の正体は{ $actor }だった
part-item-gift =
    { $target_pronouns ->
        [i] { $actor }が{ $item }をくれた
       *[other] { $actor }が{ $target }に{ $item }を贈った
    }
part-gift =
    { $target_pronouns ->
        [i] { $actor }が贈り物をくれた
       *[other] { $actor }が{ $target }に贈り物をした
    }
deed-help = { $actor }が{ $target }を助けた
deed-defend = { $actor }が{ $target }をかばった
deed-rescue = { $actor }が{ $target }の命を救った
deed-amends = { $actor }が{ $target }に償いをした
deed-snub = { $actor }が{ $target }を無視した
deed-refuse = { $actor }が{ $target }の申し出を断った
deed-accuse = { $actor }が{ $target }を非難した
deed-slander = { $actor }が{ $target }を中傷した
deed-threaten = { $actor }が{ $target }を脅した
deed-cheat = { $actor }が{ $target }をだました
deed-humiliate = { $actor }が{ $target }に恥をかかせた
deed-steal = { $actor }が{ $target }から盗みを働いた
deed-blackmail = { $actor }が{ $target }をゆすった
deed-attack = { $actor }が{ $target }を襲った
deed-wedding = { $actor }が{ $target }と結婚した
deed-affair = { $actor }が{ $target }と密かに関係を持った
deed-quarrel = { $actor }が{ $target }と口論した
deed-enmity = { $actor }が{ $target }を敵視するようになった
deed-jealousy = { $actor }が{ $target }に嫉妬するようになった
deed-reconciliation = { $actor }が{ $target }と和解した
deed-courtship = { $actor }と{ $target }が恋に落ちた
deed-parting = { $actor }と{ $target }が別れた
deed-feud = { $actor }と{ $target }が宿敵になった
deed-bond = { $actor }は実は{ $target }の{ $item }だった
deed-birth = { $actor }が生まれた
deed-arrival = { $actor }が移り住んできた
deed-departure = { $actor }が旅立った
deed-return = { $actor }が帰ってきた
deed-inherited = { $deed }と{ $via }から聞かされて育った
