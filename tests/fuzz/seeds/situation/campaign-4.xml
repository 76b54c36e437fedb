<situations game="campaign"><situation>
<campaign type="territory" />
<player name="Alex" />
<player name="Blair" />
<system name="Hoth" home="Alex" />
<system name="Endor" home="Blair" />
<system name="Naboo" money="8" ore="6" />
<link from="Hoth" to="Naboo" />
<link from="Naboo" to="Endor" />
<build player="Blair" piece="unit" at="Endor" />
<move player="Alex" from="Hoth" to="Naboo" />
<move player="Blair" from="Endor" to="Naboo" />
<reveal />
<roll at="Naboo" percent="50" />
<resolve />
<expect claim="Naboo.owner=Blair Naboo.units=4 Hoth.units=3" />
</situation></situations>
