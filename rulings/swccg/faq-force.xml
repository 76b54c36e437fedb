<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="faq">
  <ruling id="swccg:faq/l1" title="Using Force on nothing" topics="force" see="swccg:force/using">
    <text>Force is used only to pay for an action or on a card's instruction. You cannot cycle it
      into the Used Pile for no reason, hold used Force as credit, or drop cards from your hand onto
      the Used Pile.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 9, 15 (not addressed outright; nothing permits it)</field>
    <ask>can I use force for nothing to refill my reserve deck</ask>
    <ask>can I discard from hand to the used pile</ask>
    <situation id="swccg:s/force-on-nothing" title="Dark tries to cycle spare Force">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="1" force="4"/>
      <spend player="dark"/>
      <expect illegal="yes" rule="swccg:faq/l1" era="today 1996"/>
      <expect claim="dark.force=4 dark.used=0" era="today 1996"/>
    </situation>
  </ruling>
</entries>
