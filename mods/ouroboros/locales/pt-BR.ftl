plugin-name = Ouroboros
plugin-description = Um mapa cuja estrada se enrola em si mesma. O menor mod que existe.
