<situations game="rebellion"><situation>
<base system="Hoth" />
<system name="Naboo" loyalty="rebels" />
<leader card="Leia" at="Naboo" />
<refresh />
<choose option="ilum" />
<choose option="kessel" />
<choose option="x-wing" />
<choose option="y-wing" />
<expect claim="princess-leia.at=pool rebels.missions=8 ilum.probed=yes kessel.probed=yes rebels.objectives=2 game.time=2 rebels.built=4 empire.built=1" />
<recruit leader="Han Solo" />
<recruit leader="Chewbacca" />
<expect illegal="yes" rule="rebellion:refresh/time" />
<deploy to="Rebel Base" units="X-wing, Y-wing" />
<deploy to="Coruscant" units="Stormtrooper" />
<next-round />
<expect claim="game.phase=assignment han-solo.at=pool queue-1.rebel-trooper.count=2" />
</situation></situations>
