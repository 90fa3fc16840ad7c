colour-black = Musta
colour-black-possessive = Mustan
colour-white = Valkea
colour-white-possessive = Valkean
colour-red = Punainen
colour-red-possessive = Punaisen
side-to-move = { $side-possessive } vuoro
choice = { $others } tai { $last }

## Refused moves

refused-not-a-move = ”{ $text }” ei ole siirto. Kirjoita siirron ruudut, esimerkiksi 11-15 tai 15x22.
refused-too-long = Missään siirrossa ei ole noin monta ruutua.
no-such-square = Ruutua ”{ $text }” ei ole. Ruudut on numeroitu 1–32.
refused-game-over = Peli on päättynyt. { $outcome }
refused-empty-square = Ruudussa { $square } ei ole nappulaa.
refused-not-your-piece = Ruudun { $square } nappula ei ole sinun: on { $side-possessive } vuoro.
refused-must-capture = Syöminen on pakollista: { $moves }.
refused-jump-goes-on = Hyppyä on jatkettava ruudusta { $square }: { $moves }.
refused-ambiguous = Näihin ruutuihin sopii useampi hyppy. Anna koko reitti: { $moves }.
refused-backwards = Sotilas ei liiku taaksepäin. Vain kuningas liikkuu.
refused-crowning-ends-move = Sotilas kruunataan ruudussa { $square }, ja siirto päättyy siihen.
refused-move-is-over = Siirto päättyy ruutuun { $square }.
refused-occupied = Ruutu { $square } on varattu.
refused-own-piece = Et voi hypätä ruudussa { $square } olevan oman nappulasi yli.
refused-nothing-to-jump = Ruudussa { $square } ei ole mitään syötävää.
refused-unreachable = Ruudusta { $from } ei pääse vinottain askeleella eikä hypyllä ruutuun { $to }.

## Positions

fen-example = Esimerkki: B:W21,22,K30:B1,2,K5
fen-no-side-to-move = Aseman alussa on siirtovuoro, B tai W, eikä ”{ $text }”. { fen-example }
fen-no-colour = Nappulaluettelon ”{ $text }” alussa on oltava W tai B. { fen-example }
fen-no-list = { $side-possessive } nappuloita ei ole lueteltu. { fen-example }
fen-listed-twice = { $side-possessive } nappulat on lueteltu kahdesti.
fen-backward-range = Väli { $first }-{ $last } on väärin päin.
setup-empty-board = Laudalla ei ole nappuloita.
setup-too-many-pieces = { $side-possessive } nappuloita on { $count }, mutta niitä voi olla enintään 12.
setup-uncrowned-man = { $side-possessive } sotilas ruudussa { $square } on kuningasrivillä, joten sen on oltava kuningas.
setup-two-on-one-square = Ruudussa { $square } on kaksi nappulaa.

## Crowning

crowning = { $opponent } kruunaa { $side-possessive } sotilaan ruudussa { $square } nostamalla sen päälle nappulan syötyjen pinosta. Se on nyt kuningas.
crowning-empty-pile = { $opponent } kruunaa { $side-possessive } sotilaan ruudussa { $square }. Syötyjen pino on tyhjä, mutta se on silti kuningas.

## Endings

win-no-pieces = { $winner } voittaa: kaikki { $loser-possessive } nappulat on syöty.
win-no-moves = { $winner } voittaa: { $loser } ei voi siirtää.
win-resignation = { $loser } luovuttaa. { $winner } voittaa.
win-time = { $winner } voittaa ajalla.
win-unstated = { $winner } voittaa.
draw-agreement = Tasapeli sopimuksella.
draw-repetition = Tasapeli: sama asema on toistunut kolmesti.
draw-forty-moves = Tasapeli: kumpikin on tehnyt 40 siirtoa syömättä ja sotilasta siirtämättä.
draw-unstated = Tasapeli.
