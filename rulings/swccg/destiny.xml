<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="ar">
  <rule id="swccg:destiny" title="Drawing destiny" topics="destiny" page="30-34">
    <text>Chance is settled by turning over a card and reading its destiny number. Every kind of
      destiny is drawn the same way.</text>

    <rule id="swccg:destiny/compulsory" title="Which draws are optional" page="30"
          see="swccg:faq/d1 swccg:battle/all-or-none">
      <text>A destiny draw is compulsory, unless it is a battle destiny or its text makes it
        optional, usually with "may".</text>
      <ask>can I decline to draw destiny</ask>
    </rule>

    <rule id="swccg:destiny/steps" title="The steps of a draw" page="30-31">
      <item>Reveal the card.</item>
      <item>Apply automatic modifiers to that draw.</item>
      <item>Carry out automatic actions that it triggers.</item>
      <item>Take just actions, the drawer's opponent first.</item>
      <item>Complete the draw, and put the card on the Used Pile.</item>
      <item>Repeat for any further draws.</item>
      <item>Add the draws up and apply modifiers to the total.</item>
      <item>Go on with the action, or fail it if there is no total.</item>
      <ask>how to draw destiny step by step</ask>
    </rule>

    <rule id="swccg:destiny/value" title="The destiny value" page="30">
      <text>Turn up the top card of your Reserve Deck and read the number at its top right; a
        location is 0. From then on the value and the card are separate, and what happens to one
        leaves the other alone unless the text says so.</text>
      <ask>what destiny is a location</ask>
    </rule>

    <rule id="swccg:destiny/draw-modifiers" title="Modifiers to a draw" page="30"
          see="swccg:faq/d10 swccg:faq/d11">
      <text>Automatic modifiers to each draw apply as soon as the card is turned up, before any
        automatic action or response looks at the number.</text>
      <ask>order of destiny modifiers</ask>
    </rule>

    <rule id="swccg:destiny/responses" title="Responding to a draw" page="30" see="swccg:faq/d15">
      <text>Automatic actions come first. Then the players alternate just actions, such as
        cancelling or redrawing, and the drawer's opponent has the first.</text>
      <ask>who goes first tarkin or han</ask>
    </rule>

    <rule id="swccg:destiny/completing" title="Completing a draw" page="30">
      <text>When both players have passed, a value below 0 becomes 0. Responses to a completed draw
        follow, and the card goes face down on the Used Pile.</text>
      <ask>where does the destiny card go</ask>
    </rule>

    <rule id="swccg:destiny/several" title="Several draws" page="30-31" see="swccg:faq/d4">
      <text>Finish each draw before starting the next, and make as many of the required ones as you
        can. One completed draw is enough for a total.</text>
      <ask>two destinies with one card left in reserve</ask>
    </rule>

    <rule id="swccg:destiny/total" title="Total destiny" page="31">
      <text>Add the completed draws, then apply modifiers to the total, which cannot end below 0. A
        modifier to weapon destiny goes on the total unless it says otherwise. If no draw was
        completed there is no total.</text>
      <ask>does plus one apply to each draw or the total</ask>
    </rule>

    <rule id="swccg:destiny/failed" title="Failed destiny draws" page="31"
          see="swccg:faq/d2 swccg:faq/d3">
      <text>A player who completes no draw, because the Reserve Deck is empty, the draw is forbidden
        or unpaid for, or it is cancelled, has no total. The action then goes the way that
        immediately favours the opponent; nobody chooses. If both players fail, it has no
        result.</text>
      <text>A failed draw is not a 0, which can succeed. An action that needs a draw to match
        something goes on without the failed draw if it can, and otherwise ends with no
        result.</text>
      <ask>no cards in reserve deck for destiny</ask>
      <ask>is a failed draw the same as zero</ask>
    </rule>

    <rule id="swccg:destiny/unresolved" title="Unresolved draws" page="31-32">
      <text>A drawn card is a unit of Force, and part of your Life Force, until the draw is
        complete. You can lose it to a Force loss, and its value lives on. Once the card has gone to
        a hand or pile it cannot be targeted, though the value still can.</text>
      <ask>can I lose the destiny card I just drew</ask>
    </rule>

    <rule id="swccg:destiny/cancelled" title="Cancelled and redrawn draws" page="23, 32"
          see="swccg:faq/d7 swccg:faq/d13">
      <text>A cancelled draw has no value, and its card goes to the Used Pile. It is still a draw
        made, for limits and for any text that counts draws. If it is redrawn, the new draw is
        counted in its place.</text>
      <ask>does a canceled destiny count as drawn</ask>
    </rule>

    <rule id="swccg:destiny/draw-choose" title="Draw X and choose Y" page="32, 34">
      <text>Draw X destinies one at a time, each open to responses and each counting against limits,
        and leave them unresolved. Resolve the Y that you choose, then put the others on the Used
        Pile in the order drawn. Such text never triggers itself.</text>
      <ask>draw two choose one with a limit of one</ask>
    </rule>

    <rule id="swccg:destiny/multiple-values" title="A card with two destiny numbers" page="32">
      <text>The owner picks one as soon as it is drawn or needed, and is held to it for that action.
        A card drawn for destiny and then stacked keeps the chosen number while it stays
        there.</text>
      <ask>R2-D2 destiny 2 or 5</ask>
    </rule>

    <rule id="swccg:destiny/defined" title="An asterisk for a number" page="32">
      <text>A value shown as an asterisk is worked out from the card's text each time it is checked,
        wherever the card is. It is never a "printed" number.</text>
      <ask>star destiny printed value</ask>
    </rule>

    <rule id="swccg:destiny/substituted" title="Substituted destinies" page="32-33">
      <text>A substituted destiny is fixed when it is substituted, and cannot be modified, cancelled
        or reset, although the total can be. It counts as a draw, and as just drawn, but not against
        limits, and there is no drawn card to target.</text>
      <text>To substitute for a destiny "about to be drawn", you must be able to make that draw and
        have a card in your Reserve Deck. If the substitution is cancelled, draw as usual.</text>
      <ask>can tarkin cancel a substituted destiny</ask>
    </rule>
  </rule>
</entries>
