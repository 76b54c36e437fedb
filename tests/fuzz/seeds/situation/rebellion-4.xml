<situations game="rebellion"><situation>
<units at="Naboo" units="2 TIE Fighters, 3 X-wings" />
<leader card="Palpatine" at="Naboo" />
<combat system="Naboo" attacker="empire" />
<roll black="special blank" />
<tactic card="Concentrate Fire" />
<choose option="black-blank" />
<choose option="none" />
<choose option="hit" />
<tactic card="Onslaught" />
<resolve targets="X-wing" />
<expect claim="naboo.x-wing.count=0 empire.space-tactics=1" />
</situation></situations>
