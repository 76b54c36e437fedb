<situations game="swu"><situation>
<player id="A" initiative="yes" resources="12" />
<base id="bb" player="B" card="Echo Base" />
<unit id="a1" player="A" card="Stolen AT-Hauler" />
<unit id="b1" player="B" card="Jedi Light Cruiser" />
<unit id="a2" player="A" card="Wampa" />
<attack unit="a2" target="bb" />
<initiative player="B" />
<attack unit="a1" target="b1" />
<play card="a1" />
<expect illegal="yes" />
</situation></situations>
