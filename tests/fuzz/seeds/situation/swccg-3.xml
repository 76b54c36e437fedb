<situations game="swccg"><situation>
<turn player="dark" phase="battle" />
<player id="light" reserve="10" force="1" destiny="5" />
<player id="dark" reserve="10" force="1" />
<location id="eisley" player="light" card="Tatooine: Mos Eisley" />
<place id="trooper" card="Rebel Trooper" at="eisley" />
<place id="storm1" card="Stormtrooper" at="eisley" />
<place id="drifle" player="dark" card="Blaster Rifle" at="storm1" />
<place id="storm2" card="Stormtrooper" at="eisley" />
<location id="cantina" player="light" card="Tatooine: Cantina" />
<place id="wolfman" card="Shistavanen Wolfman" at="cantina" />
<hand id="fire" card="Friendly Fire" />
<battle at="eisley" />
<expect claim="game.next=light" era="today 1996" />
<react card="wolfman" />
<resolve />
<play card="fire" />
<expect illegal="yes" rule="swccg:battle/initiating" era="today 1996" />
<pass player="dark" />
<play card="fire" />
<expect claim="fire.zone=stack" era="today 1996" />
</situation></situations>
