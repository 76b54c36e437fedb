<situations game="swccg"><situation>
<turn player="dark" phase="battle" />
<player id="light" reserve="10" force="2" destiny="5,6" />
<player id="dark" reserve="10" force="1" destiny="1" />
<location id="eisley" player="light" card="Tatooine: Mos Eisley" />
<place id="vader" card="Darth Vader" at="eisley" />
<place id="tarkin" card="Grand Moff Tarkin" at="eisley" />
<place id="han" card="Han Solo" at="eisley" />
<place id="trooper" card="Rebel Trooper" at="eisley" />
<hand id="dice" card="Han's Dice" />
<battle at="eisley" />
<continue to="destiny" />
<choose option="draw" />
<continue to="destiny" />
<choose option="draw" />
<use card="tarkin" />
<resolve />
<expect claim="light.destiny=absent" era="today 1996" />
<pass player="dark" />
<use card="han" />
<expect illegal="yes" rule="swccg:timing/conditions" era="today 1996" />
<play card="dice" />
<expect illegal="yes" rule="swccg:timing/conditions" era="today 1996" />
</situation></situations>
