<situations game="swu"><situation>
<player id="A" resources="12" />
<hand id="a1" player="A" card="Confiscate" />
<unit id="a2" player="A" card="AT-ST" />
<leader id="bl" player="B" card="Gar Saxon, Viceroy of Mandalore" deployed="yes" />
<unit id="b1" player="B" card="Battlefield Marine" />
<upgrade id="b2" player="B" card="Academy Training" on="b1" />
<upgrade id="b3" player="B" card="Resilient" on="b1" />
<play card="a1" />
<choose option="b2" />
<pass player="B" />
<attack unit="a2" target="b1" />
<expect claim="b2.zone=discard" />
<expect claim="b3.zone=hand" some="yes" />
</situation></situations>
