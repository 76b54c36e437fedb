<situations game="swu"><situation>
<player id="A" resources="3" deck="3" />
<leader id="al" player="A" card="Leia Organa, Alliance General" />
<base id="ab" player="A" card="Chopper Base" />
<unit id="a1" player="A" card="Tech, Source of Insight" />
<resource id="ar1" player="A" card="Bamboozle" />
<hand id="ah1" player="A" card="Waylay" />
<unit id="b1" player="B" card="Wampa" />
<play card="ar1" />
<choose option="b1" />
<expect claim="A.ready-resources=0 ah1.zone=hand b1.exhausted=yes" />
</situation></situations>
