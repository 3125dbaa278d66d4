### The evening's dilemmas, and the morning after, model-translated. The narrator is plain, and
### speech suits any adult villager. $a is who comes to the player.

## What is at stake. $a is one person, and $names a list.

evening-stake-none = 失うものはない
evening-stake-wins = { $names }の票を得る
evening-stake-may-win = { $percent }%で{ $names }の票を得る
evening-stake-else-wins = 失敗なら{ $names }だけ
evening-stake-else-robbed = 失敗なら贈り物をすべて失う
evening-stake-learns = 手数なしで{ $a }がすべて話す
evening-stake-trusts = { $a }が何でも打ち明けてくれる
evening-stake-retracts = 目撃者が証言を取り消す
evening-stake-reopens = 去年の「証明」の星を得る
evening-stake-cleared = { $a }の汚名がついに晴れる
evening-stake-returns = { $a }が村に戻る
evening-stake-loses = { $names }の票は二度と戻らない
evening-stake-cost = { $n }手かかる
evening-stake-sulks = { $a }はもう頼みを聞かない
evening-stake-promise = あとで{ $a }を名指しすると、その票と「清廉」の星を失う
evening-stake-seen-by = { $a }に見られる。味方にするか喜ぶ品を贈らないと、審問で覆される
evening-stake-leaves = { $a }は追放される
evening-stake-shameful = 「清廉」の星を失う。立証できなければ、一票も失いかねない
evening-stake-shameful-again = 恥ずべき手：立証できなければ、さらに一票を失いかねない
evening-stake-friend = 来年、{ $a }は味方になる
evening-stake-foe = 来年、{ $a }は敵に回る
evening-outed = { $names }は顔を赤くして、やはり追放の側に回った。

## $a loves the suspect $b.

evening-say-oath-title = 約束
evening-say-oath-0 = { $a }があなたの袖をつかみ、薪の山の陰へ引っ張り込む。
evening-say-oath-1 = あの晩遅く、{ $b }の家の木戸が鳴るのを聞いた。それきり目を合わせてくれない。怖くて聞けないんだ。
evening-say-oath-2 = 思い過ごしかもしれない。でも、何がわかっても{ $b }を名指ししないと誓って。そうしたら、言うとおりに投票する。
evening-say-oath-swear-label = { $b }を名指ししないと誓う
evening-say-oath-swear-reply = 恩に着るよ。本当のことは、一生知りたくない。
evening-say-oath-swear-told = あなたは、{ $b }を名指ししないと{ $a }に誓った。
evening-say-oath-swear-dawn = 荷物の上に、まだ温かいパンが置いてある。戸口から{ $a }が見ている。
evening-say-oath-refuse-label = 何も約束しない
evening-say-oath-refuse-reply = そう。できるわけがないよね。なら、あなたが鍋の穴も見つけられない人だと祈るよ。
evening-say-oath-refuse-told = { $a }は{ $b }を見逃してとすがったが、あなたは何も約束しなかった。

## $a knows something about the case.

evening-say-drunk-title = 一杯よけいに
evening-say-drunk-0 = { $a }が馬の水桶に座り込んで歌っている。
evening-say-drunk-1 = 鋳掛屋ぁ！いとしの鋳掛屋。あの晩のこと、ひとつ知ってるけど、教えなーい。言わないよ。しーっ。
evening-say-drunk-2 = ただねえ、杯が空なんだ。杯が空だと、秘密って重たくってねえ。
evening-say-drunk-pour-label = 杯を満たす
evening-say-drunk-pour-reply = あんたは一番の親友だ。酔いがさめたら恨むけどね。さあ、お聞き。
evening-say-drunk-pour-told = あなたは、真実がこぼれ出るまで{ $a }の杯に酒を注いだ。
evening-say-drunk-pour-dawn = { $a }は頭が割れそうだが、誰が注いだかは、はっきり覚えている。
evening-say-drunk-home-label = { $a }を引き上げ、着替えを探す
evening-say-drunk-home-reply = 誰かに見られた？何でも聞き出せたのに、あんたは手ぬぐいを取りに行ったんだね。
evening-say-drunk-home-told = あなたは{ $a }を馬の水桶から引き上げ、誰にも言わなかった。
evening-say-drunk-home-dawn = { $a }は麦酒を断つと誓った。一生、少なくとも次の市の日までは。

## $a was with the accused that night.

evening-say-window-title = 開いた鎧戸
evening-say-window-0 = { $a }の家の鎧戸の奥で、二人がささやき合っている。
evening-say-window-1 = { $accused }、私がひと言話せば疑いは晴れる。わかっているでしょう。
evening-say-window-2 = そして、あなたは破滅する。だめだ。約束は守る。峠道を行くことになっても。
evening-say-window-listen-label = 息をひそめて聞く
evening-say-window-listen-reply = 誰？あんたか！猫みたいに人の窓の下で。じゃあ、もう聞かれてしまったんだね。
evening-say-window-listen-told = あなたは{ $a }の窓の下にうずくまり、秘密を盗んだ。
evening-say-window-listen-dawn = { $a }が鎧戸を釘で打ちつけている。
evening-say-window-knock-label = 咳払いをして戸をたたく
evening-say-window-knock-reply = 黙って立っていれば、全部聞けたのに。あとで尋ねに来て。覚悟を決めておくから。
evening-say-window-knock-told = { $a }の窓で盗み聞きもできたのに、あなたは戸をたたいた。
evening-say-window-knock-dawn = { $a }は四晩ぶりにぐっすり眠った。

## $a longs for $b.

evening-say-letter-title = 恋文
evening-say-letter-0 = { $a }があなたの前を通るのは三度目だ。小さく小さく畳んだ何かを握っている。
evening-say-letter-1 = { $b }宛てなんだ。書くのに二冬かかった。ところどころ、詩になっている。
evening-say-letter-2 = あなたは明日にはいなくなるから、笑われても今夜だけで済む。届けてくれない？
evening-say-letter-carry-label = { $b }に届ける
evening-say-letter-carry-reply = { $a }から？「恋」と「肥」が掛けてある。もう、あのばかに伝えて。はい、って。はいって！
evening-say-letter-carry-told = あなたは{ $a }の恋文を{ $b }に届けた。返事は「はい」だった。
evening-say-letter-carry-dawn = { $a }と{ $b }は朝露にぬれたまま、まだ教会の塀に腰かけている。
evening-say-letter-spurned-reply = ああ。困ったな。これは返してあげて。できるだけ優しく断ってほしい。
evening-say-letter-spurned-told = あなたは{ $a }の恋文を{ $b }に届け、優しい断りを持ち帰った。
evening-say-letter-spurned-dawn = { $a }は力まかせに庭を掘り返している。答えを知って、少し吹っ切れたようだ。
evening-say-letter-keep-label = 読み上げると脅す
evening-say-letter-keep-reply = まさか。お願い。言うとおりに投票するから、返して。
evening-say-letter-keep-told = あなたは{ $a }の恋文を手元に置き、一票と引き換えにした。
evening-say-letter-keep-dawn = { $a }の庭に、紙の燃えかすが散っている。{ $b }が知ることはない。
evening-say-letter-refuse-label = 今夜は断る
evening-say-letter-refuse-reply = そうだよね。ばかなことを考えた。今のは忘れて。
evening-say-letter-refuse-told = あなたには、{ $a }の恋文に構う暇がなかった。

## $a has a following, and is in the wrong. $b stands alone.

evening-say-feud-title = 豚は誰のもの？
evening-say-feud-0 = { $a }と{ $b }が、一頭の豚の頭と尻を引っ張り合っている。人だかりができてきた。
evening-say-feud-1 = 匙で乳をやって育てたんだ！ほら、呼べば来る。カブ！おいで、カブ！
evening-say-feud-2 = 春からずっと、うちのキャベツを食べてきた。今ではほとんど、うちのキャベツだよ。
evening-say-feud-3 = 鋳掛屋に裁いてもらおう。私に友だちが何人いるか、今夜が何の晩か、よくご存じだからね。
evening-say-feud-strong-label = 豚を{ $a }に渡す
evening-say-feud-strong-reply = 冬を越す頼りは、あの子だけだった。私の豚だと知っていたくせに。
evening-say-feud-strong-told = あなたは{ $b }の豚を、友人の多い{ $a }に渡した。
evening-say-feud-strong-dawn = { $a }の家の煙突から、ベーコンのにおいがする。
evening-say-feud-weak-label = 豚を{ $b }に渡す
evening-say-feud-weak-reply = 公正なお裁きだ。ご立派。{ $accused }が峠の散歩を楽しめるといいね。
evening-say-feud-weak-told = あなたは{ $b }に豚を返し、{ $a }を敵に回した。
evening-say-feud-weak-dawn = { $b }が豚のカブを連れて見送りに来た。カブはあなたの地図を食べた。
evening-say-feud-refuse-label = 二人が手を離すまで説く
evening-say-feud-refuse-reply = 春に生まれる子豚を半分ずつ？気に入らないね。まあ、向こうも気に入らないならいいか。
evening-say-feud-refuse-told = あなたは{ $a }と{ $b }の豚争いを収め、どちらにも喜ばれなかった。

## $a is the accuser, and $b is watching.

evening-say-purse-title = 重い財布
evening-say-purse-0 = { $a }があなたの荷物のそばで待っている。道の向かいで、{ $b }のほうきが止まった。
evening-say-purse-1 = 鍋の修理屋にしては、ずいぶんいろいろ聞いて回るんだね。
evening-say-purse-2 = 鍋一年ぶんの稼ぎが入っている。これを持って、村のことは村の者に任せなさい。
evening-say-purse-spend-label = 受け取って、その金で票を買う
evening-say-purse-spend-reply = その財布を持って一軒ずつ回るの、鋳掛屋？私にも目はあるんだよ。
evening-say-purse-spend-told = あなたは{ $a }の賄賂を受け取り、その金で票を買った。
evening-say-purse-spend-dawn = 新しい長靴を履いた者が三人いる。誰もその訳を言えない。
evening-say-purse-well-label = 井戸に投げ込む
evening-say-purse-well-reply = 銀貨四十枚だよ！峠を越えて来たことを、後悔させてやる。
evening-say-purse-well-told = あなたは{ $b }の見ている前で、{ $a }の賄賂を井戸に投げ込んだ。
evening-say-purse-well-dawn = 村じゅうの子どもが、釣り針と糸を持って井戸に集まっている。
evening-say-purse-outed = 鋳掛屋の味方に、その銀貨はどうしたと聞いてごらん！配るところを見たよ。それも{ $a }の財布からね。

## $a is a friend of the accused's. $c is the witness, whom $b loves.

evening-say-mob-title = 握られた石
evening-say-mob-0 = ガラスの割れる音。{ $c }の家の前で、{ $a }が二つ目の石を握っている。
evening-say-mob-1 = 出てこい、{ $c }！本当は何を見たのか言え。次は窓だけじゃ済まないよ。
evening-say-mob-2 = 止めて、鋳掛屋。あなたの味方でしょう！{ $c }が何を証言したにしても、黙って見てはいられない。
evening-say-mob-allow-label = 見て見ぬふりをする
evening-say-mob-allow-reply = やめて！石を置いて！言うよ、言うから。
evening-say-mob-allow-told = { $a }が石で{ $c }の口を割らせるのを、あなたは止めなかった。
evening-say-mob-allow-dawn = { $b }が{ $c }の家の窓の破片を掃いている。こちらを振り向きもしない。
evening-say-mob-stop-label = 戸口に立ちはだかる
evening-say-mob-stop-reply = どっちの味方なの？なら、全部一人でやればいい。
evening-say-mob-stop-told = あなたは、{ $a }の石と{ $c }の戸口の間に立った。
evening-say-mob-stop-dawn = { $a }が、ガラス板とパテを抱えて戻ってきた。

## $a has a following.

evening-say-wager-title = 一発勝負
evening-say-wager-0 = { $a }が、目の前の樽にさいころの壺を置く。
evening-say-wager-1 = 黒か白かなんて、誰にわかる？運に任せよう。一振り勝負だ。こっちは私と仲間の票、そっちは荷物の中身全部。
evening-say-wager-2 = あなたはたまたま、自前のさいころを持っている。鉛を少し仕込んだものだ。
evening-say-wager-roll-label = 正々堂々と振る
evening-say-wager-roll-reply = 六だ！天のお告げなら仕方がない。負けはきっちり払うよ。
evening-say-wager-roll-told = あなたは荷物を賭けて{ $a }の票に挑み、六を出した。
evening-say-wager-roll-dawn = { $a }が、倍賭けでもう一勝負と言っている。あなたは足を速める。
evening-say-wager-lost-reply = 一だ！いやあ、お気の毒。このリボン、絹かな？
evening-say-wager-lost-told = あなたは荷物を賭けて{ $a }の票に挑み、一を出した。
evening-say-wager-lost-dawn = { $a }が露店を開いて、あなたの品を売っている。
evening-say-wager-cheat-label = 自前のさいころを使う
evening-say-wager-cheat-reply = 六だ！しかも、やけにどっしり止まったね。まあ、負けは払うよ。
evening-say-wager-cheat-told = あなたは、いかさまのさいころで{ $a }の票を勝ち取った。
evening-say-wager-cheat-dawn = さいころを樽の上に忘れてきた。{ $a }はそれで、もう十一回続けて六を出している。
evening-say-wager-refuse-label = 人の一生は賭けないと断る
evening-say-wager-refuse-reply = お堅いねえ。ほかの連中も同じことをしているんだよ。私ほど正直じゃないだけで。
evening-say-wager-refuse-told = あなたは、人の一生を賭けた{ $a }との勝負を断った。
evening-say-wager-outed = その票は、いかさまのさいころで取ったものだ！{ $a }、嘘だと思うなら重さを量ってごらん。

## $a bears the accused a grudge.

evening-say-kneel-title = 泥の中で
evening-say-kneel-0 = 広場の真ん中、ぬかるみのいちばん深いところで、{ $a }が{ $accused }を呼び止めた。
evening-say-kneel-1 = 今になって私が要るんだね。なら、ここにひざまずいて、自分がどんな人間かみんなに言いな。それなら一票やろう。
evening-say-kneel-2 = 私に残っているのは誇りだけだ。でも、あなたがやれと言うなら、やるよ。
evening-say-kneel-kneel-label = { $accused }をひざまずかせる
evening-say-kneel-kneel-reply = 済んだよ。みんなに見られた。今夜はもう、誰かに会えなんて言わないで。
evening-say-kneel-kneel-told = あなたは{ $accused }を、{ $a }の前で泥にひざまずかせた。
evening-say-kneel-kneel-dawn = 広場に、両ひざの跡が固く凍りついている。
evening-say-kneel-yourself-label = 代わりに、いつまででもひざまずく
evening-say-kneel-yourself-reply = 立って。立ちなって、人が見ている。赤の他人のために？ああもう、一票くらい持っていきな。
evening-say-kneel-yourself-told = あなたは{ $accused }に代わって、{ $a }の前で泥にひざまずいた。
evening-say-kneel-yourself-dawn = 泥だらけだったズボンが、洗って門に干してある。{ $a }は知らないと言い張る。
evening-say-kneel-refuse-label = { $accused }を連れて立ち去る
evening-say-kneel-refuse-reply = なら、誇りを大事にするんだね。道中、腹の足しにはなるだろう。
evening-say-kneel-refuse-told = あなたは、{ $accused }を{ $a }の前にひざまずかせなかった。

## $a is innocent, and loves the accused.

evening-say-martyr-title = 嘘の自白
evening-say-martyr-0 = { $a }は旅の外套を着込んでいる。猫はもう人に譲ったという。
evening-say-martyr-1 = みんな、責める相手が欲しいだけなんだ。だから、私がやったと言うよ。
evening-say-martyr-2 = もちろん、やっていない。でも私なら峠道に耐えられる。{ $accused }には無理だ。そうさせてくれる？
evening-say-martyr-accept-label = { $a }に自白させる
evening-say-martyr-accept-reply = ありがとう。終わるまで、{ $accused }には黙っていて。
evening-say-martyr-accept-told = { $accused }を救うために{ $a }が嘘の自白をすることを、あなたは認めた。
evening-say-martyr-accept-dawn = { $a }は、猫を返してもらいに出かけた。
evening-say-martyr-refuse-label = 真犯人を見つけると言う
evening-say-martyr-refuse-reply = なら急いで。そして間違えないで。外套は着たままでいるから。
evening-say-martyr-refuse-told = { $a }は罪をかぶると申し出たが、あなたは認めなかった。
evening-say-martyr-confesses = { $accused }のことで投票する必要はない。やったのは私だ。一人でやった。旅の支度はできている。

## $a is the accused, and $b has been won.

evening-say-flight-title = 臆病風
evening-say-flight-0 = 裏門に、包みを抱えた{ $a }がいる。道の向こうから{ $b }がやって来る。
evening-say-flight-1 = あの輪の中に立って、手が挙がるのを見るなんてできない。昔からずっと知っている人たちなんだよ。
evening-say-flight-2 = 今のうちに出ていけば、誰が手を挙げたか、知らないままでいられる。
evening-say-flight-sit-label = 腰を下ろして、しばらく話を聞く
evening-say-flight-sit-reply = この三日、大丈夫かと聞いてくれた人はいなかった。わかった。最後まで残るよ。
evening-say-flight-sit-told = 逃げようとした{ $a }の気が静まるまで、あなたは門のそばに座っていた。
evening-say-flight-sit-dawn = 裏門のそばの草に、二人が座った跡がまだ残っている。
evening-say-flight-drag-label = { $b }の前を通って{ $a }を連れ戻す
evening-say-flight-drag-reply = { $b }に包みを見られた。これで犯人らしくなったうえに、臆病者だ。
evening-say-flight-drag-told = 逃げようとした{ $a }をあなたが連れ戻すのを、{ $b }が見ていた。
evening-say-flight-drag-dawn = { $b }があの包みの話をして回っている。これで九回目だ。
evening-say-flight-lock-label = { $a }をリンゴ蔵に閉じ込める
evening-say-flight-lock-reply = 出して！あなたも、ほかの連中と同じじゃないか！
evening-say-flight-lock-told = 逃げようとした{ $a }を、あなたはリンゴ蔵に入れて鍵をかけた。
evening-say-flight-lock-dawn = リンゴ蔵の戸の内側に、爪の跡が残っている。

## $a is a friend of the accused's.

evening-say-perjury-title = 優しい嘘
evening-say-perjury-0 = { $a }が頭数を数えて、浮かない顔をしている。
evening-say-perjury-1 = あの晩、{ $accused }は熱を出して寝ていたとしよう。私がその枕元にいたとしよう。
evening-say-perjury-2 = 信じてくれそうな人には心当たりがある。本当ではないけれど、本当のことの味方をする嘘だよ。そうでしょう？
evening-say-perjury-accept-label = 話のつじつま合わせを手伝う
evening-say-perjury-accept-reply = 熱、ぬれた布、二時を打つ時計。名演技を見せてあげるよ。
evening-say-perjury-accept-told = あなたは{ $accused }の偽のアリバイを{ $a }に仕込んだ。
evening-say-perjury-accept-dawn = { $a }は看病の話をしすぎて、自分でも信じてしまっている。
evening-say-perjury-refuse-label = やめさせる
evening-say-perjury-refuse-reply = なら、その手はきれいなままにしておけばいい。票は自分で集めて。
evening-say-perjury-refuse-told = { $a }は{ $accused }のために嘘をつこうとしたが、あなたが止めた。
evening-say-perjury-outed = 熱だって、{ $a }？鋳掛屋に教わりながら、そのせりふを覚えているのが聞こえたよ！

## $a has friends among the doubters.

evening-say-fire-title = わら屋根に火の粉
evening-say-fire-0 = { $a }の家の煙突がごうごうと鳴り、火の粉がわら屋根に降りかかっている。
evening-say-fire-1 = 助けて！みんな酒場にいて、バイオリンの音で声が届かない！
evening-say-fire-2 = 今夜あなたが忙しいのはわかっている。でも、私の持ち物は全部あの中なんだ。
evening-say-fire-help-label = 屋根に上る
evening-say-fire-help-reply = 消えた！ああ、眉毛が焦げてしまって。このことは、知り合いみんなに話すからね。
evening-say-fire-help-told = あなたはあの晩の一時間を費やして、{ $a }の屋根を守った。
evening-say-fire-help-dawn = { $a }の屋根は真っ黒だが、無事だ。眉毛はまた生えてくる。
evening-say-fire-refuse-label = 大声で人を呼び、先を急ぐ
evening-say-fire-refuse-reply = 行ってしまうの？真夜中になっても、忘れないからね。
evening-say-fire-refuse-told = あなたは{ $a }の屋根を近所の人に任せ、屋根は半分焼けた。

## $a is the culprit, and has been cornered.

evening-say-bargain-title = 犯人の申し出
evening-say-bargain-0 = 荷車小屋の暗がりで、{ $a }があなたを待っている。
evening-say-bargain-1 = もう知っているんだね。なら、訳も知っておいてほしい。
evening-say-bargain-2 = { $accused }に罪を着せるつもりはなかった。私の名前を出さないでくれたら、集められるだけの票を集める。
evening-say-bargain-swear-label = 黙っていると誓う
evening-say-bargain-swear-reply = 私には過ぎた情けだ。わかっている。
evening-say-bargain-swear-told = あなたは{ $a }が犯人だと知りながら、黙っていると誓った。
evening-say-bargain-swear-dawn = { $a }は{ $accused }の戸口に、ひと冬ぶんの薪を置いていった。
evening-say-bargain-refuse-label = 断る
evening-say-bargain-refuse-reply = なら、何もかも否定する。ごめん。怖くて、そうするしかないんだ。
evening-say-bargain-refuse-told = { $a }は票と引き換えに沈黙を求めたが、あなたは断った。

## $a has confessed to harming $b. $c loves $a.

evening-say-sentence-title = 裁き
evening-say-sentence-0 = もう一度投票する気力は、誰にもない。皆があなたを見ている。
evening-say-sentence-1 =
    { $variant ->
        [0] { $a }を暴いたのはあんただ。けりをつけて。さっきまでは、みんな峠道が当然だと言っていたんだ。
        [1] 毎朝井戸端で{ $a }に会って、おはようと言えっていうの？無理だよ。
       *[2] { $a }が残れるなら、この村では何をしても、あとで謝ればすむことになる。
    }
evening-say-sentence-2 =
    { $variant ->
        [0] 許してくれとは言わない。ただ、私はここで生まれて、ほかの土地を知らない。
        [1] 追い出すならそうして。残ってみんなの目にさらされるより、楽かもしれない。
       *[2] 働くよ。十年もらえれば償う。峠の向こうでは、何も償えない。
    }
evening-say-sentence-dear =
    { $variant ->
        [0] 私からも頼む。鋳掛屋、あなたは追放を止めに来たんでしょう。この追放も止めて。
        [1] 私は{ $a }を長年知っている。あなたは今夜だけだ。いちばん悪い一日で決めないで。
       *[2] 峠はもう雪だよ。別の人のときは、あなたがそう言っていたじゃないか。
    }
evening-say-sentence-banish-label = 峠道へ送る
evening-say-sentence-banish-reply = そうだね。私は{ $accused }を、同じ目に遭わせるところだった。
evening-say-sentence-banish-told = あなたは{ $a }を峠の向こうへ送った。
evening-say-sentence-pardon-label = 村に残し、働いて償わせる
evening-say-sentence-pardon-reply = 残っていいの？あんなことをしたのに？一生かかっても、必ず償うよ。
evening-say-sentence-pardon-told = あなたは{ $a }を村に残した。{ $b }はそれを許していない。

## $b did last year's crime, $old_crime, for which $c was blamed.

evening-say-reopen-title = 去年の事件
evening-say-reopen-0 = { $a }が{ $b }の家の裏口へ手招きしている。二人に気づいた{ $b }の顔から、血の気が引いた。
evening-say-reopen-1 =
    { $old_crime ->
        [strongbox] 炉の石のこと、あなたの言ったとおりだった。まわりの漆喰が新しい。かなてこで一時間もやれば、村じゅうに見せられる。
        [sluice] この家を一年見張ってきた。水門の取っ手が、あの薪の山の下にある。どかせば、村じゅうに見せられる。
        [hives] この家を一年見張ってきた。蜜でごわごわの外套が、あのごみ山の下に埋めてある。掘れば、村じゅうに見せられる。
        [fold] この家を一年見張ってきた。羊囲いのかんぬきが、あの梁の上にある。降ろせば、村じゅうに見せられる。
        [angel] この家を一年見張ってきた。雨水の樽の底にあるのは蕪じゃない。光輪がついている。水を抜けば、村じゅうに見せられる。
        [cheese] 村じゅうの鼠がこの家に引っ越した。床をはがせば、村じゅうに見せられる。
        [boat] この家を一年見張ってきた。船の綱が二本、あの薪の山の下にある。どかせば、村じゅうに見せられる。
        [diary] この家を一年見張ってきた。日記の表紙が、あの敷石の下にある。持ち上げれば、村じゅうに見せられる。
       *[barn] この家を一年見張ってきた。あの納屋のランタンが、雨水の樽の底に沈んでいる。水を抜けば、村じゅうに見せられる。
    }
evening-say-reopen-2 = 待って！もう済んだ話じゃないか。今夜要るのは票でしょう？票なら集めてあげられる。
evening-say-reopen-expose-label = 近所の人を呼んで暴く
evening-say-reopen-expose-reply = 丸一年、この足音が来るのにおびえていた。そう、私だ。{ $c }は何も関わっていない。
evening-say-reopen-expose-told = 一年遅れで、あなたは{ $b }の罪を証明し、{ $c }の疑いを晴らした。
evening-say-reopen-expose-dawn = { $b }がさらし台にかけられている。誰も何も投げない。そのほうがこたえるようだ。
evening-say-reopen-sent-for = 誰かが馬を取りに走る。夜明け前には峠の向こうへ知らせが届くだろう。{ $c }は帰ってきてよい、と。
evening-say-reopen-squeeze-label = 票を受け取り、闇に葬る
evening-say-reopen-squeeze-reply = 話がわかるね。あなたとは気が合うと、前から思っていたよ。
evening-say-reopen-squeeze-told = { $b }を暴くこともできたのに、あなたは票と引き換えに沈黙を売った。
evening-say-reopen-squeeze-dawn = { $b }は夜のうちにたき火をした。もう何も見つからない。
evening-say-reopen-refuse-label = 今はその暇がない
evening-say-reopen-refuse-reply = 朝にはなくなっているよ。一年、あの戸口を見張ってきたのに。
evening-say-reopen-refuse-told = あなたは、{ $b }を暴く機会を見送った。

## The hearing

evening-say-forsworn = 誓ったじゃないか！私の目を見て、誓ったのに！
evening-say-kin-named =
    { $variant ->
        [0] あなたが指さしているのは、私の身内だよ。鋳掛屋、私の票はないものと思って。
        [1] { $named }、答えなくていい。こんなことを言う人のために、手なんか挙げるものか。
       *[2] { $named }が？それなら私が気づくはずだ。気づくはず、だよね？
    }
evening-say-partner-hears =
    { $variant ->
        [0] あの晩、寝床に入ってきたあなたの冷たい足を、私は温めたんだよ。
        [1] 信じていたんだよ、{ $named }。それを黙って見ていたんだね。
       *[2] この三日、食卓の向かいに座って、平気な顔で塩を取ってくれていたんだね。
    }

## The morning after, and the next year

evening-say-dawn = 夜が明ける。あなたは荷物を背負い、村の門へと下りていく。
evening-say-homecoming = 峠道のはるか上から、二人を乗せた馬が下りてくる。後ろの一人は前よりやせていて、両腕を大きく振っている。{ $a }だ。
evening-say-gloat-missed = もう行くの、鋳掛屋？私だとは思いもしなかったね。終わったから言えるけれど、私がやったんだ。
evening-say-gloat-cornered = あそこまで追いつめておいて、私の名前を出さなかったね、鋳掛屋。なぜだろうと一晩じゅう考えたよ。そう、私がやった。
evening-say-gloat-named = あんたの言ったとおりだよ。私だった。正しいだけでは足りなくて、残念だったね。
evening-say-gloat-shielded = 私を名指ししないと誓って、そのとおりにしてくれた。だから本当のことを言うよ。私がやった。
evening-say-gloat-end = 誰にでも話せばいい。それから、二度と来ないことだね。私はずっとここにいるから。
evening-say-pack-1 = 一年後、十六里離れた土地で、あなたのもとに手紙が届く。{ $a }からだ。
evening-say-pack-plea =
    { $next_crime ->
        [strongbox] { $player }、金庫から冬越しの蓄えが消えて、私が盗んだことにされています。票を入れる前に話を聞いてくれる人を、あなたのほかに知りません。来てください。
        [sluice] { $player }、誰かが麦畑を水に沈め、私の仕業だと言われています。疑われるのはどんな気持ちだろうと、以前は思っていました。どうか来てください。
        [hives] { $player }、巣箱が壊され、私を見たと誓う人がいます。投票は金曜日です。ほかに手紙を書ける相手がいません。
       *[barn] { $player }、納屋が焼けました。今度ささやかれているのは私の名前です。急いで来てください。
    }
evening-say-pack-postscript = 追伸。去年の一件が{ $b }の仕業だと、今からでも証明できそうです。
evening-say-home-again = { $player }、村から迎えの馬が来たんだ。井戸の水の味も忘れていたよ。今夜は何でも言って。
evening-say-at-large = また来たの、鋳掛屋？あのことは、お互い承知だね。今夜あんたが誰をかばおうと、私は反対に回るよ。
evening-say-indebted =
    { $variant ->
        [0] 忘れていないよ、{ $player }。私の票はあなたのものだ。頼みごとも遠慮なく。
        [1] いつか恩を返すと言ったね。何をすればいい？
       *[2] { $player }！頼むまでもないよ。あなたと一緒に手を挙げる。
    }
evening-say-slighted =
    { $variant ->
        [0] あのことを考える時間は、丸一年あった。私の票なら、頼むだけ無駄だよ。
        [1] 戻ってきたんだね。あんたがどちらにつくか聞いてから、その反対につくよ。
       *[2] 私が忘れたとでも思った？
    }
