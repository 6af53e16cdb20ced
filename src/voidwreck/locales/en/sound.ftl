sound-off = Mute the sound
sound-on = Turn the sound on
