<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="ar">
  <rule id="swccg:draw" title="The draw phase and the end of the turn" topics="turn" page="73-74">
    <text>In the last phase you refill your hand, and both players re-circulate.</text>

    <rule id="swccg:draw/drawing" title="Drawing cards" page="73">
      <text>In your draw phase take as many cards as you like from the top of your Force Pile, each
        as a separate action. A draw that a card orders is compulsory, as far as you can make
        it.</text>
      <ask>do I draw from the reserve deck or force pile</ask>
    </rule>

    <rule id="swccg:draw/end-of-turn" title="End of turn" page="73-74">
      <text>This comes after both players re-circulate, and is still the same player's turn.
        Mandatory and automatic actions go first, then optional end-of-turn actions by turns; only
        those and valid responses are legal. Force used now waits for the next
        re-circulation.</text>
      <ask>maintenance cost before or after recirculating</ask>
    </rule>

    <rule id="swccg:draw/until-end" title="&quot;Until end of turn&quot;" page="73">
      <text>Such effects expire as automatic actions at the end of the turn, in the order that the
        player whose turn it was picks, and before any optional action.</text>
      <ask>when do until end of turn effects stop</ask>
    </rule>
  </rule>
</entries>
