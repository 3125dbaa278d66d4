### What differs from one night to the next: the witness's tale, the accuser's scheme, the culprit's slip and the tinker's kit, model-translated.

## A witness who has sworn to too much. $site is where the crime was done.

evening-saw-flawed =
    { $flaw ->
        [fog] { $accused }が{ $site }を出て、上の放牧地を横切るのを見た。ボタンの数まで見えるほど澄んだ夜だった。
        [clock] { $accused }が{ $site }から飛び出してきた。時刻も正確に言える。塔の鳴る音を数えていたから。
        [geese] { $accused }は{ $site }から来て、池のほとりの囲いのすぐ脇を通った。村じゅう、物音ひとつしなかった。
        [gate] { $site }から墓地まで、{ $accused }のあとをつけた。そこで木戸が目の前でばたんと閉まった。
        [mare] { $accused }は{ $site }から出てきて、あの葦毛の馬で駆けていった。石畳に火花が散っていた。
        [furrows] { $accused }は{ $site }から逃げて、長畑をまっすぐ突っ切った。刈り株を踏む音がずっと聞こえていた。
        [tune] { $accused }は{ $site }から悠々と歩いてきた。粉屋の猫の、あの新しい踊り歌を口笛で吹きながら。
        [elder] { $accused }は{ $site }から来て、すぐ目の前を通った。私は踏み段の脇の、大きなニワトコの茂みに隠れていた。
        [forge] { $accused }は{ $site }から急いで来て、工房の前を通った。戸口からもれる火の色で、顔がはっきり見えた。
       *[cows] { $accused }は{ $site }から川べりの草地を抜けて逃げた。驚いた牛がいっせいに鳴きだした。
    }
evening-account-flaw =
    { $flaw ->
        [fog] 澄んだ夜？私は夜明けまで放牧地にいたよ。ひどい霧で、同じ羊を九回も数えた。
        [clock] 数えていた？あの週、鐘の舌は私の作業台の上にあった。鳴るはずがないよ。
        [geese] うちの囲いの脇を通って、静かだった？葉っぱ一枚落ちても大騒ぎする子たちだよ。誰も通っていない。
        [gate] あの木戸が閉まった？二年前から錆びついて動かないよ。私はあれで鉄梃を一本折った。
        [mare] 火花？あの葦毛は蹄鉄を外して、一晩じゅううちの庭で足に湿布をしていたよ。
        [furrows] 刈り株？長畑はあの日の朝に鋤き返したんだ。次の日、足跡ひとつなかったよ。
        [tune] 粉屋の猫？あれは昨日できたばかりの曲だよ。三日前に吹けた人はいない。
        [elder] ニワトコに？先月、皮を取るのに根元から切ったよ。今はめんどりだって隠れられない。
        [forge] 火の色？炭を切らしていたんだ。炉は冷えきって、中で猫が寝ていたよ。
       *[cows] 牛？霜が降りそうだったから、全部小屋に入れたよ。草地は空っぽだった。
    }
evening-account-abed = 私じゃない。寝ていた。証明してくれる人はいない。
evening-say-no-alibi =
    { $variant ->
        [0] 寝ていたけれど、証明はできない。でも、あの話はできすぎだ。どこがおかしいか、わかる人がいるはず。それに、恨みがあるのは私だけじゃない。
        [1] 私の居場所は誰も知らない。でも、嘘つきは必ず一言多い。それに気づく人を探して。ほかに恨みのある人の話も聞いて。
       *[2] アリバイはない。だからあの話を一言ずつ、詳しい人と調べてみて。恨んでいた人は、ほかにもいる。
    }
evening-say-ask-expert = あなたの仕事を見込んで聞きたい。{ $witness }の証言を、一言ずつ聞いてみて。
evening-say-no-expert =
    { $variant ->
        [0] おかしなところはないと思うけれど。どれも私の仕事とは縁がないから。
        [1] どうして私に？雨戸を閉めて家にいたよ。それが本職の人に聞いて。
       *[2] 間違っていても、私にはわからない。その場にいた人か、世話をしている人は？
    }
evening-may-ask-expert = この仕事の人なら、証言の誤りに気づくでしょうか？違えば一手を無駄にします。
evening-tip-experts = { $witness }の証言には嘘が一つあります。どの仕事の人なら気づくでしょう？盤の下の段にいます。
evening-tip-flawed = { $k }が証言の穴を見つけました。{ $a }をクリックして、その話を突きつけましょう。
evening-truth-flaw = { $a }に聞けば、{ $witness }の証言の穴がわかったはずだった。
window-flaw = この中に嘘が一つ。どの仕事の人なら気づく？

## The accuser's schemes. $a is the accuser in the window's lines, and their mark in the tips.

evening-goal-scheme =
    { $scheme ->
        [hush] { $accuser }は証人を脅して黙らせるつもりです。先に話を聞きましょう。
        [threat] { $accuser }は村の半分に貸しがあり、それであなたの味方を脅します。先に動いてもらいましょう。
        [feast] { $accuser }は牛を丸焼きにして、顔役たちをもてなします。先に味方につけましょう。
       *[smear] { $accuser }は酒を手にあなたの後を回り、味方になった人に{ $accused }の悪口を吹き込みます。
    }
window-visit-smear = { $a }が{ $b }に{ $accused }の告げ口をします。贈り物か友人の口添えで防げます。
window-visit-hush = { $a }が{ $b }を脅して黙らせます。先に話を聞けば、逆効果になります。
window-visit-threat = { $a }が{ $b }を脅し、もう手を貸せなくします。先に頼みごとをしましょう。
window-visit-threat-vote = { $names }の票を失います。
window-visit-feast = { $a }が{ $b }をもてなします。そうなると醜聞でしか覆せません。先に味方につけましょう。
window-visit-due = 残り{ $n }手。
evening-tip-guard-smear = { $accuser }が票を取り返そうと{ $a }に近づいています。贈り物か、友人の口添えがあれば防げます。
evening-tip-guard-hush = { $accuser }はなぜ{ $a }を黙らせたいのでしょう？すでに話した人は、脅されると怒って味方になります。
evening-tip-guard-threat = { $accuser }が{ $a }を脅しに向かっています。一度あなたのために動いた人は、もう怖がりません。
evening-tip-guard-feast = { $accuser }が肉の皿を持って{ $a }に向かっています。先にその票を取れますか？
evening-feed-hush = { $a }が{ $b }を脅して黙らせた
evening-feed-threat = { $a }が借金をたてに{ $b }を脅した
evening-feed-feast = { $a }がごちそうで{ $b }を取り込んだ
evening-no-scared = { $a }は脅されていて、手を貸す勇気がない。
evening-say-scheme-hush =
    { $variant ->
        [0] いい茅葺きだね。よく乾いている。あんたが何かしゃべったなんて、聞きたくないものだ。
        [1] 鋳掛屋は夜明けに発つ。あんたと私はあと三十年、隣どうしだ。何を覚えているか、よく考えて。
       *[2] あの晩のことをぺらぺら話す者は、次に輪の真ん中に立つことになるかもね。
    }
evening-say-scheme-hush-works =
    { $variant ->
        [0] 何も見ていない。何も聞いていない。ここにもいない。
        [1] あれ、すっかり忘れてしまったよ。
       *[2] そんなこと言わなくても。もともと話すつもりはなかったよ。
    }
evening-say-scheme-hush-foiled =
    { $variant ->
        [0] 遅かったね、鋳掛屋のほうが先に来たよ。それにしても、何をそんなに怖がっているの？
        [1] それは脅し？なら真夜中に、もっと大きな声でもう一度言うよ。
       *[2] まっとうな訴えなら、こんなことは要らないはずだ。戸口から足をどけて。
    }
evening-say-scheme-hush-result = 贈り物か友人の口添えがなければ、{ $a }はもう話してくれない。
evening-say-scheme-threat =
    { $variant ->
        [0] 書類を整理していたら、あんたの名前が出てきてね。金貨十二枚。明日でどう？
        [1] あんたの借地は真冬で期限切れだ。それまで仲良くしていたいものだね。
       *[2] あの種麦は貸しだよ。ずいぶん待ってあげたね。今夜は家でおとなしくして。
    }
evening-say-scheme-threat-works =
    { $variant ->
        [0] 払えないよ。知っているくせに。{ $accused }に、ごめんと伝えて。
        [1] 食べさせなきゃいけない口があるんだ。もう関わらないよ。
       *[2] 鋳掛屋に手を貸すところは、まだ誰にも見られていない。これからもね。
    }
evening-say-scheme-threat-foiled =
    { $variant ->
        [0] 私がどちらの側か、もう村じゅうが見たよ。私をつぶせば、理由はみんなにわかる。
        [1] 一時間前なら効いたのにね。勇気を出すのが癖になったみたいだ。
       *[2] なら寝床も匙も持っていけばいい。私はもう声を上げたんだ。
    }
evening-say-scheme-threat-result = 今夜、{ $a }はもう頼みを聞いてくれない。
evening-say-scheme-threat-vote = { $a }は{ $accused }に票を入れる勇気もなくした。親しい人が頼めば、戻るかもしれない。
evening-say-scheme-feast =
    { $variant ->
        [0] いちばんいい肉と、暖炉のそばの椅子を取っておいたよ。
        [1] この村で物のわかるのはあなただけだと、いつも言っているんだ。肉汁をもっとどう？
       *[2] 二人がかりで運ぶ菓子が来るところだよ。まあ座って。
    }
evening-say-scheme-feast-works =
    { $variant ->
        [0] じゃあ一切れだけ。いやあ、みんなあなたのことを悪く言いすぎだね。
        [1] こんな食卓の主が、嘘をつくはずがない。
       *[2] もう立てない。立ちたくもない。ええと、どっちに入れるんだっけ？
    }
evening-say-scheme-feast-foiled =
    { $variant ->
        [0] いい匂いだね。でも票はもう約束したから、喉を通らないよ。
        [1] 隣人を雪の中へ追い出す晩に、宴会？断る。
       *[2] なら包んでおくれ。{ $accused }は三日も食べていないんだ。
    }
evening-say-scheme-feast-result = { $a }はもう{ $accuser }の言いなりだ。覆せるのは醜聞だけだ。

## The slip of $a, the culprit. Each $riddle has what everyone knows, and three things that $a says.

evening-say-slip-title = 犯人しか知らないことは？
evening-say-slip-1 = { $a }は村人たちに向き直り、まくし立てる。犯人しか知らないはずのことを、聞き逃さないように。
evening-say-slip-0 =
    { $riddle ->
        [barn1] わかっていること：納屋は曲がり角の先にぽつんとあり、人が来たときには火の海だった。そこで寝ていた犬は、翌日無傷で見つかった。
        [strongbox0] わかっていること：金庫には金貨四百枚があった。鍵で開けたあと、見せかけに蓋が叩きつぶされていた。何も見つかっていない。
        [strongbox1] わかっていること：金貨は子牛ほどの重さだった。部屋には戸と窓があり、一晩じゅう人が出入りしていた。運び出すところは誰も見ていない。
        [sluice0] わかっていること：朝六時、水門は全開で畑は水没していた。満ちるには三時間かかる。麦は腐りかけている。
        [sluice1] わかっていること：麦は二尺の水につかった。水門の取っ手は消え、池をさらっても出てこない。
        [hives0] わかっていること：蜂でいっぱいの巣箱が九つ、三軒の家の窓の下で倒されていた。誰も目を覚まさなかった。
        [hives1] わかっていること：果樹園には塀と門と古い梨の木がある。門は掛け金がかかったままで、蜂の巣はすべて踏みつぶされていた。
       *[barn0] わかっていること：騒ぎになったのは屋根が落ちてからだった。火の粉は風で家並みまで飛んだ。夜明けには灰しか残っていなかった。
    }
evening-say-slip-caught-label =
    { $riddle ->
        [barn1] 人を鬼みたいに言うけれど、鬼がわざわざ犬を抱えに戻ったりする？
        [strongbox0] 家じゅう探せばいい。うちには石炭割りの槌なんて、あったためしがない。
        [strongbox1] この腰で？あの窓枠の上まで持ち上げられるわけがない。
        [sluice0] あそこまでやる気はなかったはずだよ。でなきゃ、閉め直そうとするものか。
        [sluice1] だいたい、真っ二つに折れた取っ手なんか、私が持っていてどうするの？
        [hives0] この短気な私が！先に煙でいぶすなんて、そんな悠長なことはできないよ。
        [hives1] 私が暗がりで枝を伝った？踏み台の上でも目が回るのに。
       *[barn0] あのランタンなら、どこの宿なしが蹴倒したっておかしくない。探しもしなかったの？
    }
evening-say-slip-first-label =
    { $riddle ->
        [barn1] あの納屋は道からは見えもしない。誰だって行けたはずだよ。
        [strongbox0] 鍵を手にしていた私が、どうして蓋を壊さなきゃいけないの？
        [strongbox1] きっと手押し車が要ったはずだ。私が押しているのを見た人がいる？
        [sluice0] 遅くとも三時には開いていたんだ。私は三時に起きていたことなんかない。
        [sluice1] 池にはないんだよ。よそ者が峠の向こうへ持っていったに決まっている！
        [hives0] 猫みたいに静かな仕業だよ。私は部屋を横切るだけで何か壊すのに。
        [hives1] 犯人は足首まで蜜だらけのはずだ。私の靴を見てよ！
       *[barn0] 誰かが叫ぶずっと前から燃えていたんだ。私ならとっくに逃げているよ！
    }
evening-say-slip-second-label =
    { $riddle ->
        [barn1] 毛一本焦げた生き物もいないのに、まるで人殺し扱いだ。
        [strongbox0] 二十年は暮らせる額だよ。私が一枚でも使うのを見た？
        [strongbox1] いつ誰が入ってくるかわからないのに。私にそんな度胸はない。
        [sluice0] あの畑の前は通れないよ。臭いで胸が悪くなる。
        [sluice1] あそこは膝まで水だったんだ。私の靴下はずっと乾いていたよ！
        [hives0] 何千匹、何万匹といたんだよ。私なら刺されて死んでいる。
        [hives1] 門を閉めていく荒らしがどこにいる？私は掛け金なんか、かけたことがない。
       *[barn0] あの風向きで？次はうちの屋根だったかもしれないのに！
    }
evening-say-slip-catch =
    { $riddle ->
        [barn1] 犬は自分で逃げたと、みんな思っていた。抱えて出したと、誰に聞いた？
        [strongbox0] 蓋を何で叩いたかは、誰も知らない。あなた以外はね。
        [strongbox1] 窓から運び出したと、誰が言った？
        [sluice0] 水門は全開で見つかった。閉めようとしたなんて、誰が言った？
        [sluice1] 取っ手はまだ見つかっていない。折れていると、なぜ知っている？
        [hives0] なるほど、それで誰も起きなかったのか。煙のことは誰に聞いた？
        [hives1] どこから入ったのか、みんな不思議だった。梨の木だったんだね。
       *[barn0] ランタン？火元は誰も知らないはずだよ。
    }
evening-say-slip-caught-reply =
    { $variant ->
        [0] 誰かが言っていた。言っていたはずだ。ねえ？
        [1] それは……考えればわかる。ただの当て推量だよ。
       *[2] そんなこと言っていない。言った？
    }
evening-say-slip-heard =
    { $variant ->
        [0] 鋳掛屋の言うことなら信じなかった。でも今、あなたの口から聞いてしまった。
        [1] ああ。黙っていてさえくれたら、最後まで味方でいたのに。
       *[2] 誰も言っていないよ。私はずっとここにいたけれど、誰も。
    }
evening-say-slip-first-reply = そんなこと、子どもでも考えればわかる。それが切り札？
evening-say-slip-second-reply = それくらい誰でも知っている。藁にもすがるってやつだね、鋳掛屋。
evening-say-slip-caught-told = そして{ $a }が口をすべらせ、あなたはそれを逃さなかった。
evening-say-slip-first-told = { $a }は口をすべらせたが、あなたは聞き逃した。
evening-say-slip-second-told = { evening-say-slip-first-told }

## The tinker's kit. $a is on whom a tool is used.

evening-say-pack-warning =
    { $scheme ->
        [hush] 寄り道はしないでください。何か知っている人のところには客が来て、そのあと皆、口をつぐみます。
        [threat] あなたの味方はおびえています。通りの端から端まで、借金の取り立てが始まりました。
        [feast] 投票の晩には牛の丸焼きが出るそうで、顔役はみな招かれています。
       *[smear] ただ酒といっしょに、私のひどい噂を聞かされるでしょう。本当なのはチーズの話だけです。
    }
evening-say-pack-title = あとひとつ入る
evening-say-pack-0 = この一年で、妙な品がいくつか手に入った。荷に入れたものは、これから毎晩使える。
evening-say-pack-brandy-label = すもも酒
evening-say-pack-music-label = オルゴール
evening-say-pack-key-label = 万能鍵
evening-say-pack-puppets-label = 人形芝居の箱
evening-say-pack-trumpet-label = 拡声らっぱ
evening-say-pack-boots-label = 飛脚の長靴
evening-tool =
    { $tool ->
        [brandy] 一晩に一度、容疑者以外の誰かが、手数なしで真実をすべて話す
        [music] 一晩に一度、どんなに頑なな人でも一人、手数なしで味方にする
        [key] 一晩に一度、告発者か目撃者の家で、手数なしで秘密を探る
        [puppets] 一晩に一度、輪の全員に芝居を見せ、迷う人の多くを味方にする
        [trumpet] 広めた話が、さらに三人に届く
       *[boots] 足が速くなり、二手増える
    }
evening-move-use =
    { $tool ->
        [brandy] すもも酒を注ぐ
        [music] オルゴールを鳴らす
        [key] 家を探る
       *[puppets] この輪に人形芝居を見せる
    }
evening-may-use =
    { $tool ->
        [brandy] { $a }が真実をすべて話します。手数はかかりません。
        [key] { $a }の隠しごとが見つかります。手数はかかりません。
        [music] 手数はかかりません。
       *[puppets] 一手かかります。
    }
evening-no-tool = { $a }に使えるものは、もうありません。
evening-vote-mind-moved = 心を動かされた
evening-say-use-brandy = ほんの少しだけ注ぐ。飲みほした{ $a }は、耳の先まで赤くなった。
evening-say-use-music = あなたは何も言わない。小箱のねじを巻いて{ $a }のそばに置き、待つ。
evening-say-use-key = { $a }は留守だ。裏口は三度目で開いた。あなたは靴を脱いで階段を上がる。
evening-say-use-puppets = 樽の上に舞台を組む。狼の晩飯の罪を着せられた羊の話だ。羊の歩き方は{ $accused }にそっくりだ。
evening-key-finds = 敷布団の下に日記があった。はっきり書いてある。{ $news }。
evening-say-moved-music =
    { $variant ->
        [0] 母がよく歌っていた。今夜の私を見たら、誰だかわからないだろうね。止めて。いや、最後まで。
        [1] 昔、祭りでかかっていた曲だ。{ $accused }に足を踏まれたっけ。ああ、ずるいよ。
       *[2] 煙だよ。目にしみただけ。票はあげるから、誰にも言わないで。
    }
evening-say-moved-puppets =
    { $variant ->
        [0] うしろ！狼はうしろだよ！どうして誰もあの羊の話を聞かないの？
        [1] あんな投票をするなんて、ばかなガチョウどもだ。あ。ああ、そういうことか。
       *[2] ただの靴下だよ。わかっている。でもあの子、行くところがないんだ。
    }

## A suspect whom the player saved on an earlier night

evening-say-old-friend = でも{ $player }、私のことは知っているよね。あの輪に立たされた私が、ほかの誰かを立たせると思う？
evening-say-old-friend-named = { $player }、あなたが？この同じ場所で、私は罪人じゃないと言ってくれたのに。
evening-say-old-friend-breaks = { $player }、私はもう一度裁かれた身だった。ずっと、何かやった人間を見る目で見られてきた。だから、やったんだ。私なんかのために一晩使わせて、ごめん。
evening-say-fits-too = それは全部{ $a }にも当てはまる。なぜ{ $a }じゃないんだ？二人を見分けられる証拠を出してみろ。
