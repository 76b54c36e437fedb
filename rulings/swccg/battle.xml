<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="ar">
  <rule id="swccg:battle" title="Battles" topics="battles" page="53-62">
    <text>A battle is initiated, passes through the weapons, power and damage segments, and
      ends.</text>
    <ask>steps of a battle</ask>

    <rule id="swccg:battle/initiating" title="Initiating a battle" page="53"
          see="swccg:react/reacting">
      <text>In your battle phase, use 1 Force at a location where both players have presence.
        Automatic actions follow. Then come reacts and cards that answer the battle's start, by
        turns and defender first, until both pass.</text>
      <ask>how much does a battle cost</ask>
      <ask>can I battle a lone droid</ask>
    </rule>

    <rule id="swccg:battle/once" title="One battle a turn" page="53">
      <text>Each location can host one battle a turn, and each character, vehicle and starship can
        be in one. A card has battled from the moment of initiation, even if it leaves or the battle
        is cancelled. Weapons, devices and Effects have no such limit.</text>
      <ask>can I battle twice at the same site</ask>
    </rule>

    <rule id="swccg:battle/ends-early" title="A battle that ends early" page="53-54, 56">
      <text>If either side has no presence left before the damage segment, the battle is over at
        once, and any hit cards are lost. In the damage segment it carries on regardless.</text>
      <note>In the rulebook's example on p. 59, a last character who is choked after the winner is
        known does not end the battle: the damage segment follows.</note>
      <ask>last character removed during weapons segment</ask>
    </rule>

    <rule id="swccg:battle/weapons-segment" title="The weapons segment" page="53-54">
      <text>The players alternate top-level actions, attacker first, until both pass. This is the
        time to fire, to change power, to add destinies or schedule changes to their total, and for
        battle cards with no other timing. Actions unrelated to the battle are allowed too, but not
        another battle or an attack.</text>
      <ask>when do I play an interrupt that adds battle destiny</ask>
    </rule>

    <rule id="swccg:battle/firing" title="Firing weapons" page="45, 53-54">
      <text>Each weapon fires once a battle, as a top-level action, at a participating card that it
        is present with. Its own text gives the cost and the draw. A card that is hit is turned
        sideways and keeps fighting, so it can still fire and add power.</text>
      <ask>can a hit character fire back</ask>
      <ask>does a hit character still add power</ask>
      <situation id="swccg:s/hit-and-firing-back" title="Han is hit, fires back, and is forfeited">
        <turn player="dark" phase="battle"/>
        <player id="light" reserve="10" force="1" destiny="1"/>
        <player id="dark" reserve="10" force="3" destiny="3"/>
        <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
        <place id="storm" card="Stormtrooper" at="eisley"/>
        <place id="drifle" player="dark" card="Blaster Rifle" at="storm"/>
        <place id="han" card="Han Solo" at="eisley"/>
        <place id="blaster" card="Blaster" at="han"/>
        <battle at="eisley"/>
        <continue to="weapons"/>
        <use card="drifle" target="han"/>
        <resolve/>
        <use card="blaster" target="storm"/>
        <resolve/>
        <expect claim="han.hit=yes storm.hit=no"/>
        <continue to="damage"/>
        <lose player="dark" count="1" from="reserve"/>
        <forfeit card="han"/>
        <expect claim="blaster.zone=lost"/>
      </situation>
    </rule>

    <rule id="swccg:battle/power-segment" title="The power segment" page="54">
      <text>The order is fixed: power destinies, battle destinies, attrition destinies, optional
        actions, total power, attrition, and the winner. The attacker goes first in each
        step.</text>
      <ask>order of power destiny and battle destiny</ask>
    </rule>

    <rule id="swccg:battle/power-destiny" title="Destinies to power" page="54">
      <text>A destiny to power raises total power and causes no attrition. It is not a battle
        destiny, and it cannot be declined.</text>
      <ask>does destiny to power cause attrition</ask>
    </rule>

    <rule id="swccg:battle/destiny" title="Battle destiny needs 4 ability" page="54-55, 60"
          see="swccg:faq/d12">
      <text>With total ability of 4 or more in the battle you may draw one battle destiny; 8 does
        not earn a second. Count cards present there, and pilots and drivers, but not passengers
        inside a starship or enclosed vehicle. The attacker draws first.</text>
      <ask>do passengers count for battle destiny</ask>
      <ask>8 ability two destinies</ask>
      <situation id="swccg:s/who-helps-to-draw"
                 title="Ten ability earns one draw, and a passenger earns none">
        <turn player="light" phase="battle"/>
        <player id="light" reserve="10" force="2"/>
        <player id="dark" reserve="10"/>
        <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
        <place id="obiwan" card="Obi-Wan Kenobi" at="eisley"/>
        <place id="luke" card="Luke Skywalker" at="eisley"/>
        <place id="storm" card="Stormtrooper" at="eisley"/>
        <location id="kessel" player="light" card="Kessel"/>
        <place id="corvette" card="Corellian Corvette" at="kessel"/>
        <place id="owen" card="Owen Lars" at="corvette"/>
        <place id="tie" card="TIE Fighter" at="kessel"/>
        <battle at="kessel"/>
        <expect claim="light.may-draw=0"/>
        <continue/>
        <lose player="dark" count="4" from="reserve"/>
        <pass player="dark"/>
        <battle at="eisley"/>
        <expect claim="light.may-draw=1"/>
      </situation>
    </rule>

    <rule id="swccg:battle/all-or-none" title="All battle destinies or none" page="55">
      <text>You may decline your battle destinies, but only all of them together. If you draw, draw
        as many of them as you can.</text>
      <ask>can I draw just one of my two battle destinies</ask>
    </rule>

    <rule id="swccg:battle/after-draws" title="After both players have drawn" page="55"
          see="swccg:faq/d6 swccg:faq/d9">
      <text>Modifiers to your total battle destiny apply when you finish drawing. Once both players
        have finished, text that answers that moment takes its turn: automatic actions such as
        Kal'Falnl C'ndros's, then optional ones such as Takeel.</text>
      <note>The rulebook does not say who has the first optional response here. The core gives it
        to the attacker. That is our derivation from p. 17: the defender drew last.</note>
      <ask>when is takeel played</ask>
    </rule>

    <rule id="swccg:battle/attrition-destiny" title="Destinies to attrition" page="55">
      <text>A destiny to attrition is compulsory, and adds to attrition only. A player who has no
        total battle destiny draws none.</text>
      <ask>destiny to attrition without battle destiny</ask>
    </rule>

    <rule id="swccg:battle/power-actions" title="Optional actions in the power segment" page="55">
      <text>After the draws the players alternate, attacker first. Allowed are actions that name
        this segment and, if attrition exists (even at 0), those that modify or reset attrition,
        alone or together with power.</text>
      <ask>can I add power after seeing the destiny</ask>
    </rule>

    <rule id="swccg:battle/power" title="Total power" page="55, 58">
      <text>Add the power of your cards present at the location, with all modifiers, then your power
        destinies and total battle destiny. Someone inside a ship or enclosed vehicle brings only
        what their text adds to it.</text>
      <ask>does a pilot's own power count</ask>
    </rule>

    <rule id="swccg:battle/winner" title="Winning and losing" page="55">
      <text>Higher total power wins. On a tie nobody wins or loses. Automatic responses to the
        outcome come next, then optional ones, defender first.</text>
      <ask>what happens on a tied battle</ask>
    </rule>

    <rule id="swccg:battle/damage-segment" title="The damage segment" page="56">
      <text>The players alternate, attacker first, forfeiting a card, losing 1 Force, or using text
        meant for this segment, in any order. You cannot pass while you have a hit card, battle
        damage left, or attrition left and a card that is not immune to it.</text>
      <ask>who forfeits first</ask>
    </rule>

    <rule id="swccg:battle/forfeit" title="Forfeiting" page="56-57">
      <text>In the damage segment you may forfeit a participating card that has a forfeit value, if
        it is hit or you still owe attrition or battle damage. Its value counts against both at
        once. Whatever is on or aboard it is lost with it and pays for nothing, so forfeit the crew
        first.</text>
      <ask>does a forfeit count for both attrition and battle damage</ask>
    </rule>

    <rule id="swccg:battle/hit" title="Hit cards" page="56">
      <text>Each hit card has to be forfeited in the damage segment, though not necessarily first.
        Its forfeit value counts as usual.</text>
      <ask>does a hit card satisfy attrition</ask>
    </rule>

    <rule id="swccg:battle/attrition" title="Attrition" page="55-56" see="swccg:battle/immunity">
      <text>The attrition against you is the opponent's total battle destiny, plus attrition
        destinies and modifiers, whoever wins. Only forfeits pay it, and you keep forfeiting until
        it is covered, even if you overpay. What remains is ignored when you have nothing left, or
        only immune cards.</text>
      <text>If the opponent completed no battle destiny draw, there is no attrition to modify. A
        total of 0 makes attrition 0, which can be raised.</text>
      <ask>does the winner suffer attrition</ask>
      <ask>can I lose force to satisfy attrition</ask>
      <situation id="swccg:s/a-whole-battle"
                 title="The winner pays attrition, and the loser pays both debts">
        <turn player="dark" phase="battle"/>
        <player id="light" reserve="10" destiny="2"/>
        <player id="dark" reserve="10" force="1" destiny="4"/>
        <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
        <place id="tarkin" card="Grand Moff Tarkin" at="eisley"/>
        <place id="storm1" card="Stormtrooper" at="eisley"/>
        <place id="storm2" card="Stormtrooper" at="eisley"/>
        <place id="luke" card="Luke Skywalker" at="eisley"/>
        <battle at="eisley"/>
        <continue to="damage"/>
        <choose option="draw"/>
        <choose option="draw"/>
        <expect claim="dark.power=10 light.power=5 dark.attrition-owed=2 light.attrition-owed=4 light.damage-owed=5"/>
        <forfeit card="storm1"/>
        <forfeit card="luke"/>
        <expect claim="battle.stage=over storm2.zone=table light.lost=1"/>
      </situation>
    </rule>

    <rule id="swccg:battle/damage" title="Battle damage" page="56-57">
      <text>The loser owes the gap between the two power totals. Pay it with forfeit values, with
        Force from hand or Life Force at 1 a card, or with any mix.</text>
      <ask>how is battle damage paid</ask>
    </rule>

    <rule id="swccg:battle/end" title="The end of a battle" page="57">
      <text>"End of battle" actions are still in the battle, with its modifiers in force. "Battle
        just ended" actions come after it, when they have expired.</text>
      <ask>end of battle versus battle just ended</ask>
    </rule>

    <rule id="swccg:battle/defender" title="The defender" page="58">
      <text>The player who did not initiate the battle, and that player's cards in it, are
        defending.</text>
      <ask>who is defending a battle</ask>
    </rule>

    <rule id="swccg:battle/may-be-battled"
          title="&quot;May initiate battle&quot; and &quot;may be battled&quot;" page="58">
      <text>Such text lets an active card with no ability occupy its location for battles only:
        those its player starts, those the opponent starts, or both, as it says. Removing the card
        or its text can end the battle.</text>
      <ask>can IG-88 battle alone</ask>
    </rule>

    <rule id="swccg:battle/unable-otherwise" title="Drawing &quot;if unable to otherwise&quot;"
          page="59-60" see="swccg:faq/d14">
      <text>Such text gives its number of battle destinies only when you would have fewer, and never
        adds to others. It overrides ability requirements and limits on draws. Its draws are
        optional and can be cancelled.</text>
      <ask>if not able to otherwise plus add one destiny</ask>
    </rule>

    <rule id="swccg:battle/conditions" title="Conditions on drawing battle destiny" page="59">
      <text>A requirement such as 6 ability stops all your battle destinies, added ones too, except
        those drawn "if unable to otherwise". Only ability that counts toward drawing can meet
        it.</text>
      <ask>ability of 6 required and an added destiny</ask>
    </rule>

    <rule id="swccg:battle/adding-destinies" title="Adding battle destinies" page="59-60"
          see="swccg:faq/d8 swccg:values/cumulative">
      <text>The number of draws starts at 0, so a card can add one even without 4 ability. Automatic
        additions are checked just before you draw, and a character, ship, vehicle, weapon or device
        must be in the battle to give one. Optional ones are checked when played, and then stand.
        The cumulative rule applies.</text>
      <ask>add one battle destiny with less than 4 ability</ask>
    </rule>

    <rule id="swccg:battle/participating" title="Who is in the battle" page="53-54, 60"
          see="swccg:faq/p12">
      <text>Every character, starship, vehicle, weapon and device at the location takes part unless
        excluded, present or not. A card that arrives before the power segment joins in; a later one
        does not. A card that leaves drops out at once.</text>
      <ask>are passengers in the battle</ask>
    </rule>

    <rule id="swccg:battle/cannot-battle" title="Cards that cannot battle" page="60"
          see="swccg:faq/p14">
      <text>A card that may not battle, and anyone aboard it, cannot supply the presence to start
        one. If other cards allow a battle there, it is excluded straight away.</text>
      <ask>can I battle a character under a barrier</ask>
    </rule>

    <rule id="swccg:battle/excluded" title="Excluded from battle" page="60-61">
      <text>An excluded card, with all that is on or aboard it, is inactive until the battle has
        ended. It adds nothing and cannot be forfeited, but it keeps its seat, and its exclusion
        flips no Objective and removes no card.</text>
      <ask>can I forfeit an excluded character</ask>
    </rule>

    <rule id="swccg:battle/during" title="&quot;During battle&quot; text" page="61">
      <text>A character, ship, vehicle, weapon or device can use "during battle" text only in a
        battle it is in. A battle Interrupt's targets must be in the battle unless it says
        otherwise.</text>
      <ask>can han redraw in a battle at another site</ask>
    </rule>

    <rule id="swccg:battle/immunity" title="Immunity to attrition" page="61-62">
      <text>As the damage segment begins, compare each card's immunity with the whole attrition
        against you. "Immune to attrition &lt; 5" protects it from 4, but not from 5. The answer
        stands for the battle, however much is paid off.</text>
      <text>Cards that are not immune must still be forfeited, and immune ones may be. An immune
        starship or enclosed vehicle shelters all inside it. Of several immunities only the highest
        counts.</text>
      <ask>immune to attrition after forfeiting other cards</ask>
      <ask>immune to less than 5 against exactly 5</ask>
      <situation id="swccg:s/immune-to-less-than-five"
                 title="Vader, immune to attrition &lt; 5, faces exactly 5">
        <turn player="dark" phase="battle"/>
        <player id="light" reserve="10" destiny="5"/>
        <player id="dark" reserve="10" force="1" destiny="4"/>
        <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
        <place id="vader" card="Darth Vader" at="eisley"/>
        <place id="luke" card="Luke Skywalker" at="eisley"/>
        <battle at="eisley"/>
        <continue to="damage"/>
        <choose option="draw"/>
        <choose option="draw"/>
        <expect claim="vader.immune=no"/>
        <pass player="dark"/>
        <expect illegal="yes" rule="swccg:battle/attrition"/>
      </situation>
    </rule>

    <rule id="swccg:battle/losing-immunity" title="Gaining and losing immunity" page="61-62">
      <text>Text that removes immunity beats text that grants it. A card with no immunity cannot
        initiate an action that would make it lose immunity.</text>
      <ask>loses immunity to attrition</ask>
    </rule>
  </rule>
</entries>
