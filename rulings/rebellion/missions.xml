<?xml version="1.0" encoding="UTF-8"?>
<entries game="rebellion" source="article">
  <rule id="rebellion:missions" title="Missions" topics="missions" see="rebellion:assignment">
    <text>A mission is assigned facedown in the Assignment Phase and takes effect only if its owner
      spends a Command Phase turn to reveal it.</text>
    <ask>how do missions work</ask>
    <rule id="rebellion:missions/reveal" title="Revealing a mission" see="rebellion:base/missions">
      <text>Turn up one of your assigned missions, read it out and name a system that the card
        allows. Its leaders go to that system. Any other decision that the card asks for waits until
        its effect is carried out.</text>
      <ask>where does the leader go on a mission</ask>
      <ask>do I choose targets before the roll</ask>
    </rule>
    <rule id="rebellion:missions/skills" title="The four skills" see="rebellion:missions/skill">
      <text>Every mission uses one skill, shown with a number at the card's top left.</text>
      <item>Diplomacy mostly wins loyalty or units.</item>
      <item>Intel finds objectives for the Rebels, and the base for the Empire.</item>
      <item>Spec ops destroys Imperial units, or captures and exploits Rebel leaders.</item>
      <item>Logistics moves Rebel units to and from the base, or speeds Imperial building.</item>
      <ask>what do the skill icons mean</ask>
    </rule>
    <rule id="rebellion:missions/skill" title="Meeting the skill requirement" source="fan"
          see="rebellion:missions/dice">
      <text>To reveal a mission, the leaders assigned to it must between them have at least the
        number of matching icons that it shows. The check comes on revealing, not on assigning.
        Other leaders in the target system do not help to meet it.</text>
      <ask>can two leaders add their skills</ask>
      <ask>assign a leader without the right icons</ask>
      <ask>bluff a mission</ask>
    </rule>
    <rule id="rebellion:missions/resolve" title="&quot;Resolve&quot; missions cannot be opposed"
          see="rebellion:missions/attempt">
      <text>A mission that says "resolve" simply happens. No leader can be sent against it and
        nobody rolls, even with enemy leaders in the system.</text>
      <ask>difference between attempt and resolve</ask>
      <ask>can I oppose a resolve mission</ask>
    </rule>
    <rule id="rebellion:missions/attempt" title="An unopposed attempt succeeds"
          see="rebellion:missions/oppose">
      <text>A mission that says "attempt" has its effect only on a success. If no enemy leader
        opposes it, it succeeds and no dice are rolled.</text>
      <ask>do I roll if nobody opposes</ask>
      <ask>automatic success</ask>
    </rule>
    <rule id="rebellion:missions/oppose" title="Sending a leader to oppose"
          see="rebellion:missions/already-there rebellion:command/after-passing">
      <text>Once the system of an attempt is named, the opponent may place one leader from their
        pool there to oppose it.</text>
      <ask>how do I stop a mission</ask>
      <ask>can I send two leaders to oppose</ask>
    </rule>
    <rule id="rebellion:missions/already-there" title="Leaders already in the system oppose"
          source="fan" see="rebellion:capture/opposing">
      <text>An enemy leader who is in the system opposes an attempt there without being sent. The
        opponent may still add one from the pool. A captured leader is a special case.</text>
      <ask>leader already on the planet opposes</ask>
      <ask>oppose with a second leader</ask>
    </rule>
    <rule id="rebellion:missions/dice" title="Dice for an opposed mission" source="fan"
          see="rebellion:missions/successes rebellion:missions/tie">
      <text>Each side counts the icons of the mission's skill on all of its leaders in the system,
        assigned or not, and rolls that many dice, but never over 10. The attempting side rolls
        first. Dice colour plays no part.</text>
      <ask>how many dice for a mission</ask>
      <ask>do other leaders in the system add dice</ask>
      <ask>maximum mission dice</ask>
    </rule>
    <rule id="rebellion:missions/successes" title="Counting successes" source="fan"
          see="rebellion:combat/dice">
      <text>A hit and a direct hit are worth one success each, a special two, and a blank
        none.</text>
      <ask>what does the lightsaber count for on a mission</ask>
      <ask>is a direct hit two successes</ask>
    </rule>
    <rule id="rebellion:missions/portrait" title="The leader pictured on the card"
          see="rebellion:missions/successes">
      <text>Any leader may take a mission that pictures someone. If the pictured leader is one of
        those assigned, an attempt gains two successes on its roll. A "resolve" mission prints its
        own extra effect for that leader instead.</text>
      <ask>portrait bonus</ask>
      <ask>is the mission only for the leader shown</ask>
      <ask>two extra dice or successes</ask>
    </rule>
    <rule id="rebellion:missions/tie" title="A tie fails" source="fan"
          see="rebellion:missions/dice">
      <text>An opposed attempt succeeds only with strictly more successes than the opposition. An
        opposing leader with no matching icon rolls nothing, yet still forces a roll in which the
        attempt needs a success.</text>
      <example>Two dice against two succeed 35.9% of the time. One die against none succeeds two
        times in three.</example>
      <ask>who wins a tied mission roll</ask>
      <ask>oppose with zero icons</ask>
    </rule>
    <rule id="rebellion:missions/against-leader" title="Missions against a leader"
          see="rebellion:capture/capturing">
      <text>A mission attempted against a leader takes place in the system where that leader
        is.</text>
      <ask>where do I attempt a capture</ask>
      <ask>target a leader in the pool</ask>
    </rule>
    <rule id="rebellion:missions/afterwards" title="Where a used mission goes" source="fan"
          see="rebellion:refresh/leaders">
      <text>Succeed or fail, a starting mission returns to its owner's hand and any other is
        discarded.</text>
      <ask>do I get starting missions back</ask>
      <ask>is a failed mission discarded</ask>
    </rule>
  </rule>
</entries>
