<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="ar">
  <rule id="swccg:force" title="Life Force, decks and piles" topics="force" page="9-13">
    <text>Cards are the game's energy. They flow from the Reserve Deck to the Force Pile, on to the
      Used Pile and back under the Reserve Deck, and drop out of that circle when they are
      lost.</text>

    <rule id="swccg:force/life-force" title="Life Force" page="9"
          see="swccg:force/losing swccg:destiny/unresolved">
      <text>Your Life Force is the Reserve Deck, Force Pile and Used Pile together, plus any destiny
        card still unresolved and any sabacc hand. When all of it is gone, you have lost the game.
        Your hand, your cards on table and your Lost Pile are no part of it.</text>
      <ask>how do you win or lose the game</ask>
      <ask>do cards in hand count as life force</ask>
      <situation id="swccg:s/last-card" title="A drain takes the last of the Life Force">
        <turn player="dark" phase="control"/>
        <player id="light" reserve="2" hand="3"/>
        <player id="dark" reserve="10"/>
        <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
        <place id="storm" card="Stormtrooper" at="eisley"/>
        <drain at="eisley"/>
        <continue/>
        <choose option="reserve"/>
        <choose option="reserve"/>
        <expect claim="game.winner=dark light.hand=3"/>
      </situation>
    </rule>

    <rule id="swccg:force/reserve-deck" title="Reserve Deck" page="9" see="swccg:turn/starting">
      <text>Once your starting cards are out, the rest of your 60 cards are shuffled and become the
        Reserve Deck. Force is activated from its top, and destiny is drawn from it.</text>
      <ask>how many cards are in a deck</ask>
    </rule>

    <rule id="swccg:force/force-pile" title="Force Pile" page="9"
          see="swccg:activate/activating swccg:draw/drawing">
      <text>Activated cards lie face down in the Force Pile. There they can pay costs, be drawn in
        your draw phase, or simply stay for a later turn.</text>
      <ask>does unspent force carry over to the next turn</ask>
    </rule>

    <rule id="swccg:force/using" title="Using Force and the Used Pile" page="9"
          see="swccg:faq/l1 swccg:timing/costs">
      <text>To use Force, move that many cards, singly and face down, from the top of the Force Pile
        onto the Used Pile. Force is used to pay for an action or because a card says so. Used cards
        are still Life Force.</text>
      <ask>how do I pay a cost</ask>
      <ask>difference between using and losing force</ask>
    </rule>

    <rule id="swccg:force/lost-pile" title="Lost Pile" page="9" see="swccg:force/retrieving">
      <text>Lost cards go face up onto their owner's Lost Pile. They are out of the Life Force, and
        come back only through a card that retrieves them or otherwise reaches in.</text>
      <ask>where do dead characters go</ask>
    </rule>

    <rule id="swccg:force/hand" title="Hand size" page="9">
      <text>You normally begin with 8 cards. After that a hand may be any size.</text>
      <ask>is there a maximum hand size</ask>
    </rule>

    <rule id="swccg:force/recirculating" title="Re-circulating" page="9, 73"
          see="swccg:draw/end-of-turn">
      <text>As every turn finishes, both players slide their whole Used Pile, in its order, under
        their Reserve Deck. This is compulsory, and the opponent may insist on it.</text>
      <text>If you forget, and nobody reminds you before the next action has its result, you wait
        for the end of the following turn.</text>
      <ask>I forgot to recirculate</ask>
      <ask>do I recirculate on my opponent's turn</ask>
      <situation id="swccg:s/force-goes-round" title="Force is activated, used and re-circulated">
        <turn player="dark" phase="activate"/>
        <player id="light" reserve="10"/>
        <player id="dark" reserve="10"/>
        <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
        <hand id="storm" card="Stormtrooper"/>
        <activate count="2"/>
        <continue to="phase"/>
        <continue to="phase"/>
        <deploy card="storm" to="eisley"/>
        <resolve/>
        <expect claim="dark.reserve=8 dark.force=1 dark.used=1"/>
        <continue to="turn"/>
        <expect claim="dark.reserve=9 dark.force=1 dark.used=0 dark.life-force=10"/>
      </situation>
    </rule>

    <rule id="swccg:force/counting" title="Counting a pile" page="9">
      <text>At any time you may count your own deck, pile, hand or stack, keeping it face down, and
        you may ask the opponent for a count of theirs.</text>
      <ask>can I ask how many cards are in the opponent's reserve deck</ask>
    </rule>

    <rule id="swccg:force/looking" title="Looking through a pile" page="9">
      <text>Nobody looks through a deck, pile or stack without a card or rule that allows it. That
        goes for the face-up Lost Pile too. You may, though, examine a card of yours that is stacked
        on or under another card of yours or a location, unless something forbids it.</text>
      <ask>can I look through my lost pile</ask>
    </rule>

    <rule id="swccg:force/shuffling" title="Shuffling" page="9">
      <text>After any shuffle the opponent is offered a cut. "Shuffle, cut, and replace" on an old
        card just means reshuffle.</text>
      <ask>does my opponent get to cut</ask>
    </rule>

    <rule id="swccg:force/empty-pile" title="An empty deck or pile" page="10"
          see="swccg:destiny/failed swccg:timing/implied-target">
      <text>You cannot start an action that would deploy, take, exchange, steal or draw from an
        empty deck or pile, nor one that would search, look at, reveal or shuffle it. "About to
        draw" text needs a card in the Reserve Deck. One card is enough to begin: then do as much as
        you can.</text>
      <item>A destiny draw is still attempted with no Reserve Deck, and fails.</item>
      <item>With no Force Pile you can still use 0 Force, or your "entire" Force Pile.</item>
      <item>You can start a retrieval with no Lost Pile, move an empty Force Pile, and put cards
        under an empty pile.</item>
      <ask>can I search an empty reserve deck</ask>
    </rule>

    <rule id="swccg:force/losing" title="Losing Force" page="10"
          see="swccg:force/losing-from swccg:control/force-drain">
      <text>Force is lost one card at a time, face up to the Lost Pile. For each you pick the
        source: any card in hand, or the top of your Reserve Deck, Force Pile or Used Pile. Your
        sabacc hand and your latest unresolved destiny card will also do.</text>
      <text>Being made to lose a card for what it is, such as its title or type, is not "losing
        Force", so cards that reduce Force loss do not help with it.</text>
      <ask>can I lose force from my hand</ask>
      <ask>where do I take force loss from</ask>
    </rule>

    <rule id="swccg:force/losing-from" title="Losing Force from a named place" page="10">
      <text>When a loss must come from a particular pile, empty that pile first. Whatever is still
        owed comes from anywhere that Force can be lost from.</text>
      <ask>lose force from reserve deck but not enough cards</ask>
    </rule>

    <rule id="swccg:force/peeking" title="Peeking" page="10">
      <text>Only the player who peeks sees the card, all of it, and it then returns to where it was
        unless the text says otherwise. Cards peeked at in the opponent's hand are seen by both.
        Ignore time limits in seconds on old cards: take a reasonable time.</text>
      <ask>glance at hand for 10 seconds</ask>
    </rule>

    <rule id="swccg:force/revealing" title="Revealing cards from a pile" page="10">
      <text>Revealed cards are shown to both players, topmost first. They stay in their pile and
        keep their order, so they can be drawn, lost or shuffled away, which ends their being
        revealed. An action that needs revealed cards stops when none remain.</text>
      <ask>are revealed cards still in the reserve deck</ask>
    </rule>

    <rule id="swccg:force/retrieving" title="Retrieving" page="11">
      <text>To retrieve 1 Force, put your Lost Pile's top card face down on your Used Pile. Several
        cards retrieved together are one action, and both players see each one.</text>
      <item>For a named kind of card, search the Lost Pile without changing its order. That too is
        retrieving Force.</item>
      <item>For a random card, shuffle and cut the Lost Pile first.</item>
      <ask>where do retrieved cards go</ask>
    </rule>

    <rule id="swccg:force/leaves-table" title="When a card leaves the table" page="11"
          see="swccg:battle/forfeit">
      <text>When a card goes from the table to a hand, deck or pile, or out of play, all that is on
        it, carried by it or aboard it goes to its owner's Lost Pile, unless the text says
        otherwise. They all leave at once, and each owner picks the order of their own cards.</text>
      <ask>what happens to the pilot when the ship is lost</ask>
      <ask>character bounced to hand what happens to the weapon</ask>
    </rule>

    <rule id="swccg:force/on-table" title="&quot;On table&quot;" page="11"
          see="swccg:states/active">
      <text>A card is on table when it is in play. A card "deploys on table" only when it is put on
        the table itself, rather than at a location or on another card.</text>
      <ask>what does on table mean</ask>
    </rule>

    <rule id="swccg:force/exchanging" title="Exchanging cards" page="11">
      <text>An exchange is made in the result step. Set aside the cards from each place, then swap
        them, the incoming cards taking the positions of the outgoing ones. Shuffle only if told
        to.</text>
      <ask>do I shuffle after an exchange</ask>
    </rule>

    <rule id="swccg:force/placing" title="Putting cards into a pile or hand" page="11">
      <text>Unless the text says whose, a card goes to its owner's pile or hand. If several go
        together and the text names nobody to order them, the player whose turn it is does.</text>
      <text>The card stays hidden, except when the text says to reveal it, it is placed face up, it
        had to meet some criterion, or it is Force lost from hand to a face-down place. "Unseen"
        means that nobody looks.</text>
      <ask>do I show the card I put in my used pile</ask>
    </rule>

    <rule id="swccg:force/removing" title="Taking cards out of a pile or hand" page="11-12">
      <text>A card that is removed is shown only if the text says so, it was face up, or it is being
        played or deployed straight away. Its owner may see a hidden one if they could look at it
        anyway. "Unseen" means that nobody looks.</text>
      <ask>do I reveal a card taken off a stack</ask>
    </rule>

    <rule id="swccg:force/searching" title="Searching and verifying" page="12">
      <text>If a search is for a certain kind of card, show the card you take; "any card" may stay
        hidden unless it was face up. You name the searching card and function, not the card you
        hope for, and you must take a match if there is one. Shuffle only if told to.</text>
      <text>If there is no match, the opponent may look through that pile to verify it (a judge does
        this for a hand). After a verified miss, that search function cannot search that pile again
        this turn, even from another copy of the card.</text>
      <ask>can I fail to find</ask>
      <ask>can the opponent verify my reserve deck</ask>
    </rule>

    <rule id="swccg:force/word-search" title="Searching for a word in a title, lore or text"
          page="12">
      <text>The word must stand whole, although its plural or possessive counts. Several words must
        be together and in the same order.</text>
      <ask>does rebellious count as rebel in lore</ask>
    </rule>

    <rule id="swccg:force/playing-from-pile" title="Playing or deploying from a pile" page="12"
          see="swccg:deploy/timing">
      <text>A card played or deployed from somewhere other than the hand keeps its usual timing,
        unless told otherwise, and can be a response only when the permission says "as if from
        hand". If the permission sends the card somewhere afterwards, it goes there even when
        cancelled, except that a grabber takes it first.</text>
      <ask>can I deploy from reserve deck outside my deploy phase</ask>
    </rule>

    <rule id="swccg:force/random" title="Choosing a card at random" page="13">
      <text>Turn the cards face down, shuffle and cut; the top card is the one chosen. A pile that
        belongs face up is turned back over before the top card is read.</text>
      <ask>how to randomly select a card</ask>
    </rule>
  </rule>
</entries>
