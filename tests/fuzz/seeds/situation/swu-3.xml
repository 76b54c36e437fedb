<situations game="swu"><situation>
<player id="A" resources="10" />
<base id="bb" player="B" card="Echo Base" />
<hand id="a1" player="A" card="Galen Erso, You'll Never Win" />
<unit id="a2" player="A" card="Battlefield Marine" />
<unit id="b1" player="B" card="Wampa" />
<upgrade id="bu" player="B" card="Protector" on="b1" />
<play card="a1" />
<choose option="wampa" />
<pass player="B" />
<attack unit="a2" target="bb" />
<expect claim="bb.damage=3" />
</situation></situations>
