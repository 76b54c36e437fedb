<?xml version="1.0" encoding="UTF-8"?>
<questions game="swu">
  <question id="swu:q/damage-what-can-take-it" type="multi" level="apprentice" difficulty="1"
            topics="damage" cites="swu:1.9.1 swu:3.4.3 swu:3.5.6">
    <text>An effect lets Alex deal 1 damage to any enemy card that can be damaged. Which of Blair's
      cards qualify?</text>
    <hint>Which cards have an HP value right now?</hint>
    <right>Blair's base</right>
    <right>A Battle Droid token</right>
    <wrong why="Only its Leader side is in play, and that side has no HP.">
      Blair's leader, which has not been deployed</wrong>
    <wrong why="While attached it is an upgrade for all purposes, and not a unit.">
      A Pilot that is attached to a Vehicle</wrong>
    <wrong why="A resource is blank. The HP printed on its other side is inactive.">
      A unit card that is face down as a resource</wrong>
    <explanation>Only units and bases have HP, so only they can be damaged (1.9.1). A token unit is
      a unit like any other.</explanation>
  </question>

  <question id="swu:q/damage-bombing-run-who-is-hit" type="multi" level="apprentice" difficulty="1"
            topics="damage" cites="swu:1.9.8 swu:1.9.6 swu:3.7.6">
    <text>Alex plays Bombing Run (3 damage to every unit in one arena) and picks the ground. Alex
      has Battlefield Marine (3/3) there. Blair has Wampa (4/5) and Crafty Smuggler (2/2) with a
      Shield there, and TIE/ln Fighter (2/1) in space. Which units are in play afterwards?</text>
    <hint>Bombing Run does not ask whose units they are.</hint>
    <right claim="b1.zone=ground">Wampa</right>
    <right claim="b2.zone=ground">Crafty Smuggler</right>
    <right claim="b3.zone=space">TIE/ln Fighter</right>
    <wrong claim="a1.zone=ground" why="Alex's own ground units take the 3 damage too.">
      Battlefield Marine</wrong>
    <explanation>All three ground units are hit at once (1.9.8). The Marine's damage equals its HP,
      so it is defeated (1.9.6). Wampa has 2 HP left, and the Smuggler loses only the Shield
      (3.7.6).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="7"/>
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <hand id="e" player="A" card="Bombing Run"/>
      <unit id="b1" player="B" card="Wampa"/>
      <unit id="b2" player="B" card="Crafty Smuggler" shields="1"/>
      <unit id="b3" player="B" card="TIE/ln Fighter"/>
      <play card="e"/>
      <choose option="1"/>
    </situation>
  </question>

  <question id="swu:q/damage-bombing-run-veers" type="choice" level="one" difficulty="2"
            topics="damage hp" cites="swu:1.9.8 swu:1.11.6 swu:1.16.5e">
    <text>Blair has General Veers (3/3), who gives Blair's other Imperial units +1/+1, and Cell
      Block Guard, an Imperial that is 4/4 thanks to him. Neither is damaged. Alex's Bombing Run
      deals 3 damage to every ground unit. What is the result?</text>
    <hint>Look at the Guard again once Veers has gone.</hint>
    <right claim="b1.zone=discard b2.zone=discard">
      Veers is defeated, and the Guard is defeated right after him</right>
    <wrong claim="b2.zone=ground b2.damage=3"
           why="Surviving the hit is not enough. The Guard's HP is checked again as soon as the bonus ends.">
      Veers is defeated and the Guard stays, with 3 damage</wrong>
    <wrong claim="b2.zone=ground b2.damage=2" why="A lost HP bonus takes no damage away with it.">
      Veers is defeated and the Guard stays, with 2 damage</wrong>
    <explanation>Each takes 3 at the same moment (1.9.8), which defeats Veers. Without him the Guard
      has 3 HP and 3 damage, so it is defeated straight away (1.11.6, 1.16.5e).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="7"/>
      <hand id="e" player="A" card="Bombing Run"/>
      <unit id="b1" player="B" card="General Veers, Blizzard Force Commander"/>
      <unit id="b2" player="B" card="Cell Block Guard"/>
      <play card="e"/>
      <choose option="1"/>
    </situation>
  </question>

  <question id="swu:q/damage-triggers-wait-gideon" type="choice" level="two" difficulty="3"
            topics="damage triggers" cites="swu:1.9.8 swu:1.9.6 swu:7.6.4">
    <text>Alex has Consular Security Force (3/7) and Gideon Hask (5/5, with 2 damage), who gives a
      friendly unit an Experience token whenever an enemy unit is defeated. Blair has Battlefield
      Marine (3/3). Alex plays Bombing Run for 3 damage to every ground unit, and wants to hit the
      Marine first so that the token saves Gideon. What happens?</text>
    <hint>Is there a first unit?</hint>
    <right claim="a1.zone=discard a2.experience=1">
      Gideon is defeated, and the Security Force gets the token</right>
    <wrong claim="a1.zone=ground"
           why="The damage is simultaneous, and triggered abilities wait until all of it has been dealt.">
      Gideon gets the token in time and survives with 1 HP left</wrong>
    <wrong claim="a1.zone=discard a2.experience=0"
           why="A unit still sees the defeat of units that fall at the same moment as it does.">
      Gideon is defeated with the Marine, so nobody gets a token</wrong>
    <explanation>One ability damages all the units at once (1.9.8), so Gideon and the Marine fall
      together (1.9.6). His ability still triggers (7.6.4), and by the time it resolves the Security
      Force is Alex's only unit.</explanation>
    <situation>
      <player id="A" initiative="yes" resources="7"/>
      <unit id="a1" player="A" card="Gideon Hask, Ruthless Loyalist" damage="2"/>
      <unit id="a2" player="A" card="Consular Security Force"/>
      <hand id="e" player="A" card="Bombing Run"/>
      <unit id="b1" player="B" card="Battlefield Marine"/>
      <play card="e"/>
      <choose option="1"/>
    </situation>
  </question>

  <question id="swu:q/damage-firepower-one-shield" type="number" level="one" difficulty="2"
            topics="damage shielded" cites="swu:1.9.8 swu:3.7.6">
    <text>Alex plays Maximum Firepower: one of Alex's Imperial units hits a unit for its power, and
      then a second does the same to that unit. Alex uses Death Star Stormtrooper (3/1) and Cell
      Block Guard (3/3) on Blair's undamaged Consular Security Force (3/7), which has one Shield.
      How much damage ends up on it?</text>
    <hint>Is that one instance of damage or two?</hint>
    <right claim="b1.damage=3">3</right>
    <wrong claim="b1.damage=0"
           why="The hits are not added together. The Shield is used up by the first.">0</wrong>
    <wrong claim="b1.damage=6"
           why="A Shield prevents damage from abilities as well as from combat.">6</wrong>
    <explanation>Several instances of damage to one unit are dealt one after another (1.9.8). The
      Shield prevents the first 3 and is defeated (3.7.6), and the second 3 lands.</explanation>
    <situation>
      <player id="A" initiative="yes" resources="6"/>
      <unit id="a1" player="A" card="Death Star Stormtrooper"/>
      <unit id="a2" player="A" card="Cell Block Guard"/>
      <hand id="e" player="A" card="Maximum Firepower"/>
      <unit id="b1" player="B" card="Consular Security Force" shields="1"/>
      <play card="e"/>
      <choose option="a1"/>
      <choose option="b1"/>
    </situation>
  </question>

  <question id="swu:q/damage-firepower-order" type="choice" level="one" difficulty="2"
            topics="damage shielded" cites="swu:1.9.8 swu:3.7.6">
    <text>Blair's Wampa (4/5) is undamaged and has a Shield. Alex has two Imperials, AT-ST (6/7) and
      TIE/ln Fighter (2/1, in space), and plays Maximum Firepower, with which each in turn deals its
      power to the same unit. Alex names Wampa and has the TIE go first. What happens to
      Wampa?</text>
    <hint>Which hit does the Shield meet?</hint>
    <right claim="b1.zone=discard">It loses the Shield, takes 6 and is defeated</right>
    <wrong claim="b1.damage=0" why="That would be so for one hit of 8, but these are two hits.">
      It loses the Shield and takes nothing</wrong>
    <wrong claim="b1.damage=2"
           why="Blair cannot save the Shield for the larger hit. It must prevent the first.">
      It loses the Shield and takes 2</wrong>
    <explanation>The two instances are sequential (1.9.8). The Shield has to prevent the TIE's 2
      (3.7.6), which leaves Wampa open to the AT-ST's 6. This is no attack, so the TIE's arena does
      not matter.</explanation>
    <situation>
      <player id="A" initiative="yes" resources="6"/>
      <unit id="a1" player="A" card="AT-ST"/>
      <unit id="a2" player="A" card="TIE/ln Fighter"/>
      <hand id="e" player="A" card="Maximum Firepower"/>
      <unit id="b1" player="B" card="Wampa" shields="1"/>
      <play card="e"/>
      <choose option="a2"/>
      <choose option="b1"/>
    </situation>
  </question>

  <question id="swu:q/damage-two-shields-one-hit" type="choice" level="apprentice" difficulty="1"
            topics="damage shielded" cites="swu:1.9.9 swu:3.7.6a">
    <text>Alex plays Open Fire for 4 damage to Blair's Battlefield Marine (3/3), which has two
      Shields. What is the Marine left with?</text>
    <hint>A Shield deals with an instance of damage, whatever its size.</hint>
    <right claim="b1.shields=1 b1.damage=0">One Shield and no damage</right>
    <wrong claim="b1.shields=0 b1.damage=0"
           why="Only one Shield is defeated for each instance of damage.">
      No Shields and no damage</wrong>
    <wrong claim="b1.shields=0 b1.damage=2"
           why="A Shield prevents the whole hit, not 1 point of it.">No Shields and 2 damage</wrong>
    <wrong claim="b1.shields=1 b1.damage=1"
           why="Nothing spills past a Shield, even when the hit exceeds the unit's HP.">
      One Shield and 1 damage</wrong>
    <explanation>One Shield prevents all 4, so none is dealt (1.9.9), and only that Shield is
      defeated (3.7.6a).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="5"/>
      <hand id="e" player="A" card="Open Fire"/>
      <unit id="b1" player="B" card="Battlefield Marine" shields="2"/>
      <play card="e"/>
    </situation>
  </question>

  <question id="swu:q/damage-excess-chirrut" type="choice" level="one" difficulty="2"
            topics="damage overwhelm" cites="swu:1.9.11 swu:6.3.5d">
    <text>Blair's leader Chirrut Îmwe (One With The Force) is deployed as an undamaged 3/5. Running
      out of HP does not defeat him in the action phase. Alex attacks him with AT-ST (6/7,
      Overwhelm). Where does the AT-ST's damage go?</text>
    <hint>How much would it take to defeat him now?</hint>
    <right claim="bl.damage=6 bb.damage=0">6 on Chirrut and none on the base</right>
    <wrong claim="bl.damage=5 bb.damage=1"
           why="Excess is measured against what defeats the unit, and 5 does not defeat him.">
      5 on Chirrut and 1 on the base</wrong>
    <wrong claim="bl.damage=5 bb.damage=0" why="Combat damage is not capped at a unit's HP.">
      5 on Chirrut, and the last point is lost</wrong>
    <explanation>The attack does not defeat Chirrut, so none of it is excess (1.9.11, 6.3.5d). He
      takes all 6 and stays in play for now.</explanation>
    <situation>
      <unit id="a1" player="A" card="AT-ST"/>
      <leader id="bl" player="B" card="Chirrut Îmwe, One With The Force" deployed="yes"/>
      <attack unit="a1" target="bl"/>
    </situation>
  </question>

  <question id="swu:q/damage-excess-remaining-hp" type="number" level="apprentice" difficulty="1"
            topics="damage overwhelm" cites="swu:1.9.11 swu:1.11.6">
    <text>Blair's Consular Security Force (3/7) already has 5 damage. Alex attacks it with Wampa
      (4/5, Overwhelm). How much excess damage reaches Blair's base?</text>
    <hint>How much more does the defender need?</hint>
    <right claim="bb.damage=2">2</right>
    <wrong claim="bb.damage=0" why="Compare the attack with remaining HP, not with printed HP.">
      0</wrong>
    <wrong claim="bb.damage=4" why="The damage needed to defeat the defender is not excess.">
      4</wrong>
    <explanation>The defender has 2 remaining HP (1.11.6), so 2 of Wampa's 4 defeats it and the
      other 2 is excess (1.9.11).</explanation>
    <situation>
      <unit id="a1" player="A" card="Wampa"/>
      <unit id="b1" player="B" card="Consular Security Force" damage="5"/>
      <attack unit="a1" target="b1"/>
    </situation>
  </question>

  <question id="swu:q/damage-excess-defender-gone" type="number" level="one" difficulty="3"
            topics="damage overwhelm" cites="swu:1.9.11 swu:7.5.7f">
    <text>Alex's AT-ST (Overwhelm) has 8 power with Hardpoint Heavy Blaster, which lets it deal 2
      damage to a unit as it attacks. It attacks Blair's Death Star Stormtrooper (3/1), and Alex
      uses the Blaster to defeat the Stormtrooper before combat damage. How much damage does Blair's
      base take?</text>
    <hint>How much combat damage is needed to defeat a unit that has gone?</hint>
    <right claim="bb.damage=8">8</right>
    <wrong claim="bb.damage=0" why="That is true only of an attacker without Overwhelm.">0</wrong>
    <wrong claim="bb.damage=7" why="The defender has left play, so its HP absorbs nothing.">
      7</wrong>
    <wrong claim="bb.damage=9"
           why="The Blaster's spare point is ability damage, and Overwhelm moves only combat damage.">
      9</wrong>
    <explanation>If the defender leaves play before an attacker with Overwhelm deals combat damage,
      all of that damage is excess (1.9.11, 7.5.7f).</explanation>
    <situation>
      <unit id="a1" player="A" card="AT-ST"/>
      <upgrade id="u" player="A" card="Hardpoint Heavy Blaster" on="a1"/>
      <unit id="b1" player="B" card="Death Star Stormtrooper"/>
      <attack unit="a1" target="b1"/>
      <choose option="b1"/>
    </situation>
  </question>

  <question id="swu:q/damage-which-is-combat" type="multi" level="one" difficulty="2"
            topics="damage attacking" cites="swu:1.9.10 swu:6.3.0c swu:7.5.7d">
    <text>Which of these are combat damage?</text>
    <hint>Ask in which step the damage is dealt, and whether an ability deals it.</hint>
    <right>The damage that a defending unit deals back to the attacker</right>
    <right>The excess that an attacker with Overwhelm deals to a base</right>
    <right>The attacker's hit in an attack that an event told it to make</right>
    <wrong why="It comes during the attack, but from a triggered ability in an earlier step.">
      The damage from an attacker's On Attack ability</wrong>
    <wrong why="Taking the amount from a unit's power does not make it combat damage. There is no attack.">
      A unit's hit, equal to its power, from the event Strike True</wrong>
    <explanation>Combat damage is what attacker and defender deal in the last step of an attack
      (1.9.10, 6.3.0c), however the attack began. Overwhelm's excess is part of it
      (7.5.7d).</explanation>
    <card>Strike True</card>
  </question>

  <question id="swu:q/damage-strike-true-not-combat" type="boolean" level="one" difficulty="2"
            topics="damage" cites="swu:1.9.10 swu:6.3.0c">
    <text>Blair's only unit is Tarfful (3/9), a Wookiee. When one of Blair's Wookiees survives
      combat damage, he has it deal the same amount to an enemy ground unit. Alex plays Strike True,
      so that Alex's only unit, Wampa (4/5), deals damage equal to its power to Tarfful. True or
      false: Wampa takes 4 damage in return.</text>
    <hint>Was there an attack?</hint>
    <right claim="a1.damage=0 b1.damage=4">False</right>
    <wrong why="The amount comes from Wampa's power, but an ability deals it, so it is not combat damage.">
      True</wrong>
    <explanation>Only damage dealt in an attack's last step is combat damage (1.9.10, 6.3.0c).
      Tarfful takes 4 and his ability does not trigger.</explanation>
    <situation>
      <player id="A" initiative="yes" resources="5"/>
      <unit id="a1" player="A" card="Wampa"/>
      <hand id="e" player="A" card="Strike True"/>
      <unit id="b1" player="B" card="Tarfful, Kashyyyk Chieftain"/>
      <play card="e"/>
    </situation>
  </question>

  <question id="swu:q/damage-defender-deals-combat" type="number" level="two" difficulty="3"
            topics="damage attacking" cites="swu:1.9.10">
    <text>Alex's Tarfful (3/9) is a Wookiee, and whenever a friendly Wookiee survives combat damage
      he has it deal that amount to an enemy ground unit. He attacks Blair's only unit, an undamaged
      Consular Security Force (3/7). How much damage is on the Security Force when the action is
      over?</text>
    <hint>What kind of damage does a defender deal?</hint>
    <right claim="b1.damage=6">6</right>
    <wrong claim="b1.damage=3"
           why="The defender's hit on Tarfful is combat damage too, so his ability triggers.">
      3</wrong>
    <explanation>Combat damage goes both ways (1.9.10). Tarfful deals 3 and survives 3, and his
      ability then deals 3 more.</explanation>
    <situation>
      <unit id="a1" player="A" card="Tarfful, Kashyyyk Chieftain"/>
      <unit id="b1" player="B" card="Consular Security Force"/>
      <attack unit="a1" target="b1"/>
    </situation>
  </question>

  <question id="swu:q/damage-prevented-rukh" type="choice" level="one" difficulty="2"
            topics="damage shielded triggers" cites="swu:1.9.9 swu:8.20.1">
    <text>Alex's Rukh (3/6) defeats any non-leader unit that he deals combat damage to while
      attacking. He attacks Blair's Consular Security Force (3/7), which has a Shield. What happens
      to the defender?</text>
    <hint>Did Rukh deal any damage?</hint>
    <right claim="b1.zone=ground b1.damage=0 b1.shields=0">
      It loses the Shield, and stays in play undamaged</right>
    <wrong claim="b1.zone=discard"
           why="Prevented damage was never dealt, so the ability does not trigger.">
      It loses the Shield, and Rukh's ability defeats it</wrong>
    <wrong claim="b1.damage=2" why="A Shield prevents all of the hit.">
      It loses the Shield and takes 2 damage</wrong>
    <explanation>Damage that is prevented does not count as dealt, and triggers nothing (1.9.9,
      8.20.1).</explanation>
    <situation>
      <unit id="a1" player="A" card="Rukh, Thrawn's Assassin"/>
      <unit id="b1" player="B" card="Consular Security Force" shields="1"/>
      <attack unit="a1" target="b1"/>
    </situation>
  </question>

  <question id="swu:q/damage-zero-is-not-dealt" type="boolean" level="one" difficulty="2"
            topics="damage power triggers" cites="swu:1.9.2 swu:1.10.4 swu:8.30.3">
    <text>Blair plays Disarm to give Alex's Rukh (3/6) -4/-0 for the phase. Rukh, whose ability
      defeats a non-leader unit when he deals it combat damage on the attack, then attacks Blair's
      Wampa (4/5). True or false: Wampa survives.</text>
    <hint>How many damage counters does Wampa get?</hint>
    <right claim="b1.zone=ground b1.damage=0">True</right>
    <wrong why="A hit for 0 deals no damage, so there is nothing for the ability to trigger on.">
      False</wrong>
    <explanation>Rukh's power is treated as 0 (1.10.4) and he places no damage (1.9.2). As the Level
      One lesson says, dealing 0 is not dealing damage for triggers; compare 8.30.3.</explanation>
    <situation>
      <player id="B" initiative="yes" resources="3"/>
      <unit id="a1" player="A" card="Rukh, Thrawn's Assassin"/>
      <unit id="b1" player="B" card="Wampa"/>
      <hand id="e" player="B" card="Disarm"/>
      <play card="e"/>
      <attack unit="a1" target="b1"/>
    </situation>
  </question>

  <question id="swu:q/damage-healed-needs-a-counter" type="number" level="two" difficulty="2"
            topics="damage power" cites="swu:1.9.3">
    <text>Alex's Barriss Offee (Unassuming Apprentice) gives +1/+0 to each of Alex's units that has
      been healed this phase. Alex plays Repair, which heals 3, on an undamaged Battlefield Marine
      (3/3). What is the Marine's power now?</text>
    <hint>What did Repair remove?</hint>
    <right claim="a2.power=3">3</right>
    <wrong claim="a2.power=4"
           why="Being chosen for healing is not being healed. A damage counter has to come off.">
      4</wrong>
    <explanation>A unit counts as healed only if at least one damage counter was removed from it
      (1.9.3).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="3"/>
      <unit id="a1" player="A" card="Barriss Offee, Unassuming Apprentice"/>
      <unit id="a2" player="A" card="Battlefield Marine"/>
      <hand id="e" player="A" card="Repair"/>
      <play card="e"/>
      <choose option="a2"/>
    </situation>
  </question>

  <question id="swu:q/damage-undamaged-again" type="boolean" level="one" difficulty="1"
            topics="damage sentinel" cites="swu:1.9.4 swu:1.9.3">
    <text>Blair's Vigilant Honor Guards (4/6) has Sentinel while it is undamaged. It has 2 damage
      until Blair plays Repair and heals it all. True or false: Alex's Wampa, a ground unit without
      Saboteur, can now attack Blair's base.</text>
    <hint>Does "damaged" describe the unit's history or its counters?</hint>
    <right claim="legal=no">False</right>
    <wrong why="A unit is damaged only while it has a counter on it. Having been damaged earlier does not count.">
      True</wrong>
    <explanation>Repair removes both counters (1.9.3), so the unit is undamaged (1.9.4) and has
      Sentinel again.</explanation>
    <situation>
      <player id="B" initiative="yes" resources="3"/>
      <unit id="a1" player="A" card="Wampa"/>
      <unit id="b1" player="B" card="Vigilant Honor Guards" damage="2"/>
      <hand id="e" player="B" card="Repair"/>
      <play card="e"/>
      <choose option="b1"/>
      <attack unit="a1" target="bb"/>
    </situation>
  </question>

  <question id="swu:q/damage-stays-through-regroup" type="number" level="apprentice" difficulty="1"
            topics="damage phases" cites="swu:1.9.5">
    <text>Alex's Battlefield Marine (3/3) attacks Blair's undamaged Consular Security Force (3/7).
      Blair passes, Alex passes, and they play the regroup phase. How much damage is on the Security
      Force as the next round begins?</text>
    <hint>Does any step of the regroup phase heal?</hint>
    <right claim="b1.damage=3">3</right>
    <wrong claim="b1.damage=0"
           why="Damage wears off at the end of a turn in some other games, but not in this one.">
      0</wrong>
    <explanation>Damage stays until it is healed or the card leaves play (1.9.5).</explanation>
    <situation>
      <player id="A" initiative="yes" deck="2"/>
      <player id="B" deck="2"/>
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <unit id="b1" player="B" card="Consular Security Force"/>
      <attack unit="a1" target="b1"/>
      <pass player="B"/>
      <pass player="A"/>
    </situation>
  </question>

  <question id="swu:q/damage-gone-after-waylay" type="choice" level="apprentice" difficulty="1"
            topics="damage zones" cites="swu:1.9.5 swu:1.5.4b">
    <text>Blair's Wampa (4/5) is ready and has 4 damage. Alex returns it to Blair's hand with
      Waylay, and Blair plays it again as the next action. How does it come back?</text>
    <hint>What happens to counters when a card leaves play?</hint>
    <right claim="b1.exhausted=yes b1.damage=0">Exhausted, with no damage</right>
    <wrong claim="b1.exhausted=yes b1.damage=4" why="The counters came off when it left play.">
      Exhausted, with its 4 damage</wrong>
    <wrong claim="b1.exhausted=no b1.damage=0"
           why="It has no memory of being ready, and units enter play exhausted.">
      Ready, with no damage</wrong>
    <explanation>A card loses its damage when it leaves play (1.9.5), and a unit enters play
      exhausted (1.5.4b).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="5"/>
      <player id="B" resources="6"/>
      <hand id="e" player="A" card="Waylay"/>
      <unit id="b1" player="B" card="Wampa" damage="4"/>
      <play card="e"/>
      <play card="b1"/>
    </situation>
  </question>

  <question id="swu:q/damage-base-falls-at-once" type="choice" level="one" difficulty="2"
            topics="damage bases overwhelm" cites="swu:1.9.7 swu:5.6.2">
    <text>Each base has 28 damage out of 30 HP. Alex's AT-ST (6/7, Overwhelm) attacks Blair's
      undamaged K-2SO (4/4), whose When Defeated ability could deal 3 damage to Alex's base. How
      does the game end?</text>
    <hint>Which comes first, the loss or the triggered ability?</hint>
    <right claim="game.winner=A">Alex wins, and the ability never resolves</right>
    <wrong claim="game.winner=draw"
           why="The bases do not fall together. The game is over before K-2SO's ability can resolve.">
      It is a draw, as both bases fall</wrong>
    <wrong claim="game.winner=B"
           why="The excess is dealt along with the damage to K-2SO, not after his ability.">
      Blair wins, as the ability comes first</wrong>
    <explanation>The 2 excess damage brings Blair's base to 30, and Blair loses at once (1.9.7). A
      player whose base has fallen resolves nothing more (5.6.2).</explanation>
    <situation>
      <base id="ab" player="A" damage="28"/>
      <base id="bb" player="B" damage="28"/>
      <unit id="a1" player="A" card="AT-ST"/>
      <unit id="b1" player="B" card="K-2SO, Cassian's Counterpart"/>
      <attack unit="a1" target="b1"/>
    </situation>
  </question>

  <question id="swu:q/damage-cant-be-damaged" type="choice" level="one" difficulty="2"
            topics="damage" cites="swu:1.9.9 swu:1.9.13 swu:1.9.14">
    <text>Enemy card abilities can't damage Blair's Lurking TIE Phantom (2/2). Alex plays Torpedo
      Barrage, dealing 5 indirect damage to Blair. Blair assigns 2 to the Phantom and 3 to the base,
      expecting the Phantom to ignore its share. What happens?</text>
    <hint>"Can't be damaged" is a kind of prevention.</hint>
    <right claim="b1.zone=discard bb.damage=3">The Phantom is defeated and the base takes 3</right>
    <wrong claim="b1.damage=0 bb.damage=3"
           why="Indirect damage is unpreventable, and that overrides &quot;can't be damaged&quot;.">
      The Phantom takes nothing and the base takes 3</wrong>
    <wrong claim="bb.damage=5" why="Blair may assign indirect damage to any of Blair's units.">
      The Phantom can't be chosen, so the base takes 5</wrong>
    <explanation>"Can't be damaged" prevents damage (1.9.9), but indirect damage is unpreventable
      (1.9.14), so the Phantom's ability is ignored (1.9.13).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="5"/>
      <hand id="e" player="A" card="Torpedo Barrage"/>
      <unit id="b1" player="B" card="Lurking TIE Phantom"/>
      <play card="e"/>
      <choose option="B"/>
      <choose option="bb:3"/>
    </situation>
  </question>

  <question id="swu:q/damage-indirect-shield" type="choice" level="one" difficulty="2"
            topics="damage shielded" cites="swu:1.9.14 swu:1.9.13 swu:8.35.2a">
    <text>Alex's Torpedo Barrage deals 5 indirect damage to Blair, who puts all of it on an
      undamaged Consular Security Force (3/7) that has a Shield. What does the unit have
      afterwards?</text>
    <hint>A Shield is defeated only when it prevents something.</hint>
    <right claim="b1.damage=5 b1.shields=1">5 damage and the Shield</right>
    <wrong claim="b1.damage=5 b1.shields=0"
           why="The Shield prevented nothing, so it is not defeated.">5 damage and no Shield</wrong>
    <wrong claim="b1.damage=0 b1.shields=0" why="Indirect damage cannot be prevented.">
      No damage and no Shield</wrong>
    <explanation>Indirect damage is unpreventable (1.9.14), so the Shield is ignored (1.9.13) and
      stays where it is (8.35.2a).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="5"/>
      <hand id="e" player="A" card="Torpedo Barrage"/>
      <unit id="b1" player="B" card="Consular Security Force" shields="1"/>
      <play card="e"/>
      <choose option="B"/>
      <choose option="bb:0"/>
    </situation>
  </question>

  <question id="swu:q/damage-both-bases-at-once" type="choice" level="one" difficulty="2"
            topics="damage bases" cites="swu:1.9.7 swu:5.6.3">
    <text>Both 30-HP bases have 29 damage. Alex uses the action of the leader Sabine Wren
      (Galvanized Revolutionary), which deals 1 damage to every base. What is the result?</text>
    <hint>Does Alex get to order the damage?</hint>
    <right claim="game.winner=draw">The game is a draw</right>
    <wrong claim="game.winner=A"
           why="One effect damages both bases together, so there is no order to choose.">
      Alex wins, by damaging Blair's base first</wrong>
    <wrong claim="game.winner=B" why="It does not matter whose ability defeated the bases.">
      Blair wins, since Alex caused the damage</wrong>
    <explanation>Both bases reach their HP at the same moment (1.9.7), and that is a draw
      (5.6.3).</explanation>
    <situation>
      <leader id="al" player="A" card="Sabine Wren, Galvanized Revolutionary"/>
      <base id="ab" player="A" damage="29"/>
      <base id="bb" player="B" damage="29"/>
      <use card="al"/>
    </situation>
  </question>
</questions>
