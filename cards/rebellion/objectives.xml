<?xml version="1.0" encoding="UTF-8"?>
<!-- The objectives that the core can judge, from one fan transcription (Ryan Llamas). -->
<cards game="rebellion">
  <card name="Popular Support" type="objective" reputation="1" goal="loyal-systems" amount="6"/>
  <card name="Establish Outposts" type="objective" reputation="1" goal="occupied-systems"
        amount="5"/>
  <card name="Cut Supply Lines" type="objective" reputation="1" goal="disrupted-systems"
        amount="3"/>
  <card name="Leave No One Behind" type="objective" reputation="1" goal="no-captives"/>
  <card name="Heart of the Empire" type="objective" reputation="2" goal="hold-capital"
        returns="yes"/>
  <card name="Crippling Blow" type="objective" reputation="1" goal="ground-destroyed" amount="3"/>
  <card name="Major Victory" type="objective" reputation="1" goal="ships-destroyed" amount="3"/>
  <card name="Death Star Plans" type="objective" reputation="2" goal="station-attack" amount="3"
        copies="2"/>
</cards>
