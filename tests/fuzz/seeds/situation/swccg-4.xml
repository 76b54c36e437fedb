<situations game="swccg"><situation>
<turn player="light" phase="control" />
<player id="light" reserve="10" destiny="1" />
<player id="dark" reserve="10" force="1" destiny="2,5" />
<location id="eisley" player="light" card="Tatooine: Mos Eisley" />
<place id="luke" card="Luke Skywalker" at="eisley" />
<location id="corridor" player="dark" card="Death Star: Detention Block Corridor" />
<place id="vader" card="Darth Vader" at="corridor" />
<hand id="assault" card="Counter Assault" />
<hand id="lsense1" player="light" card="Sense" />
<hand id="dsense" player="dark" card="Sense" />
<hand id="lsense2" player="light" card="Sense" />
<hand id="dalter" player="dark" card="Alter" />
<drain at="eisley" />
<play card="assault" />
<play card="lsense1" />
<play card="dsense" />
<play card="lsense2" />
<play card="dalter" />
<expect claim="game.stack=6" era="today 1996" />
<resolve />
<expect claim="lsense2.zone=lost dalter.zone=used dark.drawn=0" era="today 1996" />
<resolve />
<expect claim="lsense1.zone=lost dsense.zone=used" era="today 1996" />
<continue />
<choose option="reserve" />
<choose option="reserve" />
<expect claim="assault.resolved=3 light.lost=4 dark.lost=1" era="today 1996" />
</situation></situations>
