<?xml version="1.0" encoding="UTF-8"?>
<questions game="campaign">
  <question id="campaign:q/defender-loses-corner" type="choice" level="one" difficulty="2"
            topics="tiles" cites="campaign:tiles/round campaign:house/defence">
    <text>By house rule, a round's winner takes the square even if it is a starting corner. In a
      tile campaign's first round, the roll lands on Alex's corner, and Blair wins. How many tiles
      does each hold now?</text>
    <hint>Each began with one.</hint>
    <right claim="Alex.tiles=0 Blair.tiles=2">Alex 0, Blair 2</right>
    <wrong claim="Alex.tiles=1 Blair.tiles=1"
           why="A defended square can be lost.">Alex 1, Blair 1</wrong>
    <wrong claim="Alex.tiles=0 Blair.tiles=1"
           why="The square is not emptied. It goes to the winner.">Alex 0, Blair 1</wrong>
    <explanation>The winner of the round gets the square (campaign:tiles/round). Alex plays on with
      no tiles (campaign:house/defence).</explanation>
    <situation>
      <campaign type="tiles"/>
      <player name="Alex"/>
      <player name="Blair"/>
      <contest square="a1"/>
      <round winner="Blair"/>
    </situation>
  </question>

  <question id="campaign:q/after-a-defence" type="multi" level="one" difficulty="2"
            topics="tiles" cites="campaign:tiles/no-repeat campaign:house/no-repeat
                   campaign:house/roll-square">
    <text>Two house rules apply: the limit on defending rounds is for the whole table, and adjacency
      plays no part. Alex has just defended the corner a1 and kept it. Blair holds h8, and the rest
      of the board is empty. Which squares can the next round be played for?</text>
    <hint>It does not matter who would be defending.</hint>
    <right then="contest square=a2" claim="legal=yes">a2, next to Alex's corner</right>
    <right then="contest square=e4" claim="legal=yes">e4, next to nobody</right>
    <wrong then="contest square=a1"
           claim="legal=yes"
           why="That would be a second defending round in a row.">a1, Alex's corner again</wrong>
    <wrong then="contest square=h8"
           claim="legal=yes"
           why="It is still a defending round, though with another defender.">h8, Blair's corner</wrong>
    <explanation>After a defending round, the roll is among empty squares only
      (campaign:tiles/no-repeat), wherever they lie (campaign:house/roll-square).</explanation>
    <situation>
      <campaign type="tiles"/>
      <player name="Alex"/>
      <player name="Blair"/>
      <contest square="a1"/>
      <round winner="Alex"/>
    </situation>
  </question>

  <question id="campaign:q/defender-locations" type="number" level="apprentice" difficulty="1"
            topics="tiles" cites="campaign:tiles/defending campaign:house/lands">
    <text>By house rule, the defender's "lands" are locations, and the usual starting location is
      one of them. The roll lands on Blair's square. With how many locations does Blair start each
      game of the round?</text>
    <hint>Cheung gives the number of lands.</hint>
    <right claim="campaign.locations=3 campaign.defender=Blair">3</right>
    <wrong claim="campaign.locations=4"
           why="Under this house rule the starting location is not extra.">4</wrong>
    <wrong claim="campaign.locations=1" why="That is a normal start. A defender gets more.">1</wrong>
    <explanation>A defender starts with three (campaign:tiles/defending), the starting location
      among them (campaign:house/lands).</explanation>
    <situation>
      <campaign type="tiles"/>
      <player name="Alex"/>
      <player name="Blair"/>
      <contest square="h8"/>
    </situation>
  </question>

  <question id="campaign:q/full-board-tie" type="boolean" level="one" difficulty="2"
            topics="tiles" cites="campaign:tiles/victory campaign:house/playoff
                   campaign:house/tile-score">
    <text>By house rule, a player's score is the tiles held now, and tied leaders play off. On a
      board of 2 by 2, Alex wins one of the two empty squares, and then Blair wins the last. True or
      false: the campaign has no winner yet.</text>
    <hint>Does taking the last square count for anything special?</hint>
    <right claim="campaign.winner=none campaign.playoff=yes">True</right>
    <wrong why="The last square is worth 1 like any other, so it is 2 tiles each.">False</wrong>
    <explanation>The board is full, but nobody has the most tiles (campaign:tiles/victory). A
      playoff round decides it (campaign:house/playoff).</explanation>
    <situation>
      <campaign type="tiles"/>
      <player name="Alex"/>
      <player name="Blair"/>
      <board columns="2" rows="2"/>
      <contest square="a2"/>
      <round winner="Alex"/>
      <contest square="b1"/>
      <round winner="Blair"/>
    </situation>
  </question>
</questions>
