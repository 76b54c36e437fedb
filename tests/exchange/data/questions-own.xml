<?xml version="1.0" encoding="UTF-8"?>
<questions game="swu">
  <question id="swu:q/picnic-order" type="order" level="one" difficulty="2">
    <text>Put Zoë’s afternoon in order.</text>
    <item>Unpack</item>
    <item>Eat</item>
    <item>Doze</item>
    <explanation>Nobody dozes before eating.</explanation>
  </question>
</questions>
