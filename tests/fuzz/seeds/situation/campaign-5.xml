<situations game="campaign"><situation>
<campaign type="territory" />
<setting name="output" value="each-turn" />
<player name="Alex" />
<player name="Blair" />
<system name="Hoth" home="Alex" />
<system name="Endor" home="Blair" />
<system name="Naboo" owner="Alex" money="2" ore="2" />
<link from="Hoth" to="Naboo" />
<link from="Naboo" to="Endor" />
<output at="Naboo" money="8" ore="5" />
<resolve />
<expect claim="Alex.money=30 Alex.ore=27" />
</situation></situations>
