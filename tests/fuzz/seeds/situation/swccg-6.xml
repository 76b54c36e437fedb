<situations game="swccg"><situation>
<turn player="dark" phase="move" />
<player id="light" reserve="10" force="1" destiny="4" />
<player id="dark" reserve="10" force="2" />
<location id="kessel" player="light" card="Kessel" />
<place id="tie1" card="TIE Fighter" at="kessel" />
<place id="tie2" card="TIE Fighter" at="kessel" />
<hand id="collision" card="Collision!" />
<pass player="dark" />
<draw count="1" />
<expect illegal="yes" rule="swccg:draw/drawing" era="today 1996" />
<play card="collision" target="kessel" />
<resolve />
<expect claim="game.phase=move game.next=dark" era="today 1996" />
</situation></situations>
