<?xml version="1.0" encoding="UTF-8"?>
<entries game="swu" source="cr">
  <rule id="swu:11" title="Playing with more than two players" topics="multiplayer">
    <text>Turn order, elimination and other changes for multiplayer games.</text>
    <ask>how does multiplayer work</ask>

    <rule id="swu:11.1" title="Multiplayer in general">
      <text>What a multiplayer format is, and which decks and rules it uses.</text>
      <ask>can we play with three or four people</ask>
      <rule id="swu:11.1.1" title="Multiplayer means more than two players">
        <text>The game has several formats, each defined by how many play and how decks are built.
          This chapter covers those for more than two players, most often three or four.</text>
        <ask>how many players can be in a game</ask>
      </rule>
      <rule id="swu:11.1.2" title="Multiplayer decks may be constructed or limited">
        <text>A multiplayer game can use decks built under constructed rules or under limited
          rules.</text>
        <example>Four players might bring Premier decks to one game, or three might draft nine packs
          and play together with the results.</example>
        <ask>can we play multiplayer with premier or draft decks</ask>
      </rule>
      <rule id="swu:11.1.3" title="All the rules apply in multiplayer">
        <text>Every multiplayer format follows the whole of the Comprehensive Rules unless something
          says otherwise.</text>
        <ask>are the rules different in a free for all</ask>
      </rule>
    </rule>

    <rule id="swu:11.2" title="Multiplayer setup and turns">
      <text>Mulligans, arenas and turn order with more than two players.</text>
      <ask>how does a multiplayer round go</ask>
      <rule id="swu:11.2.1" title="Mulligans go clockwise" see="swu:5.2.1e">
        <text>Setup is as for two players, except that mulligans are decided clockwise, beginning
          with the active player.</text>
        <ask>who mulligans first in multiplayer</ask>
      </rule>
      <rule id="swu:11.2.2" title="Everyone shares the same two arenas">
        <text>Each player's play area holds a portion of the ground arena on one side of their base
          zone and a portion of the space arena on the other. Every portion is part of the one
          larger arena, so a ground unit in one player's portion can attack an enemy ground unit in
          another's.</text>
        <ask>can I attack any player or only my neighbors</ask>
      </rule>
      <rule id="swu:11.2.3" title="Turns go clockwise from the initiative">
        <text>Whoever begins the round with the initiative is active first and takes an action. The
          next player clockwise then becomes active and acts, and so on until the action phase
          ends.</text>
        <ask>what is the turn order with four players</ask>
      </rule>
      <rule id="swu:11.2.4" title="The phase ends when everyone passes in a row" see="swu:12.6.1c">
        <text>The action phase is over once all the players have passed one after another.</text>
        <ask>when does the action phase end in multiplayer</ask>
      </rule>
    </rule>

    <rule id="swu:11.3" title="Player elimination">
      <text>What happens when a base is defeated in a multiplayer game.</text>
      <ask>what happens when a player is knocked out</ask>
      <rule id="swu:11.3.1" title="An eliminated player's cards leave the game"
            see="swu:4.10.1 swu:12.7.1">
        <text>A player whose base has no remaining HP is eliminated and takes no more actions. Every
          card they own is removed from play. Other players' cards in their play area go to the
          discard piles of their owners. Their triggered abilities that are still waiting are
          ignored.</text>
        <ask>what happens to a dead player's units and the cards they stole</ask>
        <rule id="swu:11.3.1a" title="Removal on elimination triggers nothing, but frees captives">
          <text>For triggered abilities, cards removed with an eliminated player have been neither
            defeated nor made to leave play. Units captured by a unit so removed do go back under
            their owners' control.</text>
          <ask>do when defeated abilities or bounties trigger when a player is eliminated</ask>
          <ask>do I get my captured unit back from an eliminated player</ask>
        </rule>
      </rule>
      <rule id="swu:11.3.2" title="Elimination is final">
        <text>Nothing brings an eliminated player back. Their base cannot be healed, and abilities
          cannot affect them.</text>
        <ask>can an eliminated player be healed back into the game</ask>
      </rule>
      <rule id="swu:11.3.3" title="An eliminated player's effects continue" see="swu:7.7.3b">
        <text>Lasting and delayed effects that a player created earlier in the round of their
          elimination stay active, and the others have to resolve them as fully as they can.</text>
        <example>A unit given -2/-2 by the eliminated player's Make an Opening keeps it for the rest
          of the phase.</example>
        <card>Make an Opening</card>
        <ask>does a dead player's debuff still apply</ask>
      </rule>
      <rule id="swu:11.3.4" title="An eliminated player's initiative becomes available"
            topics="multiplayer initiative">
        <text>If the eliminated player controlled the initiative counter, it goes back to the middle
          of the game area with "available" showing, and another player can take it.</text>
        <ask>what happens to the initiative when its holder is knocked out</ask>
      </rule>
    </rule>

    <rule id="swu:11.4" title="Multiplayer clarifications">
      <text>Table talk, opponents, Sentinel and changes of control.</text>
      <ask>what else changes with more players</ask>
      <rule id="swu:11.4.1" title="Table talk is free and deals do not bind">
        <text>No rule limits what players say to each other. They may freely discuss possible
          actions and both open and hidden information. A deal between players is not
          binding.</text>
        <ask>can I break a promise or alliance</ask>
        <ask>can I tell others what is in my hand</ask>
      </rule>
      <rule id="swu:11.4.2" title="Every other player is an opponent">
        <text>For abilities, an "opponent" is any one other player and "opponents" are all the
          others, whatever deals have been made. When an ability affects just one opponent, the
          player who played the event or controls the unit picks which.</text>
        <ask>which opponent does my card affect in multiplayer</ask>
        <ask>is my ally still an opponent</ask>
      </rule>
      <rule id="swu:11.4.3" title="An ability that affects several players" see="swu:7.1.4">
        <text>An ability that affects several players is resolved for all of them at once if it can
          be. If not, the controller of the card decides in what order the players are affected.</text>
        <example>The leader Grand Admiral Thrawn (Patient and Insightful) looks at the top card of
          each deck. That cannot be done at once, so his controller looks in whichever order they
          like.</example>
        <card>Grand Admiral Thrawn, Patient and Insightful</card>
        <ask>what order do players resolve an each player effect in multiplayer</ask>
      </rule>
      <rule id="swu:11.4.4" title="Sentinel protects only its own controller"
            topics="multiplayer sentinel" see="swu:7.5.11a">
        <text>A Sentinel keeps units in its arena from attacking its controller's base and
          non-Sentinel units, and no more. One opponent can still attack another opponent's base or
          non-Sentinel units.</text>
        <ask>does one player's sentinel stop me attacking someone else</ask>
      </rule>
      <rule id="swu:11.4.5" title="If a third player takes the defender, the attack goes on"
            see="swu:8.27.3">
        <text>When control of the defending unit passes in mid-attack to someone other than the
          attacking player, the attack continues, and the new controller is the defending
          player.</text>
        <ask>what if the defender changes hands during an attack in multiplayer</ask>
      </rule>
    </rule>
  </rule>
</entries>
