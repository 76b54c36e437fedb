<situations game="swccg"><situation>
<turn player="dark" phase="battle" />
<player id="light" reserve="10" force="1" destiny="1" />
<player id="dark" reserve="10" force="3" destiny="3" />
<location id="eisley" player="light" card="Tatooine: Mos Eisley" />
<place id="storm" card="Stormtrooper" at="eisley" />
<place id="drifle" player="dark" card="Blaster Rifle" at="storm" />
<place id="han" card="Han Solo" at="eisley" />
<place id="blaster" card="Blaster" at="han" />
<battle at="eisley" />
<continue to="weapons" />
<use card="drifle" target="han" />
<resolve />
<use card="blaster" target="storm" />
<resolve />
<expect claim="han.hit=yes storm.hit=no" />
<continue to="damage" />
<lose player="dark" count="1" from="reserve" />
<forfeit card="han" />
<expect claim="blaster.zone=lost" />
</situation></situations>
