## Review

verdict-forced = Pakollinen
verdict-best = Paras
verdict-good = Hyvä
verdict-inaccuracy = Epätarkkuus
verdict-mistake = Virhe
verdict-blunder = Vakava virhe
review-error = { $verdict }: siirto { $reason }. Parempi oli { $move }.
review-plain-error = { $verdict }. Parempi oli { $move }.
review-only-move = Ainoa siirto, joka { $wins ->
        [1] voittaa
       *[other] pitää tasapelin
    }.
review-ballot-move = Kuuluu arvottuun avaukseen.
review-book-move = Avauskirjan siirto.
review-repeat = Sama virhe samassa asemassa kuin aiemmin.
review-barred = Tätä avausta ei arvota, koska sitä pidetään hävittynä.
review-left-library = { $side } poikkesi kirjaston peleistä siirrolla { $move }.
review-stars = Ainoat siirrot: { $moves }
review-lost-by-proved = { $side-possessive } tappion ratkaisi todistetusti siirto { $move }
review-lost-by-unsure = { $side-possessive } tappion ratkaisi luultavasti siirto { $move } Se on epävarmaa, ja pidempi haku voi päätyä toiseen siirtoon.
review-lost-by-either = { $side-possessive } tappion ratkaisi luultavasti siirto { $move } Se on epävarmaa, ja syynä voi olla myös { $other }
review-opening = Avaus: { $name }.
review-left-book = { $side } poikkesi avauskirjasta siirrolla { $move }.
review-lost-by = { $side-possessive } tappion ratkaisi siirto { $move }
review-no-errors = Virheitä ei löytynyt.
review-marks = { $side }: tarkkuus { $accuracy } %; { $inaccuracies ->
        [one] 1 epätarkkuus
       *[other] { $inaccuracies } epätarkkuutta
    }, { $mistakes ->
        [one] 1 virhe
       *[other] { $mistakes } virhettä
    }, { $blunders ->
        [one] 1 vakava virhe
       *[other] { $blunders } vakavaa virhettä
    }.

## Reasons, each of which follows "it" or a move

reason-number = { $count ->
        [1] yhden
        [2] kaksi
        [3] kolme
        [4] neljä
        [5] viisi
        [6] kuusi
       *[other] { $count }
    }
reason-loses-pieces = menettää { $count ->
        [one] nappulan
       *[other] { $count } nappulaa
    }: { $moves }
reason-misses-pieces = jättää voittamatta { $count ->
        [one] nappulan
       *[other] { $count } nappulaa
    }: { $moves }
reason-shot = iskun, joka antaa { $gives } ja syö { $takes }
reason-allows-shot = sallii { $shot }: { $moves }
reason-misses-shot = jättää käyttämättä { $shot }: { $moves }
reason-loses-one = menettää ruudun { $square } nappulan: { $moves }
reason-trapped = jättää ruudun { $square } nappulan ansaan: { $moves }
reason-squeezed = johtaa siirtopakkoon, jossa menetetään nappula: { $moves }
reason-ending = johtaa loppupeliin { $own } vastaan { $other }, joka on { $kind ->
        [lost] hävitty
        [drawn] vain tasapeli
       *[other] todennäköisesti hävitty
    }: { $moves }
reason-misses-king = jättää ensimmäisen kuninkaan kruunaamatta ruudussa { $square }: { $moves }
reason-win-to-draw = muuttaa voitetun loppupelin tasapeliksi
reason-win-to-loss = muuttaa voitetun loppupelin tappioksi
reason-draw-to-loss = muuttaa loppupelin tasapelistä tappioksi
reason-allows-win = antaa vastustajalle varman voiton, alkaen siirrosta { $move }
reason-misses-win = jättää varman voiton käyttämättä
reason-lets-crown = päästää sotilaan kruunattavaksi ruutuun { $square }: { $moves }
reason-less-ahead = luopuu osasta etua
reason-level = päästää edun käsistä
reason-harder = tekee puolustamisesta vaikeampaa
reason-behind = jättää vastustajan niskan päälle
reason-lost = johtaa todennäköisesti hävittyyn asemaan

## What the positions belie

finding-result = Peli on merkitty { $claim }, mutta loppuasemassa { $truth }.
finding-variation = Muunnelma { $line } on merkitty { $claim }, mutta { $truth }.
finding-correction = { $better } voittaa siirron { $move } sijaan.
claim-draw = tasapeliksi
claim-win = { $side-possessive } voitoksi
claim-sound = { $side-possessive } kannalta hyväksi
truth-win = { $side } { $proved ->
        [1] voittaa varmasti
       *[other] näyttää voittavan
    }
truth-level = { $proved ->
        [1] tulos on tasapeli
       *[other] moottori ei löydä voittoa
    }
