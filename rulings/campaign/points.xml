<?xml version="1.0" encoding="UTF-8"?>
<entries game="campaign" source="cheung">
  <rule id="campaign:points" title="The points campaign (Type I)" topics="points">
    <text>Both players score in every game. Points bring ranks, ranks bring powers, and 1,000 points
      win the campaign.</text>
    <ask>how does the point style league work</ask>

    <ruling id="campaign:house/running-total" title="Points are a running total" source="house">
      <text>Everybody begins on 0, and a total never goes down.</text>
      <note>Cheung compares the system to chess ratings, but gives no rating formula.</note>
      <ask>do I lose campaign points when I lose a game</ask>
    </ruling>
    <ruling id="campaign:house/pairing" title="Rounds and byes in a points campaign" source="house">
      <text>More games would mean more points, so play in rounds, with one game for each player in a
        round. With an odd number of players the bye rotates, and it is worth 0 points. A player
        who leaves is not paired, and has the same points on coming back.</text>
      <ask>what does a bye score in the campaign</ask>
      <ask>can I play extra games to get more points</ask>
    </ruling>

    <rule id="campaign:points/winner" title="What the winner of a game scores"
          see="campaign:points/loser">
      <text>The winner gains one point for each card in the loser's Lost Pile.</text>
      <ask>how many campaign points for a win</ask>
      <situation id="campaign:s/score-a-game" title="Both players score">
        <campaign type="points"/>
        <player name="Alex"/>
        <player name="Blair"/>
        <game winner="Alex" loser="Blair" winner-lost="21" loser-lost="48"/>
        <expect fact="Alex.points" is="48"/>
        <expect fact="Blair.points" is="10"/>
      </situation>
      <ruling id="campaign:house/lost-pile" title="Which cards are counted for points" source="house">
        <text>When the game ends, each player counts the other's Lost Pile. Cards in hand, on the
          table or out of play are left out.</text>
        <ask>do out of play cards count for campaign points</ask>
        <ask>do I count my own lost pile or my opponent's</ask>
      </ruling>
    </rule>
    <rule id="campaign:points/loser" title="What the loser of a game scores">
      <text>The loser gains half a point for each card in the winner's Lost Pile.</text>
      <ask>does the loser get any campaign points</ask>
      <ruling id="campaign:house/halves" title="Half of an odd Lost Pile" source="house">
        <text>Round the loser's points down.</text>
        <field name="Setting">halves=down (the default), or halves=keep to keep half points. A rank
          then still needs the whole of its lowest total: 100.5 is a Private.</field>
        <ask>do campaign points round up or down</ask>
        <situation id="campaign:s/keeping-halves"
                   title="With halves kept, 100.5 is still a Private">
          <campaign type="points"/>
          <setting name="halves" value="keep"/>
          <player name="Alex"/>
          <player name="Blair" points="90"/>
          <game winner="Alex" winner-lost="21" loser="Blair" loser-lost="40"/>
          <expect claim="Blair.points=100 Blair.half-point=yes Blair.rank=private"/>
        </situation>
      </ruling>
    </rule>
    <rule id="campaign:points/victory" title="Winning a points campaign">
      <text>The campaign is won by reaching 1,000 points.</text>
      <ask>when does the points league end</ask>
      <ruling id="campaign:house/past-1000" title="Passing 1,000 points" source="house">
        <text>A total of 1,000 or more wins; it need not be exact. If both players get there in the
          same game, the higher total wins, and with equal totals the winner of that game does.</text>
        <ask>both players reach 1000 in the same game</ask>
        <ask>do I need exactly 1000 points</ask>
        <situation id="campaign:s/both-pass-1000"
                   title="The loser of the last game can win the campaign">
          <campaign type="points"/>
          <player name="Alex" points="960"/>
          <player name="Blair" points="995"/>
          <game winner="Alex" winner-lost="40" loser="Blair" loser-lost="45"/>
          <expect claim="Alex.points=1005 Blair.points=1015 campaign.winner=Blair"/>
        </situation>
      </ruling>
      <ruling id="campaign:house/dead-heat" title="Level past 1,000 after a drawn game" source="house">
        <text>If a drawn game takes both players to the same total of 1,000 or more, nobody has won
          yet. Play goes on until a game leaves one player ahead of all the others.</text>
        <ask>tied on 1000 points after a draw</ask>
      </ruling>
    </rule>

    <rule id="campaign:points/ranks" title="Ranks and their powers" topics="ranks">
      <text>Each 100 points brings a new rank, and with it a power to use in campaign games.</text>
      <field name="0-100">Private</field>
      <field name="101-200">Ensign</field>
      <field name="201-300">Lieutenant</field>
      <field name="301-400">Lieutenant Commander</field>
      <field name="401-500">Commander</field>
      <field name="501-600">Captain</field>
      <field name="601-700">Commodore</field>
      <field name="701-800">Vice Admiral</field>
      <field name="801-900">Rear Admiral</field>
      <field name="901-999">Admiral</field>
      <ask>campaign rank table</ask>
      <ask>what title do I have with my points</ask>

      <ruling id="campaign:house/bands" title="A rank on exactly 100, 200 and so on" source="house">
        <text>Cheung promises a rank every 100 points, yet his table starts each one a point later.
          Go by the table: a player on 100 is still a Private, and one on 900 a Rear Admiral.</text>
        <field name="Setting">ranks=table (the default), or ranks=hundreds to promote on exactly
          100, 200 and so on.</field>
        <ask>am I an ensign at exactly 100 points</ask>
        <situation id="campaign:s/rank-on-the-hundred"
                   title="The other reading promotes at exactly 100">
          <campaign type="points"/>
          <setting name="ranks" value="hundreds"/>
          <player name="Alex" points="60"/>
          <player name="Blair"/>
          <game winner="Alex" winner-lost="10" loser="Blair" loser-lost="40"/>
          <expect claim="Alex.rank=ensign"/>
        </situation>
      </ruling>
      <ruling id="campaign:house/promotion" title="When a promotion takes effect" source="house">
        <text>A new rank applies from the player's next game. No game is worth more than 60 points,
          so nobody can skip a rank.</text>
        <ask>when can I use my new rank power</ask>
      </ruling>
      <ruling id="campaign:house/admirals" title="Vice Admiral is below Rear Admiral" source="house">
        <text>Navies have these two the other way round. Keep Cheung's order.</text>
        <ask>is rear admiral higher than vice admiral</ask>
      </ruling>
      <rule id="campaign:points/one-power" title="Rank powers do not add up">
        <text>A new rank's power replaces the old one. A Commodore, for instance, no longer has the
          Captain's.</text>
        <ask>do I keep my old powers when promoted</ask>
        <situation id="campaign:s/promotion-replaces-power" title="A promotion replaces the old power">
          <campaign type="points"/>
          <player name="Alex" points="190"/>
          <player name="Blair"/>
          <game winner="Alex" loser="Blair" winner-lost="12" loser-lost="35"/>
          <expect fact="Alex.rank" is="lieutenant"/>
          <expect fact="Alex.starting-force" is="0"/>
        </situation>
        <ask>are rank skills cumulative</ask>
        <ruling id="campaign:house/no-earlier-power" title="No choosing an earlier rank's power"
                source="house">
          <text>A player has the power of their present rank only, even if they liked an earlier one
            better.</text>
          <ask>can I use a lower rank's power instead</ask>
        </ruling>
      </rule>

      <rule id="campaign:rank/private" title="Private (0-100 points)">
        <text>The rank that everybody starts with. No power is listed for it.</text>
        <ask>what does a private get</ask>
      </rule>
      <rule id="campaign:rank/ensign" title="Ensign (101-200 points)">
        <text>An Ensign begins each game with 2 extra Force.</text>
        <ask>what is the ensign's power</ask>
        <ruling id="campaign:house/starting-force" title="How starting Force is taken" source="house"
                see="campaign:rank/lieutenant-commander">
          <text>Once the opening hand is drawn, an Ensign moves 2 cards from Reserve Deck to Force
            Pile, and a Lieutenant Commander moves 4. It happens once, and is an exception to the
            card game's rule against activating Force during setup.</text>
          <ask>does an ensign get 2 force every turn</ask>
        </ruling>
      </rule>
      <rule id="campaign:rank/lieutenant" title="Lieutenant (201-300 points)">
        <text>A Lieutenant begins each game with an ability 2 character in hand.</text>
        <ask>what is the lieutenant's power</ask>
        <ruling id="campaign:house/lieutenant" title="The Lieutenant's character" source="house">
          <text>The character's ability must be exactly 2. It comes out of the deck, is shown to the
            opponent, and counts as one of the eight cards of the opening hand.</text>
          <ask>can a lieutenant take an ability 1 character</ask>
        </ruling>
      </rule>
      <rule id="campaign:rank/lieutenant-commander" title="Lieutenant Commander (301-400 points)"
            see="campaign:house/starting-force">
        <text>A Lieutenant Commander begins each game with 4 extra Force.</text>
        <ask>what is the lieutenant commander's power</ask>
      </rule>
      <rule id="campaign:rank/commander" title="Commander (401-500 points)">
        <text>A Commander begins each game with a character whose power and ability are both under
          3.</text>
        <note>The line is garbled where it says where the character starts.</note>
        <ask>what is the commander's power</ask>
        <ruling id="campaign:house/commander" title="The Commander's character" source="house">
          <text>The character starts in play and costs nothing. Its printed power and printed ability
            must each be at most 2, and a droid's ability is taken as 0. Its deployment restrictions
            still hold, so a Commander with nowhere legal to put it gets nothing.</text>
          <ask>what does charplay mean</ask>
          <ask>can a commander start with a droid in play</ask>
        </ruling>
      </rule>
      <rule id="campaign:rank/captain" title="Captain (501-600 points)">
        <text>A Captain activates 1 more Force each turn.</text>
        <ask>what is the captain's power</ask>
        <ruling id="campaign:house/extra-force" title="How extra Force each turn works" source="house"
                see="campaign:rank/vice-admiral">
          <text>On the player's own turns, a Captain's Force generation is 1 higher and a Vice
            Admiral's is 2 higher. The player need not activate the extra Force.</text>
          <ask>must a captain activate the extra force</ask>
        </ruling>
      </rule>
      <rule id="campaign:rank/commodore" title="Commodore (601-700 points)">
        <text>A Commodore takes the first turn of the game.</text>
        <ask>what is the commodore's power</ask>
        <ruling id="campaign:house/commodores" title="A Light Commodore, and two Commodores"
                source="house">
          <text>A Commodore goes first even when playing Light. When two Commodores meet, Dark starts,
            as in any other game.</text>
          <ask>who goes first if both players are commodores</ask>
          <situation id="campaign:s/light-commodore" title="A Commodore goes first even as Light">
            <campaign type="points"/>
            <player name="Alex"/>
            <player name="Blair" points="650"/>
            <seat dark="Alex" light="Blair"/>
            <expect claim="campaign.first=Blair"/>
          </situation>
        </ruling>
      </rule>
      <rule id="campaign:rank/vice-admiral" title="Vice Admiral (701-800 points)"
            see="campaign:house/extra-force">
        <text>A Vice Admiral activates 2 more Force each turn.</text>
        <ask>what is the vice admiral's power</ask>
      </rule>
      <rule id="campaign:rank/rear-admiral" title="Rear Admiral (801-900 points)">
        <text>A Rear Admiral begins each game with a character in hand.</text>
        <note>Cheung's line also says "9cd", without explaining it.</note>
        <ask>what is the rear admiral's power</ask>
        <ruling id="campaign:house/rear-admiral" title="The Rear Admiral's nine cards" source="house">
          <text>The opening hand has nine cards: a character of the player's choice, which is shown,
            and eight drawn as usual.</text>
          <ask>what does 9cd mean</ask>
        </ruling>
      </rule>
      <rule id="campaign:rank/admiral" title="Admiral (901-999 points)">
        <text>An Admiral may deploy one card of any kind for free.</text>
        <ask>what is the admiral's power</ask>
        <ruling id="campaign:house/admiral" title="How often an Admiral deploys for free"
                source="house">
          <text>Once in each game, at a time when the card could be deployed anyway. The base cost is
            waived, and any additional cost is still paid.</text>
          <field name="Setting">admiral=game (the default), or admiral=turn for once each turn.</field>
          <ask>is the admiral's free deploy once per game or per turn</ask>
        </ruling>
      </rule>
    </rule>
  </rule>
</entries>
