<situations game="swu"><situation>
<player id="A" initiative="yes" resources="5" />
<base id="bb" player="B" card="Echo Base" />
<leader id="al" player="A" card="Wedge Antilles, Leader of Red Squadron" />
<unit id="a1" player="A" card="Alliance X-Wing" />
<hand id="ah1" player="A" card="Clone Pilot" />
<deploy card="al" />
<choose option="pilot" />
<pass player="B" />
<attack unit="a1" target="bb" />
<pass player="B" />
<play card="ah1" />
<choose option="unit" />
<expect claim="ah1.zone=ground A.ready-resources=4" />
</situation></situations>
