<?xml version="1.0" encoding="UTF-8"?>
<entries game="rebellion" source="article">
  <rule id="rebellion:objectives" title="Objectives" topics="objectives"
        see="rebellion:winning/rebels">
    <text>The Rebel player may play an objective from hand at the time it names, if its requirement
      is met. The reputation marker then moves toward the time marker by the card's value.</text>
    <ask>how do the rebels score</ask>
    <ask>gain reputation</ask>
    <situation id="rebellion:s/combat-objective" title="An objective is scored in a combat">
      <units at="Naboo" units="2 Y-wings, X-wing, Assault Carrier, TIE Fighter"/>
      <combat system="Naboo" attacker="rebels"/>
      <objective card="Major Victory"/>
      <expect illegal="yes" rule="rebellion:objectives"/>
      <attack red="2 hits" black="hit"/>
      <objective card="Major Victory"/>
      <expect claim="game.reputation=13"/>
    </situation>
    <rule id="rebellion:objectives/timing" title="One objective at a time" source="fan"
          see="rebellion:refresh">
      <text>The Rebels may play one objective in each combat and one in each Refresh Phase. The
        latter is played as the phase starts, before leaders return, and so before that phase's
        objective is drawn.</text>
      <ask>two objectives in one round</ask>
      <ask>play the objective I just drew</ask>
      <situation id="rebellion:s/one-objective-a-phase"
                 title="Only one objective as the Refresh Phase starts">
        <hand side="rebels" objectives="2"/>
        <units at="Coruscant" units="Rebel Trooper"/>
        <objective card="Leave No One Behind"/>
        <expect claim="game.reputation=13 rebels.objectives=1"/>
        <objective card="Heart of the Empire"/>
        <expect illegal="yes" rule="rebellion:objectives/timing"/>
      </situation>
    </rule>
    <rule id="rebellion:objectives/played" title="A played objective leaves the game" source="fan">
      <text>Once scored, an objective is out of the game, unless its own text sends it back to
        hand.</text>
      <note>A widely read how-to-play article says that it is discarded.</note>
      <ask>score the same objective twice</ask>
      <situation id="rebellion:s/objective-returns"
                 title="An objective whose text sends it back to hand">
        <units at="Coruscant" units="Rebel Trooper"/>
        <objective card="Heart of the Empire"/>
        <expect claim="game.reputation=12 rebels.objectives=1"/>
      </situation>
    </rule>
  </rule>

  <rule id="rebellion:death-star" title="The Death Star" topics="death-star"
        see="rebellion:retreat/death-star rebellion:base/ships">
    <text>The Death Star has no health, so damage cannot be assigned to it. Only the Death Star
      Plans objective destroys it.</text>
    <card>Death Star</card>
    <ask>can direct hits damage the death star</ask>
    <situation id="rebellion:s/hits-bounce-off" title="No damage can be assigned to a Death Star">
      <units at="Yavin" units="Death Star, Y-wing"/>
      <combat system="Yavin" attacker="rebels"/>
      <attack red="direct" targets="Death Star"/>
      <expect illegal="yes" rule="rebellion:death-star"/>
    </situation>
    <rule id="rebellion:death-star/plans" title="Death Star Plans" source="fan"
          see="rebellion:objectives/timing">
      <text>After a space battle step, if a Rebel fighter is still there, the Rebels may show this
        objective and roll three dice. Any direct hit destroys a Death Star in the system and scores
        2 reputation. Otherwise the card stays in hand and can be tried again in the next combat
        round.</text>
      <example>One try succeeds 91 times in 216, or 42.1%.</example>
      <card>Death Star Plans</card>
      <ask>how do I destroy the death star</ask>
      <ask>do I lose the plans if I miss</ask>
      <situation id="rebellion:s/trench-run" title="The odds of Death Star Plans">
        <units at="Yavin" units="Death Star, X-wing"/>
        <combat system="Yavin" attacker="rebels"/>
        <attack black="blank"/>
        <attack red="4 hits"/>
        <objective card="Death Star Plans"/>
        <expect claim="yavin.death-star.count=0 game.reputation=12" odds="91/216"/>
      </situation>
      <situation id="rebellion:s/second-run" title="A miss keeps the card for the next round">
        <units at="Yavin" units="Death Star, X-wing"/>
        <leader card="Tarkin" at="Yavin"/>
        <combat system="Yavin" attacker="rebels"/>
        <attack black="blank"/>
        <attack red="4 blanks"/>
        <objective card="Death Star Plans" dice="2 hits special"/>
        <expect claim="rebels.objectives=1"/>
        <objective card="Death Star Plans" dice="3 directs"/>
        <expect illegal="yes" rule="rebellion:death-star/plans"/>
        <stay/>
        <attack black="blank"/>
        <attack red="4 blanks"/>
        <objective card="Death Star Plans" dice="direct 2 blanks"/>
        <expect claim="yavin.death-star.count=0 rebels.objectives=0"/>
      </situation>
    </rule>
    <rule id="rebellion:death-star/construction" title="The Death Star Under Construction"
          source="official" see="rebellion:death-star/construction-colour">
      <text>Ordinary damage can destroy the unfinished station, though that earns no reputation.
        Death Star Plans works on it too. It cannot fire the superlaser.</text>
      <card>Death Star Under Construction</card>
      <ask>can the unfinished death star destroy a planet</ask>
      <situation id="rebellion:s/unfinished-station" title="The unfinished station cannot fire">
        <units at="Endor" units="Death Star Under Construction"/>
        <mission card="Superlaser Online" leaders="Tarkin"/>
        <reveal card="Superlaser Online" system="Endor"/>
        <expect illegal="yes" rule="rebellion:missions/reveal"/>
      </situation>
    </rule>
    <rule id="rebellion:death-star/construction-colour"
          title="The unfinished station's health colour" source="components" status="unsettled"
          see="rebellion:attack/colours">
      <text>The Death Star Under Construction has 4 health. One transcription gives it as black and
        another as red.</text>
      <note>Read the colour from the Imperial faction sheet.</note>
      <card>Death Star Under Construction</card>
      <ask>which dice hit the death star under construction</ask>
    </rule>
    <rule id="rebellion:death-star/superlaser" title="Firing the superlaser" source="components"
          see="rebellion:death-star/destroyed-system">
      <text>The Empire needs the project Superlaser Online, which Research and Development or Secret
        Weapons Research can draw. It is then assigned like any mission and resolved in a system
        that holds a Death Star, which destroys that system.</text>
      <card>Superlaser Online</card>
      <ask>how do I blow up a planet</ask>
    </rule>
    <rule id="rebellion:death-star/destroyed-system" title="Destroyed systems" source="official"
          see="rebellion:winning/empire">
      <text>All Rebel ground units in a destroyed system are lost. Imperial ground units survive
        only as far as the transport capacity there can hold them. Leaders are unhurt.</text>
      <text>The system has no loyalty or resources from then on, and is neither populous nor remote.
        Missions can still take place in it.</text>
      <ask>what happens to units and leaders on a destroyed planet</ask>
      <situation id="rebellion:s/alderaan" title="Only as many troops survive as can be carried">
        <system name="Alderaan" loyalty="rebels"/>
        <units at="Alderaan" units="Death Star, 9 Stormtroopers"/>
        <leader card="Leia" at="Alderaan"/>
        <mission card="Superlaser Online" leaders="Tarkin"/>
        <reveal card="Superlaser Online" system="Alderaan"/>
        <choose option="corellia"/>
        <expect claim="alderaan.destroyed=yes alderaan.loyalty=neutral alderaan.stormtrooper.count=8 princess-leia.at=alderaan"/>
      </situation>
    </rule>
  </rule>

  <rule id="rebellion:winning" title="Winning" topics="objectives">
    <text>Each side has its own way to win, and the game stops the moment either is met.</text>
    <ask>how does the game end</ask>
    <rule id="rebellion:winning/empire" title="The Empire's victory"
          see="rebellion:base/reveal rebellion:death-star/destroyed-system">
      <text>The Empire wins by conquering the revealed base: it has a unit in that system and the
        Rebels have none. It also wins by destroying the base's system.</text>
      <note>The official FAQ confirms that destroying the system wins even when the base is still
        hidden.</note>
      <ask>how does the empire win</ask>
      <ask>rebel ships survive at the base</ask>
      <ask>superlaser on the hidden base</ask>
      <situation id="rebellion:s/base-falls" title="The last Rebel unit at the base is destroyed">
        <base system="Hoth" revealed="yes"/>
        <units at="Hoth" units="Rebel Trooper, AT-AT"/>
        <combat system="Hoth" attacker="empire"/>
        <attack red="2 blanks" black="hit"/>
        <expect claim="game.winner=none"/>
        <attack black="blank"/>
        <expect claim="game.winner=empire"/>
        <pass side="rebels"/>
        <expect illegal="yes" rule="rebellion:winning"/>
      </situation>
      <situation id="rebellion:s/lucky-shot" title="Destroying the hidden base's system wins">
        <base system="Yavin"/>
        <units at="Rebel Base" units="X-wing"/>
        <units at="Yavin" units="Death Star"/>
        <mission card="Superlaser Online" leaders="Tarkin"/>
        <reveal card="Superlaser Online" system="Yavin"/>
        <expect claim="game.winner=empire"/>
      </situation>
    </rule>
    <rule id="rebellion:winning/rebels" title="The Rebels' victory"
          see="rebellion:objectives rebellion:refresh/time">
      <text>The Rebels win as soon as the time marker and the reputation marker are on one
        space.</text>
      <example>If reputation never moves from 14, time reaches it in the Refresh Phase of round
        13.</example>
      <ask>how do the rebels win</ask>
      <ask>how many rounds does the game last</ask>
      <situation id="rebellion:s/time-runs-out" title="Time reaches the reputation marker">
        <game time="9" reputation="10"/>
        <refresh/>
        <expect claim="game.winner=rebels"/>
      </situation>
    </rule>
  </rule>
</entries>
