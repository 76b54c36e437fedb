<situations game="campaign"><situation>
<campaign type="territory" />
<setting name="turns" value="1" />
<player name="Alex" />
<player name="Blair" money="140" />
<system name="Hoth" home="Alex" />
<system name="Endor" home="Blair" />
<system name="Naboo" money="8" ore="6" />
<link from="Hoth" to="Naboo" />
<link from="Naboo" to="Endor" />
<invest player="Blair" money="150" for="money" at="Endor" />
<resolve />
<expect claim="campaign.winner=Blair" />
</situation></situations>
