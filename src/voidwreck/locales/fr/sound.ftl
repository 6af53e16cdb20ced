sound-off = Couper le son
sound-on = Remettre le son
