<?xml version="1.0" encoding="UTF-8"?>
<entries game="rebellion" source="article">
  <rule id="rebellion:combat" title="Combat" topics="combat"
        see="rebellion:attack rebellion:retreat">
    <text>A combat has three parts: players add leaders, draw tactic cards, and then fight rounds
      until it ends. The player whose turn it is, the current player, acts first throughout.</text>
    <ask>combat sequence</ask>
    <ask>steps of a battle</ask>
    <rule id="rebellion:combat/start" title="When a combat starts" source="official"
          see="rebellion:activation">
      <text>Moving into a system starts a combat only if both sides then have units in the same
        theater there: ships and ships, or ground units and ground units.</text>
      <note>A widely read how-to-play article has any enemy unit start a combat. That is
        wrong.</note>
      <ask>ships against only ground units</ask>
      <ask>is there a battle if I only have troops there</ask>
      <situation id="rebellion:s/ships-over-troops" title="Ships and ground units start no combat">
        <units at="Naboo" units="2 Rebel Troopers"/>
        <units at="Sullust" units="Star Destroyer"/>
        <activate leader="Vader" system="Naboo" move="Star Destroyer from Sullust"/>
        <expect claim="game.combat=no game.turn=rebels"/>
      </situation>
    </rule>
    <rule id="rebellion:combat/add-leader" title="Adding a leader"
          see="rebellion:command/after-passing">
      <text>A player who has no leader with tactic values in the system may bring one leader there
        from their pool.</text>
      <note>According to the publisher's forum, this is not an activation and no units come
        along.</note>
      <ask>can the defender bring a leader</ask>
      <ask>add a second leader to a combat</ask>
      <situation id="rebellion:s/defender-adds-a-leader"
                 title="A leader with no tactic values is joined by one who has them">
        <units at="Naboo" units="Corvette"/>
        <leader card="Mon Mothma" at="Naboo"/>
        <leader card="Dodonna"/>
        <units at="Sullust" units="Star Destroyer"/>
        <activate leader="Vader" system="Naboo" move="Star Destroyer from Sullust"/>
        <choose option="jan-dodonna"/>
        <expect claim="jan-dodonna.at=naboo rebels.space-tactics=2"/>
      </situation>
    </rule>
    <rule id="rebellion:combat/draw" title="Drawing tactic cards" topics="tactics"
          see="rebellion:combat/draw-theaters">
      <text>You draw as many space tactic cards as your leader's space value, and as many ground
        cards as the ground value. With several leaders there, take the best value for each theater;
        never add them. With no leader you draw none.</text>
      <ask>do tactic values stack</ask>
      <ask>two leaders in a combat</ask>
      <situation id="rebellion:s/best-value-in-each-theater"
                 title="Two leaders give the best value for each theater">
        <units at="Naboo" units="X-wing, Rebel Trooper, Star Destroyer, Stormtrooper"/>
        <leader card="Tarkin" at="Naboo"/>
        <leader card="Veers" at="Naboo"/>
        <combat system="Naboo" attacker="empire"/>
        <expect claim="empire.space-tactics=2 empire.ground-tactics=3 rebels.space-tactics=0"/>
      </situation>
    </rule>
    <rule id="rebellion:combat/draw-theaters" title="Cards only for a contested theater"
          topics="tactics" source="fan" see="rebellion:combat/draw">
      <text>The opening draw is made only for a theater in which both sides have units.</text>
      <ask>do I draw ground tactics with no ground battle</ask>
      <situation id="rebellion:s/no-ground-cards"
                 title="With no ground battle, no ground cards are drawn">
        <units at="Naboo" units="X-wing, Star Destroyer, Stormtrooper"/>
        <leader card="Vader" at="Naboo"/>
        <combat system="Naboo" attacker="empire"/>
        <expect claim="empire.space-tactics=2 empire.ground-tactics=0"/>
      </situation>
    </rule>
    <rule id="rebellion:combat/round" title="A combat round"
          see="rebellion:attack rebellion:retreat rebellion:combat/end">
      <text>A round is a space battle step, a ground battle step, and then a chance to retreat. In a
        battle step the current player makes one attack with all their units in that theater, and
        the opponent then does the same. A battle step is skipped unless both sides have units in
        its theater.</text>
      <ask>space or ground first</ask>
      <ask>who attacks first</ask>
      <situation id="rebellion:s/a-whole-combat" title="A combat of two rounds, in both theaters">
        <system name="Naboo" loyalty="rebels"/>
        <units at="Naboo" units="Corvette, 2 Rebel Troopers"/>
        <units at="Sullust" units="Assault Carrier, AT-ST, Stormtrooper"/>
        <activate leader="Vader" system="Naboo"
                  move="Assault Carrier, AT-ST, Stormtrooper from Sullust"/>
        <attack theater="ground"/>
        <expect illegal="yes" rule="rebellion:combat/round"/>
        <attack red="hit" black="blank"/>
        <attack red="blank" black="hit"/>
        <expect claim="attack.theater=ground combat.side=empire"/>
        <attack red="blank" black="hit blank"/>
        <attack black="hit blank"/>
        <expect claim="combat.step=retreat naboo.rebel-trooper.count=1 naboo.stormtrooper.count=0"/>
        <stay/>
        <expect claim="combat.round=2 naboo.corellian-corvette.damage=1"/>
        <attack red="direct" black="blank"/>
        <attack red="hit" black="blank"/>
        <attack red="blank" black="hit"/>
        <attack black="blank"/>
        <stay/>
        <expect claim="game.combat=no naboo.rebel-units=0 naboo.subjugated=yes naboo.assault-carrier.damage=absent empire.space-tactics=0 game.turn=rebels"/>
      </situation>
    </rule>
    <rule id="rebellion:combat/dice" title="The dice" source="fan"
          see="rebellion:attack/colours rebellion:missions/successes">
      <text>Red and black dice have the same faces: two blanks, two hits, one direct hit and one
        special, which shows crossed lightsabers.</text>
      <note>Two fan simulators agree on this. A digital port gives black dice a third hit and no
        direct hit.</note>
      <ask>what is on the dice</ask>
      <ask>odds of a hit</ask>
      <situation id="rebellion:s/one-attack-odds" title="An X-wing's chance against a TIE Fighter">
        <units at="Naboo" units="X-wing, TIE Fighter"/>
        <combat system="Naboo" attacker="rebels"/>
        <attack/>
        <expect claim="naboo.tie-fighter.count=0" odds="1/2"/>
      </situation>
    </rule>
    <rule id="rebellion:combat/structures" title="Structures"
          see="rebellion:combat/ion-cannon rebellion:combat/shield-generator">
      <text>A structure is a Rebel ground unit that cannot move and rolls no dice. It helps through
        an ability printed on the faction sheet.</text>
      <ask>do structures attack</ask>
    </rule>
    <rule id="rebellion:combat/ion-cannon" title="Ion Cannon" source="components"
          see="rebellion:attack/reductions">
      <text>Each Ion Cannon in the system takes two red dice from the Imperial attack in every space
        battle step.</text>
      <note>The official FAQ confirms that two of them leave a Death Star with nothing to
        roll.</note>
      <card>Ion Cannon</card>
      <ask>do ion cannons stack</ask>
      <ask>does the ion cannon affect ground attacks</ask>
      <situation id="rebellion:s/cannons-silence-the-station"
                 title="Two Ion Cannons leave a Death Star no dice">
        <units at="Hoth" units="Death Star, X-wing, 2 Ion Cannons"/>
        <combat system="Hoth" attacker="empire"/>
        <expect claim="attack.red=0 attack.black=0"/>
      </situation>
    </rule>
    <rule id="rebellion:combat/shield-generator" title="Shield Generator" source="components"
          see="rebellion:combat/structures">
      <text>A Shield Generator gives the Rebels a ground tactic card at the start of every ground
        battle step.</text>
      <card>Shield Generator</card>
      <ask>what does the shield generator do</ask>
      <situation id="rebellion:s/generator-draws"
                 title="A Shield Generator draws as the ground battle step begins">
        <units at="Hoth" units="Stormtrooper, Rebel Trooper, Shield Generator"/>
        <combat system="Hoth" attacker="empire"/>
        <roll black="blank"/>
        <expect claim="rebels.ground-tactics=1"/>
      </situation>
    </rule>
    <rule id="rebellion:combat/structures-alone" title="Structures left on their own" source="fan"
          status="unsettled" see="rebellion:combat/structures">
      <text>Structures are recalled as being destroyed when no other Rebel ground unit is left to
        face Imperial ground units.</text>
      <note>No source that we could read confirms this or gives its timing. Look under Structures in
        the Rules Reference.</note>
      <ask>only structures left on the ground</ask>
    </rule>
    <rule id="rebellion:combat/end" title="The end of a combat"
          see="rebellion:attack/lasting rebellion:tactics/reshuffle">
      <text>After the chance to retreat, fight another round if some theater still holds units of
        both sides. If none does, the combat is over, even though both sides may remain in the
        system.</text>
      <ask>how many rounds does combat last</ask>
      <ask>my ships and their troops are left</ask>
      <situation id="rebellion:s/both-sides-remain"
                 title="A combat can end with both sides in the system">
        <units at="Naboo" units="X-wing, TIE Fighter, Stormtrooper"/>
        <combat system="Naboo" attacker="rebels"/>
        <attack black="hit"/>
        <attack black="blank"/>
        <stay/>
        <expect claim="game.combat=no naboo.rebel-units=1 naboo.imperial-units=1"/>
      </situation>
    </rule>
  </rule>

  <rule id="rebellion:attack" title="Making an attack" topics="combat" source="fan"
        see="rebellion:combat/round">
    <text>Every attack runs through five steps: roll, take combat actions, assign damage, let the
      opponent block, destroy units.</text>
    <note>A widely read how-to-play article lists the last four as if they came once, after the
      round. They belong to each attack.</note>
    <ask>order of an attack</ask>
    <ask>when do I play tactic cards</ask>
    <rule id="rebellion:attack/cap" title="Five red and five black at most" source="article"
          see="rebellion:attack/reductions">
      <text>Total the red dice and the black dice of all your units in the theater. You roll no more
        than five of each colour, and the surplus is lost.</text>
      <ask>maximum dice in combat</ask>
      <ask>dice limit</ask>
      <ask>eight TIE fighters roll how many</ask>
      <situation id="rebellion:s/five-of-each" title="Seven black dice become five">
        <units at="Naboo" units="Star Destroyer, 6 TIE Fighters, Corvette"/>
        <combat system="Naboo" attacker="empire"/>
        <expect claim="attack.red=2 attack.black=5"/>
      </situation>
    </rule>
    <rule id="rebellion:attack/reductions" title="Reductions come before the cap" source="fan"
          see="rebellion:combat/ion-cannon">
      <text>Take away any dice that an ability removes first, and only then apply the limit of
        five.</text>
      <example>Three Star Destroyers have 6 red dice. One Ion Cannon makes that 4, not 3.</example>
      <ask>ion cannon before or after the dice limit</ask>
      <situation id="rebellion:s/cannon-before-cap" title="The Ion Cannon comes before the limit">
        <units at="Hoth" units="3 Star Destroyers, Corvette, Ion Cannon"/>
        <combat system="Hoth" attacker="empire"/>
        <expect claim="attack.red=4"/>
      </situation>
    </rule>
    <rule id="rebellion:attack/colours" title="Hits and direct hits" source="article"
          see="rebellion:combat/dice">
      <text>A hit is 1 damage to a unit whose health has the colour of that die. A direct hit, on
        either die, is 1 damage to a unit with red or black health. A hit that matches no target is
        wasted.</text>
      <ask>can a black hit damage a red ship</ask>
      <ask>can TIE fighters hurt a corvette</ask>
      <situation id="rebellion:s/hits-need-their-colour"
                 title="Black hits do nothing to a red ship, and a direct hit does">
        <units at="Naboo" units="3 TIE Fighters, Corvette"/>
        <combat system="Naboo" attacker="empire"/>
        <attack black="2 hits direct"/>
        <expect claim="naboo.corellian-corvette.count=1 naboo.corellian-corvette.damage=1"/>
      </situation>
    </rule>
    <rule id="rebellion:attack/assign" title="Assigning damage" source="article"
          see="rebellion:attack/block">
      <text>When their combat actions are done, the attacker shares out the damage from dice and
        cards among enemy units in the theater being fought.</text>
      <ask>who chooses which units take damage</ask>
      <ask>can ships shoot ground units</ask>
    </rule>
    <rule id="rebellion:attack/block" title="Blocking" topics="tactics" source="article"
          see="rebellion:attack/lasting">
      <text>With the damage assigned, the opponent may play tactic cards that block it. Blocked
        damage is removed and does nothing.</text>
      <ask>when do I play defensive formation</ask>
      <ask>reassign blocked damage</ask>
      <situation id="rebellion:s/block-saves-a-ship"
                 title="A block comes between damage and destruction">
        <units at="Naboo" units="Star Destroyer, Corvette"/>
        <leader card="Dodonna" at="Naboo"/>
        <combat system="Naboo" attacker="empire"/>
        <roll red="2 hits" black="blank"/>
        <damage/>
        <block card="Defensive Formation"/>
        <resolve/>
        <expect claim="naboo.corellian-corvette.count=1 naboo.corellian-corvette.damage=1 rebels.space-tactics=1"/>
      </situation>
    </rule>
    <rule id="rebellion:attack/destroy" title="Damage equal to health destroys" source="official"
          see="rebellion:attack/still-attacks">
      <text>After blocking, each unit with at least as much damage as health is destroyed.</text>
      <note>A widely read how-to-play article says at one point that the damage must be greater.
        Equal is enough.</note>
      <ask>does damage have to exceed health</ask>
      <situation id="rebellion:s/equal-damage" title="Two damage destroys a ship with 2 health">
        <units at="Naboo" units="Star Destroyer, Corvette"/>
        <combat system="Naboo" attacker="empire"/>
        <attack red="2 hits" black="blank"/>
        <expect claim="naboo.corellian-corvette.count=0"/>
      </situation>
    </rule>
    <rule id="rebellion:attack/still-attacks" title="A destroyed unit still attacks"
          source="official" see="rebellion:attack/destroy">
      <text>A unit destroyed before it has attacked in this round waits on its faction sheet and
        still rolls in its side's attack. It returns to the supply as that battle step ends. A
        destroyed unit that has already attacked goes at once.</text>
      <ask>do dead units shoot back</ask>
      <ask>is combat simultaneous</ask>
      <ask>does the attacker get first strike</ask>
      <situation id="rebellion:s/parting-shot" title="A destroyed X-wing takes its killer with it">
        <units at="Naboo" units="TIE Fighter, X-wing"/>
        <combat system="Naboo" attacker="empire"/>
        <attack black="hit"/>
        <expect claim="naboo.x-wing.count=0 attack.black=1"/>
        <attack black="hit"/>
        <expect claim="naboo.tie-fighter.count=0"/>
      </situation>
    </rule>
    <rule id="rebellion:attack/lasting" title="Damage lasts for the combat" source="official"
          see="rebellion:combat/end">
      <text>Damage that does not destroy a unit stays on it from round to round, and cannot be
        blocked in a later attack. It is all removed when the combat ends.</text>
      <note>The removal rests on a fan source, which cites page 5 of the Rules Reference.</note>
      <ask>does damage carry over between rounds</ask>
      <ask>do ships heal after combat</ask>
      <situation id="rebellion:s/old-damage-stays" title="Last round's damage cannot be blocked">
        <units at="Naboo" units="Assault Carrier, Corvette"/>
        <leader card="Dodonna" at="Naboo"/>
        <combat system="Naboo" attacker="empire"/>
        <attack red="hit" black="blank"/>
        <attack red="blank" black="blank"/>
        <stay/>
        <roll red="blank" black="blank"/>
        <damage/>
        <block card="Defensive Formation"/>
        <expect illegal="yes" rule="rebellion:attack/lasting"/>
        <expect claim="naboo.corellian-corvette.damage=1"/>
      </situation>
    </rule>
  </rule>

  <rule id="rebellion:tactics" title="Tactic cards" topics="tactics"
        see="rebellion:combat/draw rebellion:attack/block">
    <text>After rolling, the attacker takes combat actions one by one: playing a tactic card, or
      drawing one. A card affects only the theater being fought and is discarded after use.</text>
    <ask>what are combat actions</ask>
    <ask>play a space tactic in a ground battle</ask>
    <situation id="rebellion:s/reroll-and-spread" title="Cards reroll dice and add damage">
      <units at="Naboo" units="2 TIE Fighters, 3 X-wings"/>
      <leader card="Palpatine" at="Naboo"/>
      <combat system="Naboo" attacker="empire"/>
      <roll black="special blank"/>
      <tactic card="Concentrate Fire"/>
      <choose option="black-blank"/>
      <choose option="none"/>
      <choose option="hit"/>
      <tactic card="Onslaught"/>
      <resolve targets="X-wing"/>
      <expect claim="naboo.x-wing.count=0 empire.space-tactics=1"/>
    </situation>
    <situation id="rebellion:s/bombardment" title="A ship's red dice become damage on the ground">
      <units at="Naboo" units="Star Destroyer, Stormtrooper, Airspeeder"/>
      <leader card="Vader" at="Naboo"/>
      <combat system="Naboo" attacker="empire"/>
      <roll black="special"/>
      <tactic card="Bombardment"/>
      <resolve/>
      <expect claim="naboo.airspeeder.count=0"/>
    </situation>
    <rule id="rebellion:tactics/special-draw" title="A special draws a card" source="fan"
          see="rebellion:tactics/special-cost">
      <text>Spend a die that shows a special to draw from the tactic deck of the theater being
        fought. You may play the card straight away or later in this combat. No other face will
        do.</text>
      <note>A widely read how-to-play article lets any die be spent. That is wrong.</note>
      <ask>what does the lightsaber do in combat</ask>
      <ask>spend a blank to draw</ask>
      <situation id="rebellion:s/only-a-special-draws"
                 title="One special buys one card, and a blank buys none">
        <units at="Naboo" units="2 TIE Fighters, X-wing"/>
        <combat system="Naboo" attacker="empire"/>
        <roll black="special blank"/>
        <draw/>
        <expect claim="empire.space-tactics=1"/>
        <draw/>
        <expect illegal="yes" rule="rebellion:tactics/special-draw"/>
      </situation>
    </rule>
    <rule id="rebellion:tactics/special-cost" title="Cards that cost a special" source="fan"
          see="rebellion:tactics/special-draw">
      <text>A tactic card marked with the special icon is played by spending a die that shows a
        special. One die buys a draw or pays for a card, never both.</text>
      <note>A widely read how-to-play article calls this the hit icon and lets any die pay. That is
        wrong.</note>
      <ask>tactic card with lightsaber icon</ask>
      <ask>use one special twice</ask>
      <situation id="rebellion:s/spent-special"
                 title="A special spent on a draw cannot pay for the card">
        <units at="Naboo" units="2 TIE Fighters, Corvette"/>
        <combat system="Naboo" attacker="empire"/>
        <roll black="special hit"/>
        <draw/>
        <tactic card="Take It Down"/>
        <expect illegal="yes" rule="rebellion:tactics/special-cost"/>
      </situation>
    </rule>
    <rule id="rebellion:tactics/reshuffle" title="No card outlasts the combat" source="official"
          see="rebellion:combat/end">
      <text>When a combat ends, unplayed tactic cards are discarded and both decks are shuffled
        whole again.</text>
      <ask>keep tactic cards for the next battle</ask>
    </rule>
  </rule>

  <rule id="rebellion:retreat" title="Retreating" topics="retreat" see="rebellion:combat/round">
    <text>After the battle steps of a round each player may retreat, the current player deciding
      first. The player's leader and units go to one adjacent system, under the usual transport
      rules.</text>
    <ask>when can I retreat</ask>
    <ask>retreat before the first round</ask>
    <rule id="rebellion:retreat/leader" title="A retreat needs a leader and units"
          source="official" see="rebellion:combat/add-leader">
      <text>You cannot retreat without a leader in the system, and a leader cannot retreat unless
        units do too.</text>
      <ask>retreat with no leader</ask>
      <ask>can my leader escape alone</ask>
      <situation id="rebellion:s/leaderless" title="With no leader there is no retreat">
        <units at="Naboo" units="Star Destroyer, X-wing"/>
        <combat system="Naboo" attacker="empire"/>
        <attack red="2 blanks" black="blank"/>
        <attack black="blank"/>
        <retreat side="rebels" to="Rodia"/>
        <expect illegal="yes" rule="rebellion:retreat/leader"/>
      </situation>
    </rule>
    <rule id="rebellion:retreat/units" title="What must go and what may stay" source="official"
          see="rebellion:movement/transport">
      <text>Every ship has to leave, except that TIE Fighters, like ground units, may be left
        behind.</text>
      <note>A widely read how-to-play article has every unit leave. That is wrong.</note>
      <ask>leave ground units behind in a retreat</ask>
      <ask>partial retreat</ask>
      <situation id="rebellion:s/troops-stay-behind"
                 title="Ships must go, and ground units may stay">
        <units at="Naboo" units="Star Destroyer, Corvette, X-wing, 3 Rebel Troopers"/>
        <leader card="Leia" at="Naboo"/>
        <combat system="Naboo" attacker="empire"/>
        <attack red="2 blanks" black="blank"/>
        <attack red="blank" black="2 blanks"/>
        <retreat side="rebels" to="Rodia"/>
        <expect illegal="yes" rule="rebellion:movement/transport"/>
        <retreat side="rebels" to="Rodia" leave="X-wing, Rebel Trooper"/>
        <expect illegal="yes" rule="rebellion:retreat/units"/>
        <retreat side="rebels" to="Rodia" leave="Rebel Trooper"/>
        <expect claim="rodia.rebel-units=4 naboo.rebel-units=1 princess-leia.at=rodia game.combat=no"/>
      </situation>
    </rule>
    <rule id="rebellion:retreat/destination" title="Where a retreat may go"
          see="rebellion:retreat/empty">
      <text>You cannot retreat to a system that holds enemy units, nor to one from which the enemy
        moved units to start this combat. Among the rest you must pick one with your own units or
        your loyalty marker, if there is one.</text>
      <ask>retreat to where the attacker came from</ask>
      <ask>must I retreat to a friendly system</ask>
      <situation id="rebellion:s/where-to-run"
                 title="Not to the enemy, not where they came from, and to friends if possible">
        <units at="Naboo" units="X-wing"/>
        <leader card="Leia" at="Naboo"/>
        <units at="Sullust" units="Assault Carrier"/>
        <units at="Rodia" units="Stormtrooper"/>
        <system name="Utapau" loyalty="rebels"/>
        <activate leader="Vader" system="Naboo" move="Assault Carrier from Sullust"/>
        <attack red="blank" black="blank"/>
        <attack black="blank"/>
        <retreat side="rebels" to="Sullust"/>
        <expect illegal="yes" rule="rebellion:retreat/destination"/>
        <retreat side="rebels" to="Rodia"/>
        <expect illegal="yes" rule="rebellion:retreat/destination"/>
        <retreat side="rebels" to="Dagobah"/>
        <expect illegal="yes" rule="rebellion:retreat/destination"/>
        <retreat side="rebels" to="Utapau"/>
        <expect claim="utapau.x-wing.count=1"/>
      </situation>
    </rule>
    <rule id="rebellion:retreat/empty" title="With no friendly system to go to" source="fan"
          see="rebellion:retreat/destination">
      <text>If no friendly system is open to you, you may retreat to any adjacent system that has no
        units in it, other than one the attackers came from.</text>
      <ask>retreat to a neutral or enemy loyal system</ask>
    </rule>
    <rule id="rebellion:retreat/once" title="One retreat each" source="fan">
      <text>Each side may retreat only once in a combat.</text>
      <ask>retreat twice</ask>
      <situation id="rebellion:s/second-retreat" title="Units left behind get no second retreat">
        <units at="Naboo" units="X-wing, Rebel Trooper, Stormtrooper"/>
        <leader card="Leia" at="Naboo"/>
        <leader card="Dodonna" at="Naboo"/>
        <combat system="Naboo" attacker="empire"/>
        <attack black="blank"/>
        <attack black="blank"/>
        <retreat side="rebels" to="Rodia" leave="Rebel Trooper"/>
        <choose option="princess-leia"/>
        <attack black="blank"/>
        <attack black="blank"/>
        <retreat side="rebels" to="Rodia"/>
        <expect illegal="yes" rule="rebellion:retreat/once"/>
      </situation>
    </rule>
    <rule id="rebellion:retreat/death-star" title="No Imperial retreat beside a Death Star"
          see="rebellion:death-star">
      <text>While the Empire has a Death Star in the combat, none of its units can retreat.</text>
      <note>Fan sources add that a Death Star Under Construction forbids it too, and that the Empire
        may retreat once the station has been destroyed.</note>
      <card>Death Star</card>
      <card>Death Star Under Construction</card>
      <ask>can the death star retreat</ask>
      <ask>retreat after the death star is destroyed</ask>
      <situation id="rebellion:s/station-stands"
                 title="The Empire cannot retreat with a Death Star in the combat">
        <units at="Naboo" units="Death Star, X-wing"/>
        <leader card="Tarkin" at="Naboo"/>
        <combat system="Naboo" attacker="rebels"/>
        <attack black="blank"/>
        <attack red="4 blanks"/>
        <retreat side="empire" to="Sullust"/>
        <expect illegal="yes" rule="rebellion:retreat/death-star"/>
      </situation>
    </rule>
    <rule id="rebellion:retreat/transports" title="Unescorted Rebel Transports" source="fan">
      <text>When Rebel Transports are the only Rebel ships left in the fight, they must retreat. If
        they do not, they are destroyed.</text>
      <card>Rebel Transport</card>
      <ask>only transports left in a space battle</ask>
      <situation id="rebellion:s/lone-transport"
                 title="An unescorted Transport that stays is destroyed">
        <units at="Naboo" units="TIE Fighter, Rebel Transport"/>
        <combat system="Naboo" attacker="empire"/>
        <attack black="blank"/>
        <attack/>
        <stay/>
        <expect claim="naboo.rebel-transport.count=0 game.combat=no"/>
      </situation>
    </rule>
  </rule>
</entries>
