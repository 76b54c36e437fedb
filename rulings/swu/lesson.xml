<?xml version="1.0" encoding="UTF-8"?>
<!-- The examples of the Level One lesson on rules 1.9 to 1.17, each played out. -->
<entries game="swu" source="lesson">
  <ruling id="swu:ruling/lesson-nothing-healed-nothing-dealt"
          title="Healing nothing is not healing, and prevented damage is not dealt"
          topics="damage" see="swu:1.9.3 swu:1.9.9">
    <text>A card has been healed only if a damage counter came off it, and has been dealt damage
      only if a counter went on. Abilities that wait for either do not trigger otherwise.</text>
    <situation id="swu:s/lesson-heal-more-than-damage"
               title="Healing 3 from a unit with 1 damage removes that 1">
      <unit id="a1" player="A" card="Consular Security Force" damage="1"/>
      <heal target="a1" amount="3"/>
      <expect claim="a1.damage=0 a1.remaining=7"/>
    </situation>
    <situation id="swu:s/lesson-heal-undamaged"
               title='Healing an undamaged unit does not satisfy "if you do"'>
      <player id="A" deck="2"/>
      <unit id="a1" player="A" card="Consular Security Force"/>
      <resolve player="A" effect="heal(2, a friendly unit) =&gt; draw"/>
      <expect claim="A.hand=0"/>
    </situation>
    <situation id="swu:s/lesson-prevented-triggers-nothing"
               title="Damage that a Shield prevents triggers nothing">
      <unit id="a1" player="A" card="Rukh, Thrawn's Assassin"/>
      <unit id="b1" player="B" card="Consular Security Force" shields="1"/>
      <attack unit="a1" target="b1"/>
      <expect claim="b1.zone=ground b1.damage=0 b1.shields=0"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/lesson-bombing-run"
          title="Bombing Run damages every unit in the arena at once"
          topics="damage" see="swu:1.9.8 swu:7.6.4">
    <text>Bombing Run deals its 3 damage to all of the units in the chosen arena at the same moment.
      Units that it defeats fall together, so each one's abilities still see the others go.</text>
    <card>Bombing Run</card>
    <situation id="swu:s/lesson-bombing-run" title="One Bombing Run, three units">
      <player id="A" resources="7"/>
      <hand id="ah1" player="A" card="Bombing Run"/>
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <unit id="b1" player="B" card="Consular Security Force"/>
      <unit id="b2" player="B" card="Battlefield Marine" shields="1"/>
      <unit id="b3" player="B" card="TIE/ln Fighter"/>
      <play card="ah1"/>
      <choose option="1"/>
      <expect claim="a1.zone=discard b1.damage=3 b2.damage=0 b2.shields=0 b3.zone=space"/>
    </situation>
    <situation id="swu:s/lesson-bombing-run-together"
               title="A unit defeated by Bombing Run still sees the others fall">
      <player id="A" resources="7"/>
      <leader id="bl" player="B" card="Iden Versio, Inferno Squad Commander" deployed="yes" damage="2"/>
      <base id="bb" player="B" damage="5"/>
      <hand id="ah1" player="A" card="Bombing Run"/>
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <play card="ah1"/>
      <choose option="1"/>
      <expect claim="a1.zone=discard bl.zone=base bb.damage=4"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/lesson-maximum-firepower"
          title="Maximum Firepower deals two separate hits"
          topics="damage" see="swu:1.9.8 swu:3.7.6a swu:1.9.10">
    <text>The two Imperial units deal their damage one after the other. A single Shield on the
      target prevents the first hit, and the second lands. Neither hit is combat damage, although
      each equals a unit's power.</text>
    <card>Maximum Firepower</card>
    <situation id="swu:s/lesson-maximum-firepower"
               title="A Shield stops only the first of the two hits">
      <player id="A" resources="6"/>
      <hand id="ah1" player="A" card="Maximum Firepower"/>
      <unit id="a1" player="A" card="Death Star Stormtrooper"/>
      <unit id="a2" player="A" card="Imperial Dark Trooper"/>
      <unit id="b1" player="B" card="Consular Security Force" shields="1"/>
      <play card="ah1"/>
      <choose option="a1"/>
      <choose option="b1"/>
      <expect claim="b1.shields=0 b1.damage=3 a1.damage=0 a2.damage=0"/>
    </situation>
    <situation id="swu:s/lesson-ability-damage-is-not-combat"
               title="Damage equal to a unit's power is not combat damage, so Overwhelm adds nothing">
      <player id="A" resources="6"/>
      <hand id="ah1" player="A" card="Maximum Firepower"/>
      <unit id="a1" player="A" card="AT-ST"/>
      <unit id="b1" player="B" card="Battlefield Marine"/>
      <play card="ah1"/>
      <choose option="b1"/>
      <expect claim="b1.zone=discard bb.damage=0"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/lesson-no-excess-without-defeat"
          title="There is no excess damage unless the defender is defeated"
          topics="damage overwhelm" see="swu:1.9.11 swu:7.5.7c swu:7.5.7e">
    <text>Excess damage is what is left after defeating the defender. A unit with 6 power and
      Overwhelm sends nothing to the base past a Shield, or past the deployed Chirrut Îmwe, because
      neither defender is defeated. Chirrut keeps all of the damage, and is defeated when the
      regroup phase starts.</text>
    <card>Chirrut Îmwe, One With The Force</card>
    <situation id="swu:s/lesson-overwhelm-shield"
               title="6 power with Overwhelm against 5 HP and a Shield">
      <unit id="a1" player="A" card="AT-ST"/>
      <unit id="b1" player="B" card="Wampa" shields="1"/>
      <attack unit="a1" target="b1"/>
      <expect claim="b1.damage=0 b1.shields=0 bb.damage=0"/>
    </situation>
    <situation id="swu:s/lesson-overwhelm-no-shield"
               title="The same attack without the Shield leaves 1 excess">
      <unit id="a1" player="A" card="AT-ST"/>
      <unit id="b1" player="B" card="Wampa"/>
      <attack unit="a1" target="b1"/>
      <expect claim="b1.zone=discard bb.damage=1"/>
    </situation>
    <situation id="swu:s/lesson-overwhelm-chirrut"
               title="6 power with Overwhelm against Chirrut Îmwe">
      <player id="A" deck="4"/>
      <player id="B" deck="4"/>
      <unit id="a1" player="A" card="AT-ST"/>
      <leader id="bl" player="B" card="Chirrut Îmwe, One With The Force" deployed="yes"/>
      <attack unit="a1" target="bl"/>
      <expect claim="bl.zone=ground bl.damage=6 bb.damage=0"/>
      <pass player="B"/>
      <pass player="A"/>
      <expect claim="bl.zone=base"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/lesson-power-and-hp"
          title="Working out power and remaining HP"
          topics="power hp" see="swu:1.10.3 swu:1.10.4 swu:1.10.5 swu:1.11.6">
    <text>Start from the printed number, add every increase, and then take off every decrease. A
      result below 0 counts as 0. Remaining HP is that HP less the damage on the card. An ability
      reads the modified power of a card in play.</text>
    <situation id="swu:s/lesson-power-sum"
               title="Increases come before decreases, and power stops at 0">
      <unit id="a1" player="A" card="Cantina Braggart"/>
      <give target="a1" modifiers="-3/-0"/>
      <expect claim="a1.power=0"/>
      <attack unit="a1" target="bb"/>
      <expect claim="bb.damage=0"/>
    </situation>
    <situation id="swu:s/lesson-remaining-hp" title="Remaining HP counts modifiers and damage">
      <unit id="a1" player="A" card="Consular Security Force" experience="2" damage="4"/>
      <give target="a1" modifiers="-1/-3"/>
      <expect claim="a1.power=4 a1.hp=6 a1.remaining=2"/>
    </situation>
    <situation id="swu:s/lesson-modified-power-in-play" title="An ability sees modified power">
      <unit id="b1" player="B" card="Battlefield Marine" experience="2"/>
      <unit id="b2" player="B" card="Wampa"/>
      <resolve player="A" effect="defeat(each unit power le 4)"/>
      <expect claim="b1.zone=ground b2.zone=discard"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/lesson-epic-action-counter"
          title="An Epic Action is marked as used for the whole game"
          topics="counters leaders" see="swu:1.12.3 swu:3.4.5">
    <text>The epic action counter stays on a leader that has been deployed and defeated, so that
      leader does not deploy again.</text>
    <situation id="swu:s/lesson-epic-action-once"
               title="A defeated leader can't deploy a second time">
      <player id="A" resources="6"/>
      <leader id="al" player="A" card="Iden Versio, Inferno Squad Commander"/>
      <deploy card="al"/>
      <expect claim="al.zone=ground al.epic-used=yes"/>
      <defeat target="al"/>
      <expect claim="al.zone=base al.exhausted=yes"/>
      <pass player="B"/>
      <deploy card="al"/>
      <expect illegal="yes" rule="swu:7.2.4"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/lesson-empty-deck"
          title="Each card missing from a draw is 3 damage"
          topics="draw-discard" see="swu:1.13.2 swu:8.6.1">
    <text>A player draws as many of the cards as their deck holds. For each of the rest, their base
      takes 3 damage. They do not lose for having no deck.</text>
    <situation id="swu:s/lesson-empty-deck" title="Drawing three cards from a deck of one">
      <player id="A" deck="1"/>
      <draw player="A" amount="3"/>
      <expect claim="A.hand=1 ab.damage=6 game.winner=none"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/lesson-who-chooses-a-discard"
          title="Who chooses the card that is discarded"
          topics="draw-discard" see="swu:1.14.2 swu:8.22.1">
    <text>A player who is told to discard picks the card, unless the ability says otherwise. Cunning
      says that it is picked at random. Spark of Rebellion lets its own player look at the hand and
      pick.</text>
    <card>Cunning</card>
    <card>Spark of Rebellion</card>
    <situation id="swu:s/lesson-cunning" title="Cunning discards at random">
      <player id="A" resources="8"/>
      <hand id="ah1" player="A" card="Cunning"/>
      <hand id="bh1" player="B" card="Wampa"/>
      <hand id="bh2" player="B" card="Battlefield Marine"/>
      <play card="ah1"/>
      <choose option="4"/>
      <choose option="2"/>
      <expect outcomes="2"/>
      <expect claim="bh1.zone=discard" some="yes"/>
      <expect claim="bh2.zone=discard" some="yes"/>
      <expect claim="B.hand=1"/>
    </situation>
    <situation id="swu:s/lesson-spark-of-rebellion" title="Spark of Rebellion lets its player pick">
      <player id="A" resources="6"/>
      <hand id="ah1" player="A" card="Spark of Rebellion"/>
      <hand id="bh1" player="B" card="Wampa"/>
      <hand id="bh2" player="B" card="Battlefield Marine"/>
      <play card="ah1"/>
      <choose option="bh1"/>
      <expect claim="bh1.zone=discard bh2.zone=hand"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/lesson-discarding-from-an-empty-hand"
          title="An empty hand can be discarded, but a card from it cannot"
          topics="draw-discard" see="swu:1.14.5 swu:1.14.6 swu:8.9.1">
    <text>With no cards in hand, "discard a card" is not done, so a following "if you do" fails.
      "Discard your hand" is done as soon as the hand is empty, even if it already was.</text>
    <situation id="swu:s/lesson-discard-a-card-from-nothing"
               title='"Discard a card. If you do" with an empty hand'>
      <player id="A" deck="3"/>
      <resolve player="A" effect="discard(a hand) =&gt; draw"/>
      <expect claim="A.hand=0"/>
    </situation>
    <situation id="swu:s/lesson-discard-an-empty-hand"
               title='"Discard your hand. If you do" with an empty hand'>
      <player id="A" deck="3"/>
      <resolve player="A" effect="discard(each hand) =&gt; draw"/>
      <expect claim="A.hand=1"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/lesson-taking-the-initiative"
          title="Taking the initiative gives up turns, not triggered abilities"
          topics="initiative" see="swu:1.15.5a swu:1.15.5b swu:1.15.5d">
    <text>The initiative can be taken once a round, by either player. Whoever takes it passes for
      the rest of the phase, but still resolves their triggered abilities. If nobody takes it, it
      stays where it is.</text>
    <note>The lesson names Cobb Vanth as a trigger that lets such a player act. His search does
      resolve, but playing the card that it finds takes an action, which that player no longer has.
      The Comprehensive Rules stand.</note>
    <card>Cobb Vanth, The Marshal</card>
    <situation id="swu:s/lesson-initiative-once" title="The initiative is taken once a round">
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <unit id="b1" player="B" card="Battlefield Marine"/>
      <initiative player="A"/>
      <initiative player="B"/>
      <expect illegal="yes" rule="swu:1.15.5a"/>
      <attack unit="b1" target="ab"/>
      <attack unit="a1" target="bb"/>
      <expect illegal="yes" rule="swu:1.15.5b"/>
      <expect claim="game.active=B game.initiative=A"/>
    </situation>
    <situation id="swu:s/lesson-cobb-vanth"
               title="Cobb Vanth is defeated after his player took the initiative">
      <unit id="a1" player="A" card="Cobb Vanth, The Marshal"/>
      <unit id="b1" player="B" card="Wampa"/>
      <deck id="ad1" player="A" card="Battlefield Marine"/>
      <deck id="ad2" player="A" card="AT-ST"/>
      <initiative player="A"/>
      <attack unit="b1" target="a1"/>
      <choose option="ad1"/>
      <expect claim="a1.zone=discard ad1.zone=discard"/>
      <play card="ad1"/>
      <expect illegal="yes"/>
    </situation>
    <situation id="swu:s/lesson-cobb-vanth-with-turns-left"
               title="With a turn still to come, the unit that Cobb Vanth finds is free">
      <unit id="a1" player="A" card="Cobb Vanth, The Marshal"/>
      <unit id="b1" player="B" card="Wampa"/>
      <deck id="ad1" player="A" card="Battlefield Marine"/>
      <deck id="ad2" player="A" card="AT-ST"/>
      <pass player="A"/>
      <attack unit="b1" target="a1"/>
      <choose option="ad1"/>
      <play card="ad1"/>
      <expect claim="ad1.zone=ground"/>
    </situation>
    <situation id="swu:s/lesson-initiative-stays" title="Nobody takes the initiative">
      <player id="A" deck="4"/>
      <player id="B" deck="4"/>
      <pass player="A"/>
      <pass player="B"/>
      <expect claim="game.round=2 game.initiative=A game.active=A"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/lesson-passing"
          title="A pass is not final unless the opponent passes next"
          topics="actions" see="swu:1.15.6b swu:1.15.6d">
    <text>A player may pass with other actions available, and may act on a later turn. The action
      phase ends only on two passes in a row, and taking the initiative counts as one.</text>
    <situation id="swu:s/lesson-act-after-passing" title="Acting after a pass">
      <unit id="a1" player="A" card="Battlefield Marine"/>
      <unit id="b1" player="B" card="Battlefield Marine"/>
      <pass player="A"/>
      <attack unit="b1" target="ab"/>
      <attack unit="a1" target="bb"/>
      <expect claim="bb.damage=3 game.round=1"/>
    </situation>
    <situation id="swu:s/lesson-pass-then-initiative"
               title="A pass and then the initiative end the phase">
      <player id="A" deck="4"/>
      <player id="B" deck="4"/>
      <pass player="A"/>
      <initiative player="B"/>
      <expect claim="game.round=2 game.active=B A.deck=2 B.deck=2"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/lesson-an-action-must-change-something"
          title="Fennec Shand must play a unit; Iden Versio need not heal"
          topics="game-state" see="swu:1.16.2 swu:6.4.0f">
    <text>The deployed Fennec Shand's action has no cost, so unless it plays a unit it changes
      nothing and is not allowed. Iden Versio's action exhausts her, which is a change, so it is
      allowed even when no enemy unit has been defeated.</text>
    <card>Fennec Shand, Honoring the Deal</card>
    <card>Iden Versio, Inferno Squad Commander</card>
    <situation id="swu:s/lesson-fennec-plays-nothing" title="Fennec Shand with no unit to play">
      <player id="A" resources="6"/>
      <leader id="al" player="A" card="Fennec Shand, Honoring the Deal" deployed="yes"/>
      <hand id="ah1" player="A" card="Bombing Run"/>
      <use card="al"/>
      <expect illegal="yes" rule="swu:1.16.2"/>
    </situation>
    <situation id="swu:s/lesson-fennec-plays-a-unit"
               title="Fennec Shand plays a unit, which gains Ambush">
      <player id="A" resources="6"/>
      <leader id="al" player="A" card="Fennec Shand, Honoring the Deal" deployed="yes"/>
      <hand id="ah1" player="A" card="Wampa"/>
      <unit id="b1" player="B" card="Battlefield Marine"/>
      <use card="al"/>
      <choose option="ah1"/>
      <choose option="b1"/>
      <expect claim="b1.zone=discard ah1.damage=3 bb.damage=1"/>
    </situation>
    <situation id="swu:s/lesson-iden-heals-nothing" title="Iden Versio with no enemy unit defeated">
      <leader id="al" player="A" card="Iden Versio, Inferno Squad Commander"/>
      <base id="ab" player="A" damage="4"/>
      <use card="al"/>
      <expect claim="al.exhausted=yes ab.damage=4 game.active=B"/>
    </situation>
    <situation id="swu:s/lesson-iden-heals" title="Iden Versio after an enemy unit is defeated">
      <leader id="al" player="A" card="Iden Versio, Inferno Squad Commander"/>
      <base id="ab" player="A" damage="4"/>
      <unit id="a1" player="A" card="Wampa"/>
      <unit id="b1" player="B" card="Battlefield Marine"/>
      <attack unit="a1" target="b1"/>
      <pass player="B"/>
      <use card="al"/>
      <expect claim="ab.damage=3"/>
    </situation>
  </ruling>

  <ruling id="swu:ruling/lesson-open-and-hidden"
          title="What is open, and acting as though a hidden card were not there"
          topics="information" see="swu:1.17.1 swu:1.17.2 swu:1.17.4">
    <text>Discard piles and captured cards are open to both players. A hand or a resource is known
      only to its player, and a deck to neither. Because the deck is hidden, Grand Moff Tarkin's
      player may take no cards from his search, even if all five are Imperial.</text>
    <card>Grand Moff Tarkin, Death Star Overseer</card>
    <situation id="swu:s/lesson-who-sees-what" title="Who may see each card">
      <unit id="a1" player="A" card="Wampa"/>
      <captured id="bc1" player="B" card="Battlefield Marine" by="a1"/>
      <discard id="ax1" player="A" card="AT-ST"/>
      <hand id="ah1" player="A" card="AT-ST"/>
      <resource id="ar1" player="A" card="AT-ST"/>
      <deck id="ad1" player="A" card="Battlefield Marine"/>
      <expect claim="bc1.visible-to=both ax1.visible-to=both"/>
      <expect claim="ah1.visible-to=A ar1.visible-to=A ad1.visible-to=neither"/>
    </situation>
    <situation id="swu:s/lesson-tarkin-finds-nothing"
               title="Grand Moff Tarkin may take no Imperial cards">
      <player id="A" resources="8"/>
      <hand id="ah1" player="A" card="Grand Moff Tarkin, Death Star Overseer"/>
      <deck id="ad1" player="A" card="AT-ST"/>
      <deck id="ad2" player="A" card="Death Star Stormtrooper"/>
      <deck id="ad3" player="A" card="Cell Block Guard"/>
      <deck id="ad4" player="A" card="TIE/ln Fighter"/>
      <deck id="ad5" player="A" card="Imperial Dark Trooper"/>
      <deck id="ad6" player="A" card="Wampa"/>
      <play card="ah1"/>
      <expect claim="A.hand=0" some="yes"/>
      <expect claim="A.hand=2" some="yes"/>
      <expect claim="A.hand&lt;=2 A.top-card=ad6"/>
    </situation>
  </ruling>
</entries>
