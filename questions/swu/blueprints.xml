<?xml version="1.0" encoding="UTF-8"?>
<!-- The real exams' length, time and pass mark are not known to us. These are our own. -->
<blueprints game="swu">
  <blueprint id="apprentice" title="Apprentice" level="apprentice" length="20" minutes="30" pass="70">
    <quota title="Cards, zones and basics" count="4"
           topics="basics control card-anatomy bases events leaders units upgrades tokens zones"/>
    <quota title="Costs and playing cards" topics="aspects resources costs playing" count="3"/>
    <quota title="Damage, power and HP" topics="damage power hp defeat counters" count="3"/>
    <quota title="Turns and rounds" topics="setup phases actions initiative draw-discard" count="3"/>
    <quota title="Attacks and keywords" topics="attacking keywords" count="4"/>
    <quota title="Policy and procedure" topics="policy" count="3"/>
  </blueprint>

  <blueprint id="level-one" title="Level One" level="one" length="40" minutes="60" pass="80"
             default="yes">
    <quota title="Cards, zones and basics" count="5"
           topics="basics control card-anatomy bases events leaders units upgrades tokens zones"/>
    <quota title="Costs and playing cards" topics="aspects resources costs playing" count="4"/>
    <quota title="Damage, power and HP" topics="damage power hp defeat counters" count="5"/>
    <quota title="Turns and rounds" topics="setup phases actions initiative draw-discard" count="3"/>
    <quota title="Game state and information" topics="game-state information" count="2"/>
    <quota title="Attacks and keywords" topics="attacking keywords" count="6"/>
    <quota title="Abilities and effects" topics="abilities triggers effects" count="5"/>
    <quota title="Additional rules" topics="capture search uniqueness force wording" count="3"/>
    <quota title="Formats" topics="formats multiplayer" count="1"/>
    <quota title="Tournament Regulations" count="4"
           topics="roles event-structure match-procedure materials communication conduct"/>
    <quota title="Relaxed events" topics="relaxed" count="2"/>
  </blueprint>

  <blueprint id="level-two" title="Level Two" level="two" length="50" minutes="80" pass="80">
    <quota title="Cards, zones and basics" count="3"
           topics="basics control card-anatomy bases events leaders units upgrades tokens zones"/>
    <quota title="Costs and playing cards" topics="aspects resources costs playing" count="3"/>
    <quota title="Damage, power and HP" topics="damage power hp defeat counters" count="3"/>
    <quota title="Turns, game state and information" count="3"
           topics="setup phases actions initiative draw-discard game-state information"/>
    <quota title="Attacks and keywords" topics="attacking keywords" count="6"/>
    <quota title="Abilities and effects" topics="abilities triggers effects" count="7"/>
    <quota title="Additional rules" topics="capture search uniqueness force wording" count="4"/>
    <quota title="Formats" topics="formats multiplayer" count="1"/>
    <quota title="Tournament Regulations" count="6"
           topics="roles event-structure match-procedure materials communication"/>
    <quota title="Penalties and remedies" topics="penalties relaxed" count="3"/>
    <quota title="Errors in play" topics="gameplay-errors" count="5"/>
    <quota title="Errors of event procedure" topics="event-errors" count="4"/>
    <quota title="Conduct" topics="conduct" count="2"/>
  </blueprint>
</blueprints>
