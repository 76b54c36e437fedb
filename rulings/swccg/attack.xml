<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="ar">
  <rule id="swccg:attack" title="Creatures and attacks" topics="creatures" page="62-65">
    <text>Creatures take no part in battles. They fight in attacks.</text>

    <rule id="swccg:attack/attacks" title="How an attack differs from a battle" page="62-63">
      <text>An attack has the same three segments, but is free, needs no presence, and has no
        attrition, battle damage or forfeiting. Text about battles does not apply, except that what
        is forbidden in a battle is forbidden here. A side with 4 ability taking part may draw one
        destiny for its total.</text>
      <text>The attacker defeats the defender only with a strictly higher total. Only weapons that
        say they target creatures can fire at one, and a hit creature is lost in the damage
        segment.</text>
      <ask>is there attrition in a creature attack</ask>
    </rule>

    <rule id="swccg:attack/ferocity" title="Ferocity" page="63">
      <text>A creature has ferocity in place of power, and a defense value of its own. A destiny in
        its ferocity is drawn afresh each time the number is needed.</text>
      <ask>what is ferocity</ask>
    </rule>

    <rule id="swccg:attack/on-creatures" title="Attacking a creature" page="62-63">
      <text>In your battle phase you may attack a creature, even your own, once at each location.
        All your characters, vehicles and ships there join in. The creature is lost if their total
        beats its ferocity plus its defense value.</text>
      <ask>how do I kill a wampa</ask>
    </rule>

    <rule id="swccg:attack/by-creatures" title="A creature attacks" page="62-63">
      <text>In your battle phase each of your creatures that is present with prey must attack once.
        You pick a side that has prey, and the victim is random. Ordinary prey is a creature
        vehicle, or a non-droid character who is not on a vehicle or ship. It is normally eaten if
        ferocity beats its total.</text>
      <ask>does my creature have to attack my own character</ask>
    </rule>

    <rule id="swccg:attack/parasites" title="Parasites" page="63">
      <text>A parasite with no host attacks the prey named on its card, but not prey aboard
        something that it is not aboard itself. It wins on reaching the power segment and attaches
        as the damage segment begins, and is then lost if it was hit.</text>
      <ask>how does a mynock attach</ask>
    </rule>

    <rule id="swccg:attack/each-other" title="Creatures attack each other" page="62-63">
      <text>Two creatures present together fight at once, in any phase, unless they are selective
        creatures of one species. The lower ferocity is eaten, and on a tie both are. With more than
        two, pair them at random until no fight is left.</text>
      <ask>two creatures at the same site</ask>
    </rule>

    <rule id="swccg:attack/outside-phase" title="Attacks outside the battle phase" page="63">
      <text>An extra attack that a card allows at another time follows the usual rules and does not
        use up that turn's attack.</text>
      <ask>sarlacc attack on a captive counts</ask>
    </rule>
  </rule>
</entries>
