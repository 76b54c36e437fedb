<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="faq">
  <ruling id="swccg:faq/r1" title="A react needs permission" topics="reacts"
          see="swccg:react/reacting">
    <text>A card reacts only if game text allows it. The text may be on another card, such as CZ-3
      or Dark's Dantooine.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 53</field>
    <ask>can any card react</ask>
  </ruling>

  <ruling id="swccg:faq/r2" title="Reacts go to the action" topics="reacts"
          see="swccg:react/reacting">
    <text>A react brings a card to the location of the battle or drain. Reacting away takes text
      that says so, which a few cards have.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 53, 57</field>
    <ask>can I react away from a battle</ask>
  </ruling>

  <ruling id="swccg:faq/r3" title="Reacts are paid for" topics="reacts" see="swccg:react/reacting">
    <text>A react costs the Force that the move or deployment normally would, and obeys the same
      requirements.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 42, 53</field>
    <ask>is reacting free</ask>
  </ruling>

  <ruling id="swccg:faq/r4" title="Reacts and Interrupts take turns" topics="reacts timing"
          see="swccg:battle/initiating">
    <text>The defender responds to a battle first, with a react or an Interrupt, and then the
      players alternate. The attacker can therefore slip a response in between two of yours. Today
      automatic actions precede them all, and only responses to the battle's start belong
      here.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 53</field>
    <ask>react and interrupt which first</ask>
  </ruling>

  <ruling id="swccg:faq/r5" title="Several reacts" topics="reacts drains" status="superseded"
          see="swccg:react/drain">
    <text>That is still so for a battle. A drain is cancelled by the first react that breaks the
      drainer's control, and no more can follow (Beginner's Rulebook, p. 6; card ruling on Mind What
      You Have Learned (V)).</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 58</field>
    <formerly era="1996">Any number of reacts could answer one battle or one Force drain.</formerly>
    <ask>can I react twice to one force drain</ask>
  </ruling>

  <ruling id="swccg:faq/r6" title="Sense against cards deployed through CZ-3" topics="reacts"
          status="superseded" basis="second-hand" see="swccg:react/separate">
    <text>Each card is a react of its own, as the rulebook's Comlink example shows. It follows that
      a Sense stops only the card that it answers; that last step is confirmed only at second
      hand.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 58</field>
    <formerly era="1996">All the cards deployed through CZ-3 made one react, and one Sense stopped
      them all.</formerly>
    <note>Today's answer rests partly on second-hand reports of Appendix C, from the Players
      Committee's online game.</note>
    <ask>does sense cancel all of a cz-3 react</ask>
  </ruling>

  <ruling id="swccg:faq/r7" title="One react a turn for each card" topics="reacts"
          see="swccg:move/kinds">
    <text>A card still reacts only once a turn, as the card ruling on Here We Go Again confirms. The
      reason has changed, since a react is no longer a regular move.</text>
    <field name="1996 answer">Same answer, for a new reason</field>
    <field name="Advanced Rulebook">p. 66</field>
    <formerly era="1996">A card could react once a turn because it had only one regular
      move.</formerly>
    <note>That a cancelled react also uses up the card's turn is known only at second hand.</note>
    <ask>can luke's speeder react to every force drain</ask>
  </ruling>

  <ruling id="swccg:faq/r8" title="Picking up riders during a react" topics="reacts"
          status="superseded" basis="second-hand" see="swccg:move/through">
    <text>Nothing optional happens in the middle of a move, and a vehicle cannot turn back. Riders
      may get on where the react starts and off where it ends.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 19, 67, 72</field>
    <formerly era="1996">A vehicle that set out with a driver could collect characters and bring
      them along, landspeed permitting.</formerly>
    <note>Today's answer rests partly on second-hand reports of Appendix C, from the Players
      Committee's online game.</note>
    <ask>can a reacting vehicle pick up characters</ask>
  </ruling>

  <ruling id="swccg:faq/r9" title="Reacting by docking bay transit" topics="reacts"
          basis="second-hand" see="swccg:move/transit">
    <text>Transit is now a regular move, so the old reason is gone. The answer appears to stand: a
      card that may move as a react cannot use transit. The card ruling on The Destiny Of A Jedi
      says so for that card.</text>
    <field name="1996 answer">Same answer, for a new reason</field>
    <field name="Advanced Rulebook">p. 66</field>
    <formerly era="1996">It was not allowed, because transit was not movement.</formerly>
    <note>Today's answer rests partly on second-hand reports of Appendix C, from the Players
      Committee's online game.</note>
    <ask>can I react through a docking bay</ask>
  </ruling>

  <ruling id="swccg:faq/r10" title="Reacting to your own battle" topics="reacts"
          see="swccg:react/reacting">
    <text>You react only to a battle or drain that the opponent initiated, unless a card says
      otherwise.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 53, 58</field>
    <ask>can the attacker react</ask>
  </ruling>

  <ruling id="swccg:faq/r11" title="Reacting to Dantooine against Collision!" topics="reacts"
          status="superseded" see="swccg:react/reacting swccg:timing/response">
    <text>They cannot react at all, because a react answers a battle or a Force drain (Beginner's
      Rulebook, p. 6).</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 17</field>
    <formerly era="1996">Dark's ships could react to Dantooine in answer to Collision!, but moved
      only once it had resolved.</formerly>
    <note>The old answer was at odds with the FAQ's own definition of a react.</note>
    <ask>can I react to an interrupt</ask>
  </ruling>

  <ruling id="swccg:faq/r12" title="Loading a TIE for a react" topics="reacts" basis="second-hand"
          see="swccg:move/embarking">
    <text>A TIE may board a Star Destroyer that is about to react to another system, and go
      along.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 68</field>
    <note>Today's answer rests partly on second-hand reports of Appendix C, from the Players
      Committee's online game.</note>
    <ask>can TIEs embark as part of a react</ask>
  </ruling>

  <ruling id="swccg:faq/r13" title="Deploying an Effect as a react" topics="reacts"
          status="superseded" basis="second-hand" see="swccg:react/reacting">
    <text>No Effect deploys as a react: only characters, vehicles, starships, weapons and devices do
      (Appendix C, pp. 170-171, as quoted by others). The card ruling on Lothal: Imperial Complex
      gives the same list.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <formerly era="1996">CZ-3 or a Comlink could deploy an Effect to the battle's location, such as
      Sai'torr Kal Fas on a trooper there, but not Nightfall, which goes on the system.</formerly>
    <note>Today's answer rests partly on second-hand reports of Appendix C, from the Players
      Committee's online game.</note>
    <ask>can comlink deploy an effect</ask>
  </ruling>
</entries>
