<cards game="swu"><card name="Grand Admiral Thrawn, Patient and Insightful" type="leader" printings="SOR 16" cost="6" power="3" hp="9" arena="ground" aspects="cunning villainy" traits="Imperial, Official" unique="yes">
    <ability>when round-start: look(top(1, anyone))</ability>
    <ability>action pay(1) exhaust: choose(a player); reveal(top(1, it)) =&gt; exhaust(a unit cost
      le cost(it))</ability>
    <ability>epic: if(count(resource) ge 6) deploy</ability>
    <deployed>when round-start: look(top(1, anyone))</deployed>
    <deployed>when attack: may (choose(a player); reveal(top(1, it)) =&gt; exhaust(a unit cost le
      cost(it)))</deployed>
  </card></cards>
