# A shootout in the simulated demo league; none of these players exist.
#
#   spotkick build
#   spotkick plan examples/match.yml

title: Simulated Cup final

us:
  name: Bibblecombe Albion
  keeper: Thimble Wobbledrum
  players:
    - Parsnip Fumblelatch
    - Parsnip Rumpusmoth
    - Ingot Clatterwhistle
    - Trowel Wobbleladle
    - Bobbin Blunderbracket
    - Gusset Fumbleplank
    - Kipper Quibblesock
    - Gherkin Crinklequill
    - Easel Flummoxsock
    - Rivet Waddlequill
  bench:
    - Thimble Yodelstrap
    - Haddock Hubbubboot
    - Gasket Tickletoast
    - new: Academy Newcomer

them:
  name: Crinkleham Wanderers
  keeper: Bobbin Pickleboot
  players:
    - {name: Grommet Hiccupstrap, shirt: 9}
    - Widget Drizzlegust
    - Bobbin Wobblehatch
    - Anvil Fiddlestrap
    - Flagon Snorkelquill
    - Piston Toddlekettle
    - Ingot Grumblebutton
    - Piston Whifflequill
    - Conker Scribblewhistle
    - {new: Summer Signing, foot: left}
  bench:
    - Kipper Dithercap
    - Fathom Nibbleladle
    - Velcro Waddlecrank
