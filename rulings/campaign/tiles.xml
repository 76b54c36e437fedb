<?xml version="1.0" encoding="UTF-8"?>
<entries game="campaign" source="cheung">
  <rule id="campaign:tiles" title="The tile campaign (Type III)" topics="tiles">
    <text>A simpler contest for territory, decided more by the card games. Each round is played for
      one square of a board.</text>
    <ask>how does the tile style campaign work</ask>

    <rule id="campaign:tiles/board" title="The board and the starting tiles">
      <text>Every player starts with one tile, in a corner. A chess board will do.</text>
      <ask>where do players start in a tile campaign</ask>
      <ruling id="campaign:house/corners" title="Two to four players on the board" source="house">
        <text>A tile campaign is for two, three or four players. Two players take opposite corners,
          and a corner with no player starts empty.</text>
        <ask>can five people play a tile campaign</ask>
      </ruling>
      <ruling id="campaign:house/board-size" title="The size of the board" source="house">
        <text>The board is 8 by 8 unless the group picks another size. Four players need 60 rounds or
          more to fill that, so a smaller one may suit.</text>
        <ask>how long does a tile campaign take</ask>
      </ruling>
    </rule>
    <rule id="campaign:tiles/square" title="The contested square">
      <text>Each strategic round is fought over one square.</text>
      <ask>which square do we play for</ask>
      <ruling id="campaign:house/roll-square" title="The square is rolled for" source="house">
        <text>One of Cheung's rules has the square selected and another has it rolled. Roll, with the
          same chance for every square that is allowed. It need not be next to anybody's tiles.</text>
        <field name="Setting">square=roll (the default), or square=pick to have the group choose
          it.</field>
        <ask>does the contested square have to be adjacent to mine</ask>
      </ruling>
    </rule>
    <rule id="campaign:tiles/round" title="Winning a square">
      <text>Whoever wins the round gets the square. The group may find a round's winner as it likes;
        a small tournament is the simplest way.</text>
      <ask>how do I win a tile</ask>
      <ruling id="campaign:house/round" title="Who plays in a round" source="house">
        <text>Everybody plays, in a short knockout or a round robin, and only the winner is recorded.
          Two players just play one game.</text>
        <ask>what is the minitournament</ask>
      </ruling>
    </rule>
    <rule id="campaign:tiles/defending" title="Defending a square">
      <text>If the contested square already has an owner, that player defends it, and starts with
        three "lands" in play.</text>
      <ask>what happens if we roll an occupied square</ask>
      <situation id="campaign:s/defend-a-corner" title="A corner is defended and kept">
        <campaign type="tiles"/>
        <player name="Alex"/>
        <player name="Blair"/>
        <contest square="h8"/>
        <round winner="Blair"/>
        <contest square="d4"/>
        <round winner="Alex"/>
        <expect fact="h8.owner" is="Blair"/>
        <expect fact="Alex.tiles" is="2"/>
      </situation>
      <ruling id="campaign:house/lands" title="The defender's three lands are locations" source="house">
        <text>The CCG has no lands, so read the word as locations. In each game of the round, the
          defender starts with three locations from their deck in all. Their starting location is one
          of the three; if an Objective deploys locations, they add more up to three. Each must be
          legal to deploy.</text>
        <field name="Setting">lands=total (the default), or lands=extra for three locations on top of
          the usual start.</field>
        <ask>what does 3 lands mean</ask>
      </ruling>
      <ruling id="campaign:house/defence" title="What a defending round decides" source="house">
        <text>The square goes to the round's winner, so its owner keeps it by winning. A starting
          corner can be lost in this way, and a player left with no tiles stays in the
          campaign.</text>
        <ask>can I lose my corner</ask>
        <ask>am I out if I have no tiles</ask>
      </ruling>
    </rule>
    <rule id="campaign:tiles/no-repeat" title="No two defending rounds in a row">
      <text>After a defending round, the next round is rolled among the empty squares.</text>
      <ask>can we roll an owned square twice running</ask>
      <ruling id="campaign:house/no-repeat" title="The limit on defending rounds is for the whole table"
              source="house">
        <text>After a round on anybody's square, the next is on an empty one, whoever would have
          defended. The first round may be on any square.</text>
        <example>With no drawn rounds, a board with 12 empty squares takes from 12 to 24
          rounds.</example>
        <ask>can a different player defend in the next round</ask>
        <situation id="campaign:s/after-a-defence"
                   title="Only empty squares are rolled for after a defending round">
          <campaign type="tiles"/>
          <player name="Alex"/>
          <player name="Blair"/>
          <board columns="2" rows="2"/>
          <contest square="a1"/>
          <round winner="Alex"/>
          <contest square="b2"/>
          <expect illegal="yes" rule="campaign:tiles/no-repeat"/>
          <contest/>
          <expect claim="campaign.square=a2" odds="1/2"/>
        </situation>
      </ruling>
    </rule>
    <rule id="campaign:tiles/victory" title="Winning a tile campaign">
      <text>A tile is worth 1 victory point. When the board is full, the highest score wins.</text>
      <ask>who wins the tile campaign</ask>
      <ruling id="campaign:house/tile-score" title="The score is the tiles held now" source="house">
        <text>A tile counts once, for whoever holds it, and the starting corner counts too. The board
          is full, and the campaign ends, as soon as somebody wins the last empty square.</text>
        <ask>do tiles score every round</ask>
      </ruling>
      <ruling id="campaign:house/playoff" title="A tie on a full board" source="house">
        <text>The tied leaders play one more round among themselves, in which nobody defends.</text>
        <ask>two players have the same number of tiles at the end</ask>
        <situation id="campaign:s/level-board"
                   title="A full board with level scores goes to a playoff">
          <campaign type="tiles"/>
          <player name="Alex"/>
          <player name="Blair"/>
          <board columns="2" rows="2"/>
          <contest square="a2"/>
          <round winner="Alex"/>
          <contest square="b1"/>
          <round winner="Blair"/>
          <expect claim="campaign.playoff=yes campaign.winner=none"/>
          <round winner="Blair"/>
          <expect claim="campaign.winner=Blair"/>
        </situation>
      </ruling>
    </rule>
  </rule>
</entries>
