<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="ar">
  <rule id="swccg:activate" title="The activate phase" topics="force" page="39-40">
    <text>In the first phase of your turn you move Force into your Force Pile.</text>

    <rule id="swccg:activate/generation" title="Force generation" page="39-40">
      <text>Count the Force icons on your side of every location, whoever is there. Add 1 for
        yourself, 1 for each of your Jedi Masters or Dark Jedi Masters, and any modifiers. That is
        the most you may activate in the phase, and later changes do not alter it.</text>
      <ask>how much force do I activate</ask>
      <ask>do I need presence to generate force</ask>
    </rule>

    <rule id="swccg:activate/activating" title="Activating Force" page="39"
          see="swccg:faq/d5 swccg:faq/t12">
      <text>Move cards from the top of the Reserve Deck to the top of the Force Pile, singly and
        unseen. Each one is an action of its own, so other actions can come between them. In your
        activate phase you may stop short of your total.</text>
      <ask>do I have to activate all my force</ask>
      <ask>can I play an interrupt in the middle of activating</ask>
    </rule>

    <rule id="swccg:activate/by-card" title="Activation ordered by a card" page="39">
      <text>When a card tells you to activate, you must activate the full amount, or all that you
        have.</text>
      <ask>beru stew can I activate less</ask>
    </rule>

    <rule id="swccg:activate/icons" title="Force icons" page="40">
      <text>The lightsaber icons on a location generate Force, let you deploy there, and set the
        size of the opponent's drain. A location with none has zero, which can be modified. A Jedi
        Master's icon is not a Force icon.</text>
      <ask>what do the lightsabers on a location mean</ask>
    </rule>

    <rule id="swccg:activate/drain-or-generation" title="Drain modifiers and generation modifiers"
          page="40">
      <text>A modifier to Force drains does not touch generation, nor the reverse. Adding or
        removing icons changes both.</text>
      <ask>does a generation bonus increase the drain</ask>
    </rule>

    <rule id="swccg:activate/start-of-turn" title="Start of turn" page="40" see="swccg:faq/t11">
      <text>Mandatory start-of-turn actions come first, then optional ones by turns, beginning with
        the player whose turn it is. Nothing else may be played, except valid responses, until the
        activate phase begins.</text>
      <ask>can I play an interrupt before my opponent activates</ask>
    </rule>
  </rule>
</entries>
