<?xml version="1.0" encoding="UTF-8"?>
<entries game="rebellion" source="article">
  <rule id="rebellion:authority" title="Which text wins" topics="setup" source="official">
    <text>A card outranks the Rules Reference, as corrected by the FAQ, and the Rules Reference
      outranks Learn to Play. Summaries and articles carry no authority.</text>
    <note>These entries cover the two-player base game.</note>
    <ask>card contradicts the rulebook</ask>
    <ask>golden rule</ask>
    <ask>learn to play or rules reference</ask>
    <situation id="rebellion:s/card-forbids-blocking" title="A card overrides the right to block">
      <units at="Naboo" units="2 TIE Fighters, X-wing"/>
      <leader card="Vader" at="Naboo"/>
      <leader card="Dodonna" at="Naboo"/>
      <combat system="Naboo" attacker="empire"/>
      <roll black="special hit"/>
      <tactic card="Unstoppable Assault"/>
      <damage/>
      <block card="Defensive Formation"/>
      <expect illegal="yes" rule="rebellion:authority"/>
    </situation>
  </rule>

  <rule id="rebellion:setup" title="Setting up" topics="setup" see="rebellion:round">
    <text>One player takes the Rebels and the other the Empire, at random if they cannot agree. They
      then lay out leaders, the time track, the decks and the starting units, hide the base and draw
      their hands.</text>
    <ask>how do we start a game</ask>
    <ask>who plays which side</ask>
    <rule id="rebellion:setup/leaders" title="Starting leaders" source="official"
          see="rebellion:refresh/recruit">
      <text>Each pool opens with the four leaders that lack a recruit icon. The rest wait beside the
        board until they are recruited.</text>
      <item>Rebels: General Rieekan, Jan Dodonna, Mon Mothma and Princess Leia.</item>
      <item>Empire: Darth Vader, Emperor Palpatine, General Tagge and Grand Moff Tarkin.</item>
      <ask>which leaders do I begin with</ask>
      <ask>does Luke start in play</ask>
    </rule>
    <rule id="rebellion:setup/track" title="The two markers at the start"
          see="rebellion:winning/rebels rebellion:refresh/time">
      <text>Time begins on space 1 of the track and reputation on space 14.</text>
      <ask>where does the reputation marker start</ask>
    </rule>
    <rule id="rebellion:setup/objectives" title="Stacking the objective deck"
          see="rebellion:objectives">
      <text>Shuffle stages I, II and III apart, then stack them with I uppermost and III lowest. The
        Rebels draw one and hide it from the Empire.</text>
      <ask>order of the objective deck</ask>
      <ask>how many objectives at the start</ask>
    </rule>
    <rule id="rebellion:setup/missions" title="The opening hand of missions"
          see="rebellion:missions/afterwards">
      <text>An opening hand is six secret cards: your four starting missions, which show a curved
        arrow, and two from your shuffled mission deck. Projects, which show a white star, make a
        separate Imperial deck.</text>
      <ask>how many mission cards do I start with</ask>
      <ask>are projects shuffled into the mission deck</ask>
    </rule>
    <rule id="rebellion:setup/base" title="Choosing the base" see="rebellion:base">
      <text>With the starting units placed, the Rebel player takes out of the probe deck every
        system that holds an Imperial unit, and secretly picks one of those left. That card goes
        facedown at the Location space and the deck is shuffled.</text>
      <note>For a first game, also keep the base from being adjacent to Imperial units.</note>
      <ask>where can I hide the base at the start</ask>
      <ask>can the base start with imperial units</ask>
    </rule>
    <rule id="rebellion:setup/action-cards" title="Action cards" source="official"
          see="rebellion:refresh/recruit">
      <text>In the full game each side gets two of its starting action cards at random. An action
        card's ability works once in the game. To use one in a mission or a combat, a leader it
        pictures must already be in that system, unless the card itself brings the leader
        there.</text>
      <note>A first game leaves out the starting action cards and ignores all action card
        abilities.</note>
      <ask>can I use an action card twice</ask>
      <ask>does the leader have to be there for an action card</ask>
    </rule>
    <rule id="rebellion:setup/full" title="Starting systems and forces in the full game"
          source="fan" status="unsettled" see="rebellion:setup/base">
      <text>A fan variant describes it this way. Probe cards are turned up until three Rebel systems
        and five Imperial ones have appeared; the Empire subjugates its first two and has loyalty in
        the other three.</text>
      <item>Empire: a Death Star, 3 Star Destroyers, 3 Assault Carriers, 12 TIE Fighters, an AT-AT,
        5 AT-STs and 12 Stormtroopers.</item>
      <item>Rebels: a Corellian Corvette, a Rebel Transport, 2 X-wings, 2 Y-wings, 2 Airspeeders and
        6 Rebel Troopers.</item>
      <note>We could not confirm that these are the official numbers. Use the setup page of the
        Rules Reference.</note>
      <ask>advanced setup</ask>
      <ask>starting units</ask>
    </rule>
  </rule>

  <rule id="rebellion:round" title="The game round" topics="setup"
        see="rebellion:assignment rebellion:command rebellion:refresh">
    <text>A round is an Assignment Phase, a Command Phase and a Refresh Phase, in that order. Rounds
      repeat until a side wins.</text>
    <ask>order of the phases</ask>
    <ask>turn sequence</ask>
  </rule>
</entries>
