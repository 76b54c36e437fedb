<?xml version="1.0" encoding="UTF-8"?>
<entries game="rebellion" source="article">
  <rule id="rebellion:assignment" title="The Assignment Phase" topics="command"
        see="rebellion:missions">
    <text>Players commit leaders to missions in secret. Nothing on a mission card happens
      yet.</text>
    <ask>what happens in the assignment phase</ask>
    <rule id="rebellion:assignment/order" title="The Rebels assign first">
      <text>The Rebel player makes every assignment they want. Only then does the Imperial player
        make theirs, and the phase ends when the Empire is done. The two do not alternate.</text>
      <ask>who assigns leaders first</ask>
      <ask>can the rebels assign after seeing the empire</ask>
    </rule>
    <rule id="rebellion:assignment/leaders" title="One or two leaders to a mission"
          see="rebellion:missions/skill">
      <text>Lay a mission from your hand facedown and stand one or two leaders from your pool on it.
        Your opponent sees the leaders, but not the card.</text>
      <ask>how many leaders on one mission</ask>
      <ask>can three leaders go on a mission</ask>
    </rule>
    <rule id="rebellion:assignment/pool" title="Leaders left in the pool"
          see="rebellion:activation rebellion:missions/oppose rebellion:combat/add-leader">
      <text>Only a leader still in the pool is free to activate a system, oppose a mission or be
        added to a combat. One standing on a mission card or on the board is not.</text>
      <ask>why keep leaders back</ask>
      <ask>can an assigned leader oppose</ask>
      <ask>can a leader act twice in a round</ask>
    </rule>
  </rule>

  <rule id="rebellion:command" title="The Command Phase" topics="command"
        see="rebellion:activation rebellion:missions">
    <text>Players move fleets and carry out missions, one action at a time, until both have
      passed.</text>
    <ask>what can I do on my turn</ask>
    <rule id="rebellion:command/turns" title="Taking turns">
      <text>The Rebels have the first turn, and the sides then alternate. A turn is one of: activate
        a system, reveal a mission, pass.</text>
      <ask>who goes first in the command phase</ask>
      <ask>two actions in a row</ask>
    </rule>
    <rule id="rebellion:command/pass" title="Passing is final"
          see="rebellion:command/after-passing">
      <text>After you pass you get no more turns this phase. Your opponent carries on alone, and the
        phase ends once they pass as well.</text>
      <ask>can I act after I pass</ask>
      <ask>when does the command phase end</ask>
    </rule>
    <rule id="rebellion:command/after-passing" title="What a player who passed may still do"
          source="fan" see="rebellion:missions/oppose rebellion:combat/add-leader">
      <text>Passing gives up only your turns. Leaders in your pool can still be sent against a
        mission or added to a combat.</text>
      <ask>can I oppose a mission after passing</ask>
      <ask>add a leader to combat after passing</ask>
    </rule>
  </rule>
</entries>
