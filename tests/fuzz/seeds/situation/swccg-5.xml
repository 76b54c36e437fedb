<situations game="swccg"><situation>
<turn player="dark" phase="deploy" />
<player id="light" reserve="10" force="1" />
<player id="dark" reserve="10" force="7" />
<location id="eisley" player="light" card="Tatooine: Mos Eisley" />
<place id="storm" card="Stormtrooper" at="eisley" />
<place id="trooper" card="Rebel Trooper" at="eisley" />
<hand id="vader" card="Darth Vader" />
<hand id="rbarrier" card="Rebel Barrier" />
<deploy card="vader" to="eisley" />
<continue to="deployed" />
<play card="rbarrier" />
<continue />
<expect claim="vader.present=yes eisley.dark-ability=7" era="today 1996" />
<continue to="phase" />
<battle at="eisley" />
<expect claim="vader.battling=no" era="today 1996" />
<continue />
<expect claim="dark.power=1 dark.draws=0 battle.winner=none vader.present=yes" era="today 1996" />
</situation></situations>
