<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="br">
  <rule id="swccg:react" title="Reacts" topics="reacts" page="6">
    <text>A react lets the player under attack bring cards to the scene.</text>
    <note>The full rules are in Appendix C of the Advanced Rulebook, which these entries do not
      cover.</note>

    <rule id="swccg:react/reacting" title="Reacting" page="6"
          see="swccg:faq/r1 swccg:faq/r3 swccg:faq/r10 swccg:battle/initiating">
      <text>When the opponent initiates a battle or Force drain, you may move or deploy a card to
        that location if some game text allows it "as a react". You pay the usual Force. The player
        who started it cannot react.</text>
      <ask>what is a react</ask>
      <ask>does a react cost force</ask>
    </rule>

    <rule id="swccg:react/drain" title="A react against a Force drain" page="6"
          see="swccg:faq/r5 swccg:control/protected-drain">
      <text>A react that takes control of the location from the drainer cancels the drain, and no
        further react can answer it. One that brings no presence leaves the drain standing.</text>
      <ask>does reacting cancel a force drain</ask>
    </rule>

    <rule id="swccg:react/separate" title="Each react is its own action" source="ar" page="53, 58"
          see="swccg:faq/r6">
      <text>Reacts are optional responses, made one card at a time, with the opponent able to
        respond in between. A card that arrives by one react can permit the next.</text>
      <ask>deploy several cards with comlink</ask>
    </rule>
  </rule>
</entries>
