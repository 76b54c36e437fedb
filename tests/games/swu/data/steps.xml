<?xml version="1.0" encoding="UTF-8"?>
<situations game="swu">
  <situation id="start" title="A game starts">
    <player id="A" deck="10"/>
    <player id="B" deck="10"/>
    <start first="B"/>
    <choose option="no"/>
    <choose option="yes"/>
    <expect claim="A.hand=4 A.resources=2 A.ready-resources=2 B.deck=4 game.active=B"/>
    <start first="A"/>
    <expect illegal="yes" rule="swu:5.2.1"/>
  </situation>
  <situation id="start-random" title="A random player picks who is first">
    <player id="A" deck="6"/>
    <player id="B" deck="6"/>
    <start />
    <expect claim="game.initiative=A" some="yes"/>
    <expect claim="game.initiative=B" some="yes"/>
  </situation>
  <situation id="start-stacked"
             title="A stacked opening hand, and a mulligan that shuffles it away">
    <player id="B" deck="6"/>
    <deck id="ad1" player="A" card="Wampa"/>
    <player id="A" deck="7"/>
    <start first="A" stacked="yes"/>
    <choose option="no"/>
    <choose option="no"/>
    <choose option="ad1"/>
    <expect claim="ad1.zone=resource"/>
  </situation>
  <situation id="mulligan" title="A mulligan may lose a card">
    <player id="B" deck="6"/>
    <deck id="ad1" player="A" card="Wampa"/>
    <player id="A" deck="7"/>
    <start first="A" stacked="yes"/>
    <choose option="yes"/>
    <expect claim="ad1.zone=deck" some="yes"/>
    <expect claim="ad1.zone=hand" some="yes"/>
  </situation>
  <situation id="shuffle" title="Chance is left open, or pinned">
    <deck id="ad1" player="A" card="Wampa"/>
    <deck id="ad2" player="A" card="AT-ST"/>
    <deck id="ad3" player="A" card="Battlefield Marine"/>
    <shuffle player="A"/>
    <expect claim="A.top-card=absent"/>
    <draw player="A"/>
    <choose option="ad3"/>
    <expect claim="ad3.zone=hand"/>
    <draw player="A"/>
    <expect outcomes="2"/>
  </situation>
  <situation id="set-remove" title="Changing the board">
    <unit id="a1" player="A" card="Wampa" shields="2"/>
    <upgrade id="au1" player="A" card="Resilient" on="a1"/>
    <set card="a1" shields="1" damage="2"/>
    <expect claim="a1.shields=1 a1.remaining=6"/>
    <remove card="a1"/>
    <expect claim="A.units=0 A.discard=0"/>
  </situation>
  <situation id="turn" title="Whose turn it is">
    <player id="A" deck="4"/>
    <player id="B" deck="4"/>
    <unit id="b1" player="B" card="Battlefield Marine"/>
    <player id="A" taken="yes"/>
    <expect claim="game.active=B game.initiative-taken=yes"/>
    <attack unit="b1" target="A"/>
    <expect claim="game.active=B"/>
    <pass player="B"/>
    <expect claim="game.round=2 game.active=A"/>
  </situation>
  <situation id="concede" title="Nothing follows the end">
    <concede player="A"/>
    <expect claim="game.winner=B"/>
    <pass player="A"/>
    <expect illegal="yes" rule="swu:5.6.2"/>
  </situation>
  <situation id="refusals" title="Each refusal names its rule">
    <player id="A" resources="1"/>
    <unit id="a1" player="A" card="Wampa" exhausted="yes"/>
    <unit id="a2" player="A" card="Battlefield Marine"/>
    <unit id="b1" player="B" card="TIE/ln Fighter"/>
    <hand id="ah1" player="A" card="AT-ST"/>
    <discard id="ax1" player="A" card="Wampa"/>
    <leader id="al" player="A" card="Iden Versio, Inferno Squad Commander" exhausted="yes"/>
    <attack unit="a1" target="bb"/>
    <expect illegal="yes" rule="swu:6.3.2a"/>
    <attack unit="a2" target="b1"/>
    <expect illegal="yes" rule="swu:6.3.2a"/>
    <attack unit="a2" target="a1"/>
    <expect illegal="yes" rule="swu:6.3.0b"/>
    <attack unit="b1" target="ab"/>
    <expect illegal="yes" rule="swu:5.4.1b"/>
    <play card="ah1"/>
    <expect illegal="yes" rule="swu:6.2.4a"/>
    <play card="ax1"/>
    <expect illegal="yes" rule="swu:6.2.0b"/>
    <use card="a2"/>
    <expect illegal="yes" rule="swu:1.15.4"/>
    <use card="al"/>
    <expect illegal="yes" rule="swu:6.4.4a"/>
    <deploy card="a2"/>
    <expect illegal="yes" rule="swu:3.4.4"/>
  </situation>
  <situation id="no-host" title="An upgrade needs a unit">
    <player id="A" resources="9"/>
    <hand id="ah1" player="A" card="Resilient"/>
    <play card="ah1"/>
    <expect illegal="yes" rule="swu:6.2.2b"/>
  </situation>
  <situation id="epic-spent" title="An Epic Action whose condition fails is spent">
    <leader id="al" player="A" card="Iden Versio, Inferno Squad Commander"/>
    <deploy card="al"/>
    <expect claim="al.zone=base al.epic-used=yes"/>
  </situation>
  <situation id="divide" title="Dividing damage">
    <unit id="b1" player="B" card="Consular Security Force"/>
    <unit id="b2" player="B" card="Wampa"/>
    <resolve player="A" effect="divide(4, enemy unit)"/>
    <choose option="b2:3"/>
    <expect claim="b1.damage=1 b2.damage=3"/>
  </situation>
  <situation id="credits" title="Paying with Credits">
    <player id="A" resources="6" credits="2"/>
    <hand id="ah1" player="A" card="Wampa"/>
    <play card="ah1"/>
    <choose option="1"/>
    <expect claim="A.credits=1 A.ready-resources=1"/>
  </situation>
  <situation id="responsibility" title="Who defeated it">
    <unit id="a1" player="A" card="Death Star Stormtrooper"/>
    <unit id="b1" player="B" card="Battlefield Marine"/>
    <attack unit="a1" target="b1"/>
    <expect claim="a1.defeated-by=B b1.defeated-by=A"/>
  </situation>
  <situation id="responsibility-aura" title="A unit that enters play with no HP">
    <player id="A" resources="9"/>
    <hand id="ah1" player="A" card="Death Star Stormtrooper"/>
    <unit id="b1" player="B" card="Supreme Leader Snoke, Shadow Ruler"/>
    <play card="ah1"/>
    <expect claim="ah1.defeated-by=B"/>
  </situation>
  <situation id="next-instead"
             title="The next time is used up even if a Shield gets there first">
    <unit id="a1" player="A" card="Consular Security Force" shields="1"/>
    <resolve player="A" effect="next-instead(damaged(it), prevent(2))" target="a1"/>
    <damage target="a1" amount="3"/>
    <choose option="a1-shield"/>
    <damage target="a1" amount="3"/>
    <expect claim="a1.damage=3"/>
  </situation>
  <situation id="instead" title="A lasting replacement effect ends with the phase">
    <player id="A" deck="4"/>
    <player id="B" deck="4"/>
    <unit id="a1" player="A" card="Consular Security Force"/>
    <resolve player="A" effect="instead(damaged(it), prevent(1))" target="a1"/>
    <damage target="a1" amount="2"/>
    <damage target="a1" amount="2"/>
    <expect claim="a1.damage=2"/>
    <pass player="A"/>
    <pass player="B"/>
    <damage target="a1" amount="2"/>
    <expect claim="a1.damage=4"/>
  </situation>
  <situation id="only" title="Losing all abilities but one">
    <unit id="a1" player="A" card="Wampa"/>
    <give target="a1" modifiers="only(Grit)"/>
    <expect claim="a1.grit=yes a1.overwhelm=absent"/>
    <give target="a1" modifiers="blank"/>
    <expect claim="a1.grit=absent"/>
  </situation>
  <situation id="printed" title="The newest printed number stands">
    <unit id="a1" player="A" card="Wampa"/>
    <give target="a1" modifiers="printed-hp(7)"/>
    <give target="a1" modifiers="printed-hp(2)"/>
    <expect claim="a1.hp=2"/>
  </situation>
  <situation id="extra-action" title="An extra action">
    <unit id="a1" player="A" card="Wampa"/>
    <give target="a1" modifiers="{action exhaust: extra-action}"/>
    <use card="a1"/>
    <expect claim="game.active=A"/>
    <pass player="A"/>
    <expect claim="game.active=B"/>
  </situation>
  <situation id="endless" title="A loop ends with a message">
    <unit id="a1" player="A" card="Consular Security Force"/>
    <give target="a1" modifiers="{when damaged: heal(1)} {when healed: damage(1)}"/>
    <damage target="a1" amount="1"/>
    <expect endless="yes"/>
  </situation>
</situations>
