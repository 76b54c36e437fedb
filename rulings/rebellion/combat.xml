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
    </rule>
    <rule id="rebellion:combat/add-leader" title="Adding a leader"
          see="rebellion:command/after-passing">
      <text>A player who has no leader with tactic values in the system may bring one leader there
        from their pool.</text>
      <note>According to the publisher's forum, this is not an activation and no units come
        along.</note>
      <ask>can the defender bring a leader</ask>
      <ask>add a second leader to a combat</ask>
    </rule>
    <rule id="rebellion:combat/draw" title="Drawing tactic cards" topics="tactics"
          see="rebellion:combat/draw-theaters">
      <text>You draw as many space tactic cards as your leader's space value, and as many ground
        cards as the ground value. With several leaders there, take the best value for each theater;
        never add them. With no leader you draw none.</text>
      <ask>do tactic values stack</ask>
      <ask>two leaders in a combat</ask>
    </rule>
    <rule id="rebellion:combat/draw-theaters" title="Cards only for a contested theater"
          topics="tactics" source="fan" see="rebellion:combat/draw">
      <text>The opening draw is made only for a theater in which both sides have units.</text>
      <ask>do I draw ground tactics with no ground battle</ask>
    </rule>
    <rule id="rebellion:combat/round" title="A combat round"
          see="rebellion:attack rebellion:retreat rebellion:combat/end">
      <text>A round is a space battle step, a ground battle step, and then a chance to retreat. In a
        battle step the current player makes one attack with all their units in that theater, and
        the opponent then does the same. A battle step is skipped unless both sides have units in
        its theater.</text>
      <ask>space or ground first</ask>
      <ask>who attacks first</ask>
    </rule>
    <rule id="rebellion:combat/dice" title="The dice" source="fan"
          see="rebellion:attack/colours rebellion:missions/successes">
      <text>Red and black dice have the same faces: two blanks, two hits, one direct hit and one
        special, which shows crossed lightsabers.</text>
      <note>Two fan simulators agree on this. A digital port gives black dice a third hit and no
        direct hit.</note>
      <ask>what is on the dice</ask>
      <ask>odds of a hit</ask>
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
    </rule>
    <rule id="rebellion:combat/shield-generator" title="Shield Generator" source="components"
          see="rebellion:combat/structures">
      <text>A Shield Generator gives the Rebels a ground tactic card at the start of every ground
        battle step.</text>
      <card>Shield Generator</card>
      <ask>what does the shield generator do</ask>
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
    </rule>
    <rule id="rebellion:attack/reductions" title="Reductions come before the cap" source="fan"
          see="rebellion:combat/ion-cannon">
      <text>Take away any dice that an ability removes first, and only then apply the limit of
        five.</text>
      <example>Three Star Destroyers have 6 red dice. One Ion Cannon makes that 4, not 3.</example>
      <ask>ion cannon before or after the dice limit</ask>
    </rule>
    <rule id="rebellion:attack/colours" title="Hits and direct hits" source="article"
          see="rebellion:combat/dice">
      <text>A hit is 1 damage to a unit whose health has the colour of that die. A direct hit, on
        either die, is 1 damage to a unit with red or black health. A hit that matches no target is
        wasted.</text>
      <ask>can a black hit damage a red ship</ask>
      <ask>can TIE fighters hurt a corvette</ask>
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
    </rule>
    <rule id="rebellion:attack/destroy" title="Damage equal to health destroys" source="official"
          see="rebellion:attack/still-attacks">
      <text>After blocking, each unit with at least as much damage as health is destroyed.</text>
      <note>A widely read how-to-play article says at one point that the damage must be greater.
        Equal is enough.</note>
      <ask>does damage have to exceed health</ask>
    </rule>
    <rule id="rebellion:attack/still-attacks" title="A destroyed unit still attacks"
          source="official" see="rebellion:attack/destroy">
      <text>A unit destroyed before it has attacked in this round waits on its faction sheet and
        still rolls in its side's attack. It returns to the supply as that battle step ends. A
        destroyed unit that has already attacked goes at once.</text>
      <ask>do dead units shoot back</ask>
      <ask>is combat simultaneous</ask>
      <ask>does the attacker get first strike</ask>
    </rule>
    <rule id="rebellion:attack/lasting" title="Damage lasts for the combat" source="official"
          see="rebellion:combat/end">
      <text>Damage that does not destroy a unit stays on it from round to round, and cannot be
        blocked in a later attack. It is all removed when the combat ends.</text>
      <note>The removal rests on a fan source, which cites page 5 of the Rules Reference.</note>
      <ask>does damage carry over between rounds</ask>
      <ask>do ships heal after combat</ask>
    </rule>
  </rule>

  <rule id="rebellion:tactics" title="Tactic cards" topics="tactics"
        see="rebellion:combat/draw rebellion:attack/block">
    <text>After rolling, the attacker takes combat actions one by one: playing a tactic card, or
      drawing one. A card affects only the theater being fought and is discarded after use.</text>
    <ask>what are combat actions</ask>
    <ask>play a space tactic in a ground battle</ask>
    <rule id="rebellion:tactics/special-draw" title="A special draws a card" source="fan"
          see="rebellion:tactics/special-cost">
      <text>Spend a die that shows a special to draw from the tactic deck of the theater being
        fought. You may play the card straight away or later in this combat. No other face will
        do.</text>
      <note>A widely read how-to-play article lets any die be spent. That is wrong.</note>
      <ask>what does the lightsaber do in combat</ask>
      <ask>spend a blank to draw</ask>
    </rule>
    <rule id="rebellion:tactics/special-cost" title="Cards that cost a special" source="fan"
          see="rebellion:tactics/special-draw">
      <text>A tactic card marked with the special icon is played by spending a die that shows a
        special. One die buys a draw or pays for a card, never both.</text>
      <note>A widely read how-to-play article calls this the hit icon and lets any die pay. That is
        wrong.</note>
      <ask>tactic card with lightsaber icon</ask>
      <ask>use one special twice</ask>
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
    </rule>
    <rule id="rebellion:retreat/units" title="What must go and what may stay" source="official"
          see="rebellion:movement/transport">
      <text>Every ship has to leave, except that TIE Fighters, like ground units, may be left
        behind.</text>
      <note>A widely read how-to-play article has every unit leave. That is wrong.</note>
      <ask>leave ground units behind in a retreat</ask>
      <ask>partial retreat</ask>
    </rule>
    <rule id="rebellion:retreat/destination" title="Where a retreat may go"
          see="rebellion:retreat/empty">
      <text>You cannot retreat to a system that holds enemy units, nor to one from which the enemy
        moved units to start this combat. Among the rest you must pick one with your own units or
        your loyalty marker, if there is one.</text>
      <ask>retreat to where the attacker came from</ask>
      <ask>must I retreat to a friendly system</ask>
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
    </rule>
    <rule id="rebellion:retreat/transports" title="Unescorted Rebel Transports" source="fan">
      <text>When Rebel Transports are the only Rebel ships left in the fight, they must retreat. If
        they do not, they are destroyed.</text>
      <card>Rebel Transport</card>
      <ask>only transports left in a space battle</ask>
    </rule>
  </rule>
</entries>
