<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="ar">
  <rule id="swccg:states" title="Card states" topics="states" page="24-28">
    <text>At any moment a card is in exactly one of five states: active, inactive, supporting, a
      unit of Force, or out of play.</text>
    <ask>what are the five card states</ask>

    <rule id="swccg:states/active" title="Active" page="24-25">
      <text>A card is active from when it is successfully initiated, and stays so on table until it
        leaves or becomes inactive. Text that names no state is about active cards only.</text>
      <ask>what is an active card</ask>
    </rule>

    <rule id="swccg:states/inactive" title="Inactive" page="25" see="swccg:battle/excluded">
      <text>A missing, captured, suspended or excluded card is inactive, and so, normally, is all
        that is on it. It has not left the table, but it gives no presence and is treated as absent,
        except that:</text>
      <item>text about its particular state can reach it;</item>
      <item>it counts for uniqueness and persona limits, and takes up capacity;</item>
      <item>"all cards" effects at its location strike it.</item>
      <text>An action that it had scheduled still happens, but its continuous modifiers stop.</text>
      <ask>does a missing character count for uniqueness</ask>
      <ask>suspended effect</ask>
    </rule>

    <rule id="swccg:states/unit-of-force" title="Unit of Force" page="26">
      <text>A card in your hand, Life Force or Lost Pile is a unit of Force. It is never on table,
        even face up, and its features matter only to text that looks for them there. While it is
        drawn for destiny, its text about being drawn works.</text>
      <ask>is a destiny card on table</ask>
    </rule>

    <rule id="swccg:states/supporting" title="Supporting" page="26">
      <text>A supporting card affects the game without being on table, as does a grabbed Interrupt,
        or any face-down card outside a deck or pile. Only text that refers to it in that state can
        reach it.</text>
      <ask>does a stacked card count as on table</ask>
    </rule>

    <rule id="swccg:states/out-of-play" title="Out of play" page="27">
      <text>Cards out of play lie beside their owner's Lost Pile, where both players may inspect
        them. A unique character, vehicle or starship there stops that player, but not the opponent,
        from playing any version of it again.</text>
      <ask>can I deploy another luke after he is placed out of play</ask>
    </rule>

    <rule id="swccg:states/stacked" title="The state of a stacked card" page="27">
      <text>A card stacked from an active or inactive state, or when just lost, is inactive. One
        stacked from hand, a pile or a supporting state is supporting. Cards on a grabber, and
        face-down ones, are always supporting.</text>
      <ask>is a character on bacta tank inactive</ask>
    </rule>

    <rule id="swccg:states/global" title="Global effects" page="27">
      <text>A change that names cards in general reaches every copy in every state. A change aimed
        at one card on table reaches that card alone.</text>
      <ask>does a destiny bonus apply to cards in my deck</ask>
    </rule>
  </rule>
</entries>
