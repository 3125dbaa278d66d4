### Japanese, model-translated. It narrates in the plain style, and calls the player "あなた".
### A deed is a clause with が that ends in the plain past, so that と or の can follow it.

pronoun-you = あなた
pronoun-i = 私
unnamed-player = あの人

game-time = { $day }日目 { $hour }:{ $minute }
game-time-calendar = { $year }年目の{ $season }、{ $day }日目 { $hour }:{ $minute }
season-spring = 春
season-summer = 夏
season-autumn = 秋
season-winter = 冬
sentence = { $text }。
list-sentences = { $first }{ $second }
dated-on = { $text }（{ $time }）
dated-since = { $text }（{ $time }から）
dated-as_of = { $text }（{ $day }日目時点）
colon = :{" "}
list-items = { $first }、{ $second }
list-and = { $first }と{ $second }
list-others = ほか{ $count }人
list-notes = { $first }、{ $second }
