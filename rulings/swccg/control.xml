<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="ar">
  <rule id="swccg:control" title="Control, presence and Force drains" topics="presence"
        page="41-46">
    <text>In the control phase you drain the opponent at locations that you hold alone.</text>

    <rule id="swccg:control/force-drain" title="Force drains" topics="drains" page="41"
          see="swccg:control/control swccg:react/drain">
      <text>In your control phase you may drain once at each location that you control, one at a
        time and at no cost. The opponent loses as much Force as there are icons on their side of
        it, after modifiers. A drain for 0 is legal, and can be modified.</text>
      <ask>how much is a force drain</ask>
      <ask>whose icons count for a drain</ask>
      <situation id="swccg:s/plain-drain" title="A drain for the icons on the other side">
        <turn player="dark" phase="control"/>
        <player id="light" reserve="10" hand="1"/>
        <player id="dark" reserve="10"/>
        <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
        <place id="storm" card="Stormtrooper" at="eisley"/>
        <drain at="eisley"/>
        <continue/>
        <choose option="hand"/>
        <choose option="reserve"/>
        <expect claim="light.lost=2 light.hand=0"/>
        <pass player="light"/>
        <drain at="eisley"/>
        <expect illegal="yes" rule="swccg:control/force-drain"/>
      </situation>
    </rule>

    <rule id="swccg:control/one-drain" title="One drain for each card" topics="drains" page="41">
      <text>All your characters, vehicles, starships, weapons and devices at the location take part
        in a drain, and each can do so once a turn. If one of them has drained already, you cannot
        drain where it now is.</text>
      <ask>drain then move to the cantina and drain again</ask>
    </rule>

    <rule id="swccg:control/instead" title="&quot;Instead of Force draining&quot;" topics="drains"
          page="41">
      <text>You can use such text only where you could legally drain, and using it gives up this
        turn's drain there.</text>
      <ask>instead of force draining with no icons</ask>
    </rule>

    <rule id="swccg:control/may-drain" title="Droids that &quot;may Force drain&quot;"
          topics="drains" page="41">
      <text>Such a droid can control its location, but only for initiating and enhancing drains, and
        not while undercover.</text>
      <ask>can a probe droid force drain</ask>
    </rule>

    <rule id="swccg:control/drain-responses" title="When drain responses happen" topics="drains"
          page="41">
      <text>"Whenever you Force drain" and "just initiated a Force drain" act between initiation and
        result. "Just Force drained" acts once the drain has resolved.</text>
      <ask>just force drained timing</ask>
    </rule>

    <rule id="swccg:control/drain-modifiers" title="Drain modifiers and bonuses" topics="drains"
          page="41-42">
      <text>A drain modifier changes the drain's amount directly, and a bonus is one that raises it.
        Text that caps the loss, or changes how it is paid, is neither. "Opponent's" modifiers are
        those on the opponent's cards that apply to the opponent's drains.</text>
      <ask>is it could be worse a force drain modifier</ask>
    </rule>

    <rule id="swccg:control/protected-drain" title="Drains that cannot be modified or cancelled"
          topics="drains" page="41-42">
      <text>"May not be modified" makes the opponent's modifiers fail, but not their resets. "May
        not be canceled" bars direct cancelling, but not a react that brings presence. Neither stops
        the opponent from capping the drain, cancelling your bonuses or preventing it from being
        initiated.</text>
      <ask>can I react to a drain that cannot be canceled</ask>
    </rule>

    <rule id="swccg:control/presence" title="Presence" page="43"
          see="swccg:faq/p1 swccg:control/present">
      <text>You have presence where your total ability is at least 1, or where you have a card with
        the Presence icon. Cards inside starships and enclosed vehicles count. No card gives
        presence at two locations.</text>
      <ask>does a droid give presence</ask>
      <ask>does a passenger give presence</ask>
    </rule>

    <rule id="swccg:control/present" title="Present" page="43" see="swccg:faq/p6 swccg:faq/p8">
      <text>A card is present in just one place: at a site, a sector or a system, or else inside a
        starship, enclosed vehicle or prison. Someone inside is at the location without being
        present at it. An inactive card is not normally present anywhere.</text>
      <ask>is a pilot present at the system</ask>
      <ask>is a character in an enclosed vehicle present</ask>
    </rule>

    <rule id="swccg:control/present-with"
          title="&quot;Present&quot;, &quot;present with&quot; and &quot;where present&quot;"
          page="43, 45">
      <text>Text that asks for a card "present" means present at the location, even if the card with
        the text is not. Two cards are "present with" each other when they are present in the same
        place. "Where present" asks only that the card with the text be present at its
        location.</text>
      <ask>present with versus with</ask>
    </rule>

    <rule id="swccg:control/control" title="Controlling a location" page="43">
      <text>You control a location while you have presence there and the opponent has none. This is
        checked whenever it matters, in any phase.</text>
      <ask>what does control mean</ask>
      <ask>does an enemy droid stop my drain</ask>
    </rule>

    <rule id="swccg:control/occupy" title="Occupied and unoccupied" page="43">
      <text>You occupy a location where you have presence, whoever else is there. It is unoccupied
        when nobody has presence and no undercover spy is there.</text>
      <ask>occupy versus control</ask>
    </rule>

    <rule id="swccg:control/here" title="&quot;Here&quot; and &quot;system location&quot;"
          page="43">
      <text>"Here" means at this location, unless the context plainly means on this card. "System
        location" is the location itself, so deploying aboard a ship there is not deploying to the
        system location.</text>
      <ask>what does here mean</ask>
    </rule>

    <rule id="swccg:control/prepositions" title="At, on, aboard and with" page="43-44">
      <item>A card is on a planet when it is present at one of its sites, cloud sectors or Death
        Star II sectors, or is inside something that is.</item>
      <item>It is at a system when it is on it, orbits it, or is inside a ship that orbits
        it.</item>
      <item>It is with any other card at the same location.</item>
      <item>It is aboard a ship or vehicle when inside it or at one of its sites. At such a site it
        is not at the system where the ship is.</item>
      <ask>is luke on tatooine if he is in orbit</ask>
    </rule>

    <rule id="swccg:control/alone" title="Alone" page="44">
      <text>An active character or permanent pilot is alone when you have no other character, and no
        other card with ability, at its location. Combo cards and one of several permanent pilots
        never are. A ship or vehicle is alone when all your other active characters, vehicles and
        ships there are aboard it.</text>
      <ask>is my character alone with a droid</ask>
    </rule>

    <rule id="swccg:control/all-cards" title="&quot;All cards&quot; situations" page="44">
      <text>Something that removes "all cards" or "all characters" strikes both sides, inactive
        cards included, unless it says otherwise. From a weapon or Interrupt, "all cards" at a
        location means characters, vehicles, starships, weapons and devices. Only text that names
        the situation, or says "for any reason", can protect a card, though a weapon destiny can
        still be cancelled.</text>
      <ask>can I save a character from a thermal detonator</ask>
    </rule>
  </rule>
</entries>
