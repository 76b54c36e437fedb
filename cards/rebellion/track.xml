<?xml version="1.0" encoding="UTF-8"?>
<!-- The time track, as John Champaign read it from the board. -->
<cards game="rebellion">
  <card name="Time Track" type="track" spaces="16" reputation="14"
        recruit="2 3 4 5" build="2 4 6 8 10 12 14"/>
</cards>
