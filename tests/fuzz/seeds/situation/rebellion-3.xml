<situations game="rebellion"><situation>
<units at="Naboo" units="Star Destroyer, Corvette" />
<leader card="Dodonna" at="Naboo" />
<combat system="Naboo" attacker="empire" />
<roll red="2 hits" black="blank" />
<damage />
<block card="Defensive Formation" />
<resolve />
<expect claim="naboo.corellian-corvette.count=1 naboo.corellian-corvette.damage=1 rebels.space-tactics=1" />
</situation></situations>
