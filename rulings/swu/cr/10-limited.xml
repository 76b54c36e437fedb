<?xml version="1.0" encoding="UTF-8"?>
<entries game="swu" source="cr">
  <rule id="swu:10" title="Limited formats" topics="formats">
    <text>Sealed and draft.</text>
    <ask>what limited formats are there</ask>

    <rule id="swu:10.1" title="Limited formats in general">
      <text>What makes a format limited.</text>
      <ask>what is limited play</ask>
      <rule id="swu:10.1.1" title="The limited formats are sealed and draft">
        <text>The game has several formats, each defined by how many play and how decks are built.
          This chapter covers two limited ones, sealed and draft.</text>
        <ask>which formats use booster packs</ask>
      </rule>
      <rule id="swu:10.1.2" title="Limited decks are built from packs">
        <text>In a "limited" format, each player of a group builds a deck from cards they get by
          opening packs of a common card pool.</text>
        <ask>what does limited mean</ask>
      </rule>
      <rule id="swu:10.1.3" title="All the rules apply in limited formats">
        <text>Every limited format follows the whole of the Comprehensive Rules unless something
          says otherwise.</text>
        <ask>does the aspect penalty still apply in draft and sealed</ask>
      </rule>
    </rule>

    <rule id="swu:10.2" title="Sealed">
      <text>Building a deck from six packs.</text>
      <ask>how does sealed work</ask>
      <rule id="swu:10.2.1" title="About sealed">
        <text>What each player opens.</text>
        <ask>what is sealed</ask>
        <rule id="swu:10.2.1a" title="Six packs from one set">
          <text>In sealed, a limited format, every player opens six boosters of one set and builds a
            deck from them.</text>
          <ask>how many packs do I get in sealed or at a prerelease</ask>
        </rule>
      </rule>
      <rule id="swu:10.2.2" title="Building a sealed deck">
        <text>Deck size, leaders, bases and copies.</text>
        <ask>how do I build a sealed deck</ask>
        <rule id="swu:10.2.2a" title="A sealed deck: one leader, one base, at least 30 cards">
          <text>A sealed deck has exactly one leader, exactly one base, and 30 or more units, events
            and upgrades.</text>
          <ask>what is the minimum deck size in sealed</ask>
        </rule>
        <rule id="swu:10.2.2b" title="Use a leader that you opened">
          <text>The leader may be any of the six from the player's packs.</text>
          <ask>which leaders can I use in sealed</ask>
        </rule>
        <rule id="swu:10.2.2c" title="Use a base you opened, or any Common base of the set">
          <text>The base may be one from the player's packs, or any Common base of that set, owned
            or borrowed.</text>
          <ask>can I bring my own base to sealed</ask>
        </rule>
        <rule id="swu:10.2.2d" title="No copy limit in sealed">
          <text>A sealed deck may hold any number of copies of a card other than a leader or base. A
            player who opens four or more may use them all.</text>
          <ask>I opened four of the same card, can I play them all</ask>
          <ask>does the three copy limit apply in sealed</ask>
        </rule>
      </rule>
    </rule>

    <rule id="swu:10.3" title="Draft">
      <text>Picking cards from passed packs and building a deck from them.</text>
      <ask>how does draft work</ask>
      <rule id="swu:10.3.1" title="About draft">
        <text>What each player opens.</text>
        <ask>what is draft</ask>
        <rule id="swu:10.3.1a" title="Three packs from one set">
          <text>In draft, a limited format, every player opens three boosters of one set and the
            group drafts the cards. When all are drafted, each player builds a deck from their
            picks.</text>
          <ask>how many packs do I need for a draft</ask>
        </rule>
      </rule>
      <rule id="swu:10.3.2" title="Drafting in detail">
        <text>Picking and passing, what is secret, and what is not drafted.</text>
        <ask>what are the rules during a draft</ask>
        <rule id="swu:10.3.2a" title="Look, pick one, pass the rest">
          <text>To "draft", a player looks at a group of cards, keeps one for their "draft pool" and
            hands the rest to the next player, receiving another group as they do. This repeats
            until there is nothing left to pass.</text>
          <ask>how many cards do I take from each pack</ask>
        </rule>
        <rule id="swu:10.3.2b" title="Drafted cards are secret, but leaders are public">
          <text>Single-sided cards have to be kept from other players' sight, and a player may not
            show the group they are looking at. Pass cards as a facedown stack, near the next player
            but apart from both draft pools. Leaders are double-sided, cannot be put facedown, and
            are public throughout: a player may ask at any time to see those that another has
            drafted.</text>
          <ask>can I see which leaders other people drafted</ask>
          <ask>can I show someone my pack</ask>
        </rule>
        <rule id="swu:10.3.2c" title="Keeping your draft pool">
          <text>A "draft pool" is the cards a player has picked. It has to be kept facedown, leaders
            aside, and apart from other pools. Its player may look through it at any point in the
            draft, but may neither mix it with the cards being drafted nor show it to others.
            Afterwards they build their deck from it.</text>
          <ask>can I look at my picks during the draft</ask>
        </rule>
        <rule id="swu:10.3.2d" title="Open a pack at the leader end">
          <text>A booster has its double-sided leader at one end and a card back at the other. On
            first opening it for a draft, find the leader and look at nothing else until told
            to.</text>
          <ask>how do I open my packs for a draft</ask>
        </rule>
        <rule id="swu:10.3.2e" title="Tokens and Common bases are not drafted">
          <text>Nobody drafts tokens or Common bases. Set them aside after the leader draft and
            before the other cards are drafted.</text>
          <ask>do we draft the bases and tokens</ask>
        </rule>
        <rule id="swu:10.3.2f" title="Picks need not match your leaders" see="swu:8.1.1">
          <text>Any card may be drafted, whatever the aspects of the player's leaders, though using
            it may mean paying the aspect penalty.</text>
          <ask>can I draft cards outside my leader's colors</ask>
        </rule>
      </rule>
      <rule id="swu:10.3.3" title="The steps of a draft">
        <text>Leaders are drafted first, and then the other cards.</text>
        <ask>what order does a draft go in</ask>
        <rule id="swu:10.3.3a" title="Leaders are drafted first, passing right">
          <text>Each player begins with three sealed packs of one set, and opens each just enough to
            take out the leader on top, without seeing anything else.</text>
          <text>They keep one of the three leaders in front of them in their draft pool and pass the
            other two to the right. From the two they receive they keep one and pass one to the
            right, and they keep the last leader that reaches them. Everyone ends with three.</text>
          <ask>how do we draft leaders</ask>
          <ask>which way do leaders pass</ask>
        </rule>
        <rule id="swu:10.3.3b" title="The packs pass left, right, left">
          <text>Each player takes one of their three opened packs and looks through it in secret,
            setting its token aside. They add one card to their draft pool and pass the rest to the
            left, and go on picking and passing until every card is in a pool.</text>
          <text>The second pack is drafted in the same way but passes to the right, and the third
            passes to the left again. Then each player builds a deck from their pool.</text>
          <ask>which direction do we pass packs</ask>
        </rule>
      </rule>
      <rule id="swu:10.3.4" title="Building a draft deck">
        <text>Deck size, leaders, bases and copies.</text>
        <ask>how do I build a draft deck</ask>
        <rule id="swu:10.3.4a" title="A draft deck: one leader, one base, at least 30 cards">
          <text>A draft deck has exactly one leader, exactly one base, and 30 or more units, events
            and upgrades.</text>
          <ask>what is the minimum deck size in draft</ask>
        </rule>
        <rule id="swu:10.3.4b" title="Use a leader that you drafted">
          <text>The leader has to be one of the three that the player drafted.</text>
          <ask>can I use a leader I did not draft</ask>
        </rule>
        <rule id="swu:10.3.4c" title="Use a base you drafted, or any Common base of the set">
          <text>The base may be one the player drafted, or a Common base of that set, owned or
            borrowed.</text>
          <ask>which bases can I use in draft</ask>
        </rule>
        <rule id="swu:10.3.4d" title="No copy limit in draft">
          <text>A draft deck may hold any number of copies of a card other than a leader or base. A
            player who drafts four or more may use them all.</text>
          <ask>can I play more than three copies in draft</ask>
          <ask>does the three copy limit apply to a drafted deck</ask>
        </rule>
      </rule>
    </rule>
  </rule>
</entries>
