<situations game="swu"><situation>
<player id="A" initiative="yes" resources="12" />
<base id="bb" player="B" card="Echo Base" />
<leader id="al" player="A" card="Han Solo, Never Tell Me the Odds" />
<unit id="a1" player="A" card="Death Star Stormtrooper" />
<deck id="ad1" player="A" card="Swoop Racer" />
<deck id="ad2" player="A" card="Wampa" />
<hand id="ah1" player="A" card="Patrolling V-Wing" />
<use card="al" />
<expect claim="bb.damage=4 ad1.zone=deck" />
<pass player="B" />
<play card="ah1" />
<expect claim="ad1.zone=hand ad2.zone=deck" />
</situation></situations>
