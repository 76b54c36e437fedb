<?xml version="1.0" encoding="UTF-8"?>
<entries game="rebellion" source="article">
  <rule id="rebellion:refresh" title="The Refresh Phase" topics="refresh"
        see="rebellion:objectives/timing">
    <text>The phase has six steps, in this order: retrieve leaders, draw missions, launch probe
      droids, draw an objective, advance time (which may recruit and build), deploy units.</text>
    <ask>order of the refresh phase</ask>
    <ask>end of round</ask>
    <situation id="rebellion:s/a-whole-refresh" title="The first Refresh Phase, step by step">
      <base system="Hoth"/>
      <system name="Naboo" loyalty="rebels"/>
      <leader card="Leia" at="Naboo"/>
      <refresh/>
      <choose option="ilum"/>
      <choose option="kessel"/>
      <choose option="x-wing"/>
      <choose option="y-wing"/>
      <expect claim="princess-leia.at=pool rebels.missions=8 ilum.probed=yes kessel.probed=yes rebels.objectives=2 game.time=2 rebels.built=4 empire.built=1"/>
      <recruit leader="Han Solo"/>
      <recruit leader="Chewbacca"/>
      <expect illegal="yes" rule="rebellion:refresh/time"/>
      <deploy to="Rebel Base" units="X-wing, Y-wing"/>
      <deploy to="Coruscant" units="Stormtrooper"/>
      <next-round/>
      <expect claim="game.phase=assignment han-solo.at=pool queue-1.rebel-trooper.count=2"/>
    </situation>
    <rule id="rebellion:refresh/leaders" title="Retrieving leaders" see="rebellion:capture/captive">
      <text>Leaders on the board, captives apart, go back to their pools. So does a leader on a
        mission that was
        never revealed, and that card returns to its owner's hand.</text>
      <ask>what happens to an unrevealed mission</ask>
      <ask>do I have to reveal an assigned mission</ask>
      <situation id="rebellion:s/unrevealed-mission"
                 title="An unrevealed mission goes back to hand">
        <game time="2"/>
        <assign card="Stolen Plans" leaders="Leia"/>
        <pass side="rebels"/>
        <pass side="empire"/>
        <refresh/>
        <expect claim="princess-leia.at=pool rebels.missions=8"/>
      </situation>
    </rule>
    <rule id="rebellion:refresh/missions" title="Drawing missions"
          see="rebellion:refresh/hand-limit">
      <text>Each player draws two missions and then, if holding more than ten, discards down to
        ten.</text>
      <ask>how many missions do I draw</ask>
      <ask>hand size</ask>
    </rule>
    <rule id="rebellion:refresh/hand-limit" title="What counts toward the hand limit" source="fan"
          see="rebellion:refresh/missions">
      <text>Projects count toward the ten cards and objectives do not. Starting missions can never
        be discarded. The limit is checked only in the Refresh Phase.</text>
      <ask>can I discard a starting mission</ask>
      <ask>do objectives count for hand limit</ask>
      <situation id="rebellion:s/down-to-ten"
                 title="Missions are cut to ten, and objectives are not counted">
        <game time="2"/>
        <hand side="rebels" missions="9" objectives="4"/>
        <refresh/>
        <expect claim="rebels.missions=10 rebels.objectives=5"/>
      </situation>
    </rule>
    <rule id="rebellion:refresh/probes" title="Launching probe droids" see="rebellion:base">
      <text>The Empire draws two probe cards and keeps them secret. Each names a system that does
        not hold the base.</text>
      <ask>how many probe cards a round</ask>
      <ask>can the rebels see the probe cards</ask>
    </rule>
    <rule id="rebellion:refresh/objective" title="Drawing an objective" see="rebellion:objectives">
      <text>The Rebel player adds the top objective card to their hand.</text>
      <ask>when do I draw objectives</ask>
    </rule>
    <rule id="rebellion:refresh/time" title="Advancing time" source="fan"
          see="rebellion:winning/rebels rebellion:building">
      <text>The time marker moves up one space, and the icons on the space it reaches apply. Spaces
        2 to 5 recruit. Every even space from 2 to 14 builds. So round 1 ends with both.</text>
      <ask>which rounds do we build</ask>
      <ask>which rounds do we recruit</ask>
    </rule>
    <rule id="rebellion:refresh/recruit" title="Recruiting" see="rebellion:setup/action-cards">
      <text>On a recruit icon each player draws two action cards, picks one leader pictured on
        either, and adds that leader to their pool.</text>
      <note>In a first game both cards then leave play. A fan source says that in the full game you
        keep the card you recruited with.</note>
      <ask>how do I get new leaders</ask>
    </rule>
  </rule>

  <rule id="rebellion:building" title="Building units" topics="building"
        see="rebellion:refresh/time rebellion:deploying">
    <text>On a build icon, each resource icon in your loyal systems makes one unit. Take it from the
      supply and put it on the space of your build queue that the system's number gives.</text>
    <ask>how does production work</ask>
    <ask>what is the number next to the resource icons</ask>
    <situation id="rebellion:s/queue-numbers"
               title="A system's number says where its units join the queue">
      <system name="Corellia" loyalty="empire"/>
      <system name="Rodia" loyalty="empire"/>
      <refresh/>
      <expect claim="queue-2.star-destroyer.count=1 queue-2.tie-fighter.count=1 ready.stormtrooper.count=2"/>
    </situation>
    <rule id="rebellion:building/icons" title="What an icon builds" source="fan"
          see="rebellion:building/supply">
      <text>An icon makes a unit of its own shape and theater, no other: blue icons make ships and
        orange ones ground units. Where several of your units match, you pick. No icon makes a Super
        Star Destroyer or a Death Star, which come from projects.</text>
      <note>One digital port lets a larger icon make a smaller unit. No other source supports
        that.</note>
      <ask>can a square build a smaller unit</ask>
      <ask>how do I build a super star destroyer</ask>
    </rule>
    <rule id="rebellion:building/subjugated" title="Building in a subjugated system"
          see="rebellion:subjugation">
      <text>A subjugated system builds for the Empire with its leftmost icon alone. The Rebels can
        neither build nor deploy there, even with their loyalty under the marker.</text>
      <ask>does a subjugated system build both icons</ask>
      <situation id="rebellion:s/left-icon-only"
                 title="A subjugated system builds with its left icon">
        <units at="Sullust" units="Stormtrooper"/>
        <refresh/>
        <expect claim="empire.built=2 queue-1.stormtrooper.count=1"/>
      </situation>
    </rule>
    <rule id="rebellion:building/blocked" title="Systems that cannot build"
          see="rebellion:sabotage">
      <text>A system builds nothing for you while it holds an enemy unit or a sabotage
        marker.</text>
      <ask>does one enemy ship stop production</ask>
      <situation id="rebellion:s/blockade" title="One enemy ship stops a system from building">
        <system name="Corellia" loyalty="empire"/>
        <units at="Corellia" units="X-wing"/>
        <refresh/>
        <expect claim="empire.built=1"/>
      </situation>
    </rule>
    <rule id="rebellion:building/supply" title="The supply is a hard limit" source="fan">
      <text>You cannot build a unit when none of its miniatures is left in the supply.</text>
      <ask>ran out of miniatures</ask>
      <situation id="rebellion:s/no-miniature-left"
                 title="With every AT-AT on the board, none is built">
        <system name="Sullust" loyalty="empire"/>
        <units at="Coruscant" units="4 AT-ATs"/>
        <refresh/>
        <expect claim="empire.built=2"/>
      </situation>
    </rule>
    <rule id="rebellion:building/base" title="The Rebel Base space builds" source="components"
          see="rebellion:base/revealed">
      <text>The Rebel Base space has a space triangle and a ground triangle, which build onto queue
        space 1. They still work once the base is revealed.</text>
      <ask>does the rebel base produce units</ask>
    </rule>
  </rule>

  <rule id="rebellion:deploying" title="Deploying units" topics="building" see="rebellion:building">
    <text>The Rebels first and then the Empire slide everything on their queue down one space. Units
      that come off space 1 are ready to deploy, including any built there in this same
      phase.</text>
    <ask>when do built units arrive</ask>
    <ask>who deploys first</ask>
    <rule id="rebellion:deploying/where" title="Where units deploy"
          see="rebellion:deploying/blocked rebellion:base">
      <text>Deploy to any of your loyal systems, whichever one built the unit. The Empire may also
        use subjugated systems, and the Rebels the Rebel Base space while the base is hidden.</text>
      <ask>must a unit deploy where it was built</ask>
      <ask>deploy to a remote system</ask>
    </rule>
    <rule id="rebellion:deploying/limit" title="Two units to a system">
      <text>In one Refresh Phase a player may deploy at most two units to any one system.</text>
      <ask>how many units can I deploy on one planet</ask>
      <situation id="rebellion:s/two-to-a-system" title="A third unit must deploy elsewhere">
        <game time="2"/>
        <system name="Corellia" loyalty="empire"/>
        <queue space="1" units="3 Stormtroopers"/>
        <refresh/>
        <deploy to="Corellia" units="2 Stormtroopers"/>
        <deploy to="Corellia" units="Stormtrooper"/>
        <expect illegal="yes" rule="rebellion:deploying/limit"/>
        <deploy to="Coruscant" units="Stormtrooper"/>
        <expect claim="ready.imperial-units=0"/>
      </situation>
    </rule>
    <rule id="rebellion:deploying/blocked" title="Systems closed to deployment" source="official"
          see="rebellion:sabotage">
      <text>You cannot deploy to a system with a sabotage marker or with any enemy unit, whether a
        ship or a ground unit.</text>
      <ask>deploy under an enemy fleet</ask>
      <situation id="rebellion:s/nowhere-to-deploy"
                 title="An enemy ship or sabotage closes a system, and the unit waits">
        <game time="2"/>
        <system name="Corellia" loyalty="empire"/>
        <units at="Corellia" units="Y-wing"/>
        <system name="Rodia" loyalty="empire" sabotaged="yes"/>
        <queue space="1" units="AT-ST"/>
        <refresh/>
        <deploy to="Corellia" units="AT-ST"/>
        <expect illegal="yes" rule="rebellion:deploying/blocked"/>
        <deploy to="Rodia" units="AT-ST"/>
        <expect illegal="yes" rule="rebellion:deploying/blocked"/>
        <deploy to="Naboo" units="AT-ST"/>
        <expect illegal="yes" rule="rebellion:deploying/where"/>
        <next-round/>
        <expect claim="queue-1.at-st.count=1"/>
      </situation>
    </rule>
    <rule id="rebellion:deploying/held" title="Units that are not deployed" source="official">
      <text>A unit that you cannot deploy, or would rather hold back, goes back on space 1 of your
        queue.</text>
      <ask>nowhere to deploy</ask>
      <ask>do I have to deploy</ask>
    </rule>
  </rule>
</entries>
