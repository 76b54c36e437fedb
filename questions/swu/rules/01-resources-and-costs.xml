<?xml version="1.0" encoding="UTF-8"?>
<questions game="swu">
  <question id="swu:q/aspects-one-missing" type="number" level="apprentice" difficulty="1"
            topics="aspects costs" cites="swu:1.5.6b swu:8.1.1">
    <text>Alex's leader, Sabine Wren (Galvanized Revolutionary), supplies Aggression and Heroism,
      and the base, Echo Base, supplies Command. With 8 ready resources, Alex plays Consular
      Security Force (cost 4; Vigilance, Heroism). How many are still ready?</text>
    <hint>Count the icons that Alex lacks.</hint>
    <right claim="A.ready-resources=2">2</right>
    <wrong claim="A.ready-resources=4"
           why="Matching one icon is not enough. Each has to be supplied.">4</wrong>
    <wrong claim="A.ready-resources=3" why="The penalty is 2 for each missing icon.">3</wrong>
    <wrong claim="A.ready-resources=0" why="Heroism is supplied, so only one icon is penalized.">
      0</wrong>
    <explanation>Vigilance is missing, which adds 2 (1.5.6b). Alex pays 6.</explanation>
    <situation>
      <player id="A" initiative="yes" resources="8"/>
      <leader id="al" player="A" card="Sabine Wren, Galvanized Revolutionary"/>
      <base id="ab" player="A" card="Echo Base"/>
      <hand id="c" player="A" card="Consular Security Force"/>
      <play card="c"/>
    </situation>
  </question>

  <question id="swu:q/aspects-double-icon" type="number" level="one" difficulty="2"
            topics="aspects costs" cites="swu:1.5.6b swu:8.1.2">
    <text>Alex's leader, Luke Skywalker (Faithful Friend), supplies Vigilance and Heroism, and Echo
      Base supplies Command. Alex has 5 ready resources and plays Protector (cost 1, two Vigilance
      icons) on Wampa. How many resources does Alex have ready afterwards?</text>
    <hint>One icon covers one icon.</hint>
    <right claim="A.ready-resources=2">2</right>
    <wrong claim="A.ready-resources=4" why="Luke's one Vigilance icon covers only one of the two.">
      4</wrong>
    <wrong claim="A.ready-resources=0" why="One of the two icons is covered.">0</wrong>
    <explanation>The second Vigilance icon is beyond those supplied and adds 2 (1.5.6b, 8.1.2), so
      Protector costs 3.</explanation>
    <situation>
      <player id="A" initiative="yes" resources="5"/>
      <leader id="al" player="A" card="Luke Skywalker, Faithful Friend"/>
      <base id="ab" player="A" card="Echo Base"/>
      <unit id="a1" player="A" card="Wampa"/>
      <hand id="c" player="A" card="Protector"/>
      <play card="c"/>
    </situation>
  </question>

  <question id="swu:q/aspects-what-is-affordable" type="multi" level="apprentice" difficulty="2"
            topics="aspects costs" cites="swu:1.5.6b swu:1.5.6c swu:1.8.2">
    <text>Alex has 3 ready resources, the leader Darth Vader (Dark Lord of the Sith: Aggression,
      Villainy) and the base Command Center (Command). Which of these can Alex play from
      hand?</text>
    <hint>Add 2 for each icon that is not supplied.</hint>
    <right then="play c1" claim="legal=yes">Underworld Thug (cost 2, no aspects)</right>
    <right then="play c2" claim="legal=yes">Jawa Scavenger (cost 1, Cunning)</right>
    <wrong then="play c3" claim="legal=yes" why="Heroism is missing, so it costs 4.">
      Battlefield Marine (cost 2; Command, Heroism)</wrong>
    <wrong then="play c4" claim="legal=yes"
           why="The penalty makes it 4, and it cannot be left unpaid.">
      Crafty Smuggler (cost 2, Cunning)</wrong>
    <explanation>A neutral card has no penalty (1.5.6c), and the Jawa costs 3 with its penalty
      (1.5.6b). A card whose modified cost cannot be paid cannot be played (1.8.2).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="3"/>
      <leader id="al" player="A" card="Darth Vader, Dark Lord of the Sith"/>
      <base id="ab" player="A" card="Command Center"/>
      <hand id="c1" player="A" card="Underworld Thug"/>
      <hand id="c2" player="A" card="Jawa Scavenger"/>
      <hand id="c3" player="A" card="Battlefield Marine"/>
      <hand id="c4" player="A" card="Crafty Smuggler"/>
    </situation>
  </question>

  <question id="swu:q/aspects-units-supply-nothing" type="boolean" level="one" difficulty="1"
            topics="aspects costs" cites="swu:1.5.6b swu:2.7.1">
    <text>Alex's leader is Leia Organa (Alliance General) and the base is Echo Base, neither of
      which has Aggression. Alex controls Wampa, an Aggression unit, and has 3 ready resources. True
      or false: Alex can play Open Fire (cost 3, Aggression).</text>
    <hint>Which cards supply icons?</hint>
    <right claim="legal=no">False</right>
    <wrong why="Units in play do not supply their aspects.">True</wrong>
    <explanation>Only the leader and base supply icons (1.5.6b), so Open Fire costs 5.</explanation>
    <situation>
      <player id="A" initiative="yes" resources="3"/>
      <leader id="al" player="A" card="Leia Organa, Alliance General"/>
      <base id="ab" player="A" card="Echo Base"/>
      <unit id="a1" player="A" card="Wampa"/>
      <hand id="c" player="A" card="Open Fire"/>
      <play card="c"/>
    </situation>
  </question>

  <question id="swu:q/resources-exhausted-cannot-pay" type="choice" level="apprentice"
            difficulty="1" topics="resources costs" cites="swu:1.7.2 swu:1.8.2">
    <text>Alex has 6 resources, 3 of them exhausted, and declares Wampa (cost 4, with no aspect
      penalty). What happens?</text>
    <hint>Which resources can pay?</hint>
    <right claim="legal=no">Wampa cannot be played, and nothing is paid</right>
    <wrong claim="c.zone=ground"
           why="Controlling resources is enough to deploy most leaders, but a card has to be paid for.">
      Wampa is played, since Alex controls at least 4</wrong>
    <wrong claim="c.zone=ground A.ready-resources=0" why="There is no paying on credit.">
      Wampa is played, and 1 stays exhausted next round</wrong>
    <explanation>A cost is paid by exhausting ready resources (1.7.2). With only 3, Alex cannot play
      the card (1.8.2).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="6" exhausted="3"/>
      <base id="ab" player="A" card="Kestro City"/>
      <hand id="c" player="A" card="Wampa"/>
      <play card="c"/>
    </situation>
  </question>

  <question id="swu:q/resources-look-at-own" type="boolean" level="apprentice" difficulty="1"
            topics="resources information" cites="swu:1.7.3">
    <text>During Blair's turn, Alex picks up Alex's own resources to see which cards they are. True
      or false: this is allowed.</text>
    <hint>From whom are they hidden?</hint>
    <right claim="r.visible-to=A">True</right>
    <wrong why="Resources are hidden from the opponent, not from their controller.">False</wrong>
    <explanation>A player may look at resources they control at any time (1.7.3).</explanation>
    <situation>
      <player id="B" initiative="yes"/>
      <resource id="r" player="A" card="Wampa"/>
    </situation>
  </question>

  <question id="swu:q/resources-rearrange-when" type="choice" level="two" difficulty="2"
            topics="resources" cites="swu:1.7.4">
    <text>Blair announces an ability that will defeat one of Alex's resources. Alex would like to
      shuffle them about first. Until when may Alex do so?</text>
    <hint>Declaring an intent is not yet choosing.</hint>
    <right>Until Blair has picked the particular resource to defeat</right>
    <wrong why="Alex may still rearrange after Blair declares the intent.">
      Only until Blair announces the ability</wrong>
    <wrong why="Once a specific resource is chosen, it is too late.">
      Until the chosen resource is turned face up</wrong>
    <wrong why="Rearranging is not tied to a turn or a phase.">
      Only during Alex's own turn or the regroup phase</wrong>
    <explanation>Resources may be rearranged, after telling the opponent, at any time up to the
      choice of a specific one (1.7.4).</explanation>
  </question>

  <question id="swu:q/resources-rearrange-how" type="multi" level="two" difficulty="2"
            topics="resources" cites="swu:1.7.4">
    <text>Alex has 3 ready and 2 exhausted resources, and no resource is being chosen for anything.
      What may Alex do in rearranging them?</text>
    <hint>Two numbers are public and must not change.</hint>
    <right>Announce it, and change their order</right>
    <right>Announce it, and ready one particular card while exhausting another</right>
    <wrong why="The intent to rearrange has to be announced first.">
      Change their order without telling Blair</wrong>
    <wrong why="Rearranging moves nothing between zones.">
      Announce it, and swap one with a card in hand</wrong>
    <explanation>After announcing it, a player may reorder resources and change which are ready, so
      long as the counts of ready and exhausted stay the same (1.7.4).</explanation>
  </question>

  <question id="swu:q/resources-taken-from-opponent" type="boolean" level="two" difficulty="2"
            topics="resources information control" cites="swu:1.7.5">
    <text>Alex has taken control of one of Blair's resources and rearranged it among the others.
      True or false: Alex may keep secret which of the resources is the one that Blair owns.</text>
    <hint>Its face is hidden, but is everything about it?</hint>
    <right>False</right>
    <wrong why="Who owns such a card is open information.">True</wrong>
    <explanation>When a resource zone holds cards that an opponent owns, their ownership is open
      (1.7.5).</explanation>
  </question>

  <question id="swu:q/resources-regroup-how-many" type="multi" level="apprentice" difficulty="1"
            topics="resources phases" cites="swu:1.7.6 swu:5.5.1c">
    <text>Alex has 4 resources and no hand when both players pass. Alex draws two cards in the
      regroup phase. How many resources can Alex have when the next round begins?</text>
    <hint>Is resourcing compulsory?</hint>
    <right can="A.resources=4">4</right>
    <right can="A.resources=5">5</right>
    <wrong claim="A.resources=6" why="Two cards are resourced only during setup.">6</wrong>
    <explanation>In each regroup phase a player may resource one card from hand, or none (1.7.6,
      5.5.1c).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="4" deck="2"/>
      <player id="B" deck="2"/>
      <pass player="A"/>
      <pass player="B"/>
    </situation>
  </question>

  <question id="swu:q/resources-resupply-exhausted" type="choice" level="one" difficulty="1"
            topics="resources" cites="swu:1.7.7 swu:1.5.4b">
    <text>Alex has 4 resources, all ready, and plays Resupply (cost 3, no aspect penalty), which
      puts itself into play as a resource. What does Alex have now?</text>
    <hint>Which way up does a new resource arrive?</hint>
    <right claim="A.resources=5 A.ready-resources=1">5 resources, 1 of them ready</right>
    <wrong claim="A.resources=5 A.ready-resources=2"
           why="A new resource is exhausted unless the ability says otherwise.">
      5 resources, 2 of them ready</wrong>
    <wrong claim="A.resources=4" why="It becomes a resource at once.">
      4 resources until the regroup phase</wrong>
    <explanation>A card resourced by an ability arrives face down and exhausted
      (1.7.7).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="4"/>
      <base id="ab" player="A" card="Echo Base"/>
      <hand id="c" player="A" card="Resupply"/>
      <play card="c"/>
    </situation>
  </question>

  <question id="swu:q/resources-not-played" type="boolean" level="one" difficulty="1"
            topics="resources triggers" cites="swu:1.7.7">
    <text>The leader Han Solo (Audacious Smuggler) exhausts to make a card from hand a ready
      resource. Alex uses him on the only card in hand, Patrolling V-Wing, whose When Played ability
      draws a card. There is a card in Alex's deck. True or false: Alex draws it.</text>
    <hint>Is putting into play the same as playing?</hint>
    <right can="c.zone=resource A.hand=0">False</right>
    <wrong claim="A.hand=1 c.zone=resource"
           why="A resourced card enters play, but it has not been played.">True</wrong>
    <explanation>Resourcing a card is not playing it, so no When Played ability triggers
      (1.7.7).</explanation>
    <situation>
      <leader id="al" player="A" card="Han Solo, Audacious Smuggler"/>
      <hand id="c" player="A" card="Patrolling V-Wing"/>
      <deck id="d" player="A" card="Wampa"/>
      <use card="al"/>
    </situation>
  </question>

  <question id="swu:q/resources-are-blank" type="choice" level="one" difficulty="2"
            topics="resources uniqueness" cites="swu:1.7.8 swu:8.29.4">
    <text>One of Alex's resources is General Dodonna, a unique unit who gives other friendly Rebels
      +1/+1. Alex has Battlefield Marine (3/3, a Rebel) and plays a second Dodonna from hand. What
      follows?</text>
    <hint>What does the game see on a resource?</hint>
    <right claim="r.zone=resource c.zone=ground a1.power=4">
      Both copies stay, and the Marine is 4/4</right>
    <wrong claim="a1.power=5" why="A resource's printed abilities are inactive.">
      Both copies stay, and the Marine is 5/5</wrong>
    <wrong claim="A.discard=1" why="A resource has no name and no unique icon.">
      Alex must defeat one of the two copies</wrong>
    <explanation>A resource is blank, and its facedown side is out of play (1.7.8). Only the Dodonna
      in the arena counts.</explanation>
    <situation>
      <player id="A" initiative="yes" resources="5"/>
      <resource id="r" player="A" card="General Dodonna, Massassi Group Commander"/>
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <hand id="c" player="A" card="General Dodonna, Massassi Group Commander"/>
      <play card="c"/>
    </situation>
  </question>

  <question id="swu:q/cost-increase-then-decrease" type="number" level="one" difficulty="2"
            topics="costs aspects" cites="swu:1.8.3 swu:1.8.4">
    <text>Alex has 6 ready resources, the leader Boba Fett (Collecting the Bounty: Cunning,
      Villainy) and Chopper Base (Cunning). Alex pays 2 for Sneak Attack, which plays a unit for 3
      less, and picks Vanguard Infantry (cost 1, Command). How many resources are ready
      afterwards?</text>
    <hint>Which comes first, the penalty or the discount?</hint>
    <right claim="A.ready-resources=4">4</right>
    <wrong claim="A.ready-resources=2"
           why="That takes the discount first, stops at 0, and then adds the penalty. Increases come first.">
      2</wrong>
    <explanation>The penalty raises 1 to 3, and the discount then brings it to 0 (1.8.3). Alex pays
      only for Sneak Attack.</explanation>
    <situation>
      <player id="A" initiative="yes" resources="6"/>
      <leader id="al" player="A" card="Boba Fett, Collecting the Bounty"/>
      <base id="ab" player="A" card="Chopper Base"/>
      <hand id="e" player="A" card="Sneak Attack"/>
      <hand id="c" player="A" card="Vanguard Infantry"/>
      <play card="e"/>
      <choose option="c"/>
    </situation>
  </question>

  <question id="swu:q/cost-no-refund" type="boolean" level="apprentice" difficulty="1"
            topics="costs" cites="swu:1.8.4">
    <text>Alex exhausts the last 2 ready resources for Sneak Attack, which plays a unit for 3 less,
      and plays Underworld Thug (cost 2, no aspects) with it. True or false: the spare point of
      discount readies one resource.</text>
    <hint>How low can a cost go?</hint>
    <right claim="c.zone=ground A.ready-resources=0">False</right>
    <wrong why="A cost stops at 0, and the rest of the discount is lost.">True</wrong>
    <explanation>A cost that would fall below 0 is treated as 0 (1.8.4).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="2"/>
      <base id="ab" player="A" card="Chopper Base"/>
      <hand id="e" player="A" card="Sneak Attack"/>
      <hand id="c" player="A" card="Underworld Thug"/>
      <play card="e"/>
      <choose option="c"/>
    </situation>
  </question>

  <question id="swu:q/cost-modifiers-add-up" type="number" level="one" difficulty="2"
            topics="costs aspects" cites="swu:1.8.2 swu:1.8.3">
    <text>Blair's Del Meeko makes each of Alex's events cost 1 more. Alex has 8 ready resources, the
      leader Leia Organa (Alliance General: Command, Heroism) and Echo Base (Command), and plays
      Open Fire (cost 3, Aggression). How many ready resources remain?</text>
    <hint>Two things raise the cost.</hint>
    <right claim="A.ready-resources=2">2</right>
    <wrong claim="A.ready-resources=3"
           why="Del Meeko's increase applies on top of the aspect penalty.">3</wrong>
    <wrong claim="A.ready-resources=4"
           why="Alex has no Aggression icon, so the penalty applies as well.">4</wrong>
    <explanation>Every active modifier counts (1.8.2), and they are cumulative (1.8.3): 3 + 2 + 1 is
      6.</explanation>
    <situation>
      <player id="A" initiative="yes" resources="8"/>
      <leader id="al" player="A" card="Leia Organa, Alliance General"/>
      <base id="ab" player="A" card="Echo Base"/>
      <hand id="c" player="A" card="Open Fire"/>
      <unit id="b1" player="B" card="Del Meeko, Providing Overwatch"/>
      <play card="c"/>
    </situation>
  </question>

  <question id="swu:q/cost-free-skips-penalty" type="choice" level="one" difficulty="2"
            topics="costs aspects" cites="swu:1.8.5 swu:1.8.6">
    <text>Alex's leader is Darth Vader (Dark Lord of the Sith) and the base is Kestro City, so Alex
      has no Vigilance. Alex spends all 7 resources on Galactic Ambition, which plays a unit for
      free and deals its cost in damage to Alex's base. Alex picks Cargo Juggernaut (cost 6,
      Vigilance). What happens?</text>
    <hint>What does "free" bypass, and what does "cost" mean?</hint>
    <right claim="c.zone=ground ab.damage=6">It is played, and the base takes 6</right>
    <wrong claim="ab.damage=8" why="An ability that refers to cost means the printed cost.">
      It is played, and the base takes 8</wrong>
    <wrong claim="c.zone=ground ab.damage=0" why="What was paid does not change the card's cost.">
      It is played, and the base takes 0</wrong>
    <wrong claim="c.zone=hand" why="Playing for free bypasses the aspect penalty too.">
      It stays in hand, as the penalty is unpaid</wrong>
    <explanation>"For free" bypasses every modifier (1.8.5). The damage goes by the printed cost of
      6 (1.8.6).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="7"/>
      <leader id="al" player="A" card="Darth Vader, Dark Lord of the Sith"/>
      <base id="ab" player="A" card="Kestro City"/>
      <hand id="e" player="A" card="Galactic Ambition"/>
      <hand id="c" player="A" card="Cargo Juggernaut"/>
      <play card="e"/>
      <choose option="c"/>
    </situation>
  </question>

  <question id="swu:q/cost-printed-for-limits" type="boolean" level="one" difficulty="2"
            topics="costs aspects" cites="swu:1.8.6 swu:8.15.5e">
    <text>Alex's leader, Chewbacca (Walking Carpet), exhausts to play a unit costing 3 or less. Alex
      has Echo Base, no Cunning icon and 5 ready resources. True or false: Chewbacca can play Swoop
      Racer (cost 3, Cunning), although Alex will pay 5 for it.</text>
    <hint>Which figure does the limit look at?</hint>
    <right can="c.zone=ground A.ready-resources=0">True</right>
    <wrong why="The limit looks at the printed cost. The penalty changes only what is paid.">
      False</wrong>
    <explanation>An ability that refers to a card's cost means the printed cost (1.8.6,
      8.15.5e).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="5"/>
      <leader id="al" player="A" card="Chewbacca, Walking Carpet"/>
      <base id="ab" player="A" card="Echo Base"/>
      <hand id="c" player="A" card="Swoop Racer"/>
      <use card="al"/>
    </situation>
  </question>

  <question id="swu:q/cost-of-a-leader-unit" type="multi" level="two" difficulty="2"
            topics="costs leaders tokens" cites="swu:1.8.7 swu:3.7.2">
    <text>Alex controls Jawa Scavenger, a Cunning unit, and plays Cartel Spacer, which then exhausts
      an enemy unit costing 4 or less. All of Blair's units are ready. Which can it exhaust?</text>
    <hint>Deploying a leader spends nothing, but is there a number on the card?</hint>
    <right can="bl.exhausted=yes">
      The deployed leader Sabine Wren (Galvanized Revolutionary), printed cost 4</right>
    <right can="b1.exhausted=yes">A Battle Droid token</right>
    <wrong claim="b2.exhausted=yes" why="Only the printed cost counts.">
      AT-ST, printed cost 6, whatever Blair paid for it</wrong>
    <explanation>A Leader Unit's cost is the number printed on it (1.8.7), and a token's is 0
      (3.7.2).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="6"/>
      <unit id="a1" player="A" card="Jawa Scavenger"/>
      <hand id="c" player="A" card="Cartel Spacer"/>
      <leader id="bl" player="B" card="Sabine Wren, Galvanized Revolutionary" deployed="yes"/>
      <unit id="b1" player="B" card="Battle Droid"/>
      <unit id="b2" player="B" card="AT-ST"/>
      <play card="c"/>
    </situation>
  </question>

  <question id="swu:q/cost-additional-is-lethal" type="choice" level="two" difficulty="3"
            topics="costs bases" cites="swu:1.8.8 swu:5.6.2">
    <text>Blair's Saw Gerrera (Extremist) makes Alex deal 2 damage to Alex's own base as an
      additional cost of each event. That base has 28 damage out of 30 HP. Alex plays Repair,
      meaning to heal 3 from it. What happens?</text>
    <hint>Are costs paid before or after the effect?</hint>
    <right claim="game.winner=B">The base falls, and Alex loses before Repair resolves</right>
    <wrong claim="ab.damage=27" why="The damage is a cost, so it comes before the event's ability.">
      The base ends at 27, healed and then damaged</wrong>
    <wrong claim="legal=no"
           why="The cost can be paid. Nothing forbids paying a cost that loses the game.">
      Repair cannot be played, as the cost is lethal</wrong>
    <explanation>An additional cost is paid along with the resources (1.8.8). It defeats the base,
      and Alex can resolve nothing after that (5.6.2).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="3"/>
      <base id="ab" player="A" damage="28"/>
      <hand id="c" player="A" card="Repair"/>
      <unit id="b1" player="B" card="Saw Gerrera, Extremist"/>
      <play card="c"/>
    </situation>
  </question>

  <question id="swu:q/cost-free-keeps-additional" type="boolean" level="two" difficulty="2"
            topics="costs" cites="swu:1.8.5 swu:1.8.8">
    <text>An ability lets Alex play an event for free. Blair controls Saw Gerrera (Extremist), who
      adds 2 damage to Alex's base to the cost of Alex's events. True or false: Alex's base still
      takes the 2 damage.</text>
    <hint>Which costs does "for free" remove?</hint>
    <right>True</right>
    <wrong why="&quot;For free&quot; removes resource costs only.">False</wrong>
    <explanation>Additional costs that are not resources must be paid even for a free card
      (1.8.5).</explanation>
    <card>Saw Gerrera, Extremist</card>
  </question>

  <question id="swu:q/cost-ability-paid-in-full" type="choice" level="one" difficulty="2"
            topics="costs abilities" cites="swu:1.8.9 swu:6.4.4a">
    <text>The leader Emperor Palpatine (Galactic Ruler) has an action that deals 1 damage to a unit
      and draws a card. Its cost is 1 resource, exhausting him and defeating a friendly unit. Alex
      has 3 ready resources and no units, and Blair has Wampa. Alex tries the action. What
      happens?</text>
    <hint>Does "do as much as you can" apply inside the brackets?</hint>
    <right claim="legal=no">Alex cannot use it, and pays none of the cost</right>
    <wrong claim="b1.damage=1"
           why="Doing as much as you can applies to effects. A cost is all or nothing.">
      Alex pays what can be paid, and Wampa takes 1</wrong>
    <wrong claim="al.exhausted=yes b1.damage=0" why="If any part cannot be paid, no part is.">
      Alex pays 1 and exhausts him, to no effect</wrong>
    <explanation>The whole of the bracketed cost must be paid (1.8.9). Otherwise Alex pays none of
      it and takes a different action (6.4.4a).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="3"/>
      <leader id="al" player="A" card="Emperor Palpatine, Galactic Ruler"/>
      <deck id="d" player="A" card="Repair"/>
      <unit id="b1" player="B" card="Wampa"/>
      <use card="al"/>
    </situation>
  </question>

  <question id="swu:q/cost-replaced-counts-as-paid" type="boolean" level="two" difficulty="3"
            topics="costs effects" cites="swu:1.8.10 swu:3.7.6">
    <text>The cost of an action is to deal 1 damage to a friendly unit. Alex picks a unit with a
      Shield, so the damage is prevented and the Shield is defeated instead. True or false: the cost
      has been paid.</text>
    <hint>A Shield is a replacement effect.</hint>
    <right>True</right>
    <wrong why="A replaced cost counts as paid when the replacement is resolved.">False</wrong>
    <explanation>If a replacement effect takes the place of a cost and can be resolved, the cost is
      paid (1.8.10).</explanation>
  </question>

  <question id="swu:q/cost-cannot-overpay" type="boolean" level="one" difficulty="1"
            topics="costs resources" cites="swu:1.8.1 swu:6.2.4b">
    <text>Alex has 5 ready resources and plays Underworld Thug (cost 2, no aspects). True or false:
      exactly 3 must be ready afterwards, even if Alex would prefer to exhaust more.</text>
    <hint>Is the cost a minimum?</hint>
    <right claim="A.ready-resources=3">True</right>
    <wrong why="A player cannot pay more than the cost.">False</wrong>
    <explanation>The cost is the number of resources to exhaust (1.8.1), and no more may be paid
      (6.2.4b).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="5"/>
      <hand id="c" player="A" card="Underworld Thug"/>
      <play card="c"/>
    </situation>
  </question>

  <question id="swu:q/aspects-name-the-six" type="multi" level="apprentice" difficulty="1"
            topics="aspects" cites="swu:1.5.6a swu:1.5.6c">
    <text>Which of these are aspects?</text>
    <hint>There are six, each with a colored icon.</hint>
    <right>Vigilance</right>
    <right>Villainy</right>
    <right>Cunning</right>
    <wrong why="A neutral card is one with no aspect at all.">Neutral</wrong>
    <wrong why="Force is a trait.">Force</wrong>
    <explanation>The aspects are Vigilance, Command, Aggression, Cunning, Heroism and Villainy
      (1.5.6a).</explanation>
  </question>

  <question id="swu:q/resources-leader-counts-exhausted" type="choice" level="apprentice"
            difficulty="2" topics="resources leaders costs" cites="swu:1.8.7 swu:2.6.1 swu:1.7.2">
    <text>The Epic Action of Sabine Wren (Galvanized Revolutionary, printed cost 4) deploys her if
      Alex controls at least 4 resources. Alex has 4, of which 3 are exhausted, and uses it. What
      happens?</text>
    <hint>Is the number a price or a threshold?</hint>
    <right claim="al.zone=ground A.ready-resources=1">
      She deploys, and 1 resource is still ready</right>
    <wrong claim="al.zone=ground A.ready-resources=0" why="Nothing is spent to deploy her.">
      She deploys, and the last resource exhausts</wrong>
    <wrong claim="al.zone=base"
           why="The ability counts the resources that Alex controls, ready or not.">
      She stays put, as Alex cannot pay 4 resources</wrong>
    <explanation>A leader's number usually says how many resources its player must control (2.6.1).
      It is her cost for abilities, though none are spent (1.8.7).</explanation>
    <situation>
      <player id="A" initiative="yes" resources="4" exhausted="3"/>
      <leader id="al" player="A" card="Sabine Wren, Galvanized Revolutionary"/>
      <deploy card="al"/>
    </situation>
  </question>
</questions>
