<situations game="rebellion"><situation>
<units at="Naboo" units="Assault Carrier, Corvette" />
<leader card="Dodonna" at="Naboo" />
<combat system="Naboo" attacker="empire" />
<attack red="hit" black="blank" />
<attack red="blank" black="blank" />
<stay />
<roll red="blank" black="blank" />
<damage />
<block card="Defensive Formation" />
<expect illegal="yes" rule="rebellion:attack/lasting" />
<expect claim="naboo.corellian-corvette.damage=1" />
</situation></situations>
