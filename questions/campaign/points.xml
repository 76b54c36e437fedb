<?xml version="1.0" encoding="UTF-8"?>
<questions game="campaign">
  <question id="campaign:q/winner-scores" type="number" level="apprentice" difficulty="1"
            topics="points" cites="campaign:points/winner">
    <text>In a points campaign, Alex beats Blair. At the end Alex has 22 cards in the Lost Pile and
      Blair has 47. How many points does Alex score?</text>
    <hint>Whose pile measures what the winner did?</hint>
    <right claim="Alex.points=47">47</right>
    <wrong claim="Alex.points=22"
           why="That is Alex's own Lost Pile. A player counts the opponent's.">22</wrong>
    <wrong claim="Alex.points=25"
           why="That is the gap between the piles. Alex's own losses take nothing off.">25</wrong>
    <explanation>The winner scores one point for each card in the loser's Lost Pile
      (campaign:points/winner).</explanation>
    <situation>
      <campaign type="points"/>
      <player name="Alex"/>
      <player name="Blair"/>
      <game winner="Alex" loser="Blair" winner-lost="22" loser-lost="47"/>
    </situation>
  </question>

  <question id="campaign:q/loser-scores" type="choice" level="apprentice" difficulty="1"
            topics="points" cites="campaign:points/loser">
    <text>In a points campaign, Blair loses to Alex. Alex ends with 30 cards in the Lost Pile, and
      Blair with 52. What does Blair score?</text>
    <hint>Every game is worth something to both players.</hint>
    <right claim="Blair.points=15">15 points</right>
    <wrong claim="Blair.points=0"
           why="The loser scores too, at half the winner's rate.">Nothing</wrong>
    <wrong claim="Blair.points=26"
           why="That is half of Blair's own pile. Blair counts Alex's.">26 points</wrong>
    <wrong claim="Blair.points=30"
           why="Only the winner gets a full point for each card.">30 points</wrong>
    <explanation>The loser scores half of the winner's Lost Pile: half of 30 is 15
      (campaign:points/loser).</explanation>
    <situation>
      <campaign type="points"/>
      <player name="Alex"/>
      <player name="Blair"/>
      <game winner="Alex" loser="Blair" winner-lost="30" loser-lost="52"/>
    </situation>
  </question>

  <question id="campaign:q/odd-pile-and-rank" type="choice" level="one" difficulty="2"
            topics="points ranks" cites="campaign:points/loser campaign:house/halves
                   campaign:house/bands">
    <text>Two house rules apply: a loser's points round down, and ranks follow the printed table.
      Blair has 88 points and loses a game in which Alex's Lost Pile reaches 25 cards. Where does
      Blair stand now?</text>
    <hint>Work out the total first, then see where the Ensign band starts.</hint>
    <right claim="Blair.points=100 Blair.rank=private">100 points, a Private</right>
    <wrong claim="Blair.points=100 Blair.rank=ensign"
           why="The table starts Ensign at 101.">100 points, an Ensign</wrong>
    <wrong claim="Blair.points=101 Blair.rank=ensign"
           why="That rounds 12.5 up. This group rounds down.">101 points, an Ensign</wrong>
    <wrong claim="Blair.points=113"
           why="A loser scores only half of the pile.">113 points, an Ensign</wrong>
    <explanation>Half of 25 rounds down to 12 (campaign:house/halves), for a total of 100. That is
      the top of the Private band (campaign:house/bands).</explanation>
    <situation>
      <campaign type="points"/>
      <player name="Alex"/>
      <player name="Blair" points="88"/>
      <game winner="Alex" loser="Blair" winner-lost="25" loser-lost="40"/>
    </situation>
  </question>

  <question id="campaign:q/loser-outscores-winner" type="boolean" level="one" difficulty="2"
            topics="points" cites="campaign:points/winner campaign:points/loser">
    <text>Alex wins a points-campaign game after a concession, with 44 cards in the Lost Pile
      against Blair's 18. By house rule, a concession is a loss and the piles count as they lie.
      True or false: Blair scores more for this game than Alex does.</text>
    <hint>Score each player from the other's pile.</hint>
    <right claim="Alex.points=18 Blair.points=22">True</right>
    <wrong why="Nothing guarantees the winner more: Alex scores 18, and Blair half of 44.">False</wrong>
    <explanation>Alex scores Blair's 18 cards (campaign:points/winner). Blair scores half of Alex's
      44, which is 22 (campaign:points/loser).</explanation>
    <situation>
      <campaign type="points"/>
      <player name="Alex"/>
      <player name="Blair"/>
      <game winner="Alex" loser="Blair" winner-lost="44" loser-lost="18"/>
    </situation>
  </question>

  <question id="campaign:q/commodore-loses-force" type="number" level="apprentice" difficulty="2"
            topics="ranks" cites="campaign:points/one-power campaign:rank/commodore
                   campaign:rank/captain">
    <text>Alex, a Captain on 590 points, wins a game for 40 more. In Alex's next game, how much
      extra Force may Alex activate each turn thanks to rank?</text>
    <hint>What happens to the old power on promotion?</hint>
    <right claim="Alex.extra-force=0 Alex.rank=commodore">0</right>
    <wrong claim="Alex.extra-force=1"
           why="That was the Captain's power, and promotion replaces it.">1</wrong>
    <wrong claim="Alex.extra-force=2" why="That is a Vice Admiral's power, from 701 points.">2</wrong>
    <explanation>On 630 points Alex is a Commodore, who goes first (campaign:rank/commodore). Powers
      do not add up, so the Captain's extra Force is gone (campaign:points/one-power).</explanation>
    <situation>
      <campaign type="points"/>
      <player name="Alex" points="590"/>
      <player name="Blair"/>
      <game winner="Alex" loser="Blair" winner-lost="10" loser-lost="40"/>
    </situation>
  </question>

  <question id="campaign:q/lieutenant-commander-force" type="number" level="apprentice" difficulty="1"
            topics="ranks" cites="campaign:rank/lieutenant-commander campaign:points/one-power">
    <text>Blair has climbed through every rank to 350 points, and is a Lieutenant Commander. With
      how much extra Force does Blair start a game?</text>
    <hint>Only one rank's power is in effect.</hint>
    <right claim="Blair.starting-force=4">4</right>
    <wrong claim="Blair.starting-force=6"
           why="The Ensign's 2 is not added: each power replaces the last.">6</wrong>
    <wrong claim="Blair.starting-force=2" why="That is the Ensign's power.">2</wrong>
    <explanation>A Lieutenant Commander starts with 4 (campaign:rank/lieutenant-commander) and has
      no earlier power (campaign:points/one-power).</explanation>
    <situation>
      <campaign type="points"/>
      <player name="Alex"/>
      <player name="Blair" points="350"/>
      <seat dark="Alex" light="Blair"/>
    </situation>
  </question>

  <question id="campaign:q/light-commodore-starts" type="boolean" level="apprentice" difficulty="1"
            topics="ranks" cites="campaign:rank/commodore campaign:house/commodores">
    <text>Alex, a Rear Admiral, plays Dark. Blair, a Commodore, plays Light. By house rule a
      Commodore's power works on either side. True or false: Alex takes the first turn.</text>
    <hint>Alex was a Commodore once. Does that matter now?</hint>
    <right claim="campaign.first=Blair">False</right>
    <wrong why="Alex lost the Commodore's power on promotion, and Blair's overrides Dark's usual start.">True</wrong>
    <explanation>Only Blair is a Commodore now (campaign:points/one-power), so Blair goes first,
      even as Light (campaign:house/commodores).</explanation>
    <situation>
      <campaign type="points"/>
      <player name="Alex" points="850"/>
      <player name="Blair" points="650"/>
      <seat dark="Alex" light="Blair"/>
    </situation>
  </question>

  <question id="campaign:q/both-pass-1000" type="choice" level="two" difficulty="3"
            topics="points" cites="campaign:points/victory campaign:house/past-1000">
    <text>By house rule, 1,000 points or more wins, and if both players get there in one game the
      higher total wins. Alex has 960 points and Blair 992. Alex beats Blair; Alex's Lost Pile has
      36 cards and Blair's has 45. Who wins the campaign?</text>
    <hint>Score both players before you compare.</hint>
    <right claim="campaign.winner=Blair Blair.points=1010">Blair, with 1,010</right>
    <wrong claim="campaign.winner=Alex"
           why="Both score at the same time, and Blair's total is higher.">Alex, with 1,005</wrong>
    <wrong claim="campaign.winner=Blair Blair.points=1028"
           why="As the loser, Blair scores half of 36.">Blair, with 1,028</wrong>
    <wrong claim="campaign.winner=none" why="A total need not be exactly 1,000.">Nobody so far</wrong>
    <explanation>Alex reaches 960 + 45 = 1,005 and Blair 992 + 18 = 1,010. The game's winner matters
      only when totals are equal (campaign:house/past-1000).</explanation>
    <situation>
      <campaign type="points"/>
      <player name="Alex" points="960"/>
      <player name="Blair" points="992"/>
      <game winner="Alex" loser="Blair" winner-lost="36" loser-lost="45"/>
    </situation>
  </question>

  <question id="campaign:q/rank-order" type="order" level="apprentice" difficulty="2"
            topics="ranks" cites="campaign:points/ranks campaign:house/admirals">
    <text>Put these ranks of the points campaign in order, lowest first.</text>
    <hint>Cheung's table does not follow naval custom all the way.</hint>
    <item>Commander</item>
    <item>Captain</item>
    <item>Commodore</item>
    <item>Vice Admiral</item>
    <item>Rear Admiral</item>
    <explanation>They start at 401, 501, 601, 701 and 801 points (campaign:points/ranks). Rear
      Admiral is above Vice Admiral here.</explanation>
  </question>

  <question id="campaign:q/character-powers" type="multi" level="one" difficulty="2"
            topics="ranks" cites="campaign:rank/lieutenant campaign:rank/commander
                   campaign:rank/rear-admiral">
    <text>Which of these ranks have a power that starts a game with a character?</text>
    <hint>The other powers are about Force, going first and a free deployment.</hint>
    <right>Lieutenant</right>
    <right>Commander</right>
    <right>Rear Admiral</right>
    <wrong why="This rank starts with 4 extra Force.">Lieutenant Commander</wrong>
    <wrong why="An Admiral deploys one card for free, but starts with nothing extra.">Admiral</wrong>
    <explanation>A Lieutenant has an ability 2 character in hand (campaign:rank/lieutenant), a
      Commander has one with power and ability under 3 (campaign:rank/commander), and a Rear Admiral
      has one in hand (campaign:rank/rear-admiral).</explanation>
  </question>

  <question id="campaign:q/three-goals" type="choice" level="apprentice" difficulty="1"
            topics="general" cites="campaign:general campaign:tiles/victory">
    <text>Your group wants a campaign that ends when the whole board has been claimed. Which of Ben
      Cheung's campaigns is that?</text>
    <hint>One ends on a score, one on a share of the map, and one on a full board.</hint>
    <right>The tile campaign</right>
    <wrong why="That one ends as soon as a player controls 70% of the systems.">The territory campaign</wrong>
    <wrong why="That one has no board, and ends at 1,000 points.">The points campaign</wrong>
    <explanation>The tile campaign runs until the board is full, and the most tiles win
      (campaign:tiles/victory).</explanation>
  </question>
</questions>
