<?xml version="1.0" encoding="UTF-8"?>
<questions game="swu">
  <question id="swu:q/constructed-what-it-means" type="choice" level="apprentice" difficulty="1"
            topics="formats" cites="swu:9.1.2 swu:10.1.2">
    <text>What makes a format "constructed"?</text>
    <hint>When and from what is the deck built?</hint>
    <right>Decks are built beforehand from players' collections</right>
    <wrong why="That describes a limited format.">
      Decks are built at the event from packs opened there</wrong>
    <wrong why="That is Premier's card pool. Eternal is constructed too.">
      Decks may use only the two latest rotation symbols</wrong>
    <wrong why="Starter decks follow Premier, but players may build their own.">
      Decks are played just as they come in a starter product</wrong>
    <explanation>In a constructed format, players bring decks made in advance from their own cards
      (9.1.2).</explanation>
  </question>

  <question id="swu:q/premier-minimum-size" type="number" level="apprentice" difficulty="1"
            topics="formats" cites="swu:9.2.2a">
    <text>Alex hands in a Premier deck of the smallest legal size, with no sideboard and a base that
      has no ability. Counting the leader and the base, how many cards is that?</text>
    <hint>Are those two inside the minimum?</hint>
    <right>52</right>
    <wrong why="The 50 are units, events and upgrades. The leader and base are extra.">50</wrong>
    <wrong why="The minimum is 50 other cards, not 60.">62</wrong>
    <explanation>A deck has one leader, one base and at least 50 other cards (9.2.2a).</explanation>
  </question>

  <question id="swu:q/premier-which-decks-are-legal" type="multi" level="one" difficulty="2"
            topics="formats" cites="swu:9.2.2a swu:9.2.2b swu:9.2.2c swu:8.5.2">
    <text>Each of these Premier decks has one leader, one base with no ability, and only cards from
      the legal pool. Which are legal?</text>
    <hint>Check the size, the copies and the sideboard.</hint>
    <right>75 cards and no sideboard</right>
    <right>50 cards and a sideboard of 4</right>
    <right>50 cards, with three each of two Luke Skywalker units that have different
      subtitles</right>
    <wrong why="The sideboard does not count toward the 50.">48 cards and a sideboard of 10</wrong>
    <wrong why="The limit of three applies whether or not a card is unique.">
      50 cards, with four copies of a non-unique unit</wrong>
    <explanation>There must be 50 or more cards (9.2.2a), with at most three copies of each
      (9.2.2b), and a sideboard may have up to 10 (9.2.2c). Cards that merely share a name are not
      copies (8.5.2).</explanation>
  </question>

  <question id="swu:q/premier-unique-three-copies" type="boolean" level="apprentice" difficulty="1"
            topics="formats uniqueness" cites="swu:9.2.2b swu:8.5.5">
    <text>True or false: a Premier deck may hold only one copy of a unit that has the unique
      icon.</text>
    <hint>Where does uniqueness apply?</hint>
    <right>False</right>
    <wrong why="Uniqueness limits the copies that a player controls in play, not those in a deck.">
      True</wrong>
    <explanation>Up to three copies of any unit, event or upgrade are allowed, unique or not
      (9.2.2b, 8.5.5).</explanation>
  </question>

  <question id="swu:q/premier-sideboard-size" type="number" level="apprentice" difficulty="1"
            topics="formats" cites="swu:9.2.2c">
    <text>What is the largest number of cards that the sideboard of an Eternal deck can have?</text>
    <hint>It is the same as in Premier.</hint>
    <right>10</right>
    <wrong why="That is the limit in some other card games.">15</wrong>
    <wrong why="It is Trilogy that has no sideboards.">0</wrong>
    <explanation>Premier and Eternal decks may each have a sideboard of up to 10 cards
      (9.2.2c).</explanation>
  </question>

  <question id="swu:q/premier-card-pool" type="choice" level="one" difficulty="1" topics="formats"
            cites="swu:9.2.2d">
    <text>Suspensions aside, which cards are legal in Premier?</text>
    <hint>Look at the middle of the credit line.</hint>
    <right>Those released with one of the two latest rotation symbols</right>
    <wrong why="Legality goes by rotation symbol, not by a count of sets.">
      Those released in one of the two most recent booster sets</wrong>
    <wrong why="The symbol before it is legal as well.">
      Those released with the single most recent rotation symbol</wrong>
    <wrong why="That is the Eternal pool.">
      All those released since the game began, whatever the symbol</wrong>
    <explanation>Premier takes cards released with either of the two most recent rotation symbols,
      and Eternal takes every released card (9.2.2d).</explanation>
  </question>

  <question id="swu:q/premier-suspension-per-format" type="boolean" level="one" difficulty="2"
            topics="formats" cites="swu:9.2.2d">
    <text>True or false: a card can be suspended in Premier and still be legal in Eternal.</text>
    <hint>Is there one list or two?</hint>
    <right>True</right>
    <wrong why="A suspension may cover either format, or both.">False</wrong>
    <explanation>Cards are suspended individually from one format or from both
      (9.2.2d).</explanation>
  </question>

  <question id="swu:q/premier-base-changes-minimum" type="number" level="two" difficulty="2"
            topics="formats bases" cites="swu:9.2.2a swu:3.2.1a">
    <text>Blair's Eternal deck uses the base Data Vault, whose text raises the minimum deck size by
      10. Not counting the leader and base, how many cards must the deck have at least?</text>
    <hint>Which prevails, the base or the format?</hint>
    <right>60</right>
    <wrong why="A base's text overrides the usual deckbuilding limits.">50</wrong>
    <explanation>The usual minimum is 50 (9.2.2a), and a base that changes deck construction does so
      in any format (3.2.1a).</explanation>
    <card>Data Vault</card>
  </question>

  <question id="swu:q/trilogy-shared-limits" type="multi" level="one" difficulty="2"
            topics="formats" cites="swu:9.3.2b swu:9.3.2c">
    <text>Which of these make a player's set of three Trilogy decks illegal?</text>
    <hint>Treat the three decks as one.</hint>
    <right>Two decks have two copies each of Vanquish</right>
    <right>Two decks use copies of the same base</right>
    <right>One deck comes with a sideboard</right>
    <wrong why="That is three in all, which is the limit.">Each deck has one copy of Wampa</wrong>
    <wrong why="Only copies of a leader are forbidden.">
      Two decks have leaders with the same aspects</wrong>
    <explanation>Across all three decks there may be one copy of any leader or base and three of any
      other card (9.3.2b), and there are no sideboards (9.3.2c).</explanation>
    <card>Vanquish</card>
    <card>Wampa</card>
  </question>

  <question id="swu:q/trilogy-card-pool" type="boolean" level="one" difficulty="1" topics="formats"
            cites="swu:9.3.2d">
    <text>True or false: Trilogy has a suspension list of its own.</text>
    <hint>Where does its card pool come from?</hint>
    <right>False</right>
    <wrong why="It borrows the pool of Premier or of Eternal.">True</wrong>
    <explanation>Trilogy has no pool or suspension list of its own, and is played with that of
      Premier or Eternal (9.3.2d).</explanation>
  </question>

  <question id="swu:q/trilogy-ban-phase" type="order" level="one" difficulty="2" topics="formats"
            cites="swu:9.3.3a">
    <text>Put the start of a Trilogy match in order.</text>
    <hint>Nobody picks a deck before knowing what is left.</hint>
    <item>Each player presents three leader and base pairs</item>
    <item>Each secretly picks an opposing deck to ban</item>
    <item>The bans are revealed together</item>
    <item>Each secretly picks a deck for game 1</item>
    <item>The decks for game 1 are revealed together</item>
    <explanation>The Ban Phase comes first, and both the bans and the first decks are chosen in
      secret and shown at once (9.3.3a).</explanation>
  </question>

  <question id="swu:q/trilogy-game-two" type="choice" level="one" difficulty="2" topics="formats"
            cites="swu:9.3.3b swu:9.3.3c">
    <text>Alex wins game 1 of a Trilogy match against Blair. Which decks are played in game
      2?</text>
    <hint>A player has to win with two different decks.</hint>
    <right>Alex must change decks; Blair may keep or change</right>
    <wrong why="A deck that wins is put aside for the rest of the match.">
      Alex must keep the deck; Blair may keep or change</wrong>
    <wrong why="It is the winning deck that is retired, not the losing one.">
      Alex may keep or change; Blair must change decks</wrong>
    <wrong why="The loser may play the same deck again.">
      Both players must change to their other unbanned deck</wrong>
    <explanation>The winning deck becomes unavailable (9.3.3b), which leaves Alex one. Blair may use
      either unbanned deck (9.3.3c).</explanation>
  </question>

  <question id="swu:q/trilogy-drawn-game" type="choice" level="two" difficulty="2" topics="formats"
            cites="swu:9.3.3b">
    <text>Both bases fall at once in game 1 of a Trilogy match. What do the Comprehensive Rules have
      the players do?</text>
    <hint>Has either deck won?</hint>
    <right>Play the game again, each with the same deck as before</right>
    <wrong why="Only a winning deck is put aside.">
      Put both decks aside and play the other two</wrong>
    <wrong why="There is no new choice after a draw.">
      Choose decks again in secret, and play on</wrong>
    <wrong why="The bans last for the whole match.">Start over with a fresh Ban Phase</wrong>
    <explanation>A drawn game is replayed with the same decks (9.3.3b).</explanation>
  </question>

  <question id="swu:q/limited-same-game-rules" type="boolean" level="apprentice" difficulty="1"
            topics="formats aspects" cites="swu:10.1.3 swu:10.3.2f">
    <text>True or false: the aspect penalty applies in sealed and draft games just as it does in
      Premier.</text>
    <hint>What do the limited formats change?</hint>
    <right>True</right>
    <wrong why="They change how decks are built, and waive no penalty.">False</wrong>
    <explanation>All the Comprehensive Rules apply to limited formats unless something says
      otherwise (10.1.3).</explanation>
  </question>

  <question id="swu:q/sealed-packs" type="number" level="apprentice" difficulty="1"
            topics="formats" cites="swu:10.2.1a">
    <text>According to the Comprehensive Rules, how many booster packs does each player open for
      sealed?</text>
    <hint>It is also the number of leaders to choose from.</hint>
    <right>6</right>
    <wrong why="Three packs each is a draft.">3</wrong>
    <explanation>Each player opens six packs of one set (10.2.1a).</explanation>
  </question>

  <question id="swu:q/sealed-deck-rules" type="multi" level="one" difficulty="2" topics="formats"
            cites="swu:10.2.2a swu:10.2.2b swu:10.2.2c swu:10.2.2d">
    <text>Alex is building a sealed deck. What do the Comprehensive Rules let Alex do?</text>
    <hint>Only one kind of card can come from outside the packs.</hint>
    <right>Play all five copies of a unit that Alex opened</right>
    <right>Borrow a Common base of that set from a friend</right>
    <right>Play exactly 30 cards besides the leader and base</right>
    <wrong why="The leader must be one of the six that Alex opened.">
      Bring a Common leader of that set from home</wrong>
    <wrong why="A base that was not opened has to be Common.">
      Bring a Rare base of that set from home</wrong>
    <explanation>A sealed deck has 30 or more cards (10.2.2a), with no limit on copies (10.2.2d).
      The leader comes from the packs (10.2.2b), and the base from the packs or the set's Commons
      (10.2.2c).</explanation>
  </question>

  <question id="swu:q/draft-sequence" type="order" level="one" difficulty="1" topics="formats"
            cites="swu:10.3.3a swu:10.3.3b swu:10.3.4a">
    <text>Put the stages of a draft in order.</text>
    <hint>The double-sided cards are dealt with by themselves.</hint>
    <item>Take the leader out of each of the three packs</item>
    <item>Draft the leaders</item>
    <item>Draft the first pack</item>
    <item>Draft the second and third packs</item>
    <item>Build decks</item>
    <explanation>Leaders are drafted before any other card is seen (10.3.3a). Then come the three
      packs in turn, and deckbuilding (10.3.3b).</explanation>
  </question>

  <question id="swu:q/draft-passing-direction" type="multi" level="one" difficulty="2"
            topics="formats" cites="swu:10.3.3a swu:10.3.3b">
    <text>In a draft, which of these are passed to the right?</text>
    <hint>The direction changes at every stage.</hint>
    <right>The leaders</right>
    <right>The second pack</right>
    <wrong why="The first pack goes left, the opposite way to the leaders.">The first pack</wrong>
    <wrong why="The third goes left, like the first.">The third pack</wrong>
    <explanation>Leaders pass right (10.3.3a). The packs go left, right and left
      (10.3.3b).</explanation>
  </question>

  <question id="swu:q/draft-what-is-public" type="choice" level="one" difficulty="2"
            topics="formats information" cites="swu:10.3.2b swu:10.3.2c">
    <text>Halfway through the second pack, Alex asks to see the leaders that Blair has drafted. What
      do the Comprehensive Rules say?</text>
    <hint>Can a leader be put face down?</hint>
    <right>Alex may see them at any time</right>
    <wrong why="The right to ask is not limited to any moment.">
      Alex may see them only between packs</wrong>
    <wrong why="Leaders are the exception, being double-sided.">
      They are secret, like the rest of Blair's picks</wrong>
    <wrong why="They are public to the whole table.">
      Only the players next to Blair may see them</wrong>
    <explanation>Leaders are public during a draft, and a player may ask to see another's at any
      time (10.3.2b).</explanation>
  </question>

  <question id="swu:q/draft-handling-picks" type="multi" level="two" difficulty="2"
            topics="formats information" cites="swu:10.3.2b swu:10.3.2c swu:10.3.2f">
    <text>Under the Comprehensive Rules, what may a player do during a draft?</text>
    <hint>Secrecy is required, and aspects are not.</hint>
    <right>Look through their own earlier picks</right>
    <right>Pick a card that matches none of their leaders' aspects</right>
    <wrong why="Single-sided cards must be kept hidden.">
      Show a neighbor the pack that they are picking from</wrong>
    <wrong why="A draft pool may not be mixed with the cards being drafted.">
      Hold their earlier picks together with the current pack</wrong>
    <explanation>Players may view their own pool but not mix or show it (10.3.2c), may not show a
      pack (10.3.2b), and may pick any card (10.3.2f).</explanation>
  </question>

  <question id="swu:q/draft-common-base" type="choice" level="one" difficulty="2"
            topics="formats bases" cites="swu:10.3.2e swu:10.3.4c">
    <text>The leaders have been drafted, and Blair finds a Common base in the first pack. What
      should happen to it?</text>
    <hint>Does anyone need to spend a pick on one?</hint>
    <right>It is set aside, and nobody drafts it</right>
    <wrong why="Common bases and tokens are taken out before the picks.">
      It is drafted like any other card</wrong>
    <wrong why="Any Common base of the set may be used, or a drafted base.">
      Blair must use it as the deck's base</wrong>
    <wrong why="Only leaders have a draft of their own.">
      It is passed to the right, like a leader</wrong>
    <explanation>Common bases and tokens are set aside (10.3.2e). Players may use any Common base of
      the set anyway (10.3.4c).</explanation>
  </question>

  <question id="swu:q/draft-leader-choice" type="boolean" level="one" difficulty="1"
            topics="formats leaders" cites="swu:10.3.4b swu:10.3.3a">
    <text>Alex opened a leader, passed it on in the leader draft, and now finds that it would suit
      the deck best. True or false: Alex may use a borrowed copy of it.</text>
    <hint>Compare the rule for Common bases.</hint>
    <right>False</right>
    <wrong why="Only a Common base may be borrowed. Opening a leader gives no claim to it.">
      True</wrong>
    <explanation>The leader must be one of the three that the player drafted
      (10.3.4b).</explanation>
  </question>

  <question id="swu:q/draft-minimum-size" type="number" level="apprentice" difficulty="1"
            topics="formats" cites="swu:10.3.4a">
    <text>Besides its leader and a base with no ability, how many cards does a draft deck need at
      least?</text>
    <hint>It is the same as for sealed.</hint>
    <right>30</right>
    <wrong why="That is the limited minimum in some other card games.">40</wrong>
    <wrong why="That is the minimum for Premier and Eternal.">50</wrong>
    <explanation>A draft deck has one leader, one base and 30 or more other cards
      (10.3.4a).</explanation>
  </question>
</questions>
