manner-liked = { $a }は{ $b }の{ $personality }ところが好きだ
manner-disliked = { $a }は{ $b }の{ $personality }ところが嫌いだ

manner-vengeful-liked = { $a }は{ $b }を侮れない人だと思っている
manner-vengeful-disliked = { $a }は{ $b }を意地が悪いと思っている
manner-forgiving-liked = { $a }は{ $b }を心が広いと思っている
manner-forgiving-disliked = { $a }は{ $b }を甘いと思っている
manner-gossip-liked = { $a }は{ $b }といると楽しいと思っている
manner-gossip-disliked = { $a }は{ $b }をおせっかいだと思っている
manner-discreet-liked = { $a }は{ $b }になら何でも話せると思っている
manner-discreet-disliked = { $a }は{ $b }を秘密主義だと思っている
manner-charming-liked = { $a }は{ $b }を魅力的だと思っている
manner-charming-disliked = { $a }は{ $b }を調子がいいと思っている
manner-generous-liked = { $a }は{ $b }を気前がいいと思っている
manner-generous-disliked = { $a }は{ $b }を八方美人だと思っている
manner-cheerful-liked = { $a }は{ $b }を愉快な人だと思っている
manner-cheerful-disliked = { $a }は{ $b }を軽薄だと思っている
manner-blunt-liked = { $a }は{ $b }を正直だと思っている
manner-blunt-disliked = { $a }は{ $b }を無礼だと思っている
manner-proud-liked = { $a }は{ $b }を堂々としていると思っている
manner-proud-disliked = { $a }は{ $b }を自慢屋だと思っている
manner-shy-liked = { $a }は{ $b }を聞き上手だと思っている
manner-shy-disliked = { $a }は{ $b }を退屈だと思っている
manner-loyal-liked = { $a }は{ $b }を頼りになると思っている
manner-loyal-disliked = { $a }は{ $b }を身内びいきだと思っている
manner-trusting-liked = { $a }は{ $b }を素直だと思っている
manner-trusting-disliked = { $a }は{ $b }をお人よしだと思っている
manner-suspicious-liked = { $a }は{ $b }を抜け目がないと思っている
manner-suspicious-disliked = { $a }は{ $b }をひねくれ者だと思っている

## Each stands before a noun, such as ところ or 性格.

personality-vengeful = 執念深い
personality-forgiving = 寛大な
personality-gossip = 噂好きな
personality-discreet = 口の堅い
personality-charming = 愛想の良い
personality-generous = 気前の良い
personality-cheerful = 陽気な
personality-blunt = 率直な
personality-proud = 誇り高い
personality-shy = 内気な
personality-loyal = 義理堅い
personality-trusting = 人を信じやすい
personality-suspicious = 疑い深い
