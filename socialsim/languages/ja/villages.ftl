### The six villages, each with its law, and the tale of the tinker's mother, model-translated.

## The tale. $page is how many the player has heard, from p0.

evening-mother-so-far =
    { $page ->
        [p1] 母は井戸に毒を入れた罪でNethercoteを追われた。なぜ自分の追放に票を入れたのか。
        [p2] 母は井戸に毒を入れた罪でNethercoteを追われた。井戸から何を引き上げようとしていたのか。
        [p3] 母は井戸に毒を入れた罪でNethercoteを追われた。底にあった舟は誰のものか。
        [p4] 母の無実はNethercoteじゅうが知っていた。それなのに、なぜ全員が追放に票を入れたのか。
       *[p0] 三十年前、遠いNethercoteの村があなたの母を追放した。母は理由を語らなかった。母もこの道を回った。どの村も、少しずつ覚えている。
    }
window-mother-pages = 別の村で勝つと続きが聞ける（全{ $count }話のうち{ $n }話）。

evening-say-mother-0-0 = 待って、{ $player }。礼だけでは足りない。昔の鋳掛屋のメルル。あなたのお母さんだね？
evening-say-mother-0-1 = Nethercoteを追われた年、あの人はうちの屋根裏で冬を越したそうだ。向こうの井戸の水が悪くなって、子どもたちが倒れた。あの人が毒を入れたことになった。
evening-say-mother-0-2 = 票の数が梁に彫ってある。残すという票は、ひとつもなかった。訴えられた本人にも票はあるのに。知っているのはそれだけだ。道の先で聞いてごらん。
evening-say-mother-1-0 = { $player }、お母さんがうちの煙突の裏にこれを残していった。あの裁きの記録だ。一枚だけ破り取ってきたんだろう。
evening-say-mother-1-1 = あのときも証人がいた。真夜中に、縄を持って井戸にいるのを見たと。続きは線で消してある。光に透かしてみて。
evening-say-mother-1-2 = 「何かを入れていたのではない。泣きながら、何かを引き上げようとしていた」。峠を越えたら燃やしてほしい。
evening-say-mother-2-0 = お母さんが、捨ててくれとうちの父に頼んだ物だ、{ $player }。父は捨てられなかった。あの井戸をさらったときに出てきたそうだ。
evening-say-mother-2-1 = ブリキのおもちゃの舟だ。積み荷がまだ結んである。鋳掛屋の緑の塗料が、ひと壺まるごと。ひと匙で馬が死ぬ。
evening-say-mother-2-2 = 帆に、とても小さな手で黒い鳥が刻んである。いや、礼はいらない。続きを言ってしまう前に、行って。
evening-say-mother-3-0 = あの小さな舟を、ずっと荷物に入れているね、{ $player }。もう気づいているんだろう。あなたは四つだった。
evening-say-mother-3-1 = あの村の掟は、下手人の歳を問わない。あなたは一月の峠を、ひとりで越えるはずだった。だからあの人は、自分がやったと言った。
evening-say-mother-3-2 = でも、まだ気づいていないことがある。みんな知っていたんだ。あなたが舟を浮かべるのを見ていた。全員が知っていて、それでも票を入れた。
evening-say-mother-4-0 = 座って、{ $player }。これで最後だ。あの夜、お母さんは一軒一軒を回った。あなたと同じように。
evening-say-mother-4-1 = 仲直りをさせ、貸しを返してもらい、自分の追放に入れてくれと頼んで歩いた。全員一致の裁きだけは、二度と蒸し返せないから。あの人はひとり残らず口説き落とした。
evening-say-mother-4-2 = 毎年秋に、Nethercoteの荷馬車屋がここに寄って、あなたは来たか、元気そうだったかと聞いていく。あなたが誰か、ずっと知っていたんだ。寝床はいつでも用意してあるそうだよ。

## The road

window-road = 次はどこへ
window-road-new = { $village }へ行く
window-road-stay = 一年後：{ $crime }
window-road-return = { $village }へ戻る
window-case-in = { $village }：{ $crime }
window-road-hook =
    { $law ->
        [jury] 票を持つのは、くじで選ばれた九人だけ。大切な人を通じて動かし、一人を席から降ろせ。
        [graves] 死者にも票があり、墓守りが代わりに投じる。ただし、墓地の全員が死んでいるわけではない。
        [tables] 宴の卓がそれぞれ一票。すべての卓が要る。席次表はあなたの手の中にある。
        [candles] ろうそくが消えた時に票が決まる。誰かが芯を切った。誰のもとへ先に駆けつける？
        [beans] 投票は秘密。味方だと誓う六人のうち、二人は買収されている。どの二人だ？
       *[hands] 七人の手が挙がれば追放。そして誰かが、紫のインクであなたの味方に手紙を書いている。
    }

## Arriving, and the law

evening-say-arrival =
    { $law ->
        [jury] Ninestonesは雪の上にある。ここでは誰も群衆を信じず、一言で済むことに二言は使わない。今夜、石の輪の中に火がともっている。
        [graves] Yewbarrowには二十四人の生者と、もっと大勢の死者がいる。ここでは、死んだくらいで口出しをやめる者はいない。今夜、墓に灯がともっている。
        [tables] Merrymeetは空腹では何もしない。婚礼も、葬式も、裁きも。今夜、四つの長卓に皿が並んでいる。
        [candles] Wick's Endは崖にしがみつき、家賃も説教も長居も、すべて蝋の長さで測る。今夜、どの石段にもろうそくが立っている。
        [beans] Hushcombeはいつも雨で、誰もが面と向かっては賛成する。今夜、大きな壺が運び出された。
       *[hands] Harrowmereは黒い湖のほとりにあり、何でも井戸端の挙手で決める。今夜、鐘の綱が下ろされた。
    }
evening-say-law =
    { $law ->
        [jury] 説得する相手は村じゅうじゃない。くじで選ばれた九人が石に座る。二人が反対すれば追放だ。しかも、その中に味方は一人もいない。
        [graves] 生きている人だけじゃない。墓を守る者が、中の人のぶんも投票する。{ $accuser }には死んだ伯母が三人いて、三人とも私を嫌っていた。
        [tables] 食後の菓子のあと、卓ごとに票を決める。一卓でも反対なら追放だ。でも、席順を変えられたら……
        [candles] みんな、ろうそくを一本ずつ引いた。火が消えたら、その票はもう変えられない。そのうち何本かは、ほんの燃えさしなんだ。
        [beans] この村は暗がりで、豆で投票する。六人の友だちが味方だと誓ってくれた。でも内輪で試してみたら、壺に黒い豆が入っていた。
       *[hands] 真夜中に、私の目の前で手を挙げて決める。見えるのと見えないのと、どちらがつらいんだろうね。
    }
evening-goal-law =
    { $law ->
        [jury] { $when }、{ $voters }人の陪審だけが{ $accused }の追放について投票します。{ $needed }人が必要です。
        [graves] { $when }、生者と死者あわせて{ $voters }票で{ $accused }の追放を決めます。{ $needed }票必要で、今は{ $votes }票です。
        [tables] { $when }、{ $voters }つの卓がそれぞれ多数決で、{ $accused }の追放について投票します。すべての卓が必要です。
        [candles] { $when }、{ $accused }の追放について{ $voters }票を数えます。{ $needed }票必要で、今は{ $votes }票です。ろうそくが消えて、早く決まる票もあります。
        [beans] { $when }、{ $voters }人が{ $accused }の追放について秘密投票をします。{ $needed }票必要です。約束は{ $votes }票ですが、夕暮れの時点で二人は嘘をついていました。
       *[hands] { $when }、{ $voters }人が{ $accused }の追放について投票します。「残す」が{ $needed }票必要で、今は{ $votes }票です。
    }
evening-goal-keepsake = 荷物に{ $tool }があります。{ $use }。
evening-custom =
    { $law ->
        [jury] 一度だけ、陪審を一人忌避できます。その人のいちばん大切な人が代わりに座ります。
        [graves] 一度だけ、誰かの墓の世話を奪い、死者の票を得られます。その人は二度と許しません。
        [tables] 二度まで、誰かを別の卓へ移せます。
        [candles] 一度だけ、一晩もつ自分のろうそくを誰かに貸せます。
       *[beans] 試し投票から偽りの味方二人を突き止め、問いただしましょう。
    }
window-law =
    { $law ->
        [jury] 投票するのは陪審だけ。一度だけ手数なしで、クリックして忌避できます。
        [graves] 一度だけ手数なしで、墓守りをクリックして死者の票を奪えます。
        [tables] すべての卓を取りましょう。クリックで手数なしに席を移せます（残り{ $n }回）。
        [candles] 燃えさしが消える前に説得を。一度だけ手数なしで、クリックしてろうそくを貸せます。
       *[beans] 「味方？」の六人のうち二人は買収済み。クリックで問いただせます。試し投票：
    }
window-jar = { $names }：黒{ $n }個
window-table =
    { $n ->
        [0] { $table }：確保
       *[other] { $table }：あと{ $n }人
    }
evening-table = { $head }の卓
window-tally-votes = 票が{ $a }を残すことに賛成
window-tally-jurors = 人の陪審が{ $a }を残すことに賛成
window-tally-tables = 卓が{ $a }を残すことに賛成
evening-standing-juror = 陪審
evening-standing-votes = { $n }票
evening-standing-absent = 欠席
evening-standing-candle = ろうそく：{ $n }手
evening-standing-friend = 味方？
evening-marked = { $name }（{ $tag }）
evening-tip-candle-lend = { $a }のろうそくが消えかけています。今すぐ説得するか、自分のろうそくを貸さないと、その票は戻りません。
evening-tip-candle = { $a }のろうそくが消えかけています。今すぐ説得しないと、その票は戻りません。
evening-tip-custom =
    { $law ->
        [jury] 最後の一手の前に：まだ陪審を忌避できます。クリックすると、誰が代わるかわかります。
        [graves] 最後の一手の前に：説得できない墓守りから、まだ墓を奪えます。クリックしましょう。
        [tables] 最後の一手の前に：まだ席を移せます。誰かをクリックしましょう。
        [candles] まだろうそくを貸せます。
       *[beans] 最後の一手の前に：偽りの味方が残っています。試し投票を比べて、クリックしましょう。
    }
evening-vote-mind-snuffed = ろうそくが消えた時、追放に投じた
evening-vote-mind-sealed = ろうそくが消えた時、残すほうに投じた
evening-vote-mind-bought = { $b }に買収されて黒い豆を入れた
evening-vote-mind-unbought = { $b }の賄賂を突き返した
evening-vote-mind-duped = 白い豆を黒だと思い込んでいる

## Small talk

evening-say-local-0 =
    { $law ->
        [jury] 鋳掛屋か。寒い。聞け。
        [graves] 足もとに気をつけて。それはうちの祖父だ。もうあんたに反対している。
        [tables] 空の皿で人にものを聞くもんじゃない。じっとして、まだ一羽目の鵞鳥だよ。
        [candles] 時間を一寸だけあげよう。もう火はつけた。話して。
        [beans] まったく同感です。で、何をおっしゃるつもりでした？
       *[hands] 湖をあまり見つめないほうがいいよ、鋳掛屋。妙な気を起こす。
    }
evening-say-local-1 =
    { $law ->
        [jury] 一度、あの石に座った。評決を言う前に、やかんの湯で溶かしてもらったよ。
        [graves] 母は今週、二度も意見を変えた。死んで九年になるのに。
        [tables] 昔、人殺しを裁いたことがある。チーズが出る頃には無罪さ。誰も立ち上がれなくてね。
        [candles] うちの婚礼は三寸だった。母の葬式は二寸。あの日は風があったから。
        [beans] 私たちは話していません。私はここにいないし、それは私の家の戸でもない。
       *[hands] 七人の手か。叔父は八人で追われた。うち一人は、蜂を払っただけだったのに。
    }
evening-say-local-2 =
    { $law ->
        [jury] 今日、三つ目の質問だ。おしゃべりだと噂される。
        [graves] 声を落として。村の半分は眠っているんだから。
        [tables] 座って、座って！いや、そこは駄目、パイだ。
        [candles] 戸を閉めて！この町では、風がひと吹きするたびに誰かの票が決まる。
        [beans] 私は生まれてからずっと、勝ったほうに入れてきました。みんなそうです。
       *[hands] 本当は気のいい村なんだよ。こんなことは、年に一度くらいしかしない。
    }

## Each law's own move. $a is whom it is made on.

window-custom = 席を移す…
window-custom-detail = 手数はかかりません。卓を選びます。
evening-move-custom-jury = この陪審を忌避する
evening-may-custom-jury = 一度だけ、手数なし。代わりに{ $b }が座ります（{ $why }）。
evening-move-custom-graves = 墓の世話を奪う
evening-may-custom-graves = 一度だけ、手数なし。{ $b }の票が{ $n }票増えますが、{ $a }の票は二度と戻りません。
evening-move-custom-tables = { $table }
evening-may-custom-tables =
    { $n ->
        [0] { $a }が加わると「残す」になります。
       *[other] { $a }が加わると、あと{ $n }人です。
    }
evening-move-custom-candles = ろうそくを貸す
evening-may-custom-candles = 一度だけ、手数なし。{ $a }をいつでも説得できるようになります。
evening-move-custom-beans = 「黒い豆を入れたね」
evening-may-custom-beans = 手数はかかりません。当たれば{ $a }は本当の味方に戻り、外れれば本物の味方を失います。
evening-say-custom-jury = この陪審を忌避する。理由は言わなくていいんだったね？
evening-say-custom-jury-reply = いらない。やっと石が温まったところなのに。まあいい、後を選ぶのは私だ。
evening-say-custom-jury-seated = 私が？汁物を届けに来ただけなのに。
evening-say-custom-graves = お宅の墓は刺草だらけだったよ、{ $listener }。今{ $accused }が草を抜いて、菊を植えた。
evening-say-custom-graves-reply = うちの死人だぞ！日曜にやるつもりだったんだ！父さんがそんな票を入れるわけが……いや、菊のためなら入れる。
evening-say-custom-tables =
    { $variant ->
        [0] 席札が間違っていたよ、{ $listener }。あなたはあちらだ。
        [1] { $listener }、あっちの卓は豚の皮に誰も手をつけていないよ。
       *[2] そこはひどい隙間風だ、{ $listener }。皿を運ぼう。
    }
evening-say-custom-tables-reply =
    { $variant ->
        [0] ずっとこの席だったのに。そっちは肉汁に近い？なら行こう。
        [1] 魂胆はわかっているよ。料理のために行くだけだ。
       *[2] いいだろう。でも、このハムは連れていく。
    }
evening-say-custom-candles = 隣人を急いで裁くものじゃない。私のを使って、{ $listener }。
evening-say-custom-candles-reply = まるごと一本？あなたは暗がりを歩くのに？約束はしないよ。でも、話は聞こう。
evening-say-custom-beans = 豆を数えてみたよ、{ $listener }。黒いうちの一つは、あなたのだ。
evening-say-custom-beans-reply =
    { $variant ->
        [0] { $accuser }が屋根の修理代を出してくれた。雨漏りのない冬は初めてなんだ。豆ひとつくらい、と思った。
        [1] 誰にもわからないはずだった。それが恐ろしい。自分にはできるんだと、知ってしまった。
       *[2] { $accuser }から十クラウン。使っていない。夜になると取り出して、吐き気がする。
    }
evening-say-custom-beans-pardon =
    { $variant ->
        [0] ゆうべは一晩じゅう、手を握っていてくれたのに。いや、行かないで。明日までは、あなたを恨む余裕がない。
        [1] 峠を越えたあとも、あなたに毎週手紙を書くところだった。
       *[2] 返してきて。そして、私から見える所に立って。この話は二度としない。
    }
evening-say-custom-wrong = 私が？白を入れたよ。そのせいで道で唾まで吐かれた。もういい、今度は好きに疑うがいい。
evening-feed-candles = ろうそくが尽きた：{ $names }
evening-say-candles-out = 石段が少し暗くなる。煙がひとすじ立ちのぼる。
evening-say-sealed =
    { $variant ->
        [0] 私のは消えた。「残す」だ。もう誰にも変えられない。
        [1] ぎりぎりだったね。待っているうちに親指を焦がした。
       *[2] 消えた。不思議と、穏やかな気持ちだよ。
    }
evening-say-snuffed =
    { $variant ->
        [0] 誰か来てくれると思っていた。では「追放」だ。
        [1] これでいい。間違っていたかもしれないが、もう知らずに済む。
       *[2] 遅かったね、鋳掛屋。言いたいことは煙に言って。
    }

## Midnight, and dawn

evening-say-count =
    { $law ->
        [jury] 九人は手袋に息を吹きかける。そして一人ずつ答えていく。
        [graves] 生者が手を挙げる。墓守りは、死者一人につき一つ、灯を掲げる。
        [tables] 匙が置かれる。卓ごとに、頭が寄せ合われる。
        [candles] まだ火の残る者が、ろうそくを掲げる。一本ずつ吹き消していく。
        [beans] みな拳を握って壺の前を通る。あなたは、開く手が見える場所に立っている。
       *[hands] 誰も最初にはなりたがらない。やがて、手が挙がり始める。
    }
evening-say-bought =
    { $variant ->
        [0] 私の手を見たね？{ $accused }には言わないで。長い付き合いなんだ。
        [1] 黒だった。試しの時も黒だった。数えればわかったのに。
       *[2] 開票の時、私は泣いた。あれは本心だったんだよ。
    }
evening-say-keepsake =
    { $law ->
        [jury] このすもも酒を持っていって。Ninestonesの者の口を開かせるのは、これだけだ。次の村で役に立つ。
        [graves] この鍵を持っていって。泥棒と一緒に埋めてあったが、本人はもう要らないそうだ。次の村で使うといい。
        [tables] この人形を持っていって。四つの卓をそろって泣かせた人形だ。次の村で試してごらん。
        [candles] このオルゴールを持っていって。難破船から流れ着いた。これを聞いて怒り続けられる人はいない。次の村のために。
        [beans] この拡声らっぱを持っていって。Hushcombeでは誰も使ったことがない。次の村なら使えるだろう。
       *[hands] 昔の飛脚の長靴を持っていって。近道を全部知っている。次の村できっと要る。
    }

## Each law's dilemma. dilemmas.ftl says how they are laid out.

evening-stake-absent = { $names }は投票に出られない
evening-stake-forfeit = { $a }の死者三人の票が{ $b }のものになる
evening-say-ham-title = 陪審のハム
evening-say-ham-0 = { $a }が石の上で、妙に高く座っている。外套の下に、ハムがある。
evening-say-ham-1 = { $accuser }から届いた。返すつもりだった。でも子どもたちが見つけて、もう半分しかない。
evening-say-ham-2 = 半分では返せない。だから頼まれたとおりに投票するしかない。知れたら、次に裁かれるのは私だ。
evening-say-ham-repay-label = 肉屋の鍋を直して、新しいハムをもらう
evening-say-ham-repay-reply = まるごとだ。自分であの戸口に置いて、思い切り戸を叩いてやる。
evening-say-ham-repay-told = あなたは半分のハムを働いて返し、{ $a }をまっとうな陪審に戻した。
evening-say-ham-repay-dawn = 戸口でハムが凍りついている。誰も取り込もうとしない。
evening-say-ham-squeeze-label = 「こちらに入れないと、みんなに話す」
evening-say-ham-squeeze-reply = 二度も買われたわけだ。しかも、あんたはハムさえ持ってこない。
evening-say-ham-squeeze-told = あなたは半分のハムを種に{ $a }を脅した。
evening-say-ham-squeeze-dawn = { $a }が家から遠く離れた所に骨を埋めている。
evening-say-ham-refuse-label = ハムなど見なかったことにする
evening-say-ham-refuse-reply = ありがとう。私も見なかったことにできたら。
evening-say-ham-refuse-told = あなたは{ $a }のハムを知りながら、黙っていた。
evening-say-lodger-title = 亡きアガサ伯母さん
evening-say-lodger-0 = { $a }が汁椀を持って梯子を上っていく。誰も住んでいないはずの屋根裏へ。
evening-say-lodger-1 = 猫のだよ。うちの猫は汁物が……ああ、もう、上がって。叫ばないでよ。
evening-say-lodger-2 = 老婆が寝床で謎解きをしている。あなたは一時間前に、この人の墓石の前を通った。
evening-say-lodger-3 = { $accuser }の伯母さんだ。棺には蕪を詰めた。あの家を出るには、それしかなかった。偽の墓が一つあれば墓は全部没収だ。でも、この人は連れ戻される。
evening-say-lodger-expose-label = 墓を掘り返させる
evening-say-lodger-expose-reply = 死んでからの六年が、あの人のいちばん幸せな時だった。それだけの値打ちがあるといいね。
evening-say-lodger-expose-told = あなたは蕪の棺を掘り出し、アガサ伯母さんを無理やり生き返らせた。
evening-say-lodger-expose-dawn = アガサ伯母さんは元の窓辺に戻った。ひどく顔色が悪いという。練習中らしい。
evening-say-lodger-smuggle-label = 安らかに眠らせておく
evening-say-lodger-smuggle-reply = また来ていいそうだ。鉛筆を持ってね。せめて私の票はあげよう。こっちは生きている。
evening-say-lodger-smuggle-told = あなたは{ $a }の屋根裏でアガサ伯母さんを見つけ、死んだままにしておいた。
evening-say-lodger-smuggle-dawn = 屋根裏から小さな手が振られる。墓地では、ひとつの墓に蕪が芽を出している。
evening-say-rhubarb-title = 大黄のお楽しみ
evening-say-rhubarb-0 = { $a }がかまどの裏へ手招きし、小さな菓子二つの布をめくる。
evening-say-rhubarb-1 = 大黄とセンナと、馬具の石鹸を少々。一つは{ $b }に、一つは{ $c }に。後には残らない。
evening-say-rhubarb-2 = 卓を離れた者に票はない。そして二人は離れるよ、鋳掛屋。かなりの速さでね。
evening-say-rhubarb-serve-label = 菓子を運ぶ
evening-say-rhubarb-serve-reply = これはご親切に。変わった味の……失礼。失礼！通して！
evening-say-rhubarb-serve-told = あなたは{ $b }と{ $c }に菓子を出し、投票に出られなくした。
evening-say-rhubarb-serve-dawn = { $b }がようやく厠から出てきて、あの菓子は誰が作ったのかと聞いている。
evening-say-rhubarb-warn-label = { $b }の手から匙を叩き落とす
evening-say-rhubarb-warn-reply = 菓子に細工を？このMerrymeetで？黙っていれば得だったのに、教えてくれたのか。隣に座って。
evening-say-rhubarb-warn-told = あなたは{ $a }の菓子から{ $b }を救った。
evening-say-rhubarb-warn-dawn = 豚がかまどの裏で菓子を二つ見つけた。今ははるか彼方にいる。
evening-say-wicks-title = 鋏についた蝋
evening-say-wicks-0 = { $a }があなたの足もとに鋏を落とす。刃に蝋がこびりついている。
evening-say-wicks-1 = 燃えさしを引いたのは偶然じゃない。{ $accuser }に名簿を渡された。あなたの話を聞きそうな人の名簿だ。
evening-say-wicks-2 = 息子が船に乗れるかどうかが懸かっていた。あなたが話せば、あのろうそくは点け直される。そして私には、もう誰も火種ひとつ売ってくれない。
evening-say-wicks-expose-label = 鋏を一軒ずつ見せて回る
evening-say-wicks-expose-reply = そうすると思った。だから落としたのかもしれない。それでも恨むよ。
evening-say-wicks-expose-told = あなたは{ $a }が芯を切ったことを暴き、ろうそくを点け直させた。
evening-say-wicks-expose-dawn = どの家の煙突からも煙が出ている。一軒をのぞいて。
evening-say-wicks-spare-label = 鋏を港に投げ捨てる
evening-say-wicks-spare-reply = あの票が要るはずなのに。どうして……せめて私のろうそくは長い。この票はあなたのものだ。
evening-say-wicks-spare-told = あなたは{ $a }が芯を切ったと知りながら、鋏を港に捨てた。
evening-say-wicks-spare-dawn = 少年が初めて船で沖へ出る。{ $a }が石段から見送っている。
evening-say-soot-title = 煤とニス
evening-say-soot-0 = 雨の滴る門の下で、{ $a }が拳を開く。黒い豆がいっぱいだ。一粒が雨に溶けかけている。
evening-say-soot-1 = 白い豆に煤を塗った。開票の前に豆を洗うのは知っているね。昔からそうだ。
evening-say-soot-2 = 列でちょっとぶつかるだけでいい。連中は憎しみを込めて、{ $accused }に票を入れてくれる。
evening-say-soot-swap-label = 列でぶつかって回る
evening-say-soot-swap-reply = 指がずいぶん汚れていますね、鋳掛屋さん。何も言いません。気づいただけです。
evening-say-soot-swap-told = あなたは煤を塗った白い豆を、追放するつもりの人々に握らせた。
evening-say-soot-swap-dawn = 開票の鉢の水が灰色だ。誰もが気づいていて、誰もが透明だと言っている。
evening-say-soot-wash-label = 豆を雨にさらす
evening-say-soot-wash-reply = 鎧戸の陰で見ていました。誰も見ていないのに正直な人を、初めて見た。
evening-say-soot-wash-told = あなたは{ $a }の豆の煤を洗い流し、{ $b }がそれを見ていた。
evening-say-soot-wash-dawn = { $b }が鎧戸を全開にした。近所はあきれ返っている。
evening-say-soot-outed = みなさん、豆をごらんなさい！唾をつけて、こすって。それから鋳掛屋の指を見て。

## Each village has a first crime of its own, and three wrongs that might have led to it.

evening-say-own-charge =
    { $crime ->
        [fold] 九頭だ。全部に名前があった。{ $witness }が見ている、{ $accused }。言うことはそれだけだ。
        [angel] 私の顔だよ、{ $accused }！あの下で永遠に眠るはずだったのに。{ $witness }、奥の墓まで聞こえるように話して。
        [cheese] 十一年、あのチーズに歌を聞かせてきたんだ！{ $accused }、近ごろ顔色がいいね。{ $witness }、話してやって。
        [boat] 蝋が四百ポンドだ、{ $accused }。町は春まで真っ暗だよ。{ $witness }、手短に。ろうそく代は私持ちだ。
       *[diary] { $accused }、何を読んだか知りませんが、私はあなたが大好きです。{ $witness }が見ていたとは、残念でなりません。
    }
evening-say-still-sore = あの裁きは、すぐには許せない。でも、借りは返す。
deed-woodpile = { $actor }が誕生祝いの焚き火に、{ $target }の冬の薪を燃やした
deed-snow-boots = { $actor }が{ $target }の一足きりの長靴を借り、春まで返さなかった
deed-sheepdog = { $actor }が{ $target }の老犬を、通りすがりの家畜商に売った
deed-grave-plot = { $actor }が、{ $target }が貯金して狙っていた墓所を横取りした
deed-epitaph = { $actor }が{ $target }の墓石を勝手に作り、「やっと」と彫らせた
deed-grandfather = { $actor }が納骨堂を広げるために、{ $target }の祖父を掘り返した
deed-recipe = { $actor }が{ $target }の家伝の料理を盗み、それで賞を取った
deed-marrow = { $actor }が品評会の朝、{ $target }の自慢の瓜の上に座った
deed-small-table = { $actor }が九回続けて、宴で{ $target }を子どもの卓に座らせた
deed-sand-candle = { $actor }が{ $target }に、半分が砂の弔いのろうそくを売った
deed-nets = { $actor }が年に一度の鰊の夜に、{ $target }の網を切った
deed-salvage = { $actor }が{ $target }を海から引き上げ、あとで請求書を送った
deed-steam = { $actor }が六年間、{ $target }の手紙を湯気で開けて読んだ
deed-blind-wall = { $actor }が{ $target }のただ一つの窓を塀でふさいだ
deed-sickbed = { $actor }が、{ $target }の熱のうわごとを言いふらした
evening-say-retort =
    { $wrong ->
        [woodpile] でも、あれ以来寒くて外に出られない。
        [snow-boots] でも、あんたの囲いまでは歩けない。指が八本ではね。
        [sheepdog] でも、羊に恨みはない。
        [grave-plot] でも、待てるよ。これからずいぶん長く、隣同士になるんだから。
        [epitaph] でも、いい大理石は大事にする。誰の顔でもね。
        [grandfather] でも、仕返しは祖父が自分でやるそうだ。
        [recipe] でも、チーズに八つ当たりはしない。
        [marrow] でも、あれから何も喉を通らない。
        [small-table] でも、ゼリーはけっこう好きになった。
        [sand-candle] でも、蝋は無駄にしない。あんたの蝋でもね。
        [nets] でも、船は船だ。あの船に罪はない。
        [salvage] でも、まだ払い終わっていない。恨む余裕もないよ。
        [steam] でも、少しも気にしていません。思い出しもしません。
        [blind-wall] でも、素敵な塀です。みなさんにそう申しています。
       *[sickbed] でも、ご親切のつもりだったのでしょう。
    }

## The accuser's turn at that move. $a is whom it is made on.

window-counter =
    { $law ->
        [jury] 残り{ $n }手になると、{ $accuser }が味方の陪審を一人忌避します。
        [graves] 残り{ $n }手になると、{ $accuser }が味方の墓を奪います。
       *[tables] 残り{ $n }手になると、{ $accuser }も二人の席を移します。
    }
evening-say-counter-jury = 忌避なら、こちらにもある。降りて、{ $listener }。鋳掛屋の話を聞きすぎだ。
evening-say-counter-jury-reply = 五時間も座ったのに！脚の感覚がない。誰か持ち上げてくれ。
evening-feed-counter-jury = { $a }の石に{ $b }が座った
evening-say-counter-graves = 鋳掛屋の相手でお忙しそうだったから、{ $listener }、お宅の墓は私が世話しておいたよ。百合だ。
evening-say-counter-graves-reply = 母さんは百合が大嫌いだったのに！でも票は入れるだろう。見栄っ張りだったから。
evening-feed-counter-graves = { $a }の死者の票は{ $b }のものになった
evening-say-counter-tables = 席札なら私にも動かせる。{ $listener }、あちらにあなたの名のついた菓子があるよ。
evening-say-counter-tables-reply = 罠なのはわかっている。でも、あの菓子だよ。
evening-feed-counter-tables = { $accuser }が{ $a }を{ $b }の隣に座らせた
evening-no-watchful = { $a }は用心深く、その手は通じません。
evening-say-grudges =
    { $law ->
        [jury] ほかに口を開く者はいない。{ $accused }が一人ずつ指さす。
        [graves] Yewbarrowでは、恨みは長持ちするよう埋葬帳に記される。新しいものが三つある。
        [tables] { $accuser }は三杯目を空け、三人の旧敵に乾杯しようと立ち上がる。
        [candles] ほかに言い分のある者のために、ろうそくの欠片がともされる。三人が早口でまくし立てる。
       *[beans] 誰も人の悪口は言わない。ただ、壺へ向かう道すがら、三人があなたに耳打ちする。
    }

## What people say of the village's own crime.

evening-say-local-crime-0 =
    { $crime ->
        [fold] 残ったものを運ぶのを手伝った。一頭はマーガレットという名だった。
        [angel] 首がないほうがいいと思う。落ち着くよ。
        [cheese] あのチーズのために、ビスケットを一枚ずっと取っておいたのに。
        [boat] 一日じゅう岩をこそげていた。指ぬき一杯ぶんの蝋が取れたよ。
       *[diary] 私の頁には、笑い声が門のきしみに似ているとありました。あれから笑っていません。
    }
evening-say-local-crime-1 =
    { $crime ->
        [fold] ゆうべも狼が来た。柵の前に座って、誰かが開けるのを待っていた。
        [angel] 祖母に何か見たかと聞いたんだが、自分の葬式からずっとすねていてね。
        [cheese] 今夜、この村に一人だけ腹の減っていない者がいる。私は皿を見張っている。
        [boat] 岸壁できしむ音が好きだった。あれがないと眠れない。
       *[diary] 私のは「火曜。またあれに親切にした。疲れる」だけでした。友だちだと思っていたのに。
    }
evening-say-local-crime-2 =
    { $crime ->
        [fold] 羊毛がなければ靴下もない。この足の責任は誰かに取ってもらう。
        [angel] とりあえず蕪を載せてある。よく似ていると評判だ。
        [cheese] 鼠たちが呆然と歩いている。あれだけが生きがいだったんだ。
        [boat] 春まで蝋がない。生まれるのも、婚礼も、弔いも、大急ぎだね。
       *[diary] 私の頁は褒め言葉ばかりでした。おかげで誰も口をきいてくれません。
    }
evening-feed-counter-none = { $accuser }は何度も頭数を数えたが、掟を逆手に取る手は見つからなかった
