<situations game="campaign"><situation>
<campaign type="territory" />
<setting name="bonus" value="whole" />
<player name="Alex" />
<player name="Blair" />
<system name="Hoth" home="Alex" />
<system name="Endor" home="Blair" />
<system name="Naboo" owner="Blair" money="8" ore="6" bases="1" />
<link from="Hoth" to="Naboo" />
<link from="Naboo" to="Endor" />
<units player="Blair" at="Naboo" count="1" />
<move player="Alex" from="Hoth" to="Naboo" />
<reveal />
<battle at="Naboo" winner="Blair" cards="7" />
<resolve />
</situation></situations>
