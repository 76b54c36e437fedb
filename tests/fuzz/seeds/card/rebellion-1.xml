<cards game="rebellion"><card name="For the Greater Good" type="mission" side="rebels" skill="intel" needs="3" mode="attempt" where="captive" portrait="Obi-Wan Kenobi">
    <effect do="rescue" />
    <effect do="draw-objectives" amount="1" />
  </card></cards>
