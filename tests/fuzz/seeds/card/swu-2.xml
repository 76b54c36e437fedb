<cards game="swu"><card name="Lando Calrissian, Full Sabacc" type="leader" printings="LAW 18" cost="6" power="4" hp="7" arena="ground" aspects="cunning heroism" traits="Underworld" unique="yes">
    <ability>action pay(1) exhaust: choose(a player @y); either(discard(top(1, y) @x) =&gt; if(is(x,
      Vigilance)) create(Credit), discard(top(1, y) @x) =&gt; if(is(x, Command)) create(Credit),
      discard(top(1, y) @x) =&gt; if(is(x, Aggression)) create(Credit), discard(top(1, y) @x) =&gt;
      if(is(x, Cunning)) create(Credit), discard(top(1, y) @x) =&gt; if(is(x, Heroism))
      create(Credit), discard(top(1, y) @x) =&gt; if(is(x, Villainy)) create(Credit))</ability>
    <ability>epic: if(count(resource) ge 6) deploy</ability>
    <deployed>when deployed: may defeat(a friendly "Credit") =&gt; create(Credit, 3)</deployed>
  </card></cards>
