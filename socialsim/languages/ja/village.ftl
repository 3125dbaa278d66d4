## The cast

group-growers = 農家
group-smiths = 鍛冶屋
group-traders = 商人

place-well = 井戸
place-tavern = 酒場
place-market = 市場
place-workshop = 工房
place-mill-lane = 水車小路
place-north-row = 北通り
place-south-row = 南通り

topic-old-ways = 昔ながらのしきたり
topic-open-common = 共有地
topic-song = 歌
topic-dancing = 踊り
topic-fishing = 釣り
topic-dice = さいころ遊び
topic-crops = 作物
topic-iron = 鉄
topic-prices = 相場

bond-guardian = 後見人
bond-ward = 養い子
bond-uncle = おじ
bond-nephew = 甥

milestone-quarter-day = 季節の踊り
milestone-lamps = 灯がともる
milestone-dance = 楽士が弾き始める
milestone-last-dance = 最後の踊り
milestone-last-call = 酒場は最後の一杯

## Their history

reason-one-field = 同じ畑を耕している
reason-foundling = Ysoldeが捨て子のTamsinを引き取った
reason-harvests = 四十回の収穫を共にしてきた
reason-childhood = よちよち歩きのころからの友だち
reason-midsummer = 夏至祭で夜通し踊った
reason-silent-love = 何年も黙って彼女を思い続けている
reason-neighbour = 親切な隣人
reason-joss-danced = 夏至祭でJossがTamsinと踊った
reason-plough = OsgarがCorinに畑の耕し方を教えた
reason-twelve-years = 連れ添って十二年
reason-fever = 熱病のとき互いに看病し合った
reason-news = どんな小さな噂も教え合う仲
reason-ploughshare = 割れて代金も払われずじまいの鋤の刃
reason-twenty-years = 連れ添って二十年
reason-apprentice = DagnaはBrannochの一番弟子だった
reason-forge = 一緒に鍛冶場を建てた
reason-mill-stream = 水車の水路をめぐる昔のいさかい
reason-temper = 父親の短気
reason-notions = 息子の新しがり
reason-close = 昔から仲が良い
reason-anvil = 同じ金床で修業する仲
reason-lost-pay = Fenwickとのさいころ賭博でひと月分の給金をすった
reason-cart = 同じ荷馬車で峠を越えてきた
reason-widowed = 同じ冬に連れ合いを亡くした
reason-pool = 同じ淵で釣りをする仲
reason-set-up = AldousがFenwickに商売を始めさせてやった
reason-grain-trade = 穀物の商いの相棒
reason-fence = Aldousは共有地を柵で囲いたがり、Ysoldeは断じて認めない
reason-seed = Aldousに二年分の種代を借りている
reason-undercut = Aldousの安売りで店の客を取られた
reason-stall = 店も住まいも一緒
reason-coast = いつか一緒に海を見に行く約束をしている
reason-ribbon = 一番いいリボンを彼女に取っておく
reason-letters = QuillがSabineの手紙を代筆している
reason-ore = 質の悪い鉱石の一件
reason-books = IdaがAldousの帳簿をつけている

## The evening

reason-granary = 穀物倉の火事は彼女のせいだと思っている
reason-fire-raiser = 火付け呼ばわりされた
reason-reading = 彼女に読み書きを教えた
reason-niece = 姪も同然だ
reason-children = Linnetの子どもたちの面倒を見てくれる
reason-worker = 捨て子にしてはよく働く
reason-no-marriage = 息子を捨て子と結婚させる気はない
reason-owes-her = 口には出さないが、彼女に大きな恩がある
reason-grower = 農家の者を信用したためしがない
reason-better-her = 自分が疑われるよりはましだ
reason-burnt-grain = 焼けた穀物の半分は自分のものだった
reason-wrens-friend = Wrenの友だちなら自分の友だちだ
reason-iron-fence = Aldousが半里もの鉄柵を注文してくれた
reason-years-work = 柵の注文で一年は仕事に困らない
reason-ink = インクの一番の得意客
reason-generous = 近ごろAldousの気前がいい
reason-feeds = 彼女は鍛冶場のみんなの食事を作っている
reason-same-part = 合唱で同じ声部を歌っている
reason-wedding = 彼女の婚礼で彼が父親代わりを務めた
reason-wire = 彼女が彼に針金の引き方を教えた
reason-sums = 村で二人きりの計算好き
reason-market = 市場で店が隣同士
reason-wagon = 同じ荷馬車に荷を積む仲
reason-mediated = { $peacemaker }が{ $other }との仲を取り持ってくれた
reason-struck = 火事の受け止め方
modifier-stood-up = 人柄を請け合った相手
reason-vouched = { $voucher }が{ $friend }の人柄を請け合った
reason-spoke-well = { $speaker }が{ $other }のことを褒めていた
reason-took-a-side = 立場を決めた
reason-first-impressions = 第一印象
reason-held-out = { $peacemaker }が{ $other }に仲直りの手を差し出した
reason-side-taken = あなたがどちらの側についたか
reason-charge = 今度の告発
reason-second-thoughts = 告発への疑問
reason-old-kindness = 昔の恩
reason-good-turn = 親切にしてもらった
reason-love-letter = 鋳掛屋が届けた手紙
reason-old-times = 昔のよしみ
reason-pressed = { $asker }がしつこく迫った
reason-called-liar = 嘘つき呼ばわりされた
reason-one-act = 鐘が鳴るまで
reason-free-play = 自由に遊ぶ
reason-evening-about = 夕暮れから真夜中の鐘まで。村は一人を追放するかどうかを決める。
reason-evening-opening = あなたは鋳掛屋のRook。回る村は六つ。掟は、どの村も違う。

deed-make-peace = { $actor }が{ $target }と仲直りした
deed-toast =
    { $target_pronouns ->
        [i] { $actor }が私に一杯おごってくれた
       *[other] { $actor }が{ $target }に一杯おごった
    }
deed-lantern = { $actor }がランタンを持って{ $target }の穀物倉へ行った
deed-curse = { $actor }が{ $target }を破滅させてやると誓った
deed-mill-race = { $actor }が昔、水車の水路から{ $target }を救い出した
deed-alibi = 火事の夜、{ $actor }が{ $target }と一緒にいた
deed-pay-off = { $actor }が{ $target }に金を渡してTamsinに不利な証言をさせた
deed-false-weights = { $actor }が偽の分銅で何年も{ $target }をだましていた
deed-dice = { $actor }が{ $target }の穀物倉でさいころ遊びをしていて、ランプを蹴倒した
deed-empty = { $actor }が{ $target }の穀物を「焼ける」一週間前に売り払っていた
deed-arson = { $actor }が{ $target }を追い出すために自分で火をつけた
deed-grudge = { $actor }が{ $target }への腹いせに穀物倉に火をつけた
deed-torch = { $actor }が{ $target }の穀物倉にたいまつで火をつけた
deed-debt = { $actor }が{ $target }に三年分の家賃を払っていない
deed-poach = { $actor }が昔、{ $target }の財布を盗んだ
deed-mimic = { $actor }が葬式の席で{ $target }を笑いものにした
deed-milk = { $actor }が、病気の子のために{ $target }が買った牛乳を水で薄めた
deed-cat = { $actor }が{ $target }の猫をパン焼き窯に閉じ込めた
deed-perjury = { $actor }が金をもらって{ $target }に不利な証言をした
deed-threat = { $actor }が{ $target }に仕返しすると誓った
deed-spite = { $actor }が{ $target }を追い出そうとたくらんでいた
deed-envy = { $actor }がTamsinと{ $target }の仲を何としても裂こうとしている
deed-fire = { $actor }が火をつけて、{ $target }に罪を着せた
deed-guilt = { $actor }が事件を起こして、{ $target }に罪を着せた
deed-whereabouts = あの晩ずっと、{ $actor }が{ $target }と一緒にいた
deed-horse = { $actor }が{ $target }に目の見えない馬を売りつけ、一年分の蓄えを巻き上げた
deed-stocks = { $actor }が市の日に{ $target }をさらし台にかけた
deed-bread = { $actor }が飢饉の冬に{ $target }にパンを分けなかった
deed-field = { $actor }が偽の証文で{ $target }の畑を取り上げた
deed-snow = { $actor }が雪の中に{ $target }を追い出した
deed-wages = { $actor }が{ $target }の一年分の給金を踏み倒した
deed-ring = { $actor }がわずかな借金のかたに、{ $target }から家宝を取り上げた
deed-sighting = { $actor }があの晩、逃げる{ $target }を見たと誓った
deed-retraction = { $actor }があの晩、本当は{ $target }を見ていなかった
deed-false-account = { $target }が疑われている間、{ $actor }があの晩のことで嘘をついた
deed-second-account = { $target }が疑われている間、{ $actor }が二度目の嘘をついた
deed-false-witness = { $actor }が{ $target }に金を渡して偽証させた

## Gifts

item-ale = 麦酒
item-ballad = 物語歌
item-dice = さいころ
item-ribbon = リボン
item-trout = マス

## Words that older saves hold

topic-old-ways-key = { topic-old-ways }
topic-open-common-key = { topic-open-common }
topic-song-key = { topic-song }
reason-one-field-siblings = 同じ畑を耕すきょうだい
reason-his-son = 新しがりでも息子は息子
reason-his-father = 短気でも父は父
reason-mother-and-son = 母と息子
reason-uncle-and-nephew = おじと甥
topic-the-weir = 堰
