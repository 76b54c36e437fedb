<?xml version="1.0" encoding="UTF-8"?>
<questions game="swu">
  <question id="swu:q/policy-prerelease-card" type="boolean" level="apprentice" difficulty="1"
            topics="materials" cites="swu:tournament/4.1">
    <text>Alex opened a brand-new card at Saturday's Prerelease. The set comes out next Friday. True
      or false: Alex may play it in Tuesday's Premier Weekly Play.</text>
    <hint>When does a set become legal?</hint>
    <right>False</right>
    <wrong why="Until release day, Prerelease cards are legal only in the event where they were obtained.">
      True</wrong>
    <explanation>New cards become legal on the set's official release day (Regulations
      4.1).</explanation>
  </question>

  <question id="swu:q/policy-old-printing" type="boolean" level="one" difficulty="1"
            topics="materials formats" cites="swu:tournament/4.1">
    <text>Blair's copy of a card is from a set that is not Premier-legal, but a card with the same
      title and subtitle is in a set that is. True or false: Blair may play the old copy in
      Premier.</text>
    <hint>Does legality follow the printing or the name?</hint>
    <right>True</right>
    <wrong why="Any official card that shares its title and subtitle with a Premier-legal card is legal.">
      False</wrong>
    <explanation>Legality goes by title and subtitle, not by printing (Regulations
      4.1).</explanation>
  </question>

  <question id="swu:q/policy-legal-cards" type="multi" level="one" difficulty="2" topics="materials"
            cites="swu:tournament/4.1 swu:tournament/4.1.1 swu:tournament/4.1.2">
    <text>You find these copies of otherwise legal cards in a deck. Which may be played?</text>
    <hint>Only one kind of personal touch is allowed.</hint>
    <right>A French copy in an otherwise English deck</right>
    <right>A copy autographed on the front by its artist</right>
    <right>A copy stamped by staff at a Competitive limited event</right>
    <wrong why="No alteration but an autograph is allowed, at any tier.">
      A copy whose art has been extended with paint</wrong>
    <wrong why="Demo and Beta cards are never legal.">
      A copy labelled "Demo", with the same text as the real card</wrong>
    <explanation>Any language, autographs and tournament stamps are fine. Other alterations and Demo
      cards are not (Regulations 4.1, 4.1.1, 4.1.2).</explanation>
  </question>

  <question id="swu:q/policy-translation-differs" type="choice" level="apprentice" difficulty="1"
            topics="materials" cites="swu:tournament/4.1.1">
    <text>At an event in Spain, Alex's German card seems to say something different from Blair's
      Spanish copy. Which text do you rule by?</text>
    <hint>One version is the reference everywhere.</hint>
    <right>The official English text</right>
    <wrong why="A translation never overrides the English text.">
      The text on the card that was played</wrong>
    <wrong why="The event's location does not matter.">
      The text in the language of the host country</wrong>
    <explanation>Rulings on a card's effects rest on its official English version (Regulations
      4.1.1).</explanation>
  </question>

  <question id="swu:q/policy-proxy-grounds" type="multi" level="one" difficulty="2"
            topics="materials" cites="swu:tournament/4.1.3">
    <text>Which of these players can be given a judge proxy?</text>
    <hint>What happened, and when?</hint>
    <right>One whose card was soaked by a neighbor's spilled drink in round two</right>
    <right>One whose card went missing between rounds three and four</right>
    <right>One who opened a damaged card in this event's Sealed pool</right>
    <wrong why="There is no proxy for a card that the player does not have at the event.">
      One who owns the card but left it at home</wrong>
    <wrong why="Deliberate or negligent damage does not qualify.">
      One who crumpled their own card after a loss</wrong>
    <explanation>Proxies cover accidental damage or loss during this event, damaged limited product
      and unavoidable manufacturing defects (Regulations 4.1.3).</explanation>
  </question>

  <question id="swu:q/policy-proxy-next-week" type="boolean" level="one" difficulty="1"
            topics="materials" cites="swu:tournament/4.1.3">
    <text>Alex has a proxy signed and dated by the Head Judge of last week's tournament. True or
      false: it is good for today's event too.</text>
    <hint>Why is a proxy dated?</hint>
    <right>False</right>
    <wrong why="A judge proxy lasts only for the tournament in which it was issued.">True</wrong>
    <explanation>A proxy expires with its tournament (Regulations 4.1.3).</explanation>
  </question>

  <question id="swu:q/policy-unknowing-counterfeit" type="choice" level="one" difficulty="2"
            topics="materials" cites="swu:tournament/4.1.4">
    <text>A deck check at a Competitive event finds a counterfeit card. You are satisfied that Blair
      bought it believing it was real. How is it treated?</text>
    <hint>Knowledge is what separates two infractions.</hint>
    <right>As a Deck Error, since Blair did not know</right>
    <wrong why="Cheating requires the player to know.">
      As Cheating, since counterfeits are banned</wrong>
    <wrong why="The card is still illegal in the deck.">
      As no infraction, since Blair acted honestly</wrong>
    <wrong why="Owning the real card does not make a counterfeit playable.">
      As legal, if Blair owns a real copy too</wrong>
    <explanation>Playing a counterfeit unknowingly is a Deck Error (Regulations
      4.1.4).</explanation>
  </question>

  <question id="swu:q/policy-miscut" type="choice" level="one" difficulty="3" topics="materials"
            cites="swu:tournament/4.1.5">
    <text>Alex has a badly miscut card. It shows one card's full name and subtitle, and most of the
      art and rules text of its neighbor on the sheet, but not that card's name. What is it?</text>
    <hint>One feature identifies a misaligned card.</hint>
    <right>The card whose name and subtitle it shows</right>
    <wrong why="Area does not decide it.">The card that takes up more of its printed face</wrong>
    <wrong why="A player may not use the ambiguity.">
      Whichever of the two Alex wrote on the decklist</wrong>
    <wrong why="That is so only if it shows no full name, or more than one.">
      Not a card at all, as no miscut is tournament legal</wrong>
    <explanation>A misaligned card is the one whose full name and subtitle appear on it, with the
      Head Judge as final authority (Regulations 4.1.5).</explanation>
  </question>

  <question id="swu:q/policy-unsleeved-weekly" type="boolean" level="apprentice" difficulty="1"
            topics="materials relaxed" cites="swu:tournament/3.3.4 swu:tournament/4.2">
    <text>A newcomer arrives at Weekly Play with an unsleeved deck. True or false: they may play it
      as it is.</text>
    <hint>Which tiers require sleeves?</hint>
    <right>True</right>
    <wrong why="Sleeves are mandatory only at Competitive and Master events.">False</wrong>
    <explanation>At Relaxed and Casual events sleeves are encouraged but optional (Regulations
      3.3.4).</explanation>
  </question>

  <question id="swu:q/policy-double-sleeving" type="choice" level="one" difficulty="1"
            topics="materials" cites="swu:tournament/4.2">
    <text>Blair wants to add clear inner sleeves to the six most valuable cards in a sleeved deck,
      and leave the rest single sleeved. May Blair do so?</text>
    <hint>Could those six be told from the others?</hint>
    <right>No: every card in the deck must be sleeved in the same way</right>
    <wrong why="They must be clear, and also on every card.">
      Yes, because the inner sleeves are completely clear</wrong>
    <wrong why="An opponent can't waive this.">Yes, if the opponent is told before the match</wrong>
    <wrong why="It is allowed when done to the whole deck.">
      No: double sleeving is never allowed in a tournament</wrong>
    <explanation>Double or triple sleeving needs clear, unmarked extra sleeves and the same
      treatment for every card (Regulations 4.2).</explanation>
  </question>

  <question id="swu:q/policy-stream-accessories" type="multi" level="one" difficulty="2"
            topics="materials" cites="swu:tournament/4.2 swu:tournament/4.3">
    <text>Alex's match is picked for an official stream. Which of these may Alex use there?</text>
    <hint>There are two safe kinds.</hint>
    <right>Plain black sleeves</right>
    <right>An officially licensed Star Wars: Unlimited mat</right>
    <wrong why="On an official stream, art must be officially licensed for this game.">
      A mat with tasteful Star Wars fan art</wrong>
    <wrong why="They must be a solid color or licensed Star Wars: Unlimited sleeves.">
      Art sleeves from another card game</wrong>
    <explanation>On official streams and recordings, sleeves and mats are plain solid colors or
      licensed Star Wars: Unlimited products (Regulations 4.2, 4.3).</explanation>
  </question>

  <question id="swu:q/policy-dice-for-damage" type="boolean" level="apprentice" difficulty="1"
            topics="materials" cites="swu:tournament/3.3.5">
    <text>Blair tracks damage with dice, and the totals are always easy to read. True or false: that
      is allowed, even at a Competitive event.</text>
    <hint>What matters about any tracking method?</hint>
    <right>True</right>
    <wrong why="Official counters are not required, provided that the game state is clear.">
      False</wrong>
    <explanation>Dice and other methods are fine if the game state stays clear to all players
      (Regulations 3.3.5).</explanation>
  </question>

  <question id="swu:q/policy-deck-box-extras" type="choice" level="one" difficulty="2"
            topics="materials" cites="swu:tournament/3.3.2">
    <text>At a Competitive event, Alex keeps three playable trade cards from home in the same
      compartment as a 10-card sideboard. Alex did not present the sideboard facedown before the
      match. How are the three treated?</text>
    <hint>Check the list of exceptions.</hint>
    <right>As part of the sideboard, making it too large</right>
    <wrong why="Extra cards in the box count whether or not they are listed.">
      As irrelevant, since they are not on the decklist</wrong>
    <wrong why="They count toward the sideboard.">As part of the draw deck</wrong>
    <wrong why="Sleeve color is not among the deck box exceptions.">
      As exempt, if they are in different sleeves</wrong>
    <explanation>Extra cards in a deck box count as sideboard unless an exception applies
      (Regulations 3.3.2), so Alex's has 13.</explanation>
  </question>

  <question id="swu:q/policy-change-list" type="boolean" level="one" difficulty="1"
            topics="materials" cites="swu:tournament/3.3.3">
    <text>Blair's paper decklist has been accepted, but round one has not begun. True or false:
      Blair may still change one card on it.</text>
    <hint>When does a paper list lock?</hint>
    <right>False</right>
    <wrong why="A paper list can't be altered once it has been accepted.">True</wrong>
    <explanation>Paper lists lock on acceptance, and digital ones at the deadline (Regulations
      3.3.3).</explanation>
  </question>

  <question id="swu:q/policy-open-list-notes" type="choice" level="one" difficulty="2"
            topics="materials" cites="swu:tournament/5.10">
    <text>In a top cut with open decklists, Alex wants to jot down Blair's events. When may Alex do
      so?</text>
    <hint>The review takes place before the match.</hint>
    <right>From memory, after putting the list away and presenting</right>
    <wrong why="No notes may be taken during the review.">
      While reading the list, within the three minutes allowed for it</wrong>
    <wrong why="The list is not available during the match.">
      At any time, since the list stays on the table all match</wrong>
    <wrong why="Notes from memory are allowed afterward.">
      Never, because decklist contents can't go in notes</wrong>
    <explanation>Players get three minutes to read, without notes. After putting the list away and
      presenting their deck they may write from memory (Regulations 5.10).</explanation>
  </question>

  <question id="swu:q/policy-deck-check-too-late" type="choice" level="one" difficulty="2"
            topics="materials" cites="swu:tournament/5.11">
    <text>You reach the table for a routine deck check and find that both players have drawn their
      opening hands and are deciding on mulligans. What do you do?</text>
    <hint>There is a point after which routine checks stop.</hint>
    <right>Leave them to play, and check a different table instead</right>
    <wrong why="That would erase hands and mulligan decisions.">
      Take the decks and let them draw new hands afterward</wrong>
    <wrong why="A routine check should not be made once hands are drawn.">
      Check the decks, leaving the hands facedown on the table</wrong>
    <explanation>A routine check is made on presented decks, before either player has drawn an
      opening hand (Regulations 5.11).</explanation>
  </question>

  <question id="swu:q/policy-deck-check-share" type="number" level="one" difficulty="1"
            topics="materials" cites="swu:tournament/5.11">
    <text>You are planning deck checks for a Competitive event with 120 players. About how many
      decks should be checked over the tournament?</text>
    <hint>The target is a percentage of all decks.</hint>
    <right>12</right>
    <wrong why="The top cut should be checked too, but the target is about 10% of all decks.">
      8</wrong>
    <wrong why="That is a quarter; the target is about 10%.">30</wrong>
    <explanation>Judges aim for about 10% of all decks (Regulations 5.11).</explanation>
  </question>

  <question id="swu:q/policy-courtesy-check" type="choice" level="one" difficulty="3"
            topics="materials" cites="swu:tournament/5.11.1">
    <text>Courtesy checks before the top eight show that Alex has some worn sleeves, with no sign of
      intent, and that Blair's decklist is illegal. Who is penalized?</text>
    <hint>These decks were not presented for a match. Was the list submitted?</hint>
    <right>Only Blair</right>
    <wrong why="Marked cards found in a courtesy check are just corrected.">Only Alex</wrong>
    <wrong why="Alex's deck was not presented for a match, so it draws no penalty.">
      Both players</wrong>
    <wrong why="Decklist problems are still penalized.">Neither player</wrong>
    <explanation>A courtesy check corrects deck problems and marked cards without penalty. Decklist
      problems are penalized as usual, with a Game Loss applying to the first game of the top cut
      (Regulations 5.11.1).</explanation>
  </question>

  <question id="swu:q/policy-copies-with-sideboard" type="number" level="apprentice" difficulty="1"
            topics="formats materials" cites="swu:tournament/9.1.1">
    <text>Alex's Premier deck has two regular copies of a unit, and one Hyperspace foil of the same
      name and subtitle. How many more copies may Alex put in the sideboard?</text>
    <hint>What does the limit cover?</hint>
    <right>0</right>
    <wrong why="A different treatment is still a copy, so Alex already has three.">1</wrong>
    <wrong why="The limit covers the deck and sideboard together.">3</wrong>
    <explanation>Three copies is the limit across draw deck and sideboard, whatever their art or
      foiling (Regulations 9.1.1).</explanation>
  </question>

  <question id="swu:q/policy-premier-sideboard" type="multi" level="apprentice" difficulty="2"
            topics="formats materials" cites="swu:tournament/9.1.1">
    <text>Which of these Premier registrations are legal? Each has one leader and one base, and
      respects the copy limit.</text>
    <hint>One size is a minimum and the other a maximum.</hint>
    <right>A 50-card deck and no sideboard</right>
    <right>A 54-card deck and a 10-card sideboard</right>
    <wrong why="The draw deck itself needs 50 cards.">
      A 48-card deck, which the leader and base bring to 50</wrong>
    <wrong why="Leaders and bases can't be in a sideboard.">
      A 50-card deck, with a second base in the sideboard</wrong>
    <wrong why="The maximum is 10.">A 50-card deck and a 15-card sideboard</wrong>
    <explanation>Premier needs at least 50 cards in the draw deck and allows up to 10 in the
      sideboard, none of them leaders or bases (Regulations 9.1.1).</explanation>
  </question>

  <question id="swu:q/policy-trilogy-copies" type="number" level="one" difficulty="2"
            topics="formats" cites="swu:tournament/9.1.3">
    <text>Blair's first Trilogy deck has two copies of an event. How many copies may the other two
      decks hold between them?</text>
    <hint>The three decks are treated as one.</hint>
    <right>1</right>
    <wrong why="The limit of three is shared by all three decks.">3</wrong>
    <wrong why="Each deck does not get its own three.">6</wrong>
    <wrong why="A card may appear in several decks, within the shared limit.">0</wrong>
    <explanation>The copy limit applies to all three decks combined (Regulations
      9.1.3).</explanation>
  </question>

  <question id="swu:q/policy-trilogy-winning-deck" type="choice" level="one" difficulty="2"
            topics="formats" cites="swu:tournament/9.1.3.1">
    <text>Alex wins game one of a Trilogy match. Which deck does Alex play in game two?</text>
    <hint>What happens to a deck that wins?</hint>
    <right>The one deck that has neither been banned nor won a game</right>
    <wrong why="A winning deck is retired for the match.">
      The same deck, which Alex keeps until it loses</wrong>
    <wrong why="Only the loser has that choice.">
      Either of the two decks that were not banned</wrong>
    <wrong why="A ban lasts the whole match.">The banned deck, which now becomes available</wrong>
    <explanation>One deck is banned and the winning deck is put aside, leaving Alex with one
      (Regulations 9.1.3.1).</explanation>
  </question>

  <question id="swu:q/policy-sealed-pool-use" type="multi" level="apprentice" difficulty="2"
            topics="formats" cites="swu:tournament/9.2.1">
    <text>Alex is building a Sealed deck at a Prerelease. Which of these are allowed?</text>
    <hint>Almost everything must come from the product provided.</hint>
    <right>Playing all four opened copies of one unit</right>
    <right>Using a common base from the set that Alex did not open</right>
    <right>Using a promo leader from the Prerelease Box</right>
    <wrong why="Decks are built from the player's own pool.">
      Swapping unwanted cards with a neighbor</wrong>
    <wrong why="The minimum is 30.">Playing a 25-card draw deck</wrong>
    <explanation>Limited decks have at least 30 cards, no copy limit and any common base of the set;
      Prereleases also allow the promo leaders (Regulations 9.2.1).</explanation>
  </question>

  <question id="swu:q/policy-rebuild-between-rounds" type="choice" level="one" difficulty="2"
            topics="formats relaxed" cites="swu:tournament/9.2.1 swu:tournament/6.4">
    <text>After round one of a Sealed event, Blair wants to start the next match with a different
      leader and different aspects from the same pool. Where is that allowed?</text>
    <hint>The tiers differ on this.</hint>
    <right>At a Relaxed event, but not at a Competitive one</right>
    <wrong why="At Competitive each match starts with the original deck.">
      At both tiers, since the whole pool is a sideboard</wrong>
    <wrong why="Leaders can change, and Relaxed players may rebuild between rounds.">
      At neither tier, because the leader is fixed</wrong>
    <wrong why="It is the other way around.">At Competitive, but not at Relaxed</wrong>
    <explanation>Relaxed limited players may rebuild between rounds. At Competitive they may change
      only by sideboarding within a match (Regulations 9.2.1).</explanation>
  </question>

  <question id="swu:q/policy-draft-directions" type="choice" level="apprentice" difficulty="1"
            topics="formats" cites="swu:tournament/9.2.4.2 swu:tournament/9.2.4.3">
    <text>You are explaining a draft to a new pod. Which way do the cards go?</text>
    <hint>The leaders and the first pack go opposite ways.</hint>
    <right>Leaders right; packs left, right, left</right>
    <wrong why="Leaders are passed to the right.">Leaders left; packs left, right, left</wrong>
    <wrong why="The first pack goes left.">Leaders right; packs right, left, right</wrong>
    <wrong why="Both are reversed.">Leaders left; packs right, left, right</wrong>
    <explanation>Leaders pass to the right (Regulations 9.2.4.2). Packs then go left, right and left
      (9.2.4.3).</explanation>
  </question>

  <question id="swu:q/policy-review-picks" type="choice" level="one" difficulty="2" topics="formats"
            cites="swu:tournament/9.2.4.3 swu:tournament/1">
    <text>In a Competitive draft, Alex wants to look over the cards picked so far. When may Alex do
      so?</text>
    <hint>The Regulations are stricter than the Comprehensive Rules here.</hint>
    <right>Only between packs, for 30 seconds each time</right>
    <wrong why="The Regulations override them at a Competitive event.">
      At any time, as the Comprehensive Rules say</wrong>
    <wrong why="That is the allowance at Casual events.">
      Between picks, as long as it is quick</wrong>
    <wrong why="There is a review period between packs.">Not until deck construction begins</wrong>
    <explanation>Competitive drafters can't review picks during a pack, and get 30 seconds between
      packs (Regulations 9.2.4.3).</explanation>
  </question>

  <question id="swu:q/policy-drafter-leaves" type="choice" level="one" difficulty="3"
            topics="formats" cites="swu:tournament/9.2.4.3 swu:tournament/9.2.4.4">
    <text>Blair has to leave in the middle of a draft's second pack, and a judge is free. What
      happens?</text>
    <hint>The draft goes on; what would the judge be for?</hint>
    <right>The judge takes the seat and passes packs without picking</right>
    <wrong why="The judge may not pick cards.">
      The judge takes the seat and removes a random card from each pack</wrong>
    <wrong why="The others go on drafting as usual.">
      The pod starts the second pack again with fresh product</wrong>
    <wrong why="Nobody drafts in Blair's place.">
      A spectator takes the seat and finishes Blair's draft</wrong>
    <explanation>The rest keep drafting. A judge sits in only to keep the zones in order
      (Regulations 9.2.4.3).</explanation>
  </question>

  <question id="swu:q/policy-pool-registration" type="order" level="one" difficulty="2"
            topics="formats" cites="swu:tournament/9.2.5.1">
    <text>Put the steps of Competitive Sealed pool registration in order.</text>
    <hint>Each player ends up building from the packs that they opened.</hint>
    <item>Players are seated at random</item>
    <item>Each opens their packs while the player opposite watches</item>
    <item>The two swap pools and register each other's cards</item>
    <item>Each pool goes back to the player who opened it</item>
    <item>Players build and register their decks</item>
    <explanation>Pools are opened under watch, registered by the player opposite and handed back for
      building (Regulations 9.2.5.1).</explanation>
  </question>

  <question id="swu:q/policy-odd-pack" type="choice" level="one" difficulty="1" topics="formats"
            cites="swu:tournament/9.2.3">
    <text>In a Sealed event, Alex opens a booster with an obviously irregular mix: it has no commons
      at all. What must Alex do?</text>
    <hint>Who decides whether it can be used?</hint>
    <right>Tell a judge, and wait for a decision on the pack</right>
    <wrong why="They aren't, but an irregular pack must still be reported.">
      Keep it, since pack contents aren't guaranteed</wrong>
    <wrong why="The Head Judge and organizer decide whether to replace it.">
      Take a replacement pack from the event's supply</wrong>
    <explanation>A player must report irregular product; the Head Judge and Tournament Organizer
      then replace it or allow it (Regulations 9.2.3).</explanation>
  </question>

  <question id="swu:q/policy-twin-suns-deck" type="multi" level="one" difficulty="1"
            topics="formats multiplayer" cites="swu:tournament/9.3.1">
    <text>You are checking a deck for a Twin Suns event. Which of these make it illegal?</text>
    <hint>Think about size, copies, leaders and sideboard.</hint>
    <right>A 60-card draw deck</right>
    <right>Two copies of one event</right>
    <right>One leader that starts with Heroism faceup and one with Villainy</right>
    <wrong why="That set is legal in Twin Suns.">Cards from Spark of Rebellion</wrong>
    <wrong why="Sideboards are not even permitted.">Having no sideboard</wrong>
    <explanation>Twin Suns needs at least 80 cards, one copy of each, and leaders whose starting
      sides don't combine Heroism and Villainy (Regulations 9.3.1).</explanation>
  </question>
</questions>
