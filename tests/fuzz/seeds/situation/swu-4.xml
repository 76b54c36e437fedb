<situations game="swu"><situation>
<player id="A" resources="9" />
<leader id="al" player="A" card="Bail Organa, Doing Everything He Can" />
<base id="ab" player="A" card="Echo Base" damage="5" />
<hand id="ah1" player="A" card="Wampa" />
<hand id="ah2" player="A" card="Wampa" />
<resource id="ar" player="A" card="Dogmatic Shock Squad" />
<deck id="ad" player="A" card="Wampa" />
<deploy card="al" />
<expect claim="ar.zone=ground ab.damage=4" some="yes" />
</situation></situations>
