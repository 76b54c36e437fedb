<?xml version="1.0" encoding="UTF-8"?>
<cards game="swccg">
  <card name="Sense" type="interrupt" side="both" traits="Used Sense" destiny="3">
    <action when="played" target="@Alter" do="cancel"/>
    <action when="played" target="Interrupt" test="below-best-ability" do="cancel"/>
    <action when="react" test="below-best-ability" do="cancel"/>
  </card>
  <card name="Alter" type="interrupt" side="both" traits="Used Alter" destiny="4">
    <action when="played" target="@Sense" do="cancel"/>
    <action when="deploying" target="Effect" test="below-best-ability" do="cancel"/>
    <action when="any" target="Effect" test="below-best-ability" do="cancel"/>
  </card>

  <card name="Han's Dice" type="interrupt" side="light" traits="Used" destiny="3">
    <action when="your-battle-destiny" if="your character ability>2 battling" cost="1" do="redraw"/>
  </card>
  <card name="Jedi Presence" type="interrupt" side="light" traits="Lost" destiny="3">
    <action when="battle" target="your Jedi present battling" cost="1" do="lasting" until="battle">
      <modify value="power" times="2" of="your Rebel battling !target"/>
    </action>
  </card>
  <card name="Rebel Barrier" type="interrupt" side="light" traits="Used" destiny="4">
    <action when="deployed" target="their character|starship" cost="1" do="lasting" until="turn">
      <modify value="cannot-battle" of="target"/>
      <modify value="cannot-move" of="target"/>
    </action>
  </card>
  <card name="Collision!" type="interrupt" side="light" traits="Lost" destiny="4">
    <action when="any" target="system|sector" if="2 their starship present" cost="1"
            among="their starship present" test="below-count" do="lose-one"/>
  </card>
  <card name="Friendly Fire" type="interrupt" side="light" traits="Lost" destiny="4">
    <action when="battle-start" if="site here; 2 their character here; their weapon here"
            among="their character here" test="below-count" do="lose-one"/>
  </card>
  <card name="Out Of Nowhere" type="interrupt" side="light" traits="Used" destiny="5">
    <action when="their-battle-start" if="system|sector here; your starship maneuver>3 here" cost="1"
            do="lasting" until="battle">
      <modify value="battle-destinies" by="1"/>
    </action>
  </card>
  <card name="The Force Is Strong With This One" type="interrupt" side="light" traits="Lost"
        destiny="5">
    <action when="battle" target="@Vader ability>2 battling" if="@Luke battling" do="lasting"
            until="battle">
      <modify value="battle-destinies" by="2"/>
    </action>
    <action when="battle" target="!Vader Imperial ability>2 battling" if="@Luke battling"
            do="lasting" until="battle">
      <modify value="battle-destinies" by="1"/>
    </action>
  </card>

  <card name="Takeel" type="interrupt" side="dark" traits="Lost" destiny="3">
    <action when="one-each" cost="1" do="switch"/>
  </card>
  <card name="Physical Choke" type="interrupt" side="dark" traits="Lost" destiny="3">
    <action when="any" target="Rebel_Trooper" do="lose"/>
    <action when="won" target="their character present battling" if="Dark_Jedi present beside"
            cost="1" test="above-ability" do="lose"/>
  </card>
  <card name="Dark Jedi Presence" type="interrupt" side="dark" traits="Lost" destiny="3">
    <action when="battle" target="your Dark_Jedi present battling" cost="1" do="lasting"
            until="battle">
      <modify value="power" times="2" of="your Imperial battling !target"/>
    </action>
  </card>
  <card name="Imperial Barrier" type="interrupt" side="dark" traits="Used" destiny="4">
    <action when="deployed" target="their character|starship" cost="1" do="lasting" until="turn">
      <modify value="cannot-battle" of="target"/>
      <modify value="cannot-move" of="target"/>
    </action>
  </card>
  <card name="Elis Helrot" type="interrupt" side="dark" traits="Used" destiny="4">
    <action when="outside-battle" target="your character at:site" do="transport"/>
  </card>
  <card name="Counter Assault" type="interrupt" side="dark" traits="Lost" destiny="3">
    <action when="their-drain" cost="1" among="their character|starship|vehicle present"
            do="assault"/>
  </card>
  <card name="I Have You Now" type="interrupt" side="dark" traits="Lost" destiny="5">
    <action when="battle" target="@Luke ability>2 battling" if="Dark_Jedi battling" do="lasting"
            until="battle">
      <modify value="battle-destinies" by="2"/>
    </action>
    <action when="battle" target="!Luke Rebel ability>2 battling" if="Dark_Jedi battling"
            do="lasting" until="battle">
      <modify value="battle-destinies" by="1"/>
    </action>
  </card>
</cards>
