<?xml version="1.0" encoding="UTF-8"?>
<syllabus game="campaign">
  <part title="Points">
    <lesson id="campaign-scoring" title="Scoring a game"
            rules="campaign:general campaign:points/winner campaign:points/loser
                   campaign:points/victory">
      Each player scores from the other's Lost Pile. Notice which answers are Ben Cheung's and which
      are house rules.
    </lesson>
    <lesson id="campaign-ranks" title="Ranks and powers" rules="campaign:points/ranks">
      A promotion takes the old power away.
    </lesson>
  </part>
  <part title="Territory">
    <lesson id="campaign-economy" title="Income, research and building"
            rules="campaign:territory/turn campaign:territory/income campaign:territory/research
                   campaign:territory/range campaign:territory/infrastructure
                   campaign:territory/forces">
      Keep the three prices apart: 250 for an upgrade, 380 for range and 150 for infrastructure.
    </lesson>
    <lesson id="campaign-moving" title="Moving"
            rules="campaign:territory/move campaign:territory/simultaneous">
      Everybody moves at once, so look at the map only after all the orders are carried out.
    </lesson>
    <lesson id="campaign-challenges" title="Challenges, capture and winning"
            rules="campaign:territory/challenge campaign:territory/neutral
                   campaign:territory/card-game campaign:territory/resolve
                   campaign:territory/damage campaign:territory/victory">
      The card game only adds a bonus. The totals decide who holds the system.
    </lesson>
  </part>
  <part title="Tiles">
    <lesson id="campaign-tiles" title="The tile campaign" rules="campaign:tiles">
      Watch which squares a round may be played for, and who defends.
    </lesson>
  </part>
</syllabus>
