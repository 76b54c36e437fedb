<?xml version="1.0" encoding="UTF-8"?>
<!-- Corners of the rules on which the developers have answered questions. -->
<situations game="swu">
  <situation id="pilot-leader-returned"
             title="A protected Pilot leader that would go to hand is defeated">
    <player id="A" resources="20"/>
    <unit id="b1" player="B" card="Alliance X-Wing"/>
    <leader id="bl" player="B" card="Luke Skywalker, Hero of Yavin" on="b1"/>
    <hand id="ah1" player="A" card="Bamboozle"/>
    <play card="ah1"/>
    <expect claim="bl.zone=base"/>
  </situation>
  <situation id="name-shield" title="Naming a token that is not in play yet">
    <player id="A" resources="20"/>
    <hand id="ah1" player="A" card="Galen Erso, You'll Never Win"/>
    <unit id="b1" player="B" card="Wampa"/>
    <play card="ah1"/>
    <choose option="shield"/>
    <resolve player="B" effect="shield(it)" target="b1"/>
    <damage target="b1" amount="2"/>
    <expect claim="b1.damage=2 b1.shields=1"/>
  </situation>
  <situation id="replace-with-doomed-unit"
             title="A unit that the same damage will defeat can pay for a prevention">
    <player id="A" resources="20"/>
    <hand id="ah1" player="A" card="Bombing Run"/>
    <unit id="b1" player="B" card="Queen Amidala, Championing Her People"/>
    <unit id="b2" player="B" card="Spy"/>
    <play card="ah1"/>
    <choose option="1"/>
    <choose option="yes"/>
    <expect claim="b1.damage=0 b2.zone=gone"/>
  </situation>
  <situation id="exploit-giver" title="An exploited unit no longer gives Ambush">
    <player id="A" resources="20"/>
    <unit id="a1" player="A" card="Admiral Piett, Captain of the Executor"/>
    <hand id="ah1" player="A" card="Separatist Super Tank"/>
    <unit id="b1" player="B" card="Wampa"/>
    <play card="ah1"/>
    <choose option="a1"/>
    <expect claim="b1.damage=0 ah1.ambush=absent"/>
  </situation>
  <situation id="steal-aura" title="A stolen aura works for an instant">
    <player id="A" resources="20"/>
    <hand id="ah1" player="A" card="No Glory, Only Results"/>
    <unit id="b1" player="B" card="Supreme Leader Snoke, Shadow Ruler"/>
    <unit id="b2" player="B" card="Warzone Lieutenant"/>
    <play card="ah1"/>
    <choose option="b1"/>
    <expect claim="b1.zone=discard b2.zone=discard"/>
  </situation>
  <situation id="token-with-entry"
             title="A token given by the playing ability arrives with the unit">
    <player id="A" resources="20"/>
    <hand id="ah1" player="A" card="Three Lessons"/>
    <hand id="ah2" player="A" card="Warzone Lieutenant"/>
    <unit id="b1" player="B" card="Supreme Leader Snoke, Shadow Ruler"/>
    <play card="ah1"/>
    <choose option="ah2"/>
    <expect claim="ah2.zone=ground ah2.hp=1"/>
  </situation>
  <situation id="own-text-inactive"
             title="A constant ability about other cards is not active while its card is played">
    <hand id="ah1" player="A" card="Omega, Part of the Squad"/>
    <expect claim="ah1.cost=6"/>
  </situation>
  <situation id="played-as-upgrade"
             title="A Pilot played as an upgrade is not a unit that was played">
    <player id="A" resources="20"/>
    <leader id="al" player="A" card="Luke Skywalker, Faithful Friend"/>
    <unit id="a1" player="A" card="Alliance X-Wing"/>
    <hand id="ah1" player="A" card="Luke Skywalker, You Still With Me?"/>
    <play card="ah1"/>
    <choose option="pilot"/>
    <defeat target="a1"/>
    <choose option="yes"/>
    <pass player="B"/>
    <use card="al"/>
    <expect claim="ah1.zone=ground ah1.shields=0"/>
  </situation>
  <situation id="expiry-trigger"
             title="An effect made as the action phase ends lasts through the regroup phase">
    <player id="A" deck="4"/>
    <player id="B" deck="4"/>
    <unit id="a1" player="A" card="Desperate Commando"/>
    <unit id="b1" player="B" card="Battlefield Marine" damage="2"/>
    <give target="a1" modifiers="+0/+3"/>
    <damage target="a1" amount="3"/>
    <pass player="A"/>
    <pass player="B"/>
    <choose option="yes"/>
    <choose option="b1"/>
    <expect claim="a1.zone=discard b1.zone=discard"/>
  </situation>
  <situation id="nested-ambush" title="Raid still counts in an attack nested in its own">
    <unit id="a1" player="A" card="Cantina Braggart"/>
    <unit id="b1" player="B" card="Wedge Antilles, Star of the Rebellion"/>
    <give target="a1" modifiers="+0/+9 {when attack: as(opponent, attack(a unit))}"/>
    <attack unit="a1" target="bb"/>
    <choose option="a1"/>
    <choose option="a1"/>
    <expect claim="b1.damage=2 bb.damage=2"/>
  </situation>
  <situation id="circular" title="Conditions that only meet each other are not met">
    <unit id="a1" player="A" card="Wampa"/>
    <unit id="a2" player="A" card="Wampa"/>
    <give target="a1" modifiers="{self: while(any(other Saboteur unit)) Saboteur}"/>
    <give target="a2" modifiers="{self: while(any(other Saboteur unit)) Saboteur}"/>
    <expect claim="a1.saboteur=absent a2.saboteur=absent"/>
  </situation>
  <situation id="guard-becomes-upgrade"
             title="A Pilot that becomes an upgrade keeps its captive">
    <player id="A" resources="20"/>
    <unit id="a1" player="A" card="Clone Pilot"/>
    <captured id="bc1" player="B" card="Battlefield Marine" by="a1"/>
    <hand id="ah1" player="A" card="Corvus, Inferno Squadron Raider"/>
    <play card="ah1"/>
    <choose option="a1"/>
    <expect claim="a1.on=ah1 bc1.zone=captured"/>
    <defeat target="ah1"/>
    <expect claim="bc1.zone=ground"/>
  </situation>
  <situation id="other-arena-sentinel"
             title="A unit that can attack either arena picks among Sentinels">
    <unit id="a1" player="A" card="Strafing Gunship"/>
    <unit id="b1" player="B" card="System Patrol Craft"/>
    <unit id="b2" player="B" card="Cell Block Guard"/>
    <unit id="b3" player="B" card="Wampa"/>
    <attack unit="a1" target="b3"/>
    <expect illegal="yes" rule="swu:6.3.2b"/>
    <attack unit="a1" target="b2"/>
    <expect claim="b2.zone=discard"/>
  </situation>
  <situation id="captured-token-bounty" title="A captured token pays its Bounty">
    <player id="A" deck="4"/>
    <player id="B" deck="4"/>
    <unit id="a1" player="A" card="Wampa"/>
    <unit id="b1" player="B" card="Battle Droid"/>
    <give target="b1" modifiers="{bounty: draw}"/>
    <resolve player="A" effect="capture(a friendly unit, a enemy unit)"/>
    <choose option="yes"/>
    <expect claim="b1.zone=gone A.hand=1"/>
  </situation>
  <situation id="annihilator-must-empty-the-hand"
             title="Annihilator may overlook a copy in the deck, but not in the hand">
    <player id="A" resources="20"/>
    <hand id="ah1" player="A" card="Annihilator, Tagge's Flagship"/>
    <unit id="b1" player="B" card="Wampa"/>
    <hand id="bh1" player="B" card="Wampa"/>
    <deck id="bd1" player="B" card="Wampa"/>
    <play card="ah1"/>
    <choose option="b1"/>
    <expect claim="b1.zone=discard bh1.zone=discard"/>
    <expect claim="bd1.zone=deck" some="yes"/>
    <expect claim="bd1.zone=discard" some="yes"/>
  </situation>
  <situation id="a-returned-unit-is-replayed-as-a-unit"
             title="A Pilot returned as a unit is played again as a unit">
    <player id="A" resources="8"/>
    <unit id="a1" player="A" card="Clone Pilot"/>
    <unit id="a2" player="A" card="AT-ST"/>
    <hand id="ah1" player="A" card="A New Adventure"/>
    <play card="ah1"/>
    <choose option="a1"/>
    <expect outcomes="2"/>
    <expect claim="a1.zone=hand" some="yes"/>
    <expect claim="a1.zone=ground a1.exhausted=yes" some="yes"/>
  </situation>
  <situation id="a-returned-upgrade-is-replayed-as-an-upgrade"
             title="A Pilot returned as an upgrade is played again as an upgrade">
    <player id="A" resources="12"/>
    <unit id="a1" player="A" card="AT-ST"/>
    <upgrade id="au1" player="A" card="Clone Pilot" on="a1"/>
    <hand id="ah1" player="A" card="Jabba the Hutt, Eminence of Tatooine"/>
    <play card="ah1"/>
    <choose option="au1"/>
    <choose option="yes"/>
    <expect claim="au1.on=a1"/>
  </situation>
  <situation id="a-bounty-plays-a-pilot-as-a-unit"
             title="Unrefusable Offer plays a Pilot as a unit">
    <unit id="a1" player="A" card="AT-ST"/>
    <unit id="b1" player="B" card="Clone Pilot"/>
    <upgrade id="au1" player="A" card="Unrefusable Offer" on="b1"/>
    <defeat target="b1"/>
    <choose option="yes"/>
    <expect claim="b1.zone=ground b1.controller=A"/>
  </situation>
  <situation id="torrent-needs-no-friend-in-the-arena"
             title="Reckless Torrent can pick an arena with no friendly unit">
    <player id="A" resources="8"/>
    <unit id="a1" player="A" card="Alliance X-Wing"/>
    <unit id="a2" player="A" card="Alliance X-Wing"/>
    <unit id="b1" player="B" card="Wampa"/>
    <hand id="ah1" player="A" card="Reckless Torrent"/>
    <play card="ah1"/>
    <expect claim="b1.damage=2 a1.damage=0 a2.damage=0 ah1.damage=0" some="yes"/>
  </situation>
  <situation id="first-damage-was-unpreventable"
             title="Damage that could not be prevented was still the first">
    <unit id="a1" player="A" card="Umbaran Mobile Cannon"/>
    <resolve player="B" effect="indirect(1, opponent)"/>
    <choose option="ab:0"/>
    <damage target="a1" amount="1"/>
    <expect claim="a1.damage=2"/>
  </situation>
  <situation id="first-of-the-round-spans-both-phases"
             title="An event in the regroup phase is not the round's first">
    <player id="A" resources="20" deck="4"/>
    <player id="B" deck="4"/>
    <unit id="b1" player="B" card="Relentless, Konstantine's Folly"/>
    <hand id="ah1" player="A" card="Open Fire"/>
    <hand id="ah2" player="A" card="Daring Raid"/>
    <hand id="ah3" player="A" card="Daring Raid"/>
    <resolve player="A" effect="later(regroup, play(it, free))" target="ah2"/>
    <play card="ah1"/>
    <expect claim="b1.damage=0"/>
    <pass player="B"/>
    <pass player="A"/>
    <choose option="b1"/>
    <choose option="none"/>
    <choose option="none"/>
    <expect claim="b1.damage=2"/>
    <play card="ah3"/>
    <expect claim="b1.damage=2 bb.damage=0 ab.damage=0"/>
  </situation>
  <situation id="first-of-the-phase-starts-afresh"
             title="The regroup phase has a first Creature of its own">
    <player id="A" resources="20" deck="4"/>
    <player id="B" deck="4"/>
    <unit id="a1" player="A" card="Malakili, Loving Rancor Keeper"/>
    <hand id="ah1" player="A" card="Wampa"/>
    <hand id="ah2" player="A" card="Wampa"/>
    <resolve player="A" effect="later(regroup, play(it); damage(paid(it), enemy base))" target="ah2"/>
    <play card="ah1"/>
    <pass player="B"/>
    <pass player="A"/>
    <choose option="none"/>
    <choose option="none"/>
    <expect claim="bb.damage=5"/>
  </situation>
  <situation id="entered-this-round-spans-both-phases"
             title="In the regroup phase, Boba Fett spares a unit played that round">
    <player id="A" resources="20" deck="4"/>
    <player id="B" deck="4"/>
    <unit id="b1" player="B" card="Boba Fett, Disintegrator"/>
    <hand id="ah1" player="A" card="Consular Security Force"/>
    <resolve player="B" effect="later(regroup, attack(it))" target="b1"/>
    <play card="ah1"/>
    <pass player="B"/>
    <pass player="A"/>
    <choose option="ah1"/>
    <choose option="none"/>
    <choose option="none"/>
    <expect claim="ah1.damage=3"/>
  </situation>
  <situation id="dj-picks-ready-or-exhausted"
             title="DJ takes a ready or an exhausted resource">
    <player id="A" resources="10" deck="1"/>
    <player id="B" resources="3" exhausted="2"/>
    <resource id="ar1" player="A" card="DJ, Blatant Thief"/>
    <play card="ar1"/>
    <expect outcomes="2"/>
    <expect claim="A.ready-resources=1 B.ready-resources=0" some="yes"/>
    <expect claim="A.ready-resources=0 B.ready-resources=1" some="yes"/>
  </situation>
  <situation id="elia-kane-defeats-a-ready-resource"
             title="Elia Kane can pick a ready resource beside exhausted ones">
    <player id="A" resources="10"/>
    <player id="B" resources="3" exhausted="2" deck="1"/>
    <hand id="ah1" player="A" card="Elia Kane, False Convert"/>
    <play card="ah1"/>
    <choose option="yes"/>
    <choose option="ready"/>
    <expect claim="B.discard=1 B.resources=3 B.ready-resources=1"/>
  </situation>
  <situation id="first-damage-shielded" title="Damage that a Shield stops was still the first">
    <unit id="a1" player="A" card="Umbaran Mobile Cannon" shields="1"/>
    <damage target="a1" amount="1"/>
    <choose option="a1-shield"/>
    <damage target="a1" amount="2"/>
    <expect claim="a1.damage=2 a1.shields=0"/>
  </situation>
  <situation id="first-damage-while-blank" title="So was damage stopped while it had no abilities">
    <unit id="a1" player="A" card="Umbaran Mobile Cannon" shields="1"/>
    <upgrade id="bu1" player="B" card="Imprisoned" on="a1"/>
    <damage target="a1" amount="1"/>
    <defeat target="bu1"/>
    <damage target="a1" amount="2"/>
    <expect claim="a1.damage=2 a1.shields=0"/>
  </situation>
  <situation id="ready-own-resource" title="Readying one's own resource is beyond doubt">
    <player id="A" resources="2" exhausted="2"/>
    <player id="B" resources="2" exhausted="2"/>
    <unit id="a1" player="A" card="Alliance X-Wing"/>
    <upgrade player="A" card="Smuggling Compartment" on="a1"/>
    <attack unit="a1" target="bb"/>
    <choose option="own"/>
    <expect claim="A.ready-resources=1 B.ready-resources=0"/>
  </situation>
  <situation id="nothing-to-choose" title="An answer to a choice with no options cites its rule">
    <player id="A" resources="20"/>
    <hand id="ah1" player="A" card="Vanquish"/>
    <leader id="bl" player="B" card="Luke Skywalker, Faithful Friend" deployed="yes"/>
    <play card="ah1"/>
    <choose option="bl"/>
    <expect illegal="yes" rule="swu:8.4.1"/>
  </situation>
</situations>
