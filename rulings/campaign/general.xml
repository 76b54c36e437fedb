<?xml version="1.0" encoding="UTF-8"?>
<entries game="campaign" source="cheung">
  <rule id="campaign:general" title="The three kinds of campaign" topics="general"
        see="campaign:points campaign:territory campaign:tiles">
    <text>A campaign links many games of the Star Wars CCG into one contest, in place of a round
      robin. Ben Cheung devised three.</text>
    <field name="Points (Type I)">Games earn points and ranks. The goal is 1,000 points.</field>
    <field name="Territory (Type II)">Fleets fight over a star map. The goal is 70% of it.</field>
    <field name="Tiles (Type III)">Each round is played for a square. The goal is the most squares
      on a full board.</field>
    <ask>what types of campaign are there</ask>
    <ask>who wrote the campaign rules</ask>

    <ruling id="campaign:house/sides" title="Who plays Dark in a campaign game" source="house">
      <text>Dark goes to the player who has played it fewer times in this campaign. If the two are
        level, draw lots.</text>
      <ask>how do we pick light or dark side in the league</ask>
      <situation id="campaign:s/dark-less-often"
                 title="Whoever has been Dark less often plays Dark">
        <campaign type="points"/>
        <player name="Alex"/>
        <player name="Blair"/>
        <seat dark="Alex" light="Blair"/>
        <game winner="Alex" winner-lost="10" loser="Blair" loser-lost="40"/>
        <pair/>
        <expect claim="Blair.side=dark"/>
      </situation>
    </ruling>
    <ruling id="campaign:house/draws" title="Draws and concessions in a campaign" source="house">
      <text>Conceding loses the game, and the piles are counted just as they stand. What a draw does
        depends on the campaign.</text>
      <field name="Points">Each player scores as a loser would.</field>
      <field name="Territory">Neither side gets the card-game bonus.</field>
      <field name="Tiles">The square does not change.</field>
      <ask>campaign game went to time and was a tie</ask>
      <ask>my opponent conceded how many campaign points do I get</ask>
      <situation id="campaign:s/drawn-game" title="A draw scores both players as losers">
        <campaign type="points"/>
        <player name="Alex"/>
        <player name="Blair"/>
        <game winner="Alex" winner-lost="30" loser="Blair" loser-lost="44" draw="yes"/>
        <expect claim="Alex.points=22 Blair.points=15"/>
      </situation>
    </ruling>
    <ruling id="campaign:house/deck-size" title="Campaign decks have 60 cards" source="house">
      <text>Every kind of campaign uses 60-card decks, so a reported pile must hold from 0 to 60
        cards.</text>
      <note>Cheung gives a deck size only for the territory campaign.</note>
      <ask>can a lost pile be 75 cards</ask>
      <situation id="campaign:s/impossible-pile" title="A Lost Pile of 75 is refused">
        <campaign type="points"/>
        <player name="Alex"/>
        <player name="Blair"/>
        <game winner="Alex" winner-lost="20" loser="Blair" loser-lost="75"/>
        <expect illegal="yes" rule="campaign:house/deck-size"/>
      </situation>
    </ruling>
    <ruling id="campaign:house/dice" title="Campaign dice and lots" source="house">
      <text>The organiser may roll real dice and enter the results, or let them come from a seed.
        Either way, every roll goes on record.</text>
      <ask>can we roll our own dice for the campaign</ask>
    </ruling>
  </rule>
</entries>
