<?xml version="1.0" encoding="UTF-8"?>
<questions game="swu">
  <question id="swu:q/policy-precedence" type="order" level="one" difficulty="2" topics="roles"
            cites="swu:tournament/1">
    <text>Three official documents disagree about a procedure at your event. Put them in order,
      starting with the one that prevails.</text>
    <hint>The more specific to this event, the stronger.</hint>
    <item>The official Event Outline</item>
    <item>The Tournament Regulations</item>
    <item>The Comprehensive Rules</item>
    <explanation>The Regulations override the Comprehensive Rules, and an official Event Outline
      overrides the Regulations (Regulations 1).</explanation>
  </question>

  <question id="swu:q/policy-borrowed-uid" type="boolean" level="apprentice" difficulty="1"
            topics="roles" cites="swu:tournament/2.1">
    <text>Alex has no Unlimited ID number yet. Alex's sister is not playing today and offers hers.
      True or false: with her permission, Alex may enter under her UID.</text>
    <hint>Whose rankings and invites hang on that number?</hint>
    <right>False</right>
    <wrong why="Permission changes nothing: nobody else may use a UID, for any reason.">True</wrong>
    <explanation>A UID belongs to one person alone (Regulations 2.1). Alex should register for
      one.</explanation>
  </question>

  <question id="swu:q/policy-unofficial-event" type="choice" level="one" difficulty="1"
            topics="event-structure"
            cites="swu:tournament/2.2.2 swu:tournament/2.2.1 swu:tournament/2.2.3">
    <text>An authorized store runs a Saturday tournament of its own design, on its premises and in
      Melee.gg, with store credit as prizes and no Event Outline. What kind of event is it?</text>
    <hint>Two things matter: authorization, and an Outline.</hint>
    <right>Unofficial</right>
    <wrong why="Using the official software is not enough. An official event has an Event Outline.">
      Official</wrong>
    <wrong why="That is an event with no authorized organizer, or an unapproved method or place.">
      Unsanctioned</wrong>
    <wrong why="Casual play is games outside any event.">Casual play</wrong>
    <explanation>An authorized organizer without an Event Outline runs an unofficial event
      (Regulations 2.2.2).</explanation>
  </question>

  <question id="swu:q/policy-relaxed-event-types" type="multi" level="apprentice" difficulty="1"
            topics="roles relaxed" cites="swu:tournament/appendix-a">
    <text>Your store is planning its season. Which of these official events may be run at the
      Relaxed tier?</text>
    <hint>The Championship Series is never Relaxed.</hint>
    <right>Weekly Play</right>
    <right>A Prerelease</right>
    <right>A Store Showdown</right>
    <wrong why="It is part of the Championship Series, so at least Competitive.">
      A Planetary Qualifier</wrong>
    <wrong why="Its minimum tier is Competitive.">A Sector Qualifier</wrong>
    <explanation>Weekly Play, Prereleases and Store Showdowns are Relaxed, though a Showdown may
      choose Competitive (Regulations Appendix A).</explanation>
  </question>

  <question id="swu:q/policy-regional-day-two" type="choice" level="one" difficulty="2"
            topics="roles" cites="swu:tournament/appendix-a swu:tournament/2.3">
    <text>Blair makes day two of a Regional Championship and asks which tier applies now. What do
      you say?</text>
    <hint>A tournament's tier can change after a cut.</hint>
    <right>Master, from the start of day two</right>
    <wrong why="A Regional changes tier after its cut.">Competitive, the same as on day one</wrong>
    <wrong why="The change comes at the start of day two.">
      Competitive until the top eight, then Master</wrong>
    <explanation>A Regional Championship is Competitive on day one and Master on day two
      (Regulations Appendix A).</explanation>
  </question>

  <question id="swu:q/policy-competitive-needs" type="multi" level="one" difficulty="1"
            topics="roles materials"
            cites="swu:tournament/2.3.3 swu:tournament/3.3.4 swu:tournament/5.2.2">
    <text>A store that has only run Weekly Play is hosting its first Planetary Qualifier. Which of
      these are now required?</text>
    <hint>A Planetary Qualifier is Competitive.</hint>
    <right>Decklists</right>
    <right>Certified judges</right>
    <right>Sleeves on every draw deck</right>
    <right>Best-of-three matches</right>
    <wrong why="That restriction belongs to the Master tier.">
      Aisles kept clear of spectators</wrong>
    <explanation>Official Competitive events need decklists and certified judges (Regulations
      2.3.3), sleeves (3.3.4) and best-of-three matches (5.2.2).</explanation>
  </question>

  <question id="swu:q/policy-master-spectator" type="choice" level="one" difficulty="2"
            topics="roles conduct" cites="swu:tournament/2.3.4 swu:tournament/3.4.1">
    <text>At the Galactic Championship, a spectator sees Alex attack a base past a Sentinel. What
      should the spectator do?</text>
    <hint>This event is Master tier.</hint>
    <right>Call a judge, and say nothing to either player</right>
    <wrong why="That is fine at lower tiers. At Master, spectators don't speak to players in a match.">
      Tell the players about the error, then call a judge</wrong>
    <wrong why="No spectator may pause a match, and at Master they may not interrupt at all.">
      Ask the players to pause while a judge is fetched</wrong>
    <wrong why="Spectators should call a judge when they see a mistake.">
      Stay out of it, since only players can call a judge</wrong>
    <explanation>At Master events a spectator calls a judge without interrupting the match
      (Regulations 3.4.1, 2.3.4).</explanation>
  </question>

  <question id="swu:q/policy-spectator-sees-error" type="multi" level="apprentice" difficulty="2"
            topics="roles conduct" cites="swu:tournament/3.4.1 swu:tournament/5.5">
    <text>At a Planetary Qualifier, a spectator thinks that Blair underpaid for a unit. What may the
      spectator do?</text>
    <hint>Informing is different from instructing.</hint>
    <right>Call a judge</right>
    <right>Tell the players that there may have been an error</right>
    <wrong why="Only the players can choose to pause their match.">
      Order the players to stop until a judge comes</wrong>
    <wrong why="That is outside assistance.">Suggest what Blair could play instead</wrong>
    <explanation>Below Master tier, a spectator should call a judge and may tell the players, but
      can't make them pause (Regulations 3.4.1, 5.5).</explanation>
  </question>

  <question id="swu:q/policy-suspended-watcher" type="choice" level="one" difficulty="1"
            topics="roles" cites="swu:tournament/3.1">
    <text>Someone on FFG's suspension list comes to Weekly Play and says that they only want to
      watch a friend. What should happen?</text>
    <hint>How far does a suspension reach?</hint>
    <right>They are asked to leave the venue, even as a spectator</right>
    <wrong why="A suspension also bars attending and spectating.">
      They may watch, as long as they don't play</wrong>
    <wrong why="Suspensions apply to every event.">
      They may stay, because the event is only Relaxed</wrong>
    <wrong why="Official organizers are required to enforce it.">
      The store decides whether to honor the suspension</wrong>
    <explanation>Suspended people may not play in, attend, watch or staff any event, and should be
      asked to leave (Regulations 3.1).</explanation>
  </question>

  <question id="swu:q/policy-judge-plays" type="boolean" level="apprentice" difficulty="1"
            topics="roles" cites="swu:tournament/3.5 swu:tournament/3.1">
    <text>A Planetary Qualifier has an odd number of players. True or false: one of its Floor Judges
      may enter as a player to even things out, as long as another judge takes any calls at their
      table.</text>
    <hint>Which tier is this?</hint>
    <right>False</right>
    <wrong why="At Competitive and Master events, no player may hold any leader role.">True</wrong>
    <explanation>Staff can't play in a Competitive or Master event that they work (Regulations 3.1,
      3.5). The odd player gets a bye.</explanation>
  </question>

  <question id="swu:q/policy-organizer-plays" type="choice" level="one" difficulty="2"
            topics="roles" cites="swu:tournament/3.5">
    <text>A store owner is the Tournament Organizer for all of the store's official events and would
      like to play too. In which may they?</text>
    <hint>The exception is narrower than a tier.</hint>
    <right>Weekly Play only</right>
    <wrong why="Other Relaxed events, such as Prereleases, are not excepted.">
      Any event at the Relaxed tier</wrong>
    <wrong why="Appointing a judge does not free the TO to play.">
      Any event that has a separate Head Judge</wrong>
    <wrong why="Weekly Play is an exception.">None at all</wrong>
    <explanation>Except at Weekly Play, the TO may take no active non-leader role other than
      spectator (Regulations 3.5).</explanation>
  </question>

  <question id="swu:q/policy-organizer-leaves" type="choice" level="one" difficulty="1"
            topics="roles" cites="swu:tournament/3.2.1 swu:tournament/3.2.3">
    <text>In round three, the Tournament Organizer has to go out for an hour. What must they
      do?</text>
    <hint>One optional role exists for this.</hint>
    <right>Name an Event Manager to act for them until they return</right>
    <wrong why="The event goes on under a stand-in.">
      Pause the event until they are back on site</wrong>
    <wrong why="The TO has to designate someone.">
      Nothing, as the Head Judge takes over automatically</wrong>
    <wrong why="Being reachable is not enough; someone must act in their place.">
      Leave a phone number with the Scorekeeper</wrong>
    <explanation>A TO who must leave designates an Event Manager, who takes on all of their
      responsibilities (Regulations 3.2.1, 3.2.3).</explanation>
  </question>

  <question id="swu:q/policy-who-disqualifies" type="choice" level="apprentice" difficulty="1"
            topics="roles" cites="swu:tournament/3.2.6">
    <text>A Floor Judge is convinced that Alex has cheated. Who has the authority to disqualify
      Alex?</text>
    <hint>Who is the final authority on rules and policy?</hint>
    <right>The Head Judge</right>
    <wrong why="A Floor Judge passes it up to the Head Judge.">The Floor Judge who saw it</wrong>
    <wrong why="Agreement among Floor Judges gives them no such authority.">
      Any two judges who agree</wrong>
    <wrong why="The Scorekeeper records results and does not issue penalties.">
      The Scorekeeper</wrong>
    <explanation>Only a Head Judge, or an Assistant Head Judge sharing that authority, can
      disqualify (Regulations 3.2.6).</explanation>
  </question>

  <question id="swu:q/policy-delegating-investigation" type="choice" level="one" difficulty="2"
            topics="roles"
            cites="swu:tournament/3.2.6 swu:tournament/3.2.6.1 swu:tournament/3.2.7.1">
    <text>At a large event, the Head Judge is busy and wants someone else to run a cheating
      investigation and decide it. To whom can that be delegated?</text>
    <hint>Which role shares all of the Head Judge's authority?</hint>
    <right>An Assistant Head Judge, if there is one</right>
    <wrong why="Team Leads can be given some authority, but not over investigations.">
      The Team Lead for that area</wrong>
    <wrong why="Certification does not bring this authority.">Any certified Floor Judge</wrong>
    <wrong why="Assistant Head Judges have the Head Judge's full authority.">
      Nobody: it can't be delegated</wrong>
    <explanation>Investigations and Disqualifications can be delegated only to an Assistant Head
      Judge (Regulations 3.2.6, 3.2.6.1).</explanation>
  </question>

  <question id="swu:q/policy-about-to-err" type="choice" level="apprentice" difficulty="2"
            topics="roles" cites="swu:tournament/3.2.7">
    <text>You are watching a match. Alex is counting out resources, and you suspect that Alex is
      about to forget an aspect penalty. What do you do?</text>
    <hint>Has a rule been broken yet?</hint>
    <right>Wait, and step in only if Alex really does underpay</right>
    <wrong why="Judges don't intervene before an illegal action happens.">
      Remind Alex of the penalty before the card is played</wrong>
    <wrong why="Once a rule is broken you step in, called or not.">
      Say nothing unless one of the players calls for you</wrong>
    <wrong why="A broken rule is addressed as soon as it happens.">
      Let the game finish and mention it to Alex afterward</wrong>
    <explanation>A judge does not act before an illegal action, but does as soon as a rule is broken
      (Regulations 3.2.7).</explanation>
  </question>

  <question id="swu:q/policy-what-judges-answer" type="multi" level="one" difficulty="2"
            topics="roles" cites="swu:tournament/3.2.7">
    <text>During a match, Blair calls you over. Which of these should you do if asked?</text>
    <hint>Judges supply rules and text, not play.</hint>
    <right>Give the official text of a card</right>
    <right>Explain how two cards interact</right>
    <right>Talk with Blair away from the table</right>
    <wrong why="Judges don't generally help a player work out the game state.">
      Add up the damage that Alex's board could deal this round</wrong>
    <wrong why="That is strategic advice.">Say which of two attacks is better</wrong>
    <explanation>Judges answer questions on rules, interactions and official text, and generally
      agree to talk away from the table. They don't generally assist in determining the game state
      (Regulations 3.2.7).</explanation>
  </question>

  <question id="swu:q/policy-promo-and-leave" type="boolean" level="one" difficulty="1"
            topics="roles event-structure" cites="swu:tournament/3.3 swu:tournament/5.13">
    <text>Alex enrolls in an event and then leaves before round one. True or false: Alex does not
      get even the participation promo.</text>
    <hint>Did Alex ever become a player?</hint>
    <right>True</right>
    <wrong why="Someone who plays no round gets no prizes, even for participation.">False</wrong>
    <explanation>A person who enrolls but plays no round is not considered a player (Regulations
      3.3).</explanation>
  </question>

  <question id="swu:q/policy-young-player-id" type="choice" level="one" difficulty="2"
            topics="roles" cites="swu:tournament/3.3.1">
    <text>Blair is 14 and wants to register for a Planetary Qualifier, where staff are checking ID.
      What is needed?</text>
    <hint>There is a special rule for players under 16.</hint>
    <right>ID from both Blair and an accompanying guardian</right>
    <wrong why="It is valid, but under 16 a guardian must be there and show ID as well.">
      Only Blair's school ID, which is a valid form of photo ID</wrong>
    <wrong why="The guardian has to be present at registration.">
      A signed note from a guardian, who need not come</wrong>
    <wrong why="Minors show ID too; a birth certificate will do if they have nothing else.">
      Nothing, since minors are exempt from ID checks</wrong>
    <explanation>A player under 16 presents ID with a legal guardian, who also presents their own
      (Regulations 3.3.1).</explanation>
  </question>

  <question id="swu:q/policy-filming-a-minor" type="boolean" level="one" difficulty="2"
            topics="roles conduct" cites="swu:tournament/3.4.3">
    <text>A video creator who is not Media Staff wants to film a 15-year-old's match. The organizer,
      both players and the teenager's parent all agree. True or false: the filming is still not
      allowed.</text>
    <hint>Does consent cover everything?</hint>
    <right>True</right>
    <wrong why="Only official Media Staff may record a minor's games, with no exceptions.">
      False</wrong>
    <explanation>Influencers and media may never interview minors or record their games (Regulations
      3.4.3).</explanation>
  </question>

  <question id="swu:q/policy-stop-watching" type="boolean" level="apprentice" difficulty="1"
            topics="roles" cites="swu:tournament/3.4.1">
    <text>Alex is distracted by a silent spectator and asks them not to watch. True or false: the
      spectator has to respect the request.</text>
    <hint>Look at a spectator's responsibilities.</hint>
    <right>True</right>
    <wrong why="Being quiet gives no right to stay. A player or leader may ask anyone not to watch.">
      False</wrong>
    <explanation>On-site spectators must respect a request not to observe a game (Regulations
      3.4.1).</explanation>
  </question>

  <question id="swu:q/policy-appeal-timing" type="choice" level="apprentice" difficulty="1"
            topics="roles" cites="swu:tournament/5.7">
    <text>You are a Floor Judge, halfway through a ruling that Blair plainly dislikes. When may
      Blair appeal?</text>
    <hint>Appealing is a right, with one condition.</hint>
    <right>Once you have finished giving the whole ruling</right>
    <wrong why="Appealing before the ruling is finished is Unsporting Conduct.">
      At any moment, including while you are speaking</wrong>
    <wrong why="Players have the right to appeal; they need no permission.">
      Only if you agree that the question is a close one</wrong>
    <wrong why="The appeal is heard at once, when the ruling is complete.">
      Only after the match has been played to its end</wrong>
    <explanation>A player may appeal to the Head Judge once the Floor Judge has finished
      (Regulations 5.7).</explanation>
  </question>

  <question id="swu:q/policy-appeal-head-judge" type="boolean" level="apprentice" difficulty="1"
            topics="roles" cites="swu:tournament/5.7">
    <text>The Head Judge upholds a ruling against Alex. True or false: Alex may now appeal it to the
      Tournament Organizer.</text>
    <hint>Who is the final authority on rulings?</hint>
    <right>False</right>
    <wrong why="The organizer runs the event, but does not hear appeals from the Head Judge.">
      True</wrong>
    <explanation>The Head Judge's ruling is final (Regulations 5.7).</explanation>
  </question>

  <question id="swu:q/policy-companion-shuffles" type="choice" level="one" difficulty="1"
            topics="roles" cites="swu:tournament/5.8">
    <text>Blair has a hand injury and asks for a friend to shuffle and move cards during matches.
      What do you say?</text>
    <hint>Exceptions are possible, but someone must approve them.</hint>
    <right>Yes, if the Head Judge approves it first</right>
    <wrong why="Exceptions can be made for accessibility.">
      No, only players may touch the cards in a match</wrong>
    <wrong why="The approval needed is the Head Judge's.">
      Yes, as long as each opponent agrees to it</wrong>
    <wrong why="A companion may give no advice or commentary.">
      Yes, and the friend may discuss plays as well</wrong>
    <explanation>An accessibility exception needs the Head Judge's prior approval and must give no
      strategic advantage (Regulations 5.8).</explanation>
  </question>
</questions>
