<?xml version="1.0" encoding="UTF-8"?>
<!-- The map, from fan tracings by Ryan Llamas, Alex Wiese and John Champaign. A system
     without icons is remote. Region numbers are labels of our own. -->
<cards game="rebellion">
  <card name="Felucia" type="system" region="1" queue="1" icons="ground-triangle"
        neighbours="Mandalore, Mon Calamari, Saleucami, Yavin"/>
  <card name="Mon Calamari" type="system" region="1" queue="3" icons="space-triangle space-square"
        neighbours="Felucia, Saleucami"/>
  <card name="Saleucami" type="system" region="1" queue="1" icons="ground-circle"
        neighbours="Felucia, Kashyyyk, Kessel, Mandalore, Mon Calamari, Toydaria"/>
  <card name="Yavin" type="system" region="1" neighbours="Dathomir, Felucia, Mandalore"/>
  <card name="Bothawui" type="system" region="2" queue="1" icons="ground-circle"
        neighbours="Malastare, Nal Hutta, Rodia, Tatooine, Toydaria"/>
  <card name="Kessel" type="system" region="2" queue="1" icons="ground-triangle"
        neighbours="Nal Hutta, Saleucami, Toydaria"/>
  <card name="Nal Hutta" type="system" region="2" queue="1" icons="ground-triangle space-triangle"
        neighbours="Bothawui, Kessel, Toydaria"/>
  <card name="Toydaria" type="system" region="2" queue="2" icons="space-circle"
        neighbours="Bothawui, Kashyyyk, Kessel, Malastare, Nal Hutta, Saleucami"/>
  <card name="Geonosis" type="system" region="3" queue="2" icons="space-triangle ground-square"
        neighbours="Naboo, Rodia, Ryloth, Tatooine, Utapau"/>
  <card name="Rodia" type="system" region="3" queue="1" icons="ground-triangle"
        neighbours="Bothawui, Geonosis, Malastare, Naboo, Tatooine"/>
  <card name="Ryloth" type="system" region="3" queue="1" icons="ground-triangle"
        neighbours="Geonosis, Tatooine"/>
  <card name="Tatooine" type="system" region="3" neighbours="Bothawui, Geonosis, Rodia, Ryloth"/>
  <card name="Bespin" type="system" region="4" queue="1" icons="ground-circle"
        neighbours="Endor, Hoth, Mustafar, Sullust"/>
  <card name="Endor" type="system" region="4" neighbours="Bespin, Hoth"/>
  <card name="Hoth" type="system" region="4" neighbours="Bespin, Endor, Mustafar"/>
  <card name="Mustafar" type="system" region="4" queue="2" icons="space-triangle space-circle"
        neighbours="Bespin, Dagobah, Hoth, Sullust"/>
  <card name="Dantooine" type="system" region="5" neighbours="Dathomir, Mygeeto"/>
  <card name="Ilum" type="system" region="5" neighbours="Mygeeto, Ord Mantell"/>
  <card name="Mygeeto" type="system" region="5" queue="2" icons="space-triangle ground-square"
        neighbours="Dantooine, Dathomir, Ilum, Mandalore, Ord Mantell"/>
  <card name="Ord Mantell" type="system" region="5" queue="2" icons="space-circle ground-circle"
        neighbours="Alderaan, Coruscant, Ilum, Mandalore, Mygeeto"/>
  <card name="Dathomir" type="system" region="6" neighbours="Dantooine, Mandalore, Mygeeto, Yavin"/>
  <card name="Kashyyyk" type="system" region="6" queue="1" icons="ground-triangle ground-triangle"
        neighbours="Alderaan, Cato Neimoidia, Malastare, Mandalore, Saleucami, Toydaria"/>
  <card name="Malastare" type="system" region="6" queue="1" icons="ground-triangle"
        neighbours="Bothawui, Cato Neimoidia, Kashyyyk, Naboo, Rodia, Sullust, Toydaria"/>
  <card name="Mandalore" type="system" region="6" queue="1" icons="ground-triangle space-triangle"
        neighbours="Alderaan, Dathomir, Felucia, Kashyyyk, Mygeeto, Ord Mantell, Saleucami, Yavin"/>
  <card name="Alderaan" type="system" region="7" queue="1" icons="ground-triangle"
        neighbours="Cato Neimoidia, Corellia, Coruscant, Kashyyyk, Mandalore, Ord Mantell"/>
  <card name="Cato Neimoidia" type="system" region="7" queue="2"
        icons="space-triangle ground-circle"
        neighbours="Alderaan, Corellia, Kashyyyk, Malastare, Sullust"/>
  <card name="Corellia" type="system" region="7" queue="3" icons="space-triangle space-square"
        neighbours="Alderaan, Cato Neimoidia, Coruscant, Sullust"/>
  <card name="Coruscant" type="system" region="7" queue="1" icons="ground-triangle" capital="yes"
        neighbours="Alderaan, Corellia, Ord Mantell"/>
  <card name="Dagobah" type="system" region="8" neighbours="Mustafar, Naboo, Sullust, Utapau"/>
  <card name="Naboo" type="system" region="8" queue="1" icons="ground-triangle space-triangle"
        neighbours="Dagobah, Geonosis, Malastare, Rodia, Sullust, Utapau"/>
  <card name="Sullust" type="system" region="8" queue="2" icons="ground-triangle ground-square"
        neighbours="Bespin, Cato Neimoidia, Corellia, Dagobah, Malastare, Mustafar, Naboo"/>
  <card name="Utapau" type="system" region="8" queue="3" icons="space-circle space-square"
        neighbours="Dagobah, Geonosis, Naboo"/>
  <card name="Rebel Base" type="base" queue="1" icons="space-triangle ground-triangle"/>
</cards>
