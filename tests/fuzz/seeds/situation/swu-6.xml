<situations game="swu"><situation>
<player id="A" resources="8" />
<discard id="a1" player="A" card="Brutal Traditions" />
<unit id="a2" player="A" card="Wampa" />
<unit id="b1" player="B" card="Battlefield Marine" />
<use card="a1" />
<expect illegal="yes" />
<attack unit="a2" target="b1" />
<pass player="B" />
<use card="a1" />
<expect claim="a1.on=a2" />
</situation></situations>
