<?xml version="1.0" encoding="UTF-8"?>
<entries game="rebellion" source="article">
  <rule id="rebellion:objectives" title="Objectives" topics="objectives"
        see="rebellion:winning/rebels">
    <text>The Rebel player may play an objective from hand at the time it names, if its requirement
      is met. The reputation marker then moves toward the time marker by the card's value.</text>
    <ask>how do the rebels score</ask>
    <ask>gain reputation</ask>
    <rule id="rebellion:objectives/timing" title="One objective at a time" source="fan"
          see="rebellion:refresh">
      <text>The Rebels may play one objective in each combat and one in each Refresh Phase. The
        latter is played as the phase starts, before leaders return, and so before that phase's
        objective is drawn.</text>
      <ask>two objectives in one round</ask>
      <ask>play the objective I just drew</ask>
    </rule>
    <rule id="rebellion:objectives/played" title="A played objective leaves the game" source="fan">
      <text>Once scored, an objective is out of the game, unless its own text sends it back to
        hand.</text>
      <note>A widely read how-to-play article says that it is discarded.</note>
      <ask>score the same objective twice</ask>
    </rule>
  </rule>

  <rule id="rebellion:death-star" title="The Death Star" topics="death-star"
        see="rebellion:retreat/death-star rebellion:base/ships">
    <text>The Death Star has no health, so damage cannot be assigned to it. Only the Death Star
      Plans objective destroys it.</text>
    <card>Death Star</card>
    <ask>can direct hits damage the death star</ask>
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
    </rule>
    <rule id="rebellion:death-star/construction" title="The Death Star Under Construction"
          source="official" see="rebellion:death-star/construction-colour">
      <text>Ordinary damage can destroy the unfinished station, though that earns no reputation.
        Death Star Plans works on it too. It cannot fire the superlaser.</text>
      <card>Death Star Under Construction</card>
      <ask>can the unfinished death star destroy a planet</ask>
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
    </rule>
    <rule id="rebellion:winning/rebels" title="The Rebels' victory"
          see="rebellion:objectives rebellion:refresh/time">
      <text>The Rebels win as soon as the time marker and the reputation marker are on one
        space.</text>
      <example>If reputation never moves from 14, time reaches it in the Refresh Phase of round
        13.</example>
      <ask>how do the rebels win</ask>
      <ask>how many rounds does the game last</ask>
    </rule>
  </rule>
</entries>
