<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/top/picnics</text></category></question>
  <question type="multichoice">
    <name><text>Pouring</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Who pours, if <b>Zo&euml;’s</b> flask is open?</p><p>Is 1 &lt; 2?</p>]]></text>
    </questiontext>
    <generalfeedback format="html"><text>Its owner pours.</text></generalfeedback>
    <single>true</single>
    <answer fraction="0"><text>The host</text><feedback><text>Cups only.</text></feedback></answer>
    <answer fraction="100"><text>Zoë</text></answer>
  </question>
  <question type="truefalse">
    <name><text>Shaking</text></name>
    <questiontext format="plain_text"><text>A blanket may be shaken twice.</text></questiontext>
    <answer fraction="0"><text>true</text></answer>
    <answer fraction="100"><text>false</text></answer>
  </question>
  <question type="essay"><questiontext><text>Describe a picnic.</text></questiontext></question>
</quiz>
