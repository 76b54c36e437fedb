<?xml version="1.0" encoding="UTF-8"?>
<bank version="1" game="swu" from="/home/judge/picnic.csv">
<questions game="swu">
  <question id="swu:my/picnic/a8bd0aaf" type="choice" level="one" difficulty="2" topics="damage" cites="swu:1.9.11">
    <text>Who pours, if Zoë’s flask is open?</text>
    <wrong why="">The host</wrong>
    <right>Zoë</right>
    <wrong why="">Nobody</wrong>
    <explanation>Its owner pours.</explanation>
  </question>
  <question id="swu:my/picnic/39b65231" type="multi" level="two" difficulty="2" topics="picnics">
    <text>Which of these may go in a basket?</text>
    <right>Pie</right>
    <wrong why="">Wasps</wrong>
    <right>Jam</right>
    <explanation>Wasps are not food.</explanation>
  </question>
  <question id="swu:my/picnic/1ede51f9" type="boolean" level="apprentice" difficulty="2" topics="picnics">
    <text>A blanket may be shaken twice.</text>
    <wrong why="">True</wrong>
    <right>False</right>
    <explanation>Only once.</explanation>
  </question>
  <question id="swu:my/picnic/bf74a9a2" type="number" level="one" difficulty="2" topics="picnics">
    <text>How many legs has a table?</text>
    <right>4</right>
    <explanation>One at each corner.</explanation>
  </question>
</questions>
</bank>
