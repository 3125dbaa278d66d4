### The Well-Wisher, whose letters lie behind every case, model-translated.

## At dawn. The culprit speaks, and $year counts the cases from y0.

evening-say-letter-came =
    { $year ->
        [y1] 私にも手紙が来たんだ、鋳掛屋。紫のインクで。折り目がちぎれるまで読み返した。
        [y2] 手紙が来たかと聞きたいんだろう。十一通来た。これが最後の一通だ。
        [y3] 何の手紙かはわかっていた。今では誰でも知っている。それでも開けてしまった。
       *[y0] もうひとつ、鋳掛屋。私はみんなと同じで、憎むだけで何もしないはずだった。でも、戸の下からこれが来たんだ。
    }
evening-say-letter-goading =
    { $year ->
        [y1] { $a }様。よく我慢しているものだと、皆が申しております。笑いながら。木曜の夜は暗いそうですよ。
        [y2] { $a }様。許すことになさったのですね。この村で誇りがあるのは、あなただけかと思っておりました。
        [y3] { $a }様。前の方々には品がありませんでした。あなたなら見事になさる。そうでしょう？
       *[y0] { $a }様。よく耐えておいでですね。私なら無理です。たやすいことですよ。誰にもわかりはしません。
    }
evening-say-letter-at-gate =
    { $year ->
        [y1] 門柱にもう一通ある。インクはまだ乾いていない。
        [y2] 門柱を見るが、何もない。手紙はあなたのポケットに入っていた。
        [y3] 最後の一通は、あなたの荷物にリボンで結んであった。
       *[y0] 門柱に、同じ紫のインクの手紙が打ちつけてある。宛名はあなただ。
    }
evening-say-letter-here-too = 門柱に何があるかは、着く前にわかる。紫のインクだ。だが、筆跡が違う。
evening-say-letter-colleague = 親愛なる鋳掛屋さん。隣村の同輩から、お噂はかねがね。一人きりだとお思いでしたか？どの村にも、誰に何を言えばいいか心得た者がおります。私どもは、こつを教え合っているのです。
evening-say-letter-won =
    { $year ->
        [y0] 鋳掛屋様。一年がかりの仕込みを台なしにしてくださいましたね。こんなに楽しい夜は久しぶりです。
       *[other] 鋳掛屋様。お見事でした。票を数えるあいだ、私はすぐそばにおりましたよ。
    }
evening-say-letter-lost =
    { $year ->
        [y0] 鋳掛屋様。あれほど頑張ったのに、残念でしたね。手向かった方は初めてです。
       *[other] 鋳掛屋様。これで空き家がまたひとつ。票を数えるあいだ、私はすぐそばにおりましたよ。
    }
evening-say-letter-saw = 見ておりました。私は何でも見ています。
evening-say-letter-alike = あなたと私は、本当によく似ていますね。
evening-say-letter-next = 来年の方はもう決めてあります。ぜひお越しください。
evening-say-letter-dare = もう私がおわかりでしょう。勇気があれば戸を叩いてください。お答えするのは一度きりです。

## What a letter gives away

evening-say-letter-clue =
    { $clue ->
        [outdoors] 光にかざしてみる。雨の中、膝の上で書いたものだ。封蝋に草の実がついている。書き手は外で働いている。
        [indoors] 光にかざしてみる。明るい灯の下、台の上で、しもやけを知らない手が書いたものだ。書き手は屋根の下で働いている。
        [woman] 一行消してあるが、光に透かすと読める。「少女のころから、アリの巣どうしを戦わせるのが好きでした」
        [man] 一行消してあるが、光に透かすと読める。「少年のころから、アリの巣どうしを戦わせるのが好きでした」
        [old] 裏に追伸がある。「大洪水以来の楽しさでした」
        [young] 裏に追伸がある。「大洪水以来の騒ぎだそうですね。そのころ生まれていたかった」
       *[trade] 書き手は油断したらしい。結びに、地の言葉が出ている。
    }
evening-say-letter-idiom =
    { $trade ->
        [seed-keeper] 暗く乾いた所に置いて、待つだけです。あとは勝手に芽が出ます。
        [goose-keeper] 一羽が騒げば、みんな首を伸ばして同じほうへ走るものです。
        [ploughman] 下に埋まっているものを返すだけです。まっすぐ進んで、振り向かずに。
        [midwife] もう中に宿っているのです。私は、いきむ時を教えるだけ。
        [shepherd] 一頭を引き離しても、残りは草を食べ続けます。私は毎晩数えています。
        [milker] 手を温めて、調子よく引けば、あるだけ全部出してくれます。
        [molecatcher] 姿は見えません。通り道を見つけて仕掛け、朝に戻ればよいのです。
        [herbalist] 三滴なら薬、十滴なら毒。すべては加減です。
        [blacksmith] 曲がらない人はいません。色を見て、頃合いに打てばよいのです。
        [cook] 蓋をして弱火にかけておけば、一年で誰でも骨からほぐれます。
        [inventor] 小さな歯車が次を回します。図面どおりに、今度ばかりは動きました。
        [farrier] そっと手をすべらせれば、どんな暴れ者も釘の前に足を上げます。
        [gravedigger] 全員の寸法は取ってあります。最後はみんな私の所へ来るのです。
        [apprentice] 端を支えている者など、誰も見ません。何年たっても何も覚えないと思われています。
        [locksmith] 力は要りません。小さな引っかかりを順に探れば、開くものです。
        [bell-ringer] 長く引いて、放すだけ。音はあとから、はるか頭の上で鳴ります。
        [merchant] 恨みは安いときに仕入れておいて、不作の年に出すのです。
        [fortune-teller] 先のことを当てるのは簡単です。自分で仕組めばよいのですから。
        [pedlar] ほつれた端を見つけ、少し引き出して、きれいに結ぶだけです。
        [fiddler] 少しずつ締め上げていけば、ほら、みんなよく踊ること。
        [scribe] 人の言葉ばかり整えてきました。自分で署名するのはよいものです。
        [bookkeeper] 侮辱はすべて繰り越されます。私は左右がぴたりと合うようにするだけ。
        [carter] 毎週ひと袋ずつ積み増せば、いずれ軸が折れます。そのとき私は遠くです。
       *[candlemaker] 浸して、冷まして、また浸す。あとは火の粉がひとつあればよいのです。
    }
evening-clue =
    { $clue ->
        [outdoors] 書き手は外で働いている。
        [indoors] 書き手は屋根の下で働いている。
        [woman] 女である。
        [man] 男である。
        [old] 大洪水の前に生まれた。
        [young] 大洪水のあとに生まれた。
       *[trade] 最後の手紙には仕事の言葉が出ている。
    }
evening-story-letters = 善意の者
evening-letters-known = 犯人をそそのかした者がいて、またやるつもりでいる。
evening-letters-left = そのインクを売った相手は{ $names }。
window-signed = 善意の者より
window-lineup = 「善意の者」は誰だ？
window-lineup-sold = 見覚えのあるインクだ。前の市で、あなたがこの{ $n }人に売った。
window-lineup-person =
    { $gender ->
        [woman] 女性
        [man] 男性
       *[other] ある人
    }
window-lineup-born =
    { $age ->
        [old] 大洪水の前の生まれ
       *[young] 大洪水のあとの生まれ
    }
evening-say-bottle-empty =
    { $variant ->
        [0] あいにく空でね。猫が倒した。どうしてそんなことを？
        [1] 全部使ってしまった。襟巻きを染めたんだ。いや、襟巻きはもうない。
       *[2] 残っていない。実は詩を書いていてね。書いたら燃やしてしまう。
    }
evening-say-bottle-full =
    { $variant ->
        [0] ほら。封も切っていない。書く値打ちのあることができるまで取ってある。
        [1] 口まで一杯だよ。一度自分の名前を書いたら、気取って見えてね。
       *[2] 持っていきな！あんたが腹ぺこに見えたから買っただけで、栓も抜いていない。
    }
evening-say-bottle =
    { $variant ->
        [0] あの紫のインク、使い心地はどうです？瓶を見せてもらえますか。
        [1] 空のインク瓶を一枚で引き取っています。お持ちですか。
       *[2] あの紫を一滴貸してもらえませんか。札を書きたくて。
    }
evening-may-bottle = { $a }は一瓶買っています。「善意の者」の瓶は、もう空のはずです。票にはなりません。
evening-move-bottle = 紫のインクを見せてもらう
window-bottle-empty = 瓶は空
window-bottle-full = 瓶はほぼ満杯
window-lineup-left =
    { $more ->
        [0] さあ、誰だろう。答えられるのは一度だけ。
       *[other] 名指しできるのは、二年目以降の好きな夜明けに一度だけ。手数に余裕があれば、この中の誰かをクリックして瓶を見せてもらおう。
    }

## A letter in the night, to $a, who had been won.

evening-stake-letter = 「善意の者」の手がかりがひとつ増える
evening-stake-keeps = { $names }の票を守る
evening-say-poison-title = 紫のインク
evening-say-poison-0 = { $a }が紫のインクの手紙を握って広場を横切ってくる。たった今、戸の下に差し込まれたものだ。
evening-say-poison-1 = { $a }様。手を挙げる前に、お知らせしておきます。{ evening-wrong-done }のは、{ $accused }です。
evening-say-poison-2 = 今夜、あなたの味方をしたのに。私の目を見て、嘘だと言って。
evening-say-poison-3 = { $player }、ちょっと。本当なんだ。何年も、白状しようと思っていた。でも誰も見ていないはずだった。いったい誰が？
evening-say-poison-4 = 井戸の陰で、頭巾の人影が聞き耳を立てていた。今、立ち去ろうとしている。
evening-say-poison-own-label = { $accused }に白状させ、仲直りまで付き合う
evening-say-poison-owned = 本当だ。あなたがどれだけ苦しんだか見ていながら、毎朝あいさつだけして黙っていた。票は好きにしていい。自分の口で言いたかった。
evening-say-poison-hour = { $a }の言葉はなかなか尽きない。あなたは灯りを掲げたまま、教会の時計の音を聞いている。
evening-say-poison-own-reply = 当分は許さない。でも、怒る相手がいなくなるのは困る。ここにいなさい。
evening-say-poison-own-told = { $a }が手紙で{ $accused }の過ちを知り、あなたは二人に話し合わせた。
evening-say-poison-own-dawn = { $a }の庭で、もう誰かがただ働きをしている。{ $accused }だ。
evening-say-poison-deny-label = 手紙は嘘だと言い切る
evening-say-poison-deny-reply = よかった。疑った自分が恥ずかしい。誰がこんなひどいことを書くんだろう。
evening-say-poison-deny-told = { $a }が手紙で{ $accused }の真実を知り、あなたは嘘だと言い切った。
evening-say-poison-deny-dawn = { $a }は手紙を燃やした。{ $accused }は黙ってそれを見ていた。
evening-say-poison-chase-label = 二人を残して、頭巾を追う
evening-say-poison-chase-reply = どちらも何も言わないんだね。それが答えだ。私の票はあきらめて。
evening-say-poison-chase-told = 手紙のせいで{ $a }は{ $accused }を見限り、あなたは差出人を追った。
evening-say-poison-chase-dawn = { $a }は手紙を教会の戸に打ちつけた。
evening-say-poison-refuse-label = 今はかまっていられない
evening-say-poison-refuse-reply = { evening-say-poison-chase-reply }
evening-say-poison-refuse-told = 手紙のせいで{ $a }は{ $accused }を見限り、あなたは放っておいた。
evening-say-letter-dropped = 取り逃がした。だが、泥の上に白いものが落ちている。次の手紙の下書きだ。

## The one guess. $a is the writer, and $b whom the player names.

evening-say-unmask-title = 誰の戸を叩く？
evening-say-unmask-wait-label = まだ早い。次の手紙を待つ
evening-say-unmask-0 =
    { $letters ->
        [some] 今すぐ戸をたたくこともできる。だが、機会は一度きりだ。
       *[all] 結びの言葉をもう一度読む。「{ evening-say-letter-idiom }」
    }
evening-say-unmask-door = 戸を叩く前に、{ $a }が開けた。卓には茶碗が二つと、新しい紫のインク壺がある。
evening-say-unmask-right-0 = やっと来た！しまいには署名しなきゃいけないかと思ったよ。
evening-say-unmask-right-1 = 私は何も焼いていないし、壊してもいない。あの人たちが思っていたことを書いただけ。ずっと、椅子か何かみたいに、私の頭越しに話してきた人たちだよ。
evening-say-unmask-right-2 = そこへあなたが来て、一語残らず読んでくれた。そんな人は初めてだった。もう、来てくれないんだろうね。
evening-say-unmask-right-end = あなたはインクを溝に流す。昼には、{ $a }が井戸の前で手紙を一通ずつ読み上げている。今度ばかりは、村じゅうが耳を傾けている。
evening-say-unmask-right-told = ずっと{ $a }だった。あなたは正しい戸を叩いた。
evening-say-unmask-wrong-reply = 私が？私だってあの手紙をもらって、一週間寝込んだんだよ。帰って。
evening-say-unmask-wrong-end = 峠の上で振り返る。窓から、紫に染まった指を振る者がいる。{ $a }だ。
evening-say-unmask-wrong-wave = 惜しかったね、鋳掛屋！二度目は誰も信じてくれないよ。
evening-say-unmask-wrong-told = あなたは{ $b }の戸を叩いた。だが、ずっと{ $a }だった。
