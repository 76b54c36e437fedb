<situations game="rebellion"><situation>
<game time="2" />
<system name="Corellia" loyalty="empire" />
<units at="Corellia" units="Y-wing" />
<system name="Rodia" loyalty="empire" sabotaged="yes" />
<queue space="1" units="AT-ST" />
<refresh />
<deploy to="Corellia" units="AT-ST" />
<expect illegal="yes" rule="rebellion:deploying/blocked" />
<deploy to="Rodia" units="AT-ST" />
<expect illegal="yes" rule="rebellion:deploying/blocked" />
<deploy to="Naboo" units="AT-ST" />
<expect illegal="yes" rule="rebellion:deploying/where" />
<next-round />
<expect claim="queue-1.at-st.count=1" />
</situation></situations>
