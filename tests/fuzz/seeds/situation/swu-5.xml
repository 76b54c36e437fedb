<situations game="swu"><situation>
<player id="A" initiative="yes" />
<player id="B" resources="12" />
<base id="bb" player="B" card="Echo Base" />
<unit id="a1" player="A" card="Nameless Terror" />
<unit id="b1" player="B" card="Gifted Urchin" />
<hand id="bh1" player="B" card="Jedi Holocron" />
<attack unit="a1" target="bb" />
<give target="b1" modifiers="Force" />
<play card="bh1" />
<expect illegal="yes" rule="swu:6.2.2b" />
</situation></situations>
