<?xml version="1.0" encoding="UTF-8"?>
<entries game="swu" source="cr">
  <term id="swu:glossary/action" title="Action" topics="actions" see="swu:1.15.1">
    <text>The one thing a player does on a turn: play a card, attack, use an action ability, take
      the initiative or pass.</text>
    <ask>define action</ask>
  </term>
  <term id="swu:glossary/action-ability" title="Action ability" topics="abilities"
        see="swu:7.2 swu:6.4">
    <text>An ability headed "Action", which a player uses as their action, paying its bracketed cost
      if it has one.</text>
    <ask>define activated ability</ask>
  </term>
  <term id="swu:glossary/action-phase" title="Action phase" topics="phases" see="swu:5.4">
    <text>The first phase of a round, in which players alternate actions until they pass one after
      the other.</text>
    <ask>define action phase</ask>
  </term>
  <term id="swu:glossary/active-player" title="Active player" topics="actions"
        see="swu:1.4.3 swu:1.4.5">
    <text>The player now taking an action or, when nobody is, the holder of the initiative
      counter.</text>
    <ask>define active player</ask>
  </term>
  <term id="swu:glossary/additional-cost" title="Additional cost" topics="costs"
        see="swu:1.8.8 swu:1.8.5">
    <text>A cost other than resources that an ability adds to playing a card. It is due even when
      the card is played for free.</text>
    <ask>define additional cost</ask>
  </term>
  <term id="swu:glossary/advantage" title="Advantage token" topics="tokens" see="swu:3.7.15">
    <text>A token upgrade worth +1/+0 that is defeated when its unit's attack or defense
      ends.</text>
    <ask>define advantage</ask>
  </term>
  <term id="swu:glossary/ambush" title="Ambush" topics="ambush" see="swu:7.5.5">
    <text>A keyword: when the unit is played, deployed or created, it may attack an enemy unit even
      though exhausted.</text>
    <ask>define ambush</ask>
  </term>
  <term id="swu:glossary/arena" title="Arena" topics="zones" see="swu:4.3 swu:4.4">
    <text>Either of the two shared zones, ground and space, where units are.</text>
    <ask>define arena</ask>
  </term>
  <term id="swu:glossary/aspect" title="Aspect" topics="aspects" see="swu:1.5.6 swu:2.7">
    <text>One of six colored icons: Aggression, Command, Cunning, Vigilance, Heroism and Villainy. A
      deck's leader and base supply them.</text>
    <ask>define aspect</ask>
  </term>
  <term id="swu:glossary/aspect-penalty" title="Aspect penalty" topics="aspects" see="swu:8.1">
    <text>The 2 extra resources paid for each icon on a card that the player's leader and base do
      not supply.</text>
    <ask>define aspect penalty</ask>
  </term>
  <term id="swu:glossary/attacker" title="Attacker" topics="attacking" see="swu:6.3.1b">
    <text>The unit that is making an attack.</text>
    <ask>define attacker</ask>
  </term>
  <term id="swu:glossary/attribute" title="Attribute" topics="card-anatomy"
        see="swu:2.1.1 swu:8.2.1">
    <text>Any part of a card but its credit line: name, cost, traits, power, text box and so
      on.</text>
    <ask>define attribute</ask>
  </term>
  <term id="swu:glossary/base" title="Base" topics="bases" see="swu:3.2">
    <text>The card that stands for a player's location. When it is defeated, its owner loses.</text>
    <ask>define base</ask>
  </term>
  <term id="swu:glossary/blast-counter" title="Blast counter" topics="multiplayer"
        see="swu:12.5.2a swu:12.5.3">
    <text>A Twin Suns counter. Taking it deals 1 damage to each opponent's base and ends the
      player's actions for the round.</text>
    <ask>define blast</ask>
  </term>
  <term id="swu:glossary/bounty" title="Bounty" topics="bounty" see="swu:7.5.13">
    <text>A keyword: when the unit is defeated or captured, an opponent of its controller may
      resolve the reward after the dash.</text>
    <ask>define bounty</ask>
  </term>
  <term id="swu:glossary/capture" title="Capture" topics="capture" see="swu:8.33">
    <text>To put a unit facedown and out of play beneath another, which guards it. It loses its
      damage and upgrades.</text>
    <ask>define capture</ask>
  </term>
  <term id="swu:glossary/combat-damage" title="Combat damage" topics="damage"
        see="swu:1.9.10 swu:6.3.0c">
    <text>The damage that attacker and defending unit deal with their power in an attack's last
      step. Damage from abilities is not combat damage.</text>
    <ask>define combat damage</ask>
  </term>
  <term id="swu:glossary/constant-ability" title="Constant ability" topics="abilities"
        see="swu:7.3">
    <text>An ability that applies for as long as its card is in play, ready or exhausted.</text>
    <ask>define constant ability</ask>
  </term>
  <term id="swu:glossary/controller" title="Controller" topics="control"
        see="swu:1.5.2b swu:1.5.2f swu:8.27">
    <text>The player who put a card into play or has since taken control of it. A token upgrade's
      controller is that of its unit.</text>
    <ask>define controller</ask>
  </term>
  <term id="swu:glossary/coordinate" title="Coordinate" topics="coordinate" see="swu:7.5.15">
    <text>A keyword: the card has the ability after the dash while its controller has 3 or more
      units.</text>
    <ask>define coordinate</ask>
  </term>
  <term id="swu:glossary/copy" title="Copy" topics="uniqueness" see="swu:8.5.1 swu:8.5.4">
    <text>A card whose printed attributes all match another's. A card that re-enters play is a "new
      copy" and remembers nothing.</text>
    <ask>define copy</ask>
  </term>
  <term id="swu:glossary/cost" title="Cost" topics="costs" see="swu:1.8.1 swu:1.8.6">
    <text>The resources needed to play a card. Abilities that refer to a card's cost mean the
      printed number.</text>
    <ask>define cost</ask>
  </term>
  <term id="swu:glossary/create" title="Create" topics="tokens" see="swu:3.7.2">
    <text>To put a token into play. A created token enters play but is not played.</text>
    <ask>define create</ask>
  </term>
  <term id="swu:glossary/credit" title="Credit token" topics="tokens" see="swu:3.7.13">
    <text>A token in the resource zone that can be defeated, while paying resources, to pay 1 less.
      It is not a resource.</text>
    <ask>define credit</ask>
  </term>
  <term id="swu:glossary/damaged" title="Damaged" topics="damage" see="swu:1.9.4">
    <text>Having one or more damage counters.</text>
    <ask>define damaged</ask>
  </term>
  <term id="swu:glossary/defeat" title="Defeat" topics="defeat" see="swu:1.5.5 swu:1.18.1">
    <text>What happens to a card that has no remaining HP or that an ability defeats, and to an
      upgrade whose unit leaves play.</text>
    <ask>define defeat</ask>
  </term>
  <term id="swu:glossary/defending-unit" title="Defending unit" topics="attacking" see="swu:6.3.1b">
    <text>The enemy unit under attack, also called the defender. An attack on a base has
      none.</text>
    <ask>define defender</ask>
  </term>
  <term id="swu:glossary/delayed-effect" title="Delayed effect" topics="effects" see="swu:7.7.4">
    <text>An effect set up to happen at a later time or on a later condition. It resolves ahead of
      abilities triggered then.</text>
    <ask>define delayed effect</ask>
  </term>
  <term id="swu:glossary/deploy" title="Deploy" topics="leaders" see="swu:3.4.4 swu:3.4.4a">
    <text>To flip a leader and bring it into play as a ready unit or, for some leaders, as an
      upgrade. Deploying is not playing.</text>
    <ask>define deploy</ask>
  </term>
  <term id="swu:glossary/discard" title="Discard" topics="draw-discard" see="swu:1.14 swu:4.8">
    <text>To move a card from another zone, usually a hand or the top of a deck, to its owner's
      discard pile.</text>
    <ask>define discard</ask>
  </term>
  <term id="swu:glossary/disclose" title="Disclose" topics="search" see="swu:8.38">
    <text>To reveal cards from hand that between them have the aspect icons an ability asks
      for.</text>
    <ask>define disclose</ask>
  </term>
  <term id="swu:glossary/draft" title="Draft" topics="formats" see="swu:10.3">
    <text>A limited format in which players pick cards from three passed packs each and build decks
      of at least 30.</text>
    <ask>define draft</ask>
  </term>
  <term id="swu:glossary/eligible" title="Eligible unit" topics="upgrades" see="swu:3.6.3a">
    <text>A unit that meets an upgrade's attachment restriction, checked only as the upgrade is
      played or attached.</text>
    <ask>define eligible</ask>
  </term>
  <term id="swu:glossary/enemy" title="Enemy" topics="control" see="swu:1.5.3b">
    <text>Controlled by an opponent.</text>
    <ask>define enemy</ask>
  </term>
  <term id="swu:glossary/enters-play" title="Enters play" topics="zones" see="swu:8.7">
    <text>Goes from an out-of-play zone to an in-play zone, or is turned faceup.</text>
    <ask>define enters play</ask>
  </term>
  <term id="swu:glossary/epic-action" title="Epic Action" topics="abilities"
        see="swu:7.2.4 swu:1.12.3">
    <text>An action ability that can be used once in a game.</text>
    <ask>define epic action</ask>
  </term>
  <term id="swu:glossary/eternal" title="Eternal" topics="formats" see="swu:9.2">
    <text>A constructed format that in general allows every released card that is not
      suspended.</text>
    <ask>define eternal</ask>
  </term>
  <term id="swu:glossary/event" title="Event" topics="events" see="swu:3.3 swu:7.4">
    <text>A card that goes to the discard pile when played and then resolves its ability, without
      entering play.</text>
    <ask>define event</ask>
  </term>
  <term id="swu:glossary/excess-damage" title="Excess damage" topics="damage"
        see="swu:1.9.11 swu:6.3.5d">
    <text>Damage beyond what it takes to defeat a unit. If the unit would not be defeated, there is
      none.</text>
    <ask>define excess damage</ask>
  </term>
  <term id="swu:glossary/exhausted" title="Exhausted" topics="basics" see="swu:1.5.4">
    <text>Turned sideways. An exhausted card cannot pay a cost that needs it to exhaust, and cannot
      attack unless an ability such as Ambush allows it.</text>
    <ask>define exhausted</ask>
  </term>
  <term id="swu:glossary/experience" title="Experience token" topics="tokens" see="swu:3.7.5">
    <text>A token upgrade worth +1/+1.</text>
    <ask>define experience</ask>
  </term>
  <term id="swu:glossary/exploit" title="Exploit" topics="exploit" see="swu:7.5.16">
    <text>A keyword: while playing the card, a player may defeat up to that many friendly units,
      paying 2 less for each.</text>
    <ask>define exploit</ask>
  </term>
  <term id="swu:glossary/for-free" title="For free" topics="costs" see="swu:1.8.5">
    <text>Played for no resources, whatever the modifiers or aspect penalty. Additional costs of
      other kinds are still due.</text>
    <ask>define for free</ask>
  </term>
  <term id="swu:glossary/force" title="The Force" topics="force" see="swu:8.37 swu:3.7.11">
    <text>A token, at most one for each player. The Force is with a player who has theirs, and they
      Use the Force by defeating it.</text>
    <ask>define force token</ask>
  </term>
  <term id="swu:glossary/friendly" title="Friendly" topics="control" see="swu:1.5.3a">
    <text>Controlled by you, whoever owns it.</text>
    <ask>define friendly</ask>
  </term>
  <term id="swu:glossary/game-state" title="Game state" topics="game-state"
        see="swu:1.16.1 swu:1.16.2">
    <text>The zone, controller, attributes and status of every card, along with the initiative, who
      knows what, active effects and used Epic Actions. Every action but a pass must change
      it.</text>
    <ask>define game state</ask>
  </term>
  <term id="swu:glossary/grit" title="Grit" topics="grit" see="swu:7.5.6">
    <text>A keyword: the unit has +1 power for each damage on it.</text>
    <ask>define grit</ask>
  </term>
  <term id="swu:glossary/guard" title="Guard" topics="capture" see="swu:8.33.2 swu:8.33.4">
    <text>To hold a captured unit. Captives are rescued when their guard leaves play.</text>
    <ask>define guarding</ask>
  </term>
  <term id="swu:glossary/heal" title="Heal" topics="damage" see="swu:1.9.3 swu:1.11.5">
    <text>To take damage counters off a card. It counts as healing only if at least one comes
      off.</text>
    <ask>define heal</ask>
  </term>
  <term id="swu:glossary/hidden" title="Hidden (keyword)" topics="hidden" see="swu:7.5.18">
    <text>A keyword: the unit can't be attacked in the phase in which it was played, deployed or
      created, unless it has Sentinel.</text>
    <ask>define hidden</ask>
  </term>
  <term id="swu:glossary/hidden-information" title="Hidden information" topics="information"
        see="swu:1.17.2 swu:1.17.4">
    <text>Anything that not every player is entitled to know, such as hands, resources and the order
      of decks.</text>
    <ask>define hidden information</ask>
  </term>
  <term id="swu:glossary/hp" title="HP" topics="hp" see="swu:1.11">
    <text>Hit Points: the amount of damage that defeats a unit or base.</text>
    <ask>define HP</ask>
  </term>
  <term id="swu:glossary/if-you-do" title="If you do" topics="wording" see="swu:8.9 swu:8.32.2">
    <text>Words that make the rest of their sentence depend on the previous part having been
      resolved.</text>
    <ask>define if you do</ask>
  </term>
  <term id="swu:glossary/in-play" title="In play" topics="zones" see="swu:4.9">
    <text>In an arena, a base zone or a resource zone. A resource is in play as a blank card, while
      its facedown side is out of play, as are decks, hands, discard piles and captured
      cards.</text>
    <ask>define in play and out of play</ask>
  </term>
  <term id="swu:glossary/indirect-damage" title="Indirect damage" topics="damage" see="swu:8.35">
    <text>Unpreventable damage dealt to a player, who shares it out among their units and base. No
      unit may be assigned more than its remaining HP.</text>
    <ask>define indirect damage</ask>
  </term>
  <term id="swu:glossary/initiative" title="Initiative" topics="initiative"
        see="swu:1.12.2 swu:1.15.5">
    <text>The right to act first in a round, shown by a counter. Taking it is an action, after which
      the player passes for the rest of the phase.</text>
    <ask>define initiative</ask>
  </term>
  <term id="swu:glossary/keyword" title="Keyword" topics="keywords" see="swu:7.5.1 swu:7.5.4">
    <text>An ability printed in bold red whose meaning is set by the rules.</text>
    <ask>define keyword</ask>
  </term>
  <term id="swu:glossary/last-known-information" title="Last Known Information" topics="triggers"
        see="swu:8.11">
    <text>A snapshot of a card just before it left play, used chiefly for When Defeated
      abilities.</text>
    <ask>define last known information</ask>
  </term>
  <term id="swu:glossary/lasting-effect" title="Lasting effect" topics="effects" see="swu:7.7.3">
    <text>An effect with a stated duration, such as "for this phase". It continues if its source
      leaves play.</text>
    <ask>define lasting effect</ask>
  </term>
  <term id="swu:glossary/leader" title="Leader" topics="leaders" see="swu:3.4">
    <text>The double-sided card that starts in the base zone, supplies aspects and can usually
      deploy.</text>
    <ask>define leader</ask>
  </term>
  <term id="swu:glossary/leader-unit" title="Leader Unit" topics="leaders"
        see="swu:3.4.4 swu:3.4.7 swu:3.5.5">
    <text>A leader in play as a unit, or a unit that an upgrade makes a leader.</text>
    <ask>define leader unit</ask>
  </term>
  <term id="swu:glossary/leaves-play" title="Leaves play" topics="zones" see="swu:8.12">
    <text>Goes from an in-play zone to an out-of-play zone, or is turned facedown.</text>
    <ask>define leaves play</ask>
  </term>
  <term id="swu:glossary/modified-action" title="Modified action" topics="actions" see="swu:7.1.6">
    <text>Playing a card, attacking or using an action ability because an ability says to, often
      with changes.</text>
    <ask>define modified action</ask>
  </term>
  <term id="swu:glossary/modifier" title="Modifier" topics="effects" see="swu:8.15">
    <text>A change to a printed value. Increases apply before decreases, and a result under 0 is
      treated as 0.</text>
    <ask>define modifier</ask>
  </term>
  <term id="swu:glossary/mulligan" title="Mulligan" topics="setup" see="swu:5.2.1e">
    <text>A player's one chance in setup to shuffle back the whole opening hand and draw 6 new
      cards.</text>
    <ask>define mulligan</ask>
  </term>
  <term id="swu:glossary/nested-ability" title="Nested ability" topics="triggers"
        see="swu:7.6.11 swu:7.6.12 swu:7.1.6e">
    <text>An ability triggered during another triggered ability or a modified action. It resolves
      ahead of those already waiting.</text>
    <ask>define nested</ask>
  </term>
  <term id="swu:glossary/neutral" title="Neutral" topics="aspects" see="swu:1.5.6c">
    <text>Having no aspect icon, and so no aspect penalty.</text>
    <ask>define neutral</ask>
  </term>
  <term id="swu:glossary/on-attack" title="On Attack" topics="triggers" see="swu:7.6.15">
    <text>A trigger that resolves as its unit attacks, before combat damage. On Defense is its
      counterpart for the unit attacked.</text>
    <ask>define on attack and on defense</ask>
  </term>
  <term id="swu:glossary/open-information" title="Open information" topics="information"
        see="swu:1.17.1">
    <text>What every player is entitled to know, such as cards in play, discard piles and the size
      of each hand.</text>
    <ask>define open information</ask>
  </term>
  <term id="swu:glossary/overwhelm" title="Overwhelm" topics="overwhelm" see="swu:7.5.7">
    <text>A keyword: while the unit attacks, its excess combat damage is dealt to the defending
      player's base.</text>
    <ask>define overwhelm</ask>
  </term>
  <term id="swu:glossary/owner" title="Owner" topics="control" see="swu:1.5.2a swu:1.5.2f">
    <text>The player in whose deck a card began the game, or who created a token other than an
      upgrade. A token upgrade is owned by its unit's controller.</text>
    <ask>define owner</ask>
  </term>
  <term id="swu:glossary/pass" title="Pass" topics="actions" see="swu:1.15.6">
    <text>The action of doing nothing. Consecutive passes by all players end the action
      phase.</text>
    <ask>define pass</ask>
  </term>
  <term id="swu:glossary/piloting" title="Piloting" topics="piloting" see="swu:7.5.17">
    <text>A keyword: the unit may be played, for the bracketed cost, as an upgrade on a friendly
      Vehicle that has no Pilot.</text>
    <ask>define piloting</ask>
  </term>
  <term id="swu:glossary/plan-counter" title="Plan counter" topics="multiplayer"
        see="swu:12.5.2b swu:12.5.3">
    <text>A Twin Suns counter. Its taker draws a card, puts one from hand on the bottom of the deck,
      and acts no more that round.</text>
    <ask>define plan</ask>
  </term>
  <term id="swu:glossary/play-restriction" title="Play restriction" topics="playing" see="swu:8.19">
    <text>A condition that stops a card from being played, checked before costs are paid.</text>
    <ask>define play restriction</ask>
  </term>
  <term id="swu:glossary/plot" title="Plot" topics="plot" see="swu:7.5.19">
    <text>A keyword: when a player deploys a leader, they may pay for the card and play it from
      their resources, replacing it from the top of the deck.</text>
    <ask>define plot</ask>
  </term>
  <term id="swu:glossary/power" title="Power" topics="power" see="swu:1.10">
    <text>The damage that a unit deals in combat.</text>
    <ask>define power</ask>
  </term>
  <term id="swu:glossary/premier" title="Premier" topics="formats" see="swu:9.2">
    <text>A constructed format: a leader, a base and at least 50 other cards, in general from the
      two latest rotation symbols.</text>
    <ask>define premier</ask>
  </term>
  <term id="swu:glossary/prevent" title="Prevent" topics="damage" see="swu:1.9.9 swu:8.20">
    <text>To stop damage from being dealt. Prevented damage triggers nothing that needs damage to be
      dealt.</text>
    <ask>define prevent</ask>
  </term>
  <term id="swu:glossary/printed" title="Printed" topics="wording" see="swu:8.21.1">
    <text>As physically shown on the card, before modifiers.</text>
    <ask>define printed</ask>
  </term>
  <term id="swu:glossary/raid" title="Raid" topics="raid" see="swu:7.5.8">
    <text>A keyword: the unit has that much more power while attacking.</text>
    <ask>define raid</ask>
  </term>
  <term id="swu:glossary/ready" title="Ready" topics="basics" see="swu:1.5.4">
    <text>Upright, and so able to attack or to be exhausted for a cost. To ready a card is to turn
      it upright.</text>
    <ask>define ready</ask>
  </term>
  <term id="swu:glossary/regroup-phase" title="Regroup phase" topics="phases" see="swu:5.5">
    <text>The second phase of a round, in which players draw 2, may resource a card, and ready their
      cards.</text>
    <ask>define regroup</ask>
  </term>
  <term id="swu:glossary/remaining-hp" title="Remaining HP" topics="hp" see="swu:1.11.6">
    <text>A card's modified HP less the damage on it. At 0 or less it is defeated.</text>
    <ask>define remaining HP</ask>
  </term>
  <term id="swu:glossary/replacement-effect" title="Replacement effect" topics="effects"
        see="swu:7.7.5">
    <text>An effect, marked by "instead" or "would", that takes the place of all or part of a
      standard resolution.</text>
    <ask>define replacement effect</ask>
  </term>
  <term id="swu:glossary/rescue" title="Rescue" topics="capture" see="swu:8.33.3">
    <text>To return a captured unit to play, exhausted, under its owner's control. It is not
      played.</text>
    <ask>define rescue</ask>
  </term>
  <term id="swu:glossary/resource" title="Resource" topics="resources" see="swu:1.7 swu:4.5">
    <text>A facedown card in the resource zone, exhausted to pay costs. To resource a card is to put
      it there.</text>
    <ask>define resource</ask>
  </term>
  <term id="swu:glossary/restore" title="Restore" topics="restore" see="swu:7.5.9">
    <text>A keyword: when the unit attacks, its controller's base is healed by that much.</text>
    <ask>define restore</ask>
  </term>
  <term id="swu:glossary/reveal" title="Reveal" topics="search" see="swu:8.25">
    <text>To show a card to both players for a time. It stays in its zone.</text>
    <ask>define reveal</ask>
  </term>
  <term id="swu:glossary/round" title="Round" topics="phases" see="swu:5.3">
    <text>An action phase followed by a regroup phase.</text>
    <ask>define round</ask>
  </term>
  <term id="swu:glossary/saboteur" title="Saboteur" topics="saboteur" see="swu:7.5.10">
    <text>A keyword: the unit may ignore Sentinel, and on attack defeats the defending unit's
      Shields.</text>
    <ask>define saboteur</ask>
  </term>
  <term id="swu:glossary/sealed" title="Sealed" topics="formats" see="swu:10.2">
    <text>A limited format in which each player builds a deck of at least 30 cards from six packs.
      Regulations 9.2.5 makes it eight packs at Competitive and Master events.</text>
    <ask>define sealed</ask>
  </term>
  <term id="swu:glossary/search" title="Search" topics="search" see="swu:8.26">
    <text>To look through cards, usually of a deck, and pick some. The player may act as if nothing
      was found.</text>
    <ask>define search</ask>
  </term>
  <term id="swu:glossary/sentinel" title="Sentinel" topics="sentinel" see="swu:7.5.11">
    <text>A keyword: enemy units in its arena cannot attack its controller's base or non-Sentinel
      units, unless they have Saboteur. No ability can keep the Sentinel itself from being
      attacked.</text>
    <ask>define sentinel</ask>
  </term>
  <term id="swu:glossary/set-aside" title="Set aside" topics="zones" see="swu:4.11">
    <text>Out of play and in no zone, as tokens are when not in use.</text>
    <ask>define set aside</ask>
  </term>
  <term id="swu:glossary/shield" title="Shield token" topics="tokens" see="swu:3.7.6">
    <text>A token upgrade that prevents one instance of damage to its unit and is then
      defeated.</text>
    <ask>define shield</ask>
  </term>
  <term id="swu:glossary/shielded" title="Shielded" topics="shielded" see="swu:7.5.12">
    <text>A keyword: the unit gets a Shield when played, deployed or created.</text>
    <ask>define shielded</ask>
  </term>
  <term id="swu:glossary/smuggle" title="Smuggle" topics="smuggle" see="swu:7.5.14">
    <text>A keyword: the card may be played from the resource zone for the bracketed cost, and is
      replaced from the top of the deck.</text>
    <ask>define smuggle</ask>
  </term>
  <term id="swu:glossary/support" title="Support" topics="support" see="swu:7.5.20">
    <text>A keyword: when the unit is played, deployed or created, another unit may attack and gains
      its other abilities for that attack.</text>
    <ask>define support</ask>
  </term>
  <term id="swu:glossary/token" title="Token" topics="tokens" see="swu:3.7">
    <text>A card that is created during play, belongs to no deck, costs 0 and is set aside on
      leaving play.</text>
    <ask>define token</ask>
  </term>
  <term id="swu:glossary/trait" title="Trait" topics="card-anatomy" see="swu:2.12">
    <text>A label such as Rebel or Vehicle. It has no rules of its own, but abilities refer to
      it.</text>
    <ask>define trait</ask>
  </term>
  <term id="swu:glossary/triggered-ability" title="Triggered ability" topics="triggers"
        see="swu:7.6">
    <text>An ability with a bold condition starting "When" or "On", which resolves after that
      condition occurs.</text>
    <ask>define triggered ability</ask>
  </term>
  <term id="swu:glossary/trilogy" title="Trilogy" topics="formats" see="swu:9.3">
    <text>A constructed best-of-three format in which each player brings three decks and has one
      banned.</text>
    <ask>define trilogy</ask>
  </term>
  <term id="swu:glossary/twin-suns" title="Twin Suns" topics="multiplayer" see="swu:12">
    <text>A multiplayer format with two leaders and at least 80 other cards, one copy of
      each.</text>
    <ask>define Twin Suns</ask>
  </term>
  <term id="swu:glossary/unique" title="Unique" topics="uniqueness" see="swu:8.29">
    <text>Marked with the unique icon. A player can control only one copy of such a card at a
      time.</text>
    <ask>define unique</ask>
  </term>
  <term id="swu:glossary/unit" title="Unit" topics="units" see="swu:3.5">
    <text>A character or vehicle that is in an arena, has power and HP, and can attack.</text>
    <ask>define unit</ask>
  </term>
  <term id="swu:glossary/unpreventable" title="Unpreventable damage" topics="damage"
        see="swu:1.9.13">
    <text>Damage that is dealt despite Shields and every other kind of prevention.</text>
    <ask>define unpreventable</ask>
  </term>
  <term id="swu:glossary/upgrade" title="Upgrade" topics="upgrades" see="swu:3.6 swu:3.6.13">
    <text>A card attached to a unit, modifying its power and HP and sometimes giving it abilities. A
      unit with one is "upgraded".</text>
    <ask>define upgrade</ask>
  </term>
  <term id="swu:glossary/when-attack-ends" title="When Attack Ends" topics="triggers"
        see="swu:7.6.16">
    <text>A trigger of an attack's last step, which fires even if combat damage defeats its
      unit.</text>
    <ask>define when attack ends</ask>
  </term>
  <term id="swu:glossary/when-defeated" title="When Defeated" topics="triggers" see="swu:7.6.14">
    <text>A trigger that its card's last controller resolves after the card is defeated.</text>
    <ask>define when defeated</ask>
  </term>
  <term id="swu:glossary/when-played" title="When Played" topics="triggers" see="swu:7.6.13">
    <text>A trigger that resolves once its card has been paid for and put into play.</text>
    <ask>define when played</ask>
  </term>
</entries>
