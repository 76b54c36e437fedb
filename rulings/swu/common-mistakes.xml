<?xml version="1.0" encoding="UTF-8"?>
<!-- Rules that are often played wrongly, each with a situation that shows the right result. -->
<entries game="swu" source="cr">
  <ruling id="swu:ruling/mistakes-excess-damage"
          title="Common mistakes with excess damage"
          topics="overwhelm damage" see="swu:1.9.11 swu:7.5.7a swu:7.5.7f">
    <text>Excess damage reaches a base only through an ability such as Overwhelm, and only from the
      attacker. It is measured against the defender's remaining HP. If the defender has already left
      play, all of the damage is excess.</text>
    <situation id="swu:s/excess-needs-overwhelm" title="Without Overwhelm the excess is lost">
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <unit id="b1" player="B" card="Death Star Stormtrooper"/>
      <attack unit="a1" target="b1"/>
      <expect claim="b1.zone=discard bb.damage=0"/>
    </situation>
    <situation id="swu:s/excess-over-remaining-hp" title="Excess is measured against remaining HP">
      <unit id="a1" player="A" card="AT-ST"/>
      <unit id="b1" player="B" card="Consular Security Force" damage="5"/>
      <attack unit="a1" target="b1"/>
      <expect claim="bb.damage=4"/>
    </situation>
    <situation id="swu:s/overwhelm-defending" title="A defender's Overwhelm does nothing">
      <unit id="a1" player="A" card="Death Star Stormtrooper"/>
      <unit id="b1" player="B" card="Wampa"/>
      <attack unit="a1" target="b1"/>
      <expect claim="a1.zone=discard ab.damage=0"/>
    </situation>
    <situation id="swu:s/overwhelm-defender-gone"
               title="The defender is defeated before combat damage">
      <leader id="al" player="A" card="Darth Vader, Dark Lord of the Sith" deployed="yes"/>
      <unit id="b1" player="B" card="Death Star Stormtrooper"/>
      <give target="al" modifiers="Overwhelm"/>
      <attack unit="al" target="b1"/>
      <choose option="b1"/>
      <expect claim="al.damage=0 bb.damage=5"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/mistakes-shields"
          title="Common mistakes with Shields"
          topics="tokens damage" see="swu:3.7.6 swu:3.7.6a swu:8.35.2a swu:7.5.10a">
    <text>One Shield prevents one whole instance of damage, and only one Shield goes each time. A
      Shield does nothing about indirect damage, lost HP or an ability that defeats the unit.
      Saboteur removes all of the defender's Shields.</text>
    <situation id="swu:s/one-shield-a-hit" title="One hit costs one Shield, whatever its size">
      <unit id="b1" player="B" card="Battlefield Marine" shields="2"/>
      <damage target="b1" amount="5"/>
      <expect claim="b1.damage=0 b1.shields=1"/>
    </situation>
    <situation id="swu:s/shield-and-indirect" title="Indirect damage goes past a Shield">
      <unit id="b1" player="B" card="Battlefield Marine" shields="1"/>
      <resolve player="A" effect="indirect(2, opponent)"/>
      <choose option="bb:0"/>
      <expect claim="b1.damage=2 b1.shields=1"/>
    </situation>
    <situation id="swu:s/shield-and-defeat" title="A Shield does not stop a defeat">
      <unit id="b1" player="B" card="Battlefield Marine" shields="1"/>
      <defeat target="b1"/>
      <expect claim="b1.zone=discard"/>
    </situation>
    <situation id="swu:s/saboteur-every-shield" title="Saboteur defeats both Shields">
      <unit id="a1" player="A" card="Rebel Pathfinder"/>
      <unit id="b1" player="B" card="Consular Security Force" shields="2"/>
      <attack unit="a1" target="b1"/>
      <expect claim="b1.shields=0 b1.damage=2"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/mistakes-combat-damage"
          title="Common mistakes with combat damage"
          topics="attacking power" see="swu:6.3.4a swu:1.9.5 swu:7.5.6c swu:7.5.8a swu:7.5.4">
    <text>Both units deal their power at the same moment, so a defender hits back even if it is
      exhausted, damaged or about to be defeated. Grit does not count damage from that same
      exchange. Raid adds up, but only for the attacker. Damage stays from round to round.</text>
    <situation id="swu:s/defender-hits-back"
               title="An exhausted, damaged defender hits back as it falls">
      <unit id="a1" player="A" card="Wampa"/>
      <unit id="b1" player="B" card="Battlefield Marine" damage="1" exhausted="yes"/>
      <attack unit="a1" target="b1"/>
      <expect claim="b1.zone=discard a1.damage=3"/>
    </situation>
    <situation id="swu:s/grit-after-combat" title="Grit grows only after the exchange">
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <unit id="b1" player="B" card="Scout Bike Pursuer"/>
      <attack unit="a1" target="b1"/>
      <expect claim="a1.damage=1 b1.power=4"/>
    </situation>
    <situation id="swu:s/raid-defending" title="Raid does nothing for a defender">
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <unit id="b1" player="B" card="Cantina Braggart"/>
      <attack unit="a1" target="b1"/>
      <expect claim="a1.damage=0"/>
    </situation>
    <situation id="swu:s/raid-adds-up" title="Raid 2 and Raid 1 make Raid 3">
      <unit id="a1" player="A" card="Cantina Braggart"/>
      <give target="a1" modifiers="Raid 1"/>
      <attack unit="a1" target="bb"/>
      <expect claim="bb.damage=3"/>
    </situation>
    <situation id="swu:s/damage-stays" title="Damage is still there next round">
      <player id="A" deck="4"/>
      <player id="B" deck="4"/>
      <unit id="a1" player="A" card="Wampa" damage="2"/>
      <pass player="A"/>
      <pass player="B"/>
      <expect claim="a1.damage=2"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/mistakes-lasting-effects"
          title="Common mistakes with HP and lasting effects"
          topics="effects hp" see="swu:8.15.7e swu:7.7.3d swu:5.4.1c">
    <text>A unit is defeated whenever it has no HP left, even if that is because a bonus ended. An
      effect on each unit covers those in play when it starts, and one for this phase ends with the
      phase.</text>
    <situation id="swu:s/bonus-hp-expires" title="A unit falls when its bonus HP expires">
      <player id="A" deck="4"/>
      <player id="B" deck="4"/>
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <give target="a1" modifiers="+0/+2"/>
      <damage target="a1" amount="3"/>
      <expect claim="a1.zone=ground"/>
      <pass player="A"/>
      <pass player="B"/>
      <expect claim="a1.zone=discard a1.defeated-by=none"/>
    </situation>
    <situation id="swu:s/latecomer-misses-bonus" title="A unit played afterwards misses the bonus">
      <player id="A" resources="6"/>
      <unit id="a1" player="A" card="Wampa"/>
      <hand id="ah1" player="A" card="Battlefield Marine"/>
      <resolve player="A" effect="give(each friendly unit, +2/+2)"/>
      <play card="ah1"/>
      <expect claim="a1.power=6 ah1.power=3 ah1.exhausted=yes"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/mistakes-ending-in-a-draw"
          title="Both bases can fall in the same regroup phase"
          topics="phases draw-discard" see="swu:5.5.1b swu:5.6.3 swu:8.6.1">
    <text>The players draw at the same time in the regroup phase. If empty decks then defeat both
      bases, the game is a draw, whoever has the initiative.</text>
    <situation id="swu:s/both-decks-empty" title="Two empty decks, two bases with 6 HP left">
      <base id="ab" player="A" damage="24"/>
      <base id="bb" player="B" damage="24"/>
      <pass player="A"/>
      <pass player="B"/>
      <expect claim="game.winner=draw"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/mistakes-deploying"
          title="An exhausted leader deploys, and arrives ready"
          topics="leaders" see="swu:3.4.4">
    <text>Using a leader's action first does not stop it from deploying in the same round. It enters
      the arena ready, and deploying exhausts no resources.</text>
    <situation id="swu:s/deploy-exhausted-leader" title="Deploying an exhausted leader">
      <player id="A" resources="6"/>
      <leader id="al" player="A" card="Iden Versio, Inferno Squad Commander" exhausted="yes"/>
      <deploy card="al"/>
      <expect claim="al.zone=ground al.exhausted=no A.ready-resources=6"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/mistakes-costs"
          title="Common mistakes with aspect penalties"
          topics="aspects costs" see="swu:8.1.1 swu:8.1.2 swu:1.8.3">
    <text>Each icon that the leader and base leave uncovered costs 2, and each icon of theirs covers
      only one. Penalties are added before discounts are taken off.</text>
    <situation id="swu:s/penalty-for-each-icon" title="Two uncovered icons cost 4 more">
      <leader id="al" player="A" card="Iden Versio, Inferno Squad Commander"/>
      <base id="ab" player="A" card="Kestro City"/>
      <hand id="ah1" player="A" card="Battlefield Marine"/>
      <expect claim="ah1.cost=6"/>
    </situation>
    <situation id="swu:s/double-icon" title="One Vigilance icon covers one of a card's two">
      <leader id="al" player="A" card="Iden Versio, Inferno Squad Commander"/>
      <base id="ab" player="A" card="Kestro City"/>
      <hand id="ah1" player="A" card="Vigilance"/>
      <expect claim="ah1.cost=6"/>
    </situation>
    <situation id="swu:s/discount-pays-penalty" title="A discount can cancel the penalty">
      <player id="A" resources="2"/>
      <leader id="al" player="A" card="Iden Versio, Inferno Squad Commander"/>
      <base id="ab" player="A" card="Echo Base"/>
      <hand id="ah1" player="A" card="Death Star Stormtrooper"/>
      <resolve player="A" effect="play(a unit hand, costs(-3))"/>
      <choose option="ah1"/>
      <expect claim="A.ready-resources=2"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/mistakes-hidden-hand"
          title="A play from hand can be declined"
          topics="information" see="swu:1.17.4 swu:7.1.6a">
    <text>An ability that says to play a unit from hand does not force it, because the opponent
      cannot check the hand. The ability's cost must still change the game state.</text>
    <situation id="swu:s/decline-play-from-hand" title="Chewbacca exhausts and plays nothing">
      <player id="A" resources="6"/>
      <leader id="al" player="A" card="Chewbacca, Walking Carpet"/>
      <hand id="ah1" player="A" card="Battlefield Marine"/>
      <use card="al"/>
      <expect claim="ah1.zone=hand al.exhausted=yes" some="yes"/>
      <expect claim="ah1.zone=ground" some="yes"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/mistakes-choosing-a-target"
          title="Common mistakes with Sentinel, Hidden and Ambush"
          topics="sentinel hidden ambush" see="swu:7.5.11a swu:7.3.4 swu:7.5.18b swu:7.5.5a">
    <text>Sentinel guards its own arena, whether it is ready or exhausted, and a unit that has it
      can be attacked despite Hidden. Ambush attacks units only.</text>
    <situation id="swu:s/sentinel-own-arena"
               title="An exhausted Sentinel guards the ground, but not space">
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <unit id="a2" player="A" card="TIE/ln Fighter"/>
      <unit id="b1" player="B" card="Cell Block Guard" exhausted="yes"/>
      <attack unit="a1" target="bb"/>
      <expect illegal="yes" rule="swu:6.3.2b"/>
      <attack unit="a2" target="bb"/>
      <expect claim="bb.damage=2"/>
    </situation>
    <situation id="swu:s/hidden-sentinel" title="Sentinel overrides Hidden">
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <unit id="b1" player="B" card="Consular Security Force" played="yes"/>
      <give target="b1" modifiers="Hidden"/>
      <attack unit="a1" target="b1"/>
      <expect illegal="yes" rule="swu:7.5.18a"/>
      <give target="b1" modifiers="Sentinel"/>
      <attack unit="a1" target="b1"/>
      <expect claim="b1.damage=3"/>
    </situation>
    <situation id="swu:s/ambush-no-base" title="Ambush with no enemy unit to attack">
      <player id="A" resources="9"/>
      <hand id="ah1" player="A" card="Syndicate Lackeys"/>
      <play card="ah1"/>
      <expect claim="bb.damage=0 ah1.exhausted=yes"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/mistakes-triggers"
          title="Common mistakes with triggered abilities"
          topics="triggers bounty" see="swu:7.6.3 swu:7.6.10 swu:7.5.13f swu:8.32.1 swu:7.6.15a">
    <text>An ability that has triggered resolves even if its card has left play. When both players
      have abilities waiting, the active player picks who goes first. "You may" can be declined, and
      a Bounty goes to the opponent of the unit's controller.</text>
    <situation id="swu:s/trigger-outlives-card"
               title="An Ambush attack defeats the unit, and its When Played ability still resolves">
      <player id="A" resources="12" deck="3"/>
      <hand id="ah1" player="A" card="Patrolling V-Wing"/>
      <unit id="b1" player="B" card="TIE/ln Fighter"/>
      <resolve player="A" effect="play(a unit hand, Ambush)"/>
      <choose option="ah1"/>
      <choose option="ah1-ambush"/>
      <choose option="b1"/>
      <expect claim="ah1.zone=discard A.hand=1"/>
    </situation>
    <situation id="swu:s/opponent-resolves-first"
               title="The active player lets the opponent resolve first">
      <unit id="a1" player="A" card="Vanguard Infantry" damage="1"/>
      <unit id="b1" player="B" card="Vanguard Infantry" damage="1"/>
      <unit id="b2" player="B" card="Wampa"/>
      <attack unit="a1" target="b1"/>
      <choose option="B"/>
      <choose option="no"/>
      <choose option="no"/>
      <expect claim="b2.experience=0"/>
    </situation>
    <situation id="swu:s/bounty-for-opponent"
               title="Defeating your own unit pays its Bounty to your opponent">
      <player id="A" deck="4"/>
      <player id="B" deck="4"/>
      <unit id="a1" player="A" card="Hylobon Enforcer"/>
      <defeat target="a1"/>
      <choose option="yes"/>
      <expect claim="B.hand=1 A.hand=0"/>
    </situation>
  </ruling>
</entries>
