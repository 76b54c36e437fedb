<situations game="rebellion"><situation>
<base system="Hoth" />
<units at="Kessel" units="6 X-wings" />
<mission card="Rapid Mobilization" leaders="Rieekan" />
<reveal card="Rapid Mobilization" />
<mobilize from="Kessel" units="5 X-wings" />
<expect illegal="yes" rule="rebellion:base/mobilization" />
<pass side="empire" />
<pass side="rebels" />
<mobilize from="Kessel" units="6 X-wings" />
<expect illegal="yes" rule="rebellion:base/mobilization" />
<mobilize from="Kessel" units="5 X-wings" />
<expect claim="rebel-base.x-wing.count=5" />
</situation></situations>
