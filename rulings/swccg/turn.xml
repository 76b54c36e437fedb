<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="ar">
  <rule id="swccg:turn" title="Starting the game, and the turn" topics="turn" page="35-38">
    <text>A game opens with each side's starting cards, and goes on in alternating turns.</text>

    <rule id="swccg:turn/starting" title="Starting the game" page="35">
      <text>Play the starting cards, shuffle the rest into a Reserve Deck, let the opponent shuffle
        or cut it, and draw 8. Dark takes the first turn unless a card says otherwise.</text>
      <ask>who goes first</ask>
    </rule>

    <rule id="swccg:turn/starting-cards" title="Starting cards and their order" page="35">
      <text>Each player has a starting location or an Objective, never both, and may have one
        Starting Effect and one Starting Interrupt. A deck holds at most one Objective and must
        start with it. Either player may insist on this order, each step revealed by both at
        once:</text>
      <item>Starting Effects.</item>
      <item>Locations and Objectives. A location deploys before an Objective; of two Objectives, the
        first player's goes first.</item>
      <item>Cards barred from the Reserve Deck whose deployment requirements are still unmet go out
        of play.</item>
      <item>Starting Interrupts, the first player's first.</item>
      <ask>order of objective and starting interrupt</ask>
    </rule>

    <rule id="swccg:turn/same-location" title="Both start with the same location" page="35">
      <text>Dark may agree to have theirs converted; failing that, Light may. If neither does, both
        set the card aside and pick again, and the unused picks are shuffled back in.</text>
      <ask>we both picked the same starting location</ask>
    </rule>

    <rule id="swccg:turn/start-rules" title="Costs at the start of the game" page="36">
      <text>Starting cards deploy for free but obey every condition and restriction. No Force is
        activated, used or lost at this time: skip that part of any action. Responses to a
        deployment are allowed.</text>
      <ask>do I pay for cards my objective deploys</ask>
    </rule>

    <rule id="swccg:turn/never-life-force" title="Cards that may not enter Life Force" page="36">
      <text>A card that may not be placed in the Reserve Deck or Life Force never goes to its
        owner's Life Force, hand or Lost Pile.</text>
      <ask>may not be placed in reserve deck</ask>
    </rule>

    <rule id="swccg:turn/starting-hand" title="The starting hand" page="36">
      <text>Your starting hand is the cards you draw, 8 unless a card changes it, plus any that
        starting cards put in your hand. Those do not reduce the draw.</text>
      <ask>how many cards do I draw at the start</ask>
    </rule>

    <rule id="swccg:turn/illegal-start"
          title="An Objective or Starting Interrupt that cannot be carried out" page="36">
      <text>If a compulsory part cannot be done, undo the whole card. An Objective goes out of play,
        leaving you with no Objective or starting location. A Starting Interrupt returns to the
        Reserve Deck, and you get no other.</text>
      <text>One exception: if the Objective's location would have to convert one that cannot be
        converted, put yours out of play and carry on.</text>
      <ask>missing a card my objective needs</ask>
    </rule>

    <rule id="swccg:turn/starting-location" title="A legal starting location" page="36">
      <text>It must be a location that could be deployed to an empty table, with any conditions met.
        An illegal pick returns to the Reserve Deck and you start without one. Locations that an
        Objective deploys are not starting locations.</text>
      <ask>can any location be my starting location</ask>
    </rule>

    <rule id="swccg:turn/phases" title="The order of a turn" page="38">
      <text>The six phases are activate, control, deploy, battle, move and draw. Start-of-turn
        events come before them and end-of-turn events after, mandatory ones ahead of optional ones.
        No top-level action is taken before the first turn or after the last.</text>
      <ask>what are the phases</ask>
      <ask>can I move before I battle</ask>
    </rule>
  </rule>
</entries>
