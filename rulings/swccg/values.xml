<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="ar">
  <rule id="swccg:values" title="Values and modifiers" topics="values" page="28-30">
    <text>A printed number can be changed in two ways: by modifying it or by resetting it.</text>

    <rule id="swccg:values/modifiers" title="Modifiers and their order" page="28"
          see="swccg:values/cumulative">
      <text>A modifier adds, subtracts, multiplies or divides. Apply modifiers in the order in which
        they arose, and when one goes away, work the value out again from the start.</text>
      <example>Power 3 that gains 1 and is later doubled is 8. Doubled first and raised afterwards,
        it is 7.</example>
      <ask>do I add before doubling</ask>
    </rule>

    <rule id="swccg:values/automatic" title="Automatic modifiers" page="28" see="swccg:faq/d11">
      <text>A modifier with no "may" is automatic. It is no action: it applies instantly, before
        anything can be done or compared. An Interrupt is played by choice, so its modifier is
        usually optional.</text>
      <ask>when does vader's plus one apply</ask>
    </rule>

    <rule id="swccg:values/unmodifiable" title="Unmodifiable values" page="28">
      <text>An unmodifiable value ignores every modifier, global ones included. It can still be
        targeted by one, which then does nothing.</text>
      <ask>can I target an unmodifiable value</ask>
    </rule>

    <rule id="swccg:values/substituted" title="Substituted values" page="28">
      <text>A substituted value is used in place of the real one, which is not thereby reset. The
        substitute cannot be modified or reset.</text>
      <ask>forfeit for zero instead</ask>
    </rule>

    <rule id="swccg:values/reset" title="Resets" page="28">
      <text>A reset sets a value to a stated number, and it cannot be modified until it is restored
        or the card leaves play. Where two resets compete, the lower wins. Giving a card a value
        that it lacked, or one that its own text defines, is no reset and can be modified.</text>
      <ask>can I add power to a character whose power = 0</ask>
      <ask>two resets which applies</ask>
    </rule>

    <rule id="swccg:values/increase" title="Increased and reduced" page="28">
      <text>A value has been increased if a modifier or a reset made it higher, and reduced if
        either made it lower.</text>
      <ask>does a reset count as reducing</ask>
    </rule>

    <rule id="swccg:values/limited" title="Limited" page="28-29">
      <text>You are limited only when a cap holds you below what you would otherwise get. Cancelling
        a modifier is not limiting. Work out the value with all its modifiers, and apply the cap
        last.</text>
      <ask>limited to one battle destiny</ask>
    </rule>

    <rule id="swccg:values/cumulative" title="The cumulative rule" topics="cumulative"
          page="28-29" see="swccg:faq/c1 swccg:battle/adding-destinies">
      <text>Copies of one card do not modify the same value more than once, unless the text says
        "cumulatively". Different cards do add up.</text>
      <example>Two Rebel Pilots flying one ship add 2 to its power between them, not 4.</example>
      <ask>do two copies of the same card stack</ask>
      <ask>x-y rule</ask>
    </rule>

    <rule id="swccg:values/totals" title="Changing a total" page="29" see="swccg:faq/p5">
      <text>A change to a total, such as total ability at a site, leaves the cards that make it up
        as they were.</text>
      <ask>does affect mind lower a character's ability</ask>
    </rule>

    <rule id="swccg:values/separate-costs" title="Separate costs" page="29">
      <text>A card that adds a cost of its own ("must first use") does not change the base cost. The
        separate cost is paid first, and modifiers, resets and "free" leave it alone unless they say
        otherwise.</text>
      <ask>must first use force when the action is free</ask>
    </rule>

    <rule id="swccg:values/free" title="Free" page="29">
      <text>A free action ignores its base cost, however that is modified or reset; separate costs
        remain. When a condition asks for a card that deploys for free, the card must list no deploy
        cost in its text.</text>
      <ask>can a free deploy be made more expensive</ask>
    </rule>

    <rule id="swccg:values/up-to" title="&quot;Up to&quot;" page="29">
      <text>"Up to X" means from 1 to X, so 0 is no choice unless X is 0. X is capped by the cards
        in the pile concerned.</text>
      <ask>can I choose zero for up to</ask>
    </rule>

    <rule id="swccg:values/zero" title="Zero and negative numbers" page="29">
      <text>Zero is even. No final value is below zero, but when another modifier arrives,
        recalculate through the negative figure.</text>
      <example>Power 1, less 3, shows as 0. With 3 more it is 1, not 3.</example>
      <ask>can power go negative</ask>
      <ask>is zero even</ask>
    </rule>

    <rule id="swccg:values/undefined" title="Undefined and missing values" page="29-30">
      <text>An undefined value counts as 0 and cannot be modified. A value that does not exist, like
        the hyperspeed of a ship with no hyperdrive or a destiny never drawn, is not even 0.</text>
      <ask>does an astromech give a TIE hyperspeed</ask>
    </rule>

    <rule id="swccg:values/with-ability" title="Cards with ability" page="30">
      <text>A card with ability has more than 0 of it. "All your ability is provided by" some kind
        of card needs at least one active card of that kind with ability, and none of another kind.
        Changes to total ability, and whether the ability counts for battle destiny, make no
        difference.</text>
      <ask>all your ability is provided by aliens</ask>
    </rule>

    <rule id="swccg:values/rounding" title="Rounding" page="30">
      <text>Keep fractions unless a card says to round. If it gives no direction, round to the
        nearest whole number.</text>
      <ask>do I round half ability</ask>
    </rule>
  </rule>
</entries>
