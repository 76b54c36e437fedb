<cards game="rebellion"><card name="Research and Development" type="mission" side="empire" starting="yes" skill="logistics" needs="1" mode="resolve" where="imperial-loyalty">
    <effect do="may-repair" />
    <effect do="draw-projects" amount="1" />
  </card></cards>
