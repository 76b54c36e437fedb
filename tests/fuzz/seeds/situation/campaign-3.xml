<situations game="campaign"><situation>
<campaign type="territory" />
<player name="Alex" />
<player name="Blair" />
<system name="Yavin" home="Alex" />
<system name="Kessel" home="Blair" />
<system name="Hoth" money="4" ore="3" owner="Blair" />
<link from="Yavin" to="Kessel" />
<link from="Kessel" to="Hoth" />
<move player="Alex" from="Yavin" to="Kessel" count="3" />
<move player="Blair" from="Kessel" to="Hoth" count="3" />
<reveal />
<battle at="Kessel" winner="Blair" cards="20" />
<resolve />
<choose option="100" />
<expect fact="Kessel.owner" is="Alex" />
<expect fact="Hoth.units" is="3" />
</situation></situations>
