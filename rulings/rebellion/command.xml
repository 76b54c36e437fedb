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
      <situation id="rebellion:s/rebels-assign-first"
                 title="The Rebels cannot assign after the Empire has begun">
        <assign card="Build Alliance" leaders="Mon Mothma"/>
        <assign card="Rule by Fear" leaders="Palpatine"/>
        <expect claim="rebels.missions=5 empire.missions=5 mon-mothma.at=mission"/>
        <assign card="Sabotage" leaders="Rieekan"/>
        <expect illegal="yes" rule="rebellion:assignment/order"/>
      </situation>
    </rule>
    <rule id="rebellion:assignment/leaders" title="One or two leaders to a mission"
          see="rebellion:missions/skill">
      <text>Lay a mission from your hand facedown and stand one or two leaders from your pool on it.
        Your opponent sees the leaders, but not the card.</text>
      <ask>how many leaders on one mission</ask>
      <ask>can three leaders go on a mission</ask>
      <situation id="rebellion:s/three-on-a-mission" title="A mission takes two leaders at most">
        <assign card="Build Alliance" leaders="Mon Mothma, Leia, Rieekan"/>
        <expect illegal="yes" rule="rebellion:assignment/leaders"/>
        <assign card="Build Alliance" leaders="Mon Mothma, Leia"/>
        <expect claim="princess-leia.at=mission"/>
      </situation>
    </rule>
    <rule id="rebellion:assignment/pool" title="Leaders left in the pool"
          see="rebellion:activation rebellion:missions/oppose rebellion:combat/add-leader">
      <text>Only a leader still in the pool is free to activate a system, oppose a mission or be
        added to a combat. One standing on a mission card or on the board is not.</text>
      <ask>why keep leaders back</ask>
      <ask>can an assigned leader oppose</ask>
      <ask>can a leader act twice in a round</ask>
      <situation id="rebellion:s/assigned-leader-is-busy"
                 title="A leader on a mission card cannot activate a system">
        <assign card="Sabotage" leaders="Leia"/>
        <activate leader="Leia" system="Naboo"/>
        <expect illegal="yes" rule="rebellion:assignment/pool"/>
      </situation>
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
      <situation id="rebellion:s/rebels-act-first"
                 title="The Rebels open the Command Phase, and turns alternate">
        <game phase="assignment"/>
        <activate leader="Vader" system="Corellia"/>
        <expect illegal="yes" rule="rebellion:command/turns"/>
        <activate leader="Leia" system="Naboo"/>
        <expect claim="game.phase=command game.turn=empire"/>
        <activate leader="Dodonna" system="Rodia"/>
        <expect illegal="yes" rule="rebellion:command/turns"/>
      </situation>
    </rule>
    <rule id="rebellion:command/pass" title="Passing is final"
          see="rebellion:command/after-passing">
      <text>After you pass you get no more turns this phase. Your opponent carries on alone, and the
        phase ends once they pass as well.</text>
      <ask>can I act after I pass</ask>
      <ask>when does the command phase end</ask>
      <situation id="rebellion:s/playing-on-alone"
                 title="After one side passes, the other plays on alone">
        <pass side="rebels"/>
        <activate leader="Vader" system="Corellia"/>
        <expect claim="game.turn=empire"/>
        <activate leader="Leia" system="Naboo"/>
        <expect illegal="yes" rule="rebellion:command/pass"/>
        <pass side="empire"/>
        <expect claim="game.phase=refresh"/>
      </situation>
    </rule>
    <rule id="rebellion:command/after-passing" title="What a player who passed may still do"
          source="fan" see="rebellion:missions/oppose rebellion:combat/add-leader">
      <text>Passing gives up only your turns. Leaders in your pool can still be sent against a
        mission or added to a combat.</text>
      <ask>can I oppose a mission after passing</ask>
      <ask>add a leader to combat after passing</ask>
      <situation id="rebellion:s/opposing-after-a-pass"
                 title="A player who has passed still opposes">
        <game phase="command" passed="rebels"/>
        <mission card="Trade Negotiations" leaders="Vader"/>
        <reveal card="Trade Negotiations" system="Naboo" oppose="Mon Mothma" dice="hit blank"
                against="2 hits blank"/>
        <expect claim="mission.result=failure mon-mothma.at=naboo naboo.loyalty=neutral"/>
      </situation>
    </rule>
  </rule>
</entries>
