### The story of `socialsim play`, model-translated. Tips are polite, the narrator is plain, and
### speech suits any adult villager.

## Helpers

# A name and a comma, to begin a line. The player has no name.
part-evening-hail =
    { $listener_pronouns ->
        [you] {""}
       *[other] { $listener }、
    }
part-evening-hail-b =
    { $b_pronouns ->
        [you] {""}
       *[other] { $b }、
    }

## The goal, and tips

evening-midnight = 真夜中に
evening-at-time = { $time }に
evening-goal = { $when }、{ $voters }人が{ $accused }の追放について投票します。「残す」が{ $needed }票必要で、今は{ $votes }票です。
evening-goal-proof = 票を集め、真犯人を見つけましょう。証明がないと、真夜中に何人かは寝返ります。
evening-goal-temper =
    { $temper ->
        [grudges] 今年の村は古い恨みだらけです。{ $accused }が一軒ずつ回るしかありません。
        [hearsay] 今年の村は、最後に聞いた話を信じます。説得はあまり効きません。知らせと、それを広めてくれる人を見つけましょう。
       *[cliques] 今年の村は派閥に割れています。同席した仲間に合わせて投票する人が多いので、誰がどこに座るかに注意しましょう。
    }
evening-goal-hardship =
    { $hardship ->
        [robbed] 峠で追いはぎに遭い、贈り物は一つしか残っていません。
        [wary] { $accuser }はあなたのやり口を聞きつけていて、いつもより早く村人を訪ねて回ります。
       *[late] 峠で雪に足止めされ、手数が一つ少なくなります。
    }
evening-goal-none = ここに勝ち負けはありません。村をかき回して、どうなるか見てみましょう。
evening-tip-ask = まずは事件から。{ $a }のような吹き出しのある人をクリックして、尋ねましょう。
evening-tip-clash = 手帳の二つの証言が食い違っています。片方の人をクリックして、もう片方の言葉を突きつけましょう。図星なら手数は減りません。
evening-tip-sure = { $a }はなぜあれほど{ $accused }を信じているのでしょう？贈り物か友人の口添えで信頼を得て、尋ねましょう。
evening-tip-confide = { $a }はあなたを信頼し、何か話したがっています。尋ねましょう。
evening-tip-keeper = { $a }には秘密がありそうです。信頼を得てから尋ねましょう。
evening-tip-witness = あの晩{ $accused }がよそにいたのなら、{ $a }が見たのは誰でしょう？アリバイを突きつけましょう。
evening-tip-second = 嘘つきが犯人とは限りません。{ $suspect }は新しい話を裏づけるでしょうか？
evening-tip-think =
    { $crime ->
        [strongbox] 金庫はいつ軽くなった？真ん中から調べましょう。鍵の持ち主の友人は重いと、敵は軽いと偽るかもしれません。
        [sluice] 手がかりを容疑者について知られていることと照らし合わせましょう。証人の友人を救うような手がかりは疑うこと。
        [hives] 容疑者に話した人へ、さらにその人に話した人へとたどりましょう。
       *[barn] アリバイを確かめましょう。顔ぶれも出来事も一致していますか？友人は嘘をかばい、敵は本当のことも否定します。
    }
evening-tip-oath = このままでは{ $a }は審問で証言してくれません。まず票か好意を得ましょう。
evening-tip-plead = 票も必要です。{ $a }から{ $b }へドラッグして、{ $accused }のために説得してもらいましょう。人は好きな相手の話なら聞きます。
evening-tip-mediate = 票も必要です。{ $b }は恨みを抱えています。{ $a }から{ $b }へドラッグして、仲直りさせましょう。
evening-tip-invite = 票も必要です。{ $b }は周りに流されます。{ $a }から{ $b }へドラッグして、こちらの輪に誘いましょう。
evening-tip-tell = 人の考えを変える知らせがあります。「票」の欄でクリックすると、誰に話せばよく広まるかがわかります。
evening-tip-telltale = { $a }はあなたのしたことを見ていて、審問で話すつもりです。先に味方にするか、贈り物をしましょう。
evening-tip-unproved = 今のところ票は足りています。でも犯人を証明しないと、審問で{ $accuser }に何票か奪い返されます。
evening-tip-enough = 犯人を証明できれば票は足ります。確信が持てたら鐘を鳴らしましょう。
evening-tip-close = ぎりぎり足りるかもしれません。名指しした相手と、それに従う人の票は入りません。
evening-tip-short = 証明だけでは足りません。矢印の出ている人はほかの人も連れてきます。審問で出す三つ目の証言でも、票は増やせます。
evening-tip-break-0 = { $a }の言い分を崩す証言を出しましょう。
evening-tip-break-1 = 次は二つ目の言い分を崩しましょう。一度使ったメモも、もう一度使えます。
evening-tip-break-1-fresh = あと一枚で、{ $a }は何も言えなくなります。
evening-tip-votes = 「追放」の人を指して、誰が傾きかけているか確かめましょう。味方になった人は友人を説得でき、仲間も引き寄せます。
evening-tip-free = 人をクリックすると話しかけられます。人から人へドラッグすると頼みごとができます。
evening-tip-name = 犯人がわかっているなら名指ししましょう。間違えれば、その人の友人たちを敵に回します。
evening-tip-call = { $accused }の潔白を示す証言を出しましょう。証人を好いている人の心が動きます。
evening-tip-rest = 言うべきことは言いました。弁論を終えましょう。

## The board and the cards

evening-circle = { $head }の仲間
evening-role-accused = 被告
evening-role-accuser = 告発者
evening-role-suspect = 容疑者
evening-role-witness = 目撃者
evening-role-player = あなた
evening-card-age = { $age }歳
evening-card-bond = { $b }の{ $bond }
evening-card-loves = { $item }を贈れば大喜びする
evening-card-favours = 頼める回数：あと{ $n }回
evening-card-silent = 口をきいてくれない
evening-card-talks = 話を聞かせてくれる
evening-card-confides = 何でも打ち明けてくれる
evening-card-knows = { $b }について何か知っている
evening-remedy-unsure = 友人に説得してもらう
evening-remedy-grudge = { $accused }に仲直りさせる
evening-remedy-witness = 目撃者を崩して、その話を広める
evening-remedy-accuser = { $accuser }の悪事を伝える
evening-remedy-smeared = { $accused }に否定させるか、{ $accuser }の悪事を伝える
evening-remedy-follower = 矢印の元の人を味方にする
evening-remedy-leader = { $b }を味方にする
evening-remedy-leader-lost = { $b }はもう戻らないので、この票も戻らない
evening-remedy-following = { $b }はもう味方。次の一手のあとで、この票も続く
evening-remedy-circle = 味方の多い輪に誘う
evening-remedy-culprit = 真夜中に犯人を暴く
evening-card-telltale = あなたのしたことを見ていて、審問で話すつもりだ
evening-card-mind = { $a }は{ $why }。
evening-card-family = 名指しすると、{ $names }も敵に回る
evening-card-related = { $names }を名指しすると敵に回る
evening-keeper = { $a }はまだ、打ち明けるほどあなたを信頼していない。
evening-keeper-ready = 尋ねれば{ $a }は打ち明けてくれる。
evening-keeper-early = { $a }は{ $time }までは話さない。

## Why someone votes as they do

evening-vote-accused = 裁かれている当人だ
evening-vote-accuser = 訴えを起こした当人だ
evening-vote-pity = { $b }に同情している
evening-vote-lukewarm = { $b }に好意はあるが、かばうほどではない
evening-vote-no-pity = { $b }に情けをかける気はない
evening-vote-likes = { $b }をよく思っている
evening-vote-dislikes = { $b }をよく思っていない
evening-vote-circle = { $b }に同調している
evening-vote-knows = { $b }の無実を確信している
evening-vote-mind-unsure = 決めかねて、友人のひと言を待っている
evening-vote-mind-grudge = { $b }を恨んでいる
evening-vote-mind-witness = { $b }の目撃談を信じている
evening-vote-mind-accuser = { $b }の言い分をうのみにしている
evening-vote-mind-smeared = { $b }の告げ口を真に受けている
evening-vote-mind-follower = { $b }と同じ側に投票する
evening-vote-mind-circle = 周りに流されている
evening-vote-mind-culprit = 誰かに償わせたいと思っている
evening-vote-mind-sworn = { $b }に不利な証言をした
evening-vote-mind-offended = { $b }への濡れ衣に腹を立てている
evening-vote-mind-loyal = { $b }の味方でいる
evening-vote-mind-knows = { $b }を追い出させはしない
evening-vote-mind-plead = { $b }の説得を聞き入れた
evening-vote-mind-mediate = { $b }と仲直りした
evening-vote-mind-undeceived = もう{ $b }を信じていない
evening-vote-mind-retracted = { $b }に不利な証言を取り消した
evening-vote-mind-proved = { $b }の罪が証明されるのを見た
evening-vote-mind-jilted = { $b }の浮気を知ってしまった
evening-vote-mind-named = { $b }の代わりに名指しされた
evening-vote-mind-indebted = あなたに恩がある
evening-vote-mind-exposed = 罪を暴かれた
evening-vote-mind-obliged = あなたに一票の借りがある
evening-vote-mind-slighted = あなたを許していない
evening-vote-mind-ashamed = あなたとの裏取引で恥をかいた
evening-vote-mind-fearful = 一度罪を逃れていて、あなたを追い払いたい
evening-vote-guilt = 真犯人で、誰かに罪を着せたい
evening-vote-confessed = 罪を認めた
evening-vote-confession = { $b }の自白を聞いた
evening-vote-news = { $news }と聞いている
evening-vote-heard = { $news }と{ $b }から聞いた
evening-vote-lie = { $news }というのは嘘だと知っている
evening-vote-silent = 口を出す理由がない

## Moves

evening-move-ask = 尋ねる
evening-move-gift = 贈り物をする
evening-move-praise = 褒める
evening-move-insult = 侮辱する
evening-move-plead = { $accused }のために説得
evening-move-vouch = あなたのために口添え
evening-move-mediate = 仲直り
evening-move-invite = 仲間に誘う
evening-move-introduce = 踊りに誘う
evening-move-name = 犯人は{ $a }だ
evening-sworn-by = { $a }が誓って証言
evening-own-word = あなた自身の証言

evening-may-ask = { $a }は何か知っているかもしれない。
evening-may-ask-frank = { $a }はあの晩のことをすべて話してくれる。
evening-may-ask-blind = { $a }を指す手がかりはない。おそらく無駄になる。
evening-may-ask-news = { $a }から秘密や手がかり、噂が聞けるかもしれない。
evening-may-confront = { $a }の嘘を示せれば、手数なしで真実が出ます。外れると一手かかることがあります。
evening-may-confront-secret = { $a }は本当に見たものを白状する。脅しは恨まれ、得点も減る。
evening-may-gift = { $a }の好意が増す。
evening-may-gift-loved = { $a }は大喜びするだろう。
evening-may-gift-hated = { $a }はこれが大嫌いだ。
evening-may-praise = { $a }と、そばで聞いたその友人には好かれ、その敵には疎まれる。
evening-may-insult = { $a }と、そばで聞いたその友人には嫌われ、その敵には好かれる。
evening-may-jilt = { $names }に浮気が知られ、その票は二度と戻らない。
evening-may-undo = { $a }が{ $b }に近づいている。贈り物をしなければ元に戻される。
evening-may-break-word = 名指ししないと誓ったはずだ。
evening-may-lose = 正否にかかわらず、{ $names }の票を失います。
evening-may-total = 証明できれば{ $n }以上。
evening-may-argue = これは説き方が合っていた場合。話をよく聞こう。外すと{ $percent }%になる。
evening-may-lie = 嘘をつくと、手を汚さなかった星を失います。審問で露見し、得た票も戻るかもしれません。
evening-may-betray = { $a }から内緒で聞いた話だ。知られたら、もう力を貸してもらえない。
evening-may-betray-now = { $a }から内緒で聞いた話だ。すぐに知られ、もう力を貸してもらえなくなる。
evening-may-plead = { $b }が{ $accused }に心を寄せ、その友人たちも続く。
evening-may-vouch = { $b }があなたを信頼するようになる。
evening-may-mediate = { $b }が{ $a }に心を開き、夜が更けるほど打ち解ける。
evening-may-invite = { $b }は{ $a }の仲間に移り、その空気に染まる。ただし味方になるまでは、仲間を逆へ引っ張る。
evening-may-introduce = 次の踊りで、{ $b }は{ $a }が惹かれる相手に惹かれる。
evening-may-turn = うまくいけば、{ $b }の一票が手に入る。
evening-may-win = { $names }の票が手に入る。
evening-may-win-nobody = 今のところ、票は増えない。
evening-may-pass-on = { $a }は{ $names }にも話す。
evening-may-guard = { $a }は{ $b }を追い返すだろう。
evening-may-fall-short = { $b }の心は動くが、まだ一票には届かない。

evening-odds-sweet = { $b }は{ $a }に気がある
evening-odds-doubt = { $b }は{ $doubt }ので、説得は通じにくい
evening-odds-in-person = { $a }本人が出向く
evening-odds-softened = { $b }はあなたに好意がある
evening-odds-shared = 共通の友人がいる
evening-odds-settled-against = { $b }は今の仲間に友人がいる
evening-odds-company = { $b }はその顔ぶれが好き
evening-odds-company-against = { $b }はその顔ぶれが苦手

evening-no-time = 今はできません。
evening-no-moves = もう手が残っていません。
evening-no-busy = 前の一手がまだ終わっていません。
evening-no-body = ほかの人を選んでください。
evening-no-ware = そんな品は持っていません。
evening-no-note = そんな話は聞いていません。
evening-no-news = ここにいる人はみな知っています。
evening-no-talk = { $a }は口をきいてくれません。贈り物をするか、友人に口添えを頼みましょう。
evening-no-more = { $a }から聞けることはもうありません。
evening-no-hearing = { $a }は真夜中までその話を曲げません。証言は審問まで取っておきましょう。
evening-no-story = 嘘だと示さない限り、{ $a }は話を変えません。
evening-no-trust = { $a }は同じことしか言わないだろう。もっと信頼されるか、矛盾を突くしかない。
evening-no-account = まず{ $a }本人の話を聞きましょう。
evening-no-again = それはもう{ $a }に突きつけました。
evening-no-pair = この二人には意味がありません。
evening-no-tried = { $a }はもう{ $b }にそれを試しました。
evening-no-tired = { $a }は今夜、もう十分に力を貸してくれました。
evening-no-sulking = { $a }は今夜、もう力を貸してくれません。
evening-no-partnered = { $a }には今夜の相手がいます。
evening-no-pleading = { $a }は{ $accused }の追放に賛成なので、説得には行きません。
evening-no-favour = { $a }の好意が足りません。
evening-no-room = { $a }の仲間はもう満員です。
evening-no-moved = { $b }は仲間を変えたばかりです。
evening-no-twice = 村の人たちはもう聞きました。
evening-no-oath = { $a }はあなたのために証言してくれません。
evening-no-fair = { $a }は敵か別の容疑者なので、{ $b }は答える必要がありません。
evening-no-forgiving = { $a }はあなたを許しておらず、話してくれません。
evening-no-naming = 名指しするにはもう遅すぎます。
evening-no-grounds = { $a }を名指しする根拠がありません。

## Accounts of the night

evening-at =
    { $place ->
        [well] 井戸端
       *[other] { $name }
    }
evening-account-place = { $at }にいた。一緒にいたのは{ $company }。
evening-account-ran-out = 半鐘を聞いて飛び出した。
evening-account-fiddle-own = 一晩中アコーディオンが鳴っていた。
evening-account-fiddle = 半鐘が鳴るまで踊っていた。
evening-account-no-fiddle-own = アコーディオンが壊れて、踊りはなしだった。
evening-account-no-fiddle = あいにく、一晩中音楽はひとつも聞けなかった。
evening-account-lamp-own = ランプの明かりで暦を読み上げていた。
evening-account-lamp = ランプが明るかったので、暦を広げていた。
evening-account-no-lamp-own = 油がなくて、真っ暗な中に座っていた。
evening-account-no-lamp = 一晩中、自分の手も見えなかった。
evening-account-pie-own = 焼きたてのパイを分け合った。
evening-account-pie = みんな食べすぎてしまった。
evening-account-no-pie-own = 食べ物は誰も持ってきていなかった。
evening-account-no-pie = みんな、おなかをすかせたまま帰った。
evening-account-cards-own = 小銭を賭けてカードをしていた。
evening-account-cards = 一晩中ひどい手札ばかりで、小銭をすった。
evening-account-no-cards-own = カードが見つからなくて、話をしていただけだ。
evening-account-no-cards = 札をなくしてしまって、おしゃべりするしかなかった。
evening-account-quiet-own = 一晩中、何ひとつ起きなかった。
evening-account-quiet = みんな一度もベンチから立たなかった。
evening-account-pig-own = 豚が逃げ出して、みんなで何時間も追い回した。
evening-account-pig = あの豚を追いかけたせいで、まだ足が痛い。
evening-account-home = 何も知らない。あの晩は家にいたし、誰も訪ねてこなかったよ。
evening-account-silent = 私じゃない。どこにいたかは、言わないと約束したんだ。
evening-account-guest = { $other }の家にいた。
evening-account-host = あの晩、{ $other }はずっとうちにいた。
evening-account-affair = 私たちは恋仲なんだ。誰にも知られるわけにはいかない。
evening-account-dice = さいころ賭博をしていた。二人とも、ありもしないお金を賭けてね。
evening-account-poaching = 修道院長の池で獲ったマスをさばいていたんだ。
evening-account-still = 二人で床下に蒸留器を隠している。作っているのは水じゃないよ。
evening-account-letters = 二人で芝居を書いていた。村の全員が出てくるが、誰も喜ばない。
evening-account-runaway = 屋根裏に脱走兵をかくまっていて、その人が熱を出したんだ。
evening-account-spirits = ろうそくとふるいで、死者を呼び出そうとしていた。
evening-account-salt = 関税を払っていない塩を袋に詰めていた。
evening-account-leaving = 二人で村を出て、二度と戻らない相談をしていた。
evening-account-key =
    { $turn ->
        [t0] 鍵を預かったのは一番目、日暮れだった。
        [t1] 鍵を預かったのは二番目、夕食どきだった。
        [t2] 鍵を預かったのは三番目、九時だった。
        [t3] 鍵を預かったのは四番目、十時だった。
       *[t4] 鍵を預かったのは五番目、十一時だった。
    }
evening-account-key-after = 用を済ませて鍵をかけた。入れ違いに{ $company }が入ってきた。
evening-account-key-last = 用を済ませて鍵をかけた。その後は誰も来なかった。
evening-account-came-after = { $other }のすぐ後に入った。
evening-account-heavy =
    { $sign ->
        [s0] 掃除のために箱をどかそうとして、腰を痛めかけた。
        [s1] 箱に足の指をぶつけた。びくともしなかった。
        [s3] 腰かけにしようと箱を引いたが、びくともしなかった。
        [s4] 箱に思いきり寄りかかっても、動かなかった。
        [s5] 戸が箱に当たって、跳ね返ってきた。
        [s6] 箱の裏に手袋を落として、火かき棒でかき出すはめになった。
        [s7] 戸を強く閉めたら、箱だけは揺れもしなかった。
       *[s2] いつもどおり、箱の重みで棚がたわんでいた。
    }
evening-account-light =
    { $sign ->
        [s0] 掃除のために、箱を片手でどかした。
        [s1] 猫が箱に飛び乗ると、箱ごと滑っていった。
        [s3] 靴を脱ごうと箱の端に腰かけたら、反対側が浮いた。
        [s4] 箱に寄りかかったら、ずるっと滑っていった。
        [s5] 戸が箱に当たって、箱がくるりと回った。
        [s6] 箱の裏に手袋を落として、箱をひょいと持ち上げて拾った。
        [s7] 戸を強く閉めたら箱が跳ねた。
       *[s2] 待つ間に箱をたたいたら、樽のように響いた。
    }
evening-account-light-before = 私が鍵を預かる前から、金庫は空だったかもしれないじゃないか。
evening-account-heavy-after = 私が来たときは入っていたんだね。なら、出たときも入っていた！後の人を疑って。
evening-account-alone =
    { $errand ->
        [e0] 一人でうちの猫を捜していた。
        [e1] 眠れなくて歩いていた。誰にも会わなかった。
        [e2] 古い友達の墓にいた。死んだ人は証言してくれないね。
        [e3] どこかの干し草の上で、酔いをさましていた。
        [witness] 夜風に当たりに出ていた。それで、あれを見かけたんだ。
       *[e4] 歯が痛くて、一人で起きていた。
    }
evening-account-trace-lame = 足跡を見た。片方は深く、もう片方は引きずっていた。
evening-account-trace-nimble = 誰かが柵をひとっ跳びに越えるのを見た。
evening-account-trace-dog = 足跡の横に、行きも帰りも獣の足跡が並んでいた。
evening-account-trace-no-dog = そいつは犬を連れていなかった。誰にでもなつく粉屋の老犬にまで、飛びかかられていた。
evening-account-trace-swimmer = 足跡は深い池に入り、向こう岸から出ていた。
evening-account-trace-no-swimmer = 足跡は浅瀬を避けて、わざわざ遠い橋を回っていた。
evening-account-trace-owl = 真っ暗な中、誰かが明かりもなしに細い板の上を渡っていった。
evening-account-trace-mole = 誰かが明かりを二つも持っていたのに、門柱にぶつかった。
evening-account-no-trace = 私を指すものがひとつでもあるなら見せてほしいね。
evening-account-one-trace = それだけなら村の半分に当てはまる！ほかには何もないだろう。
evening-account-heard =
    { $hour ->
        [h0] 初めて聞いたのは真夜中過ぎ、{ $teller }からだ。
        [h1] 初めて聞いたのは一番鶏のころ、{ $teller }からだ。
        [h2] 初めて聞いたのは日の出のころ、{ $teller }からだ。
        [h3] 初めて聞いたのは朝食のころ、{ $teller }からだ。
       *[h4] 初めて聞いたのは昼、{ $teller }からだ。
    }
evening-account-told = その後、{ $other }に話した。
evening-account-heard-late = 市に出かけていて、夕食まで何も知らなかった。
evening-bystanders = あの晩、外にいたのはこの四人。一人は友人をかばっている。
evening-known-lame = ひざが悪い。
evening-account-really-lame = その人は足を引きずっていた。
evening-known-nimble = ヤギのように身が軽い。
evening-account-really-nimble = その人はウサギのように走っていた。
evening-known-dog = どこへ行くにも犬を連れている。
evening-account-really-dog = その人の足元には犬がいた。
evening-known-no-dog = どの犬にも嫌われる。
evening-account-really-no-dog = 通りじゅうの犬がその人にうなっていた。
evening-known-swimmer = カワウソのように泳ぐ。
evening-account-really-swimmer = その人は迷わず池に飛び込んだ。
evening-known-no-swimmer = 水を怖がる。
evening-account-really-no-swimmer = その人は浅瀬の前で震えて、引き返した。
evening-known-owl = フクロウのように夜目がきく。
evening-account-really-owl = その人は明かりもなしに、一歩も踏み外さなかった。
evening-known-mole = 暗くなると何も見えない。
evening-account-really-mole = 満月なのに、その人は壁を手探りしていた。
evening-account-unsay = あれは作り話だ。見たくないものまで見てしまった。
evening-account-asleep = 何も知らないよ。あの晩は早く寝たし、一度寝たら起きないたちだから。
evening-site =
    { $crime ->
        [strongbox] 帳場
        [sluice] 水門
        [hives] 果樹園
        [fold] 羊囲い
        [angel] 納骨堂
        [cheese] チーズ蔵
        [boat] 岸壁
        [diary] 裏路地
       *[barn] 納屋
    }
evening-saw-accused =
    { $variant ->
        [0] 道の先に目をやると、{ $accused }が{ $site }から逃げていくのが見えた。
        [1] 月が出たとき、{ $accused }が{ $site }からこっそり離れていくのが見えた。
       *[2] { $accused }は{ $site }のほうから来て、息づかいが聞こえるほど近くを通った。
    }
evening-saw-figure =
    { $fits ->
        [yes] 顔は見ていない。見えたのは{ $look }で、てっきり{ $accused }だと思ったんだ。
       *[no] 顔は見ていない。見えたのは{ $look }だった。{ $accused }だと言ったのは、そうであってほしかったからだ。
    }
evening-saw-nothing = 本当は何も見ていない。{ $accused }だと言うように、{ $accuser }からお金をもらったんだ。
evening-design-debt = { $a }は{ $b }に銀貨八十枚の借りがあり、期限は月曜。追放された者は取り立てに来ない。
evening-design-spring = 村でただ一つ涸れない泉は{ $b }の土地にあり、次にそれを継ぐのは{ $a }だ。
evening-design-weights = { $a }が分銅を二組使い分けていることを、{ $b }は知ってしまった。
evening-design-will = { $a }の隣の金持ちの老婦人が、遺産は{ $b }に譲ると遺言を書き換えた。
evening-design-rescue = { $b }は昔、{ $a }を水車池から助け上げ、宴のたびにその話をする。
evening-design-name = { $b }は{ $a }の故郷の町から手紙を受け取り、妙なことを聞いて回っている。
evening-design-grave = { $a }の幼い弟は昔、{ $b }が子守りをしている間に溺れ死んだ。
evening-design-rhyme = { $b }が作った{ $a }のはやし歌で、子どもたちが縄跳びをしている。
evening-design-spite = { $a }は去年のことであなたを恨んでいて、{ $b }があなたの友人だと知っている。
evening-crime =
    { $crime ->
        [strongbox] 空の金庫
        [sluice] 沈んだ畑
        [hives] 壊された巣箱
        [fold] 開いた羊囲い
        [angel] 首のない天使
        [cheese] 消えた大チーズ
        [boat] 倹約丸の難破
        [diary] 戸に貼られた日記
       *[barn] 焼けた納屋
    }
evening-look =
    { $look ->
        [woman] 女の姿
        [man] 男の姿
        [young] 足の速い若者
        [grey] 白髪の年寄り
       *[cloak] 外套をまとった誰か
    }

## Speech

evening-say-crime =
    { $crime ->
        [strongbox] 三日前の晩、{ $accuser }の金庫が空にされた。中身は村の冬越しの蓄えだった。
        [sluice] 三日前の晩、何者かが水門を開け、{ $accuser }の麦畑を水に沈めた。
        [hives] 三日前の晩、何者かが{ $accuser }の巣箱をひとつ残らず蹴り倒した。
        [fold] 三日前の夜、誰かが{ $accuser }の羊囲いを開け放った。警鐘が鳴った時には、狼が雌羊を九頭さらっていた。
        [angel] 三日前の夜、誰かが{ $accuser }の家の納骨堂に立つ大理石の天使の首を落とした。大金をかけて、本人に似せて彫らせた像だった。
        [cheese] 大チーズは重さ九十ポンド。{ $accuser }が十一年寝かせてきた。三日前の夜、それが鍵のかかった箱から消えた。
        [boat] 三日前の夜、{ $accuser }の船が綱を離れ、一年分の蝋を積んだまま岩に砕けた。誰も乗っていなかったのが、せめてもの救いだ。
        [diary] 三日前の夜、誰かが{ $accuser }の日記を盗み、一枚ずつ各戸の戸口に貼った。そこの住人を本当はどう思っているかが書いてあった。
       *[barn] 三日前の晩、{ $accuser }の納屋が収穫もろとも焼け落ちた。
    }
evening-say-return-won = 一年が過ぎた。{ $b }は峠を越えて去り、{ $a }はあなたのおかげで今も村に暮らしている。
evening-say-return-mercy = 一年が過ぎた。{ $a }は今も村にいる。そして、本当の犯人も。
evening-say-return-pardoned = 一年が過ぎた。{ $a }は今も村にいる。{ $b }も村に残り、償いを続けている。
evening-say-return-lost = 一年が過ぎた。{ $a }の消息は誰も知らず、あなたは今も自分を許せずにいる。
evening-since = 聞けば、{ $news }という。
evening-say-charge =
    { $variant ->
        [0] もうおしまいだ！{ $accused }、昔から私を憎んでいたね。{ $witness }が見ているんだよ。
        [1] { $accused }、暗いから大丈夫だと思ったね。{ $witness }が見ている。真夜中には出ていってもらうよ。
       *[2] { $accused }、夜明けまでに消えてもらう。{ $witness }、見たことをみんなに話して。
    }
evening-say-appeal =
    { $variant ->
        [0] 私じゃない。どこにいたかは言えない。でも、恨みがあるのは私だけじゃない。あの人たちの話を聞いて。
        [1] { $accuser }のことは好きじゃないけれど、私はやっていない。同じくらい恨んでいる人はほかにもいる。自分の耳で確かめて。
       *[2] 前に、何の義理もないのに親切にしてくれたね。もう一度助けてほしい。恨みがあったのは私だけじゃないんだ。
    }
evening-say-not-me =
    { $variant ->
        [0] でも、今度のことは私じゃない。
        [1] だからって、犯人にされてはたまらない。
       *[2] それでも、私のせいにはさせないよ。
    }
evening-say-send-off = あの三人の誰かがやったんだ。さもなければ{ $witness }か{ $accuser }が、私を追い出すために。誰なのか突き止めて。それから、味方を増やして。

evening-say-puzzle =
    { $crime ->
        [strongbox] 壊した跡は見せかけで、金庫は鍵で開けられていた。あの晩、五人は納め金のために順番に鍵を預かっていた。金庫は犯人の番までは重く、その後は軽かったはずだ。
        [sluice] 五人ともアリバイはない。だが犯人は三つの手がかりを残した。三つすべてに当てはまるのは一人だけだ。
        [hives] 巣箱が見つかったのは朝食のころ。なのに噂は日の出前から流れていた。たどっていけば、最初に知っていた者が犯人だ。
        [fold] 容疑者は五人、アリバイも五つ。二人は嘘をついているが、一人は別の秘密を隠しているだけ。二度嘘をつくのが犯人だ。
        [angel] 五人とも一人で外にいて、死者は証言しない。だが犯人は三つの手がかりを残した。三つすべてに当てはまるのは一人だけだ。
        [cheese] あの晩、五人は蓋の穴から酒を注ぐため、順番に鍵を預かっていた。箱は犯人の番までは重く、その後は軽かったはずだ。
        [boat] 残骸が見えたのは、霧の晴れた朝食のころ。なのに噂は日の出前から流れていた。最初に知っていた者が犯人だ。
        [diary] この村では、朝食前に戸を開ける者はいない。なのに噂は日の出前から流れていた。最初に知っていた者が犯人だ。
       *[barn] 五人ともアリバイがある。二人は嘘をついているが、一人は別の秘密を隠しているだけ。二度嘘をつくのが犯人だ。
    }
evening-puzzle-brief =
    { $crime ->
        [strongbox] 鍵はこの順に渡った。金庫が軽くなったのは誰の番？
        [sluice] 犯人の手がかりは三つ。すべてに合うのは誰？手がかりを見た四人のうち一人は、友人をかばって嘘をついている。
        [hives] 噂が流れるのが早すぎた。最初に知っていたのは誰？
       *[barn] アリバイのうち二つは嘘。二度嘘をつくのが犯人だ。
    }
evening-say-ask =
    { $variant ->
        [0] { $listener }、あの晩はどこにいました？
        [1] { $listener }、ちょっといいですか。事件の晩は、どちらに？
       *[2] あの晩のことを聞いて回っているんです。誰と一緒でした？
    }
evening-say-ask-about =
    { $crime ->
        [strongbox] { $listener }、あの晩、帳場に行きましたか？
        [sluice] { $listener }、水門の近くで何か見ませんでしたか？
        [hives] { $listener }、巣箱のことはいつ、誰から聞きました？
        [angel] { $listener }、納骨堂の近くで何か見ませんでしたか？
        [cheese] { $listener }、あの晩、チーズ蔵に行きましたか？
        [boat] { $listener }、難破のことはいつ、誰から聞きました？
        [diary] { $listener }、日記のことはいつ、誰から聞きました？
       *[barn] { $listener }、あの晩はどこに？
    }
evening-say-ask-again =
    { $variant ->
        [0] { $listener }、本当にそれで全部ですか？
        [1] 今は二人きりです。言っていないことがあるでしょう？
       *[2] { $listener }、悪いようにはしません。本当は何があったんです？
    }
evening-say-ask-news =
    { $variant ->
        [0] { $listener }、何か知りませんか？
        [1] { $listener }、耳に入れておくことはありませんか？
       *[2] { $listener }、何か変わった話は？
    }
evening-say-confides =
    { $variant ->
        [0] では、みんなから離れよう。
        [1] ここじゃまずい。塀のそばへ。声は落として。
       *[2] もう抱えていられない。聞かれないところへ来て。
    }
evening-say-was-there =
    { $variant ->
        [0] そう、{ $suspect }はいたよ。すぐ隣にね。
        [1] { $suspect }？半鐘が鳴るまで、私の向かいに座っていたよ。
       *[2] { $suspect }を疑っているなら、靴をすり減らすだけだよ。
    }
evening-say-not-there =
    { $variant ->
        [0] ほかには誰も。{ $suspect }？見ていないね。
        [1] それで全員。{ $suspect }がいたら気づいたはずだよ。
       *[2] いや、{ $suspect }はいなかった。誰がそんなことを？
    }
evening-say-covered =
    { $variant ->
        [0] { $suspect }に泣きつかれて、頼まれたとおりに話したんだ。あなたならどうした？
        [1] 違うことを言ったのは{ $suspect }のためだ。同じことがあれば、また言うよ。
       *[2] { $suspect }に口裏を合わせてと頼まれた。私が話したと知られてしまう？
    }
evening-say-covered-unnamed = 違うことを言えと頼まれたんだ。誰にかは言わない。もう十分しゃべった。
evening-say-framed = 逆のことを言ったのは、{ $suspect }に冷や汗をかかせたかっただけだよ。
evening-say-spited = そう、{ $suspect }もいた。冷や汗をかく顔が見たかっただけだよ。
evening-say-never-came = { $suspect }がうちにいたって？とんでもない。勝手に名前を使われては困る。
evening-say-sure = でも、やったのは{ $accused }じゃない。どうしてわかるかは聞かないで。あなたのことはよく知らないし。
evening-say-tattle =
    { $variant ->
        [0] ついでに、ただで教えてあげる。{ $news }。この目で見たんだ。
        [1] 悪事を探しているなら、ひとつ知ってるよ。{ $news }。
       *[2] 私から聞いたとは言わないで。{ $news }。
    }

evening-say-confront = では、なぜ{ $a }はこう言うんでしょう？「{ $quote }」
evening-say-i-know = { $news }こと、知っていますよ。村じゅうに触れ回りましょうか。それとも話してくれますか？
evening-say-opens =
    { $variant ->
        [0] 声が大きい！わかった。わかったから。
        [1] いつかはばれると思っていたよ。
       *[2] ああ、もう。こっちへ来て。みんなのいないところへ。
    }
evening-say-retracts =
    { $variant ->
        [0] それを誓える人がいるの？なら……本当に見たことを話したほうがよさそうだ。
        [1] 確かなの？ああ、やっぱり黙っていればよかった。
       *[2] じゃあ、そんなはずはないね。誓ってからずっと眠れないんだ。本当のことを話すよ。
    }
evening-say-jilted = { $listener }、ずっとそうだったの？知らなかったのは私だけ？今夜は何も期待しないで。
evening-say-cowed =
    { $variant ->
        [0] 誰に聞いた？血も涙もないね、鋳掛屋。なら話すよ。
        [1] まさか、そんな真似は……いや、やりかねないね。わかった。
       *[2] 話すよ。でも、このことは忘れないから。
    }
evening-say-firm =
    { $variant ->
        [0] 本当のことを話した。教会でだって同じことを言えるよ。
        [1] なら誰かが嘘をついているんだ。私じゃないけどね。
       *[2] 好きなほうを信じればいい。本当のことは、自分が知っている。
    }
evening-say-that-was-all = あれで全部だし、本当のことだよ。あなたにだけは嘘をつかない。
evening-say-cornered = なら、誰かの思い違いだね。もう話すことはないよ。
evening-say-scoffs =
    { $variant ->
        [0] あの人は、私を陥れるためなら何でも言うよ。公平な証人を連れてきて。
        [1] あの人の言うことを信じるの？得をしない人に聞いて。
       *[2] そりゃあ、あの人ならそう言うさ。利害のない人に聞いてごらん。
    }
evening-say-unmoved =
    { $variant ->
        [0] それが何？私の話と何も食い違わないよ。
        [1] どちらも本当でおかしくないよね？せっかくの晩が台なしだ。
       *[2] それが私と何の関係があるの？
    }

evening-say-grudging =
    { $variant ->
        [0] 好きで来たわけじゃないのは、わかってるね。
        [1] そんな顔をしないで。あんたのために来たんじゃない。
       *[2] お互いのために、手短に言うよ。
    }
evening-say-plead =
    { $variant ->
        [0] { $accused }のことで来たんだ。まさか、このまま賛成する気じゃないよね。
        [1] 少し歩こう。今夜のこと、{ $accused }のことで話がある。
       *[2] { $accused }のことは知っているよね。本当にあんなことをする人に見える？
    }
evening-say-doubts =
    { $variant ->
        [0] { $accused }に恨みはないよ。でも、見た人がいるんだ。
        [1] 信じたいけどね。じゃあ、ほかに誰がやったっていうの。
       *[2] うちの仲間はみんな、{ $accused }の仕業だと言ってるよ。
    }
evening-say-mind-grudge = { $accused }に何をされたか知っているでしょう？無理を言うね。
evening-say-mind-witness = でも目撃者がいるんだよ。そんな作り話をする理由がある？
evening-say-mind-accuser = { $accuser }は私に嘘をついたことがない。
evening-say-mind-smeared = さっき{ $accuser }から聞いた話を、あなたは知らないんだ。
evening-say-mind-follower = 難しいことはわからない。言われたとおりに投票するつもりだった。
evening-say-mind-circle = 私の周りは、みんな{ $accused }だと言っているよ。
evening-say-mind-culprit = 誰かがやったんだ。{ $accused }でないなら、誰？
evening-say-plead-spouse = 明日もその先も、あなたの隣で目を覚ますんだ。胸を張らせて。
evening-say-plead-parent = みんなと一緒に石を投げるような子に育てた覚えはないよ。
evening-say-plead-child = 人をかばえと教えてくれたのはあなただ。あれは口だけだったの？
evening-say-plead-sibling = 母さんならどうしたか、わかっているでしょう。
evening-say-plead-sweet = あなたの視線には気づいていたよ。そうしてくれたら、見直すのに。
evening-say-try-again =
    { $variant ->
        [0] 言い方が悪かった。何が気がかりなのか、もう一度聞かせて。
        [1] さっきは、ちゃんと聞いていなかった。今度は聞くよ。
       *[2] あと少しだけ、時間がほしい。
    }
evening-say-plead-more =
    { $variant ->
        [0] もうすぐ冬なのに、峠道へ追い出すんだよ。寝覚めが悪くならない？
        [1] { $accused }のためでなくていい。私の頼みだと思って。
       *[2] 次に裁かれるのはあなたかもしれない。そのときも私は同じようにかばうよ。
    }
evening-say-plead-yes =
    { $nature ->
        [blunt] わかった。間抜けが二人になるだけだ。
        [charming] あなたの頼みは断れないね。高々と手を挙げよう。
        [cheerful] よし、乗った！悲しい結末は苦手なんだ。
        [discreet] そうするよ。話したことは内緒にして。
        [forgiving] そのとおりだ。誰だってもっと悪いことをして、それでもここにいる。
        [generous] 私には一票、{ $accused }には人生のすべて。もちろんだよ。
        [gossip] まあ！考えを変えたって、みんなに話さなくちゃ。
        [loyal] あなたの立つ側が私の側。昔からそうだ。
        [proud] もともとそのつもりだった。たまたま意見が合っただけだよ。
        [shy] 隣にいてくれるなら。すぐ隣に。
        [suspicious] この件では誰も信用しない。でも、あなたがいちばんましだ。
        [trusting] あなたがそう言うなら、そうなんだね。
        [vengeful] いいだろう。ただし、本当の犯人はただではおかない。
       *[other] ほかの人の頼みなら断るけれど……わかった。
    }
evening-say-plead-no =
    { $variant ->
        [0] 鋳掛屋の差し金？もう決めたと、あの二人に言っておいて。
        [1] 説教はごめんだよ。ひどい被害が出たんだ。誰かに償ってもらう。
       *[2] 頼まれれば頼まれるほど、{ $accused }が怪しく見えてくる。おやすみ。
    }
evening-say-not-from-you =
    { $variant ->
        [0] その通りかもしれない。でもあなたとは親しくないし、言いなりにはならない。
        [1] 親しい友達に言われたら心が動いただろうね。あなたが言うと、口がうまいだけに聞こえる。
       *[2] 言い返せないのが気に入らない。信用できる人をよこして。
    }
evening-say-not-even-for-you = あなたのためなら大抵のことはする。でも、それでは私の引っかかりは解けないんだ。
evening-say-vouch =
    { $variant ->
        [0] { $player }は正直者だよ。何でも話して大丈夫。
        [1] { $player }の話を聞いてやってくれないかな。私に免じて。
       *[2] { $player }になら、最後の匙だって預けられる。信じていいよ。
    }
evening-say-vouch-yes =
    { $variant ->
        [0] あんたの友達なら、話を聞くよ。
        [1] あんたがそう言うなら、それで十分。
       *[2] まあ、あんたの人を見る目は確かだからね。
    }
evening-say-vouch-no =
    { $variant ->
        [0] 荷を背負って嗅ぎ回るよそ者を？お断りだね。
        [1] そこまでおめでたい人だとは思わなかった。
       *[2] あいにく、友だちは自分で選ぶよ。
    }
evening-say-mediate =
    { $variant ->
        [0] ずっと打ち解けられなかったね。私にも非がある。さあ、握手を。
        [1] これまでのわだかまりは、今夜で終わりにしたいんだ。
       *[2] 意地を張って、今まで来られなかった。やり直せないかな？
    }
evening-say-smear = さっき{ $accuser }に「{ $quote }」と言われた。本当なの？
evening-say-deny-smear =
    { $variant ->
        [0] 一杯おごられて聞かされた話だろう。私がそんなことをしたためしがある？
        [1] 全部でたらめだ。どうして今夜になって出てきたと思う？
       *[2] 私の目を見て、信じていると言ってみて。
    }
evening-say-old-score =
    { $score ->
        [s0] おたくの鶏が二夏続けてうちの豆を食べたとき、あなたは笑った。
        [s1] 病気の子を一晩中看ていたとき、あなたはうるさいと文句を言った。
        [s2] 境の石を動かしたね。ほんの少しでも、動かしたのはたしかだ。
        [s3] うちのはしごを六年も借りっぱなしだ。窓から見えている。
        [s4] 一度だけ打ち明けた内緒話を、井戸端で聞かされた。
        [s5] 父の葬式には村じゅうが来た。一人を除いて。
       *[s6] 収穫祭で私の歩き方をまねしたね。みんな笑った。私は真後ろにいた。
    }
evening-say-old-score-owned =
    { $score ->
        [s0] たしかに笑った。村に残れたら、柵は自分で直す。
        [s1] あの一言が、毎晩耳に戻ってくる。あの子は元気？
        [s2] 本当はその倍だ。日曜に掘って戻すよ。
        [s3] 一年たったら、恥ずかしくて返しに行けなくなった。
        [s4] 一度くらい、話を聞いてもらいたかった。自分の話が何もなかったんだ。
        [s5] 門までは行った。あの人が好きだったから、入れなかった。
       *[s6] あなたの顔に気づいたときは遅かった。あれから一度もやっていない。
    }
evening-say-own-up =
    { $variant ->
        [0] そうだった。ずっと恥じていた。握手してほしい。
        [1] わかっている。助けが要るようになる前に来るべきだった。
       *[2] 意地を張って謝れなかった。今、謝らせて。
    }
evening-say-mediate-yes =
    { $variant ->
        [0] 死ぬまで怒っているつもりだったのに。ああもう、わかったよ。
        [1] あなたの口からそれを聞くとはね。まあ座って。
       *[2] あなたを誤解していたのかもしれない。私の票はあなたに入れるよ。
    }
evening-say-mediate-no =
    { $variant ->
        [0] 今さら？よりによって今夜？どういう風の吹き回しだろうね。
        [1] 口では何とでも言える。今夜ならなおさらだ。
       *[2] だめだ。あなたの言葉だけでは足りない。
    }
evening-say-invite =
    { $variant ->
        [0] ここじゃ居心地が悪そうだね。こっちへ来て一緒に座ろう。
        [1] うちの卓に席がひとつ空いているよ。話もこっちのほうが面白い。
       *[2] ぶつぶつ言う人たちは放っておこう。席を取ってあるんだ。
    }
evening-say-invite-yes =
    { $variant ->
        [0] 私が抜けても誰も気づかないよ。行こう。
        [1] そうだね、お邪魔しようかな。
       *[2] 誰か誘ってくれないかと思っていたんだ。
    }
evening-say-invite-no =
    { $variant ->
        [0] あの顔ぶれと？私はここでいい。
        [1] 自分の仲間を置いて？今夜はやめておく。
       *[2] その席が真夜中にどれだけ高くつくか、わかっているよ。
    }
evening-say-introduce = { $player }が、二人で踊ったらどうかって。どう？
evening-say-introduce-yes = いいね。最後の一曲は空けておいて。
evening-say-introduce-no = 井戸のポンプと踊るほうがましだよ。

evening-say-gift =
    { $variant ->
        [0] { part-evening-hail }これをどうぞ。
        [1] { part-evening-hail }ほんの気持ちです。
       *[2] { part-evening-hail }どうぞ。お礼はいりませんよ。
    }
evening-say-praise =
    { $variant ->
        [0] { part-evening-hail }あなたがいないと村が回りませんよ。
        [1] { part-evening-hail }腕もいいし、心根もいい。
       *[2] { part-evening-hail }誰の前でも言いますよ。お見事。
    }
evening-say-insult =
    { $variant ->
        [0] { part-evening-hail }カブのほうがまだ知恵があるね。
        [1] { part-evening-hail }飼い犬にまで避けられているんだって？
       *[2] { part-evening-hail }鐘を売って綱だけ残すような人だね。
    }
evening-say-apologize =
    { $variant ->
        [0] { part-evening-hail }私が悪かった。
        [1] { part-evening-hail }もうこのへんでやめにしよう。
       *[2] { part-evening-hail }仲直りしない？
    }
evening-say-toast =
    { $variant ->
        [0] { part-evening-hail }この一杯は私のおごりだよ。
        [1] { part-evening-hail }杯が空いているよ！
       *[2] { part-evening-hail }あなたに乾杯。
    }
evening-say-delighted =
    { $variant ->
        [0] どうしてわかったの？この一年、ずっと欲しかったんだ。
        [1] 私に？そんな、悪いよ。あ、いや、引っ込めないで。
       *[2] これこそ贈り物だね。何か私にできることは？
    }
evening-say-pleased =
    { $nature ->
        [blunt] 賄賂だね。まあ、いい品だけど。
        [charming] 鋳掛屋にしては、いい趣味だね。
        [cheerful] 贈り物？お祝いの日でもないのに！
        [discreet] ベンチの下に置いて。ありがとう。
        [forgiving] 鋳掛屋の悪口を言ったことがあるなら、取り消すよ。
        [generous] 何かお返しを探さなくちゃ。
        [gossip] 誰に聞いたの？いや、いい。ほかには何を聞いた？
        [loyal] 受けた親切は忘れない。
        [proud] まあ、使い道はあるだろうね。
        [shy] え。私に？え。
        [suspicious] 見返りは何？いや、もらってはおくけれど。
        [trusting] いい人だと思っていたよ。
        [vengeful] よくしてくれた人の名簿もつけているんだ。そっちは短いけれど。
       *[other] まあ、ご親切に。
    }
evening-say-gift-no = こんなもの、どうしろと？
evening-say-praise-no = お世辞ならよそで言って。
evening-say-insult-no =
    { $variant ->
        [0] よくもそんなことを！
        [1] 覚えておくからね。
       *[2] もう一度言ってごらん。さあ。
    }
evening-say-undeceived =
    { $variant ->
        [0] すっかり信じ込んでいた！これでは{ $accused }を追い出せない。
        [1] 私たちはだまされていたんだね。{ $accused }に一票入れるよ。
       *[2] そんな話で{ $accused }を追い出すところだった？みんなに知らせないと。
    }
evening-say-undeceived-kin = { $a }が？うちの身内が。家で誰も目を合わせないわけだ。そんなことに手は挙げられない。
evening-say-robbed = 私から？そのあと平気でうちの食卓に座って、暮らしはどうだと聞いたのか。{ $accuser }に入れる票はない。
evening-say-own-news = それは私が教えた話だよ。でも、そうだね。黙っていすぎた。
evening-say-pass-on =
    { $variant ->
        [0] へえ。聞かせたい人がいるよ。
        [1] 本当？黙ってはいられないね。
       *[2] これは話さずにいられない。ちょっと失礼。
    }
evening-passed-on = { $a }は{ $names }に話して回った。
evening-say-belief =
    { $variant ->
        [0] まさか！本当に？
        [1] それなら話が違ってくる。
       *[2] そんな気がしていたよ。
    }
evening-say-doubt =
    { $variant ->
        [0] 口では何とでも言えるよ。
        [1] ふうん。どうだか。
       *[2] 友だちの口から聞くまでは信じないよ。
    }
evening-say-denial = 嘘だ！自分でもわかっているくせに！

evening-say-bell = 真夜中の鐘が鳴る。村人たちが輪になって集まる。
evening-say-hearing =
    { $variant ->
        [0] ずいぶん動き回ったね、{ $player }。言いたいことを言いな。そのあとで{ $accused }のことを決める。
        [1] { $accused }の仕業だと、みんな知っている。{ $player }に異存があるなら聞こう。
       *[2] どうした、{ $player }。{ $accused }でないなら、誰だと言うんだ。
    }
evening-say-slandered = その前に言っておく。{ $player }は「{ $news }」と触れ回っている。嘘だ。これから何を聞かされても、それを忘れないで。
evening-say-naming = やったのは{ $accused }ではありません。あなただ、{ $suspect }。
evening-say-denies =
    { $variant ->
        [0] 私が？ 何年も一緒に暮らした私より、今夜会った{ $player }を信じるの？
        [1] 隠すことなんて何もない。誰がそんなことを言うんだ。
       *[2] ひどい言いがかりだ。証拠を見せな。
    }
evening-say-oath =
    { $variant ->
        [0] 誓います。
        [1] 一言も偽りはありません。
       *[2] 神かけて本当です。
    }
evening-say-own-word = { $listener }、あなたはあの晩のことで嘘をついた。自分でそう認めましたね。
evening-say-brazen =
    { $variant ->
        [0] よくできた話だね。でも何の証拠にもならない。
        [1] それで私がやったことになるの？
       *[2] それだけ？ どうとでも取れる話だ。
    }
evening-say-falls-back =
    { $variant ->
        [0] わかった、嘘をついた！でも訳がある。みんなの前で言わせるの？
        [1] そう、少し違っていた。言わせたことを後悔するよ。
       *[2] たしかに話を曲げた。でも罪じゃない。
    }
evening-say-proved = もう言い逃れはできない。犯人を求めていた人々の目が{ $named }に集まる。
evening-say-unsays = 物陰で何を話したにせよ、ほかに聞いた人はいない。私の言い分はこうだ。
evening-say-counted = 票は数え終わった。誰も帰らない。一人、また一人と、{ $named }のほうを振り向く。
evening-say-condemned-accused = やってくれたね、{ $player }。家から家へ走るのを見ていた。それを持っていくよ。
evening-say-condemned-accuser = 夜明けまでだ。荷物は一つ。
evening-say-condemned = 二度数えても、結果は同じだった。誰も{ $accused }を見ようとしない。
evening-say-spared-accused = 膝に力が入らない。少し支えて、{ $player }。鶏はもう人にあげてしまったのに。
evening-say-spared-accuser = なら残るがいい。でも誰かがやったんだ。あなたの戸口から目を離さないよ。
evening-say-spared = 二度数え直される。誰かが歓声を上げ、たしなめられ、やがて全員が叫び出す。{ $accused }は残る。
evening-say-rattled =
    { $nature ->
        [blunt] ちくしょう。どいつもこいつも。
        [charming] まあまあ、みんな。こんなの笑い話に……ならない？
        [cheerful] 冗談だよね！ね？誰か、冗談だと言って。
        [discreet] それには、答えたくない。
        [forgiving] 言ったことは責めないよ。言わないでほしかったけれど。
        [generous] あんなに尽くしてきたのに。ここにいるみんなに。
        [gossip] 朝には村じゅうの噂になる。この私が、噂される側に！
        [loyal] 誰も手伝ってなんかいない。いや、手伝うようなことは何もないけれど。
        [proud] この私が、こんなところで、こんな……この私が……
        [shy] お願い、こっちを見ないで。
        [suspicious] みんな、ぐるなんだ。前からたくらんでいたんだね。
        [trusting] 友だちだと思っていたのに。
        [vengeful] この輪にいる顔は、一つ残らず覚えておくからね。
       *[other] それは、その……暗かったし。みんな、そんな目で見ないで。
    }
evening-say-shaken =
    { $variant ->
        [0] 何だって？どうして今まで黙っていた？
        [1] そんなはずはない。そんなはずは……。
       *[2] 三日前に言ってくれればよかったのに！
    }
evening-say-scandal = 誰に聞いた？そういう意味じゃなかったんだ！みんな、そんな目で見ないで。
evening-say-so-what =
    { $variant ->
        [0] それが何の関係があるんだ。
        [1] それで何かの証拠のつもり？
       *[2] { $player }のせいで夜が更けるばかりだ。
    }
evening-say-breaks =
    { $variant ->
        [0] もういい！ そうだよ、私だ。これで満足か。
        [1] やめて。お願いだから、やめて。私がやった。
       *[2] もう隠しても仕方がない。そう、私がやった。
    }
evening-say-how =
    { $crime ->
        [strongbox] お金はうちの炉の石の下に、そっくりある。どうしても使えなかった。
        [sluice] 腕が上がらなくなるまで回した。家に着くまで、水の音が聞こえていた。
        [hives] この袖の下は刺された跡だらけだ。誰かが気づくと思っていた。
        [fold] 迷わせるだけのつもりだった。遠吠えが聞こえた時、私は毛布を頭からかぶった。
        [angel] 三度叩いた。坂を転がる間じゅう、あの顔は薄笑いをしていた。
        [cheese] 三日間食べ続けている。あと八十ポンドある。もうチーズは見たくもない。
        [boat] 船はとても静かに出ていった。泳いで追いかけそうになった。
        [diary] 先に一晩で全部読んだ。私の頁は白紙だった。それで決心がついた。
       *[barn] ランタンを倒すだけだった。屋根が落ちるまで、立って見ていた。
    }
evening-say-why =
    { $motive ->
        [debt] 月曜までに銀貨八十枚。手元には六枚。{ $accused }、あなたは催促ひとつしなかった。その優しさが、たまらなかったんだ。
        [spring] { $accused }、三度の夏、あなたの泉の音を聞きながら、その前を水桶を担いで通った。しまいには、夢の中でも聞こえた。
        [weights] { $accused }、もう一組の分銅を見たのに、あなたは何も言わなかった。今日か、明日かと待ち続けた。あんな暮らし、誰にも耐えられない。
        [will] 十一年、あのばあさんの足の爪を切ってきた。{ $accused }、あなたはスープを二度届けただけ。それで家はあなたのものだ。
        [rescue] { $accused }、あなたは命の恩人だ。おかげであれから毎日、ありがたがらなきゃならない。それがどれほど重いか、わかる？
        [name] この名前は偽物なんだ。本当の名前は、縛り首の名簿に載っている。{ $accused }、あなたはあと少しでたどり着くところだった。
        [grave] { $accused }、弟は六つだった。あなたも子どもで、ほんの少し池から目を離して、それを忘れさせてもらえた。あの子と同じに、家へ帰れなくしてやりたかった。
        [rhyme] { $accused }、あの歌はうちの窓の下で歌われる。私の葬式でも歌われる。あなたは、ほんの片手間に作ったのにね。
        [spite] { $accused }、あなたのことはどうでもよかった。鋳掛屋がはるばるやって来て、負けるところが見たかったんだ。
        [horse] あの馬はまだ飼っている。毎夕、手綱を引いて畑を回りながら、あのお金で何をするはずだったか考えるんだ。
        [stocks] あの日、市には母さんが来ていた。物が飛んでくる合間に、そばで私の顔を拭いてくれたよ。
        [bread] 種麦を煮て、それから馬具を煮た。戸口に立つと、おたくのかまどの匂いがしたよ。
        [field] あの畑のてっぺんに、父さんが眠っている。墓参りをするのに、許しをもらわなきゃならないんだ。
        [snow] あの晩、足の指を二本なくした。道に立って、あなたが明かりを消すのを見ていたよ。
        [wages] あのお金で屋根をふくはずだった。うちはもう二冬、荷馬車の幌の下で寝ている。
        [ring] たった一つの、祖母の形見だった。あなたはそれを、窓のつっかいにしている。
        [woodpile] 椅子を燃やし、揺りかごも燃やした。寝床から、あなたの焚き火が見えたよ。
        [snow-boots] 毎晩、足の指を数える。いつも八本だ。しかも、あなたは一度も履かなかった。
        [sheepdog] あの子は歩いて帰ってきた。四十マイルを。朝、門の前で見つけた時には、もう冷たかった。
        [grave-plot] 母の隣だったんだ。あなたはそこを熊手の置き場にしている。
        [epitaph] 代金は払ってあるから、あの石は使われる。それが永遠に私だ。たった一言。
        [grandfather] 祖父は袋に入れて返された。何本かは、別の人の骨だった。
        [recipe] 五代続いた味が、今はあなたの名で呼ばれている。しかもナツメグが多すぎる。
        [marrow] 霜の夜を二度、寝ずに守った瓜だ。あなたは座る前に確かめた。見ていたんだよ。
        [small-table] 肉を小さく切り分けてもらった。大切な人たちみんなの前で。
        [sand-candle] 父の名を呼ぶ途中で消えた。この町では、火が消えたらそこで終わりなんだ。
        [nets] 海が鰊で銀色だった。うちは六月まで、岩の貝を食べた。
        [salvage] 値段が決まるまで、あなたは櫂をわざと手の届かない所に出していた。
        [steam] 一通だけ、あなたは届けなかった。「来て」と書いてあった。日記の栞になっていたよ。
        [blind-wall] 午後に十五分だけ、日が差した。私はそこに手をかざしていた。
        [sickbed] たった一つの名前だった。何年も黙っていた。その人は今、私を見ると道を変える。
       *[other] { $accuser }、それでもあなたは毎晩ぐっすり眠っていた。一晩くらい、眠れなくしてやりたかった。
    }
evening-say-confession =
    { $variant ->
        [0] { $accused }、あなたが責められても、私は黙って見ていた。それが何よりの罪だ。
        [1] { $accused }、罪を着せるつもりはなかった。でも、そうなったとき、ほっとしたんだ。
       *[2] { $accused }、許して。何度も言おうとして、そのたびに言えなかった。
    }
evening-say-at-bay =
    { $variant ->
        [0] 言うことは何もない。投票すればいい。さあ、早く！
        [1] 同じ村の仲間じゃないか。私より鋳掛屋の肩を持ったりしないよね。ね？
       *[2] 裁かれているのは{ $accused }だ。私じゃない。私じゃないんだ。
    }
evening-say-shaken-but =
    { $variant ->
        [0] そうかもしれない。でも{ $accused }、あなたに出ていってほしいのは私だけじゃない。決を採ろう。
        [1] もう何が何だかわからない。でも、訴えを出した以上、決は採らないと。
       *[2] 証拠があろうとなかろうと、どう投票するかは勝手だ。さあみんな、投票を。
    }
evening-say-holds-out =
    { $variant ->
        [0] まわりを見てごらん、{ $player }。誰があんたを信じている？
        [1] それで終わり？ なら、答えることは何もない。
       *[2] 面白い話だ。隣の村で聞かせてやるといい。
    }
evening-say-wrong-name = 私はやっていない。それを知っている人が、ここにいる！
evening-say-bears-out = 本当だよ。私たちはあの晩ずっと一緒にいた。鋳掛屋、あなたは意味もなく二人に恥をかかせたんだ。
evening-say-sorry =
    { $variant ->
        [0] 夜明けには峠道へ追い出すところだった。{ $accused }、取り消すよ。何もかも。
        [1] { $accused }、あなたが犯人ならいいと思っていた。それが本音だ。恥ずかしいよ。
       *[2] 私が間違っていた。{ $accused }、許してほしいとは言わない。
    }
evening-say-who-else =
    { $variant ->
        [0] 立派な演説だったね。でも、ほかの誰かがやった証拠はひとつもない。犯人が隣にいて、枕を高くして眠れる？
        [1] { $accused }でないなら誰だ？鋳掛屋には示せない。鋳掛屋は明日には峠の向こうだ。みんなはここに残るんだよ。
       *[2] 今夜はさんざん、おだてられ、泣きつかれたね。それで、ほかの犯人を見せてもらった？なら、自分の納屋の心配をすることだ。
    }
evening-say-dirty-hands =
    { $variant ->
        [0] { $accused }をかばっているのが誰か、見てごらん。鋳掛屋、今夜何をしていたか、みんなに話そうか。
       *[1] 潔白な者に、こんな味方が要るかね。鋳掛屋、今夜のお前の所業は村じゅうに聞いてもらうよ。
    }
evening-say-not-that-one = { $a }が？誰がそんな話を信じる？情にほだされて言っているだけだ。{ $accused }はその陰に隠れているんだよ。
evening-won-back = その言葉は{ $names }の胸に刺さった。
evening-say-insists =
    { $variant ->
        [0] 口先ばかりだ。{ $accused }、私はあんたを名指しした。今もそれは変わらない。
        [1] そんな話で、私の受けた仕打ちが消えるものか。採決だ。
       *[2] もう十分聞いた。みんな、投票を。
    }
evening-say-cleared =
    { $variant ->
        [0] 何度も言ったじゃないか。ただ家に帰りたい。
        [1] ずっと、誰も目を合わせてくれなかった。さあ、私を見て。
       *[2] ありがとう、{ $player }。通りかかったら、いつでも一杯食べていって。
    }
evening-say-spare-them = 言葉ひとつで{ $named }を追い出さないで。それは今、みんなが私にしていることと同じだよ。
evening-say-last-word =
    { $variant ->
        [0] 無理に信じてとは言えない。やっていない、としか言えない。
        [1] 私はずっと、みんなと一緒に生きてきた。それを思い出してから投票して。
       *[2] 私が出ていっても、本当の犯人はみんなの隣に住み続けるんだよ。
    }
evening-say-last-word-proved =
    { $variant ->
        [0] みんな聞いたね。付け加えることはない。
        [1] 三日間ずっと言ってきた。自分の耳なら信じられるだろう。
       *[2] 自分の寝床で眠りたいだけだ。
    }

## Overheard in the village. $b may be the player.

evening-say-gossip =
    { $variant ->
        [0] { $news }って、聞いた？
        [1] { $news }らしいよ。
       *[2] ここだけの話、{ $news }んだって。
    }
evening-say-made-it-up = じゃあ、{ $b }の作り話だったんだ！
evening-say-smitten =
    { $variant ->
        [0] { $b }って、前からあんなに素敵だった？
        [1] あ、{ part-evening-hail-b }こんばんは。
       *[2] { part-evening-hail-b }あとで一曲踊ってくれる？
    }
evening-say-jealous = { $b }にあって私にないものって、何？
evening-say-stay =
    { $variant ->
        [0] { $accused }は村に残すべきだと思う。
        [1] { $accused }を追い出すなんて、私にはできない。
       *[2] { $accused }のことを考えていたんだ。こんなの間違っている。
    }
evening-say-banish =
    { $variant ->
        [0] { $accused }には出ていってもらう。
        [1] { $accused }には気の毒だけど、だめだ。
       *[2] 火のないところに煙は立たない。
    }
evening-say-wronged = 内緒だと言ったのに！
evening-say-smeared =
    { $variant ->
        [0] 知らなかった。危うく丸め込まれるところだった！
        [1] 本当？それなら{ $accused }をかばう義理はない。
       *[2] それなら話は別だ。もう一杯もらおうか。
    }
evening-say-could-guard = { $accuser }はこれからも一人ずつ訪ねて回り、そのたびに前ぶれがある。先に贈り物をしていれば、{ $a }はあの一杯を断っただろう。
evening-say-sends-off =
    { $nature ->
        [blunt] その杯、入っているのは麦酒だけじゃないね。帰って。
        [charming] うれしいね。でも、もっといいお誘いがあったんだ。
        [cheerful] 遠慮しとく！鋳掛屋のことが気に入ったんだ。
        [discreet] その話は、聞かないでおくよ。
        [forgiving] 何を言いに来たにしても、私はもう許しているよ。
        [generous] お金はしまって。今週はもう十分なくしたでしょう。
        [gossip] 生まれて初めてだよ。聞きたくないと思ったのは。
        [loyal] もう、ほかの人と約束したんだ。
        [proud] この私が、一杯で買えるように見える？
        [shy] あの……いい。いらない。お願い、あっちへ行って。
        [suspicious] 今まで一度もおごってくれなかったのに。どうして今夜？
        [trusting] きっとそう来るって、鋳掛屋が言っていたよ。本当に来た！
        [vengeful] この前あなたに言われたこと、忘れていないよ。帰って。
       *[other] 何を言っても無駄だよ。
    }
evening-say-rebuff = { $b }、何を言っても無駄だよ。

## The feed

evening-feed-told = { $a }が{ $b }に「{ $news }」と話した
evening-feed-caught = { $a }が{ $b }の嘘を見破った
evening-feed-wronged = 秘密を漏らしたことが{ $a }に知られた
evening-feed-making-for = { $a }が{ $b }のもとへ向かっている
evening-feed-rebuff = { $a }があなたへの義理で{ $b }を追い返した
evening-feed-stay = { $names }が{ $accused }を残す側に回った
evening-feed-banish = { $names }が{ $accused }を追放する側に回った
evening-feed-because = { $text }（{ $a }：{ $why }）
evening-feed-turn = 転機
evening-feed-smitten = { $a }が{ $b }に惹かれている
evening-feed-jilted = { $b }の心が{ $a }から{ $rival }へ移った
evening-feed-warmer = { $a }が{ $b }への好意を深めた
evening-feed-cooler = { $a }が{ $b }に冷たくなった
evening-feed-company = { $a }が{ $names }の仲間に加わった
evening-feed-talk-white = { $a }が{ $b }と笑い合っている
evening-feed-talk-green = { $a }が{ $b }とおしゃべりしている
evening-feed-talk-yellow = { $a }が{ $b }の腹を探っている
evening-feed-talk-red = { $a }が{ $b }と言い合っている
evening-feed-talk-black = { $a }が{ $b }とけんかしている
evening-feed-talk-clear = { $a }が{ $b }と初対面の挨拶をしている
evening-feed-plead-yes = { $a }が{ $accused }のために説得し、{ $b }は耳を傾けた
evening-feed-plead-no = { $a }が{ $accused }のために説得したが、{ $b }はかえって頑なになった
evening-feed-vouch-yes = { $a }があなたのために{ $b }に口添えした
evening-feed-vouch-no = { $a }があなたのために口添えしたが、{ $b }は取り合わなかった
evening-feed-mediate-yes = { $a }が{ $b }と仲直りした
evening-feed-mediate-no = { $a }が手を差し出したが、{ $b }は拒んだ
evening-feed-invite-yes = { $a }が{ $b }を仲間に引き入れた
evening-feed-invite-no = { $b }は{ $a }との同席を断った
evening-feed-introduce-yes = { $a }と{ $b }が踊る約束をした
evening-feed-introduce-no = { $b }は{ $a }と踊るのを断った
evening-watch-tally = { $accused }を「残す」は{ $votes }票、必要なのは{ $needed }票

## The ending

evening-ending-truth = 真実は明かされた
evening-ending-mercy = 謎を残した情け
evening-ending-lie = 嘘に救われて
evening-ending-scapegoat = 身代わり
evening-ending-too-late = 真実だけでは足りなかった
evening-ending-wrong-name = 見当違いの名指し
evening-ending-caught = 暴かれた嘘
evening-ending-banished = 追放
evening-end-truth = { $culprit }のそばには誰も寄りつかない。疑いの晴れた{ $accused }は家路につく。
evening-end-mercy = 村人たちは、どうしても踏み切れなかった。{ $accused }は村に残り、誰かが眠れない夜を過ごす。
evening-end-lie = あなたの作り話のおかげで、{ $accused }は村に残る。誰かが確かめる前に発つことだ。
evening-end-scapegoat = { $accused }は村に残る。何の関わりもない{ $scapegoat }が、夜明けに峠道を去っていく。
evening-end-too-late = { $culprit }の仕業だと信じる者もいる。それでも村は{ $accused }を追い出す。
evening-end-wrong-name = それきり、誰もあなたの話を聞かなかった。{ $accused }は峠道を去り、{ $culprit }は家に帰って眠った。
evening-end-caught = あなたの話は皆の前で崩れ、{ $accused }の最後の望みも消えた。
evening-end-banished = { $accused }は荷物ひとつで峠道を行く。振り返ることはない。

evening-score-votes = 味方{ $n }人
evening-score-named = 犯人を言い当てた
evening-score-slip = 犯人の失言を突いた
evening-score-opened = 口を開かせた相手{ $n }人
evening-score-favours = うまくいった頼みごと{ $n }件
evening-score-wronged = 悪用した秘密{ $n }件

evening-story-truth = 事の真相
evening-story-hearing = 審問
evening-story-choices = あなたの選択
evening-story-favour = 友から友へ
evening-story-misstep = 余計なひと言
evening-story-sequel = めぐりめぐって
evening-truth-culprit = やったのは{ $culprit }だった。
evening-truth-deed =
    { $crime ->
        [strongbox] 金庫を空にし
        [sluice] 水門を開け
        [hives] 巣箱を壊し
        [fold] 狼を招き入れ
        [angel] 天使の首を落とし
        [cheese] 大チーズを盗み
        [boat] 船を沈め
        [diary] 日記を貼り出し
       *[barn] 納屋に火をつけ
    }
evening-truth-blame = こうして{ $culprit }は{ $deed }、{ $accused }が罪を着せられるのを黙って見ていた。
evening-truth-frame = こうして{ $culprit }は自ら{ $deed }、わざと{ $accused }に罪を着せた。
evening-truth-shield = { $names }は、{ $culprit }をかばって嘘をついていた。
evening-truth-paid = { $a }は何も見ておらず、{ $accuser }に金をもらって証言したのだった。
evening-truth-witness = { $a }は人影を見ただけで、進んでそれに名前をつけたのだった。
evening-truth-alibi = あの晩、{ $a }は{ $b }と{ $excuse ->
        [affair] 一緒にいた。二人は恋仲なのだ。
        [dice] さいころ賭博をしていた。
        [poaching] 修道院長のマスをさばいていた。
        [still] 密造酒を造っていた。
        [letters] 風刺劇を書いていた。
        [runaway] 脱走兵の看病をしていた。
        [spirits] 死者を呼び出そうとしていた。
        [salt] 密輸の塩を袋に詰めていた。
       *[leaving] 村を出る相談をしていた。
    }
evening-truth-other = { $a }も嘘をついたが、それは{ $b }との{ $excuse ->
        [affair] 密会
        [dice] さいころ賭博
        [poaching] 密漁
        [still] 酒の密造
        [letters] 風刺劇の執筆
        [runaway] 脱走兵の世話
        [spirits] 降霊の儀式
        [salt] 塩の密輸
       *[leaving] 出奔の計画
    }を隠すためにすぎなかった。
evening-told-named = あなたは皆の前で{ $a }を名指しした。
evening-told-swore = { $a }は、{ $news }と証言した。
evening-told-owned = { $news }ことが明るみに出た。
evening-told-own-word = あなたは、{ $news }と皆に告げた。
evening-told-broke-0 = { $a }の言葉が、{ $b }の最初の言い分を崩した。
evening-told-broke-1 = { $b }は言い直したが、それも{ $a }が崩した。
evening-told-lie = 「{ $news }」というあなたの話は、皆の前で否定された。
evening-told-missed = { $names }から真実を聞き出していれば、証明できたはずだった。
evening-told-silent = あなたは約束を守り、犯人の名は明かされなかった。
evening-told-broke = { $votes }人があなたの側についたのを見て、{ $a }は観念して白状した。
evening-told-held-out = { $a }は最後までしらを切り通した。
evening-told-wronged = だが、{ $a }は無実だった。
evening-say-reason-retracted =
    { $variant ->
        [0] { $witness }は証言を全部取り消した。あとは何を根拠に投票するの？
        [1] 証人は一人だったのが、今はゼロだ。そんな話でヤギを買うかい？
       *[2] { $witness }にもう一度誓わせて、どうなるか見てごらん。
    }
